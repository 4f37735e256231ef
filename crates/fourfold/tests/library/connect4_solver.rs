//! Connect Four scores that are known from elsewhere, and laws that hold for all.

use crate::common::*;
use fourfold::connect4::Position;
use fourfold::{Choice, Detail, Ending, Game, Level, Outcome, Player, Solver};

const MEMORY: usize = 32 << 20;

/// The number and the score of each legal column after `moves`.
fn column_scores(solver: &Solver<Position>, moves: &str) -> Vec<(usize, i32)> {
    let analysis = solve(solver, connect4_game(moves).unwrap().position(), &query(Detail::EveryMove));
    analysis.moves.iter().map(|(column, bounds)| (column.number(), bounds.score().unwrap())).collect()
}

#[test]
fn known_scores() {
    let scores =
        |solver: &_, moves| column_scores(solver, moves).into_iter().map(|(_, score)| score).collect::<Vec<_>>();
    for solver in [solver_with_book(MEMORY), bookless_solver(MEMORY)] {
        assert_eq!(scores(&solver, "55466554422442623"), [-4, 0, -4, -4, 0, -7, -12]);
        for (moves, score) in [("226744515337", 7), ("475772722323", 4)] {
            let analysis = solve(&solver, connect4_game(moves).unwrap().position(), &query(Detail::BestMove));
            assert_eq!(analysis.bounds.score(), Some(score));
        }
    }

    let solver = solver_with_book(MEMORY);
    assert_eq!(scores(&solver, "-"), [-2, -1, 0, 1, 0, -1, -2]);
    let best = solve(&solver, connect4_game("112233").unwrap().position(), &query(Detail::BestMove)).best;
    assert!(matches!(best, Some(Choice::Proven(column)) if column.number() == 4));

    let scores = column_scores(&solver, "444444");
    let top = scores.iter().map(|&(_, score)| score).max().unwrap();
    assert_eq!(scores.iter().map(|&(column, _)| column).collect::<Vec<_>>(), [1, 2, 3, 5, 6, 7]);
    assert_eq!((scores[2].1, scores[3].1), (top, top));
}

#[test]
fn published_empty_boards() {
    let solver = bookless_solver(MEMORY);
    for (width, height, score) in
        [(4, 4, 0), (5, 4, 0), (7, 4, 0), (5, 5, 0), (6, 5, 0), (5, 6, 0), (6, 4, -1), (6, 6, -1)]
    {
        assert_eq!(score_of(&solver, &empty_connect4(width, height)), score, "{width}x{height}");
    }
}

#[test]
fn sizes_past_the_limit_are_refused() {
    let mut query = query(Detail::BestMove);
    query.limits.nodes = Some(500);
    let is_accepted = |width, height| solver_with_book(MEMORY).analyse(&empty_connect4(width, height), &query).is_ok();
    for (width, height) in [(16, 7), (25, 4), (4, 31)] {
        assert!(is_accepted(width, height), "{width}x{height}");
    }
    for (width, height) in [(3, 6), (7, 3), (16, 8), (26, 4), (4, 32)] {
        assert!(!is_accepted(width, height), "{width}x{height}");
    }
}

#[test]
fn mirror_images_agree() {
    let mut rng = rng(1);
    for _ in 0..20 {
        let moves = standard().write(&random_game(empty_connect4(7, 6), 16, &mut rng));
        let mirrored: String = moves.bytes().map(|digit| char::from(b'1' + b'7' - digit)).collect();
        let flipped: Vec<_> = column_scores(&bookless_solver(MEMORY), &mirrored)
            .into_iter()
            .rev()
            .map(|(column, score)| (8 - column, score))
            .collect();
        assert_eq!(column_scores(&bookless_solver(MEMORY), &moves), flipped);
    }
}

#[test]
fn the_book_agrees_with_a_search() {
    let mut rng = rng(2);
    let with = solver_with_book(MEMORY);
    let without = bookless_solver(MEMORY);
    for _ in 0..12 {
        let position = random_game(empty_connect4(7, 6), 8, &mut rng).position().clone();
        let looked_up = solve(&with, &position, &query(Detail::Score));
        assert_eq!((looked_up.bounds, looked_up.nodes), (solve(&without, &position, &query(Detail::Score)).bounds, 0));
    }
}

#[test]
fn the_line_of_best_play_ends_as_the_score_says() {
    let mut query = query(Detail::BestMove);
    query.line = true;
    let analysis = solve(&solver_with_book(MEMORY), &empty_connect4(7, 6), &query);
    let end = analysis.line.iter().fold(empty_connect4(7, 6), |position, &column| after(&position, column));
    assert_eq!((analysis.line.len(), end.ending()), (41, Some(Ending::Won(Player::First))));
}

#[test]
fn a_finished_game_is_scored_for_whoever_would_move() {
    let analysis =
        solve(&solver_with_book(MEMORY), connect4_game("7171717").unwrap().position(), &query(Detail::EveryMove));
    assert_eq!(analysis.bounds.score(), Some(-18));
    assert_eq!(analysis.bounds.outcome(), Some(Outcome::Loss));
    assert_eq!(analysis.best, None);
    assert!(analysis.complete);
}

#[test]
fn the_top_level_never_lets_its_score_drop() {
    let solver = solver_with_book(MEMORY);
    for seed in 0..4 {
        let mut position = random_game(empty_connect4(7, 6), seed as usize, &mut rng(seed)).position().clone();
        while position.ending().is_none() {
            let level = if position.empty_cells() % 2 == seed as usize % 2 { Level::Full } else { Level::Club };
            let next = after(&position, move_at(&solver, &position, level, seed));
            if level == Level::Full {
                assert_eq!(score_of(&solver, &position), -score_of(&solver, &next));
            }
            position = next;
        }
    }
}

/// Any change to the search shows here. If it was meant, put in the new count.
#[test]
fn the_node_count_is_pinned() {
    let analysis =
        solve(&bookless_solver(MEMORY), connect4_game("2531276566711153").unwrap().position(), &query(Detail::Score));
    assert_eq!((analysis.bounds.score(), analysis.nodes), (Some(2), 6882));
}
