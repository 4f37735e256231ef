//! `solve`, `review` and `play`.

use crate::common::*;
use serde_json::json;

#[test]
fn solve_json_has_the_promised_fields() {
    let mut answer = run_with("connect4 solve --json --all --moves", &[""], "").json();
    assert_eq!(answer["moves"].take()[0], json!({"move": 1, "outcome": "loss", "score": -2, "lower": -2, "upper": -2}));
    assert_eq!(
        answer,
        json!({"to_move": "red", "outcome": "win", "score": 1, "lower": 1, "upper": 1, "best": 4, "nodes": 0, "moves": null})
    );
    let over = run("boxes solve --json", &sample("boxes-1.in")).json();
    assert_eq!(
        ["to_move", "score", "best", "winner"].map(|field| over[field].clone()),
        [json!("B"), json!(2), json!(null), json!("B")]
    );
    assert_eq!(run("boxes solve --json", "2\n1 1 2 1\n1 1 1 2\n2 2 2 1\n").json()["best"], json!([1, 2, 2, 2]));
}

#[test]
fn a_batch_stands_in_for_ponss_solver() {
    let lines = "55466554422442623 0\n-\n444444\n44x\n7171717\n";
    let out = |flags: &str| run(&format!("connect4 solve --batch{flags}"), lines).out;
    assert_eq!(out(""), "55466554422442623 0\n- 1\n444444 1\nerror\n7171717 -18\n");
    assert_eq!(out(" -w"), "55466554422442623 0\n- 1\n444444 1\nerror\n7171717 -1\n");
    assert!(out(" -a").starts_with("55466554422442623 -4 0 -4 -4 0 -7 -12\n- -2 -1 0 1 0 -1 -2\n444444 "));
    assert_eq!(out(" -a").lines().nth(2).unwrap().split(' ').nth(4), Some("-1000"));
}

#[test]
fn a_search_that_runs_out_of_time_says_so() {
    for command in ["connect4 solve --size 12x9 --moves -", "boxes solve"] {
        let ran = run(&format!("{command} --json --time 0.05"), "10\n");
        let answer = ran.json();
        assert_eq!(ran.code, 3);
        assert!(answer["score"].is_null() && answer["outcome"].is_null() && answer["estimate"] == true, "{answer}");
        assert_eq!(answer["chance"].is_f64(), command.starts_with("boxes"));
        assert!(!answer["best"].is_null() && answer["lower"].as_i64() < answer["upper"].as_i64());
    }
    let batch = |input| run("boxes solve --batch --time 0.05", input);
    let unproven = batch("10\n2\n");
    assert_eq!((unproven.code, &*unproven.out), (3, "?\n-1\n"));
    assert_eq!(batch("10\n1\n").code, 2);
}

