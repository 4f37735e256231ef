//! A game as the page shows it, which takes no search.

use fourfold::{Ending, Solver};
use fourfold_render::GameNotation;
use fourfold_render::scores::status;
use serde::Serialize;

use super::board::Board;
use super::marks::Mark;
use super::moves::{MoveView, Notations, PlayedMove};
use super::request::Loaded;
use super::{Page, Refusal, Request};

/// A board's threats, or its chains and loops.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Survey {
    text: String,
    marks: Vec<Mark>,
}

impl Survey {
    fn new<G: Page>(position: &G, notation: G::Notation) -> Self {
        let survey = fourfold_coach::Survey::new(position, notation);
        Self { text: survey.text(), marks: Mark::all(&survey.marks()) }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The whole record, for a page that keeps the size beside it.
    text: String,
    /// The same before its first move.
    start: String,
    /// The whole record, as the command reads it with no option.
    record: String,
    turn: usize,
    notes: Vec<String>,
    names: [&'static str; 2],
    moves: Vec<PlayedMove>,
    /// Whether the whole record is an empty board.
    blank: bool,
    /// Whether it is of a finished game.
    finished: bool,
    /// Why this board cannot be searched, if it cannot.
    unsolvable: Option<String>,
    /// How many moves lead to the position that the rest is about.
    ply: usize,
    status: String,
    to_move: usize,
    winner: Option<usize>,
    /// Each player's boxes, in Dots and Boxes.
    score: Option<[usize; 2]>,
    legal: Vec<MoveView>,
    board: Board,
    /// Its threats or chains, if they were asked for and the game goes on.
    survey: Option<Survey>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    picture: Option<String>,
}

pub fn view<G: Page>(request: &Request) -> Result<View, Refusal> {
    view_of(request, request.load::<G>()?)
}

pub(super) fn view_of<G: Page>(request: &Request, mut loaded: Loaded<G>) -> Result<View, Refusal> {
    let blank = loaded.is_blank() && request.play.is_none();
    let mut shown = request.so_far(&loaded.record);
    if let Some(word) = &request.play {
        let choice = loaded.parse_move(shown.position(), word)?;
        let follows_record = loaded.record.moves().get(shown.moves().len()).is_some_and(|&(_, next)| next == choice);
        shown.play(choice)?;
        if !follows_record {
            loaded.record = shown.clone();
        }
    }

    let Loaded { notation, record, notes } = loaded;
    let notations = Notations::new(notation, &record);
    let position = shown.position();
    let status = status(position, &notation);
    let winner = match position.ending() {
        Some(Ending::Won(winner)) => Some(winner as usize),
        Some(Ending::Draw) | None => None,
    };
    let wants_survey = request.survey && position.ending().is_none();
    Ok(View {
        text: G::text(&record),
        start: G::text(&record.up_to(0)),
        record: notation.write(&record),
        turn: record.start().to_move() as usize,
        notes,
        names: G::PLAYERS,
        moves: notations.played(&record),
        blank,
        finished: record.position().ending().is_some(),
        unsolvable: Solver::default().check(position).err().map(|_| format!("The computer knows {}.", G::SOLVABLE)),
        ply: shown.moves().len(),
        to_move: position.to_move() as usize,
        winner,
        score: position.points(),
        legal: position.moves().into_iter().map(|choice| notations.view(choice)).collect(),
        board: G::board(&shown, &notation),
        survey: wants_survey.then(|| Survey::new(position, notations.people)),
        picture: request.picture.then(|| G::svg(&shown, &notations.people, &status)),
        status,
    })
}
