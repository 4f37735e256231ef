//! Each puzzle has one right answer, which the solver confirms.

use std::collections::HashSet;
use std::str::FromStr;

use fourfold::{Detail, Game, Query, Solver, boxes, connect4};
use serde_json::Value;

use crate::common::*;

struct Puzzle<G> {
    position: G,
    json: Value,
}

/// Checks the puzzles that `words` prints, and returns them.
fn checked<G: Game + FromStr<Err: std::fmt::Debug>>(words: &str, read_move: fn(&Value) -> G::Move) -> Vec<Puzzle<G>> {
    let solver = Solver::<G>::default();
    let mut puzzles = Vec::new();
    for line in run(&format!("{words} --json"), "").out.lines() {
        let json: Value = serde_json::from_str(line).unwrap();
        let puzzle = Puzzle { position: json["input"].as_str().unwrap().parse().unwrap(), json };
        check(&puzzle, &solver, read_move);
        puzzles.push(puzzle);
    }
    puzzles
}

fn check<G: Game>(Puzzle { position, json }: &Puzzle<G>, solver: &Solver<G>, read_move: fn(&Value) -> G::Move) {
    let moves = |field: &str| json[field].as_array().unwrap().iter().map(read_move).collect::<Vec<_>>();
    let best = moves("best");
    let line = moves("line");

    let analysis = solver.analyse(position, &Query::default().with_detail(Detail::EveryMove)).unwrap();
    let mut right = Vec::new();
    for &(choice, bounds) in &analysis.moves {
        if bounds.outcome() == analysis.bounds.outcome() {
            assert_eq!(bounds, analysis.bounds, "{json}");
            right.push(choice);
        }
    }
    assert_eq!(right, best, "{json}");
    assert!(analysis.moves.len() - right.len() >= 3, "{json}");

    let mut end = position.clone();
    for &choice in &line {
        end.play(choice).unwrap();
    }
    assert!(end.ending().is_some() && best.contains(&line[0]), "{json}");
    assert!((1..=5).contains(&json["difficulty"].as_u64().unwrap()));
}

fn column(number: &Value) -> connect4::Column {
    number.to_string().parse().unwrap()
}

#[test]
fn connect4_puzzles_are_varied_and_no_two_are_mirror_images() {
    let puzzles = checked::<connect4::Position>("connect4 puzzles --count 12 --seed 1", column);
    let mut boards = HashSet::new();
    for puzzle in &puzzles {
        let rows = puzzle.position.grid().to_string();
        let mirrored: Vec<String> = rows.lines().map(|row| row.chars().rev().collect()).collect();
        boards.insert(mirrored.join("\n"));
        boards.insert(rows);
    }
    let themes: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.json["theme"].to_string()).collect();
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
    assert_eq!(puzzles.len(), 2);
    for Puzzle { json, .. } in puzzles {
        assert!(json["theme"] == "forcing-run" && json["difficulty"] == 2, "{json}");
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
    assert_eq!((questions.matches("<svg").count(), answers.matches("<li>Play column").count()), (3, 3));
    assert!(!questions.contains("Play column") && !sheet.contains("src=") && !sheet.contains("href="));
}
