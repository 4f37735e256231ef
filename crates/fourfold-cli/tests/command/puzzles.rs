//! The options and the output of `puzzles`. The tests of `fourfold-coach` check the puzzles themselves.

use serde_json::Value;

use crate::common::*;

#[test]
fn theme_and_difficulty_can_be_chosen_and_a_seed_repeats_a_set() {
    let words = "connect4 puzzles --count 2 --seed 5 --theme forcing-run --difficulty 2";
    let printed = run(&format!("{words} --json"), "").out;
    assert_eq!(printed.lines().count(), 2);
    for line in printed.lines() {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        assert!(puzzle["theme"] == "forcing-run" && puzzle["difficulty"] == 2, "{puzzle}");
        assert!(puzzle["instruction"].as_str().unwrap().ends_with("to move. Win in 3 moves."), "{puzzle}");
        let solved = run("connect4 solve --json", puzzle["input"].as_str().unwrap()).json();
        assert_eq!(solved["best"], puzzle["best"][0]);
    }
    assert_eq!(run(words, "").out, run(words, "").out);
    for (words, cause) in
        [("connect4 puzzles --theme control", "forcing-run"), ("boxes puzzles --boxes 1x1", "no such puzzle")]
    {
        let ran = run(words, "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_sheet_needs_no_other_file_and_has_its_answers_last() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.html");
    assert_eq!(run_with("connect4 puzzles --count 3 --seed 1 --html", &[path.to_str().unwrap()], "").code, 0);
    let sheet = std::fs::read_to_string(path).unwrap();
    let (questions, answers) = sheet.split_once("<section>").unwrap();
    assert_eq!((questions.matches("<svg").count(), questions.matches(">Answer<").count()), (3, 3));
    assert_eq!((answers.matches("<svg").count(), answers.matches("Theme: ").count()), (3, 3));
    let difficulties: Vec<&str> = questions.split("Difficulty ").skip(1).map(|rest| &rest[..1]).collect();
    assert!(difficulties.len() == 3 && difficulties.is_sorted() && !questions.contains("Theme"));
    assert!(!questions.contains("Play column") && !sheet.contains("src=") && !sheet.contains("href="));
}
