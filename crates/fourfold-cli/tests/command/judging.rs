//! `check` and `judge`.

use crate::common::*;

#[test]
fn check_says_exactly_what_is_wrong() {
    for (game, input, output, verdict) in [
        ("connect4", "connect4-1", "5 5", "right"),
        ("connect4", "connect4-2", "\r\n4 2\n1\t3 ", "right"),
        ("connect4", "connect4-3", "-1", "right"),
        ("connect4", "connect4-1", "5", "does not win"),
        ("connect4", "connect4-1", "5 5 1", "wins, but 2 drops suffice"),
        ("connect4", "connect4-1", "4 4 4", "column 4 is full"),
        ("connect4", "connect4-1", "-1", "-1, although Red can win"),
        ("connect4", "connect4-3", "1", "should be -1"),
        ("connect4", "connect4-1", "", "empty"),
        ("connect4", "connect4-1", "5,5", "not a column"),
        ("connect4", "connect4-1", "\u{FEFF}5 5", "not a column"),
        ("connect4", "connect4-1", "5 99999999999999999999999\0\u{1B}", "not a column"),
        ("connect4", "connect4-1", &"5 ".repeat(1 << 20), "longer than 1 MiB"),
        ("boxes", "boxes-1", "ABABABABAABB 1 3", "right"),
        ("boxes", "boxes-1", "ABABABABABAB\n1 3", "move 10 was A's, because move 9 closed a box"),
        ("boxes", "boxes-1", "ABABABABAAB\n1 3", "11 movers"),
        ("boxes", "boxes-1", "ABABABABAABB\n3 1", "the score is 1 3"),
        ("boxes", "boxes-1", "ABABABABAABB", "missing"),
        ("boxes", "boxes-1", "ABABABABAABB\n1 3\nok", "follows the score"),
        ("boxes", "boxes-1", "Aé", "must be A or B"),
    ] {
        let ran = run(&format!("{game} check samples/{input}.in -"), output);
        let code = if verdict == "right" { 0 } else { 1 };
        assert!(ran.code == code && ran.out.contains(verdict), "{verdict}: {ran:?}");
    }
    assert_eq!(run("connect4 check samples/boxes-1.in -", "1").code, 2);
}

#[test]
fn check_follows_the_conventions_of_contest_judges() {
    let folder = tempfile::tempdir().unwrap();
    for (output, answer, testlib, kattis) in [("5 5", "1", 0, 42), ("junk", "1", 1, 43), ("5 5", "2", 3, 2)] {
        let answer = format!("samples/connect4-{answer}.out");
        assert_eq!(run(&format!("connect4 check --testlib samples/connect4-1.in - {answer}"), output).code, testlib);
        let ran = run_with(
            &format!("connect4 check --kattis samples/connect4-1.in {answer}"),
            &[folder.path().to_str().unwrap()],
            output,
        );
        assert_eq!(ran.code, kattis);
    }
    assert!(
        std::fs::read_to_string(folder.path().join("judgemessage.txt")).unwrap().contains("`junk` is not a column")
    );
    assert_eq!(run("connect4 check --testlib samples/connect4-1.in", "").code, 3);
}

#[test]
fn exported_cases_keep_to_the_task_and_carry_right_answers() {
    for (game, task) in [("connect4", "cheat"), ("boxes", "replay")] {
        let cases = exported(&format!("{game} judge --cases 60"));
        assert_eq!(cases.len(), 60);
        let (inputs, answers): (String, String) = cases.into_iter().unzip();
        // A won board or an unfinished record would bring a note.
        let ran = run(&format!("{game} {task} --batch"), &inputs);
        assert_eq!((ran.code, ran.out, ran.err), (0, answers, String::new()));
    }
}

#[cfg(windows)]
#[test]
fn a_solutions_children_end_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("solution.bat");
    // Under Wine, `FOURFOLD` begins with a slash, which `start` would take for an option. This adds a drive letter.
    let fourfold = std::path::absolute(FOURFOLD).unwrap().display().to_string();
    // The child inherits the solution's output, so the judge sees the end of that output only if it kills the child.
    let silent = format!("\"{fourfold}\" boxes solve --json --boxes 9x9 --moves a1-a2 --threads 1 --time 40");
    let lines = format!("@echo off\r\nstart /b \"\" {silent}\r\n\"{fourfold}\" boxes replay\r\n");
    std::fs::write(&script, lines).unwrap();
    let ran = run_with("boxes judge --cases 0 --time 50 --", &[script.to_str().unwrap()], "");
    assert!(ran.out.starts_with("Accepted"), "{ran:?}");
}

