//! `engine` and `match`.

use crate::common::*;
use serde_json::json;

#[test]
fn the_engine_answers_queries_and_finds_the_best_move() {
    let script = "ugi\nsetoption name hash value 8\nisready\nuginewgame\nposition startpos moves a a b b c c\nquery p1turn\nquery gameover\n\
                  query result\ngo depth 3\n";
    let out = run("connect4 engine", script).out;
    let replies: Vec<&str> =
        out.lines().filter(|line| !["id ", "option ", "info "].iter().any(|start| line.starts_with(start))).collect();
    assert_eq!(replies, ["ugiok", "readyok", "response true", "response false", "response none", "bestmove d"]);
    assert_eq!(run("connect4 engine", "position fen 4/4/yyy1/rrr1 r moves d\nquery result\n").out, "response p1win\n");
    let boxes = "position fen 2x3 moves 1,1,2,1 1,1,1,2 2,2,2,1 1,2,2,2\nquery p1turn\n";
    assert_eq!(run("boxes engine", boxes).out, "response false\n");
}

#[test]
fn the_engine_makes_no_move_for_a_position_that_it_refused() {
    let out = run("connect4 engine", "position startpos moves d z\ngo movetime 10\nisready\n").out;
    assert!(out.contains("error: move 2") && out.contains("bestmove none") && out.ends_with("readyok\n"), "{out}");
}

#[test]
fn the_engine_listens_while_it_searches() {
    let mut live = Live::start("boxes engine --boxes 9x9", &[]);
    live.send("position startpos\ngo infinite\nisready\n");
    assert_eq!(live.expect(""), "readyok");
    live.send("stop\n");
    assert_eq!(live.expect("bestmove ").split(',').count(), 4);
}

#[test]
fn the_engine_plays_a_match_and_is_graded() {
    for (game, board) in [("connect4", "--size 5x4"), ("boxes", "--boxes 2x3")] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.txt");
        let arguments = ["--out", path.to_str().unwrap(), "--", FOURFOLD, game, "engine"];
        let report = run_with(
            &format!("{game} match {board} --games 4 --time 60 --review-time 0 --seed 1 --json"),
            &arguments,
            "",
        )
        .json();
        assert_eq!(
            (&report["best_share"], &report["blunders"], &report["ungraded"]),
            (&json!(1.0), &json!(0), &json!(0)),
            "{report}"
        );
        assert!(report["random_share"].as_f64().unwrap() < 1.0);

        let games = report["games"].as_array().unwrap();
        assert!(games[0]["side"] != games[1]["side"] && games[0]["side"] == games[2]["side"], "{report}");
        assert!(games.iter().all(|game| game["forfeit"].is_null()), "{report}");

        let reviews = run_with(&format!("{game} review {board} --batch"), &[path.to_str().unwrap()], "");
        assert_eq!((reviews.code, reviews.out.lines().count()), (0, 4));
    }
}

#[cfg(unix)]
#[test]
fn a_bot_that_misbehaves_loses_with_the_reason() {
    for (time, on_go, reason) in [
        ("20", "echo bestmove h", "illegal move `h`"),
        ("20", "echo bestmove", "illegal move"),
        ("20", "echo broken >&2; exit 3", "broken"),
        ("0.01", "sleep 100", "timeout"),
        ("0.01", "yes info", "timeout"),
        ("1", "echo bestmove:d; echo done", "it printed `bestmove:d`"),
        ("1", "echo best move d", "it printed `best move d`"),
    ] {
        let report =
            run_with(&format!("connect4 match --games 2 --time {time} --json -- sh -c"), &[&bot(on_go)], "").json();
        assert_eq!(report["losses"], 2);
        assert!(
            report["games"].as_array().unwrap().iter().all(|game| game["forfeit"].as_str().unwrap().contains(reason)),
            "{report}"
        );
    }
}

