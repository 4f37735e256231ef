//! A game as the page shows it, which takes no search.

use fourfold::Game;
use serde::Serialize;

use super::board::Board;
use super::request::Loaded;
use super::{Page, Refusal, Request};
use crate::format::Move;
use crate::{json, words};

#[derive(Serialize)]
pub struct MoveView {
    word: String,
    at: json::Move,
    phrase: String,
    /// Who made it, if it was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<usize>,
}

impl MoveView {
    pub(super) fn new<N: Page>(notation: &N, choice: Move<N>) -> Self {
        Self {
            word: notation.label(choice),
            at: notation.move_json(choice),
            phrase: notation.phrase(&[choice]),
            player: None,
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    text: String,
    turn: usize,
    notes: Vec<String>,
    names: [&'static str; 2],
    moves: Vec<MoveView>,
    ply: usize,
    status: String,
    to_move: usize,
    legal: Vec<MoveView>,
    board: Board,
}

pub fn view<N: Page>(request: &Request) -> Result<View, Refusal> {
    let Loaded { notation, mut record, notes } = request.load::<N>()?;
    let mut shown = request.so_far(&record);
    if let Some(word) = &request.play {
        let choice = { notation }.parse_move(shown.position(), word)?;
        let follows_record = record.moves().get(shown.moves().len()).is_some_and(|&(_, next)| next == choice);
        shown.play(choice)?;
        if !follows_record {
            record = shown.clone();
        }
    }
    let made = |&(player, choice): &_| MoveView { player: Some(player as usize), ..MoveView::new(&notation, choice) };
    let position = shown.position();
    Ok(View {
        text: notation.text(&record),
        turn: record.start().to_move() as usize,
        notes,
        names: N::NAMES,
        moves: record.moves().iter().map(made).collect(),
        ply: shown.moves().len(),
        status: words::status::<N>(position),
        to_move: position.to_move() as usize,
        legal: position.moves().into_iter().map(|choice| MoveView::new(&notation, choice)).collect(),
        board: notation.board(&shown),
    })
}
