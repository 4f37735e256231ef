//! A review that is stopped at any moment ends there, and says only what it has proven.

use std::ops::ControlFlow;

use fourfold::connect4::Position;
use fourfold::{Limits, Record};
use fourfold_coach::{Coach, Review};

use crate::common::{games, solver};

#[test]
fn one_break_stops_a_review_and_leaves_only_true_reasons() {
    let solver = solver();
    let coach = Coach::new(&solver);
    let kinds = |review: &Review<Position>| -> Vec<_> {
        review.moves.iter().map(|annotated| annotated.reason.as_ref().map(|reason| reason.kind.to_string())).collect()
    };
    let games: Vec<Record<Position>> = games(&solver, &[Position::new("5x4".parse().unwrap())], 30);
    let mut stopped = 0;
    for game in &games {
        let whole = kinds(&coach.review(game, &Limits::default()).unwrap());
        for last_call in 1..8 {
            let mut calls = 0;
            let break_once = |_: &_| {
                calls += 1;
                if calls == last_call { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let review = coach.review_with_progress(game, &Limits::default(), break_once).unwrap();
            assert!(calls <= last_call, "{game}");
            stopped += usize::from(calls == last_call);
            for (kind, proven) in kinds(&review).iter().zip(&whole) {
                let lacks_plan = kind.as_ref().is_some_and(|kind| kind.contains("deep"));
                let is_opening = lacks_plan && proven.as_deref() == Some("opening");
                assert!(kind.is_none() || kind == proven || is_opening, "{game}: {kind:?} should be {proven:?}");
            }
        }
    }
    assert!(stopped > 0);
}
