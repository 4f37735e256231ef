//! How an attempt at an exercise stands.

use fourfold_coach::{Exercise, Term};
use serde::Serialize;

use super::outlook::Plan;
use crate::Page;
use crate::lessons::LessonId;
use crate::marks::Mark;
use crate::moves::{Notations, PlayedMove};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Step {
    done: bool,
    /// What is left of the goal, in words. It is null if that was not proven in time.
    aim: Option<String>,
    #[serde(flatten)]
    standing: Standing,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "standing", rename_all = "lowercase")]
enum Standing {
    /// `replies` are the opponent's next moves, and `answer` is a right move after them.
    Open {
        replies: Vec<PlayedMove>,
        answer: Option<PlayedMove>,
    },
    /// The first `kept` moves are right. `line` has the next one, and the moves that refute it.
    Wrong {
        kept: usize,
        line: Vec<PlayedMove>,
        text: String,
        terms: Vec<&'static str>,
    },
    Solved {
        text: String,
        terms: Vec<&'static str>,
        marks: Vec<Mark>,
        plan: Option<Plan>,
        lesson: Option<LessonId>,
    },
    Unproven,
}

impl Step {
    pub(crate) fn unproven() -> Self {
        Self { done: true, aim: None, standing: Standing::Unproven }
    }

    pub(crate) fn new<G: Page>(
        notations: &Notations<G>,
        exercise: &Exercise<G>,
        moves: &[G::Move],
        standing: Option<fourfold_coach::Standing<G>>,
    ) -> Self {
        let following = |made: &[G::Move], next: &[G::Move]| {
            notations.variation(&exercise.start, &[made, next].concat()).split_off(made.len())
        };
        let defined = |terms: Vec<Term>| terms.into_iter().map(Term::definition).collect();
        let made = match &standing {
            Some(fourfold_coach::Standing::Open { replies, .. }) => moves.len() + replies.len(),
            Some(fourfold_coach::Standing::Wrong { kept, .. }) => *kept,
            Some(fourfold_coach::Standing::Solved(_)) | None => 0,
        };
        let standing = match standing {
            Some(fourfold_coach::Standing::Open { replies, answer }) => Standing::Open {
                answer: following(&[moves, &replies].concat(), answer.as_slice()).pop(),
                replies: following(moves, &replies),
            },
            Some(fourfold_coach::Standing::Wrong { kept, refutation }) => Standing::Wrong {
                kept,
                line: following(&moves[..kept], &refutation.line),
                text: refutation.text,
                terms: defined(refutation.terms),
            },
            Some(fourfold_coach::Standing::Solved(answer)) => Standing::Solved {
                text: answer.text,
                terms: defined(answer.terms),
                marks: Mark::all(&answer.figure.marks),
                plan: Plan::among(&answer.figure.marks),
                lesson: answer.theme.and_then(LessonId::of_theme),
            },
            None => Standing::Unproven,
        };
        Self { done: true, aim: Some(exercise.aim(made)), standing }
    }
}
