//! A program written against e393237, which uses every documented item that the program for f96f7f0 does not.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::str::FromStr;
use std::time::Duration;

use fourfold::boxes::{Line, Naming};
use fourfold::connect4::{Column, Grid};
use fourfold::{
    Analysis, Bounds, Choice, Detail, Ending, Game, Level, Limits, Outcome, Player, Query, ReadError, ReadErrorKind,
    Reader, Record, Remedy, ReviewedMove, RuleError, RuleErrorKind, Settings, Solver, Verdict, boxes, connect4,
};

type Checked = Result<(), Box<dyn Error>>;

const LEVELS: &[Level] = Level::ALL;
const USUAL: boxes::Size = boxes::Size::USUAL;

/// What `to_string` gave for positions and records, each with another way to write the same.
const CONNECT4_TEXTS: [(&str, &str); 3] = [
    ("On 5x4 cells\n51", "size: 5x4\n5 1"),
    ("Blue to move, on 4x4 cells\n....\n....\n....\nRB..", "size: 4x4\nturn: B\n..../..../..../RB.."),
    ("On 4x4 cells\n....\n....\n....\nRB..\nmoves: 12", "size: 4x4\n..../..../..../RB..\nmoves: 1 2"),
];
const DIAGRAM: &str = "B to move, on 3x2 dots\no---o   o\n| A |\no---o   o";

fn reader(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes())
}

/// Reads `text`, and checks that the value prints as text that reads as the same.
fn parsed<T: FromStr<Err: Error> + Display + PartialEq>(text: &str) -> T {
    let value: T = text.parse().unwrap();
    assert!(value.to_string().parse::<T>().unwrap() == value, "{value}");
    value
}

#[test]
fn types_keep_their_traits() {
    have!([Copy + Eq + Hash]: RuleErrorKind, ReadErrorKind);
    have!([Copy + Eq + Default]: Naming, connect4::Notation);
    have!([Default]: Solver<connect4::Position>, Solver<boxes::Position>);
    have!([Display]: Player, Ending, Bounds, Outcome, Verdict);
    have!([Copy + Eq + Display]: Choice<Column>, Choice<Line>);
    have!([Clone + Eq + Display]: Analysis<Column>, Analysis<Line>, ReviewedMove<Column>, ReviewedMove<Line>);
    have!([Display + FromStr<Err = RuleError>]: Level, Column, Line, connect4::Size, boxes::Size);
    have!([Display + FromStr<Err = ReadError>]: Grid, connect4::Position, boxes::Position);
    have!([Clone + Eq + Display + FromStr<Err = ReadError>]: Record<connect4::Position>, Record<boxes::Position>);
}

#[test]
fn values_parse_and_print() -> Checked {
    let levels = ["beginner", "casual", "club", "expert", "full"].map(parsed::<Level>);
    assert_eq!(levels, [Level::Beginner, Level::Casual, Level::Club, Level::Expert, Level::Full]);
    assert!(levels.iter().all(|level| LEVELS.contains(level)) && LEVELS.is_sorted());

    assert_eq!((parsed::<Column>("4"), parsed::<Line>("(2,1) (1,1)")), (Column::new(4)?, Line::new([1, 1, 2, 1])?));
    assert_eq!(parsed::<connect4::Size>("5x4"), connect4::Size::new(5, 4)?);
    assert_eq!(["6", "6x6", "6x6 dots", "5x5 boxes"].map(parsed::<boxes::Size>), [USUAL; 4]);
    assert_eq!(&parsed::<Grid>("4453"), parsed::<connect4::Position>("4453").grid());
    for (written, other) in CONNECT4_TEXTS {
        assert_eq!(parsed::<Record<connect4::Position>>(written), other.parse()?);
    }
    assert_eq!(parsed::<Record<boxes::Position>>(&format!("{DIAGRAM}\n2 1 3 1")).start(), &parsed(DIAGRAM));
    Ok(())
}

/// Uses what the bound `Game` has gained: positions print, compare and go in sets.
fn take_back<G: Game>(mut record: Record<G>) {
    fn is_a_value<T: Display + Eq + Hash>(_: &T) {}
    let start: &G = record.start();
    let positions: Vec<G> = record.positions().collect();
    is_a_value(start);
    assert_eq!((positions.len(), &positions[0], &positions[2]), (3, start, record.position()));
    let last: (Player, G::Move) = record.moves()[1];
    assert_eq!((record.undo(), record.position()), (Some(last), &positions[1]));
    assert_eq!(record.up_to(0).undo(), None);
}

#[test]
fn records_go_back() {
    take_back(parsed::<Record<connect4::Position>>("45"));
    take_back(parsed::<Record<boxes::Position>>("2\n1 1 2 1\n1 1 1 2"));
}

