//! `replay`, `cheat` and `show`, and what holds for every command's input and output.

use crate::common::*;
use serde_json::json;

const WON: &str = ".......\n.......\nR......\nR......\nR......\nR......\n";

#[test]
fn the_samples_match_byte_for_byte() {
    for (command, name) in [
        ("boxes replay", "boxes-1"),
        ("boxes replay", "boxes-2"),
        ("connect4 cheat", "connect4-1"),
        ("connect4 cheat", "connect4-2"),
        ("connect4 cheat", "connect4-3"),
    ] {
        let input = sample(&format!("{name}.in"));
        for ran in [
            run(command, &input),
            run(&format!("{command} samples/{name}.in"), ""),
            run(&format!("{command} --batch -"), &input),
        ] {
            assert_eq!((ran.code, ran.out, ran.err), (0, sample(&format!("{name}.out")), String::new()), "{name}");
        }
    }
}

#[test]
fn json_has_the_promised_fields() {
    assert_eq!(
        run("boxes replay --json", &sample("boxes-1.in")).out,
        "{\"movers\":\"ABABABABAABB\",\"score\":[1,3],\"finished\":true}\n"
    );
    assert_eq!(run("connect4 cheat --json", &sample("connect4-1.in")).out, "{\"moves\":[5,5]}\n");
    assert_eq!(run("connect4 cheat --json", &sample("connect4-3.in")).json(), json!({"moves": null}));
    assert_eq!(run("connect4 cheat --json --zero-based", &sample("connect4-1.in")).json(), json!({"moves": [4, 4]}));
    let bad = run("connect4 show --json", "440");
    assert_eq!((bad.code, &bad.json()["error"]["line"]), (2, &json!(1)));
}

#[test]
fn an_unfinished_record_and_a_won_board_are_answers_with_a_note() {
    let ran = run_with("boxes replay --boxes 2x2 --moves", &["1 1 2 1, 1 1 1 2"], "");
    assert_eq!((ran.code, &*ran.out, ran.err.contains("unfinished")), (0, "AB\n0 0\n", true));
    let ran = run("connect4 cheat", WON);
    assert_eq!((ran.code, &*ran.out, ran.err.contains("already won")), (0, "\n", true));
    let ran = run("connect4 cheat", &WON.replace('R', "B"));
    assert_eq!((ran.code, &*ran.out, ran.err.contains("Blue already has four")), (2, "", true));
}

#[test]
fn bad_input_shows_its_line_and_names_the_flag() {
    for (command, input, parts) in [
        ("boxes replay", "3\n1 1 2 1\n1 1 2 2\n", &["line 3", "diagonal", "3 | 1 1 2 2"][..]),
        ("boxes replay --moves 1,1,2,1", "", &["--dots 6x6"]),
        ("connect4 show 440", "", &["--zero-based"]),
        ("connect4 cheat", &WON[8..], &["--size 7x5"]),
        ("connect4 solve", &WON.replacen('R', ".", 1), &["--turn red"]),
        ("connect4 solve", "4453 1", &["--batch"]),
        ("connect4 review", &sample("connect4-1.in"), &["moves:"]),
        ("connect4 solve --size 20x20 1", "", &["at most 128"]),
        ("connect4 play --size 20x20", "", &["at most 128"]),
        ("connect4 solve 4,4", "", &["--moves"]),
        ("connect4 cheat missing.txt", "", &["cannot read missing.txt"]),
        ("connect4 cheat", &"\n".repeat(2 << 20), &["1 MiB"]),
    ] {
        let ran = run(command, input);
        assert_eq!((ran.code, &*ran.out), (2, ""), "{command}");
        assert!(parts.iter().all(|part| ran.err.contains(part)), "{command}: {}", ran.err);
    }
}

#[test]
fn users_text_cannot_steer_the_terminal() {
    for input in ["title \u{1B}[2J\u{202E}\u{9B}x\n4453", "44\u{1B}]0;x\u{202E}\u{9B}"] {
        let ran = run("connect4 show", input);
        assert!(!ran.err.is_empty() && !ran.err.contains(['\u{1B}', '\u{202E}', '\u{9B}']), "{:?}", ran.err);
    }
}

#[test]
fn a_bad_input_keeps_its_place_in_a_batch() {
    let records = format!("{0}3\n1 1 3 3\n{0}", sample("boxes-1.in"));
    let ran = run("boxes replay --batch", &records);
    assert_eq!((ran.code, ran.out), (2, format!("{0}error\nerror\n{0}", sample("boxes-1.out"))));
    assert!(ran.err.contains("line 15"));

    let ran = run("boxes replay --batch --json", &records);
    let second = ran.out.lines().nth(1).unwrap();
    assert!(second.starts_with("{\"error\":{\"line\":15,\"message\":"), "{ran:?}");
}

#[test]
fn a_batch_answers_before_its_input_ends() {
    for (command, input, answer) in [
        ("connect4 cheat --batch", sample("connect4-1.in"), "5 5"),
        ("boxes replay --batch", sample("boxes-1.in"), "1 3"),
        ("connect4 solve --batch", "4453\r".to_owned(), "4453 -2"),
        ("boxes solve --batch", "3\nend\n".to_owned(), "2"),
        ("connect4 review --batch", "44\n".to_owned(), "Red was winning"),
    ] {
        let mut live = Live::start(command, &[]);
        for _ in 0..2 {
            live.send(&input);
            assert!(live.expect(answer).starts_with(answer));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for (line, command) in [("4453", "connect4 solve --batch"), (".......", "connect4 cheat --batch")] {
        let script = format!("yes {line} 2>/dev/null | ('{FOURFOLD}' {command}; echo $? >&2) | head -n 1");
        let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "0\n");
    }
}

#[test]
fn a_picture_reads_back_as_its_grid() {
    for (size, moves) in [("7x6", "7171717"), ("12x11", "12,1,12"), ("4x4", "-")] {
        let show = |input: &str, json: &str| run(&format!("connect4 show --size {size}{json}"), input);
        assert_eq!(show(&show(moves, "").out, " --json").json(), show(moves, " --json").json());
    }
}

#[test]
fn an_svg_has_a_shape_for_everything_on_the_board() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    assert_eq!(run_with("connect4 show 7171717 --svg", &[path.to_str().unwrap()], "").code, 0);
    let svg = std::fs::read_to_string(path).unwrap();
    assert_eq!([">R<", ">B<", "<circle"].map(|part| svg.matches(part).count()), [4, 3, 42 + 4]);
    let svg = run("boxes show --svg -", &sample("boxes-1.in")).out;
    assert_eq!([">A<", ">B<", "<path", "<circle"].map(|part| svg.matches(part).count()), [1, 3, 12, 9]);
}

#[test]
fn version_and_completions() {
    assert_eq!(run("--version", "").out, format!("fourfold {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&format!("completions {shell}"), "").out.contains("zero-based"));
    }
}
