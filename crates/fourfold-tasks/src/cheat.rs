//! The Connect Four task: find the fewest drops with which Red wins if Blue never moves.

use std::io::Read;

use fourfold::connect4::{Column, Grid, Notation, Size};
use fourfold::{Player, ReadError, Reader};
use rand_pcg::Pcg64;
use serde::Serialize;

pub use super::played_out::PlayedOut;
use super::{Task, cheat_cases, count_lines, plain_number, push_number, quoted};
use fourfold_report::json::{self, Json, to_json};
use fourfold_report::pictures::connect4::{Marks, picture};
use fourfold_report::style::plain;
use fourfold_report::words::count;

pub const BLUE_HAS_WON: &str = "Blue already has four in a row on this board, so the game is over";

pub fn only_blue_has_won(grid: &Grid) -> bool {
    grid.has_four(Player::Second) && !grid.has_four(Player::First)
}

/// Returns `grid`, or an error if Blue has a four and Red has none.
#[inline]
pub fn admit(grid: Grid, reader: &Reader<impl Read>) -> Result<Grid, ReadError> {
    if only_blue_has_won(&grid) { Err(reader.refuse(BLUE_HAS_WON)) } else { Ok(grid) }
}

pub fn write_answer(drops: Option<&[Column]>, notation: &Notation, bytes: &mut Vec<u8>) {
    match drops {
        None => bytes.extend_from_slice(b"-1"),
        Some(drops) => {
            for (index, &column) in drops.iter().enumerate() {
                bytes.extend((index > 0).then_some(b' '));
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
    drops?.is_empty().then_some("Red has already won, so no drop is needed")
}

#[derive(Serialize)]
struct CheatJson {
    moves: Option<Vec<json::Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

pub fn json(drops: Option<&[Column]>, notation: &Notation, explanation: Option<&str>) -> String {
    to_json(&CheatJson { moves: drops.map(|drops| notation.moves_json(drops)), explanation: explanation.map(plain) })
}

pub fn reason(grid: &Grid, plan: Option<&PlayedOut>, notation: &Notation) -> String {
    let Some(plan) = plan else {
        let (width, height) = (grid.size().width(), grid.size().height());
        let (across, up) = (width.saturating_sub(3), height.saturating_sub(3));
        return match across * height + up * width + 2 * across * up {
            0 => format!("Red cannot win: no four fits on the {} board.", grid.size()),
            fours => format!(
                "Red cannot win: each of the {} on this board already holds a blue disc.",
                count(fours, "possible four")
            ),
        };
    };
    let winning = plan.won.winning_cells(Player::First);
    let name = |&(x, y): &(usize, usize)| format!("column {}, row {y}", x - usize::from(notation.zero_based));
    let span = winning
        .first()
        .zip(winning.last())
        .map(|(first, last)| format!("from {} to {}", name(first), name(last)))
        .unwrap_or_default();
    match (plan.drops.len(), plan.fillers()) {
        (0, _) => format!("Red has already won, {span}."),
        (drops, 0) => format!("Red wins with {}, {span}.", count(drops, "drop")),
        (drops, 1) => format!("Red wins with {drops} drops, {span}. One of them only raises a column."),
        (drops, fillers) => format!("Red wins with {drops} drops, {span}. {fillers} of them only raise a column."),
    }
}

pub fn explain(grid: &Grid, notation: &Notation) -> String {
    let plan = PlayedOut::of(grid);
    let (board, drops) = plan.as_ref().map_or((grid, &[][..]), |plan| (&plan.won, &plan.drops));
    let key =
        if drops.is_empty() { "" } else { "\nThe numbers are the drops in order, and the brackets mark the four." };
    format!(
        "{}\n\n{}{key}",
        picture(board, notation, &Marks { drops, ..Marks::default() }),
        reason(grid, plan.as_ref(), notation)
    )
}

/// The subtask of boards that Red can win within this many drops. `None` allows every board.
#[derive(Clone, Copy)]
pub struct MaxDrops(pub Option<usize>);

impl MaxDrops {
    /// Whether the subtask includes a board whose answer has this many `drops`. `None` means that Red cannot win.
    pub fn allows(self, drops: Option<usize>) -> bool {
        self.0.is_none_or(|most| drops.is_some_and(|drops| drops <= most))
    }
}

pub fn fewest_drops(grid: &Grid) -> Option<usize> {
    grid.cheat().map(|drops| drops.len())
}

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
        Ok(Self { grid: admit(notation.read_grid(reader)?, reader)?, notation: *notation })
    }

    fn validate(lines: &[&str]) -> Result<Self, String> {
        let is_row = |line: &&str| line.len() == 7 && line.chars().all(|c| matches!(c, 'R' | 'B' | '.'));
        if let Some(at) = lines.iter().take(6).position(|line| !is_row(line)) {
            return Err(format!("line {}: {} is not seven characters, each R, B or `.`", at + 1, quoted(lines[at])));
        }
        count_lines(lines, 6)?;
        let grid: Grid = lines.join("\n").parse().map_err(|error: ReadError| error.to_string())?;
        let four = |(player, name)| Some((grid.winning_cells(player).into_iter().map(|(_, row)| 7 - row).min()?, name));
        match [(Player::First, "Red"), (Player::Second, "Blue")].into_iter().find_map(four) {
            Some((line, name)) => {
                Err(format!("line {line}: {name} has four in a row, but the task forbids a won board"))
            }
            None => Ok(Self { grid, notation: Self::standard() }),
        }
    }

    fn check_subtask(&self, subtask: MaxDrops) -> Result<(), String> {
        let drops = fewest_drops(&self.grid);
        let Some(most) = subtask.0.filter(|_| !subtask.allows(drops)) else { return Ok(()) };
        let found = drops.map_or("Red cannot win".to_owned(), |drops| format!("Red needs {drops} drops to win"));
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
        let (mut grid, first) = (self.grid.clone(), usize::from(!self.notation.zero_based));
        let last = grid.size().width() - 1 + first;
        for (index, word) in words.iter().enumerate() {
            let column = plain_number(word)
                .filter(|number| (first..=last).contains(number))
                .and_then(|number| Column::new(number + 1 - first).ok());
            let Some(column) = column else {
                return Some(format!("drop {}: {} is not a column from {first} to {last}", index + 1, quoted(word)));
            };
            if grid.drop_disc(column, Player::First).is_err() {
                return Some(format!("drop {}: column {word} is full", index + 1));
            }
        }
        match fewest {
            None => Some("the answer does not win: Red cannot win, so it should be -1".to_owned()),
            Some(_) if !grid.has_four(Player::First) => {
                Some("the answer does not win: its drops leave Red without a four".to_owned())
            }
            Some(fewest) if fewest < words.len() => Some(format!(
                "the answer wins, but {} {}, and it has {}",
                count(fewest, "drop"),
                if fewest == 1 { "suffices" } else { "suffice" },
                words.len()
            )),
            Some(_) => None,
        }
    }
}
