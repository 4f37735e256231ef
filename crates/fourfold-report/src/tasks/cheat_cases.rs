//! Boards for trying a solution of the Connect Four task.
//!
//! Most random boards are won in two or three drops, so some are also altered, a disc at a time,
//! toward longer answers. All are sorted into kinds, by the answer's length, the four's direction
//! and the discs needed beneath it, and each kind gives a board in turn.

use std::collections::BTreeMap;

use fourfold::Player;
use fourfold::connect4::{Column, Grid, Size};
use rand::Rng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;

use super::played_out::PlayedOut;

const DRAWS_FOR_EACH_CASE: usize = 20;
const ALTERATIONS: usize = 600;

fn columns(grid: &Grid) -> impl Iterator<Item = Column> + use<> {
    (1..=grid.size().width()).filter_map(|number| Column::new(number).ok())
}

fn discs(grid: &Grid, column: Column) -> Vec<Player> {
    (1..).map_while(|row| grid.disc((column.number(), row))).collect()
}

/// A board that nobody has won. Plenty of blue makes for long answers.
fn random_grid(rng: &mut Pcg64) -> Grid {
    let mut grid = Grid::new(Size::STANDARD);
    let (blue_share, fullness) = (rng.random_range(0.4..1.0), rng.random_range(0.1..1.0));
    let heights: Vec<usize> = columns(&grid)
        .map(|_| if rng.random_bool(fullness) { rng.random_range(3..=6) } else { rng.random_range(0..=3) })
        .collect();
    for row in 0..6 {
        for column in columns(&grid).filter(|column| row < heights[column.number() - 1]) {
            let wish = if rng.random_bool(blue_share) { Player::Second } else { Player::First };
            let quiet_drop = |player| {
                let mut next = grid.clone();
                (next.drop_disc(column, player).is_ok() && !next.has_four(player)).then_some(next)
            };
            grid = quiet_drop(wish).or_else(|| quiet_drop(!wish)).unwrap_or(grid);
        }
    }
    grid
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

/// The board with the discs of one column changed.
fn altered(grid: &Grid, changed: Column, change: impl FnOnce(&mut Vec<Player>)) -> Option<Grid> {
    let mut stacks: Vec<Vec<Player>> = columns(grid).map(|column| discs(grid, column)).collect();
    change(&mut stacks[changed.number() - 1]);
    let mut next = Grid::new(grid.size());
    for (column, stack) in columns(grid).zip(stacks) {
        stack.into_iter().try_for_each(|player| next.drop_disc(column, player).map(drop)).ok()?;
    }
    Some(next).filter(|next| next != grid && !next.has_four(Player::First) && !next.has_four(Player::Second))
}

/// Alters a board at random, keeping each change that leaves a win and does not shorten it.
fn lengthened(mut grid: Grid, rng: &mut Pcg64) -> Grid {
    let length = |grid: &Grid| grid.cheat().map(|drops| drops.len());
    for _ in 0..ALTERATIONS {
        let Some(column) = columns(&grid).choose(rng) else { break };
        let next = altered(&grid, column, |stack| match rng.random_range(0..stack.len() + 4).checked_sub(4) {
            Some(row) => stack[row] = !stack[row],
            None if rng.random() => stack.truncate(stack.len().saturating_sub(1)),
            None => stack.push(if rng.random() { Player::First } else { Player::Second }),
        });
        grid = next.filter(|next| length(next) >= length(&grid)).unwrap_or(grid);
    }
    grid
}

pub fn generate(count: usize, rng: &mut Pcg64) -> Vec<Grid> {
    let mut kinds: BTreeMap<_, Vec<Grid>> = BTreeMap::new();
    for draw in 0..count * DRAWS_FOR_EACH_CASE {
        let grid = random_grid(rng);
        let grid = if draw % DRAWS_FOR_EACH_CASE == 0 { lengthened(grid, rng) } else { grid };
        let boards = kinds.entry(kind(&grid)).or_default();
        if boards.len() < count && !boards.contains(&grid) {
            boards.push(grid);
        }
    }
    let mut cases: Vec<Grid> = (0..count)
        .flat_map(|turn| kinds.values().filter_map(move |boards| boards.get(turn)))
        .take(count)
        .cloned()
        .collect();
    cases.sort_by_cached_key(|grid| columns(grid).map(|column| discs(grid, column).len()).sum::<usize>());
    cases
}

/// The board less the top disc of each column in turn.
pub fn with_a_disc_fewer(grid: &Grid) -> Vec<Grid> {
    columns(grid)
        .filter_map(|column| altered(grid, column, |stack| stack.truncate(stack.len().saturating_sub(1))))
        .collect()
}
