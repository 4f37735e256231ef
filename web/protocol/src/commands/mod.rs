//! The calls of the JavaScript package. Each takes the text that a command reads, and gives that command's JSON.

mod games;

use std::ops::ControlFlow;
use std::time::Duration;

use fourfold::{Detail, Level, Limits, Player, Query, ReadError, Reader, Record, Remedy, Solver, boxes, connect4};
use fourfold_coach::{Coach, Depth};
use fourfold_render::json::{Move, to_json};
use fourfold_render::{Describe, GameNotation};
use games::{Reach, Scripted};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::request::{caption_for, parse};
use crate::search::{NO_PUZZLE, puzzle_query};
use crate::{KeptSolver, Refusal};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Command {
    Solve,
    Choose,
    Review,
    Puzzle,
    Show,
    Svg,
    /// The game's contest task.
    Task,
}

/// The package has checked the names and the types of the options, and has filled in those with no default here.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Call {
    command: Command,
    text: String,
    #[serde(default)]
    size: String,
    /// The ID of the player to move in a grid.
    turn: Option<String>,
    #[serde(default)]
    zero_based: bool,
    /// The time limit, or 0 for none.
    #[serde(default)]
    seconds: f64,
    #[serde(default)]
    all: bool,
    #[serde(default)]
    line: bool,
    #[serde(default)]
    explain: bool,
    level: Option<String>,
    #[serde(default)]
    seed: u64,
    theme: Option<String>,
    difficulty: Option<u8>,
}

/// The computer's move.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Chosen {
    r#move: Move,
    /// Whose move it is.
    #[cfg_attr(feature = "typescript", ts(type = "Player"))]
    player: &'static str,
    /// Whether it is proven to be a best move.
    proven: bool,
}

type KeepGoing<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// Checks a call's input without searching, and lists the books and weights that it needs.
pub fn prepare(game: &str, json: &[u8]) -> Result<String, Refusal> {
    let call: Call = parse(json)?;
    let files = match game {
        connect4::Position::NAME => call.files::<connect4::Position>(),
        _ => call.files::<boxes::Position>(),
    };
    Ok(to_json(&files?))
}

/// Answers a call. `keep_going` is called about every 10 ms, and can stop its search.
pub fn run(game: &str, json: &[u8], solver: &mut KeptSolver, keep_going: KeepGoing<'_>) -> Result<String, Refusal> {
    let call: Call = parse(json)?;
    match game {
        connect4::Position::NAME => call.run::<connect4::Position>(solver, keep_going),
        _ => call.run::<boxes::Position>(solver, keep_going),
    }
}

