//! What a coach needs from a game.

use std::fmt::{Debug, Display};

use fourfold::{Game, Record};
use fourfold_render::scores::status;
use fourfold_render::{Draw, GameNotation};

use crate::Theme;
use crate::exercise::SetExercises;
use crate::explanation::ExplainPositions;
use crate::puzzle::MakePuzzles;
use crate::reason::ExplainMistakes;

/// A position of one of the two games. No other type can implement this trait.
#[expect(private_bounds, reason = "they seal the trait, and keep each game's own code out of sight")]
pub trait Coached:
    Draw + ExplainMistakes<Self> + ExplainPositions<Self> + SetExercises<Self> + MakePuzzles<Self>
{
    /// What a mistake allowed or missed. It prints as its `kind` in JSON, such as `missed-block`.
    type Mistake: Clone + Debug + Display + Eq + Send + Sync;
    /// How the result of a position comes about. It prints as its `kind` in JSON, such as `forcing-run`.
    type Idea: Clone + Debug + Display + Eq + Send + Sync;

    /// The themes of this game's puzzles.
    const THEMES: &[Theme];
    /// Whether this game's wins are explained by plans.
    const HAS_PLANS: bool = false;
    /// Whether this game's explanations say who has control.
    const HAS_CONTROL: bool = false;
}

/// Draws the position at the end of `record` as an SVG document.
pub fn svg<G: Coached>(record: &Record<G>) -> String {
    let notation = G::Notation::default().for_board(record.position());
    G::svg(record, &notation, &status(record.position(), &notation))
}

/// The position after `moves`, which must be legal.
pub(crate) fn after<G: Game>(position: &G, moves: &[G::Move]) -> G {
    let mut next = position.clone();
    for &choice in moves {
        next.play(choice).expect("the move came from the rules");
    }
    next
}

/// A variation that begins with `first`.
pub(crate) fn starting_with<M: Copy>(first: M, rest: &[M]) -> Vec<M> {
    [&[first], rest].concat()
}
