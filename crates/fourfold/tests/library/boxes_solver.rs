//! Dots and Boxes against brute force over every subset of the undrawn lines.

use crate::brute_force::BruteForce;
use crate::common::*;
use fourfold::boxes::Position;
use fourfold::{Choice, Detail, Game, Level, Limits, Outcome, Player, Record, Solver, Verdict};
use rand::Rng;
use rand_pcg::Pcg64;

const MEMORY: usize = 32 << 20;

/// Plays until `undrawn` lines are left: sensibly, but for a random line with the chance `careless`.
fn game(
    solver: &Solver<Position>,
    start: Position,
    undrawn: usize,
    careless: f64,
    rng: &mut Pcg64,
) -> Record<Position> {
    let mut record = Record::new(start);
    while record.position().moves().len() > undrawn {
        let lines = record.position().moves();
        let line = if rng.random_bool(careless) {
            lines[rng.random_range(0..lines.len())]
        } else {
            move_at(solver, record.position(), Level::Casual, rng.random())
        };
        record.play(line).unwrap();
    }
    record
}

#[test]
fn every_line_agrees_with_brute_force() {
    let mut rng = rng(1);
    let solver = bookless_solver(MEMORY);
    let mut checked = 0;
    let sizes = [(1, 1), (1, 5), (2, 2), (2, 3), (3, 3), (2, 6), (4, 3), (4, 4), (1, 9), (5, 4), (6, 6)];
    for (index, (across, down)) in sizes.repeat(32).into_iter().enumerate() {
        let careless = [0.0, 0.1, 0.4, 1.0][index % 4];
        let start = game(&solver, empty_boxes(across, down), 17, careless, &mut rng).position().clone();
        let truth = BruteForce::new(&start);
        let rest = random_game(start, 12, &mut rng);
        for position in (0..rest.moves().len()).map(|moves| rest.up_to(moves).position().clone()) {
            let scores = truth.scores(&position);
            let top = scores.iter().map(|&(_, score)| score).max().unwrap();

            let analysis = solve(&solver, &position, &query(Detail::EveryMove));
            let found: Vec<_> = analysis.moves.iter().map(|&(line, bounds)| (line, bounds.score().unwrap())).collect();
            assert_eq!(found, scores, "{position:?}");
            assert_eq!(score_of(&solver, &position), top, "{position:?}");

            let best = solve(&solver, &position, &query(Detail::BestMove)).best;
            assert!(matches!(best, Some(Choice::Proven(line)) if scores.contains(&(line, top))), "{position:?}");
            checked += 1;
        }
    }
    assert!(checked > 3000);
}

#[test]
fn published_empty_boards() {
    for (across, down, score) in [(2, 2, 2), (3, 3, -3), (3, 4, 0)] {
        let analysis = solve(&bookless_solver(MEMORY), &empty_boxes(across, down), &query(Detail::BestMove));
        assert_eq!(analysis.bounds.score(), Some(score));
    }
}

