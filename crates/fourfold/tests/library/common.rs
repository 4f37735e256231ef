//! Helpers for the tests.

use std::ops::ControlFlow;

use fourfold::{
    Analysis, Detail, Game, Level, Limits, Query, ReadError, Reader, Record, Remedy, Settings, Solver, boxes, connect4,
};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

pub const GO_ON: ControlFlow<()> = ControlFlow::Continue(());

pub fn rng(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

pub fn standard() -> connect4::Notation {
    connect4::Notation::new(connect4::Size::STANDARD)
}

pub fn connect4_game(text: &str) -> Result<Record<connect4::Position>, ReadError> {
    standard().read_record(&mut Reader::new(text.as_bytes()))
}

pub fn boxes_game(text: &str) -> Result<Record<boxes::Position>, ReadError> {
    boxes::Notation::default().read_record(&mut Reader::new(text.as_bytes()))
}

type Notes = Vec<(String, Option<Remedy>)>;
pub type Noted<G> = (Result<Record<G>, ReadError>, Notes);
pub type NotedBatch<G> = (Vec<Result<G, ReadError>>, Notes);

pub fn noted<T>(text: &str, read: impl FnOnce(&mut Reader<&[u8]>) -> T) -> (T, Notes) {
    let mut reader = Reader::new(text.as_bytes());
    let result = read(&mut reader);
    (result, reader.take_notes_with_remedies())
}

/// The notes other than the one that says who is assumed to have begun, which a clean grid of X and O may get.
pub fn about_the_position(mut notes: Notes) -> Notes {
    notes.retain(|(note, _)| !note.contains("X is assumed to have begun"));
    notes
}

pub fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn connect4_alone(text: &str) -> Noted<connect4::Position> {
    noted(text, |reader| connect4::Notation::default().read_record(reader))
}

pub fn boxes_alone(size: Option<&str>, text: &str) -> Noted<boxes::Position> {
    let mut notation = boxes::Notation::default();
    notation.size = size.map(|size| size.parse().unwrap());
    noted(text, |reader| notation.read_record(reader))
}

#[track_caller]
pub fn assert_refused<G: Game>((result, _): Noted<G>, cause: &str) -> ReadError {
    let error = result.unwrap_err();
    assert!(error.message().contains(cause), "{error}");
    error
}

fn positions<G: Game>(next: impl FnMut() -> Option<Result<Record<G>, ReadError>>) -> Vec<Result<G, ReadError>> {
    std::iter::from_fn(next).map(|record| record.map(|record| record.position().clone())).collect()
}

pub fn connect4_batch(text: &str) -> NotedBatch<connect4::Position> {
    noted(text, |reader| positions(|| connect4::Notation::default().next_record(reader)))
}

pub fn boxes_batch(text: &str) -> NotedBatch<boxes::Position> {
    noted(text, |reader| positions(|| boxes::Notation::default().next_record(reader)))
}

pub fn empty_boxes(across: usize, down: usize) -> boxes::Position {
    boxes::Position::new(boxes::Size::boxes(across, down).unwrap())
}

pub fn empty_connect4(width: usize, height: usize) -> connect4::Position {
    connect4::Position::new(connect4::Size::new(width, height).unwrap())
}

pub fn after<G: Game>(position: &G, choice: G::Move) -> G {
    let mut next = position.clone();
    next.play(choice).unwrap();
    next
}

/// Up to `moves` random moves from `start`.
pub fn random_game<G: Game>(start: G, moves: usize, rng: &mut Pcg64) -> Record<G> {
    let mut record = Record::new(start);
    while let Some(&choice) = record.position().moves().choose(rng)
        && record.moves().len() < moves
    {
        record.play(choice).unwrap();
    }
    record
}

pub fn solver_with_book<G: Game>(memory_bytes: usize) -> Solver<G> {
    Solver::new(&Settings::default().with_memory_bytes(memory_bytes))
}

pub fn bookless_solver<G: Game>(memory_bytes: usize) -> Solver<G> {
    Solver::new(&Settings::default().with_memory_bytes(memory_bytes).with_book(false))
}

pub fn query(detail: Detail) -> Query {
    Query::default().with_detail(detail)
}

pub fn solve<G: Game>(solver: &Solver<G>, position: &G, query: &Query) -> Analysis<G::Move> {
    solver.solve(position, query, |_| GO_ON).unwrap()
}

/// The exact score of a position.
pub fn score_of<G: Game>(solver: &Solver<G>, position: &G) -> i32 {
    solve(solver, position, &query(Detail::Score)).bounds.score().unwrap()
}

/// The move that the computer plays at `level`, without limits.
pub fn move_at<G: Game>(solver: &Solver<G>, position: &G, level: Level, seed: u64) -> G::Move {
    solver.choose(position, level, seed, &Limits::default(), |_| GO_ON).unwrap().get()
}
