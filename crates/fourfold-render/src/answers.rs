//! The whole answer of `solve` or `review` for one input: the search, and then its text or JSON.

use std::ops::ControlFlow;

use fourfold::{Analysis, Limits, Query, Record, ReviewedMove, RuleError, Solver};

use crate::format::Move;
use crate::json::{self, Json, to_json};
use crate::reasons::text::{of_position, of_review};
use crate::reasons::{self, Explain, Explained, Oracle};
use crate::solve::{self, BatchLine};
use crate::style::plain;
use crate::{review, story};

/// The content and format of an answer, and the limits on the work.
#[derive(Clone, Copy)]
pub struct AnswerOptions {
    /// These limits cover the search and the explanation together.
    pub limits: Limits,
    pub explain: bool,
    pub json: bool,
    /// The answer is one line of a batch.
    pub batch: bool,
    /// Called during the searches for an explanation, and can stop them.
    pub keep_going: fn() -> ControlFlow<()>,
}

pub struct Solved {
    pub text: String,
    /// Whether everything that the query asked for was proven.
    pub complete: bool,
}

type Progress<'a, T> = &'a mut dyn FnMut(&T) -> ControlFlow<()>;

/// `typed` is the position as the user wrote it. A Connect Four batch repeats it at the start of the answer.
pub fn solve<N: Explain + Json + BatchLine>(
    notation: &N,
    solver: &Solver<N::Position>,
    record: &Record<N::Position>,
    typed: &str,
    query: Query,
    options: AnswerOptions,
    progress: Progress<'_, Analysis<Move<N>>>,
) -> Result<Solved, RuleError> {
    let position = record.position();
    let oracle = options.explain.then(|| Oracle::new(solver, options.limits, options.keep_going));
    let query = query.with_limits(if options.explain {
        reasons::reserve_explanation_time(options.limits)
    } else {
        options.limits
    });
    let analysis = solver.solve(position, &query, progress)?;
    let explanation = oracle.map(|mut oracle| of_position(notation, position, &mut oracle));
    let text = if options.json {
        to_json(&json::Analysis {
            input: options.batch.then(|| notation.write_input(record)),
            explanation: explanation.as_deref().map(plain),
            ..json::Analysis::new(notation, position, &query, &analysis)
        })
    } else if options.batch {
        N::batch_line(typed, position, &query, &analysis)
    } else {
        let explanation = explanation.map(|text| format!("\n\n{text}")).unwrap_or_default();
        solve::text(notation, position, &analysis, query.weak) + &explanation
    };
    Ok(Solved { text, complete: analysis.complete })
}

pub fn review<N: Explain + Json>(
    notation: &N,
    solver: &Solver<N::Position>,
    record: &Record<N::Position>,
    options: AnswerOptions,
    progress: Progress<'_, [ReviewedMove<Move<N>>]>,
) -> Result<String, RuleError> {
    if !options.json && !options.explain {
        let moves = solver.review(record, &options.limits, progress)?;
        return Ok(if options.batch { story::story } else { review::text }(notation, record, &moves));
    }
    let Explained { moves, reasons } =
        reasons::review(notation, solver, record, options.limits, &mut |so_far, _| progress(so_far))?;
    let explanation = || of_review(notation, record, &moves, &reasons);
    if !options.json {
        return Ok(format!("{}\n\n{}", review::text(notation, record, &moves), explanation()));
    }
    let explanation = options.explain.then(|| plain(&explanation()));
    Ok(to_json(&json::Review { explanation, ..json::Review::new(notation, record, &moves, &reasons) }))
}
