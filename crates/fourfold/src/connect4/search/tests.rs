//! The search against plain minimax, on every layout, table and instruction set.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::sized::{SearchConfig, SizedSearch};
use crate::connect4::{Position, Size};
use crate::game::after;
use crate::platform::InstructionSet;
use crate::search::worker::Worker;
use crate::{Ending, Game, Settings};

const TABLE_BYTES: usize = 1 << 20;

/// The search for `size`, without the book.
fn search_with(size: Size, instructions: InstructionSet, memory_bytes: usize) -> Box<dyn SizedSearch> {
    let config = SearchConfig::new(size, &Settings { memory_bytes, book: false });
    SearchConfig { instructions, ..config }.search()
}

/// The search for `size` on each instruction set that this processor has.
fn every_search(size: Size) -> Vec<Box<dyn SizedSearch>> {
    InstructionSet::all().into_iter().map(|instructions| search_with(size, instructions, TABLE_BYTES)).collect()
}

/// What one null-window search returned, and what it cost.
#[derive(Debug, PartialEq)]
struct Run {
    result: i32,
    nodes: u64,
}

fn run(search: &dyn SizedSearch, position: &Position, beta: i32) -> Run {
    let mut keep_going = |_| true;
    let mut worker = Worker::new(true, None, &mut keep_going);
    let result = search.null_window_search(position, beta, &mut worker).unwrap();
    Run { result, nodes: worker.nodes() }
}

fn children(position: &Position) -> Vec<Position> {
    position.moves().into_iter().map(|column| after(position, column)).collect()
}

fn minimax(position: &Position, memo: &mut HashMap<Position, i32>) -> i32 {
    match position.ending() {
        Some(Ending::Draw) => return 0,
        Some(Ending::Won(_)) => return -((position.empty_cells() as i32 + 2) / 2),
        None => {}
    }
    if let Some(&score) = memo.get(position) {
        return score;
    }

    let score = children(position).iter().map(|next| -minimax(next, memo)).max().unwrap();
    memo.insert(position.clone(), score);
    score
}

/// A position with `empties` empty cells, from random moves that do not win.
fn late_position(size: Size, empties: usize, rng: &mut Pcg64) -> Position {
    let mut position = Position::new(size);
    while position.empty_cells() > empties {
        let mut quiet = children(&position);
        quiet.retain(|next| next.ending().is_none());
        let mut safe = quiet.clone();
        safe.retain(|next| children(next).iter().all(|reply| reply.ending().is_none()));

        // If every move wins, the game starts again.
        position = safe.choose(rng).or(quiet.choose(rng)).cloned().unwrap_or_else(|| Position::new(size));
    }
    position
}

#[test]
fn every_search_agrees_with_minimax() {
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
        let mut searches = every_search(size);
        // The smallest table evicts entries all the time.
        searches.push(search_with(size, InstructionSet::fastest(), 0));

        for index in 0..count {
            let empties = if width > 9 { 9 } else { 10 + index % 4 };
            let position = late_position(size, empties, &mut rng);
            let score = minimax(&position, &mut HashMap::new());
            for search in &searches {
                let known = search.known(&position);
                assert!((known.lower()..=known.upper()).contains(&score), "{known:?} for {score}: {position:?}");
                for beta in -7..=7 {
                    let result = run(search.as_ref(), &position, beta).result;
                    let sound =
                        if score >= beta { (beta..=score).contains(&result) } else { (score..beta).contains(&result) };
                    assert!(sound, "beta {beta} gave {result} for {score}: {position:?}");
                }
            }
        }
    }
}

#[test]
fn every_instruction_set_searches_the_same_nodes() {
    let position = late_position(Size::STANDARD, 30, &mut Pcg64::seed_from_u64(5));
    let searches = every_search(Size::STANDARD);

    let mut nodes = 0;
    for beta in [0, 1] {
        let fastest = run(searches[0].as_ref(), &position, beta);
        for search in &searches[1..] {
            assert_eq!(run(search.as_ref(), &position, beta), fastest);
        }
        nodes += fastest.nodes;
    }
    assert!(nodes > 100, "the position is too easy to tell");
}
