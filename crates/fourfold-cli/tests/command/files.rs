//! An output file is written whole or not at all, wherever its name leads.

use std::os::unix::fs::PermissionsExt;

use crate::common::*;
use crate::trust::shell;

/// Each writes more than 1,024 bytes to the file whose name follows.
const WRITERS: [&str; 3] =
    ["connect4 show 4453 --svg", "connect4 puzzles --count 1 --seed 1 --html", "boxes show --dots 9 --moves '' --svg"];

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    for (blocks, command) in WRITERS.map(|writer| (1, format!("{writer} mine"))).into_iter().chain([
        (0, "connect4 judge --cases 1 --save mine -- echo 1".to_owned()),
        (0, "connect4 match --size 4x4 --games 1 --out mine -- \"$F\" connect4 engine".to_owned()),
        (0, "connect4 judge --cases 1 --export .".to_owned()),
    ]) {
        let script =
            format!("echo old > mine; (ulimit -f {blocks}; \"$F\" {command} > /dev/null); echo $?; cat mine; ls -A");
        assert_eq!(shell(folder.path(), &script), "2\nold\nmine\n", "{command}");
    }
}

#[test]
fn links_pipes_and_streams_are_written_through() {
    for writer in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let text = shell(folder, &format!("\"$F\" {writer} -"));
        assert!(text.starts_with('<') && shell(folder, "ls").is_empty(), "{writer}");
        for (before, name, after) in [
            ("echo old > real; ln -s real link", "link > /dev/null", "test -L link && cat real"),
            ("mkdir d; ln -s new d/dangling", "d/dangling > /dev/null", "cat d/new"),
            ("echo old > one; ln one two", "one > /dev/null", "cat two"),
            ("mkfifo pipe; cat pipe > piped & true", "pipe > /dev/null", "wait; test -p pipe && cat piped"),
            ("echo old > log", "/dev/fd/3 3>> log > /dev/null", "grep -q old log && tail -n +2 log"),
        ] {
            assert_eq!(shell(folder, &format!("{before}; \"$F\" {writer} {name}; {after}")), text, "{writer} {name}");
        }
        shell(folder, &format!("chmod 640 real; \"$F\" {writer} real"));
        assert_eq!(folder.join("real").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}

#[test]
fn a_match_adds_to_a_log_that_the_shell_opened() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        "echo old > log; \"$F\" connect4 match --size 4x4 --games 2 --out /dev/stdout -- \"$F\" connect4 engine >> log
        head -n 1 log; grep -c '^# game' log; grep -c ^Result log";
    assert_eq!(shell(folder.path(), script), "old\n2\n1\n");
}

#[test]
fn a_batch_never_reads_its_own_output() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["solve --batch p >> p", "review --batch < p >> p", "cheat --batch ./p >> p"] {
        let script = format!("echo 4453 > p; \"$F\" connect4 {command}; echo $?; cat p");
        assert_eq!(shell(folder.path(), &script), "2\n4453\n", "{command}");
    }
}

#[test]
fn an_export_that_is_stopped_leaves_one_whole_set() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let contents = || shell(folder.path(), "ls -A | wc -l; cat *.in *.ans | cksum");
    let export = |seed| Live::start(&format!("boxes judge --cases 300 --seed {seed} --export"), &[path]);
    export(2).finish(None);
    let new = contents();
    export(1).finish(None);
    let old = contents();

    let mut live = export(2);
    while folder.path().read_dir().unwrap().count() == 604 && live.child.try_wait().unwrap().is_none() {}
    if live.child.try_wait().unwrap().is_none() {
        live.signal("INT");
    }
    live.finish(None);
    assert!(old != new && [old, new].contains(&contents()));
}

#[test]
fn puzzles_are_refused_on_a_huge_board() {
    let ran = run("boxes puzzles --boxes 31x31", "");
    assert!(ran.code == 2 && ran.err.contains("at most 225 boxes"), "{ran:?}");
    let (_server, port) = server();
    assert_eq!(exchange(port, "boxes/puzzle", &serde_json::json!({"text": "", "size": "32x32"})).0, 400);
}
