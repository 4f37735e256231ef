//! The Connect Four task: find the fewest drops with which Red wins if Blue never moves.

use std::io::Read;

use fourfold::connect4::{Column, Grid, Notation, Size};
use fourfold::{Player, ReadError, Reader};
use fourfold_render::GameNotation;
use fourfold_render::cells::cell;
use fourfold_render::english::count;
use fourfold_render::json::{self, to_json};
use fourfold_render::pictures::connect4::{Marks, text};
use fourfold_render::style::plain;
use rand_pcg::Pcg64;
use serde::Serialize;

pub use super::played_out::PlayedOut;
use super::{Task, cheat_cases, check_line_count, plain_number, push_number, quoted};

/// The number of columns in the task's statement.
pub(crate) const WIDTH: usize = 7;
/// The number of rows in the task's statement.
pub(crate) const HEIGHT: usize = 6;

pub const BLUE_HAS_WON: &str = "Blue already has four in a row on this board, so the game is over";

pub fn only_blue_has_won(grid: &Grid) -> bool {
    grid.has_four(Player::Second) && !grid.has_four(Player::First)
}

/// Returns `grid`, or an error if Blue has a four and Red has none.
#[inline]
pub fn admit(grid: Grid, reader: &Reader<impl Read>) -> Result<Grid, ReadError> {
    if only_blue_has_won(&grid) {
        return Err(reader.refuse(BLUE_HAS_WON));
    }
    Ok(grid)
}

/// Appends the answer's line to `bytes`. `drops` is `None` if Red cannot win.
pub fn write_answer(drops: Option<&[Column]>, notation: &Notation, bytes: &mut Vec<u8>) {
    match drops {
        None => bytes.extend_from_slice(b"-1"),
        Some(drops) => {
            for (index, &column) in drops.iter().enumerate() {
                if index > 0 {
                    bytes.push(b' ');
                }
                push_number(notation.number(column), bytes);
            }
        }
    }
    bytes.push(b'\n');
}

