//! Boards for testing a solution of the Connect Four task.
//!
//! The first boards are targeted: the extremes of the input, one board for each possible length of answer, and for
//! each of the 69 fours a board on which that four is cheaper than any other. Half of the remaining boards need
//! more than four drops. The others are random, and are spread evenly over the answer's length and the four's
//! direction.

use std::collections::{BTreeMap, HashSet};

use fourfold::Player;
use fourfold::connect4::{Column, Grid, Size};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::cheat::{MaxDrops, fewest_drops};
use super::played_out::PlayedOut;

/// How many random boards are drawn for each one that is kept, so that rare kinds turn up.
const DRAWS_FOR_EACH_CASE: usize = 20;
/// A column with four empty cells wins in four drops, so in a longer answer no column takes more than
/// three. Only a four in the top row can need over eight drops, and one of its columns must then be
/// high enough to block the row below: 3 + 3 + 3 + 1.
const MOST_DROPS: usize = 10;

/// The extremes of the input: the columns' heights, the share of red discs, and the answer's length.
const EXTREMES: [([usize; 7], f64, Option<usize>); 15] = [
    // Full boards: mixed, mostly red and mostly blue.
    ([6; 7], 0.5, None),
    ([6; 7], 0.9, None),
    ([6; 7], 0.1, None),
    // One empty cell, which wins or does not.
    ([5, 6, 6, 6, 6, 6, 6], 0.5, Some(1)),
    ([6, 6, 6, 6, 6, 6, 5], 0.5, Some(1)),
    ([6, 6, 6, 5, 6, 6, 6], 0.5, None),
    // The emptiest board that Red cannot win.
    ([3, 3, 4, 6, 4, 3, 3], 0.2, None),
    // No disc, and a single disc of each colour.
    ([0; 7], 0.0, Some(4)),
    ([0, 0, 0, 1, 0, 0, 0], 1.0, Some(3)),
    ([1, 0, 0, 0, 0, 0, 0], 0.0, Some(4)),
    // Many discs, all of one colour.
    ([3, 3, 3, 0, 3, 3, 3], 1.0, Some(1)),
    ([3, 3, 3, 0, 3, 3, 3], 0.0, Some(4)),
    // Every column either full or empty.
    ([6, 6, 6, 6, 6, 6, 0], 0.3, Some(4)),
    ([0, 6, 6, 6, 6, 6, 6], 0.7, Some(1)),
    ([6, 0, 6, 0, 6, 0, 6], 0.5, Some(2)),
];

fn columns(grid: &Grid) -> impl Iterator<Item = Column> + use<> {
    (1..=grid.size().width()).filter_map(|number| Column::new(number).ok())
}

fn discs(grid: &Grid, column: Column) -> Vec<Player> {
    (1..).map_while(|row| grid.disc((column.number(), row))).collect()
}

fn disc_count(grid: &Grid) -> usize {
    columns(grid).map(|column| discs(grid, column).len()).sum()
}

/// Tries to make a random board that nobody has won. Blue discs are favoured, because they make the answers longer.
fn random_grid(rng: &mut Pcg64) -> Option<Grid> {
    let (red_share, fullness) = (rng.random_range(0.0..0.6), rng.random_range(0.1..1.0));
    let heights =
        [(); 7].map(|()| if rng.random_bool(fullness) { rng.random_range(3..=6) } else { rng.random_range(0..=3) });
    fill(&heights, |_, rng| rng.random_bool(red_share), rng)
}

/// Fills each column to its height. `wants_red` picks each disc's colour, but the other colour is used if the disc
/// would make a four. Returns `None` if both colours would.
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

/// Classifies a board by its answer: the number of drops, whether some only raise a column, and the
/// direction of the four. A board that Red cannot win is classified by how full it is.
fn kind(grid: &Grid) -> (usize, bool, (isize, isize)) {
    let Some(plan) = PlayedOut::of(grid) else {
        return (0, false, (disc_count(grid) as isize / 2, 0));
    };
    let four = plan.won.winning_cells(Player::First);
    let step = |a: usize, b: usize| (b as isize - a as isize).signum();
    (plan.drops.len(), plan.fillers() > 0, (step(four[0].0, four[1].0), step(four[0].1, four[1].1)))
}

/// The cells of a four, as columns and rows from 1. A vertical four has its highest cell last.
type Four = [(usize, usize); 4];

fn every_four() -> Vec<Four> {
    let starts = (1..=7).flat_map(|x| (1..=6).map(move |y| (x, y)));
    let fours = starts.flat_map(|(x, y): (usize, usize)| {
        [(0, 1), (1, 0), (1, 1), (1, -1)]
            .map(|(right, up)| [0, 1, 2, 3].map(|at| (x + at * right, y.wrapping_add_signed(at as isize * up))))
    });
    fours.filter(|four| four[3].0 <= 7 && (1..=6).contains(&four[3].1)).collect()
}

/// The number of drops that Red needs to complete `four`, or `None` if it holds a blue disc.
fn cost(grid: &Grid, four: &Four) -> Option<usize> {
    let empty_up_to = |&(x, top): &(usize, usize)| (1..=top).filter(|&y| grid.disc((x, y)).is_none()).count();
    let tops = if four[0].0 == four[3].0 { &four[3..] } else { four };
    four.iter().all(|&cell| grid.disc(cell) != Some(Player::Second)).then(|| tops.iter().map(empty_up_to).sum())
}

