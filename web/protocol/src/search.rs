//! The page's questions that take a search, each answered by a stream of updates.

use std::ops::ControlFlow;
use std::time::Duration;

use fourfold::{Analysis, Detail, Level, Limits, Query, Record};
use fourfold_render::puzzles;
use fourfold_render::reasons::{self, Explained};

use super::request::Loaded;
use super::view::Notations;
use super::{Choice, KeptSolver, Page, Puzzle, Refusal, Request, Review, Solution, to_json};

const SOLVING_TIME: Duration = Duration::from_secs(20);
/// A quick estimate comes before the proof, so that every move has something to show at once.
const FIRST_ESTIMATE_TIME: Duration = Duration::from_millis(150);
const REVIEWING_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub enum SearchKind {
    Solve,
    Review,
    Choose,
    Puzzle,
}

/// Called about every 10 ms, and can stop the search. Its argument gives the update so far as JSON, if this kind
/// of search has updates.
pub type Progress<'a> = &'a mut dyn FnMut(&dyn Fn() -> Option<String>) -> ControlFlow<()>;

/// A request that has been read, and is ready to run.
pub trait Search: Send {
    fn game(&self) -> &'static str;
    /// Whether it is the computer's move, for which a player is waiting.
    fn is_a_move(&self) -> bool;
    /// Whether it uses the transposition table. Only the moves of the lower levels do not.
    fn needs_tables(&self) -> bool;
    /// Returns the last update as JSON.
    fn run(&self, solver: &mut KeptSolver, threads: usize, progress: Progress<'_>) -> String;
}

pub struct GameSearch<N: Page> {
    kind: SearchKind,
    notations: Notations<N>,
    record: Record<N::Position>,
    position: N::Position,
    level: Level,
    seed: u64,
}

impl<N: Page> GameSearch<N> {
    pub fn new(kind: SearchKind, request: &Request) -> Result<Self, Refusal> {
        let Loaded { notation, record, .. } = request.load::<N>()?;
        let level = request.level.as_deref().map_or(Ok(Level::Full), str::parse)?;
        let position = request.so_far(&record).position().clone();
        let notations = Notations { plain: notation, people: notation.for_people(&record) };
        let mut reviewed = Record::new(record.up_to(request.skip).position().clone());
        record.moves().iter().skip(request.skip).try_for_each(|&(_, choice)| reviewed.play(choice))?;
        Ok(Self { kind, notations, record: reviewed, position, level, seed: request.seed.unwrap_or(0) })
    }
}

impl<N: Page> Search for GameSearch<N> {
    fn game(&self) -> &'static str {
        N::GAME
    }

    fn is_a_move(&self) -> bool {
        matches!(self.kind, SearchKind::Choose)
    }

    fn needs_tables(&self) -> bool {
        !self.is_a_move() || self.level == Level::Full
    }

    fn run(&self, solver: &mut KeptSolver, threads: usize, progress: Progress<'_>) -> String {
        let (solver, notations) = (solver.of::<N>(), &self.notations);
        let limits = |time| Limits::default().with_threads(threads).with_time(time);
        let last = match self.kind {
            SearchKind::Solve => {
                let query = Query::default().with_detail(Detail::EveryMove).with_limits(limits(SOLVING_TIME));
                let positions = std::slice::from_ref(&self.position);
                solver.estimate_batch(positions, &limits(FIRST_ESTIMATE_TIME), |_| progress(&|| None)).and_then(
                    |first| {
                        let update = |analysis: &Analysis<_>, done| {
                            let estimate = analysis.estimate.as_ref().or(first[0].as_ref());
                            to_json(&Solution::new(notations, &self.position, analysis, estimate, done))
                        };
                        let report = |so_far: &_| progress(&|| Some(update(so_far, false)));
                        solver.solve(&self.position, &query, report).map(|analysis| update(&analysis, true))
                    },
                )
            }
            SearchKind::Review => {
                let update = |moves: &[_], reasons: &_, done| {
                    to_json(&Review::new(notations, &self.record, moves, reasons, done))
                };
                let mut report = |moves: &[_], reasons: &_| progress(&|| Some(update(moves, reasons, false)));
                reasons::review(&notations.people, solver, &self.record, limits(REVIEWING_TIME), &mut report)
                    .map(|Explained { moves, reasons }| update(&moves, &reasons, true))
            }
            SearchKind::Choose => solver
                .choose(&self.position, self.level, self.seed, &limits(N::THINKING_TIME), |_| progress(&|| None))
                .map(|choice| to_json(&Choice::new(notations, choice))),
            SearchKind::Puzzle => {
                let wanted = (1, self.seed, puzzles::Choice::default());
                puzzles::find(&notations.people, solver, wanted, &mut || progress(&|| None)).map(|found| {
                    match found.first() {
                        Some(puzzle) => to_json(&Puzzle::new(notations, puzzle)),
                        None => Refusal::new("No puzzle was found on a board of this size.").to_json(),
                    }
                })
            }
        };
        last.unwrap_or_else(|error| Refusal::new(error).to_json())
    }
}
