//! The book as it ships.

use std::collections::BTreeMap;

use super::{BUILT_IN_BOOK, book_key, book_position, decode_book};
use crate::connect4::{Position, Size};
use crate::game::after;
use crate::{Detail, Game, Query, Settings, Solver};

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
        if position.empty_cells() > 42 - 8 {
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
fn a_default_solver_finds_every_entry_without_a_search() {
    let (solver, query) = (Solver::default(), Query::default().with_detail(Detail::Score));
    let book = decode_book(BUILT_IN_BOOK).unwrap();
    let positions: Vec<_> = book.keys().map(|&key| book_position(key).unwrap()).collect();
    let found = solver.solve_batch(&positions, &query, |_| std::ops::ControlFlow::Continue(())).unwrap();
    for ((position, analysis), &score) in positions.iter().zip(found).zip(book.values()) {
        assert_eq!((analysis.bounds.score(), analysis.nodes), (Some(score.into()), 0), "{position}");
    }
}

/// The entries of up to 8 discs follow from each other, but those beyond stand alone.
#[test]
fn entries_beyond_eight_discs_agree_with_a_search() {
    let solver = Solver::new(&Settings::default().with_book(false));
    let mut by_discs: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    for (key, score) in decode_book(BUILT_IN_BOOK).unwrap() {
        let position = book_position(key).unwrap();
        by_discs.entry(42 - position.empty_cells()).or_default().push((position, score));
    }
    for discs in 9..=14 {
        for (position, score) in by_discs[&discs].iter().step_by(by_discs[&discs].len() / 12) {
            let searched = solver.analyse(position, &Query::default().with_detail(Detail::Score)).unwrap();
            assert_eq!(searched.bounds.score(), Some((*score).into()), "{position}");
        }
    }
}