#[test]
fn a_chance_is_given_only_where_the_outcome_is_open_and_is_called_an_estimate() {
    let open = run("boxes solve --json --all --time 0.05", "7\n");
    for line in open.json()["moves"].as_array().unwrap() {
        assert!(line["chance"].is_f64() && line["outcome"].is_null(), "{line}");
    }
    assert!(!run("boxes solve --json --all", "3\n").out.contains("chance"));
    let shown = run("boxes solve --all --time 0.05", "7\n").out;
    assert!(shown.contains("A has an estimated ") && shown.matches('%').count() == 85, "{shown}");
    let review = run("boxes review --time 2", "7\n1 1 2 1\n").out;
    assert!(review.contains("estimated chances of winning, not proofs") && review.contains("%  unproven"), "{review}");
    let engine = run("boxes engine", "position startpos\ngo nodes 1000\n").out;
    assert!(engine.contains("info string chance 0."), "{engine}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_batch_that_is_searching_or_waiting() {
    for last in ["10\nend\n", ""] {
        let mut live = Live::start("boxes solve --batch --threads 2", &[]);
        live.send(&format!("3\nend\n{last}"));
        live.expect("2");
        live.signal("INT");
        assert_eq!(live.finish(None).code, 130);
    }
}

#[test]
fn review_json_has_the_promised_fields() {
    let review = run("connect4 review --json 4455667", "").json();
    assert_eq!(
        review["moves"][0],
        json!({"number": 1, "player": "red", "move": 4, "before": 1, "after": 1, "verdict": "best", "best": [4]})
    );
    assert_eq!((&review["moves"][2]["verdict"], &review["last_blunder"]), (&json!("blunder"), &json!(4)));
    let open = run("boxes review --json --time 2", "10\n1 1 2 1\n");
    let unproven = json!({"number": 1, "player": "A", "move": [1, 1, 2, 1], "before": null, "after": null, "verdict": "unproven", "best": null});
    let mut answer = open.json();
    let mut take = |field| answer["moves"][0].as_object_mut().unwrap().remove(field).unwrap();
    assert!(take("chance_before").as_f64() >= take("chance_after").as_f64() && take("likely_mistake").is_boolean());
    assert_eq!((open.code, answer), (0, json!({"moves": [unproven], "last_blunder": null, "decisive": null})));
}

#[test]
fn a_game_that_began_at_a_grid_is_reviewed_from_there() {
    let review = run("connect4 review --json", &format!("{}R.R...B\nmoves: 72\n", ".......\n".repeat(5))).json();
    let players: Vec<_> = review["moves"].as_array().unwrap().iter().map(|entry| &entry["player"]).collect();
    assert_eq!(players, ["blue", "red"]);
}

#[test]
fn play_asks_again_after_a_typo_and_takes_moves_back() {
    let ran = run("connect4 play --two-players", "4\nfour\n9\n5\nundo\nhint\nc\nquit\n");
    assert_eq!((ran.code, &*ran.out), (0, "43\n"));
    for part in ["`four` is not a column", "column 9", "Try column"] {
        assert!(ran.err.contains(part), "{ran:?}");
    }
    assert_eq!(run("connect4 play --level full", "4\n4\nundo\nundo\nundo\n").out, "-\n");
}

#[test]
fn a_seed_repeats_a_game_and_review_reads_its_record() {
    let every_line =
        "1 1 2 1\n2 1 3 1\n1 2 2 2\n2 2 3 2\n1 3 2 3\n2 3 3 3\n1 1 1 2\n1 2 1 3\n2 1 2 2\n2 2 2 3\n3 1 3 2\n3 2 3 3\n";
    for (game, options, typed) in [
        ("connect4", "--side blue", "1\n2\n3\n4\n5\n6\n7\n".repeat(6)),
        ("boxes", "--side b --dots 3", every_line.to_owned()),
    ] {
        let play = |seed| run(&format!("{game} play {options} --level casual --seed {seed}"), &typed).out;
        assert_eq!(play(1), play(1));
        assert!((2..6).any(|seed| play(seed) != play(1)));
        let story = run(&format!("{game} review --batch"), &play(1)).out;
        assert!(story.contains(" won") || story.contains("drawn"), "{story}");
    }
}

#[test]
fn play_hears_a_move_and_the_end_of_input_while_it_thinks_ahead() {
    let mut live = Live::start("boxes play --level full --time 0.05 --memory 8", &[]);
    live.expect_on_stderr("> ");
    live.send("1 1 2 1\n");
    live.expect_on_stderr("B plays");
    live.expect_on_stderr("> ");
    let ran = live.finish(Some(b""));
    assert_eq!((ran.code, ran.out.lines().nth(1)), (0, Some("1 1 2 1")));
}

#[test]
fn a_memory_limit_beyond_the_machine_is_refused_and_one_within_it_is_not() {
    for command in ["connect4 solve 4453", "boxes engine", "serve"] {
        let ran = run(&format!("{command} --memory 900000000"), "");
        assert!(ran.code == 2 && ran.err.contains("this machine has only"), "{ran:?}");
    }
    assert_eq!(run("connect4 solve 4453 --memory 300", "").code, 0);
    let engine = run("connect4 engine", "setoption name hash value 900000000\n");
    assert!((engine.out + &engine.err).contains("this machine has only"));
}
