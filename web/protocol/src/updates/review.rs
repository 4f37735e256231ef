//! The verdict on each move of a game.

use fourfold::{Bounds, Outcome, Player};
use fourfold_coach::json::Rating;
use fourfold_coach::{AnnotatedMove, Reason, Term};
use fourfold_render::english::capitalised;
use fourfold_render::{GameNotation, ratings, scores};
use serde::Serialize;

use super::outlook::Plan;
use crate::Page;
use crate::lessons::LessonId;
use crate::marks::Mark;
use crate::moves::{Notations, PlayedMove};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    done: bool,
    story: String,
    last_blunder: Option<usize>,
    /// The number of the move that lost the game in practice.
    decisive: Option<usize>,
    accuracy: [String; 2],
    moves: Vec<Judgement>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Judgement {
    number: usize,
    player: usize,
    #[serde(rename = "move")]
    played: String,
    /// The fields of the command's JSON, with each move as its word.
    #[serde(flatten)]
    rating: Rating<String>,
    remark: String,
    /// What the move does and what the best ones do, in sentences that hold whatever was played next.
    comparison: String,
    /// The first player's score after the move, if its outcome is proven.
    score: Option<i32>,
    /// In Dots and Boxes, the first player's estimated chance after the move, if there is no `score`.
    chance: Option<f64>,
    /// The same as `likely_mistake`, but never absent.
    doubtful: bool,
    reason: Option<ReasonView>,
    /// A mistake and the moves that refute it, if they are known.
    line: Vec<PlayedMove>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ReasonView {
    kind: String,
    text: String,
    /// The meanings of the terms in it.
    terms: Vec<&'static str>,
    line: Vec<PlayedMove>,
    better: Vec<PlayedMove>,
    /// The moves that lead to the position that the text is about, and what to mark there.
    figure: Vec<PlayedMove>,
    marks: Vec<Mark>,
    /// The plan that the text is about.
    plan: Option<Plan>,
    /// Whether it is an opening mistake, which is too deep to practise.
    is_opening: bool,
    /// Roughly how many moves ahead one must look to see it.
    depth: usize,
    /// The lesson that teaches its idea.
    lesson: Option<LessonId>,
}

impl Review {
    pub(crate) fn new<G: Page>(notations: &Notations<G>, review: &fourfold_coach::Review<G>, done: bool) -> Self {
        let judged = |(annotated, position)| Judgement::new(notations, &position, annotated);
        Self {
            done,
            story: review.story(),
            last_blunder: review.last_blunder().map(|blunder| blunder.number),
            decisive: review.decisive().map(|decisive| decisive.number),
            accuracy: [review.accuracy(Player::First), review.accuracy(Player::Second)],
            moves: review.moves.iter().zip(review.record.positions()).map(judged).collect(),
        }
    }
}

impl Judgement {
    fn new<G: Page>(notations: &Notations<G>, position: &G, annotated: &AnnotatedMove<G>) -> Self {
        Self {
            number: annotated.number,
            player: annotated.rating.player as usize,
            played: notations.word(annotated.rating.played),
            rating: Rating::new(annotated, |choice| notations.word(choice)),
            remark: ratings::remark::<G>(&notations.people, &annotated.rating),
            comparison: comparison(&notations.people, position, annotated),
            score: ratings::first_players_score(&annotated.rating),
            chance: ratings::first_players_chance(&annotated.rating),
            doubtful: annotated.is_likely_mistake(),
            reason: annotated.reason.as_ref().map(|reason| ReasonView::new(notations, reason)),
            line: notations.variation(position, annotated.refuting_line()),
        }
    }
}

impl ReasonView {
    fn new<G: Page>(notations: &Notations<G>, reason: &Reason<G>) -> Self {
        // The page has one board, so it shows the first figure.
        let figure = &reason.figures()[0];
        Self {
            kind: reason.kind.to_string(),
            text: reason.text(),
            terms: reason.terms().into_iter().map(Term::definition).collect(),
            line: notations.variation(&reason.position, &reason.line),
            better: notations.variation(&reason.position, &reason.better),
            figure: notations.variation(&reason.position, &figure.moves),
            marks: Mark::all(&figure.marks),
            plan: reason.plan.as_ref().filter(|_| reason.terms().contains(&Term::Plan)).map(Plan::new),
            is_opening: reason.is_opening_mistake(),
            depth: reason.depth,
            lesson: G::lesson_for(reason),
        }
    }
}

/// For example, `It loses in 2. Column 3 or 6 wins in 19.`
fn comparison<G: Page>(notation: &G::Notation, position: &G, annotated: &AnnotatedMove<G>) -> String {
    let rating = &annotated.rating;
    let effect = |bounds: Bounds| {
        if bounds.outcome() == Some(Outcome::Win) && scores::horizon(position, bounds) == Some(1) {
            return Some("makes four".to_owned());
        }
        scores::achievement(position, bounds)
    };

    let mut sentences = Vec::new();
    if let Some(does) = effect(rating.after) {
        sentences.push(format!("It {does}."));
    }
    if let Some(does) = effect(rating.before)
        && annotated.is_mistake()
    {
        let moves = rating.best.as_ref().map_or("another move".to_owned(), |best| notation.phrase(best));
        sentences.push(format!("{} {does}.", capitalised(&moves)));
    }
    // The headline has the position's chance. One from another search would differ a little, and seem to contradict it.
    if let Some(better) = rating.estimate.and_then(|estimate| estimate.better) {
        sentences.push(format!("By an estimate, {} looks clearly better.", notation.phrase(&[better])));
    }
    sentences.join(" ")
}
