//! Connect Four against a plain alpha-beta search that shares no code with the solver.
//!
//! The positions have 24 or more empty cells, so that the careful move order, the shared table and
//! the threads all take part.

use crate::common::*;
use fourfold::connect4::Position;
use fourfold::{Detail, Game, Limits};
use rand::seq::IndexedRandom;

/// Each column has a bit for each cell from the bottom, and one to spare.
struct AlphaBeta {
    height: usize,
    centre_first: Vec<usize>,
    table: Vec<Entry>,
}

/// Both players' discs, and the bounds on the mover's score.
#[derive(Clone, Copy, Default)]
struct Entry {
    mine: u128,
    theirs: u128,
    lower: i32,
    upper: i32,
}

/// A prime, so that every bit of a position affects its slot.
const TABLE_ENTRIES: usize = 262_139;

impl AlphaBeta {
    fn score(position: &Position) -> i32 {
        let width = position.grid().size().width();
        let height = position.grid().size().height();
        let discs = |player| {
            let cell = |bit: usize| (bit / (height + 1) + 1, bit % (height + 1) + 1);
            let owns = |&bit: &usize| position.grid().disc(cell(bit)) == Some(player);
            (0..width * (height + 1)).filter(owns).map(|bit| 1 << bit).sum()
        };

        let mut centre_first: Vec<usize> = (0..width).collect();
        centre_first.sort_by_key(|x| (2 * x + 1).abs_diff(width));
        let mut search = Self { height, centre_first, table: vec![Entry::default(); TABLE_ENTRIES] };

        let mine = discs(position.to_move());
        let theirs = discs(!position.to_move());
        let empties = position.empty_cells() as i32;
        (-empties..).find(|&beta| !search.reaches(mine, theirs, empties, beta + 1)).unwrap()
    }

    fn has_four(&self, discs: u128) -> bool {
        let steps = [1, self.height, self.height + 1, self.height + 2];
        steps.into_iter().any(|step| discs & discs >> step & discs >> (2 * step) & discs >> (3 * step) != 0)
    }

    fn landing(&self, filled: u128, x: usize) -> Option<u128> {
        let bottom = x * (self.height + 1);
        let row = (filled >> bottom).trailing_ones() as usize;
        if row < self.height { Some(1 << (bottom + row)) } else { None }
    }

    /// Whether the mover scores at least `beta`.
    fn reaches(&mut self, mine: u128, theirs: u128, empties: i32, beta: i32) -> bool {
        if empties == 0 {
            return 0 >= beta;
        }

        let slot = ((mine + 3 * theirs) % self.table.len() as u128) as usize;
        let mut entry = self.table[slot];
        if entry.mine != mine || entry.theirs != theirs {
            entry = Entry { mine, theirs, lower: -empties / 2, upper: (empties + 1) / 2 };
        }
        if entry.lower >= beta || entry.upper < beta {
            return entry.lower >= beta;
        }

        let mut cells: Vec<u128> = self.centre_first.iter().filter_map(|&x| self.landing(mine | theirs, x)).collect();
        if cells.iter().any(|cell| self.has_four(mine | cell)) {
            return true;
        }
        // If the opponent threatens to win, any move but a block gets the lowest score there is.
        if let Some(&block) = cells.iter().find(|&cell| self.has_four(theirs | cell)) {
            cells = vec![block];
        }

        let reaches = cells.into_iter().any(|cell| !self.reaches(theirs, mine | cell, empties - 1, 1 - beta));
        self.table[slot] = if reaches { Entry { lower: beta, ..entry } } else { Entry { upper: beta - 1, ..entry } };
        reaches
    }
}

/// A position from random moves that neither win nor let the other player win at once.
fn quiet_position(start: &Position, empties: usize, seed: u64) -> Position {
    let mut position = start.clone();
    let mut rng = rng(seed);
    let is_quiet = |next: &Position| {
        next.ending().is_none() && next.moves().into_iter().all(|reply| after(next, reply).ending().is_none())
    };
    while position.empty_cells() > empties {
        let quiet: Vec<_> =
            position.moves().into_iter().map(|column| after(&position, column)).filter(is_quiet).collect();
        position = quiet.choose(&mut rng).unwrap_or(start).clone();
    }
    position
}

fn agrees(width: usize, height: usize) {
    let positions = (0..).map(|seed| quiet_position(&empty_connect4(width, height), 24 + seed as usize % 4, seed));
    // A search is shared between threads only once it has taken 4,000 nodes.
    let is_hard = |position: &Position| {
        (12_000..30_000).contains(&solve(&bookless_solver(1 << 20), position, &query(Detail::Score)).nodes)
    };
    let chosen: Vec<_> = positions.clone().take(6).chain(positions.filter(is_hard).take(3)).collect();
    let settings = [(4 << 20, 1), (0, 1), (4 << 20, 3)].map(|(bytes, threads)| (bookless_solver(bytes), threads));
    for position in chosen {
        let score = AlphaBeta::score(&position);
        for (solver, threads) in &settings {
            let query = query(Detail::BestMove).with_limits(Limits::default().with_threads(*threads));
            assert_eq!(solve(solver, &position, &query).bounds.score(), Some(score), "{threads} threads:\n{position}");
        }
    }
}

#[test]
fn on_the_standard_board() {
    agrees(7, 6);
}

#[test]
fn on_other_boards_of_one_word() {
    agrees(8, 5);
    agrees(6, 7);
    agrees(9, 4);
    agrees(8, 7);
}

#[test]
fn on_boards_without_spare_bits() {
    agrees(9, 7);
    agrees(10, 6);
}

#[test]
fn on_a_board_of_two_words() {
    agrees(10, 7);
}

#[test]
fn on_a_board_too_wide_for_vectors() {
    agrees(17, 4);
}
