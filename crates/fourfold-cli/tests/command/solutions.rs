//! The model solutions in `solutions/`, compiled as an online judge would compile them.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::common::*;

fn output_of(program: &Path, input: &str) -> String {
    let mut child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

fn passes_the_judge(game: &str, name: &str) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join(name).with_extension(std::env::consts::EXE_EXTENSION);
    let source = format!("{CRATE}/../../solutions/{name}.rs");
    let compiled =
        Command::new("rustc").args(["--edition", "2018", "-D", "warnings", &source, "-o"]).arg(&program).status();
    assert!(compiled.unwrap().success());

    let ran = run_with(&format!("{game} judge --time 20 --"), &[program.to_str().unwrap()], "");
    assert!(ran.code == 0 && ran.out.ends_with("200 seeded cases passed.\n"), "{ran:?}");

    // The judge accepts any right answer, but a model solution prints the same bytes as fourfold.
    for (input, answer) in exported(&format!("{game} judge --seed 2")) {
        assert_eq!(output_of(&program, &input), answer, "{input}");
        assert_eq!(output_of(&program, input.replace('\n', "\r\n").trim_end()), answer, "{input}");
    }
}

#[test]
fn the_cheat_solution_passes_the_judge() {
    passes_the_judge("connect4", "connect4_cheat");
}

#[test]
fn the_replay_solution_passes_the_judge() {
    passes_the_judge("boxes", "boxes_replay");
}