#[cfg(unix)]
mod programs {
    use super::*;

    fn judge(game: &str, solution: &str, bug: &str) -> Ran {
        run(&format!("{game} judge --json --cases 60 -- awk -v bug={bug} -f tests/solutions/{solution}.awk"), "")
    }

    #[test]
    fn right_solutions_pass() {
        for (game, solution) in [("connect4", "cheat"), ("boxes", "replay")] {
            let ran = judge(game, solution, "none");
            assert_eq!((ran.code, ran.json()["verdict"].as_str()), (0, Some("accepted")), "{ran:?}");
        }
    }

    #[test]
    fn plausible_wrong_solutions_are_caught() {
        let cheats = [
            "floating",
            "column-twice",
            "four-at-most",
            "seven-at-most",
            "no-rising",
            "no-falling",
            "no-top-row",
            "no-minus-one",
        ];
        let replays = [
            "ends-in-order",
            "stops-at-one-box",
            "one-point-for-two",
            "no-extra-turn",
            "two-boxes-pass",
            "one-digit",
            "small-array",
            "wraps-round",
        ];
        for (game, solution, bugs) in [("connect4", "cheat", cheats), ("boxes", "replay", replays)] {
            for bug in bugs {
                let ran = judge(game, solution, bug);
                assert_eq!((ran.code, ran.json()["verdict"].as_str()), (1, Some("wrong answer")), "{bug}: {ran:?}");
            }
        }
    }

    #[test]
    fn a_failing_input_is_made_small() {
        let input = |ran: Ran| ran.json()["input"].as_str().unwrap().to_owned();
        assert!(input(judge("boxes", "replay", "ends-in-order")).starts_with("3\n"));
        assert_eq!(input(run("connect4 judge --json -- echo -1", "")), sample("connect4-2.in"));
    }

    #[test]
    fn a_solution_that_fails_only_on_a_full_board_is_caught() {
        let script = format!("board=$(cat); case $board in *.*) echo \"$board\" | '{FOURFOLD}' connect4 cheat; esac");
        let failure = run_with("connect4 judge --json --cases 1 -- sh -c", &[&script], "").json();
        assert!(failure["reason"] == "the answer is empty" && !failure["input"].as_str().unwrap().contains('.'));
    }

