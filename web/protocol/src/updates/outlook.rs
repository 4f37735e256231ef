//! How a position is won.

use fourfold::connect4::{self, Cell};
use fourfold_coach::{Explanation, Mark, Term};
use serde::Serialize;

use crate::Page;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outlook {
    done: bool,
    /// It is null if too little was proven in time.
    text: Option<String>,
    /// The meanings of the terms in it.
    terms: Vec<&'static str>,
    plan: Option<Plan>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Plan {
    player: usize,
    /// Those that matter most come first.
    fours: Vec<[Cell; 4]>,
}

impl Plan {
    pub(super) fn new(plan: &connect4::Plan) -> Self {
        Self { player: plan.player as usize, fours: plan.fours.clone() }
    }

    /// The fours that a figure outlines, if it has any. They are all one player's.
    pub(super) fn among(marks: &[Mark]) -> Option<Self> {
        let mut plan = None;
        for &mark in marks {
            if let Mark::Four { cells, player } = mark {
                plan.get_or_insert(Self { player: player as usize, fours: Vec::new() }).fours.push(cells);
            }
        }
        plan
    }
}

impl Outlook {
    pub(crate) fn new<G: Page>(explanation: &Explanation<G>) -> Self {
        let outlook = explanation.outlook.as_ref();
        let plan = outlook.and_then(|outlook| outlook.plan.as_ref());
        let mut terms = outlook.map(fourfold_coach::Outlook::terms).unwrap_or_default();
        if plan.is_some() && !terms.contains(&Term::Plan) {
            terms.push(Term::Plan);
        }
        Self {
            done: true,
            text: outlook.map(fourfold_coach::Outlook::text),
            terms: terms.into_iter().map(Term::definition).collect(),
            plan: plan.map(Plan::new),
        }
    }
}
