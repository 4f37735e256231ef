//! Connect Four's reasons: threats, forcing moves and zugzwang.

// `kinds` is the data. `mistakes` and `outlook` find it, with `wins` and `plans`. `words`, `plan_words`
// and `figures` present it. `exercises`, `answers` and `puzzles` are for positions to play.
mod answers;
mod exercises;
mod figures;
mod kinds;
mod mistakes;
mod outlook;
mod plan_words;
mod plans;
mod puzzles;
mod wins;
mod words;

use fourfold::ReviewedMove;
use fourfold::connect4::{Cell, Column, Position};
pub use kinds::{Clue, Idea, Mistake, Tactic, Win};

use crate::explanation::{ExplainPositions, Prospect};
use crate::oracle::Oracle;
use crate::reason::{ExplainMistakes, Finding, Wording};
use crate::{Coached, Figure, Mark, Outlook, Reason, Survey, Term, Theme};

impl Coached for Position {
    type Mistake = Mistake;
    type Idea = Idea;

    const THEMES: &[Theme] =
        &[Theme::ForcingRun, Theme::DoubleThreat, Theme::Zugzwang, Theme::Claimeven, Theme::Defence];
    const HAS_PLANS: bool = true;
}

impl ExplainMistakes<Self> for Position {
    fn find_mistake(
        position: &Self,
        rating: &ReviewedMove<Column>,
        oracle: &mut Oracle<'_, Self>,
    ) -> Option<Finding<Self>> {
        mistakes::find(position, rating, oracle)
    }

    fn find_oversight(position: &Self, rating: &ReviewedMove<Column>) -> Option<Finding<Self>> {
        mistakes::oversight(position, rating)
    }

    fn is_opening_mistake(kind: &Mistake) -> bool {
        matches!(kind, Mistake::Opening { .. })
    }

    fn mistake_wording(reason: &Reason<Self>) -> Wording {
        words::mistake(reason)
    }

    fn mistake_figures(reason: &Reason<Self>) -> Vec<Figure<Self>> {
        vec![figures::mistake(reason)]
    }

    fn mistake_terms(reason: &Reason<Self>) -> Vec<Term> {
        let of_plan = words::plan_of_mistake(reason).map(|plan| plan.terms());
        [reason.kind.terms(), of_plan.unwrap_or_default()].concat()
    }
}

impl ExplainPositions<Self> for Position {
    fn survey_marks(position: &Self) -> Vec<Mark> {
        figures::all_threats(position)
    }

    fn survey_text(survey: &Survey<Self>) -> String {
        words::survey(survey)
    }

    fn survey_terms(_: &Survey<Self>) -> Vec<Term> {
        vec![Term::Threat]
    }

    fn find_outlook(position: &Self, oracle: &mut Oracle<'_, Self>) -> Option<Prospect<Self>> {
        outlook::find(position, oracle)
    }

    fn follow_plan(position: &Self, fours: &[[Cell; 4]], oracle: &mut Oracle<'_, Self>) -> Option<Column> {
        plans::next_move(position, fours, oracle)
    }

    fn outlook_text(outlook: &Outlook<Self>) -> String {
        words::outlook(outlook)
    }

    fn outlook_figure(outlook: &Outlook<Self>) -> Option<Figure<Self>> {
        figures::outlook(outlook)
    }

    fn outlook_terms(outlook: &Outlook<Self>) -> Vec<Term> {
        let of_plan = words::plan_of_outlook(outlook).map(|plan| plan.terms());
        [outlook.kind.terms(), of_plan.unwrap_or_default()].concat()
    }
}

fn column_of((x, _): Cell) -> Column {
    Column::new(x).expect("the cell is on the board")
}

fn above((x, y): Cell) -> Cell {
    (x, y + 1)
}
