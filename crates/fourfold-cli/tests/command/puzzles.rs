//! Each puzzle has one right answer, which the solver confirms.

use std::collections::HashSet;
use std::str::FromStr;

use fourfold::{Detail, Game, Query, Solver, boxes, connect4};
use serde_json::Value;

use crate::common::*;

/// Checks the puzzles that `words` prints, and returns their positions.
fn checked<G: Game + FromStr<Err: std::fmt::Debug>>(words: &str, read_move: fn(&Value) -> G::Move) -> Vec<(G, Value)> {
    let (ran, solver) = (run(&format!("{words} --json"), ""), Solver::<G>::default());
    let check = |line: &str| {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        let position: G = puzzle["input"].as_str().unwrap().parse().unwrap();
        let moves = |field: &str| puzzle[field].as_array().unwrap().iter().map(read_move).collect::<Vec<_>>();
        let analysis = solver.analyse(&position, &Query::default().with_detail(Detail::EveryMove)).unwrap();
        let (right, wrong): (Vec<_>, Vec<_>) =
            analysis.moves.iter().partition(|it| it.1.outcome() == analysis.bounds.outcome());
        assert_eq!(right.iter().map(|&&(choice, _)| choice).collect::<Vec<_>>(), moves("best"), "{line}");
        assert!(wrong.len() >= 3 && right.iter().all(|it| it.1 == analysis.bounds), "{line}");
        let mut end = position.clone();
        moves("line").into_iter().for_each(|choice| end.play(choice).unwrap());
        assert!(end.ending().is_some() && moves("best").contains(&moves("line")[0]), "{line}");
        assert!((1..=5).contains(&puzzle["difficulty"].as_u64().unwrap()));
        (position, puzzle)
    };
    ran.out.lines().map(check).collect()
}

fn column(number: &Value) -> connect4::Column {
    number.to_string().parse().unwrap()
}

#[test]
fn connect4_puzzles_are_varied_and_no_two_are_mirror_images() {
    let puzzles = checked::<connect4::Position>("connect4 puzzles --count 12 --seed 1", column);
    let boards: HashSet<_> = puzzles
        .iter()
        .map(|(position, _)| position.grid().to_string())
        .flat_map(|rows| {
            let mirrored: Vec<String> = rows.lines().map(|row| row.chars().rev().collect()).collect();
            [mirrored.join("\n"), rows]
        })
        .collect();
    let themes: HashSet<_> = puzzles.iter().map(|(_, puzzle)| puzzle["theme"].to_string()).collect();
    assert!(puzzles.len() == 12 && boards.len() == 24 && themes.len() >= 3, "{themes:?}");
}

#[test]
fn boxes_puzzles_have_one_move_in_effect() {
    let line = |ends: &Value| boxes::Line::new(serde_json::from_value(ends.clone()).unwrap()).unwrap();
    assert_eq!(checked::<boxes::Position>("boxes puzzles --boxes 4x4 --count 12 --seed 1", line).len(), 12);
}

#[test]
fn theme_and_difficulty_can_be_chosen_and_a_seed_repeats_a_set() {
    let words = "connect4 puzzles --count 2 --seed 5 --theme forcing-run --difficulty 2";
    let puzzles = checked::<connect4::Position>(words, column);
    assert!(puzzles.len() == 2 && puzzles.iter().all(|(_, it)| it["theme"] == "forcing-run" && it["difficulty"] == 2));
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
    assert_eq!((questions.matches("<svg").count(), answers.matches("<li>Play column").count()), (3, 3));
    assert!(!questions.contains("Play column") && !sheet.contains("src=") && !sheet.contains("href="));
}
