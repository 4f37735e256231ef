//! Why a move was a mistake.

use fourfold::connect4::Plan;
use fourfold::{Player, ReviewedMove};

use crate::oracle::Oracle;
use crate::{Coached, Figure, Styled, Term, terms};

/// Why a move was a mistake.
///
/// Everything in it is proven, or can be seen on the board. Where its text says something that is known of only one
/// variation of best play, it says so.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reason<G: Coached> {
    /// What the move allowed or missed.
    pub kind: G::Mistake,
    /// The position before the mistake.
    pub position: G,
    /// The mistake, followed by the moves that refute it.
    pub line: Vec<G::Move>,
    /// A better move, if one is known, and what follows it.
    pub better: Vec<G::Move>,
    /// Roughly how many moves ahead one must look to see it.
    pub depth: usize,
    /// In Connect Four, the opponent's plan after the mistake, or else the player's own plan before it. It is only
    /// sought at [`Depth::Explanation`](crate::Depth), and is given whether or not the text uses it.
    pub plan: Option<Plan>,
    pub(crate) rating: ReviewedMove<G::Move>,
    pub(crate) notation: G::Notation,
}

/// The part of a [`Reason`] that a game works out.
pub(crate) struct Finding<G: Coached> {
    pub kind: G::Mistake,
    pub line: Vec<G::Move>,
    pub better: Vec<G::Move>,
    pub depth: usize,
    pub plan: Option<Plan>,
}

/// A reason in English.
pub(crate) struct Wording {
    pub whole: String,
    pub without_answer: String,
}

impl Wording {
    /// Sentences about what the move did wrong, and then about the better move.
    pub fn new(fault: String, answer: &str) -> Self {
        Self { whole: format!("{fault} {answer}").trim_end().to_owned(), without_answer: fault }
    }

    /// Sentences about what the move did wrong, whose last one goes on with the clause `answer`.
    pub fn continued(fault: &str, answer: &str) -> Self {
        Self { whole: format!("{fault}{answer}."), without_answer: format!("{fault}.") }
    }
}

/// How one game finds the reason for a mistake, and then words and draws it.
pub(crate) trait ExplainMistakes<G: Coached> {
    fn find_mistake(position: &G, rating: &ReviewedMove<G::Move>, oracle: &mut Oracle<'_, G>) -> Option<Finding<G>>;
    /// A tactic that a losing move overlooked, if it needs no search.
    fn find_oversight(_position: &G, _rating: &ReviewedMove<G::Move>) -> Option<Finding<G>> {
        None
    }
    /// Who has control, in a game that has such a thing.
    fn find_control(_position: &G, _oracle: &mut Oracle<'_, G>) -> Option<Player> {
        None
    }
    /// Whether the mistake was made too early to have a reason that a person could use.
    fn is_opening_mistake(_kind: &G::Mistake) -> bool {
        false
    }
    fn mistake_wording(reason: &Reason<G>) -> Wording;
    fn mistake_figures(reason: &Reason<G>) -> Vec<Figure<G>>;
    fn mistake_terms(reason: &Reason<G>) -> Vec<Term>;
}

impl<G: Coached> Reason<G> {
    /// Explains an inaccuracy or a blunder that was made in `position`.
    pub(crate) fn find(
        position: &G,
        rating: &ReviewedMove<G::Move>,
        notation: G::Notation,
        oracle: &mut Oracle<'_, G>,
    ) -> Option<Self> {
        Some(Self::new(G::find_mistake(position, rating, oracle)?, position, rating, notation))
    }

    /// Explains a losing move without any search, if it overlooked a tactic.
    pub(crate) fn find_oversight(position: &G, rating: &ReviewedMove<G::Move>, notation: G::Notation) -> Option<Self> {
        Some(Self::new(G::find_oversight(position, rating)?, position, rating, notation))
    }

    fn new(finding: Finding<G>, position: &G, rating: &ReviewedMove<G::Move>, notation: G::Notation) -> Self {
        let Finding { kind, line, better, depth, plan } = finding;
        debug_assert_eq!(line.first(), Some(&rating.played));
        Self { kind, position: position.clone(), line, better, depth, plan, rating: rating.clone(), notation }
    }

    /// Whether it is a mistake in the opening that has no reason short enough to learn from.
    pub fn is_opening_mistake(&self) -> bool {
        G::is_opening_mistake(&self.kind)
    }

    /// A few sentences that say what the move allowed, and what a better move does.
    pub fn text(&self) -> String {
        G::mistake_wording(self).whole
    }

    /// As [`text`](Self::text), but it does not name the better move, so that a learner can still look for it.
    pub fn text_without_answer(&self) -> String {
        G::mistake_wording(self).without_answer
    }

    /// The terms in the text and the picture that a beginner may not know.
    pub fn terms(&self) -> Vec<Term> {
        terms::sorted(G::mistake_terms(self))
    }

    /// What the picture shows, for a program that draws its own boards. There is one figure, or else one for the
    /// mistake and one for the better move.
    pub fn figures(&self) -> Vec<Figure<G>> {
        G::mistake_figures(self)
    }

    /// The picture as text, with its key. It needs a font of fixed width.
    pub fn picture(&self) -> Styled {
        Styled::from_ansi(G::figures_picture(&self.figures(), &self.notation))
    }

    /// The picture as an SVG document, with its key.
    pub fn svg(&self) -> String {
        G::figures_svg(&self.figures(), &self.notation, &self.text())
    }
}
