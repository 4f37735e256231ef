//! Boards for testing a solution of the Connect Four task.
//!
//! The first boards are targeted: the extremes of the input, one board for each possible length of answer, and for
//! each of the 69 fours a board on which that four is cheaper than any other. Half of the remaining boards need
//! more than four drops. The others are random, and are spread evenly over the answer's length and the four's
//! direction.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};
use std::ops::{Range, RangeInclusive};

use fourfold::Player;
use fourfold::connect4::{Column, Grid, Size};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_pcg::Pcg64;

use super::cheat::{HEIGHT, MaxDrops, WIDTH, fewest_drops};
use super::played_out::PlayedOut;

/// How many random boards are drawn for each one that is kept, so that rare kinds turn up.
const DRAWS_FOR_EACH_CASE: usize = 20;
/// A column with four empty cells wins in four drops, so in a longer answer no column takes more than
/// three. Only a four in the top row can need over eight drops, and one of its columns must then be
/// high enough to block the row below: 3 + 3 + 3 + 1.
const MOST_DROPS: usize = 10;
/// The most drops that Red needs while some column has four empty cells.
const SHORT_ANSWER: usize = 4;
/// The most attempts at one targeted board. The rarest, which needs ten drops, takes some thousands.
const MOST_ATTEMPTS: usize = 1_000_000;
/// The attempts at making a four the cheapest with some number of drops, before trying one drop fewer.
const ATTEMPTS_AT_LONGER_ANSWER: usize = 200;

/// The heights of a column that has no room for a vertical four.
const HIGH_COLUMN: RangeInclusive<usize> = 3..=HEIGHT;
const LOW_COLUMN: RangeInclusive<usize> = 0..=3;
/// A random board's share of high columns.
const HIGH_COLUMN_SHARE: Range<f64> = 0.1..1.0;
/// A random board's share of red discs. Blue discs are favoured, because they make the answers longer.
const RED_SHARE: Range<f64> = 0.0..0.6;
/// The share of red discs around a four that is left open on purpose.
const RED_SHARE_AROUND_FOUR: f64 = 0.25;

/// A column and a row, both from 1.
type Cell = (usize, usize);
/// The cells of a four. A vertical four has its highest cell last.
type Four = [Cell; 4];

/// A kind of board at an extreme of the input.
struct Extreme {
    heights: [usize; WIDTH],
    red_share: f64,
    /// The length of the answer, or `None` if Red cannot win.
    drops: Option<usize>,
}

const EXTREMES: [Extreme; 15] = [
    // Full boards: mixed, mostly red and mostly blue.
    Extreme { heights: [6; WIDTH], red_share: 0.5, drops: None },
    Extreme { heights: [6; WIDTH], red_share: 0.9, drops: None },
    Extreme { heights: [6; WIDTH], red_share: 0.1, drops: None },
    // One empty cell, which wins or does not.
    Extreme { heights: [5, 6, 6, 6, 6, 6, 6], red_share: 0.5, drops: Some(1) },
    Extreme { heights: [6, 6, 6, 6, 6, 6, 5], red_share: 0.5, drops: Some(1) },
    Extreme { heights: [6, 6, 6, 5, 6, 6, 6], red_share: 0.5, drops: None },
    // The emptiest board that Red cannot win.
    Extreme { heights: [3, 3, 4, 6, 4, 3, 3], red_share: 0.2, drops: None },
    // No disc, and a single disc of each colour.
    Extreme { heights: [0; WIDTH], red_share: 0.0, drops: Some(4) },
    Extreme { heights: [0, 0, 0, 1, 0, 0, 0], red_share: 1.0, drops: Some(3) },
    Extreme { heights: [1, 0, 0, 0, 0, 0, 0], red_share: 0.0, drops: Some(4) },
    // Many discs, all of one colour.
    Extreme { heights: [3, 3, 3, 0, 3, 3, 3], red_share: 1.0, drops: Some(1) },
    Extreme { heights: [3, 3, 3, 0, 3, 3, 3], red_share: 0.0, drops: Some(4) },
    // Every column either full or empty.
    Extreme { heights: [6, 6, 6, 6, 6, 6, 0], red_share: 0.3, drops: Some(4) },
    Extreme { heights: [0, 6, 6, 6, 6, 6, 6], red_share: 0.7, drops: Some(1) },
    Extreme { heights: [6, 0, 6, 0, 6, 0, 6], red_share: 0.5, drops: Some(2) },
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

/// Tries to make a random board that nobody has won.
fn random_grid(rng: &mut Pcg64) -> Option<Grid> {
    let red_share = rng.random_range(RED_SHARE);
    let high_share = rng.random_range(HIGH_COLUMN_SHARE);

    let mut heights = [0; WIDTH];
    for height in &mut heights {
        let range = if rng.random_bool(high_share) { HIGH_COLUMN } else { LOW_COLUMN };
        *height = rng.random_range(range);
    }
    fill(&heights, |_, rng| rng.random_bool(red_share), rng)
}

/// Fills each column to its height. `wants_red` picks each disc's colour, but the other colour is used if the disc
/// would make a four. Returns `None` if both colours would.
fn fill(heights: &[usize; WIDTH], wants_red: impl Fn(Cell, &mut Pcg64) -> bool, rng: &mut Pcg64) -> Option<Grid> {
    let mut grid = Grid::new(Size::STANDARD);
    for row in 1..=HEIGHT {
        for column in columns(&grid).filter(|column| row <= heights[column.number() - 1]) {
            let wish = if wants_red((column.number(), row), rng) { Player::First } else { Player::Second };
            grid = after_quiet_drop(&grid, column, wish).or_else(|| after_quiet_drop(&grid, column, !wish))?;
        }
    }
    Some(grid)
}

/// The board after a drop, or `None` if the drop makes a four.
fn after_quiet_drop(grid: &Grid, column: Column, player: Player) -> Option<Grid> {
    let mut next = grid.clone();
    next.drop_disc(column, player).ok()?;
    if next.has_four(player) {
        return None;
    }
    Some(next)
}

/// What a board tests. The random boards are spread evenly over these kinds.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    NoWin {
        pairs_of_discs: usize,
    },
    Win {
        drops: usize,
        /// Whether some drops only raise a column.
        has_fillers: bool,
        /// How the column and the row change along the four.
        direction: (Ordering, Ordering),
    },
}

