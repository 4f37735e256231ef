//! Connect Four scores that are known from elsewhere, and laws that hold for all.

use crate::common::*;
use fourfold::{Choice, Detail, Ending, Game, Level, Limits, Outcome};

const MEMORY: usize = 32 << 20;

fn column_scores(moves: &str, book: bool) -> Vec<(usize, i32)> {
    let analysis = solve(&solver(MEMORY, book), connect4_game(moves).unwrap().position(), &query(Detail::EveryMove));
    analysis.moves.iter().map(|(column, bounds)| (column.number(), bounds.score().unwrap())).collect()
}

#[test]
fn known_scores() {
    let scores = |moves, book| column_scores(moves, book).into_iter().map(|(_, score)| score).collect::<Vec<_>>();
    for book in [true, false] {
        assert_eq!(scores("55466554422442623", book), [-4, 0, -4, -4, 0, -7, -12]);
        for (moves, score) in [("226744515337", 7), ("475772722323", 4)] {
            assert_eq!(
                solve(&solver(MEMORY, book), connect4_game(moves).unwrap().position(), &query(Detail::BestMove))
                    .bounds
                    .score(),
                Some(score)
            );
        }
    }
    assert_eq!(scores("-", true), [-2, -1, 0, 1, 0, -1, -2]);
    let best = solve(&solver(MEMORY, true), connect4_game("112233").unwrap().position(), &query(Detail::BestMove)).best;
    assert!(matches!(best, Some(Choice::Proven(column)) if column.number() == 4));
    let scores = column_scores("444444", true);
    let top = scores.iter().map(|&(_, score)| score).max().unwrap();
    assert_eq!(scores.iter().map(|&(column, _)| column).collect::<Vec<_>>(), [1, 2, 3, 5, 6, 7]);
    assert_eq!((scores[2].1, scores[3].1), (top, top));
}

#[test]
fn published_empty_boards() {
    let solver = solver(MEMORY, false);
    for (width, height, score) in
        [(4, 4, 0), (5, 4, 0), (7, 4, 0), (5, 5, 0), (6, 5, 0), (5, 6, 0), (6, 4, -1), (6, 6, -1)]
    {
        assert_eq!(
            solve(&solver, &empty_connect4(width, height), &query(Detail::Score)).bounds.score(),
            Some(score),
            "{width}x{height}"
        );
    }
}

#[test]
fn sizes_past_the_limit_are_refused() {
    for (width, height, taken) in [
        (3, 6, false),
        (7, 3, false),
        (16, 7, true),
        (16, 8, false),
        (25, 4, true),
        (26, 4, false),
        (4, 31, true),
        (4, 32, false),
    ] {
        let mut query = query(Detail::BestMove);
        query.limits.nodes = Some(500);
        assert_eq!(
            solver(MEMORY, true).solve(&empty_connect4(width, height), &query, |_| GO_ON).is_ok(),
            taken,
            "{width}x{height}"
        );
    }
}

#[test]
fn mirror_images_agree() {
    let mut rng = rng(1);
    for _ in 0..20 {
        let moves = standard().write(&random_game(empty_connect4(7, 6), 16, &mut rng));
        let mirrored: String = moves.bytes().map(|digit| char::from(b'1' + b'7' - digit)).collect();
        let flipped: Vec<_> =
            column_scores(&mirrored, false).into_iter().rev().map(|(column, score)| (8 - column, score)).collect();
        assert_eq!(column_scores(&moves, false), flipped);
    }
}

#[test]
fn the_book_agrees_with_a_search() {
    let mut rng = rng(2);
    let with = solver(MEMORY, true);
    let without = solver(MEMORY, false);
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
    let analysis = solve(&solver(MEMORY, true), &empty_connect4(7, 6), &query);
    let end = analysis.line.iter().fold(empty_connect4(7, 6), |position, &column| after(&position, column));
    assert_eq!((analysis.line.len(), end.ending()), (41, Some(Ending::Won(fourfold::Player::First))));
}

#[test]
fn a_finished_game_is_scored_for_whoever_would_move() {
    let analysis =
        solve(&solver(MEMORY, true), connect4_game("7171717").unwrap().position(), &query(Detail::EveryMove));
    assert_eq!(
        (analysis.bounds.score(), analysis.bounds.outcome(), analysis.best, analysis.complete),
        (Some(-18), Some(Outcome::Loss), None, true)
    );
}

#[test]
fn the_top_level_never_lets_its_score_drop() {
    let solver = solver(MEMORY, true);
    for seed in 0..4 {
        let mut position = random_game(empty_connect4(7, 6), seed as usize, &mut rng(seed)).position().clone();
        while position.ending().is_none() {
            let level = if position.empty_cells() % 2 == seed as usize % 2 { Level::Full } else { Level::Club };
            let next =
                after(&position, solver.choose(&position, level, seed, &Limits::default(), |_| GO_ON).unwrap().get());
            let [before, reply] =
                [&position, &next].map(|position| solve(&solver, position, &query(Detail::Score)).bounds);
            assert!(level != Level::Full || before == -reply);
            position = next;
        }
    }
}

/// Any change to the search shows here. If it was meant, put in the new count.
#[test]
fn the_node_count_is_pinned() {
    let analysis =
        solve(&solver(MEMORY, false), connect4_game("2531276566711153").unwrap().position(), &query(Detail::Score));
    assert_eq!((analysis.bounds.score(), analysis.nodes), (Some(2), 6818));
}
