//! What holds for both games: under threads, small tables, stops and seeds.

use std::collections::HashSet;
use std::ops::ControlFlow;

use crate::common::*;
use fourfold::{Bounds, Choice, Detail, Game, Level, Limits, Verdict};

const MEMORY: usize = 16 << 20;

/// Whether `bounds` include the true `score`.
fn holds(bounds: Bounds, score: Bounds) -> bool {
    bounds.lower() <= score.lower() && score.upper() <= bounds.upper()
}

fn settings_do_not_change_scores<G: Game>(position: &G) {
    let truth = solve(&bookless_solver(MEMORY), position, &query(Detail::EveryMove));
    assert!(truth.complete && truth.nodes > 30_000, "too easy to reach the threads: {}", truth.nodes);
    for (memory, threads) in [(256 << 10, 1), (MEMORY, 2), (256 << 10, 5)] {
        let mut query = query(Detail::EveryMove);
        query.limits.threads = threads;
        assert_eq!(solve(&bookless_solver(memory), position, &query).moves, truth.moves);
    }

    let mut weak = query(Detail::EveryMove);
    weak.weak = true;
    let outcomes = |moves: &[(G::Move, Bounds)]| moves.iter().map(|(_, bounds)| bounds.outcome()).collect::<Vec<_>>();
    assert_eq!(outcomes(&solve(&bookless_solver(MEMORY), position, &weak).moves), outcomes(&truth.moves));

    // A stopped search reports only what it proved, and leaves nothing false behind.
    let stopped = bookless_solver(MEMORY);
    let mut estimates = 0;
    for (index, nodes) in (0..14).map(|power| 3u64.pow(power) / 20).enumerate() {
        let mut query = query(Detail::EveryMove);
        query.limits.nodes = Some(nodes);
        query.limits.threads = 1 + index % 2;
        let partial = solve(&stopped, position, &query);
        assert!(holds(partial.bounds, truth.bounds));
        for (&(_, bounds), &(_, score)) in partial.moves.iter().zip(&truth.moves) {
            assert!(holds(bounds, score));
        }

        let best = partial.best.unwrap();
        let &(_, score) = truth.moves.iter().find(|&&(choice, _)| choice == best.get()).unwrap();
        assert!(score.lower() >= partial.bounds.lower());
        estimates += usize::from(matches!(best, Choice::Estimate(_)));
    }
    assert!(estimates > 2);
    assert_eq!(solve(&stopped, position, &query(Detail::EveryMove)).moves, truth.moves);
}

#[test]
fn connect4_settings_do_not_change_scores() {
    settings_do_not_change_scores(connect4_game("2745522241").unwrap().position());
    settings_do_not_change_scores(&empty_connect4(6, 5));
}

#[test]
fn boxes_settings_do_not_change_scores() {
    settings_do_not_change_scores(&empty_boxes(2, 5));
}

fn the_callback_stops_the_search<G: Game>(position: &G) {
    let mut query = query(Detail::BestMove);
    query.limits.threads = 2;
    let analysis = bookless_solver(MEMORY).solve(position, &query, |_| ControlFlow::Break(())).unwrap();
    assert!(!analysis.complete);
    assert!(matches!(analysis.best, Some(Choice::Estimate(choice)) if position.moves().contains(&choice)));
}

#[test]
fn the_callback_stops_a_search_that_could_never_finish() {
    the_callback_stops_the_search(&empty_connect4(12, 9));
    the_callback_stops_the_search(&empty_boxes(9, 9));
}

fn seeds_repeat_and_vary<G: Game>(position: &G) {
    let shared = solver_with_book(MEMORY);
    for level in [Level::Beginner, Level::Casual, Level::Club, Level::Expert, Level::Full] {
        let choose = |solver: &_, seed| move_at(solver, position, level, seed);
        let choices: Vec<_> = (0..12).map(|seed| choose(&shared, seed)).collect();
        assert!((0..4).all(|seed| choose(&solver_with_book(MEMORY), seed) == choices[seed as usize]), "{level:?}");
        assert!(choices.iter().collect::<HashSet<_>>().len() > 1, "{level:?}");
    }
}

#[test]
fn a_seed_repeats_a_move_and_equal_moves_vary() {
    seeds_repeat_and_vary(connect4_game("444444").unwrap().position());
    seeds_repeat_and_vary(&empty_boxes(2, 3));
}

#[test]
fn a_stopped_review_gives_only_true_verdicts() {
    let record = connect4_game("44536233314552267").unwrap();
    let truth = solver_with_book(MEMORY).review(&record, &Limits::default(), |_| GO_ON).unwrap();
    let mut limits = Limits::default();
    limits.nodes = Some(3000);
    let partial = bookless_solver(MEMORY).review(&record, &limits, |_| GO_ON).unwrap();
    let unproven = partial.iter().filter(|reviewed| reviewed.verdict == Verdict::Unproven).count();
    assert!((1..partial.len()).contains(&unproven));
    for (partial, truth) in partial.iter().zip(&truth) {
        assert!(holds(partial.before, truth.before) && holds(partial.after, truth.after));
        assert!([Verdict::Unproven, truth.verdict].contains(&partial.verdict));
        assert!(partial.best.is_none() || partial.best == truth.best);
    }
}

#[test]
fn a_review_says_which_blunders_were_punished() {
    // Move 3 throws Red's win away, and move 4 gives it back for good.
    let review =
        solver_with_book(MEMORY).review(&connect4_game("445566").unwrap(), &Limits::default(), |_| GO_ON).unwrap();
    let blunders: Vec<_> = review
        .iter()
        .zip(1..)
        .filter(|(reviewed, _)| reviewed.verdict == Verdict::Blunder)
        .map(|(reviewed, number)| (number, reviewed.punished))
        .collect();
    assert_eq!(blunders, [(3, Some(false)), (4, Some(true))]);
}
