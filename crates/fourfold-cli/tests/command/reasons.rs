//! How the command gives reasons. The tests of `fourfold-coach` check that they are true.

use serde_json::json;

use crate::common::*;

#[test]
fn solve_gives_the_parts_of_an_explanation() {
    let reason = &run("connect4 solve --explain --json --zero-based 3344", "").json()["reason"];
    assert_eq!((&reason["kind"], &reason["move"]), (&json!("forcing-run"), &json!(2)));
    assert_eq!(reason["text"], "Red can play column 2, which makes two threats at once, in columns 1 and 5.");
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
