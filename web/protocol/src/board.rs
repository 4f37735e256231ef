//! What the page draws of each game, and shows of its contest task.

use fourfold::connect4::tactics::threats::{Cell, landing};
use fourfold::{Game, Player, Record, RuleError, boxes, connect4};
use fourfold_render::pictures::axes;
use fourfold_render::puzzles::Puzzles;
use fourfold_render::show::{owners, rows};
use fourfold_render::words::count;
use fourfold_tasks::{cheat, replay};
use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    size: (usize, usize),
    rows: Vec<String>,
    /// For Connect Four, the discs that make four.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    winning: Option<Vec<Cell>>,
    /// For Connect Four, the last move's disc, or null before the first move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last: Option<Option<Cell>>,
    /// For Connect Four, where each legal move's disc would land.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    landings: Option<Vec<Cell>>,
    /// For Dots and Boxes, the lines that were drawn before the first move.
    #[serde(default, skip_serializing_if = "Vec::is_empty", rename = "setUp")]
    set_up: Vec<[usize; 4]>,
    /// For Dots and Boxes, the names of the columns and the rows of dots.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    axes: Option<[Vec<String>; 2]>,
    task: TaskAnswer,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct TaskAnswer {
    /// What the task prints.
    answer: String,
    /// The same in words.
    headline: String,
    reason: String,
    /// Absent where there is no cheat to look for, and null where there is none to find.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drops: Option<Option<Vec<Cell>>>,
    /// The cells with which the cheat wins.
    four: Vec<Cell>,
}

pub trait Page: Puzzles {
    /// Which boards the solver takes, for a player.
    const SOLVABLE: &str;

    /// The notation for a size such as `7x6`, in the unit that its records use, and perhaps a side to move.
    /// With no size, a record is read as the command reads it.
    fn sized(size: &str, turn: Option<Player>) -> Result<Self, RuleError>;
    fn board(&self, record: &Record<Self::Position>) -> Board;
    /// The notation in which the page names this record's moves to people.
    fn for_people(self, record: &Record<Self::Position>) -> Self;
    /// The text of a record, for a page that keeps the size beside it.
    fn text(&self, record: &Record<Self::Position>) -> String {
        self.write(record)
    }
}

impl Page for connect4::Notation {
    const SOLVABLE: &str = "boards from 4x4 up to about 11x10, where columns x (rows + 1) is at most 128";

    fn for_people(self, record: &Record<connect4::Position>) -> Self {
        Self::new(record.start().grid().size())
    }

    fn sized(size: &str, turn: Option<Player>) -> Result<Self, RuleError> {
        let mut notation = if size.is_empty() { Self::default() } else { Self::new(size.parse()?) };
        notation.takes_stated_size = true;
        Ok(turn.map_or(notation, |turn| notation.with_turn(turn)))
    }

    fn text(&self, record: &Record<connect4::Position>) -> String {
        self.for_people(record).write(record)
    }

    fn board(&self, record: &Record<connect4::Position>) -> Board {
        let grid = record.position().grid();
        let task = match cheat::PlayedOut::of(grid) {
            _ if cheat::only_blue_has_won(grid) => TaskAnswer {
                headline: "Blue has won".to_owned(),
                reason: format!("{}.", cheat::BLUE_HAS_WON),
                ..TaskAnswer::default()
            },
            plan => TaskAnswer {
                answer: cheat::answer_line(grid.cheat().as_deref(), self),
                headline: match plan.as_ref().map(|plan| plan.drops.len()) {
                    None => "Red cannot win".to_owned(),
                    Some(0) => "Red has already won".to_owned(),
                    Some(drops) => format!("Red wins with {}", count(drops, "drop")),
                },
                reason: cheat::reason(grid, plan.as_ref(), self),
                four: plan.as_ref().map(|plan| plan.won.winning_cells(Player::First)).unwrap_or_default(),
                drops: Some(plan.map(|plan| plan.drops)),
            },
        };
        Board {
            size: (grid.size().width(), grid.size().height()),
            rows: rows(grid),
            winning: Some([Player::First, Player::Second].map(|player| grid.winning_cells(player)).concat()),
            last: Some(record.moves().last().map(|&(_, column)| landing(grid, column)).map(|(x, y)| (x, y - 1))),
            landings: Some(record.position().moves().into_iter().map(|column| landing(grid, column)).collect()),
            task,
            ..Board::default()
        }
    }
}

impl Page for boxes::Notation {
    const SOLVABLE: &str = "every board";

    fn for_people(mut self, record: &Record<boxes::Position>) -> Self {
        self.naming = boxes::Naming::Dots;
        self.with_size(record.start().size())
    }

    fn sized(size: &str, _: Option<Player>) -> Result<Self, RuleError> {
        Ok(if size.is_empty() { Self::default() } else { Self::default().with_size(size.parse()?) })
    }

    fn board(&self, record: &Record<boxes::Position>) -> Board {
        let [a, b] = [Player::First, Player::Second].map(|player| record.position().boxes(player));
        let task = TaskAnswer {
            answer: replay::answer(record),
            headline: format!("A has {}, and B has {b}", count(a, "box")),
            reason: replay::extra_turns(record, self).join(" "),
            ..TaskAnswer::default()
        };
        let axes = axes::of(record.start().size(), &self.for_people(record));
        Board {
            size: record.position().size().in_dots(),
            rows: owners(record.position()),
            set_up: record.start().lines().into_iter().map(boxes::Line::ends).collect(),
            axes: Some(axes.map(|names| names.into_iter().map(|(_, name)| name).collect())),
            task,
            ..Board::default()
        }
    }
}
