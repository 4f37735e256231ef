//! The search against plain minimax, on every layout, table and path.

use std::collections::HashMap;

use fourfold::connect4::workshop::Trial;
use fourfold::connect4::{Position, Size};
use fourfold::{Ending, Game};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::common::after;

fn minimax(position: &Position, memo: &mut HashMap<Position, i32>) -> i32 {
    match position.ending() {
        Some(Ending::Draw) => 0,
        Some(Ending::Won(_)) => -((position.empty_cells() as i32 + 2) / 2),
        None => memo.get(position).copied().unwrap_or_else(|| {
            let score =
                position.moves().into_iter().map(|column| -minimax(&after(position, column), memo)).max().unwrap();
            memo.insert(position.clone(), score);
            score
        }),
    }
}

/// A position with `empties` empty cells, from random moves that do not win.
fn late_position(size: Size, empties: usize, rng: &mut Pcg64) -> Position {
    let mut position = Position::new(size);
    while position.empty_cells() > empties {
        let mut quiet: Vec<Position> = position.moves().into_iter().map(|column| after(&position, column)).collect();
        quiet.retain(|next| next.ending().is_none());
        let safe: Vec<_> = quiet
            .iter()
            .filter(|next| next.moves().into_iter().all(|column| after(*next, column).ending().is_none()))
            .cloned()
            .collect();
        position = safe.choose(rng).or(quiet.choose(rng)).cloned().unwrap_or_else(|| Position::new(size));
    }
    position
}

#[test]
fn every_test_agrees_with_minimax() {
    let mut rng = Pcg64::seed_from_u64(1);
    let sizes = [
        (7, 6, 150),
        (4, 4, 60),
        (5, 5, 60),
        (6, 5, 40),
        (7, 7, 20),
        (8, 6, 20),
        (8, 7, 12),
        (9, 6, 12),
        (9, 4, 12),
        (8, 8, 8),
        (9, 7, 8),
        (10, 5, 20),
        (10, 6, 20),
        (7, 9, 8),
        (4, 16, 8),
        (16, 4, 4),
        (10, 7, 4),
        (16, 7, 2),
        (4, 15, 8),
        (4, 31, 2),
        (11, 4, 8),
        (25, 4, 2),
    ];
    for (width, height, count) in sizes {
        let size = Size::new(width, height).unwrap();
        let searches: Vec<_> =
            Trial::all(size, 1 << 20).into_iter().chain(Trial::all(size, 0).into_iter().take(1)).collect();
        for index in 0..count {
            let position = late_position(size, if width > 9 { 9 } else { 10 + index % 4 }, &mut rng);
            let score = minimax(&position, &mut HashMap::new());
            for search in &searches {
                let known = search.known(&position);
                assert!((known.lower()..=known.upper()).contains(&score), "{known:?} for {score}: {position:?}");
                for beta in -7..=7 {
                    let (result, _) = search.search(&position, beta);
                    let sound =
                        if score >= beta { (beta..=score).contains(&result) } else { (score..beta).contains(&result) };
                    assert!(sound, "beta {beta} gave {result} for {score}: {position:?}");
                }
            }
        }
    }
}

#[test]
fn all_paths_search_the_same_nodes() {
    let position = late_position(Size::STANDARD, 30, &mut Pcg64::seed_from_u64(5));
    let run = |trial: &Trial| [0, 1].map(|beta| trial.search(&position, beta));
    let results: Vec<_> = Trial::all(Size::STANDARD, 1 << 20).iter().map(run).collect();
    assert!(results.iter().all(|result| *result == results[0]));
    assert!(results[0][0].1 + results[0][1].1 > 100, "the position is too easy to tell");
}
