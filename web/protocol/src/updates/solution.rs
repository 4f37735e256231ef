//! The value of each move in a position.

use std::collections::BTreeMap;

use fourfold::{Analysis, Bounds, Choice, Estimate, Outcome, Player};
use fourfold_render::scores;
use serde::Serialize;

use crate::Page;
use crate::moves::{MoveView, Notations};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Solution {
    done: bool,
    summary: String,
    /// The position's outcome and score for the player to move, once they are proven.
    outcome: Option<String>,
    score: Option<i32>,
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
    /// Whether the chances are too much alike to mean anything.
    too_early: bool,
    /// In Dots and Boxes, who has control, once that is proven and a long chain or a loop will form.
    control: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Value {
    /// The exact score, once it is proven.
    score: Option<i32>,
    /// `+18`
    text: String,
    /// `wins in 1`
    label: String,
    outcome: String,
    best: bool,
    /// `Red wins in 1 move`
    words: String,
}

impl Value {
    /// The value of a move with these `bounds`, if its outcome is proven. `best` bounds the position's score.
    fn new<G: Page>(position: &G, bounds: Bounds, best: Bounds) -> Option<Self> {
        let outcome = bounds.outcome()?;
        let label = match outcome {
            Outcome::Draw => outcome.to_string(),
            Outcome::Win | Outcome::Loss => scores::achievement(position, bounds)?,
        };
        Some(Self {
            score: bounds.score(),
            text: scores::value(bounds),
            label,
            outcome: outcome.to_string(),
            best: bounds.lower() >= best.upper(),
            words: scores::proven(position, &G::Notation::default(), bounds),
        })
    }
}

impl Solution {
    pub(crate) fn new<G: Page>(
        notations: &Notations<G>,
        position: &G,
        analysis: &Analysis<G::Move>,
        estimate: Option<&Estimate<G::Move>>,
        done: bool,
    ) -> Self {
        let mut values = BTreeMap::new();
        let mut chances = BTreeMap::new();
        for &(choice, bounds) in &analysis.moves {
            if let Some(value) = Value::new(position, bounds, analysis.bounds) {
                values.insert(notations.word(choice), value);
            } else if let Some(chance) = estimate.and_then(|estimate| estimate.after(choice)) {
                chances.insert(notations.word(choice), chance.get());
            }
        }

        let outcome = analysis.bounds.outcome();
        let open_estimate = estimate.filter(|_| outcome.is_none());
        let likeliest = match analysis.best {
            Some(Choice::Estimate(choice)) => Some(choice),
            _ => open_estimate.map(Estimate::best),
        };
        let mover = G::PLAYERS[position.to_move() as usize];
        let outlook = |estimate: &Estimate<G::Move>| {
            if estimate.is_too_early() {
                "It is too early to tell who is winning".to_owned()
            } else {
                format!("{mover}'s estimated chance is {}", estimate.chance())
            }
        };
        Self {
            done,
            summary: scores::proven(position, &G::Notation::default(), analysis.bounds),
            outcome: outcome.map(|outcome| outcome.to_string()),
            score: analysis.bounds.score(),
            settled: outcome.is_some(),
            values,
            estimate: likeliest.map(|choice| notations.view(choice)),
            chances,
            outlook: open_estimate.map(outlook),
            too_early: open_estimate.is_some_and(Estimate::is_too_early),
            control: None,
        }
    }

    pub(crate) fn with_control(self, control: Option<Player>) -> Self {
        Self { control: control.map(|player| player as usize), ..self }
    }
}
