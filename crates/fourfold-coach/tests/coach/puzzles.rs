//! Each puzzle has one right answer, which the solver confirms.

use std::collections::HashSet;
use std::ops::ControlFlow;

use fourfold::{Detail, Game, Limits, Query, boxes, connect4};
use fourfold_coach::{Coach, Coached, Puzzle, PuzzleQuery, Standing, Theme};

use crate::common::{after, solver};

fn checked<G: Coached>(start: &G, query: &PuzzleQuery) -> Vec<Puzzle<G>> {
    let solver = solver();
    let puzzles = Coach::new(&solver).puzzles(start, query).unwrap();
    assert_eq!(puzzles.len(), query.count);
    for puzzle in &puzzles {
        let position = puzzle.record.position();
        let analysis = solver.analyse(position, &Query::default().with_detail(Detail::EveryMove)).unwrap();
        let right = analysis.moves.iter().filter(|(_, bounds)| bounds.outcome() == Some(puzzle.exercise.outcome));
        let right: Vec<G::Move> = right.map(|&(choice, _)| choice).collect();

        assert_eq!((&right, analysis.bounds.outcome()), (&puzzle.best, Some(puzzle.exercise.outcome)), "{position}");
        assert!(analysis.moves.len() >= right.len() + 3, "{position}");
        assert!(after(position, &puzzle.line).ending().is_some() && right.contains(&puzzle.line[0]), "{position}");
        assert!((1..=5).contains(&puzzle.difficulty) && G::THEMES.contains(&puzzle.theme));

        let judge = |moves: &[G::Move]| {
            Coach::new(&solver)
                .judge(&puzzle.exercise, moves, &Limits::default(), || ControlFlow::Continue(()))
                .unwrap()
        };
        let solution = puzzle.solution();
        assert!(matches!(judge(solution), Some(Standing::Solved(_))), "{position}");
        assert!(matches!(judge(&solution[..solution.len() - 1]), Some(Standing::Open { .. })), "{position}");
        for (wrong, _) in analysis.moves.into_iter().filter(|(choice, _)| !right.contains(choice)) {
            let Some(Standing::Wrong { kept: 0, refutation }) = judge(&[wrong]) else { panic!("{position}") };
            let is_answered = after(position, &refutation.line).ending().is_some() || refutation.line.len() > 1;
            assert!(refutation.line[0] == wrong && is_answered, "{position}");
        }
    }
    puzzles
}

fn standard() -> connect4::Position {
    connect4::Position::new(connect4::Size::STANDARD)
}

#[test]
fn connect4_puzzles_are_varied_and_no_two_are_mirror_images() {
    let puzzles = checked(&standard(), &PuzzleQuery::new(12, 1));
    let keys: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.record.position().key()).collect();
    let themes: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.theme).collect();
    assert!(keys.len() == 12 && themes.len() == 5, "{themes:?}");
}

#[test]
fn boxes_puzzles_have_one_move_in_effect() {
    let start = boxes::Position::new(boxes::Size::boxes(4, 4).unwrap());
    for puzzle in checked(&start, &PuzzleQuery::new(12, 1)) {
        let position = puzzle.record.position();
        let analysis = solver().analyse(position, &Query::default().with_detail(Detail::EveryMove)).unwrap();
        let best = analysis.moves.iter().filter(|(_, bounds)| *bounds == analysis.bounds);
        assert_eq!(best.count(), puzzle.best.len(), "{position}");
    }
}

#[test]
fn a_mixed_set_of_boxes_puzzles_has_every_theme_equally() {
    let start = boxes::Position::new(boxes::Size::boxes(4, 4).unwrap());
    let puzzles = Coach::new(&solver()).puzzles(&start, &PuzzleQuery::new(12, 3)).unwrap();
    for &theme in boxes::Position::THEMES {
        assert_eq!(puzzles.iter().filter(|puzzle| puzzle.theme == theme).count(), 2, "{theme}");
    }
}

#[test]
fn a_theme_and_a_difficulty_can_be_chosen() {
    let mut query = PuzzleQuery::new(2, 5);
    query.theme = Some(Theme::ForcingRun);
    query.difficulty = Some(2);
    for puzzle in checked(&standard(), &query) {
        assert_eq!((puzzle.theme, puzzle.difficulty), (Theme::ForcingRun, 2));
    }
}

#[test]
fn a_search_that_is_stopped_keeps_the_puzzles_so_far() {
    let stop_at_two = |so_far: &[_]| if so_far.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    let found = Coach::new(&solver()).puzzles_with_progress(&standard(), &PuzzleQuery::new(1000, 1), stop_at_two);
    // The games so far may have had spare puzzles for the themes that were due next.
    assert!((2..=10).contains(&found.unwrap().len()));
}