#[test]
fn the_engine_answers_every_query() {
    let replies = |setup: &str| {
        let out = run(
            "connect4 engine",
            &format!("{setup}\nquery p1turn\nquery gameover\nquery result\nquery\nquery score\n"),
        )
        .out;
        out.lines().filter_map(|line| line.strip_prefix("response ")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(replies("position startpos moves d z"), "true true p1win none none");
    assert_eq!(replies("position startpos moves a b a b a b a b"), "true true p1win none none");
    assert_eq!(replies("position fen nonsense"), "true true none none none");
    assert_eq!(replies("position startpos\nmoves d1\nmoves D 4"), "false false none none none");
}

#[test]
fn stop_quit_and_the_end_of_input_work_behind_a_second_go() {
    for (first, ending) in
        [("infinite", "stop\n"), ("movetime 999999", "stop\n"), ("depth 40", "quit\n"), ("nodes 9999999999", "")]
    {
        let mut live = Live::start("boxes engine --boxes 9x9 --threads 1", &[]);
        live.send(&format!("go {first}\ngo movetime 999999\ngo sideways\nisready\n"));
        let ran = live.finish(Some(ending.as_bytes()));
        assert!(ran.code == 0 && ran.out.contains("readyok"), "{first}: {ran:?}");
        let moves = ran.out.lines().filter_map(|line| line.strip_prefix("bestmove "));
        let are_moves: Vec<bool> = moves.map(|word| word != "none").collect();
        assert_eq!(are_moves, [true, true, false], "{first}");
        assert!(ran.out.ends_with("`sideways`\nbestmove none\n"), "{ran:?}");
    }
}

#[test]
fn the_engine_reports_its_score_and_nodes_and_has_a_level() {
    let out = |game: &str, script: &str| {
        run(&format!("{game} engine --seed 1 --threads 1"), &format!("{script}\ngo nodes 999999\n")).out
    };
    assert!(out("connect4", "position startpos moves a a b b c c").contains(" score mate 1 pv d string proven"));
    assert!(out("connect4", "position startpos").contains(" score mate 41 "));
    assert!(out("connect4", "position startpos moves d d e e c").contains(" score mate -2 "));
    let boxes = run("boxes engine --no-book", "position fen 4x4\ngo nodes 999999\n").out;
    assert!(boxes.contains(" score cp -300 ") && boxes.contains(" nps ") && !boxes.contains(" nodes 0 "), "{boxes}");
    let weak = out("connect4", "ugi\nsetoption name Level value casual");
    assert!(
        weak.contains("option name level type combo default full var beginner") && weak.contains("string estimate"),
        "{weak}"
    );
}

/// A shell script for a bot that runs `on_go` when it is asked to move.
#[cfg(unix)]
fn bot(on_go: &str) -> String {
    format!("while read word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac; done")
}

#[cfg(unix)]
#[test]
fn a_match_takes_a_column_in_any_usual_form() {
    let records = |word: &str| {
        let bot = bot(&format!("echo bestmove {word}"));
        let report = run_with("connect4 match --games 2 --seed 1 --time 60 --json -- sh -c", &[&bot], "").json();
        let games = report["games"].as_array().unwrap();
        games.iter().map(|game| game["record"].clone()).collect::<Vec<_>>()
    };
    assert!(records("d")[0].as_str().unwrap().len() > 4);
    assert_eq!(["d1", "D", "4"].map(records), ["d"; 3].map(records));
}

#[test]
fn two_bots_are_compared_on_paired_openings_and_both_graded() {
    let rival = format!("'{FOURFOLD}' connect4 engine --level beginner --seed 1");
    let words = "connect4 match --games 12 --seed 1 --time 60 --review-time 0 --json --against";
    let report = run_with(words, &[&rival, "--", FOURFOLD, "connect4", "engine", "--seed", "1"], "").json();
    let number = |value: &serde_json::Value| value.as_f64().unwrap();
    let against = &report["against"];
    assert_eq!(
        (&report["wins"], &report["best_share"], &report["level"]),
        (&against["losses"], &json!(1.0), &json!(null))
    );
    assert!(number(&against["best_share"]) < 0.9 && number(&against["blunders"]) > 0.0, "{report}");
    assert!((number(&report["score"]) - number(&against["score"]) - number(&report["difference"])).abs() < 1e-9);
    assert!(number(&report["difference_interval"][0]) < number(&report["difference"]), "{report}");
    let openings: Vec<_> =
        report["games"].as_array().unwrap().iter().map(|game| &game["record"].as_str().unwrap()[..2]).collect();
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]) && openings[0] != openings[2]);
}

#[cfg(unix)]
#[test]
fn one_bots_forfeit_is_the_others_win_and_leaves_it_running() {
    let rival = format!("sh -c '{}'", bot("echo bestmove z"));
    let ran =
        run_with("connect4 match --games 4 --time 60 --against", &[&rival, "--", FOURFOLD, "connect4", "engine"], "");
    assert_eq!(ran.out.matches("a win as").count(), 4, "{ran:?}");
    assert_eq!((ran.out.matches("Forfeits:   4").count(), ran.out.matches("Forfeits").count()), (1, 1));
}

