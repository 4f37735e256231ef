//! A program written against f96f7f0, which uses every item that was documented there.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{ControlFlow, Range};
use std::time::Duration;

use fourfold::{
    Analysis, Bounds, Choice, Detail, Ending, Game, Level, Limits, Outcome, Player, Query, ReadError, Reader, Record,
    Remedy, ReviewedMove, RuleError, Settings, Solver, Verdict, boxes, connect4,
};

type Checked = Result<(), Box<dyn Error>>;

const STANDARD: connect4::Size = connect4::Size::STANDARD;
const fn width(bounds: Bounds) -> i32 {
    bounds.upper() - bounds.lower()
}

fn reader(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes())
}

#[test]
fn types_keep_their_traits() {
    have!([Copy + Eq + Hash]: Player, Ending, Bounds, Verdict);
    have!([Copy + Eq + Hash + Display]: connect4::Size, boxes::Size);
    have!([Copy + Ord + Hash]: Outcome, Level);
    have!([Copy + Ord + Hash + Display]: connect4::Column, boxes::Line);
    have!([Copy + Eq]: Remedy, Choice<boxes::Line>, connect4::Notation);
    have!([Copy + Eq + Default]: Detail, boxes::Notation);
    have!([Copy + Default]: Limits, Query);
    have!([Clone + Default]: Settings);
    have!([Clone + Eq]: Analysis<boxes::Line>, ReviewedMove<boxes::Line>, Record<boxes::Position>);
    have!([Clone + Eq + Hash]: connect4::Grid);
    have!([Game + Eq + Hash]: connect4::Position, boxes::Position);
    have!([Clone + Eq + Error]: RuleError, ReadError);
    have!([Sized]: Reader<&[u8]>, Solver<connect4::Position>, Solver<boxes::Position>);
}

/// Uses all that the bound `Game` gave: threads, printing, and moves in sets.
fn perfect_game<G: Game>(start: G) -> Result<Record<G>, RuleError> {
    fn is_a_move<M: Copy + Debug + Display + Ord + Hash + Send + Sync>(_: &[M]) {}
    let play = move || {
        let solver = Solver::<G>::new(&Settings::default());
        let mut record = Record::new(start.clone());
        solver.check(&start)?;
        while record.position().ending().is_none() {
            is_a_move(&record.position().moves());
            let go_on = |_nodes: u64| ControlFlow::Continue(());
            match solver.choose(record.position(), Level::Full, 1, &Limits::default(), go_on)? {
                Choice::Proven(choice) => record.play(choice)?,
                Choice::Estimate(choice) => panic!("{choice} is not proven in {start:?}"),
            }
        }
        Ok(record)
    };
    std::thread::spawn(play).join().unwrap()
}

#[test]
fn generic_code_plays_both_games() -> Checked {
    assert_eq!(
        perfect_game(connect4::Position::new(connect4::Size::new(4, 4)?))?.position().ending(),
        Some(Ending::Draw)
    );
    let record = perfect_game(boxes::Position::new(boxes::Size::boxes(2, 2)?))?;
    let winner = match record.position().ending() {
        Some(Ending::Won(Player::First)) => "A",
        Some(Ending::Won(Player::Second)) => "B",
        Some(Ending::Draw) | None => "nobody",
    };
    assert_eq!((winner, record.moves().len(), !Player::First), ("A", 12, Player::Second));
    assert_eq!(record.up_to(1).moves(), [(Player::First, record.moves()[0].1)]);

    Ok(())
}

#[test]
fn connect4_rules() -> Checked {
    let size = connect4::Size::new(5, 4)?;
    let column = connect4::Column::new(2)?;
    assert_eq!((size.width(), size.height(), size.to_string()), (5, 4, "5x4".to_owned()));
    assert_eq!((column.number(), column.to_string()), (2, "2".to_owned()));

    let mut grid = connect4::Grid::new(size);
    assert_eq!((grid.drop_disc(column, Player::First)?, grid.size()), (1, size));
    assert_eq!((grid.disc((2, 1)), grid.disc((2, 2))), (Some(Player::First), None));
    assert_eq!(
        grid.cheat(),
        Some(vec![connect4::Column::new(1)?, connect4::Column::new(3)?, connect4::Column::new(4)?])
    );
    for _ in 0..2 {
        grid.drop_disc(column, Player::First)?;
    }

    let mut position = connect4::Position::from_grid(grid, Player::First)?;
    assert_eq!((position.empty_cells(), position.to_move(), position.moves().len()), (17, Player::First, 5));
    position.play(column)?;
    assert!(position.grid().has_four(Player::First) && position.play(column).is_err());
    assert_eq!(position.grid().winning_cells(Player::First), [(2, 1), (2, 2), (2, 3), (2, 4)]);
    Ok(())
}

#[test]
fn boxes_rules() -> Checked {
    let size = boxes::Size::dots(2, 2)?;
    let line = boxes::Line::new([2, 1, 1, 1])?;
    assert_eq!((size.in_dots(), size.lines(), size.to_string()), ((2, 2), 4, "2x2 dots".to_owned()));
    assert_eq!((line.ends(), line.to_string()), ([1, 1, 2, 1], "1 1 2 1".to_owned()));
    let mut position = boxes::Position::new(size);
    for line in position.moves() {
        position.play(line)?;
    }
    assert!(position.is_drawn(line) && position.size() == boxes::Size::boxes(1, 1)?);
    assert_eq!((position.owner((1, 1)), position.boxes(Player::Second)), (Some(Player::Second), 1));
    Ok(())
}

