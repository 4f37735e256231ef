//! A hard question does not hold up the easy ones beside it.

use std::ops::ControlFlow;
use std::time::Duration;

use fourfold::connect4::Position;
use fourfold::{Detail, Limits, Query, Record, ReviewedMove, Solver};

#[test]
fn easy_moves_do_not_wait_for_hard_ones() {
    let limits = Limits::default().with_nodes(600_000);
    let record: Record<Position> = "On 8x7 cells\n445".parse().unwrap();
    let query = Query::default().with_detail(Detail::EveryMove).with_limits(limits);
    let analysis = Solver::default().analyse(record.position(), &query).unwrap();
    let scores: Vec<_> = analysis.moves.iter().map(|(_, bounds)| bounds.score()).collect();
    let lost = Some(-25);
    assert_eq!(scores, [lost, lost, None, lost, lost, None, lost, lost]);
}

#[test]
fn easy_positions_of_a_review_do_not_wait_for_hard_ones() {
    // Red passes over a win in two, for a position that is too hard.
    let record = "On 8x7 cells\n445583".parse::<Record<Position>>().unwrap();
    let limits = Limits::default().with_time(Duration::from_secs(600));
    let is_found = |moves: &[ReviewedMove<_>]| moves[4].before.score() == Some(25);
    let stop = |moves: &[_]| {
        if is_found(moves) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let moves = Solver::default().review(&record, &limits, stop).unwrap();
    assert!(is_found(&moves) && moves[5].after.score().is_none());
}