impl Kind {
    fn of(grid: &Grid) -> Self {
        let Some(plan) = PlayedOut::of(grid) else {
            return Self::NoWin { pairs_of_discs: disc_count(grid) / 2 };
        };
        let four = plan.won.winning_cells(Player::First);
        let (x, y) = four[0];
        let (next_x, next_y) = four[1];
        Self::Win {
            drops: plan.drops.len(),
            has_fillers: plan.fillers() > 0,
            direction: (next_x.cmp(&x), next_y.cmp(&y)),
        }
    }
}

fn every_four() -> Vec<Four> {
    /// The step from one cell of a four to the next: up, across, rising and falling.
    const DIRECTIONS: [(usize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

    let mut fours = Vec::new();
    for x in 1..=WIDTH {
        for y in 1..=HEIGHT {
            for (right, up) in DIRECTIONS {
                let four = [0, 1, 2, 3].map(|step| (x + step * right, y.wrapping_add_signed(step as isize * up)));
                let (last_x, last_y) = four[3];
                if last_x <= WIDTH && (1..=HEIGHT).contains(&last_y) {
                    fours.push(four);
                }
            }
        }
    }
    fours
}

/// The fours that have no cell below `row`.
fn fours_from_row(row: usize) -> Vec<Four> {
    every_four().into_iter().filter(|four| four.iter().all(|&(_, y)| y >= row)).collect()
}

/// The number of drops that Red needs to complete `four`, or `None` if it holds a blue disc.
fn cost(grid: &Grid, four: &Four) -> Option<usize> {
    if four.iter().any(|&cell| grid.disc(cell) == Some(Player::Second)) {
        return None;
    }

    let empty_up_to = |(x, top): Cell| (1..=top).filter(|&y| grid.disc((x, y)).is_none()).count();
    let [(first_x, _), .., (last_x, last_y)] = *four;
    if first_x == last_x {
        return Some(empty_up_to((last_x, last_y)));
    }
    Some(four.iter().map(|&cell| empty_up_to(cell)).sum())
}

/// Whether Red can complete `four`, and needs more drops for each of the other `fours`.
fn is_only_cheapest(grid: &Grid, four: &Four, fours: &[Four]) -> bool {
    let Some(drops) = cost(grid, four) else { return false };
    let others = fours.iter().filter(|&other| other != four);
    others.filter_map(|other| cost(grid, other)).all(|other_drops| other_drops > drops)
}

/// Tries to make a board that nobody has won, on which Red needs about `drops` drops to complete `four`.
fn grid_with_open_four(four: &Four, drops: usize, rng: &mut Pcg64) -> Option<Grid> {
    let mut heights: [usize; WIDTH] = std::array::from_fn(|_| rng.random_range(HIGH_COLUMN));
    for &(x, y) in four {
        heights[x - 1] = y;
    }

    // A long answer must not leave room for a vertical four.
    let lowest = if drops > SHORT_ANSWER { *HIGH_COLUMN.start() } else { 0 };
    for _ in 0..drops {
        let &(x, _) = four.iter().filter(|&&(x, _)| heights[x - 1] > lowest).choose(rng)?;
        heights[x - 1] -= 1;
    }
    fill(&heights, |cell, rng| four.contains(&cell) || rng.random_bool(RED_SHARE_AROUND_FOUR), rng)
}

/// Repeats `attempt` until it makes a board that `is_wanted` accepts.
fn retry_until(mut attempt: impl FnMut() -> Option<Grid>, is_wanted: impl Fn(&Grid) -> bool) -> Option<Grid> {
    (0..MOST_ATTEMPTS).find_map(|_| attempt().filter(&is_wanted))
}

fn extreme_grids(subtask: MaxDrops, rng: &mut Pcg64) -> Vec<Grid> {
    let mut grids = Vec::new();
    for extreme in EXTREMES.iter().filter(|extreme| subtask.allows(extreme.drops)) {
        let attempt = || fill(&extreme.heights, |_, rng| rng.random_bool(extreme.red_share), rng);
        grids.extend(retry_until(attempt, |grid| fewest_drops(grid) == extreme.drops));
    }
    grids
}

fn grid_for_each_length(longest: usize, rng: &mut Pcg64) -> Vec<Grid> {
    let top_row = fours_from_row(HEIGHT);
    let mut grids = Vec::new();
    for drops in (1..=longest).rev() {
        let attempt = || grid_with_open_four(top_row.choose(rng)?, drops, rng);
        grids.extend(retry_until(attempt, |grid| fewest_drops(grid) == Some(drops)));
    }
    grids
}

fn grid_for_each_four(longest: usize, rng: &mut Pcg64) -> Vec<Grid> {
    let mut fours = every_four();
    fours.shuffle(rng);

    let mut grids = Vec::new();
    for four in &fours {
        // One drop is by far the easiest to arrange, and tests the least, so it is the last resort.
        let most = rng.random_range(2..=SHORT_ANSWER).min(longest);
        let mut with_drops = |drops: usize| {
            let attempts = if drops == 1 { MOST_ATTEMPTS } else { ATTEMPTS_AT_LONGER_ANSWER };
            let is_wanted = |grid: &Grid| cost(grid, four) == Some(drops) && is_only_cheapest(grid, four, &fours);
            (0..attempts).find_map(|_| grid_with_open_four(four, drops, rng).filter(is_wanted))
        };
        grids.extend((1..=most).rev().find_map(&mut with_drops));
    }
    grids
}

/// Tries to make a board whose answer is not short, and has at most `longest` drops.
fn long_grid(fours: &[Four], longest: usize, rng: &mut Pcg64) -> Option<Grid> {
    let lengths = SHORT_ANSWER + 1..=longest;
    let grid = grid_with_open_four(fours.choose(rng)?, rng.random_range(lengths.clone()), rng)?;
    if !lengths.contains(&fewest_drops(&grid)?) {
        return None;
    }
    Some(grid)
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
    /// Adds each new board of `grids`, until there are `total`.
    fn fill_to(&mut self, total: usize, grids: impl Iterator<Item = Grid>) {
        for grid in grids {
            if self.grids.len() >= total {
                return;
            }
            if self.seen.insert(grid.clone()) {
                self.grids.push(grid);
            }
        }
    }

    /// Adds boards from `attempt` until there are `total`, taking each kind of board in turn.
    fn fill_evenly_to(&mut self, total: usize, mut attempt: impl FnMut() -> Option<Grid>) {
        while self.grids.len() < total {
            let missing = total - self.grids.len();
            let mut by_kind: BTreeMap<Kind, Vec<Grid>> = BTreeMap::new();
            for _ in 0..missing * DRAWS_FOR_EACH_CASE {
                if let Some(grid) = attempt() {
                    by_kind.entry(Kind::of(&grid)).or_default().push(grid);
                }
            }
            self.fill_to(total, interleave(by_kind.into_values().collect()));
        }
    }
}

/// Generates `count` different boards of `subtask`, those with the fewest discs first.
pub fn generate(count: usize, subtask: MaxDrops, rng: &mut Pcg64) -> Vec<Grid> {
    let MaxDrops(most) = subtask;
    let longest = most.unwrap_or(MOST_DROPS).clamp(1, MOST_DROPS);
    let mut cases = Cases::default();

    let targeted =
        vec![extreme_grids(subtask, rng), grid_for_each_length(longest, rng), grid_for_each_four(longest, rng)];
    cases.fill_to(count, interleave(targeted));

    if longest > SHORT_ANSWER {
        let high_fours = fours_from_row(*HIGH_COLUMN.start());
        let halfway = count.midpoint(cases.grids.len());
        cases.fill_evenly_to(halfway, || long_grid(&high_fours, longest, rng));
    }
    cases.fill_evenly_to(count, || random_grid(rng).filter(|grid| subtask.allows(fewest_drops(grid))));

    cases.grids.sort_by_cached_key(disc_count);
    cases.grids
}

/// Every board that results from removing the top disc of one column.
pub fn with_a_disc_fewer(grid: &Grid) -> Vec<Grid> {
    columns(grid).filter_map(|column| without_top_disc(grid, column)).collect()
}

/// Returns `None` if the column `lowered` is empty.
fn without_top_disc(grid: &Grid, lowered: Column) -> Option<Grid> {
    let mut next = Grid::new(grid.size());
    for column in columns(grid) {
        let mut stack = discs(grid, column);
        if column == lowered {
            stack.pop()?;
        }
        for player in stack {
            next.drop_disc(column, player).ok()?;
        }
    }
    Some(next)
}
