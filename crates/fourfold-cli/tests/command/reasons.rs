//! How the command gives reasons. The tests of `fourfold-coach` check that they are true.

use serde_json::json;

use crate::common::*;

#[test]
fn solve_gives_the_parts_of_an_explanation() {
    let reason = &run("connect4 solve --explain --json --zero-based 3344", "").json()["reason"];
    assert_eq!((&reason["kind"], &reason["move"]), (&json!("forcing-run"), &json!(2)));
    assert_eq!(reason["text"], "Red can play column 2, which leaves two threats at once, in columns 1 and 5.");
    assert!(run("connect4 solve --json 4455", "").json().get("reason").is_none());
}

#[test]
fn review_writes_a_picture_for_each_reason_and_never_mixes_two_games() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("new/pictures");
    let review = |game: &str| run_with(&format!("connect4 review {game} --svg"), &[folder.to_str().unwrap()], "");
    assert_eq!(review("4455667").out, run("connect4 review 4455667", "").out);

    let mut names: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["move-03.svg", "move-04.svg"]);
    let picture = std::fs::read_to_string(folder.join("move-04.svg")).unwrap();
    assert!(picture.starts_with("<svg") && picture.contains("<title>This lets Red play column 3"), "{picture}");

    let again = review("1");
    assert!(again.code == 2 && again.err.contains("already has a review's pictures"), "{again:?}");
}

#[test]
fn a_plan_is_given_as_json_only_with_explain() {
    let solved = run("connect4 solve 1444664466646 --explain --json", "").json();
    assert_eq!(solved["plan"], json!({"player": "blue", "fours": [[[1, 6], [2, 6], [3, 6], [4, 6]]]}));
    assert!(run("connect4 solve 1444664466646 --json", "").json().get("plan").is_none());
    assert_eq!(run("connect4 solve 3 --explain --json", "").json().get("plan"), Some(&json!(null)));

    let reviewed = run("connect4 review 4455667 --explain --json", "").json();
    assert_eq!(reviewed["moves"][3]["reason"]["plan"]["player"], "red");
}

#[test]
fn a_game_in_cells_is_answered_in_cells() {
    let solved = run("connect4 solve --explain", "D1 d2 e1 e2").out;
    assert!(solved.contains("a  b  c  d  e  f  g") && solved.contains("Best move: c1."), "{solved}");
    assert!(run("connect4 review", "D1 d2 e1 e2").out.contains("Blue's e2"));
    assert_eq!(run("connect4 solve --json", "D1 d2 e1 e2").json()["best"], 3);
}

#[test]
fn an_explanation_says_what_is_urgent_and_what_is_quicker() {
    assert!(run("connect4 solve 11223 --explain", "").out.contains("Blue must block column 4 at once."));
    let slower = run("connect4 solve --explain", "......./...B.B./..BB.R./..RR.R./..RB.R./..BR.B.").out;
    assert!(slower.contains("column 2 wins sooner, in 4 moves"), "{slower}");
}

#[test]
fn control_is_given_as_json_and_every_box_on_offer_is_counted() {
    let moves = "3 2 3 3,1 4 1 5,1 2 2 2,2 2 2 3,2 1 2 2,2 1 3 1,3 3 3 4,3 4 3 5,1 5 2 5,2 3 2 4,1 3 1 4,2 5 3 5,\
                 2 4 3 4,1 1 2 1";
    let review = run_with("boxes review --dots 3x5 --explain --json --moves", &[moves], "").json();
    let last = &review["moves"][13];
    assert!(last["reason"]["text"].as_str().unwrap().contains("could have taken 7 boxes"), "{last}");
    assert!(last["control_before"].is_string() && last["control_after"].is_string(), "{last}");

    let chain_of_3 = "4 2\na1b1 b1c1 c1d1 a2b2 b2c2 c2d2";
    assert_eq!(run("boxes solve --explain --json", chain_of_3).json()["control"], "B");
    assert!(run("boxes solve --json", chain_of_3).json().get("control").is_none());
}
