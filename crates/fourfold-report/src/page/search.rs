//! The page's questions that take a search, each answered by a stream of updates.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use fourfold::{
    Analysis, Bounds, Choice, Detail, Level, Limits, Player, Query, Record, ReviewedMove, RuleError, Solver,
};
use serde::Serialize;

use super::request::Loaded;
use super::view::MoveView;
use super::{Page, Refusal, Request};
use crate::format::Move;
use crate::pictures::chart;
use crate::{review, words};

const SOLVING_TIME: Duration = Duration::from_secs(20);
const REVIEWING_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub enum SearchKind {
    Solve,
    Review,
    Choose,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Update {
    Solve { done: bool, summary: String, settled: bool, values: BTreeMap<String, Value>, estimate: Option<MoveView> },
    Review { done: bool, story: String, accuracy: [String; 2], moves: Vec<Judged> },
    Choose { done: bool, r#move: MoveView, proven: bool },
    Failed { error: Refusal },
}

#[derive(Serialize)]
pub struct Value {
    text: String,
    outcome: String,
    best: bool,
    words: String,
}

#[derive(Serialize)]
pub struct Judged {
    verdict: String,
    remark: String,
    score: Option<i32>,
}

/// Called about every 10 ms with a way to get the update so far, if the search has one.
pub type Progress<'a> = &'a mut dyn FnMut(&dyn Fn() -> Option<Update>) -> ControlFlow<()>;

/// A request that was read, and is ready to run.
pub struct Search<N: Page> {
    kind: SearchKind,
    notation: N,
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
        Ok(Self { kind, notation, record, position, level, seed: request.seed.unwrap_or(0) })
    }

    /// Returns the last update.
    pub fn run(&self, solver: &Solver<N::Position>, threads: usize, progress: Progress<'_>) -> Update {
        let limits = |time| Limits::default().with_threads(threads).with_time(time);
        let last: Result<Update, RuleError> = match self.kind {
            SearchKind::Solve => {
                let query = Query::default().with_detail(Detail::EveryMove).with_limits(limits(SOLVING_TIME));
                let report = |so_far: &_| progress(&|| Some(self.solved(so_far, false)));
                solver.solve(&self.position, &query, report).map(|analysis| self.solved(&analysis, true))
            }
            SearchKind::Review => {
                let report = |so_far: &[_]| progress(&|| Some(self.reviewed(so_far, false)));
                solver.review(&self.record, &limits(REVIEWING_TIME), report).map(|moves| self.reviewed(&moves, true))
            }
            SearchKind::Choose => solver
                .choose(&self.position, self.level, self.seed, &limits(N::THINKING_TIME), |_| progress(&|| None))
                .map(|choice| Update::Choose {
                    done: true,
                    r#move: MoveView::new(&self.notation, choice.get()),
                    proven: matches!(choice, Choice::Proven(_)),
                }),
        };
        last.unwrap_or_else(|error| Update::Failed { error: error.into() })
    }

    fn solved(&self, analysis: &Analysis<Move<N>>, done: bool) -> Update {
        let value = |&(choice, bounds): &(Move<N>, Bounds)| {
            let value = Value {
                text: words::value(bounds),
                outcome: bounds.outcome()?.to_string(),
                best: bounds.lower() >= analysis.bounds.upper(),
                words: words::proven::<N>(&self.position, bounds),
            };
            Some((self.notation.label(choice), value))
        };
        Update::Solve {
            done,
            summary: words::proven::<N>(&self.position, analysis.bounds),
            settled: analysis.bounds.outcome().is_some(),
            values: analysis.moves.iter().filter_map(value).collect(),
            estimate: match analysis.best {
                Some(Choice::Estimate(choice)) => Some(MoveView::new(&self.notation, choice)),
                _ => None,
            },
        }
    }

    fn reviewed(&self, moves: &[ReviewedMove<Move<N>>], done: bool) -> Update {
        let judged = |reviewed: &ReviewedMove<_>| Judged {
            verdict: reviewed.verdict.to_string(),
            remark: review::remark(&self.notation, reviewed),
            score: chart::proven_score(reviewed),
        };
        Update::Review {
            done,
            story: review::story(&self.notation, &self.record, moves),
            accuracy: [Player::First, Player::Second].map(|player| review::accuracy::<N>(player, moves)),
            moves: moves.iter().map(judged).collect(),
        }
    }
}
