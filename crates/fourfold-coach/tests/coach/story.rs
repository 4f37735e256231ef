//! What a review says about a whole game.

use std::time::Duration;

use fourfold::connect4::Position;
use fourfold::{Limits, Player, Record};
use fourfold_coach::{Coach, Depth};

use crate::common::{review, solver};

#[test]
fn the_decisive_move_is_the_one_that_lost_in_practice() {
    for (game, decisive) in [("4314742464", Some(9)), ("4455667", Some(4)), ("4142434", Some(6)), ("445", None)] {
        assert_eq!(review::<Position>(game).decisive().map(|decisive| decisive.number), decisive, "{game}");
    }
}

#[test]
fn the_worst_move_is_the_decisive_one_or_else_the_costliest() {
    let worst = |game, player| review::<Position>(game).worst_move(player).map(|worst| worst.number);
    assert_eq!(worst("4455667", Player::Second), Some(4));
    assert_eq!(worst("4455667", Player::First), Some(3));
    assert_eq!(worst("44", Player::First), None);
}

#[test]
fn a_story_with_unproven_moves_says_so_and_gives_no_accuracy() {
    let game: Record<Position> = "On 11x10 cells\n1 2 1 2 1 2 1".parse().unwrap();
    let limits = Limits::default().with_time(Duration::from_millis(200));
    let report = Coach::new(&solver()).review(&game, &limits).unwrap().report().to_string();
    assert!(report.contains("Moves 1 to ") && report.contains(" are not proven.") && !report.contains('%'), "{report}");
}

#[test]
fn the_depth_decides_how_much_a_review_holds() {
    let game: Record<Position> = "4455667".parse().unwrap();
    let solver = solver();
    let holds = |depth| {
        let review = Coach::new(&solver).with_depth(depth).review(&game, &Limits::default()).unwrap();
        (review.moves[3].reason.is_some(), review.to_json().contains("\"explanation\""))
    };
    let depths = [Depth::Scores, Depth::Reasons, Depth::Explanation];
    assert_eq!(depths.map(holds), [(false, false), (true, false), (true, true)]);
}

#[test]
fn a_missed_block_is_told_although_the_position_before_it_is_not_proven() {
    let game: Record<Position> = "On 8x7 cells\n42563566267616".parse().unwrap();
    for nodes in [20_000, 2_000_000] {
        let review = Coach::new(&solver()).review(&game, &Limits::default().with_nodes(nodes)).unwrap();
        assert!(review.story().contains("Move 13 overlooked a tactic. Blue had three in column 6"), "{nodes}");
        assert_eq!(review.moves[12].reason.as_ref().unwrap().kind.to_string(), "missed-block");
    }
}
