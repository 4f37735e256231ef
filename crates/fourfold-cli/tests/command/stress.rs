//! Hostile arguments, a full disk, and a system that has run out of threads.

use std::process::Command;

use crate::common::*;

#[test]
fn a_usage_error_shows_escape_codes_instead_of_sending_them() {
    let word = "\x1B]0;title\x07\x1B[2J\u{9B}";
    for (words, code) in [
        ("connect4 solve --time", 2),
        ("connect4 solve 4453", 2),
        ("connect4 play --level", 2),
        ("boxes show --dots", 2),
        ("connect4 validate --kattis --max-drops", 2),
        ("connect4 check --testlib --size", 3),
        ("completions", 2),
        ("boxes", 2),
    ] {
        let mut command = Command::new(FOURFOLD);
        command.args(words.split(' ')).arg(word).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        let output = command.output().unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(code), "{words}");
        assert!(!err.contains(['\x1B', '\x07', '\u{9B}']) && err.contains("\\u{1b}[2J"), "{words}: {err:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_note_shows_the_escape_codes_in_a_files_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("\x1B[2J");
    let ran = run_with("connect4 puzzles --count 1 --seed 1 --html", &[path.to_str().unwrap()], "");
    assert!(ran.code == 0 && ran.err.contains("\\u{1b}[2J"), "{ran:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_an_error() {
    for (words, input) in [
        ("--help", ""),
        ("--version", ""),
        ("boxes solve -h", ""),
        ("completions bash", ""),
        ("connect4 engine", "ugi\n"),
        ("connect4 engine", "go nodes 1\n"),
        ("connect4 play", "quit\n"),
        ("connect4 solve --batch", "4453\n"),
        ("serve --port 0", ""),
    ] {
        let script = format!("printf '{input}' | \"$0\" {words} > /dev/full");
        let output = Command::new("sh").args(["-c", &script, FOURFOLD]).output().unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{words}: {err}");
        assert!(err.contains("cannot write the output"), "{words}: {err}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_thread_that_cannot_start_is_an_error() {
    for words in ["solve --batch --threads 2", "match -- cat", "judge -- cat", "engine", "play"] {
        // No system can give a thread a stack of this size.
        let mut command = Command::new(FOURFOLD);
        command.arg("connect4").args(words.split(' ')).env("RUST_MIN_STACK", (1_u64 << 60).to_string());
        let output = command.output().unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && err.contains("cannot start a thread"), "{words}: {err}");
    }
}
