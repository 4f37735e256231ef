//! What is on a board, and how its result comes about.

use fourfold::Player;
use fourfold::connect4::{Cell, Plan};
use fourfold_render::english::one_sentence_per_line;

use crate::oracle::Oracle;
use crate::{Coached, Figure, Mark, Styled, Term, terms};

/// What is on a board, and how its result comes about.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation<G: Coached> {
    /// The threats or the chains.
    pub survey: Survey<G>,
    /// How the result comes about. It is `None` if the game is over, or if too little was proven in time.
    pub outlook: Option<Outlook<G>>,
    /// In Dots and Boxes, who has control, if that was proven in time.
    pub control: Option<Player>,
}

/// The features of a board that need no search to find: its threats, or its chains and loops.
#[derive(Clone, Debug)]
pub struct Survey<G: Coached> {
    pub(crate) position: G,
    pub(crate) notation: G::Notation,
}

/// How the result of a position comes about.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outlook<G: Coached> {
    /// The idea that decides the game.
    pub kind: G::Idea,
    /// The position that it explains.
    pub position: G,
    /// The moves that it is about, which begin with the move to play. It is empty if it is about no particular move.
    pub line: Vec<G::Move>,
    /// In Connect Four, the plan of whoever wins, if one was found in time. It is given whether or not the text uses it.
    pub plan: Option<Plan>,
    pub(crate) notation: G::Notation,
}

/// The part of an [`Outlook`] that a game works out.
pub(crate) struct Prospect<G: Coached> {
    pub kind: G::Idea,
    pub line: Vec<G::Move>,
    pub plan: Option<Plan>,
}

/// How one game surveys a board and finds its outlook, and then words and draws them.
pub(crate) trait ExplainPositions<G: Coached> {
    fn survey_marks(position: &G) -> Vec<Mark>;
    fn survey_text(survey: &Survey<G>) -> String;
    fn survey_terms(survey: &Survey<G>) -> Vec<Term>;

    /// The idea and its line, in a game that is not over.
    fn find_outlook(position: &G, oracle: &mut Oracle<'_, G>) -> Option<Prospect<G>>;
    fn follow_plan(_position: &G, _fours: &[[Cell; 4]], _oracle: &mut Oracle<'_, G>) -> Option<G::Move> {
        None
    }
    fn outlook_text(outlook: &Outlook<G>) -> String;
    fn outlook_figure(outlook: &Outlook<G>) -> Option<Figure<G>>;
    fn outlook_terms(outlook: &Outlook<G>) -> Vec<Term>;
}

impl<G: Coached> Explanation<G> {
    pub(crate) fn find(position: &G, notation: G::Notation, oracle: &mut Oracle<'_, G>) -> Self {
        let control = G::find_control(position, oracle);
        let found = if position.ending().is_none() { G::find_outlook(position, oracle) } else { None };
        let outlook = found.map(|Prospect { kind, line, plan }| Outlook {
            kind,
            position: position.clone(),
            line,
            plan,
            notation,
        });
        Self { survey: Survey::new(position, notation), outlook, control }
    }

    /// Who has control, if that is proven and matters: a long chain or a loop is opened in best play.
    pub fn control_that_matters(&self) -> Option<Player> {
        self.control.filter(|_| self.outlook.as_ref().is_some_and(|outlook| outlook.terms().contains(&Term::Control)))
    }

    /// The whole explanation, with a picture and a glossary, as the command's `solve --explain` prints it.
    pub fn report(&self) -> Styled {
        let Survey { position, notation } = &self.survey;
        if position.ending().is_some() {
            return Styled::from_ansi("The game is over, so there is nothing to explain.".to_owned());
        }
        let draw = |figure| G::figures_picture(&[figure], notation);
        let marks = self.survey.marks();
        let outlook_figure = self.outlook.as_ref().and_then(Outlook::figure);

        let mut sections = vec![one_sentence_per_line(&self.survey.text())];
        let mut terms = G::survey_terms(&self.survey);
        // One picture is enough.
        if outlook_figure.is_none() && !marks.is_empty() {
            sections.push(draw(Figure::new(position, &[], marks)));
        }
        match &self.outlook {
            Some(outlook) => {
                sections.push(one_sentence_per_line(&outlook.text()));
                sections.extend(outlook_figure.map(draw));
                terms.extend(outlook.terms());
            }
            None => sections.push("Best play to the end is not proven, so there is no line to show.".to_owned()),
        }
        Styled::from_ansi(terms::with_glossary(sections, terms))
    }
}

impl<G: Coached> Survey<G> {
    /// Surveys `position`. The text names cells in the game's `Notation`.
    pub fn new(position: &G, notation: G::Notation) -> Self {
        Self { position: position.clone(), notation }
    }

    /// Each threat, or each box of a chain or a loop.
    pub fn marks(&self) -> Vec<Mark> {
        G::survey_marks(&self.position)
    }

    /// The threats or the chains in words.
    pub fn text(&self) -> String {
        G::survey_text(self)
    }
}

impl<G: Coached> Outlook<G> {
    /// The idea in a few sentences.
    pub fn text(&self) -> String {
        G::outlook_text(self)
    }

    /// The terms in the text and the picture that a beginner may not know.
    pub fn terms(&self) -> Vec<Term> {
        terms::sorted(G::outlook_terms(self))
    }

    /// What the picture shows, if the idea has one.
    pub fn figure(&self) -> Option<Figure<G>> {
        G::outlook_figure(self)
    }

    /// The picture as an SVG document, with its key. An idea with no figure gets the bare board.
    pub fn svg(&self) -> String {
        let figure = self.figure().unwrap_or_else(|| Figure::new(&self.position, &[], Vec::new()));
        G::figures_svg(&[figure], &self.notation, &self.text())
    }
}
