//! Boards for trying a solution of the Connect Four task.
//!
//! Some boards are aimed: one for each length that an answer can have, and one for each of the 69
//! fours on which that four is the only cheapest. The rest are random. Those are sorted into kinds,
//! by the answer's length, the four's direction and the discs needed beneath it, and each kind
//! gives a board in turn.

use std::collections::BTreeMap;

use fourfold::Player;
use fourfold::connect4::{Column, Grid, Size};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64;

use super::played_out::PlayedOut;

const DRAWS_FOR_EACH_CASE: usize = 20;
/// A column with four empty cells wins in four, so a longer answer has three at most in each. Only
/// the top row can take over eight, and one of its columns must then be high enough to block the
/// row below: 3 + 3 + 3 + 1.
const MOST_DROPS: usize = 10;

fn columns(grid: &Grid) -> impl Iterator<Item = Column> + use<> {
    (1..=grid.size().width()).filter_map(|number| Column::new(number).ok())
}

fn discs(grid: &Grid, column: Column) -> Vec<Player> {
    (1..).map_while(|row| grid.disc((column.number(), row))).collect()
}

/// A board that nobody has won, if this try makes one. Plenty of blue makes for long answers.
fn random_grid(rng: &mut Pcg64) -> Option<Grid> {
    let (red_share, fullness) = (rng.random_range(0.0..0.6), rng.random_range(0.1..1.0));
    let heights =
        [(); 7].map(|()| if rng.random_bool(fullness) { rng.random_range(3..=6) } else { rng.random_range(0..=3) });
    fill(&heights, |_, rng| rng.random_bool(red_share), rng)
}

/// Fills each column to its height, with red where it `wants_red` unless that makes a four.
fn fill(heights: &[usize; 7], wants_red: impl Fn((usize, usize), &mut Pcg64) -> bool, rng: &mut Pcg64) -> Option<Grid> {
    let mut grid = Grid::new(Size::STANDARD);
    for row in 1..=6 {
        for column in columns(&grid).filter(|column| row <= heights[column.number() - 1]) {
            let wish = if wants_red((column.number(), row), rng) { Player::First } else { Player::Second };
            let quiet_drop = |player| {
                let mut next = grid.clone();
                (next.drop_disc(column, player).is_ok() && !next.has_four(player)).then_some(next)
            };
            grid = quiet_drop(wish).or_else(|| quiet_drop(!wish))?;
        }
    }
    Some(grid)
}

/// The drops, whether some only raise a column, and how the four runs. A board that cannot be won
/// is told by its empty cells instead.
fn kind(grid: &Grid) -> (usize, bool, (isize, isize)) {
    let Some(plan) = PlayedOut::of(grid) else {
        let filled: usize = columns(grid).map(|column| discs(grid, column).len()).sum();
        return (0, false, (filled as isize / 2, 0));
    };
    let four = plan.won.winning_cells(Player::First);
    let step = |a: usize, b: usize| (b as isize - a as isize).signum();
    (plan.drops.len(), plan.fillers() > 0, (step(four[0].0, four[1].0), step(four[0].1, four[1].1)))
}

/// The cells of a four, as columns and rows from 1, with any upright one's highest last.
type Four = [(usize, usize); 4];

fn every_four() -> Vec<Four> {
    let starts = (1..=7).flat_map(|x| (1..=6).map(move |y| (x, y)));
    let fours = starts.flat_map(|(x, y): (usize, usize)| {
        [(0, 1), (1, 0), (1, 1), (1, -1)]
            .map(|(right, up)| [0, 1, 2, 3].map(|at| (x + at * right, y.wrapping_add_signed(at as isize * up))))
    });
    fours.filter(|four| four[3].0 <= 7 && (1..=6).contains(&four[3].1)).collect()
}

