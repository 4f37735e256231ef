//! Tests of the built-in book.

use std::collections::HashSet;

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
    for kept in [9, BUILT_IN_BOOK.len() - 4] {
        assert!(decode_book(&BUILT_IN_BOOK[..kept]).is_none(), "{kept} bytes");
    }
}

/// The values of 3x3 and 4x4 boxes were published by David Wilson.
#[test]
fn empty_boards_have_their_known_values() {
    let net = |side| Book::available().net(&Position::new(Size::boxes(side, side).unwrap()));
    assert_eq!([1, 2, 3, 4, 5].map(net), [Some(-1), Some(2), Some(-3), Some(0), None]);
}

#[test]
fn entries_short_of_the_depth_follow_by_minimax() {
    /// Returns the position's score by the book, after checking it against the scores of its moves.
    fn checked_score(book: Book, position: &Position, seen: &mut HashSet<u32>) -> i32 {
        let score = position.lead() + book.net(position).unwrap();
        let is_shallow = position.lines().len() < book.most_lines.min(4);
        if !is_shallow || !seen.insert(book_key(position).unwrap()) {
            return score;
        }

        let mut move_scores = Vec::new();
        for line in position.moves() {
            let next = after(position, line);
            let sign = if next.to_move() == position.to_move() { 1 } else { -1 };
            move_scores.push(sign * checked_score(book, &next, seen));
        }
        assert_eq!(move_scores.into_iter().max().unwrap_or(position.lead()), score, "{position}");
        score
    }

    for board in empty_boards() {
        checked_score(Book::available(), &board, &mut HashSet::new());
    }
}

/// Random lines on boards in both orientations also test the symmetries by which positions share a key.
#[test]
fn entries_agree_with_a_search() {
    let book = Book::available();
    let mut rng = Pcg64::seed_from_u64(1);
    let solver = Solver::new(&Settings::default().with_book(false));
    let query = Query::default().with_detail(Detail::Score);
    for board in empty_boards() {
        // The largest board takes far longer to search than the others.
        let samples = if board.size().in_boxes() == (4, 4) { 3 } else { 40 };
        for _ in 0..samples {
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
        assert!(analysis.complete);
        assert_eq!(analysis.moves.len(), board.lines_left());
        assert_eq!(analysis.nodes, 0);
    }
}
