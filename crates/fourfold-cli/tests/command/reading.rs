//! What the command writes reads back with no flag, and what it reads is answered in kind.

use serde_json::{Value, json};

use crate::common::*;

const TAKEN: &str = "o---o   o\n| A |\no---o   o\n\no   o   o\n";

/// What `show --json` made of an input.
#[derive(Debug, PartialEq)]
struct Shown {
    position: Value,
    notes: String,
}

fn show_json(game: &str, options: &str, input: &str) -> Shown {
    let ran = run(&format!("{game} show --json{options}"), input);
    assert_eq!(ran.code, 0, "{ran:?}");

    let mut position = ran.json();
    // A diagram does not keep the order of its lines.
    if let Some(lines) = position["lines"].as_array_mut() {
        lines.sort_by_key(ToString::to_string);
    }

    // Labels from 0 get a note when the answer will count from 1.
    let has_labels_from_zero = game == "connect4" && input.contains(" 0  1 ");
    assert_eq!(ran.err.contains("count the columns from 0"), has_labels_from_zero);
    let notes = ran.err.lines().filter(|note| !note.contains("columns from 0")).collect();
    Shown { position, notes }
}

#[test]
fn what_show_prints_reads_back_with_no_flag() {
    let grid = |rows: &str| format!("{}{rows}", ".......\n".repeat(5));
    for (game, options, input) in [
        ("connect4", " --size 5x4", "1212121".to_owned()),
        ("connect4", " --size 1x1", ".".to_owned()),
        ("connect4", " --size 2x2", "1122".to_owned()),
        ("connect4", " --size 12x11 --zero-based", "11,0,11".to_owned()),
        ("connect4", " --turn blue", grid("..RB...")),
        ("connect4", " --turn red", grid("RRRRB..")),
        ("connect4", " --turn blue", grid("..RB...\nmoves: 1212121")),
        ("connect4", "", grid("RRR....")),
        ("boxes", "", sample("boxes-2.in")),
        ("connect4", " --turn O", grid("..XO...")),
        ("connect4", " --turn -1", "0 0 0 0 0 0 0\n".repeat(5) + "0 0 1 -1 0 0 0"),
        ("connect4", " --size 4x2 --order columns-up", "[[1, 2], [2, 0], [0, 0], [1, 0]]".to_owned()),
        ("boxes", "", "2".to_owned()),
        ("boxes", "", "32 2\n31 1 32 1".to_owned()),
        ("boxes", " --turn b", TAKEN.to_owned()),
        ("boxes", " --dots 28x11", "aa11-ab11 a1-a2".to_owned()),
        ("boxes", " --boxes 1x2", "A1 L".to_owned()),
        ("boxes", " --dots 6", "f5e6h7d9c2".to_owned()),
        ("boxes", " --dots 15x2", "ac2 b1".to_owned()),
        ("boxes", " --boxes 3x3", "A1 B\nA1 L\nA1 T\nA1 R".to_owned()),
    ] {
        let shown = run(&format!("{game} show{options}"), &input).out;
        let json = run(&format!("{game} show --json{options}"), &input).out;
        for text in [shown, json] {
            assert_eq!(show_json(game, "", &text), show_json(game, options, &input), "{text}");
        }
    }
}

#[test]
fn a_board_is_answered_in_its_own_symbols() {
    let board = "0 0 0 0 0 0 0\n".repeat(3) + "0 0 0 2 0 0 0\n0 0 0 2 0 0 0\n1 1 1 2 0 0 0\n";
    assert!(run("connect4 solve", &board).out.starts_with("Player 1 to move."));
    let solved = run("connect4 solve --turn 2 --json", &board).json();
    assert_eq!((&solved["to_move"], &solved["score"]), (&json!("blue"), &json!(18)));

    let board = board.replace('0', ".").replace('1', "x").replace('2', "o");
    for (command, input) in [("solve --explain", board.clone()), ("review --explain", format!("{board}moves: 74"))] {
        let text = run(&format!("connect4 {command}"), &input).out;
        assert!(text.contains("X  X  X  O") && !text.contains("Red") && !text.contains("Blue"), "{text}");
    }
}

#[test]
fn dots_count_from_zero_in_input_and_output() {
    let record = "2\n0 0 1 0\n0 0 0 1\n1 0 1 1\n";
    assert_eq!(run("boxes solve --zero-based --json", record).json()["best"], json!([0, 1, 1, 1]));
    assert!(run("boxes solve --zero-based", record).out.contains("line [0 1 1 1]"));
    assert_eq!(run("boxes solve --zero-based --batch --all", record).out, "0,1,1,1=1\n");
    assert!(run("boxes solve", record).err.contains("pass --zero-based"));

    let lines = |text: &str| run("boxes show --json", text).json()["lines"].as_array().unwrap().len();
    for command in ["show", "show --json"] {
        assert_eq!(lines(&run(&format!("boxes {command} --zero-based"), record).out), 3);
    }
    assert_eq!(lines(&run("boxes play --two-players --dots 2 --zero-based", "0 0 1 0\nquit\n").out), 1);
}

