//! `validate`, and `check` as contest judges call it.

use crate::common::*;

#[test]
fn validate_takes_the_samples_and_the_judges_cases() {
    for (game, samples) in [("connect4", 3), ("boxes", 2)] {
        let folder = tempfile::tempdir().unwrap();
        let export = run_with(&format!("{game} judge --cases 16 --export"), &[folder.path().to_str().unwrap()], "");
        assert_eq!(export.code, 0);

        let paths = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<_> = paths.filter(|path| path.extension().unwrap() == "in").collect();
        assert_eq!(inputs.len(), 16 + samples);
        for path in inputs {
            let ran = run_with(&format!("{game} validate"), &[path.to_str().unwrap()], "");
            assert_eq!(ran.code, 0, "{ran:?}");
        }

        assert_eq!(run(&format!("{game} validate --kattis --theirs"), &sample(&format!("{game}-1.in"))).code, 42);
        assert_eq!(run(&format!("{game} validate --kattis missing.in"), "").code, 2);
    }
}

#[test]
fn validate_refuses_all_else_with_the_line_and_the_cause() {
    let grid = format!("{}..RB...\n", ".......\n".repeat(5));
    let record = sample("boxes-1.in");
    for (game, input, reason) in [
        ("connect4", String::new(), "line 1: the input ends here"),
        ("connect4", grid.replace('\n', "\r\n"), "line 1: this line contains a carriage return"),
        ("connect4", format!("\u{FEFF}{grid}"), "line 1: this line contains a byte-order mark"),
        ("connect4", grid.trim_end().to_owned(), "line 6: the last line must end with a line feed"),
        ("connect4", format!("{grid}\n"), "line 7: nothing may follow"),
        ("connect4", grid.replace('R', "r"), "line 6: `..rB...` is not seven"),
        ("connect4", grid.replacen('.', "R", 1), "line 1: this disc floats"),
        ("connect4", grid.replace("..RB...", "..RBBBB"), "line 6: Blue has four"),
        ("connect4", "4453\n".to_owned(), "line 1: `4453` is not seven"),
        ("boxes", "2\n1 1 2 1\n1 1 1 2\n2 1 2 2\n1 2 2 2\n".to_owned(), "line 1: `2` is not a number from 3 to 10"),
        ("boxes", "11\n".to_owned(), "line 1: `11`"),
        ("boxes", format!("0{record}"), "line 1: `03`"),
        ("boxes", record.replacen(' ', "  ", 1), "line 2: `1  2 2 2` is not four plain numbers"),
        ("boxes", record.replace("1 1 2 1", "1 1 2 1 "), "line 3:"),
        ("boxes", record.replace("1 1 2 1", "2 2 1 2"), "line 3: move 2: the line 1 2 2 2 is drawn twice"),
        ("boxes", record.replace("2 2 3 2\n", ""), "line 13: the input ends here"),
        ("boxes", format!("{record}1 1 2 1\n"), "line 14: nothing may follow"),
    ] {
        let ran = run(&format!("{game} validate"), &input);
        assert!(ran.code == 1 && ran.out.contains(reason), "{reason}: {ran:?}");
        assert_eq!(run(&format!("{game} validate --kattis"), &input).code, 43);
    }
}

const FILES: &str = "samples/connect4-1.in - samples/connect4-1.out";

#[test]
fn check_takes_what_testlib_does() {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report.xml");
    for (output, flag, code, text) in [
        ("\u{FEFF}5 5", "-appes", 0, "<result outcome = \"accepted\">the answer is right</result>\n"),
        (
            "<é&",
            "-APPES",
            1,
            "<result outcome = \"wrong-answer\">drop 1: `&lt;&#233;&amp;` is not a column from 1 to 7</result>\n",
        ),
    ] {
        let ran = run_with(
            &format!("connect4 check --testlib --testset tests {FILES}"),
            &[report.to_str().unwrap(), flag, "--group", ""],
            output,
        );
        let written = std::fs::read_to_string(&report).unwrap();
        assert_eq!(
            (ran.code, written.strip_prefix("<?xml version=\"1.0\" encoding=\"windows-1251\"?>")),
            (code, Some(text))
        );
    }
}

#[test]
fn a_testlib_checkers_own_fault_never_blames_the_contestant() {
    for extra in [
        "--bogus",
        "--json",
        "--testset",
        "--size 0",
        "-appes",
        "report extra",
        "no/such/report",
        "samples/connect4-1.in",
    ] {
        let ran = run(&format!("connect4 check --testlib {FILES} {extra}"), "5 5");
        assert!(ran.code == 3 && ran.err.starts_with("FAIL"), "{extra}: {ran:?}");
    }
}

#[test]
fn kattis_flags_that_are_not_ours_are_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, output) in [("case_sensitive --float 1e-6 -h --json", "5 5"), ("--theirs --zero-based", "4 4")] {
        let answer = folder.path().join("answer");
        std::fs::write(&answer, output).unwrap();
        let mut more = vec![answer.to_str().unwrap(), folder.path().to_str().unwrap()];
        more.extend(flags.split(' '));
        assert_eq!(run_with("connect4 check --kattis samples/connect4-1.in", &more, output).code, 42, "{flags}");
    }
}

#[test]
fn validate_takes_several_files_and_testlibs_flags() {
    let ran = run("connect4 validate samples/connect4-1.in samples/boxes-1.in samples/connect4-2.in", "");
    let verdicts: Vec<_> = ran.out.lines().map(|line| line.split(": ").nth(1).unwrap()).collect();
    assert_eq!((ran.code, verdicts), (1, vec!["valid", "invalid", "valid"]));

    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("overview.txt");
    let words = "boxes validate --testset tests --testMarkupFileName stderr --testCase 1 --testCaseFileName stdout";
    let ran = run_with(words, &["--testOverviewLogFileName", log.to_str().unwrap()], &sample("boxes-1.in"));
    assert!(ran.code == 0 && log.is_file(), "{ran:?}");
}
