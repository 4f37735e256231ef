//! Moves as the page names them.

use fourfold::{Player, Record};
use fourfold_render::{GameNotation, json};
use serde::Serialize;

use super::Page;

/// How the page writes moves: one way in requests and the contest task, and another for people.
pub(super) struct Notations<G: Page> {
    pub plain: G::Notation,
    pub people: G::Notation,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MoveView {
    /// `4`, or `2 1 3 1`.
    word: String,
    /// `4`, or `b3-c3`.
    name: String,
    at: json::Move,
    phrase: String,
}

/// A move that was made, and who made it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayedMove {
    #[serde(flatten)]
    view: MoveView,
    player: usize,
}

impl<G: Page> Notations<G> {
    pub fn new(plain: G::Notation, record: &Record<G>) -> Self {
        Self { plain, people: G::notation_for_people(record) }
    }

    /// The name of a move in a request.
    pub fn word(&self, choice: G::Move) -> String {
        self.plain.label(choice)
    }

    pub fn view(&self, choice: G::Move) -> MoveView {
        MoveView {
            word: self.word(choice),
            name: self.people.label(choice),
            at: self.plain.move_json(choice),
            phrase: self.people.phrase(&[choice]),
        }
    }

    pub fn played(&self, record: &Record<G>) -> Vec<PlayedMove> {
        let played =
            |&(player, choice): &(Player, G::Move)| PlayedMove { view: self.view(choice), player: player as usize };
        record.moves().iter().map(played).collect()
    }

    /// The moves of a legal `variation` from `position`.
    pub fn variation(&self, position: &G, variation: &[G::Move]) -> Vec<PlayedMove> {
        let mut record = Record::new(position.clone());
        for &choice in variation {
            record.play(choice).expect("the move came from the rules");
        }
        self.played(&record)
    }
}
