//! The library as a newcomer meets it: parsing, printing, errors to match on, records and batches.

use std::fmt::{Debug, Display};
use std::ops::ControlFlow;
use std::str::FromStr;

use crate::common::*;
use fourfold::{
    Detail, Game, Level, Limits, Player, Query, ReadErrorKind, Reader, Record, RuleErrorKind, Solver, boxes, connect4,
};

#[track_caller]
fn prints_as<T: FromStr<Err: Debug> + Display + PartialEq + Debug>(typed: &str, printed: &str) {
    let value: T = typed.parse().unwrap();
    assert_eq!(value.to_string(), printed);
    assert_eq!(printed.parse::<T>().unwrap(), value);
}

#[test]
fn values_print_as_text_that_parses() {
    prints_as::<connect4::Size>("5 X 4", "5x4");
    prints_as::<connect4::Column>("D", "4");
    prints_as::<connect4::Grid>("1", &format!("{}R......", ".......\n".repeat(5)));
    prints_as::<Record<connect4::Position>>("ddec", "4453");
    prints_as::<boxes::Size>("5x4 boxes", "6x5 dots");
    prints_as::<boxes::Size>("3", "3x3 dots");
    prints_as::<boxes::Line>("(2,1) (1,1)", "1 1 2 1");
    prints_as::<Record<boxes::Position>>("3 2 1 1 1", "3\n1 1 2 1");
    prints_as::<Level>("Club", "club");
}

#[test]
fn results_print() {
    let solver = Solver::default();
    let record = connect4_game("4455667").unwrap();
    assert_eq!(
        solver.review(&record, &Limits::default(), |_| GO_ON).unwrap()[3].to_string(),
        "5: blunder (+2, then -18)"
    );
    assert_eq!(fourfold::solve(record.position()).unwrap().to_string(), "loss, score -18");
    assert_eq!(record.position().ending().unwrap().to_string(), "a win for the first player");
    let query = Query::default().with_limits(Limits::default().with_nodes(10));
    let stopped = Solver::default().analyse(&empty_boxes(9, 9), &query).unwrap().to_string();
    assert!(stopped.starts_with("not proven, score -81 to +81, best move ") && stopped.ends_with("(an estimate)"));
}

#[test]
fn errors_have_kinds() {
    use ReadErrorKind::*;
    use RuleErrorKind::*;
    let long = "\n".repeat(2 << 20);
    let floating = format!("R......\n{}", ".......\n".repeat(5));
    for (text, kind) in [
        ("", Empty),
        ("44\0\u{1}", Binary),
        (&long, TooLong),
        ("44x", Syntax),
        ("8", Rule(OffBoard)),
        ("4444444", Rule(Taken)),
        ("12121212", Rule(GameOver)),
        (&floating, Rule(Impossible)),
    ] {
        assert_eq!(connect4_game(text).unwrap_err().kind(), kind, "{text}");
    }
    for (text, kind) in
        [("33", Size), ("3\n1 1 2 2", NotALine), ("3\n3 3 4 3", OffBoard), ("3\n1 1 2 1\n2 1 1 1", Taken)]
    {
        assert_eq!(boxes_game(text).unwrap_err().kind(), Rule(kind), "{text}");
    }
    assert_eq!(fourfold::solve(&empty_connect4(3, 3)).unwrap_err().kind(), Unsolvable);
    assert_eq!("hard".parse::<Level>().unwrap_err().kind(), Unknown);

    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::ErrorKind::TimedOut.into())
        }
    }
    assert_eq!(standard().read_record(&mut Reader::new(Broken)).unwrap_err().kind(), Io(std::io::ErrorKind::TimedOut));
}

#[test]
fn undo_walks_back_through_a_records_positions() {
    let mut record = random_game(empty_boxes(2, 3), 99, &mut rng(1));
    let moves = record.moves().to_vec();
    let positions = record.positions().collect::<Vec<_>>();
    assert_eq!((positions.len(), &positions[17]), (18, record.position()));
    for index in (0..17).rev() {
        assert_eq!((record.undo(), record.position()), (Some(moves[index]), &positions[index]));
    }
    assert_eq!((record.undo(), record.start()), (None, &empty_boxes(2, 3)));
}

#[test]
fn a_boxes_position_is_its_lines_owners_and_turn() {
    for position in random_game(empty_boxes(3, 2), 99, &mut rng(2)).positions() {
        let places = (1..=3).flat_map(|x| [(x, 1), (x, 2)]);
        let owners: Vec<_> = places.filter_map(|place| Some((place, position.owner(place)?))).collect();
        let build = |owners: &[_]| {
            boxes::Position::from_lines(position.size(), position.lines(), owners.to_vec(), position.to_move())
        };
        assert_eq!(build(&owners).as_ref(), Ok(&position));

        let stray = [&owners[..], &[((1, 1), Player::First), ((1, 1), Player::First)]].concat();
        assert_eq!(build(&stray).unwrap_err().kind(), RuleErrorKind::Impossible);
        assert!(owners.is_empty() || build(&owners[1..]).is_err());
    }
}

#[test]
fn a_batch_gives_each_position_its_own_answer() {
    let positions: Vec<_> =
        (0..60).map(|seed| random_game(empty_connect4(7, 6), 16, &mut rng(seed)).position().clone()).collect();
    let solver = solver_with_book(8 << 20);
    let alone: Vec<_> =
        positions.iter().map(|position| solve(&solver, position, &query(Detail::EveryMove)).moves).collect();

    for threads in [0, 3] {
        let query = query(Detail::EveryMove).with_limits(Limits::default().with_threads(threads));
        let batch = solver_with_book(8 << 20).solve_batch(&positions, &query, |_| GO_ON).unwrap();
        assert!(batch.iter().all(|analysis| analysis.complete));
        assert_eq!(batch.into_iter().map(|analysis| analysis.moves).collect::<Vec<_>>(), alone);
    }
    assert_eq!(solver.solve_batch(&[], &Query::default(), |_| GO_ON), Ok(Vec::new()));
}

#[test]
fn a_stopped_batch_ends_every_thread_and_claims_nothing() {
    let positions = [empty_boxes(1, 1), empty_boxes(9, 9), empty_boxes(8, 8), empty_boxes(7, 7), empty_boxes(1, 1)];
    let query = Query::default().with_limits(Limits::default().with_threads(3));
    let stop = |answered| if answered > 0 { ControlFlow::Break(()) } else { GO_ON };
    let batch = bookless_solver(1 << 20).solve_batch(&positions, &query, stop).unwrap();
    assert_eq!(batch.iter().map(|analysis| analysis.complete).collect::<Vec<_>>(), [true, false, false, false, false]);
    assert_eq!(batch[4].bounds.to_string(), "-1 to +1");
}
