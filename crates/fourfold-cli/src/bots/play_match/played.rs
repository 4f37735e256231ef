//! One finished game of a match.

use fourfold::{Ending, Outcome, Player, Record};
use fourfold_render::Describe;

/// A loss for a player who did not finish the game.
#[derive(Clone)]
pub struct Forfeit {
    pub loser: Player,
    pub reason: String,
}

/// A game that has ended, by the rules or by a forfeit, as one bot saw it.
#[derive(Clone)]
pub struct Played<G: Describe> {
    pub record: Record<G>,
    /// The bot's side.
    pub side: Player,
    /// The number of moves in the random opening, which are not graded.
    pub opening: usize,
    pub forfeit: Option<Forfeit>,
}

impl<G: Describe> Played<G> {
    /// The same game as the other side saw it.
    pub fn for_opponent(&self) -> Self {
        Self { side: !self.side, ..self.clone() }
    }

    pub fn outcome(&self) -> Outcome {
        let ending = match &self.forfeit {
            Some(forfeit) => Some(Ending::Won(!forfeit.loser)),
            None => self.record.position().ending(),
        };
        match ending {
            Some(Ending::Won(winner)) if winner == self.side => Outcome::Win,
            Some(Ending::Draw) => Outcome::Draw,
            _ => Outcome::Loss,
        }
    }

    pub fn points(&self) -> f64 {
        match self.outcome() {
            Outcome::Win => 1.0,
            Outcome::Draw => 0.5,
            Outcome::Loss => 0.0,
        }
    }

    pub fn summary(&self) -> String {
        let result = format!("a {} as {}", self.outcome(), G::PLAYERS[self.side as usize]);
        match &self.forfeit {
            None => result,
            Some(forfeit) if forfeit.loser == self.side => format!("{result} by {}", forfeit.reason),
            Some(forfeit) => format!("{result} by its opponent's {}", forfeit.reason),
        }
    }
}
