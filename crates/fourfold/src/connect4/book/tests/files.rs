//! The built-in book files against their checksums and against each other.

use std::collections::HashMap;

use super::discs;
use crate::Game;
use crate::connect4::book::supplied::{self, supply_book};
use crate::connect4::book::twelve::BUILT_IN_TWELVE;
use crate::connect4::book::{BUILT_IN_BOOK, book_key, book_position, decode_book, twelve};
use crate::connect4::{Column, Position, Size};
use crate::game::after;

#[test]
fn the_book_is_whole_and_agrees_with_itself() {
    assert!(BUILT_IN_BOOK.len() <= 3_000_000);
    let book = decode_book(BUILT_IN_BOOK).unwrap();
    assert_eq!(book[&book_key(&Position::new(Size::STANDARD))], 1);
    for (&key, &score) in &book {
        let position = book_position(key).unwrap();
        assert_eq!(book_key(&position), key);

        let score_of = |next: Position| match next.ending() {
            Some(_) => Some((next.empty_cells() as i8 + 2) / 2),
            None => book.get(&book_key(&next)).map(|score| -score),
        };
        let moves: Vec<Option<i8>> =
            position.moves().into_iter().map(|column| score_of(after(&position, column))).collect();
        assert!(moves.iter().flatten().all(|&reached| reached <= score), "{position:?}");
        if discs(&position) < 8 {
            assert!(moves.iter().all(Option::is_some) && moves.contains(&Some(score)), "{position:?}");
        }
    }
}

#[test]
fn a_damaged_book_is_refused() {
    for at in [0, 4, 6, 8, 12, 16, 1001] {
        let mut bytes = BUILT_IN_BOOK.to_vec();
        bytes[at] ^= 1;
        assert!(decode_book(&bytes).is_none(), "byte {at}");
    }
    assert!(decode_book(&BUILT_IN_BOOK[..BUILT_IN_BOOK.len() - 8]).is_none());
}

#[test]
fn the_book_of_twelve_is_whole_and_ranks_each_position_once() {
    let skylines = twelve::skylines();
    let keys = || (0..twelve::RANKS).map(|rank| twelve::key(&skylines, rank));
    assert!(twelve::encode(keys().map(|key| twelve::score(BUILT_IN_TWELVE, key))) == BUILT_IN_TWELVE);
    assert!(BUILT_IN_BOOK.len() + BUILT_IN_TWELVE.len() <= 8_000_000);
    for (rank, key) in keys().enumerate().step_by(101) {
        let is_open = book_position(key).is_some_and(|position| position.ending().is_none());
        assert_eq!(twelve::rank(&skylines, key), Some(rank));
        assert_eq!(twelve::score(BUILT_IN_TWELVE, key).is_some(), is_open);
    }
}

/// Plain minimax down to twelve discs.
fn from_twelve(position: &Position, memo: &mut HashMap<u64, i32>) -> i32 {
    if position.ending().is_some() {
        return -((position.empty_cells() as i32 + 2) / 2);
    }
    let key = book_key(position);
    if discs(position) == 12 {
        return twelve::score(BUILT_IN_TWELVE, key).unwrap();
    }
    if let Some(&score) = memo.get(&key) {
        return score;
    }

    let score = position.moves().into_iter().map(|column| -from_twelve(&after(position, column), memo)).max().unwrap();
    memo.insert(key, score);
    score
}

/// The two files were computed independently, so each is a check on the other.
#[test]
fn every_keyed_entry_of_eight_to_twelve_discs_follows_from_those_of_twelve() {
    let mut memo = HashMap::new();
    let mut checked = 0;
    for (key, score) in decode_book(BUILT_IN_BOOK).unwrap() {
        let position = book_position(key).unwrap();
        if (8..=12).contains(&discs(&position)) {
            assert_eq!(from_twelve(&position, &mut memo), i32::from(score), "{position}");
            checked += 1;
        }
    }
    assert!(checked > 91_000);
}

/// The keyed entries of 13 discs came from searches without the book.
#[test]
fn thirteen_discs_score_at_least_what_the_move_before_allowed() {
    let least = |key| twelve::lower_bound_at_thirteen(BUILT_IN_TWELVE, key);
    let mut checked = 0;
    for (key, score) in decode_book(BUILT_IN_BOOK).unwrap() {
        let position = book_position(key).unwrap();
        match discs(&position) {
            13 => assert!(least(key) <= Some(score.into()), "{position}"),
            12 => {
                let open = position.moves().into_iter().map(|column| after(&position, column));
                let mut open = open.filter(|next| next.ending().is_none());
                assert!(open.all(|next| least(book_key(&next)) >= Some((-score).into())), "{position}");
            }
            _ => continue,
        }
        checked += 1;
    }
    assert!(checked > 10_000);
}

#[test]
fn supplied_files_add_to_the_book_unless_damaged() {
    let after_moves =
        |moves| (0..moves).fold(Position::new(Size::STANDARD), |position, x| after(&position, Column::at(x % 7)));
    let keys = [0, 12].map(|moves| book_key(&after_moves(moves)));
    let scores = || [supplied::book().score(keys[0], 42), supplied::book().score(keys[1], 30)];

    for file in [BUILT_IN_BOOK, BUILT_IN_TWELVE] {
        let mut flipped = file.to_vec();
        flipped[1001] ^= 1;
        for damaged in [flipped, file[..file.len() - 1].to_vec(), file[..9].to_vec()] {
            assert!(!supply_book(damaged));
        }
    }
    assert_eq!(scores(), [None, None]);

    assert!(supply_book(BUILT_IN_BOOK.to_vec()));
    assert_eq!(scores(), [Some(1), None]);

    assert!(supply_book(BUILT_IN_TWELVE.to_vec()));
    assert_eq!(scores(), [Some(1), Some(twelve::score(BUILT_IN_TWELVE, keys[1]).unwrap())]);
}