/// Extra turns make signs easy to get wrong, so whole games are checked on the one table of 2^24.
#[test]
fn reviews_and_the_top_level_agree_with_brute_force_on_whole_games() {
    let mut rng = rng(2);
    let solver = bookless_solver(MEMORY);
    let truth = BruteForce::new(&empty_boxes(3, 3));
    let mut verdicts = std::collections::HashSet::new();
    for index in 0..30 {
        let record = game(&solver, empty_boxes(3, 3), 0, [0.0, 0.2, 1.0][index % 3], &mut rng);
        let review = solver.review(&record, &Limits::default(), |_| GO_ON).unwrap();
        for (moves, reviewed) in review.into_iter().enumerate() {
            let position = record.up_to(moves).position().clone();
            let scores = truth.scores(&position);
            let before = scores.iter().map(|&(_, score)| score).max().unwrap();
            let after = scores.iter().find(|&&(line, _)| line == reviewed.played).unwrap().1;
            let best: Vec<_> = scores.iter().filter(|&&(_, score)| score == before).map(|&(line, _)| line).collect();
            let verdict = if after == before {
                Verdict::Best
            } else if after.signum() == before.signum() {
                Verdict::Inaccuracy
            } else {
                Verdict::Blunder
            };

            assert_eq!(reviewed.player, position.to_move());
            assert_eq!((reviewed.before.score(), reviewed.after.score()), (Some(before), Some(after)));
            assert_eq!((reviewed.verdict, reviewed.best.as_ref()), (verdict, Some(&best)));
            assert_eq!(reviewed.refutation.is_empty(), verdict != Verdict::Blunder);
            verdicts.insert(verdict);

            let choice = solver.choose(&position, Level::Full, rng.random(), &Limits::default(), |_| GO_ON).unwrap();
            assert!(matches!(choice, Choice::Proven(line) if best.contains(&line)));
        }
    }
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn an_estimate_hands_back_two_boxes_to_keep_control() {
    // Two chains of five. A has opened the upper one, and B has taken three of its boxes.
    let walls: String = (1..=3).flat_map(|y| (1..=5).map(move |x| format!("{x} {y} {} {y}\n", x + 1))).collect();
    let record = boxes_game(&format!("6 3\n{walls}1 1 1 2\n2 1 2 2\n3 1 3 2\n4 1 4 2\n")).unwrap();
    let choice = |level| move_at(&bookless_solver(MEMORY), record.position(), level, 1).ends();
    assert_eq!([Level::Casual, Level::Club, Level::Expert].map(choice), [[5, 1, 5, 2], [6, 1, 6, 2], [6, 1, 6, 2]]);
}

/// Seeded positions on 5x5 boxes with no box on offer, which the mover wins after a long search.
fn won_positions(judge: &Solver<Position>) -> impl Iterator<Item = Position> {
    let opening = move |seed: u64| {
        (0..22).fold(empty_boxes(5, 5), |position, ply| {
            after(&position, move_at(judge, &position, Level::Casual, 22 * seed + ply))
        })
    };
    (0..).map(opening).filter(|position| position.to_move() == Player::First && wins(judge, position))
}

fn wins(judge: &Solver<Position>, position: &Position) -> bool {
    solve(judge, position, &query(Detail::Score).with_weak(true)).bounds.lower() > 0
}

#[test]
fn the_top_level_keeps_most_wins_when_a_proof_is_just_out_of_reach() {
    let judge = bookless_solver(MEMORY);
    let keeps = |position: &Position| {
        let nodes = solve(&bookless_solver(MEMORY), position, &query(Detail::BestMove).with_weak(true)).nodes;
        let limits = Limits::default().with_nodes(nodes * 9 / 10);
        let choice = bookless_solver(MEMORY).choose(position, Level::Full, 1, &limits, |_| GO_ON).unwrap();
        assert!(matches!(choice, Choice::Estimate(_)));
        !wins(&judge, &after(position, choice.get()))
    };
    let kept = won_positions(&judge).take(20).filter(keeps).count();
    assert!(kept >= 15, "{kept}");
}

#[test]
fn the_top_level_plays_a_win_that_its_table_has_at_once() {
    let judge = bookless_solver(MEMORY);
    for position in won_positions(&judge).take(5) {
        // It knows of one win, the last in the order of lines, and of no other move.
        let player = bookless_solver(MEMORY);
        let mut lines = position.moves().into_iter().rev().map(|line| after(&position, line));
        assert!(!wins(&player, &lines.find(|next| !wins(&judge, next)).unwrap()));
        let limits = Limits::default().with_nodes(200);
        let (_, analysis) = player.choose_with_analysis(&position, Level::Full, 1, &limits, |_| GO_ON).unwrap();
        assert_eq!(analysis.bounds.outcome(), Some(Outcome::Win), "{position}");
    }
}

#[test]
fn the_largest_board_gets_an_estimate_and_true_bounds() {
    let mut query = query(Detail::BestMove);
    query.limits.nodes = Some(20);
    let analysis = solve(&bookless_solver(1 << 20), &empty_boxes(31, 31), &query);
    assert!(matches!(analysis.best, Some(Choice::Estimate(_))) && !analysis.complete);
    assert_eq!((analysis.bounds.lower(), analysis.bounds.upper()), (-961, 961));
    assert_eq!(analysis.bounds.outcome(), None);
}

/// It is the same on every processor. If a change to the search was meant, put in the new count.
#[test]
fn the_node_count_is_pinned() {
    let nodes = solve(&bookless_solver(MEMORY), &empty_boxes(3, 3), &query(Detail::Score)).nodes;
    assert_eq!(nodes, 12_069);
}
