//! Dots and Boxes' estimates, against proofs. Every limit is in nodes, so the results do not depend on the clock.

use fourfold::boxes::{Line, Position};
use fourfold::{Choice, Detail, Estimate, Level, Limits, Record, Solver, Verdict};

use crate::brute_force::BruteForce;
use crate::common::*;

const MEMORY: usize = 16 << 20;

fn estimate(position: &Position, nodes: u64) -> Estimate<Line> {
    let limits = Limits::default().with_nodes(nodes);
    let estimates = bookless_solver(MEMORY).estimate_batch(std::slice::from_ref(position), &limits, |_| GO_ON);
    estimates.unwrap().remove(0).unwrap()
}

/// A game between players who take every box and avoid third sides.
fn casual_game(side: usize, moves: usize, seed: u64) -> Record<Position> {
    let player = Solver::default();
    let mut record = Record::new(empty_boxes(side, side));
    for ply in 0..moves as u64 {
        let line = move_at(&player, record.position(), Level::Casual, 100 * seed + ply);
        record.play(line).unwrap();
    }
    record
}

#[test]
fn an_estimate_that_reaches_the_end_agrees_with_brute_force_on_every_line() {
    let mut rng = rng(27);
    for (across, down, moves) in [(3, 3, 9), (3, 3, 13), (4, 2, 8), (2, 2, 1)].repeat(10) {
        let position = random_game(empty_boxes(across, down), moves, &mut rng).position().clone();
        let estimate = estimate(&position, u64::MAX);
        for (line, score) in BruteForce::new(&position).scores(&position) {
            let chance = match score {
                ..0 => 0.01,
                0 => 0.5,
                1.. => 0.99,
            };
            assert_eq!(estimate.after(line).unwrap().get(), chance, "{position}");
        }
    }
}

#[test]
fn the_network_tells_winning_lines_from_losing_ones() {
    let judge = bookless_solver(MEMORY);
    let mut losing = Vec::new();
    let mut winning = Vec::new();
    for seed in 0..12 {
        let position = casual_game(5, 20, seed).position().clone();
        let estimate = estimate(&position, 12_000);
        for (line, bounds) in solve(&judge, &position, &query(Detail::EveryMove).with_weak(true)).moves {
            let chance = estimate.after(line).unwrap().get();
            if bounds.lower() > 0 {
                winning.push(chance);
            } else {
                losing.push(chance);
            }
        }
    }

    let mean = |chances: &[f64]| chances.iter().sum::<f64>() / chances.len() as f64;
    let losing = mean(&losing);
    let winning = mean(&winning);
    assert!(losing < 0.15 && winning > 0.45, "the mean chances are {losing} and {winning}");
}

#[test]
fn estimates_leave_later_proofs_unchanged() {
    let used = bookless_solver(MEMORY);
    let every_move = query(Detail::EveryMove);
    for seed in 0..5 {
        let position = casual_game(5, 24, seed).position().clone();
        used.estimate_batch(std::slice::from_ref(&position), &Limits::default().with_nodes(30_000), |_| GO_ON).unwrap();
        let after_estimate = solve(&used, &position, &every_move);
        let fresh = solve(&bookless_solver(MEMORY), &position, &every_move);
        assert_eq!((after_estimate.moves, after_estimate.estimate), (fresh.moves, None));
    }
}

#[test]
fn a_stopped_search_has_a_chance_for_every_line_and_claims_no_more_than_it_proved() {
    let position = casual_game(6, 10, 1).position().clone();
    for nodes in [1, 30_000] {
        let limited = query(Detail::EveryMove).with_limits(Limits::default().with_nodes(nodes));
        let analysis = solve(&bookless_solver(MEMORY), &position, &limited);
        let estimate = analysis.estimate.unwrap();
        assert!(analysis.bounds.outcome().is_none() && matches!(analysis.best, Some(Choice::Estimate(_))));
        for (line, bounds) in analysis.moves {
            assert!(bounds.outcome().is_none() && estimate.after(line).unwrap() <= estimate.chance());
        }
    }
}

#[test]
fn a_review_calls_a_gift_in_the_opening_a_likely_mistake_and_never_a_blunder() {
    // The first eleven lines wall in the top row of five boxes, and the last of them opens it.
    let walls: String = (1..=2).flat_map(|y| (1..=5).map(move |x| format!("{x} {y} {} {y}\n", x + 1))).collect();
    let record = boxes_game(&format!("6\n{walls}1 1 1 2\n")).unwrap();
    let moves = bookless_solver(MEMORY).review(&record, &Limits::default().with_nodes(2_000_000), |_| GO_ON).unwrap();
    assert!(moves.iter().all(|reviewed| reviewed.verdict == Verdict::Unproven && reviewed.estimate.is_some()));
    let gift = moves[10].estimate.unwrap();
    assert!(gift.after.get() < 0.15 && gift.better.is_some(), "{gift:?}");
}

#[test]
fn connect_four_and_a_finished_game_have_no_estimate() {
    let limits = Limits::default();
    assert_eq!(Solver::default().estimate_batch(&[empty_connect4(7, 6)], &limits, |_| GO_ON).unwrap(), [None]);
    let finished = casual_game(2, 12, 0).position().clone();
    assert_eq!(Solver::default().estimate_batch(&[finished], &limits, |_| GO_ON).unwrap(), [None]);
}