/// A sentence that says which option, or else which caption, would mend an input.
fn advice_for(remedy: Remedy) -> Option<String> {
    match remedy {
        Remedy::Size(size) => {
            Some(format!(r#"If the board really has {size} columns and rows, pass {{ size: "{size}" }}."#))
        }
        Remedy::ZeroBased | Remedy::BoxesZeroBased => Some("To count from 0, pass { zeroBased: true }.".to_owned()),
        Remedy::Turn => Some(r#"To say whose turn it is, pass { turn: "red" } or { turn: "blue" }."#.to_owned()),
        _ => caption_for(remedy),
    }
}

impl Call {
    fn notation<G: Scripted>(&self) -> Result<G::Notation, Refusal> {
        let turn = [Player::First, Player::Second]
            .into_iter()
            .find(|&player| self.turn.as_deref() == Some(G::player_id(player)));
        Ok(G::counting_from_zero(G::notation(&self.size, turn)?, self.zero_based))
    }

    /// Reads the text with `read`. Empty text, or an empty list of moves, is the empty board.
    fn read<G: Scripted, T>(
        &self,
        read: impl FnOnce(G::Notation, &mut Reader<&[u8]>) -> Result<T, ReadError>,
    ) -> Result<T, Refusal> {
        let notation = self.notation::<G>()?;
        let empty = notation.write(&notation.start());
        let text = if matches!(self.text.trim(), "" | "[]") { &empty } else { &self.text };
        read(notation, &mut Reader::new(text.as_bytes()))
            .map_err(|error| Refusal::advising(&error, error.remedy().and_then(advice_for)))
    }

    fn record<G: Scripted>(&self) -> Result<(Record<G>, G::Notation), Refusal> {
        self.read::<G, _>(|notation, reader| {
            let notation = if self.command == Command::Review { notation.for_review() } else { notation };
            Ok((notation.read(reader)?, notation.as_last_read(reader)))
        })
    }

    fn level(&self) -> Result<Level, Refusal> {
        Ok(self.level.as_deref().map_or(Ok(Level::Full), str::parse)?)
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::default().with_threads(1);
        limits.time = Duration::try_from_secs_f64(self.seconds).ok().filter(|time| !time.is_zero());
        limits
    }

    fn files<G: Scripted>(&self) -> Result<Vec<&'static str>, Refusal> {
        let (record, _) = self.record::<G>()?;
        Solver::default().check(record.position())?;
        Ok(match self.command {
            Command::Review => G::files(record.start(), Reach::WholeGame),
            Command::Solve if self.line || self.explain => G::files(record.position(), Reach::WholeGame),
            Command::Solve => G::files(record.position(), Reach::NextMove),
            Command::Choose if self.level()? == Level::Full => G::files(record.position(), Reach::NextMove),
            _ => Vec::new(),
        })
    }

    fn run<G: Scripted>(&self, kept: &mut KeptSolver, keep_going: KeepGoing<'_>) -> Result<String, Refusal> {
        match self.command {
            Command::Solve => self.solve(G::solver(kept), keep_going),
            Command::Choose => self.choose(G::solver(kept), keep_going),
            Command::Review => self.review(G::solver(kept), keep_going),
            Command::Puzzle => {
                // Which of two equal moves a search finds depends on its table, and a seed must repeat a puzzle.
                kept.forget(G::NAME);
                self.puzzle(G::solver(kept), keep_going)
            }
            Command::Show => Ok(to_json(&self.read::<G, _>(G::show)?.json)),
            Command::Svg => Ok(to_json(&self.read::<G, _>(G::show)?.svg)),
            Command::Task => self.read::<G, _>(G::task),
        }
    }

    fn solve<G: Scripted>(&self, solver: &Solver<G>, keep_going: KeepGoing<'_>) -> Result<String, Refusal> {
        let (record, notation) = self.record::<G>()?;
        let detail = if self.all { Detail::EveryMove } else { Detail::BestMove };
        let query = Query::default().with_detail(detail).with_line(self.line).with_limits(self.limits());
        let depth = if self.explain { Depth::Explanation } else { Depth::Scores };
        let coach = Coach::new(solver).with_notation(notation).with_depth(depth);
        Ok(coach.solve_with_progress(record.position(), &query, |_| keep_going())?.to_json())
    }

    fn choose<G: Scripted>(&self, solver: &Solver<G>, keep_going: KeepGoing<'_>) -> Result<String, Refusal> {
        let (record, notation) = self.record::<G>()?;
        let choice = solver.choose(record.position(), self.level()?, self.seed, &self.limits(), |_| keep_going())?;
        let proven = matches!(choice, fourfold::Choice::Proven(_));
        Ok(to_json(&Chosen {
            r#move: notation.move_json(choice.get()),
            player: G::player_id(record.position().to_move()),
            proven,
        }))
    }

    fn review<G: Scripted>(&self, solver: &Solver<G>, keep_going: KeepGoing<'_>) -> Result<String, Refusal> {
        let (record, notation) = self.record::<G>()?;
        let depth = if self.explain { Depth::Explanation } else { Depth::Reasons };
        let coach = Coach::new(solver).with_notation(notation).with_depth(depth);
        Ok(coach.review_with_progress(&record, &self.limits(), |_| keep_going())?.to_json())
    }

    fn puzzle<G: Scripted>(&self, solver: &Solver<G>, keep_going: KeepGoing<'_>) -> Result<String, Refusal> {
        let notation = self.notation::<G>()?;
        let query = puzzle_query::<G>(self.seed, self.theme.as_deref(), self.difficulty)?;
        let began = Instant::now();
        let is_late = || self.limits().time.is_some_and(|time| began.elapsed() >= time);
        let progress = |_: &[_]| if is_late() { ControlFlow::Break(()) } else { keep_going() };
        match Coach::new(solver)
            .with_notation(notation)
            .puzzles_with_progress(notation.start().position(), &query, progress)?
            .first()
        {
            Some(puzzle) => Ok(puzzle.to_json()),
            None if is_late() => Err(Refusal::new("no such puzzle was found in time")),
            None => Err(Refusal::new(NO_PUZZLE)),
        }
    }
}
