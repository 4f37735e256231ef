//! A review that explains each mistake as soon as the mistake is proven, since the review of an opening may
//! never finish.

use std::ops::ControlFlow;
use std::time::Duration;

use fourfold::{Limits, Record, ReviewedMove, RuleError, Solver};
use web_time::Instant;

use super::{Explain, Oracle, Reasons, is_mistake, reserve_explanation_time};
use crate::format::Move;

/// The longest that one pass of finding reasons may hold up the review.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

/// A review, with its reasons.
pub struct Explained<M> {
    pub moves: Vec<ReviewedMove<M>>,
    pub reasons: Reasons<M>,
}

/// A callback that is given the review and the reasons so far about every 10 ms, and can stop the work.
type Progress<'a, M> = &'a mut dyn FnMut(&[ReviewedMove<M>], &Reasons<M>) -> ControlFlow<()>;

/// Runs `Solver::review` and finds the reasons for the mistakes. `limits` covers both.
pub fn review<N: Explain>(
    notation: &N,
    solver: &Solver<N::Position>,
    record: &Record<N::Position>,
    limits: Limits,
    progress: Progress<'_, Move<N>>,
) -> Result<Explained<Move<N>>, RuleError> {
    let start = Instant::now();
    let time_left = || limits.time.map(|time| time.saturating_sub(start.elapsed()));
    let positions: Vec<_> = record.positions().collect();
    let mut reasons: Reasons<_> = record.moves().iter().map(|_| None).collect();
    let mut attempts = vec![Attempt::None; reasons.len()];

    let mut explain = |moves: &[ReviewedMove<_>], is_last: bool, progress: Progress<'_, _>| {
        let (mut limits, pause) = (limits, Instant::now());
        // Going backward lets the cheap late variations fill the transposition table for the early ones.
        for (index, reviewed) in moves.iter().enumerate().rev().filter(|(_, reviewed)| is_mistake(reviewed)) {
            let is_settled = reviewed.best.is_some() && reviewed.after.score().is_some();
            if attempts[index] == Attempt::None && is_settled || attempts[index] != Attempt::Finished && is_last {
                let pause_left = (!is_last).then(|| LONGEST_PAUSE.saturating_sub(pause.elapsed()));
                limits.time = time_left().into_iter().chain(pause_left).min();
                let mut oracle = Oracle::new(solver, limits, || progress(moves, &reasons));
                let reason = notation.reason(&positions[index], reviewed, &mut oracle);
                attempts[index] = if oracle.gave_up() { Attempt::CutShort } else { Attempt::Finished };
                drop(oracle);
                reasons[index] = reason;
            }
        }
        if is_last { ControlFlow::Continue(()) } else { progress(moves, &reasons) }
    };
    let moves = solver.review(record, &reserve_explanation_time(limits), |so_far| explain(so_far, false, progress))?;
    let _ = explain(&moves, true, progress);
    Ok(Explained { moves, reasons })
}

/// How the search for one move's reason went.
#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    None,
    CutShort,
    Finished,
}
