//! What a search has found so far, as the page shows it.

use std::collections::BTreeMap;

use fourfold::{Analysis, Bounds, Estimate, Game, Outcome, Player, Record, ReviewedMove};
use fourfold_render::format::Move;
use fourfold_render::pictures::chart;
use fourfold_render::reasons::text::terms;
use fourfold_render::reasons::{Mark, Reason, Reasons, is_mistake};
use fourfold_render::words::Margin;
use fourfold_render::{estimates, puzzles, review, story, words};
use serde::Serialize;

use super::Page;
use super::view::{MoveView, Notations, PlayedMove};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Solution {
    done: bool,
    summary: String,
    /// Whether it is proven who wins.
    settled: bool,
    /// The moves whose outcomes are proven, by their `word`.
    values: BTreeMap<String, Value>,
    /// The likeliest move, if no best move is proven.
    estimate: Option<MoveView>,
    /// In Dots and Boxes, the estimated chance after each move whose outcome is not proven, by its `word`.
    chances: BTreeMap<String, f64>,
    /// `A's estimated chance is 73%`, until it is proven who wins.
    outlook: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    done: bool,
    story: String,
    /// The number of the move that lost the game in practice.
    decisive: Option<usize>,
    accuracy: [String; 2],
    moves: Vec<Judgement>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    done: bool,
    r#move: MoveView,
    proven: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Value {
    /// `+18`
    text: String,
    /// `wins in 1`
    label: String,
    outcome: String,
    best: bool,
    /// `Red wins in 1 move`
    words: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Judgement {
    verdict: String,
    remark: String,
    /// What the move does and what the best ones do, in sentences that hold whatever was played next.
    comparison: String,
    /// The words of the best moves, once they are proven.
    best: Option<Vec<String>>,
    score: Option<i32>,
    /// In Dots and Boxes, the first player's estimated chance after the move, if there is no `score`.
    chance: Option<f64>,
    /// Whether an estimate says that this unproven move was a mistake.
    doubtful: bool,
    reason: Option<ReasonView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ReasonView {
    kind: &'static str,
    text: String,
    /// The meanings of the terms in it.
    terms: Vec<&'static str>,
    line: Vec<PlayedMove>,
    better: Vec<PlayedMove>,
    /// The moves that lead to the position that the text is about, and what to mark there.
    figure: Vec<PlayedMove>,
    marks: Vec<Mark>,
    /// Roughly how many moves ahead one must look to see it.
    depth: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Puzzle {
    done: bool,
    /// The game up to the puzzle's position.
    text: String,
    /// The word of a wrong move that has a reason.
    wrong: String,
    difficulty: u8,
    /// How many right moves in a row show that the idea has been seen.
    goal: usize,
}

impl Puzzle {
    pub(super) fn new<N: Page>(Notations { plain, .. }: &Notations<N>, puzzle: &puzzles::Puzzle<N>) -> Self {
        const MOST_MOVES: usize = 6;
        let puzzles::Puzzle { record, reason, difficulty, theme, .. } = puzzle;
        // The right defence, or the start of a long strategy, is a single move.
        let goal = if ["defence", "claimeven"].contains(theme) { 1 } else { reason.depth.div_ceil(2).min(MOST_MOVES) };
        Self {
            done: true,
            text: plain.text(record),
            wrong: plain.label(reason.variation[0]),
            difficulty: *difficulty,
            goal,
        }
    }
}

impl ReasonView {
    fn new<N: Page>(notations: &Notations<N>, position: &N::Position, reason: &Reason<Move<N>>) -> Self {
        let played = |line: &[Move<N>]| {
            let mut record = Record::new(position.clone());
            line.iter().for_each(|&choice| record.play(choice).expect("the move came from the rules"));
            PlayedMove::all(notations, &record)
        };
        let Reason { kind, text, variation, better, figure, depth } = reason;
        Self {
            kind,
            text: text.clone(),
            terms: terms::<N>(text),
            line: played(variation),
            better: played(better),
            figure: played(&figure.moves),
            marks: figure.marks.clone(),
            depth: *depth,
        }
    }
}

impl Choice {
    pub(super) fn new<N: Page>(notations: &Notations<N>, choice: fourfold::Choice<Move<N>>) -> Self {
        let proven = matches!(choice, fourfold::Choice::Proven(_));
        Self { done: true, r#move: MoveView::new(notations, choice.get()), proven }
    }
}

impl Solution {
    pub(super) fn new<N: Page>(
        notations: &Notations<N>,
        position: &N::Position,
        analysis: &Analysis<Move<N>>,
        estimate: Option<&Estimate<Move<N>>>,
        done: bool,
    ) -> Self {
        let value = |&(choice, bounds): &(Move<N>, Bounds)| {
            let value = Value {
                text: words::value(bounds),
                label: match bounds.outcome()? {
                    Outcome::Draw => Outcome::Draw.to_string(),
                    _ => words::achievement::<N>(position, bounds)?,
                },
                outcome: words::outcome(bounds),
                best: bounds.lower() >= analysis.bounds.upper(),
                words: words::proven::<N>(position, bounds),
            };
            Some((notations.plain.label(choice), value))
        };
        let chance = |&(choice, bounds): &(Move<N>, Bounds)| {
            let chance = estimate.filter(|_| bounds.outcome().is_none())?.after(choice)?;
            Some((notations.plain.label(choice), chance.get()))
        };
        let open_estimate = estimate.filter(|_| analysis.bounds.outcome().is_none());
        Self {
            done,
            chances: analysis.moves.iter().filter_map(chance).collect(),
            outlook: open_estimate.map(|estimate| {
                format!("{}'s estimated chance is {}", N::player(position.to_move()), estimate.chance())
            }),
            summary: words::proven::<N>(position, analysis.bounds),
            settled: analysis.bounds.outcome().is_some(),
            values: analysis.moves.iter().filter_map(value).collect(),
            estimate: match analysis.best {
                Some(fourfold::Choice::Estimate(choice)) => Some(MoveView::new(notations, choice)),
                _ => open_estimate.map(|estimate| MoveView::new(notations, estimate.best())),
            },
        }
    }
}

impl Review {
    pub(super) fn new<N: Page>(
        notations @ Notations { plain, people }: &Notations<N>,
        record: &Record<N::Position>,
        moves: &[ReviewedMove<Move<N>>],
        reasons: &Reasons<Move<N>>,
        done: bool,
    ) -> Self {
        let judged = |((reviewed, position), reason): ((&ReviewedMove<_>, N::Position), &Option<_>)| Judgement {
            verdict: reviewed.verdict.to_string(),
            remark: review::remark(people, reviewed),
            comparison: comparison(people, &position, reviewed),
            best: reviewed.best.as_ref().map(|best| best.iter().map(|&choice| plain.label(choice)).collect()),
            score: chart::proven_score(reviewed),
            chance: estimates::first_players_chance(reviewed),
            doubtful: estimates::is_likely_mistake(reviewed),
            reason: reason.as_ref().map(|reason| ReasonView::new(notations, &position, reason)),
        };
        Self {
            done,
            story: story::story(people, record, moves),
            decisive: story::decisive::<N>(record, moves).map(|index| index + 1),
            accuracy: [Player::First, Player::Second].map(|player| review::accuracy::<N>(player, moves)),
            moves: moves.iter().zip(record.positions()).zip(reasons).map(judged).collect(),
        }
    }
}

/// `It loses in 2. Column 3 or 6 wins in 19.`
fn comparison<N: Page>(notation: &N, position: &N::Position, reviewed: &ReviewedMove<Move<N>>) -> String {
    let effect =
        |bounds: Bounds| match bounds.score().filter(|&score| score > 0).map(|score| N::margin(position, score)) {
            Some(Margin::Moves(1)) => Some("makes four".to_owned()),
            _ => words::achievement::<N>(position, bounds),
        };
    let played = effect(reviewed.after).map(|does| format!("It {does}."));
    let better = effect(reviewed.before).filter(|_| is_mistake(reviewed)).map(|does| {
        let moves = reviewed.best.as_ref().map_or("another move".to_owned(), |best| notation.phrase(best));
        format!("{} {does}.", words::capitalised(&moves))
    });
    let estimated = estimates::change(notation, reviewed).map(|change| format!("{change}."));
    [played, better, estimated].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
