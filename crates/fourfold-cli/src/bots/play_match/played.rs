//! One finished game of a match.

use fourfold::{Ending, Game, Outcome, Player, Record};
use fourfold_report::format::Format;
use fourfold_report::words::Words;

/// Why a bot lost a game that it did not finish.
pub type Forfeit = String;

pub struct Played<N: Format> {
    pub record: Record<N::Position>,
    /// The bot's side.
    pub side: Player,
    /// The number of moves in the random opening, which are not graded.
    pub opening: usize,
    pub outcome: Outcome,
    /// Why the game was forfeited, if it was. The loser is the side that forfeited.
    pub forfeit: Option<Forfeit>,
}

impl<N: Words> Played<N> {
    /// A game that has ended, by the rules or by the `forfeit` of a player.
    pub fn new(record: Record<N::Position>, side: Player, opening: usize, forfeit: Option<(Player, Forfeit)>) -> Self {
        let outcome = match forfeit.as_ref().map(|&(loser, _)| Ending::Won(!loser)).or(record.position().ending()) {
            Some(Ending::Won(winner)) if winner == side => Outcome::Win,
            Some(Ending::Draw) => Outcome::Draw,
            _ => Outcome::Loss,
        };
        Self { record, side, opening, outcome, forfeit: forfeit.map(|(_, reason)| reason) }
    }

    pub fn points(&self) -> f64 {
        f64::from(self.outcome as u8) / 2.0
    }

    pub fn summary(&self) -> String {
        let whose = if self.outcome == Outcome::Win { "its opponent's " } else { "" };
        let forfeit = self.forfeit.as_ref().map(|reason| format!(" by {whose}{reason}")).unwrap_or_default();
        format!("a {} as {}{forfeit}", self.outcome, N::player(self.side))
    }
}
