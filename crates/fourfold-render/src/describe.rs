//! What each game calls its players and its results.

use fourfold::{Game, Player, boxes, connect4};

use crate::GameNotation;

/// How a game ends with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    /// Connect Four is drawn.
    FullBoard,
    /// The winner needs this many more moves of its own to make four.
    Moves(usize),
    /// The boxes of the winner and of the loser.
    Boxes { more: usize, fewer: usize },
}

/// A game that can be put into words.
pub trait Describe: Game {
    type Notation: GameNotation<Game = Self>;

    /// The game's name in a command or a route.
    const NAME: &str;
    /// The game's name for people.
    const TITLE: &str;
    /// The players' usual names. Text for people takes them from a notation, which may have others.
    const PLAYERS: [&str; 2];
    /// The players' names in JSON.
    const PLAYER_IDS: [&str; 2];

    /// How the game ends if the player to move scores `score`.
    fn margin(&self, score: i32) -> Margin;
    /// Each player's points so far, if the game has points.
    fn points(&self) -> Option<[usize; 2]>;

    fn player_id(player: Player) -> &'static str {
        Self::PLAYER_IDS[player as usize]
    }
}

impl Describe for connect4::Position {
    type Notation = connect4::Notation;

    const NAME: &str = "connect4";
    const TITLE: &str = "Connect Four";
    const PLAYERS: [&str; 2] = ["Red", "Blue"];
    const PLAYER_IDS: [&str; 2] = ["red", "blue"];

    fn margin(&self, score: i32) -> Margin {
        if score == 0 {
            return Margin::FullBoard;
        }
        let winners_turns = if score > 0 { self.empty_cells().div_ceil(2) } else { self.empty_cells() / 2 };
        Margin::Moves((winners_turns + 1).saturating_sub(score.unsigned_abs() as usize))
    }

    fn points(&self) -> Option<[usize; 2]> {
        None
    }
}

impl Describe for boxes::Position {
    type Notation = boxes::Notation;

    const NAME: &str = "boxes";
    const TITLE: &str = "Dots and Boxes";
    const PLAYERS: [&str; 2] = ["A", "B"];
    const PLAYER_IDS: [&str; 2] = ["A", "B"];

    fn margin(&self, score: i32) -> Margin {
        let (across, down) = self.size().in_boxes();
        let boxes = across * down;
        let lead = score.unsigned_abs() as usize;
        Margin::Boxes { more: (boxes + lead) / 2, fewer: boxes.saturating_sub(lead) / 2 }
    }

    fn points(&self) -> Option<[usize; 2]> {
        Some([self.boxes(Player::First), self.boxes(Player::Second)])
    }
}