#[test]
fn boards_are_set_up() -> Checked {
    let cells: [Option<Player>; 4] = [None, None, Some(Player::First), None];
    let grid: Result<Grid, RuleError> = Grid::from_cells(connect4::Size::new(2, 2)?, &cells);
    let grid: Grid = grid?;
    let second: Option<Player> = Some(Player::Second);
    assert_eq!((grid.disc((1, 1)), grid.turn_by_counts()), (Some(Player::First), second));

    let size = boxes::Size::dots(3, 2)?;
    let sides: [Line; 4] = ["1 1 1 2", "1 1 2 1", "1 2 2 2", "2 1 2 2"].map(parsed);
    let owners: [((usize, usize), Player); 1] = [((1, 1), Player::First)];
    let position: Result<_, RuleError> = boxes::Position::from_lines(size, sides, owners, Player::Second);
    let position: boxes::Position = position?;
    let lines: Vec<Line> = position.lines();
    let left: usize = position.lines_left();
    let in_boxes: (usize, usize) = size.in_boxes();
    assert_eq!((position, lines, left, in_boxes), (parsed(DIAGRAM), sides.to_vec(), 3, (2, 1)));
    let indices: [usize; 4] = sides.map(|line| size.index_of(line));
    let line: Option<Line> = size.line_at(4);
    assert_eq!((indices, line, size.line_at(7)), ([4, 0, 2, 5], Some(sides[0]), None));
    Ok(())
}

#[test]
fn connect4_notation() -> Checked {
    let mut notation: connect4::Notation = connect4::Notation::default().with_zero_based(true);
    let connect4::Notation { size, takes_stated_size, zero_based, .. } = notation;
    assert_eq!((size, takes_stated_size, zero_based), (connect4::Size::STANDARD, true, true));
    let record = notation.read_record(&mut reader("On 5x4 cells\n40"))?;
    let captioned: String = notation.write_captioned(&record);
    assert_eq!([parsed::<Record<_>>(&captioned), parsed(CONNECT4_TEXTS[0].0)], [record.clone(), record]);

    let lopsided = "On 4x4 cells\n..../..../..../RR..";
    let board: Result<(Grid, Option<connect4::Position>), ReadError> = notation.read_board(&mut reader(lopsided));
    assert_eq!(board?, (lopsided.parse()?, None));
    let (_, position) = notation.with_turn(Player::Second).read_board(&mut reader(lopsided))?;
    assert_eq!(position.map(|position| position.to_move()), Some(Player::Second));
    notation.takes_stated_size = false;
    assert!(notation.read_board(&mut reader(lopsided)).is_err());
    Ok(())
}

#[test]
fn boxes_notation() -> Checked {
    let size = boxes::Size::dots(3, 3)?;
    let line = Line::new([1, 3, 2, 3])?;
    let mut notation: boxes::Notation = boxes::Notation::default().with_size(size).with_turn(Player::Second);
    let boxes::Notation { turn, naming, needs_moves, .. } = notation;
    assert_eq!((turn, naming, needs_moves), (Some(Player::Second), Naming::default(), false));
    assert_eq!(naming, Naming::Numbers);
    for (naming, text) in [(Naming::Numbers, "1 3 2 3"), (Naming::Dots, "a1-b1"), (Naming::Sides, "A1 B")] {
        notation.naming = naming;
        let name: String = notation.name(line);
        let read: Result<(Line, Naming), RuleError> = notation.parse_line(text);
        assert_eq!((&*name, read?), (text, (line, naming)));
    }

    let mut notation = boxes::Notation::default();
    let mut named = reader("3\na1-b1");
    notation.read_record(&mut named)?;
    let last: boxes::Notation = notation.as_last_read(&named);
    assert_eq!((last.size, last.naming), (Some(size), Naming::Dots));
    notation.turn = None;
    notation.needs_moves = true;
    assert!(notation.read_record(&mut reader(DIAGRAM)).is_err());
    Ok(())
}

#[test]
fn broken_rules_have_kinds() -> Checked {
    let play = |moves: &str, column: &str| parsed::<connect4::Position>(moves).play(parsed(column)).err();
    let huge = connect4::Position::new(connect4::Size::new(32, 32)?);
    let errors: [(Option<RuleError>, RuleErrorKind); 8] = [
        (connect4::Size::new(0, 0).err(), RuleErrorKind::Size),
        (Solver::default().check(&huge).err(), RuleErrorKind::Unsolvable),
        (play("4", "8"), RuleErrorKind::OffBoard),
        (Line::new([1, 1, 2, 2]).err(), RuleErrorKind::NotALine),
        (play("444444", "4"), RuleErrorKind::Taken),
        (play("1212121", "4"), RuleErrorKind::GameOver),
        (Grid::from_cells(parsed("1x2"), &[Some(Player::First), None]).err(), RuleErrorKind::Impossible),
        ("four".parse::<Level>().err(), RuleErrorKind::Unknown),
    ];
    for (error, kind) in errors {
        assert_eq!(error.as_ref().map(RuleError::kind), Some(kind));
    }
    Ok(())
}