#[test]
fn connect4_notation() -> Checked {
    let mut notation = connect4::Notation::new(STANDARD);
    let connect4::Notation { size, zero_based, turn, needs_moves, .. } = notation;
    assert_eq!((size, zero_based, turn, needs_moves), (STANDARD, false, None, false));
    let record = notation.read_record(&mut reader("4453"))?;
    assert_eq!(notation.write(&record), "4453");
    assert_eq!(notation.next_record(&mut reader("4453 -2")).transpose()?.as_ref(), Some(&record));

    let rows = ".......\n.......\n.......\n.......\n...B...\n..BRR..\n";
    assert_eq!(&notation.read_grid(&mut reader(rows))?, record.position().grid());
    assert_eq!(notation.next_grid(&mut reader(rows)).transpose()?.as_ref(), Some(record.position().grid()));
    notation.zero_based = true;
    notation.turn = Some(Player::Second);
    assert_eq!(notation.read_record(&mut reader(rows))?.position().to_move(), Player::Second);
    assert_eq!(notation.number(connect4::Column::new(1)?), 0);
    notation.needs_moves = true;
    assert!(notation.read_record(&mut reader(rows)).is_err());
    notation.size = connect4::Size::new(5, 4)?;
    assert_eq!(notation.read_record(&mut reader("01"))?.position().grid().size(), notation.size);
    Ok(())
}

#[test]
fn boxes_notation() -> Checked {
    let mut notation = boxes::Notation::default();
    let record = notation.read_record(&mut reader("3 2\n2 1 1 1"))?;
    assert_eq!(notation.write(&record), "3 2\n1 1 2 1");
    assert_eq!(notation.next_record(&mut reader("3 2\n1 1 2 1\nend")).transpose()?.as_ref(), Some(&record));
    notation.size = Some(boxes::Size::dots(3, 2)?);
    assert_eq!(notation.read_record(&mut reader("1 1 2 1"))?, record);
    Ok(())
}

#[test]
fn readers_and_their_errors() -> Checked {
    let notation = connect4::Notation::new(STANDARD);
    let mut titled = reader("Sample Input\n4453");
    notation.read_record(&mut titled)?;
    let notes: Vec<String> = titled.take_notes();
    let origin: (usize, &str) = titled.origin();
    assert_eq!((notes.len(), origin), (1, (2, "4453")));
    assert_eq!(titled.refuse("no").to_string(), "line 2: no");

    let error = notation.read_record(&mut reader("\n440")).unwrap_err();
    let excerpt: (&str, Range<usize>) = error.excerpt();
    assert_eq!((error.line(), excerpt), (2, ("440", 2..3)));
    assert!(!error.message().is_empty());

    // The documentation does not say which input gets which remedy, apart from this one.
    assert_eq!(error.remedy(), Some(Remedy::ZeroBased));
    let _: [Remedy; 3] = [Remedy::Size(STANDARD), Remedy::Turn, Remedy::Batch];
    Ok(())
}

#[test]
fn solving_and_reviewing() -> Checked {
    let mut settings = Settings::default();
    assert_eq!((settings.memory_bytes, settings.book), (256 << 20, true));
    settings.memory_bytes = 16 << 20;
    let solver = Solver::new(&settings);
    let mut query = Query::default();
    let Query { detail, weak, line, limits: Limits { time, nodes, threads, .. }, .. } = query;
    assert_eq!((detail, weak, line, time, nodes, threads), (Detail::BestMove, false, false, None, None, 1));
    assert_ne!(Detail::Score, Detail::EveryMove);
    query.detail = Detail::EveryMove;
    query.line = true;
    query.limits.time = Some(Duration::MAX);
    query.limits.nodes = Some(u64::MAX);
    query.limits.threads = 2;

    // A callback need not be `Send`.
    let calls = std::rc::Rc::new(std::cell::Cell::new(0));
    let go_on = || {
        calls.set(calls.get() + 1);
        ControlFlow::Continue(())
    };
    let record = connect4::Notation::new(STANDARD).read_record(&mut reader("4455667"))?;
    let analysis = solver.solve(record.up_to(4).position(), &query, |_: &Analysis<connect4::Column>| go_on())?;
    let Analysis { bounds, best, moves, line, complete, nodes, .. } = analysis;
    let _: u64 = nodes;
    assert_eq!((bounds.score(), (-bounds).outcome(), width(bounds)), (Some(18), Some(Outcome::Loss), 0));
    assert!(complete && moves.len() == 7 && line.len() == 3);
    assert!(moves.contains(&(best.unwrap().get(), bounds)));
    assert!([Outcome::Loss, Outcome::Draw, Outcome::Win].is_sorted());

    let review = solver.review(&record, &Limits::default(), |_: &[ReviewedMove<connect4::Column>]| go_on())?;
    let ReviewedMove { player, played, before, after, verdict, best, refutation, punished, .. } = review[3].clone();
    assert_eq!((player, played.number(), before.score(), after.score()), (Player::Second, 5, Some(2), Some(-18)));
    assert_eq!((best.map(|best| best.len()), punished), (Some(2), Some(true)));
    assert!(!refutation.is_empty());
    assert!(match verdict {
        Verdict::Blunder => true,
        Verdict::Best | Verdict::Inaccuracy | Verdict::Unproven => false,
    });
    assert!([Level::Beginner, Level::Casual, Level::Club, Level::Expert, Level::Full].is_sorted());
    Ok(())
}