#[cfg(unix)]
#[test]
fn a_match_stops_with_one_error_if_a_bot_is_never_ready() {
    let unflushed = format!("({}) | tail -n 1", bot("echo bestmove d"));
    let matches = [
        (Live::start("connect4 match -- sleep 999", &[]), "`sleep 999` did not answer `ugi` with `ugiok`"),
        (Live::start("boxes match -- sh -c", &[&unflushed]), "did not answer `ugi`"),
        (Live::start("connect4 match -- sh -c", &["echo ugiok; sleep 999"]), "did not answer `isready`"),
        (Live::start("connect4 match --against", &["sleep 998", "--", FOURFOLD, "connect4", "engine"]), "`sleep 998`"),
    ];
    for (live, cause) in matches {
        let ran = live.finish(None);
        assert_eq!((ran.code, &*ran.out, ran.err.matches("error").count()), (2, "", 1), "{ran:?}");
        assert!(ran.err.contains(cause) && ran.err.contains("flush"), "{ran:?}");
    }
}

#[test]
fn a_bot_that_crashes_before_its_first_game_is_an_error() {
    let engine = format!("'{FOURFOLD}' connect4 engine");
    let broken = format!("'{FOURFOLD}' nonsense");
    for arguments in [
        &["--", FOURFOLD, "nonsense"][..],
        &["--against", &engine, "--", FOURFOLD, "nonsense"],
        &["--against", &broken, "--", FOURFOLD, "connect4", "engine"],
    ] {
        let ran = run_with("connect4 match --games 2", arguments, "");
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("nonsense` failed before"), "{ran:?}");
    }
}

#[test]
fn two_bots_of_one_name_get_one_interval_and_their_mistakes_by_kind() {
    let rival = format!("'{FOURFOLD}' connect4 engine --level beginner --seed 1");
    let arguments = [&rival, "--", FOURFOLD, "connect4", "engine", "--seed", "1"];
    let words = "connect4 match --games 6 --seed 1 --time 60 --review-time 0";
    let text = run_with(&format!("{words} --against"), &arguments, "").out;
    assert_eq!((text.matches("95% interval").count(), text.matches("Elo difference").count()), (1, 1), "{text}");
    assert!(text.contains(" #1 against ") && text.contains("#2\nCommand: ") && text.contains("Mistakes: "), "{text}");

    let report = run_with(&format!("{words} --json --against"), &arguments, "").json();
    let weaker = &report["against"];
    let counted: u64 = weaker["mistakes"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum();
    assert!(counted >= weaker["blunders"].as_u64().unwrap() && counted > 0, "{report}");
    assert!(weaker["mistakes"][weaker["worst"][0]["reason"]["kind"].as_str().unwrap()].is_u64(), "{report}");
    assert_eq!(report["mistakes"], json!({}));
}

#[test]
fn a_review_that_would_never_end_is_refused() {
    let ran = run_with("boxes match --review-time 0 --", &[FOURFOLD, "boxes", "engine"], "");
    assert!(ran.code == 2 && ran.err.contains("never end"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn a_match_waits_for_a_bot_that_is_busy_starting() {
    let work = "i=0; while [ $i -lt 30000 ]; do i=$((i + 1)); done";
    let script = format!("(for _ in 1 2 3 4 5 6 7 8 9; do {work}; sleep 1; done); exec \"$0\" connect4 engine");
    let report =
        run_with("connect4 match --size 4x4 --games 1 --time 60 --json -- sh -c", &[&script, FOURFOLD], "").json();
    assert!(report["games"][0]["forfeit"].is_null(), "{report}");
}

#[cfg(unix)]
#[test]
fn a_match_sends_isready_after_every_position() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let script = format!("tee {} | \"$0\" connect4 engine", log.display());
    assert_eq!(run_with("connect4 match --size 4x4 --games 1 --time 60 -- sh -c", &[&script, FOURFOLD], "").code, 0);
    let log = std::fs::read_to_string(log).unwrap();
    let commands = log.lines().map(|line| line.split(' ').next().unwrap()).collect::<Vec<_>>().join(" ");
    assert!(
        commands.starts_with("ugi isready uginewgame isready position isready go position isready go"),
        "{commands}"
    );
}
