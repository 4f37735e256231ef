//! The cases that `judge` makes: their extremes, their subtask, and the folder that they are exported to.

use std::collections::BTreeSet;

use crate::common::*;

/// The number of drops in an answer, unless it is -1.
fn drops(answer: &str) -> Option<usize> {
    if answer == "-1\n" { None } else { Some(answer.split(' ').count()) }
}

#[derive(PartialEq)]
struct Shape {
    empty_cells: usize,
    red_discs: usize,
    drops: Option<usize>,
}

impl Shape {
    fn of(input: &str, answer: &str) -> Self {
        Self { empty_cells: input.matches('.').count(), red_discs: input.matches('R').count(), drops: drops(answer) }
    }
}

#[test]
fn the_boards_cover_the_extremes_and_many_need_over_four_drops() {
    for seed in 1..=2 {
        let cases = exported(&format!("connect4 judge --seed {seed}"));
        assert_eq!(cases.iter().collect::<BTreeSet<_>>().len(), 200);

        let shapes: Vec<_> = cases.iter().map(|(input, answer)| Shape::of(input, answer)).collect();
        for (empty_cells, drops) in
            [(0, None), (1, None), (1, Some(1)), (16, None), (41, Some(3)), (41, Some(4)), (42, Some(4))]
        {
            let is_covered = shapes.iter().any(|shape| shape.empty_cells == empty_cells && shape.drops == drops);
            assert!(is_covered, "{empty_cells} empty cells, {drops:?} drops");
        }
        assert!(shapes.contains(&Shape { empty_cells: 24, red_discs: 18, drops: Some(1) }));
        assert!(shapes.contains(&Shape { empty_cells: 24, red_discs: 0, drops: Some(4) }));
        assert!(shapes.iter().filter(|shape| shape.drops > Some(4)).count() >= 50);
    }
}

#[test]
fn on_every_size_each_player_takes_every_box_and_some_game_is_drawn() {
    let scores: BTreeSet<String> =
        exported("boxes judge").iter().map(|(_, answer)| answer.lines().nth(1).unwrap().to_owned()).collect();
    for boxes in (2..=9).map(|side| side * side) {
        assert!(scores.contains(&format!("{boxes} 0")) && scores.contains(&format!("0 {boxes}")), "{boxes}");
        assert_eq!(scores.contains(&format!("{0} {0}", boxes / 2)), boxes % 2 == 0, "{boxes}");
    }
}

#[test]
fn max_drops_keeps_to_boards_that_red_wins_within_it() {
    for most in [1, 5, 99] {
        let cases = exported(&format!("connect4 judge --cases 130 --max-drops {most}"));
        assert_eq!(cases.len(), 130);
        let lengths: BTreeSet<_> = cases.iter().map(|(_, answer)| drops(answer)).collect();
        assert_eq!(lengths, (1..=most.min(10)).map(Some).collect());
    }
    for (flags, number, code, text) in [
        ("--max-drops 2", 1, 0, "valid"),
        ("--max-drops 1", 1, 1, "Red needs 2 drops to win, but this subtask requires a win within 1 drop"),
        ("--max-drops 10", 3, 1, "Red cannot win"),
        ("--kattis --max-drops 2", 1, 42, "valid"),
        ("--kattis --theirs --max-drops 1", 1, 43, "Red needs 2 drops"),
        ("--kattis --max-drops 0", 1, 2, ""),
        ("--kattis --max-drops", 1, 2, ""),
        ("--testset tests --group 1", 1, 0, "valid"),
    ] {
        let ran = run(&format!("connect4 validate {flags}"), &sample(&format!("connect4-{number}.in")));
        assert!(ran.code == code && ran.out.contains(text), "{flags}: {ran:?}");
    }
}

#[test]
fn an_export_says_when_it_leaves_a_mixed_folder_and_deletes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let export =
        |flags: &str| run_with(&format!("boxes judge {flags} --export"), &[folder.path().to_str().unwrap()], "");
    assert_eq!(export("--cases 30").err, "");
    assert_eq!(export("--cases 30").err, "");
    let again = export("--seed 2 --cases 20");
    assert!(again.err.contains("replaced 20 older cases"), "{again:?}");
    assert!(
        again.err.contains("also holds 10 older cases that this run did not write, such as case-0021"),
        "{again:?}"
    );
    assert_eq!((again.code, folder.path().read_dir().unwrap().count()), (0, 2 * 32));
}
