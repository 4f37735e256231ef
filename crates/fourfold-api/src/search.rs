//! The page's questions that take a search, each answered by a stream of updates.

use std::ops::ControlFlow;
use std::time::Duration;

use fourfold::{Choice, Detail, Level, Limits, Query, Record, RuleError, Solver};

use super::request::Loaded;
use super::view::{MoveView, Notations};
use super::{Page, Refusal, Request, Update};
use fourfold_report::reasons::{self, Explained};

const SOLVING_TIME: Duration = Duration::from_secs(20);
const REVIEWING_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub enum SearchKind {
    Solve,
    Review,
    Choose,
}

/// Called about every 10 ms with a way to get the update so far, if the search has one.
pub type Progress<'a> = &'a mut dyn FnMut(&dyn Fn() -> Option<Update>) -> ControlFlow<()>;

/// A request that was read, and is ready to run.
pub struct Search<N: Page> {
    kind: SearchKind,
    notations: Notations<N>,
    record: Record<N::Position>,
    position: N::Position,
    level: Level,
    seed: u64,
}

impl<N: Page> Search<N> {
    pub fn new(kind: SearchKind, request: &Request) -> Result<Self, Refusal> {
        let Loaded { notation, record, .. } = request.load::<N>()?;
        let level = request.level.as_deref().map_or(Ok(Level::Full), str::parse)?;
        let position = request.so_far(&record).position().clone();
        let notations = Notations { plain: notation, people: notation.for_people(&record) };
        let mut reviewed = Record::new(record.up_to(request.skip).position().clone());
        record.moves().iter().skip(request.skip).try_for_each(|&(_, choice)| reviewed.play(choice))?;
        Ok(Self { kind, notations, record: reviewed, position, level, seed: request.seed.unwrap_or(0) })
    }

    /// Whether it is the computer's move, for which a player is waiting.
    pub fn is_a_move(&self) -> bool {
        matches!(self.kind, SearchKind::Choose)
    }

    /// Whether it uses a solver's tables, as all but the lower levels' moves do.
    pub fn needs_tables(&self) -> bool {
        !self.is_a_move() || self.level == Level::Full
    }

    /// Returns the last update.
    pub fn run(&self, solver: &Solver<N::Position>, threads: usize, progress: Progress<'_>) -> Update {
        let limits = |time| Limits::default().with_threads(threads).with_time(time);
        let last: Result<Update, RuleError> = match self.kind {
            SearchKind::Solve => {
                let query = Query::default().with_detail(Detail::EveryMove).with_limits(limits(SOLVING_TIME));
                let solved = |analysis: &_, done| Update::solved(&self.notations, &self.position, analysis, done);
                let report = |so_far: &_| progress(&|| Some(solved(so_far, false)));
                solver.solve(&self.position, &query, report).map(|analysis| solved(&analysis, true))
            }
            SearchKind::Review => self.review(solver, limits(REVIEWING_TIME), progress),
            SearchKind::Choose => solver
                .choose(&self.position, self.level, self.seed, &limits(N::THINKING_TIME), |_| progress(&|| None))
                .map(|choice| Update::Choose {
                    done: true,
                    r#move: MoveView::new(&self.notations, choice.get()),
                    proven: matches!(choice, Choice::Proven(_)),
                }),
        };
        last.unwrap_or_else(|error| Update::Failed { error: error.into() })
    }

    fn review(
        &self,
        solver: &Solver<N::Position>,
        limits: Limits,
        progress: Progress<'_>,
    ) -> Result<Update, RuleError> {
        let update =
            |moves: &[_], reasons: &_, done| Update::reviewed(&self.notations, &self.record, moves, reasons, done);
        let mut report = |moves: &[_], reasons: &_| progress(&|| Some(update(moves, reasons, false)));
        let Explained { moves, reasons } =
            reasons::review(&self.notations.people, solver, &self.record, limits, &mut report)?;
        Ok(update(&moves, &reasons, true))
    }
}