/// Tries to make a board that nobody has won, on which Red needs about `drops` drops to complete `four`.
fn grid_with_open_four(four: &Four, drops: usize, rng: &mut Pcg64) -> Option<Grid> {
    let mut heights: [usize; 7] = std::array::from_fn(|_| rng.random_range(3..=6));
    four.iter().for_each(|&(x, y)| heights[x - 1] = y);
    for _ in 0..drops {
        // A column with four empty cells wins in four drops, so a longer answer must not leave one.
        let lowest = if drops > 4 { 3 } else { 0 };
        let &(x, _) = four.iter().filter(|&&(x, _)| heights[x - 1] > lowest).choose(rng)?;
        heights[x - 1] -= 1;
    }
    fill(&heights, |cell, rng| four.contains(&cell) || rng.random_bool(0.25), rng)
}

/// Repeats `attempt` until it makes a board that `is_wanted` accepts. The rarest board, which needs ten drops,
/// takes some thousands of attempts.
fn retry_until(mut attempt: impl FnMut() -> Option<Grid>, is_wanted: impl Fn(&Grid) -> bool) -> Option<Grid> {
    (0..1_000_000).find_map(|_| attempt().filter(&is_wanted))
}

fn extreme_grids(subtask: MaxDrops, rng: &mut Pcg64) -> Vec<Grid> {
    let allowed = EXTREMES.into_iter().filter(|&(_, _, drops)| subtask.allows(drops));
    let grid = |(heights, red_share, drops)| {
        retry_until(|| fill(&heights, |_, rng| rng.random_bool(red_share), rng), |grid| fewest_drops(grid) == drops)
    };
    allowed.filter_map(grid).collect()
}

fn grid_for_each_length(longest: usize, rng: &mut Pcg64) -> Vec<Grid> {
    let top_row: Vec<Four> = every_four().into_iter().filter(|four| four.iter().all(|&(_, y)| y == 6)).collect();
    let grid = |drops| {
        retry_until(|| grid_with_open_four(top_row.choose(rng)?, drops, rng), |grid| fewest_drops(grid) == Some(drops))
    };
    (1..=longest).rev().filter_map(grid).collect()
}

fn grid_for_each_four(longest: usize, rng: &mut Pcg64) -> Vec<Grid> {
    let mut fours = every_four();
    fours.shuffle(rng);
    let grid = |four: &Four| {
        let is_only_cheapest = |grid: &Grid| {
            cost(grid, four).is_some_and(|drops| {
                fours.iter().all(|other| other == four || cost(grid, other).is_none_or(|other| other > drops))
            })
        };
        retry_until(|| grid_with_open_four(four, rng.random_range(1..=longest.min(4)), rng), is_only_cheapest)
    };
    fours.iter().filter_map(grid).collect()
}

/// Tries to make a board that needs from five to `longest` drops.
fn long_grid(fours: &[Four], longest: usize, rng: &mut Pcg64) -> Option<Grid> {
    let grid = grid_with_open_four(fours.choose(rng)?, rng.random_range(5..=longest), rng)?;
    fewest_drops(&grid).is_some_and(|drops| (5..=longest).contains(&drops)).then_some(grid)
}

/// Takes a board from each list in turn, until all the lists are used up.
fn interleave(lists: Vec<Vec<Grid>>) -> impl Iterator<Item = Grid> {
    let mut ranked: Vec<(usize, Grid)> = lists.into_iter().flat_map(|list| list.into_iter().enumerate()).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, grid)| grid)
}

/// Boards that are all different, in the order in which they were added.
#[derive(Default)]
struct Cases {
    grids: Vec<Grid>,
    seen: HashSet<Grid>,
}

impl Cases {
    fn fill_to(&mut self, total: usize, grids: impl Iterator<Item = Grid>) {
        let missing = total.saturating_sub(self.grids.len());
        self.grids.extend(grids.filter(|grid| self.seen.insert(grid.clone())).take(missing));
    }

    /// Adds boards from `attempt` until there are `total`, taking each `kind` of board in turn.
    fn fill_evenly_to(&mut self, total: usize, mut attempt: impl FnMut() -> Option<Grid>) {
        while self.grids.len() < total {
            let mut kinds: BTreeMap<_, Vec<Grid>> = BTreeMap::new();
            for grid in (0..(total - self.grids.len()) * DRAWS_FOR_EACH_CASE).filter_map(|_| attempt()) {
                kinds.entry(kind(&grid)).or_default().push(grid);
            }
            self.fill_to(total, interleave(kinds.into_values().collect()));
        }
    }
}

/// Generates `count` different boards of `subtask`, those with the fewest discs first.
pub fn generate(count: usize, subtask: MaxDrops, rng: &mut Pcg64) -> Vec<Grid> {
    let longest = subtask.0.map_or(MOST_DROPS, |most| most.clamp(1, MOST_DROPS));
    let targeted =
        vec![extreme_grids(subtask, rng), grid_for_each_length(longest, rng), grid_for_each_four(longest, rng)];
    let mut cases = Cases::default();
    cases.fill_to(count, interleave(targeted));
    if longest > 4 {
        let high_fours: Vec<Four> = every_four().into_iter().filter(|four| four.iter().all(|&(_, y)| y > 2)).collect();
        cases.fill_evenly_to(count.midpoint(cases.grids.len()), || long_grid(&high_fours, longest, rng));
    }
    cases.fill_evenly_to(count, || random_grid(rng).filter(|grid| subtask.allows(fewest_drops(grid))));
    cases.grids.sort_by_cached_key(disc_count);
    cases.grids
}

/// Every board that results from removing the top disc of one column.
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
