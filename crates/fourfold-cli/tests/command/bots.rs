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
        let sides: Vec<_> = report["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| (game["side"].as_str().unwrap(), game["forfeit"].is_null()))
            .collect();
        assert!(sides[0].0 != sides[1].0 && sides[0] == sides[2] && sides.iter().all(|&(_, clean)| clean), "{report}");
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
    ] {
        let bot = format!(
            "while read word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac; done"
        );
        let report = run_with(&format!("connect4 match --games 2 --time {time} --json -- sh -c"), &[&bot], "").json();
        assert_eq!(report["losses"], 2);
        assert!(
            report["games"].as_array().unwrap().iter().all(|game| game["forfeit"].as_str().unwrap().contains(reason)),
            "{report}"
        );
    }
}
