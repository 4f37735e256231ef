//! An exercise's goal fits its position, and it ends when its point has been made.

use std::fmt::Debug;
use std::ops::ControlFlow;
use std::str::FromStr;

use fourfold::{Limits, Record, boxes, connect4};
use fourfold_coach::{Coach, Coached, Goal, Standing, Theme};

use crate::common::solver;

/// The goal after the first `start` moves of a record, and how its other moves stand as an attempt.
fn attempt<G: Coached>(text: &str, start: usize) -> (Goal, Standing<G>)
where
    Record<G>: FromStr<Err: Debug>,
{
    let record: Record<G> = text.parse().unwrap();
    let moves: Vec<G::Move> = record.moves()[start..].iter().map(|&(_, choice)| choice).collect();
    let solver = solver();
    let coach = Coach::new(&solver);
    let go_on = || ControlFlow::Continue(());
    let exercise = coach.exercise(record.up_to(start).position(), &Limits::default(), go_on).unwrap().unwrap();
    (exercise.goal, coach.judge(&exercise, &moves, &Limits::default(), go_on).unwrap().unwrap())
}

fn theme_of<G: Coached>(standing: Standing<G>) -> Option<Theme> {
    let Standing::Solved(answer) = standing else { panic!("it is not solved") };
    answer.theme
}

#[test]
fn a_double_threat_in_one_move_is_played_to_its_four() {
    let (goal, standing) = attempt::<connect4::Position>("44553", 4);
    assert_eq!(goal, Goal::FourIn(2));
    assert!(matches!(standing, Standing::Open { replies, .. } if replies.len() == 1));
    assert_eq!(theme_of(attempt::<connect4::Position>("4455326", 4).1), Some(Theme::DoubleThreat));
}

#[test]
fn a_forced_block_asks_only_for_the_block() {
    let (goal, standing) = attempt::<connect4::Position>("342535255", 8);
    assert_eq!((goal, theme_of(standing)), (Goal::StopThreat, None));
}

#[test]
fn a_slower_win_is_wrong_where_the_moves_are_counted() {
    let (_, standing) = attempt::<connect4::Position>("4455321", 4);
    assert!(matches!(standing, Standing::Wrong { kept: 2, .. }));
}

/// A has been offered a chain of 3, and another is left.
const TWO_CHAINS: &str = "A to move\no---o---o---o\n|\no---o---o---o\n\no---o---o---o\n";

#[test]
fn taking_a_whole_chain_fails_at_the_box_that_should_be_declined() {
    let (goal, standing) = attempt::<boxes::Position>(&format!("{TWO_CHAINS}b2-b3 c2-c3 d2-d3"), 0);
    let Standing::Wrong { kept, refutation } = standing else { panic!("it is not wrong") };
    // The refutation goes on until B has taken the other chain.
    assert_eq!((goal, kept, refutation.line.len()), (Goal::PlayOut, 1, 6));
}

#[test]
fn a_double_deal_is_solved_only_when_it_has_won_the_next_chain() {
    let declined = format!("{TWO_CHAINS}b2-b3 d2-d3 c2-c3 a1-a2");
    assert!(matches!(attempt::<boxes::Position>(&declined, 0).1, Standing::Open { .. }));
    assert!(matches!(attempt::<boxes::Position>(&format!("{declined} b1-b2 c1-c2 d1-d2"), 0).1, Standing::Solved(_)));
}
