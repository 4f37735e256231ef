//! Dots and Boxes' reasons: chains, sacrifices and control, in Berlekamp's terms.

// `kinds` and `ending` are the data. `mistakes` finds it. `words` and `figures` present it.
mod ending;
mod figures;
mod kinds;
mod mistakes;
mod puzzles;
mod words;

pub use ending::{Ending, Opening};
use fourfold::ReviewedMove;
use fourfold::boxes::{Line, Position};
pub use kinds::{Comparison, Gain, Idea, Mistake};

use crate::explanation::{ExplainPositions, Prospect};
use crate::oracle::Oracle;
use crate::reason::{ExplainMistakes, Finding, Wording};
use crate::{Coached, Figure, Mark, Outlook, Reason, Survey, Term, Theme};

impl Coached for Position {
    type Mistake = Mistake;
    type Idea = Idea;

    const THEMES: &[Theme] = &[
        Theme::DoubleDealing,
        Theme::TakeEverything,
        Theme::HardHeartedHandout,
        Theme::Sacrifice,
        Theme::Control,
        Theme::WhichChain,
    ];
}

impl ExplainMistakes<Self> for Position {
    fn find_mistake(
        position: &Self,
        rating: &ReviewedMove<Line>,
        oracle: &mut Oracle<'_, Self>,
    ) -> Option<Finding<Self>> {
        mistakes::find(position, rating, oracle)
    }

    fn mistake_wording(reason: &Reason<Self>) -> Wording {
        words::mistake(reason)
    }

    fn mistake_figures(reason: &Reason<Self>) -> Vec<Figure<Self>> {
        figures::mistake(reason)
    }

    fn mistake_terms(reason: &Reason<Self>) -> Vec<Term> {
        reason.kind.terms()
    }
}

impl ExplainPositions<Self> for Position {
    fn survey_marks(position: &Self) -> Vec<Mark> {
        figures::marks(&position.chains())
    }

    fn survey_text(survey: &Survey<Self>) -> String {
        words::survey(&survey.position)
    }

    fn survey_terms(survey: &Survey<Self>) -> Vec<Term> {
        let mut terms = kinds::chain_terms(&survey.position.chains());
        terms.push(Term::SafeLine);
        terms
    }

    fn find_outlook(position: &Self, oracle: &mut Oracle<'_, Self>) -> Option<Prospect<Self>> {
        let variation = oracle.principal_variation(position)?;
        Some(Prospect { kind: Idea::Ending(Ending::of(position, &variation)), line: variation, plan: None })
    }

    fn outlook_text(outlook: &Outlook<Self>) -> String {
        words::outlook(outlook)
    }

    fn outlook_figure(outlook: &Outlook<Self>) -> Option<Figure<Self>> {
        let Idea::Ending(ending) = &outlook.kind;
        Some(figures::of_ending(&outlook.position, ending))
    }

    fn outlook_terms(outlook: &Outlook<Self>) -> Vec<Term> {
        let Idea::Ending(ending) = &outlook.kind;
        ending.terms()
    }
}