#[test]
fn a_record_keeps_its_turn_size_and_first_column() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grid.txt");
    std::fs::write(&path, format!("{}..RB...\n", ".......\n".repeat(5))).unwrap();
    let moves = "1\n2\n1\n2\n1\n2\n1\n";
    let record = run_with("connect4 play --two-players --turn blue", &[path.to_str().unwrap()], moves).out;
    let small = run("connect4 play --two-players --size 5x4 --zero-based", moves).out;
    assert!(run("connect4 review", &record).out.contains("Blue won."));
    assert_eq!(run("connect4 show --json", &small).json()["rows"], json!([".R...", ".RB..", ".RB..", ".RB.."]));
    let batch = run("connect4 review --batch", &format!("{record}{small}{small}"));
    assert_eq!(batch.out.matches("Blue won.").count(), 1);
    assert_eq!(batch.out.matches("Red won.").count(), 2);
    assert_eq!(batch.err, "");
}

#[test]
fn a_batch_echoes_each_input_as_text_that_solve_reads() {
    let boards = "ddec\n[4, 7]\n......./......./......./......./......./..RB...\nBlue to move, on 4x4 cells\n....\n....\n....\n.RB.\n";
    for (game, input, count) in
        [("connect4", boards.to_owned(), 4), ("boxes", format!("3\n1 1 2 1\nend\nB to move\n{TAKEN}"), 2)]
    {
        let ran = run(&format!("{game} solve --batch --json"), &input);
        assert_eq!((ran.code, ran.out.lines().count()), (0, count), "{ran:?}");
        for answer in ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
            let alone = run(&format!("{game} solve --json"), answer["input"].as_str().unwrap()).json();
            assert_eq!((&alone["score"], &alone["to_move"]), (&answer["score"], &answer["to_move"]), "{answer}");
        }
    }
    let ran = run("connect4 solve --batch", "[4, 4]\nOn 3x3 cells\n1\nddez\nddec\n");
    assert_eq!(
        (ran.code, &*ran.out, ran.err.contains("pass --zero-based")),
        (2, "44 1\nerror\nerror\nddec -2\n", true)
    );
    assert_eq!(run("connect4 solve --batch", "My games\n").code, 2);
}

#[test]
fn results_for_people_name_lines_as_they_were_typed() {
    let solved = |text: &str, flags: &str| run(&format!("boxes solve --boxes 2x2 --all{flags}"), text).out;
    let sides = "A1 B\nA1 L\nA1 T\n";
    let dots = "a1-b1 a1-a2 a2-b2";
    assert!(solved(sides, "").contains("Best move: line [B1 L]."), "{}", solved(sides, ""));
    assert!(solved(dots, "").contains("Best move: line b1-b2."));
    let moves = |text| serde_json::from_str::<Value>(&solved(text, " --json")).unwrap()["moves"].take();
    let from_numbers = moves("1 3 2 3 1 2 1 3 1 2 2 2");
    assert_eq!(moves(sides), from_numbers);
    assert_eq!(moves(dots), from_numbers);
    assert!(run("boxes review --dots 3", dots).out.contains("a1-a2"));

    let played = run("boxes play --dots 3 --level full", "a1-b1\nz9-z8\nquit\n");
    assert!(played.out.starts_with("3\n1 3 2 3\n") && played.err.contains("off the board"), "{played:?}");
    assert!(played.err.split("B plays line ").nth(1).unwrap().starts_with(['a', 'b', 'c']));
    assert_eq!(run("boxes engine", "position fen 2x2 moves a1-b1\nquery p1turn\n").out, "response false\n");
}

#[test]
fn a_game_from_a_diagram_is_played_and_reviewed_from_there() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("problem.txt");
    std::fs::write(&path, TAKEN).unwrap();
    let record = run_with("boxes play --two-players --turn b", &[path.to_str().unwrap()], "b3-c3\n1 3 2 3\n").out;
    let review = run("boxes review --json", &record).json();
    let players: Vec<_> = review["moves"].as_array().unwrap().iter().map(|entry| entry["player"].clone()).collect();
    assert_eq!(players, ["B", "A"]);
    assert!(run("boxes solve", TAKEN).err.contains("--turn a"));
    assert!(run("boxes review --turn a", TAKEN).err.contains("does not say how the game went"));
}

#[test]
fn a_link_may_be_the_argument() {
    assert_eq!(run("connect4 solve --json https://example.org/?pos=4453", "").json()["score"], -2);
    let addresses = std::fs::read_to_string(format!("{CRATE}/tests/released/f96f7f0/addresses.json")).unwrap();
    for page in serde_json::from_str::<Vec<Value>>(&addresses).unwrap() {
        let hash = page["hash"].as_str().unwrap();
        let game = if hash.contains("boxes") { "boxes" } else { "connect4" };
        let shown = run(&format!("{game} show http://127.0.0.1:4444/{hash}"), "").out;
        assert!(shown.starts_with(page["status"].as_str().unwrap()), "{hash}\n{shown}");
    }
}

#[test]
fn a_batch_of_comments_alone_is_one_error_and_one_of_no_lines_is_none() {
    for task in ["connect4 solve", "connect4 cheat", "boxes solve", "boxes replay"] {
        for (input, code, errors) in [("#4453\n\n#44\n", 2, 1), ("\n", 2, 1), ("", 0, 0)] {
            let ran = run(&format!("{task} --batch"), input);
            assert_eq!((ran.code, ran.err.matches("the input is empty").count()), (code, errors), "{ran:?}");
        }
    }
}

#[test]
fn a_command_that_reads_no_board_refuses_the_options_that_describe_one() {
    for command in ["puzzles", "engine", "match"] {
        for (game, option) in [("connect4", "--turn red"), ("connect4", "--symbols .,X,O"), ("boxes", "--turn a")] {
            let ran = run(&format!("{game} {command} {option}"), "");
            assert!(ran.code == 2 && ran.err.contains("unexpected argument"), "{command} {option}: {ran:?}");
        }
    }
}