#[test]
fn refused_inputs_have_kinds_and_remedies() -> Checked {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::BrokenPipe.into())
        }
    }
    fn refusal(source: impl Read) -> ReadError {
        connect4::Notation::default().read_record(&mut Reader::new(source)).unwrap_err()
    }
    let errors: [(ReadError, ReadErrorKind); 7] = [
        (refusal(Broken), ReadErrorKind::Io(io::ErrorKind::BrokenPipe)),
        (refusal(io::repeat(b'4')), ReadErrorKind::TooLong),
        (refusal(&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..]), ReadErrorKind::Binary),
        (refusal(&b"\n"[..]), ReadErrorKind::Empty),
        (refusal(&b"44?3"[..]), ReadErrorKind::Syntax),
        (refusal(&b"4444444"[..]), ReadErrorKind::Rule(RuleErrorKind::Taken)),
        (reader("4").refuse("no"), ReadErrorKind::Unsuitable),
    ];
    for (error, kind) in errors {
        assert_eq!(error.kind(), kind, "{error}");
    }

    // The documentation says that these two inputs lack a size and a turn.
    let remedy = |text: &str| text.parse::<boxes::Position>().unwrap_err().remedy();
    let (_, uncaptioned) = DIAGRAM.split_once('\n').unwrap();
    assert_eq!(remedy("A1 B"), Some(Remedy::BoxesSize));
    assert_eq!(remedy(uncaptioned), Some(Remedy::BoxesTurn));
    let _: Remedy = Remedy::OtherGame;

    let mut titled = reader("Sample Input 0\n4453");
    connect4::Notation::default().read_record(&mut titled)?;
    let notes: Vec<(String, Option<Remedy>)> = titled.take_notes_with_remedies();
    assert_eq!(notes.len(), 1);
    Ok(())
}

#[test]
fn builders_and_short_ways_to_solve() -> Checked {
    let settings: Settings = Settings::default().with_memory_bytes(16 << 20).with_book(false);
    assert_eq!((settings.memory_bytes, settings.book), (16 << 20, false));
    let limits: Limits = Limits::default().with_time(Duration::MAX).with_nodes(u64::MAX).with_threads(2);
    assert_eq!((limits.time, limits.nodes, limits.threads), (Some(Duration::MAX), Some(u64::MAX), 2));
    assert!(limits.with_threads(0).with_all_cores().threads > 0);
    let query: Query = Query::default().with_detail(Detail::Score).with_weak(true).with_line(true).with_limits(limits);
    assert_eq!((query.detail, query.weak, query.line, query.limits.threads), (Detail::Score, true, true, 2));

    let solver = Solver::new(&settings);
    let position = parsed::<connect4::Position>("112233");
    let winning = Choice::Proven(Column::new(4)?);
    let answers: [Result<Analysis<Column>, RuleError>; 2] =
        [fourfold::solve::<connect4::Position>(&position), solver.analyse(&position, &Query::default())];
    for answer in answers {
        assert_eq!(answer.map(|analysis| (analysis.bounds.score(), analysis.best))?, (Some(18), Some(winning)));
    }

    // A callback need not be `Send`, and may change what it holds.
    let mut calls = std::rc::Rc::new(0);
    let mut go_on = || {
        *std::rc::Rc::make_mut(&mut calls) += 1;
        ControlFlow::Continue(())
    };
    let chosen: Result<(Choice<Column>, Analysis<Column>), RuleError> =
        solver.choose_with_analysis(&position, Level::Full, 1_u64, &limits, |_: u64| go_on());
    assert_eq!(chosen.map(|(choice, analysis)| (choice, analysis.bounds.score()))?, (winning, Some(18)));
    let positions: &[connect4::Position] = &[position, parsed("44553")];
    let batch: Result<Vec<Analysis<Column>>, RuleError> = solver.solve_batch(positions, &query, |_: usize| go_on());
    let sign = |analysis: &Analysis<Column>| match analysis.bounds.outcome() {
        Some(Outcome::Win) => 1,
        Some(Outcome::Draw) | None => 0,
        Some(Outcome::Loss) => -1,
    };
    assert_eq!(batch?.iter().map(sign).collect::<Vec<_>>(), [1, -1]);
    Ok(())
}