pub fn answer_line(drops: Option<&[Column]>, notation: &Notation) -> String {
    let mut bytes = Vec::new();
    write_answer(drops, notation, &mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A note for the user, if the answer `drops` needs one.
pub fn note(drops: Option<&[Column]>) -> Option<&'static str> {
    match drops {
        Some([]) => Some("Red has already won, so no drop is needed"),
        _ => None,
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Cheat"))]
pub struct CheatJson {
    moves: Option<Vec<json::Move>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

pub fn json(drops: Option<&[Column]>, notation: &Notation, explanation: Option<&str>) -> String {
    to_json(&CheatJson { moves: drops.map(|drops| notation.moves_json(drops)), explanation: explanation.map(plain) })
}

/// Says in words how Red wins with `plan`, or why Red cannot win if there is no plan.
pub fn reason(grid: &Grid, plan: Option<&PlayedOut>, notation: &Notation) -> String {
    let Some(plan) = plan else { return why_red_cannot_win(grid.size()) };

    let span = span_of_four(&plan.won, notation);
    match (plan.drops.len(), plan.fillers()) {
        (0, _) => format!("Red has already won. The four runs {span}."),
        (drops, 0) => format!("Red wins with {}. The four runs {span}.", count(drops, "drop")),
        (drops, 1) => format!("Red wins with {drops} drops, one of which only raises a column. The four runs {span}."),
        (drops, fillers) => {
            format!("Red wins with {drops} drops, {fillers} of which only raise a column. The four runs {span}.")
        }
    }
}

fn why_red_cannot_win(size: Size) -> String {
    let fours = possible_fours(size);
    if fours == 0 {
        return format!("Red cannot win: no four fits on the {size} board.");
    }
    format!("Red cannot win: each of the {} on this board already holds a blue disc.", count(fours, "possible four"))
}

fn possible_fours(size: Size) -> usize {
    let starts_in_a_row = size.width().saturating_sub(3);
    let starts_in_a_column = size.height().saturating_sub(3);

    let horizontal = starts_in_a_row * size.height();
    let vertical = starts_in_a_column * size.width();
    let diagonal = 2 * starts_in_a_row * starts_in_a_column;
    horizontal + vertical + diagonal
}

/// Names the first and the last of Red's winning cells.
fn span_of_four(won: &Grid, notation: &Notation) -> String {
    let cells = won.winning_cells(Player::First);
    let [first, .., last] = cells[..] else { return String::new() };
    format!("from {} to {}", cell(notation, first), cell(notation, last))
}

/// The number that `notation` gives to the leftmost column.
fn first_column(notation: &Notation) -> usize {
    if notation.zero_based { 0 } else { 1 }
}

/// A picture of the board with Red's drops on it, and the reason for the answer.
pub fn explain(grid: &Grid, notation: &Notation) -> String {
    let plan = PlayedOut::of(grid);
    let board = match &plan {
        Some(plan) => text::board(&plan.won, notation, &Marks { drops: plan.drops.clone(), ..Marks::default() }),
        None => text::board(grid, notation, &Marks::default()),
    };

    let mut text = format!("{board}\n\n{}", reason(grid, plan.as_ref(), notation));
    if plan.is_some_and(|plan| !plan.drops.is_empty()) {
        text.push_str("\nThe numbers are the drops in order, and the brackets mark the four.");
    }
    text
}

/// The subtask of boards that Red can win within this many drops. `None` allows every board.
#[derive(Clone, Copy)]
pub struct MaxDrops(pub Option<usize>);

impl MaxDrops {
    /// Whether the subtask includes a board whose answer has this many `drops`. `None` means that Red cannot win.
    pub fn allows(self, drops: Option<usize>) -> bool {
        let Self(Some(most)) = self else { return true };
        drops.is_some_and(|drops| drops <= most)
    }
}

pub fn fewest_drops(grid: &Grid) -> Option<usize> {
    grid.cheat().map(|drops| drops.len())
}

/// A case of the task.
#[derive(Clone)]
pub struct Cheat {
    pub grid: Grid,
    pub notation: Notation,
}

impl Task for Cheat {
    type Notation = Notation;
    type Subtask = MaxDrops;

    fn standard() -> Notation {
        Notation::new(Size::STANDARD)
    }

    fn read(notation: &Notation, reader: &mut Reader<impl Read>) -> Result<Self, ReadError> {
        let grid = notation.read_grid(reader)?;
        Ok(Self { grid: admit(grid, reader)?, notation: *notation })
    }

    fn validate(lines: &[&str]) -> Result<Self, String> {
        for (line, number) in lines.iter().take(HEIGHT).zip(1..) {
            let is_row = line.len() == WIDTH && line.chars().all(|cell| matches!(cell, 'R' | 'B' | '.'));
            if !is_row {
                return Err(format!("line {number}: {} is not seven characters, each R, B or `.`", quoted(line)));
            }
        }
        check_line_count(lines, HEIGHT)?;

        let grid: Grid = lines.join("\n").parse().map_err(|error: ReadError| error.to_string())?;
        for (player, name) in [(Player::First, "Red"), (Player::Second, "Blue")] {
            if let Some(top_row) = grid.winning_cells(player).into_iter().map(|(_, row)| row).max() {
                let line = HEIGHT + 1 - top_row;
                return Err(format!("line {line}: {name} has four in a row, but the task forbids a won board"));
            }
        }
        Ok(Self { grid, notation: Self::standard() })
    }

    fn check_subtask(&self, subtask: MaxDrops) -> Result<(), String> {
        let MaxDrops(Some(most)) = subtask else { return Ok(()) };
        let found = match fewest_drops(&self.grid) {
            Some(drops) if drops <= most => return Ok(()),
            Some(drops) => format!("Red needs {drops} drops to win"),
            None => "Red cannot win".to_owned(),
        };
        Err(format!("{found}, but this subtask requires a win within {}", count(most, "drop")))
    }

    fn cases(count: usize, subtask: MaxDrops, rng: &mut Pcg64) -> Vec<Self> {
        cheat_cases::generate(count, subtask, rng)
            .into_iter()
            .map(|grid| Self { grid, notation: Self::standard() })
            .collect()
    }

    fn simpler(&self, _: &mut Pcg64) -> Vec<Self> {
        cheat_cases::with_a_disc_fewer(&self.grid)
            .into_iter()
            .map(|grid| Self { grid, notation: self.notation })
            .collect()
    }

    fn input(&self) -> String {
        format!("{}\n", self.grid)
    }

    fn answer(&self) -> String {
        answer_line(self.grid.cheat().as_deref(), &self.notation)
    }

    fn illustrate(&self, _output: &str) -> String {
        explain(&self.grid, &self.notation)
    }

    fn find_error(&self, words: &[&str]) -> Option<String> {
        let fewest = fewest_drops(&self.grid);
        match (words, fewest) {
            (["-1"], None) | ([], Some(0)) => return None,
            (["-1"], Some(fewest)) => {
                return Some(format!("the answer is -1, although Red can win with {}", count(fewest, "drop")));
            }
            ([], _) => return Some("the answer is empty".to_owned()),
            _ => {}
        }

        let grid = match self.after_drops(words) {
            Ok(grid) => grid,
            Err(error) => return Some(error),
        };
        let Some(fewest) = fewest else {
            return Some("the answer does not win: Red cannot win, so it should be -1".to_owned());
        };
        if !grid.has_four(Player::First) {
            return Some("the answer does not win: its drops leave Red without a four".to_owned());
        }
        if words.len() > fewest {
            let suffice = if fewest == 1 { "suffices" } else { "suffice" };
            return Some(format!(
                "the answer wins, but {} {suffice}, and it has {}",
                count(fewest, "drop"),
                words.len()
            ));
        }
        None
    }
}

impl Cheat {
    /// The board after Red drops a disc into each column that `words` names. Fails at the first illegal drop.
    fn after_drops(&self, words: &[&str]) -> Result<Grid, String> {
        let first = first_column(&self.notation);
        let last = first + self.grid.size().width() - 1;

        let mut grid = self.grid.clone();
        for (word, drop_number) in words.iter().zip(1..) {
            let number = plain_number(word).filter(|number| (first..=last).contains(number));
            let Some(column) = number.and_then(|number| Column::new(number + 1 - first).ok()) else {
                return Err(format!("drop {drop_number}: {} is not a column from {first} to {last}", quoted(word)));
            };
            if grid.drop_disc(column, Player::First).is_err() {
                return Err(format!("drop {drop_number}: column {word} is full"));
            }
        }
        Ok(grid)
    }
}
