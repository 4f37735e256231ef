//! What the page draws of each game, and shows of its contest task.

use std::time::Duration;

use fourfold::connect4::{Cell, Grid};
use fourfold::{Game, Player, Record, RuleError, Solver, boxes, connect4};
use fourfold_coach::{Coached, Reason};
use fourfold_render::english::count;
use fourfold_render::pictures::boxes::axes::{Axes, Tick};
use fourfold_render::show::{owners, rows, score};
use fourfold_tasks::{cheat, replay};
use serde::Serialize;

use super::KeptSolver;
use super::lessons::LessonId;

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

/// A game that the page can show.
pub trait Page: Coached {
    /// Which boards the solver takes, for a player.
    const SOLVABLE: &str;
    /// How long the computer thinks about a move.
    const THINKING_TIME: Duration;

    /// The notation for a size such as `7x6`, in the unit that its records use, and perhaps a side to move.
    /// With no size, a record is read as the command reads it.
    fn notation(size: &str, turn: Option<Player>) -> Result<Self::Notation, RuleError>;
    /// The notation in which the page names this record's moves to people.
    fn notation_for_people(record: &Record<Self>) -> Self::Notation;
    /// The text of a record, for a page that keeps the size beside it.
    fn text(record: &Record<Self>) -> String;
    fn board(record: &Record<Self>, notation: &Self::Notation) -> Board;
    fn solver(kept: &mut KeptSolver) -> &Solver<Self>;
    fn lesson_for(reason: &Reason<Self>) -> Option<LessonId>;
}

impl Page for connect4::Position {
    const SOLVABLE: &str = "boards from 4x4 up to about 11x10, where columns x (rows + 1) is at most 128";
    const THINKING_TIME: Duration = Duration::from_secs(10);

    fn notation(size: &str, turn: Option<Player>) -> Result<connect4::Notation, RuleError> {
        let mut notation = connect4::Notation::default();
        if !size.is_empty() {
            notation.size = size.parse()?;
        }
        notation.turn = turn;
        Ok(notation)
    }

    fn notation_for_people(record: &Record<Self>) -> connect4::Notation {
        connect4::Notation::new(record.start().grid().size())
    }

    fn text(record: &Record<Self>) -> String {
        Self::notation_for_people(record).write(record)
    }

    fn board(record: &Record<Self>, notation: &connect4::Notation) -> Board {
        let grid = record.position().grid();
        let top_disc = |column| {
            let (x, y) = grid.landing(column);
            (x, y - 1)
        };
        Board {
            size: (grid.size().width(), grid.size().height()),
            rows: rows(grid),
            winning: Some([grid.winning_cells(Player::First), grid.winning_cells(Player::Second)].concat()),
            last: Some(record.moves().last().map(|&(_, column)| top_disc(column))),
            landings: Some(record.position().moves().into_iter().map(|column| grid.landing(column)).collect()),
            task: cheat_answer(grid, notation),
            ..Board::default()
        }
    }

    fn solver(kept: &mut KeptSolver) -> &Solver<Self> {
        kept.for_connect4()
    }

    fn lesson_for(reason: &Reason<Self>) -> Option<LessonId> {
        LessonId::of_connect4(reason)
    }
}

fn cheat_answer(grid: &Grid, notation: &connect4::Notation) -> TaskAnswer {
    if cheat::only_blue_has_won(grid) {
        let reason = format!("{}.", cheat::BLUE_HAS_WON);
        return TaskAnswer { headline: "Blue has won".to_owned(), reason, ..TaskAnswer::default() };
    }
    let plan = cheat::PlayedOut::of(grid);
    let headline = match plan.as_ref().map(|plan| plan.drops.len()) {
        None => "Red cannot win".to_owned(),
        Some(0) => "Red has already won".to_owned(),
        Some(drops) => format!("Red wins with {}", count(drops, "drop")),
    };
    TaskAnswer {
        answer: cheat::answer_line(grid.cheat().as_deref(), notation),
        headline,
        reason: cheat::reason(grid, plan.as_ref(), notation),
        four: plan.as_ref().map(|plan| plan.won.winning_cells(Player::First)).unwrap_or_default(),
        drops: Some(plan.map(|plan| plan.drops)),
    }
}

impl Page for boxes::Position {
    const SOLVABLE: &str = "every board";
    const THINKING_TIME: Duration = Duration::from_secs(2);

    fn notation(size: &str, _: Option<Player>) -> Result<boxes::Notation, RuleError> {
        let mut notation = boxes::Notation::default();
        if !size.is_empty() {
            notation.size = Some(size.parse()?);
        }
        Ok(notation)
    }

    fn notation_for_people(record: &Record<Self>) -> boxes::Notation {
        let mut notation = boxes::Notation::default().with_size(record.start().size());
        notation.naming = boxes::Naming::Dots;
        notation
    }

    fn text(record: &Record<Self>) -> String {
        record.to_string()
    }

    fn board(record: &Record<Self>, notation: &boxes::Notation) -> Board {
        let [a, b] = score(record.position());
        let task = TaskAnswer {
            answer: replay::answer(record),
            headline: format!("A has {}, and B has {b}", count(a, "box")),
            reason: replay::extra_turns(record, notation).join(" "),
            ..TaskAnswer::default()
        };
        let axes = Axes::new(record.start().size(), &Self::notation_for_people(record));
        let names = |ticks: Vec<Tick>| ticks.into_iter().map(|tick| tick.name).collect();
        Board {
            size: record.position().size().in_dots(),
            rows: owners(record.position()),
            set_up: record.start().lines().into_iter().map(boxes::Line::ends).collect(),
            axes: Some([names(axes.columns), names(axes.rows)]),
            task,
            ..Board::default()
        }
    }

    fn solver(kept: &mut KeptSolver) -> &Solver<Self> {
        kept.for_boxes()
    }

    fn lesson_for(reason: &Reason<Self>) -> Option<LessonId> {
        LessonId::of_boxes(reason)
    }
}
