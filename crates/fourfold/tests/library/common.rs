//! Helpers for the tests.

use std::ops::ControlFlow;

use fourfold::{Analysis, Detail, Game, Query, ReadError, Reader, Record, Remedy, Settings, Solver, boxes, connect4};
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
    (read(&mut reader), reader.take_notes_with_remedies())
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
    while let Some(&choice) = record.position().moves().choose(rng).filter(|_| record.moves().len() < moves) {
        record.play(choice).unwrap();
    }
    record
}

pub fn solver<G: Game>(memory_bytes: usize, book: bool) -> Solver<G> {
    Solver::new(&Settings::default().with_memory_bytes(memory_bytes).with_book(book))
}

pub fn query(detail: Detail) -> Query {
    Query::default().with_detail(detail)
}

pub fn solve<G: Game>(solver: &Solver<G>, position: &G, query: &Query) -> Analysis<G::Move> {
    solver.solve(position, query, |_| GO_ON).unwrap()
}

/// What the mover nets from every subset of a position's undrawn lines, by trying every line.
pub struct BruteForce {
    lines: Vec<boxes::Line>,
    /// For each line, the undrawn sides of the boxes beside it.
    boxes: Vec<Vec<usize>>,
    values: Vec<i8>,
}

impl BruteForce {
    pub fn new(position: &boxes::Position) -> Self {
        let lines = position.moves();
        let (across, down) = position.size().in_dots();
        let bit = |ends| lines.iter().position(|line| line.ends() == ends).map_or(0, |index| 1 << index);
        let sides = |x, y| {
            bit([x, y, x + 1, y])
                | bit([x, y, x, y + 1])
                | bit([x + 1, y, x + 1, y + 1])
                | bit([x, y + 1, x + 1, y + 1])
        };
        let all: Vec<usize> = (1..across).flat_map(|x| (1..down).map(move |y| sides(x, y))).collect();
        let boxes = (0..lines.len())
            .map(|index| all.iter().copied().filter(|sides| sides >> index & 1 == 1).collect())
            .collect();
        let mut table = Self { values: vec![0; 1 << lines.len()], lines, boxes };
        for undrawn in 1..table.values.len() {
            let mut rest = undrawn;
            let mut best = i8::MIN;
            while rest != 0 {
                best = best.max(table.net(undrawn, rest.trailing_zeros() as usize));
                rest &= rest - 1;
            }
            table.values[undrawn] = best;
        }
        table
    }

    fn net(&self, undrawn: usize, index: usize) -> i8 {
        let rest = undrawn ^ 1 << index;
        let mut closed = 0;
        for sides in &self.boxes[index] {
            closed += i8::from(sides & rest == 0);
        }
        if closed > 0 { closed + self.values[rest] } else { -self.values[rest] }
    }

    /// The final margin of each line, in this position or a later one.
    pub fn scores(&self, position: &boxes::Position) -> Vec<(boxes::Line, i32)> {
        let open = || (0..self.lines.len()).filter(|&index| !position.is_drawn(self.lines[index]));
        let undrawn = open().map(|index| 1 << index).sum();
        let lead = position.boxes(position.to_move()) as i32 - position.boxes(!position.to_move()) as i32;
        open().map(|index| (self.lines[index], lead + i32::from(self.net(undrawn, index)))).collect()
    }
}
