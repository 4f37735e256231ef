//! What both games have in common.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use crate::search::Searcher;
use crate::{Ending, Player, RuleError};

/// A position of one of the two games. No other type can implement this trait.
///
/// Use [`to_move`](Self::to_move) to find whose turn it is. Counting moves does not work, since Dots and Boxes has
/// extra turns.
#[expect(private_bounds, reason = "it seals the trait, and keeps the search out of sight")]
pub trait Game: Clone + Debug + Display + Eq + Hash + Send + Sync + Sealed<Self::Move> + 'static {
    /// A [`Column`](crate::connect4::Column) or a [`Line`](crate::boxes::Line).
    type Move: Copy + Debug + Display + Ord + Hash + Send + Sync;

    /// The player to move. In a finished game, this is the player who would have moved next.
    fn to_move(&self) -> Player;

    /// The legal moves in ascending order. A finished game has none.
    fn moves(&self) -> Vec<Self::Move>;

    /// Makes a move.
    ///
    /// # Errors
    /// If the move is illegal. The position is then unchanged.
    fn play(&mut self, choice: Self::Move) -> Result<(), RuleError>;

    /// How the game ended, if it has.
    fn ending(&self) -> Option<Ending>;

    /// Bytes that are equal for positions that are mirror images or rotations of each other, and the same in every
    /// release. Use them to remove duplicates. They look at the board as the player to move does, so they ignore that
    /// player's colour, and which of the taken boxes are whose.
    ///
    /// ```
    /// use fourfold::{Game, connect4::Position};
    ///
    /// assert_eq!("12".parse::<Position>()?.key(), "76".parse::<Position>()?.key());
    /// # Ok::<(), fourfold::ReadError>(())
    /// ```
    fn key(&self) -> Vec<u8>;
}

/// Ties a game with moves of type `M` to its search.
pub(crate) trait Sealed<M>: Sized {
    type Searcher: Searcher<Self, M>;
}

/// The position after a move that is known to be legal.
pub(crate) fn after<G: Game>(position: &G, choice: G::Move) -> G {
    let mut next = position.clone();
    next.play(choice).expect("the move came from the rules");
    next
}