    #[test]
    fn a_failing_input_stays_within_the_subtask_and_can_be_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("failed.in");
        let judge = |program: &[&str]| {
            let more = [&[path.to_str().unwrap(), "--"], program].concat();
            run_with("connect4 judge --json --cases 5 --max-drops 1 --save", &more, "")
        };
        assert_eq!((judge(&[FOURFOLD, "connect4", "cheat"]).code, path.exists()), (0, false));
        let failure = judge(&["echo", "-1"]).json();
        let saved = std::fs::read_to_string(&path).unwrap();
        assert_eq!(failure["input"], saved);
        assert_eq!(run("connect4 validate --max-drops 1", &saved).code, 0);
        assert_eq!(judge(&["sh", path.to_str().unwrap()]).code, 2, "the solution's own file is not written over");
    }

    #[test]
    fn the_report_of_a_failure_fits_on_a_screen() {
        for (game, script) in [
            ("boxes", "awk -v bug=one-digit -f tests/solutions/replay.awk; seq 100"),
            ("boxes", "awk -v bug=one-digit -f tests/solutions/replay.awk"),
            ("connect4", "seq 1000"),
        ] {
            let ran = run_with(&format!("{game} judge --cases 8 -- sh -c"), &[script], "");
            let rows: usize = ran.out.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
            assert!(ran.code == 1 && rows <= 40, "{}", ran.out);
        }
    }

    #[test]
    fn a_crash_a_hang_and_endless_output_are_verdicts() {
        for (time, script, verdict, reason) in [
            ("20", "echo oops >&2; exit 7", "crash", "oops"),
            ("20", "kill -SEGV $$", "crash", "SIGSEGV"),
            ("0.02", "sleep 100", "timeout", "still running"),
            ("20", "yes", "too much output", "1 MiB"),
        ] {
            let answer = run_with(&format!("boxes judge --json --time {time} -- sh -c"), &[script], "").json();
            assert!(answer["verdict"] == verdict && answer["reason"].as_str().unwrap().contains(reason), "{answer}");
        }
        let traceback = run_with("boxes judge -- sh -c", &["echo in line 7 >&2; echo IndexError >&2; exit 1"], "");
        assert!(traceback.out.contains("in line 7\nIndexError\n"), "{traceback:?}");
    }

    #[test]
    fn a_program_that_cannot_be_started_is_an_error() {
        assert_eq!(run("boxes judge -- ./no-such-program", "").code, 2);
        assert!(run("boxes judge -- Cargo.toml", "").err.contains("write ./Cargo.toml"));
        assert!(run("boxes judge -- ./Cargo.toml", "").err.contains("make the file executable"));
        assert!(run_with("boxes judge --", &["python3 a.py"], "").err.contains("without quotation marks"));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn no_process_is_left_behind() {
        let folder = tempfile::tempdir().unwrap();
        let list = folder.path().join("pids");
        let script = format!(
            "sleep 100 & echo $! >> {0}; setsid sleep 100 & echo $! >> {0}; sleep 0.05; awk -f tests/solutions/replay.awk",
            list.display()
        );
        assert_eq!(run_with("boxes judge --cases 0 --time 20 -- sh -c", &[&script], "").code, 0);
        let pids = std::fs::read_to_string(list).unwrap();
        assert_eq!(pids.lines().count(), 4);
        for pid in pids.lines() {
            assert!(!std::path::Path::new("/proc").join(pid).exists(), "{pid} is still running");
        }
    }
}

#[test]
fn a_users_own_tests_are_validated_and_then_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let judge = |program: &[&str]| run_with("boxes judge --json --tests", &[&[path, "--"], program].concat(), "");
    assert!(judge(&["true"]).err.contains("has no test"));

    let reversed = sample("boxes-1.in").replace("1 2 2 2", "2 2 1 2");
    std::fs::write(folder.path().join("2.in"), &reversed).unwrap();
    std::fs::write(folder.path().join("10.in"), sample("boxes-2.in")).unwrap();
    assert_eq!(judge(&[FOURFOLD, "boxes", "replay"]).json(), serde_json::json!({"verdict": "accepted", "passed": 2}));
    let failed = judge(&[FOURFOLD, "boxes", "show"]).json();
    assert!(failed["name"].as_str().unwrap().ends_with("2.in") && failed["input"] == reversed, "{failed}");

    std::fs::write(folder.path().join("z.in"), "3\n").unwrap();
    let ran = judge(&[FOURFOLD, "boxes", "replay"]);
    assert!(ran.code == 2 && ran.err.contains("z.in is not a valid test: line 2"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn a_wrong_answer_shows_the_debug_output_and_the_picture() {
    let ran = run_with("connect4 judge --cases 0 -- sh -c", &["echo 'cost = 17' >&2; echo 1"], "");
    assert!(ran.out.contains("wrong answer") && ran.out.contains("cost = 17") && ran.out.contains("+-----"), "{ran:?}");
}

#[test]
fn a_source_file_is_answered_with_the_command_that_runs_it() {
    let folder = tempfile::tempdir().unwrap();
    for (name, command) in
        [("a.cpp", "g++ -O2 -o a "), ("a.rs", "rustc -O"), ("Main.java", "`java Main`"), ("a.py", "python3")]
    {
        let path = folder.path().join(name);
        std::fs::write(&path, "").unwrap();
        let ran = run_with("connect4 judge --cases 0 --", &[path.to_str().unwrap()], "");
        assert!(ran.code == 2 && ran.err.contains(command), "{ran:?}");
    }
}

#[test]
fn few_generated_boards_are_won_in_one_drop() {
    let cases = exported("connect4 judge --cases 100 --seed 2");
    let easy = cases.iter().filter(|(_, answer)| answer.trim().len() == 1).count();
    assert!((1..=15).contains(&easy), "{easy}");
}
