//! A verdict survives, and so do other people's processes and files.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::common::*;

/// Runs `script` in `folder`, with the command as `$F`, and gives what it printed.
pub fn shell(folder: &Path, script: &str) -> String {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).current_dir(folder).env("F", FOURFOLD).env("SAMPLES", format!("{CRATE}/samples"));
    String::from_utf8(shell.stdin(Stdio::null()).stderr(Stdio::null()).output().unwrap().stdout).unwrap()
}

fn is_running(folder: &Path, pid_file: &str) -> bool {
    let script = format!("pid=$(cat {pid_file}); kill -0 $pid && ! grep -qs zombie /proc/$pid/status && echo yes");
    shell(folder, &script) == "yes\n"
}

/// Waits until something has been written to `path`.
fn wait_for(path: &Path) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while std::fs::read(path).unwrap_or_default().is_empty() {
        assert!(Instant::now() < deadline, "the file never came");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn only_what_the_judge_started_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    // The judge inherits a `cat` that keeps its report, and a shell that leaves it an orphan.
    let script = "mkfifo report go gone; cat report > log & echo $! > cat.pid
        (read _ < go; (sleep 60 & echo $! > orphan.pid); echo > gone) > /dev/null &
        exec \"$F\" connect4 judge --cases 1 --time 60 -- sh -c '
            if [ ! -e ours.pid ]; then echo > go; read _ < gone; fi
            sleep 60 & echo $! > ours.pid; echo 1 1 1 1' > report";
    let status = Command::new("sh").args(["-c", script]).current_dir(folder).env("F", FOURFOLD).status().unwrap();
    wait_for(&folder.join("log"));
    let alive = ["orphan.pid", "ours.pid"].map(|file| is_running(folder, file));
    shell(folder, "kill $(cat orphan.pid)");
    assert_eq!((status.code(), alive), (Some(1), [true, false]));
    assert!(shell(folder, "cat log").starts_with("Failed on sample-1"));
}

#[test]
fn a_closed_pipe_keeps_the_verdicts_code() {
    for (words, input, code) in [
        ("connect4 judge --cases 1 -- echo 1 1 1 1", "", 1),
        ("connect4 check samples/connect4-1.in -", "1", 1),
        ("boxes validate --kattis", "3", 43),
        ("boxes solve --time 0.01", "10", 3),
        ("connect4 solve --json", "4444444", 2),
        ("connect4 solve --batch", "4444444\n", 2),
        ("connect4 show", "4453", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let (stdin, mut feed) = std::io::pipe().unwrap();
        feed.write_all(input.as_bytes()).unwrap();
        drop(feed);

        let mut command = Command::new(FOURFOLD);
        let status = command
            .args(words.split(' '))
            .current_dir(CRATE)
            .stdin(stdin)
            .stdout(writer)
            .stderr(Stdio::null())
            .status();
        assert_eq!(status.unwrap().code(), Some(code), "{words}");
    }
}

#[test]
fn no_file_is_lost_to_a_run_that_never_began_or_reads_it() {
    let folder = tempfile::tempdir().unwrap();
    for (command, code) in [
        ("match --out mine -- ./nosuchbot", 2),
        ("match --out mine --against ./nosuchbot -- \"$F\" connect4 engine", 2),
        ("match --games 2 --out mine -- sh nosuchscript", 2),
        ("match --out mine -- sh mine", 2),
        ("match --out new -- ./nosuchbot", 2),
        ("show mine --svg mine", 2),
        ("show link --svg ./mine", 2),
        ("show --svg mine < mine", 2),
        ("check --testlib mine mine mine mine", 3),
        ("judge --export . -- ./nosuchsolution", 2),
    ] {
        let script =
            format!("echo 4453 > mine; ln -sf mine link; \"$F\" connect4 {command} > /dev/null; echo $?; cat mine; ls");
        assert_eq!(shell(folder.path(), &script), format!("{code}\n4453\nlink\nmine\n"), "{command}");
    }
    let script = "seq 1000 > mine; \"$F\" connect4 match --size 4x4 --games 1 --out mine -- \"$F\" connect4 engine > /dev/null; wc -l < mine";
    assert_eq!(shell(folder.path(), script).trim(), "3");
}

/// If the tests themselves run under `nohup`, the command rightly ignores SIGHUP, so that signal is left out.
fn signals_to_end() -> Vec<&'static str> {
    let is_under_nohup = shell(Path::new("."), "kill -HUP $$; echo survived") == "survived\n";
    let mut signals = vec!["INT", "TERM", "QUIT"];
    if !is_under_nohup {
        signals.push("HUP");
    }
    signals
}

#[test]
fn every_signal_to_end_takes_the_child_along() {
    for signal in signals_to_end() {
        for command in ["judge --time 0", "match"] {
            let folder = tempfile::tempdir().unwrap();
            let pid = folder.path().join("pid");
            let script = format!("echo $$ > {}; exec sleep 60", pid.display());
            let live = Live::start(&format!("connect4 {command} -- sh -c"), &[&script]);
            wait_for(&pid);

            live.signal(signal);
            assert_eq!(live.finish(None).code, 130, "{signal} to {command}");
            assert!(!is_running(folder.path(), "pid"), "{signal} to {command}");
        }
    }
}

#[test]
fn every_signal_to_end_a_game_leaves_its_record() {
    for signal in signals_to_end() {
        let mut live = Live::start("connect4 play --two-players 44", &[]);
        live.send("5\n");
        live.expect_on_stderr("Blue to move> ");
        live.signal(signal);
        let ran = live.finish(None);
        assert_eq!((ran.code, &*ran.out), (130, "445\n"), "{signal}");
    }
}

#[test]
fn nohup_still_keeps_a_judge_running() {
    let folder = tempfile::tempdir().unwrap();
    let script = "nohup \"$F\" boxes judge --cases 0 --time 60 -- sh -c 'kill -HUP $PPID; \"$F\" boxes replay'";
    assert!(shell(folder.path(), script).starts_with("Accepted"));
}

/// Starts a batch whose answers nobody reads, and gives it `record` until it takes no more. Also returns how many
/// times it took it.
fn stalled_batch(words: &str, record: &str) -> (Live, usize) {
    let mut live = Live::start(words, &[]);
    let mut stdin = live.take_stdin();
    let record = record.to_owned();
    let (sender, taken) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        while stdin.write_all(record.as_bytes()).is_ok() {
            let _ = sender.send(());
        }
    });
    live.expect("");

    let mut count = 0;
    while taken.recv_timeout(Duration::from_secs(1)).is_ok() {
        count += 1;
    }
    (live, count)
}

#[test]
fn ctrl_c_ends_a_batch_whose_reader_has_stalled() {
    let (mut live, _) = stalled_batch("connect4 solve --batch --json -a", "112233\n");
    live.signal("INT");
    assert_eq!(live.child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_batch_holds_few_long_answers_for_a_slow_reader() {
    let lines = (1..32).flat_map(|x| (1..=32).map(move |y| format!("{x} {y} {} {y}\n", x + 1)));
    let record = format!("32\n{}end\n", lines.take(990).collect::<String>());
    // Each answer is about 110 kB, and each record that waits about 4 kB.
    let (_live, taken) = stalled_batch("boxes review --batch --json --time 0.001 --memory 1", &record);
    assert!(taken < 700, "{taken} records were taken in");
}
