//! Dots and Boxes' reasons: chains, sacrifices and control, in Berlekamp's terms.

// `kinds`, `ending`, `regions` and `turn` are the data. `mistakes` finds it. `words`, `control_words` and `figures`
// present it. `exercises`, `answers` and `puzzles` are for positions to play.
mod answers;
mod control_words;
mod ending;
mod exercises;
mod figures;
mod kinds;
mod mistakes;
mod puzzles;
mod regions;
mod turn;
mod words;

pub use ending::{Ending, Opening};
use fourfold::boxes::{Line, Position};
use fourfold::{Player, ReviewedMove};
pub use kinds::{Comparison, Gain, Idea, Mistake};
pub use regions::Region;
pub use turn::{Purpose, Turn};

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
    const HAS_CONTROL: bool = true;
}

impl ExplainMistakes<Self> for Position {
    fn find_mistake(
        position: &Self,
        rating: &ReviewedMove<Line>,
        oracle: &mut Oracle<'_, Self>,
    ) -> Option<Finding<Self>> {
        mistakes::find(position, rating, oracle)
    }

    fn find_control(position: &Self, oracle: &mut Oracle<'_, Self>) -> Option<Player> {
        oracle.control(position)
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
        let controller = oracle.control(position);
        let variation = oracle.principal_variation(position)?;
        let kind = Idea::Ending {
            ending: Ending::of(position, &variation),
            turn: Turn::first_of(position, &variation),
            controller,
        };
        Some(Prospect { kind, line: variation, plan: None })
    }

    fn outlook_text(outlook: &Outlook<Self>) -> String {
        words::outlook(outlook)
    }

    fn outlook_figure(outlook: &Outlook<Self>) -> Option<Figure<Self>> {
        let Idea::Ending { ending, .. } = &outlook.kind;
        Some(figures::of_regions(&outlook.position, ending))
    }

    fn outlook_terms(outlook: &Outlook<Self>) -> Vec<Term> {
        outlook.kind.terms()
    }
}
