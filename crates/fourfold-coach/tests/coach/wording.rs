//! Snapshots of the wording and the pictures. After changing either, run the tests with `UPDATE_EXPECT=1`, and read
//! the difference in `snapshots/`.

use std::fmt::Debug;
use std::str::FromStr;

use expect_test::expect_file;
use fourfold::{Limits, Record, boxes, connect4};
use fourfold_coach::{Coach, Coached};

use crate::common::{review, solver};

/// Each game ends with a mistake of another kind.
const CONNECT4_GAMES: &[&str] = &[
    "671242133643",
    "574372415517",
    "345151332315",
    "344464362351",
    "573473754474",
    "434427424355",
    "5743724155176",
    "756315373324",
    "145134715245",
    "736563645533",
    "44434447375576",
    "543133734752",
];
const BOXES_GAMES: &[&str] = &[
    "4\nd2d3 c1c2 d1d2 a4b4 c2c3 d3d4 a2a3 b3b4 b2c2 c1d1",
    "4\nc3c4 b2b3 c3d3 a1a2 a3b3 c1d1 b1b2 a1b1 c2d2",
    "4\na3a4 b1c1 b2c2 c2c3 c1d1 d3d4 b4c4 a1b1 a1a2",
    "4\nc2d2 c4d4 b1b2 a4b4 c3d3 c2c3 c3c4 a1b1 b2b3",
    "4\na1a2 c2d2 c3d3 b4c4 a4b4 c1d1 c3c4 a1b1 a2b2 b1b2 b1c1 a3a4 a3b3 b3b4",
    "4\nb2c2 c1d1 a1a2 b2b3 c4d4 d2d3 d1d2 b4c4 d3d4",
    "4\nd3d4 a4b4 b3c3 b1c1 c2d2 d2d3 b2b3 c3d3 b3b4 b2c2",
    "4\na4b4 c2c3 c4d4 b1b2 d2d3 b1c1 a2b2 a3a4 c3d3",
    "4\na3a4 c2d2 a2a3 d2d3 b4c4 b2c2 c1d1 a3b3 a1b1",
    "4\nc1d1 d1d2 b2b3 b2c2 a3b3 d3d4 c3d3 b1b2 c4d4",
];

/// For each game, the explanation of the position before its last move, and then any reason for that move.
fn explained<G: Coached>(games: &[&str]) -> String
where
    Record<G>: FromStr<Err: Debug>,
{
    let mut text = String::new();
    for game in games {
        let mut record: Record<G> = game.parse().unwrap();
        let (_, mistake) = record.undo().unwrap();
        let mut last_move = Record::new(record.position().clone());
        last_move.play(mistake).unwrap();

        // Which of two equal moves a search finds depends on what its table holds.
        let explanation = Coach::new(&solver()).explain(record.position(), &Limits::default()).unwrap();
        let review = Coach::new(&solver()).review(&last_move, &Limits::default()).unwrap();
        text += &format!("==== {game:?}\n{}\n\n", explanation.report());
        let Some(reason) = &review.moves[0].reason else { continue };
        text += &format!("== {}\n", reason.kind);
        text += &format!("{}\n{}\nTerms: {:?}\n\n", reason.text(), reason.picture(), reason.terms());
    }
    text
}

#[test]
fn connect4_reasons() {
    expect_file!["snapshots/connect4.txt"].assert_eq(&explained::<connect4::Position>(CONNECT4_GAMES));
}

#[test]
fn boxes_reasons() {
    expect_file!["snapshots/boxes.txt"].assert_eq(&explained::<boxes::Position>(BOXES_GAMES));
}

#[test]
fn stories() {
    let mut stories = String::new();
    for game in ["1", "43", "4142434", "4455667", "4314742464"] {
        stories += &format!("{game}: {}\n", review::<connect4::Position>(game).story());
    }
    let swings = "4\nb4c4 a3a4 b1c1 c4d4 c3c4 a3b3 d2d3 b2b3 a2a3 b3c3 a1a2 d1d2 a2b2 d3d4 c3d3 c1c2 b1b2";
    stories += &format!("{}\n", review::<boxes::Position>(swings).story());
    expect_file!["snapshots/stories.txt"].assert_eq(&stories);
}

#[test]
fn an_svg_has_the_same_signs_and_key_as_the_text_picture() {
    let game: Record<connect4::Position> = "4455667".parse().unwrap();
    let review = Coach::new(&solver()).review(&game, &Limits::default()).unwrap();
    let reason = review.moves[3].reason.as_ref().unwrap();
    let svg = reason.svg();
    assert_eq!((svg.matches(">r</text>").count(), reason.picture().to_string().matches(" r ").count()), (2, 2));
    assert!(svg.contains(&format!("<title>{}</title>", reason.text())));
    assert!(svg.contains(reason.picture().to_string().lines().last().unwrap()));
}
