//! A game as it was played.

use crate::game::after;
use crate::{Game, Player, RuleError};

/// A starting position and the legal moves made from it.
///
/// ```
/// use fourfold::connect4::{Column, Position, Size};
/// use fourfold::{Game, Player, Record};
///
/// let mut record = Record::new(Position::new(Size::STANDARD));
/// record.play(Column::new(4)?)?;
/// assert_eq!(record.position().to_move(), Player::Second);
/// assert_eq!(record.moves(), [(Player::First, Column::new(4)?)]);
/// # Ok::<(), fourfold::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<G: Game> {
    start: G,
    moves: Vec<(Player, G::Move)>,
    position: G,
}

impl<G: Game> Record<G> {
    /// A record with no moves yet.
    pub fn new(start: G) -> Self {
        Self::with_room(start, 0)
    }

    /// An empty record with memory set aside for `moves` moves.
    pub(crate) fn with_room(start: G, moves: usize) -> Self {
        Self { position: start.clone(), start, moves: Vec::with_capacity(moves) }
    }

    /// Adds a move.
    ///
    /// # Errors
    /// If the move is illegal. The record is then unchanged.
    #[inline]
    pub fn play(&mut self, choice: G::Move) -> Result<(), RuleError> {
        let mover = self.position.to_move();
        self.position.play(choice)?;
        self.moves.push((mover, choice));
        Ok(())
    }

    /// Each move, with who made it.
    pub fn moves(&self) -> &[(Player, G::Move)] {
        &self.moves
    }

    /// The position before the first move.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// Returns a copy that keeps only the first `moves` moves. With 0, the copy holds only the starting position.
    #[must_use]
    pub fn up_to(&self, moves: usize) -> Self {
        let moves = self.moves[..moves.min(self.moves.len())].to_vec();
        let position = moves.iter().fold(self.start.clone(), |position, &(_, choice)| after(&position, choice));
        Self { start: self.start.clone(), moves, position }
    }

    /// The starting position, then the one after each move.
    pub fn positions(&self) -> impl Iterator<Item = G> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |position| {
            let &(_, choice) = moves.next()?;
            Some(after(position, choice))
        })
    }

    /// Takes back the last move, and returns it with who made it.
    pub fn undo(&mut self) -> Option<(Player, G::Move)> {
        let last = *self.moves.last()?;
        *self = self.up_to(self.moves.len() - 1);
        Some(last)
    }
}
