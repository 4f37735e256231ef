//! No search overflows its caller's stack. A debug build always moves to a thread of its own, so `.ci/run` also runs
//! these tests in a release build.

use std::ops::ControlFlow;

use crate::common::*;
use fourfold::{Detail, Game, Level, Record};

/// What a search may take, and a little for the test.
const STACK_BYTES: usize = 64 << 10;

/// Searches in every way from each position of a game, on a small stack. Returns the nodes.
fn search_along<G: Game>(record: Record<G>, stride: usize) -> u64 {
    let work = move || {
        // With less memory, Dots and Boxes leaves out its deepest skeletons.
        let solver = bookless_solver(32 << 20);
        let mut query = query(Detail::BestMove);
        query.limits.nodes = Some(3000);
        assert_eq!(solver.review(&record, &query.limits, |_| GO_ON).unwrap().len(), record.moves().len());

        let mut nodes = 0;
        for position in record.positions().take(record.moves().len()).step_by(stride) {
            solver.choose(&position, Level::Full, 1, &query.limits, |_| GO_ON).unwrap();
            nodes += solve(&solver, &position, &query).nodes;
        }
        nodes
    };
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work).unwrap().join().unwrap()
}

#[test]
fn connect4_searches_fit_a_small_stack() {
    for (width, height) in [(7, 6), (8, 6), (4, 13), (9, 4), (10, 6), (16, 7), (25, 4)] {
        let nodes: u64 =
            (0..4).map(|seed| search_along(random_game(empty_connect4(width, height), 99, &mut rng(seed)), 2)).sum();
        assert!(nodes > 3000, "{width}x{height}");
    }
}

#[test]
fn boxes_searches_fit_a_small_stack() {
    assert!(search_along(random_game(empty_boxes(4, 4), 40, &mut rng(1)), 1) > 3000);
    assert!(search_along(random_game(empty_boxes(31, 31), 1, &mut rng(1)), 1) > 2000);
}

#[test]
fn a_deep_search_reports_on_its_callers_thread_and_passes_a_panic_on() {
    let solver = bookless_solver(1 << 20);
    let caller = std::thread::current().id();
    let mut reports = Vec::new();
    let stop = |_: &_| {
        reports.push(std::thread::current().id());
        ControlFlow::Break(())
    };
    assert!(!solver.solve(&empty_boxes(9, 9), &query(Detail::Score), stop).unwrap().complete);
    assert_eq!(reports, [caller]);

    let endless = || solver.solve(&empty_boxes(9, 9), &query(Detail::Score), |_| panic!("in the callback"));
    assert!(std::panic::catch_unwind(endless).is_err());
}
