//! Tests of the built-in book.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::{BUILT_IN_BOOK, Book, book_key, decode_book, encode_book};
use crate::boxes::{Position, Size};
use crate::game::after;
use crate::{Detail, Game, Query, Settings, Solver};

fn empty_boards() -> impl Iterator<Item = Position> {
    (1..=4).flat_map(|across| (1..=4).map(move |down| Position::new(Size::boxes(across, down).unwrap())))
}

#[test]
fn the_book_is_whole_and_a_damaged_one_is_refused() {
    assert!(BUILT_IN_BOOK.len() <= 2_000_000);
    let nets = decode_book(BUILT_IN_BOOK).unwrap();
    assert!(encode_book(&nets, Book::available().most_lines as u16) == BUILT_IN_BOOK);
    for at in [0, 4, 8, 12, 16, 1001] {
        let mut bytes = BUILT_IN_BOOK.to_vec();
        bytes[at] ^= 1;
        assert!(decode_book(&bytes).is_none(), "byte {at}");
    }
    assert!([9, BUILT_IN_BOOK.len() - 4].iter().all(|&kept| decode_book(&BUILT_IN_BOOK[..kept]).is_none()));
}

/// The values of 3x3 and 4x4 boxes were published by David Wilson.
#[test]
fn empty_boards_have_their_known_values() {
    let net = |side| Book::available().net(&Position::new(Size::boxes(side, side).unwrap()));
    assert_eq!([1, 2, 3, 4, 5].map(net), [Some(-1), Some(2), Some(-3), Some(0), None]);
}

#[test]
fn entries_short_of_the_depth_follow_by_minimax() {
    fn check(book: Book, position: &Position, seen: &mut HashMap<u32, i32>) -> i32 {
        let (net, key) = (book.net(position).unwrap(), book_key(position).unwrap());
        if position.lines().len() < book.most_lines.min(4) && seen.insert(key, net).is_none() {
            let reached = position
                .moves()
                .into_iter()
                .map(|line| after(position, line))
                .map(|next| check(book, &next, seen) * if next.to_move() == position.to_move() { 1 } else { -1 });
            assert_eq!(reached.max().unwrap_or(position.lead()), position.lead() + net, "{position}");
        }
        position.lead() + net
    }
    empty_boards().for_each(|board| _ = check(Book::available(), &board, &mut HashMap::new()));
}

/// Random lines on boards in both orientations also test the symmetries by which positions share a key.
#[test]
fn entries_agree_with_a_search() {
    let (book, mut rng) = (Book::available(), Pcg64::seed_from_u64(1));
    let (solver, query) =
        (Solver::new(&Settings::default().with_book(false)), Query::default().with_detail(Detail::Score));
    for board in empty_boards() {
        for _ in 0..if board.lines_left() == 40 { 3 } else { 40 } {
            let mut position = board.clone();
            for _ in 0..book.most_lines.min(board.lines_left()) {
                position = after(&position, *position.moves().choose(&mut rng).unwrap());
            }
            let searched = solver.analyse(&position, &query).unwrap().bounds.score().unwrap();
            assert_eq!(book.net(&position), Some(searched - position.lead()), "{position}");
        }
    }
}

#[test]
fn a_default_solver_scores_every_first_move_without_a_search() {
    for board in empty_boards() {
        let analysis = Solver::default().analyse(&board, &Query::default().with_detail(Detail::EveryMove)).unwrap();
        assert_eq!((analysis.complete, analysis.moves.len(), analysis.nodes), (true, board.lines_left(), 0));
    }
}