/// The drops that make `four`, unless it holds a blue disc.
fn cost(grid: &Grid, four: &Four) -> Option<usize> {
    let empty_up_to = |&(x, top): &(usize, usize)| (1..=top).filter(|&y| grid.disc((x, y)).is_none()).count();
    let tops = if four[0].0 == four[3].0 { &four[3..] } else { four };
    four.iter().all(|&cell| grid.disc(cell) != Some(Player::Second)).then(|| tops.iter().map(empty_up_to).sum())
}

/// A board that nobody has won, on which `four` takes about `drops` drops, if this try makes one.
fn leaving_open(four: &Four, drops: usize, rng: &mut Pcg64) -> Option<Grid> {
    let mut heights: [usize; 7] = std::array::from_fn(|_| rng.random_range(3..=6));
    four.iter().for_each(|&(x, y)| heights[x - 1] = y);
    for _ in 0..drops {
        // A column with four empty cells is a cheaper win than any long one.
        let lowest = if drops > 4 { 3 } else { 0 };
        let &(x, _) = four.iter().filter(|&&(x, _)| heights[x - 1] > lowest).choose(rng)?;
        heights[x - 1] -= 1;
    }
    fill(&heights, |cell, rng| four.contains(&cell) || rng.random_bool(0.25), rng)
}

/// Tries boards until `is_wanted`. The rarest, of ten drops, comes once in some thousands.
fn aimed(mut attempt: impl FnMut() -> Option<Grid>, is_wanted: impl Fn(&Grid) -> bool) -> Option<Grid> {
    (0..1_000_000).find_map(|_| attempt().filter(&is_wanted))
}

fn aimed_grids(count: usize, rng: &mut Pcg64) -> Vec<Grid> {
    let (fours, mut grids) = (every_four(), Vec::new());
    let on_top: Vec<&Four> = fours.iter().filter(|four| four.iter().all(|&(_, y)| y == 6)).collect();
    for drops in (1..=MOST_DROPS).rev().take(count) {
        let attempt = || leaving_open(on_top.iter().choose(rng)?, drops, rng);
        grids.extend(aimed(attempt, |grid| grid.cheat().is_some_and(|answer| answer.len() == drops)));
    }
    for four in fours.choose_multiple(rng, count.saturating_sub(grids.len())) {
        let is_only_cheapest = |grid: &Grid| {
            let drops = cost(grid, four);
            drops.is_some()
                && fours.iter().all(|other| other == four || cost(grid, other).is_none_or(|other| Some(other) > drops))
        };
        grids.extend(aimed(|| leaving_open(four, rng.random_range(1..=4), rng), is_only_cheapest));
    }
    grids
}

pub fn generate(count: usize, rng: &mut Pcg64) -> Vec<Grid> {
    let mut kinds: BTreeMap<_, Vec<Grid>> = BTreeMap::new();
    // Even a few cases keep a place for a board that cannot be won, which is the first kind.
    let mut cases = aimed_grids(count - count.div_ceil(10), rng);
    let count = count - cases.len();
    for grid in (0..count * DRAWS_FOR_EACH_CASE).filter_map(|_| random_grid(rng)) {
        let boards = kinds.entry(kind(&grid)).or_default();
        if boards.len() < count && !boards.contains(&grid) {
            boards.push(grid);
        }
    }
    cases.extend(
        (0..count).flat_map(|turn| kinds.values().filter_map(move |boards| boards.get(turn))).take(count).cloned(),
    );
    cases.sort_by_cached_key(|grid| columns(grid).map(|column| discs(grid, column).len()).sum::<usize>());
    cases
}

/// The board less the top disc of each column in turn.
pub fn with_a_disc_fewer(grid: &Grid) -> Vec<Grid> {
    let without_top = |lowered: Column| {
        let mut next = Grid::new(grid.size());
        for column in columns(grid) {
            let mut stack = discs(grid, column);
            if column == lowered {
                stack.pop()?;
            }
            stack.into_iter().try_for_each(|player| next.drop_disc(column, player).map(drop)).ok()?;
        }
        Some(next)
    };
    columns(grid).filter_map(without_top).collect()
}
