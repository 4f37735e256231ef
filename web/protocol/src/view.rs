//! A game as the page shows it, which takes no search.

use fourfold::{Ending, Game, Player, Record, Solver};
use fourfold_render::format::Move;
use fourfold_render::reasons::Survey;
use fourfold_render::{json, words};
use serde::Serialize;

use super::board::Board;
use super::request::Loaded;
use super::{Page, Refusal, Request};

/// How the page writes moves: one way in requests and the contest task, and another for people.
#[derive(Clone, Copy)]
pub(super) struct Notations<N> {
    pub plain: N,
    pub people: N,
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

impl PlayedMove {
    pub(super) fn all<N: Page>(notations: &Notations<N>, record: &Record<N::Position>) -> Vec<Self> {
        let made =
            |&(player, choice): &(Player, _)| Self { view: MoveView::new(notations, choice), player: player as usize };
        record.moves().iter().map(made).collect()
    }
}

impl MoveView {
    pub(super) fn new<N: Page>(Notations { plain, people }: &Notations<N>, choice: Move<N>) -> Self {
        Self {
            word: plain.label(choice),
            name: people.label(choice),
            at: plain.move_json(choice),
            phrase: people.phrase(&[choice]),
        }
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

pub fn view<N: Page>(request: &Request) -> Result<View, Refusal> {
    view_of(request, request.load::<N>()?)
}

pub(super) fn view_of<N: Page>(request: &Request, loaded: Loaded<N>) -> Result<View, Refusal> {
    let blank = loaded.is_blank() && request.play.is_none();
    let Loaded { notation, mut record, notes } = loaded;
    let mut shown = request.so_far(&record);
    if let Some(word) = &request.play {
        let choice = { notation }.parse_move(shown.position(), word)?;
        let follows_record = record.moves().get(shown.moves().len()).is_some_and(|&(_, next)| next == choice);
        shown.play(choice)?;
        if !follows_record {
            record = shown.clone();
        }
    }
    let notations = Notations { plain: notation, people: notation.for_people(&record) };

    let (position, status) = (shown.position(), words::status::<N>(shown.position()));
    Ok(View {
        text: notation.text(&record),
        start: notation.text(&record.up_to(0)),
        record: notation.write(&record),
        turn: record.start().to_move() as usize,
        notes,
        names: N::NAMES,
        moves: PlayedMove::all(&notations, &record),
        blank,
        finished: record.position().ending().is_some(),
        unsolvable: Solver::default().check(position).err().map(|_| format!("The computer knows {}.", N::SOLVABLE)),
        ply: shown.moves().len(),
        to_move: position.to_move() as usize,
        winner: if let Some(Ending::Won(winner)) = position.ending() { Some(winner as usize) } else { None },
        score: N::score(position),
        legal: position.moves().into_iter().map(|choice| MoveView::new(&notations, choice)).collect(),
        board: notation.board(&shown),
        survey: (request.survey && position.ending().is_none()).then(|| notations.people.survey(position)),
        picture: request.picture.then(|| notations.people.svg(&shown, &status)),
        status,
    })
}
