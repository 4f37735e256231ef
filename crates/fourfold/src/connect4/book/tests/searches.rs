//! The opening book against the search.

use std::collections::BTreeMap;

use super::discs;
use crate::connect4::Position;
use crate::connect4::book::twelve::{self, BUILT_IN_TWELVE};
use crate::connect4::book::{BUILT_IN_BOOK, book_key, book_position, decode_book};
use crate::{Detail, Query, Settings, Solver};

#[test]
fn a_default_solver_finds_every_entry_without_a_search() {
    let solver = Solver::default();
    let query = Query::default().with_detail(Detail::Score);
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
        by_discs.entry(discs(&position)).or_default().push((position, score));
    }

    for discs in 9..=14 {
        for (position, score) in by_discs[&discs].iter().step_by(by_discs[&discs].len() / 12) {
            let searched = solver.analyse(position, &Query::default().with_detail(Detail::Score)).unwrap();
            assert_eq!(searched.bounds.score(), Some((*score).into()), "{position}");
        }
    }
}

#[test]
fn twelve_discs_that_are_not_six_a_side_are_searched() {
    let position: Position = "Blue to move\n......./......./......./..R..../.RBRB../RBRBRBR".parse().unwrap();
    let query = Query::default().with_detail(Detail::Score);
    assert_eq!(twelve::score(BUILT_IN_TWELVE, book_key(&position)), None);

    let with_book = Solver::default().analyse(&position, &query).unwrap();
    let without_book = Solver::new(&Settings::default().with_book(false)).analyse(&position, &query).unwrap();
    assert_eq!(with_book.bounds, without_book.bounds);
}
