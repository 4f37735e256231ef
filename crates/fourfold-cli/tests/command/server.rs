//! The guards and routes of `serve`. The page itself is tested in a browser.

use std::io::Write;
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::common::*;

const ENDLESS: &str = r#"{"text": "", "size": "10x10"}"#;

#[test]
fn only_the_servers_own_page_is_answered() {
    let (_server, port) = server();
    for (headers, code) in [
        ("Host: 127.0.0.1:PORT", 200),
        ("Host: localhost:PORT\r\nOrigin: http://localhost:PORT", 200),
        ("Host: example.com:PORT", 403),
        ("Host: localhost.example.com:PORT", 403),
        ("Host: localhost:PORT\r\nOrigin: http://example.com", 403),
        ("Host: localhost:PORT\r\nOrigin: http://localhost:1", 403),
        ("Host: localhost:PORT\r\nOrigin: null", 403),
    ] {
        let headers = headers.replace("PORT", &port.to_string());
        assert_eq!(status(&mut post(port, "boxes/view", &headers, ENDLESS)), code, "{headers}");
    }
}

#[test]
fn a_long_body_and_a_port_in_use_are_refused() {
    let (_server, port) = server();
    let too_long = " ".repeat((2 << 20) + 1);
    assert_eq!(status(&mut post(port, "boxes/view", &format!("Host: localhost:{port}"), &too_long)), 413);

    let second = run(&format!("serve --port {port}"), "");
    assert!(second.code == 2 && second.err.contains("is in use"), "{second:?}");
}

#[test]
fn every_error_is_json_that_names_the_cause() {
    let (_server, port) = server();
    let ours = format!("Host: localhost:{port}\r\nConnection: close");
    for (route, headers, body, code, cause) in [
        ("connect4/solve", &*ours, r#"{"text": "44"}"#, 400, "missing field `size`"),
        ("connect4/choose", &ours, r#"{"text": "", "size": "", "levle": "club"}"#, 400, "unknown field `levle`"),
        ("connect4/choose", &ours, r#"{"text": "", "size": "", "seed": "1"}"#, 400, "expected u64"),
        ("connect4/view", &ours, r#"{"text": "", "size": "", "turn": 2}"#, 400, "turn must be 0 or 1"),
        ("connect4/solve", &ours, r#"{"text": "", "size": "3x3"}"#, 400, "from 4x4 up"),
        ("connect4/solve", &ours, "4453", 400, "not valid"),
        ("chess/solve", &ours, "{}", 404, "no such route"),
        ("connect4/solve", "Host: example.com\r\nConnection: close", "{}", 403, "only from its own page"),
    ] {
        let mut response = post(port, route, headers, body);
        assert_eq!(status(&mut response), code, "{body}");
        let rest = std::io::read_to_string(response).unwrap();
        let answer: Value = serde_json::from_str(rest.lines().last().unwrap()).unwrap();
        assert!(answer["error"]["message"].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[test]
fn scores_are_numbers_and_a_review_has_the_commands_fields() {
    let (_server, port) = server();
    let solved = ask(port, "connect4/solve", json!({"text": "4453", "size": ""}));
    assert_eq!((&solved["score"], &solved["values"]["1"]["score"]), (&json!(-2), &json!(-5)));

    let served = &ask(port, "connect4/review", json!({"text": "4455667", "size": ""}))["moves"][3];
    let printed = &run("connect4 review --json 4455667", "").json()["moves"][3];
    for field in ["before", "after", "verdict", "punished"] {
        assert_eq!(served[field], printed[field], "{field}");
    }
    assert_eq!(served["refutation"], json!(["3", "2", "6"]));
}

#[test]
fn a_brief_review_lists_best_moves_only_for_mistakes() {
    let (_server, port) = server();
    let whole = ask(port, "connect4/review", json!({"text": "4455667", "size": ""}));
    let brief = ask(port, "connect4/review", json!({"text": "4455667", "size": "", "brief": true}));
    assert_eq!(whole["moves"][0]["best"], json!(["4"]));
    assert_eq!(brief["moves"][0]["best"], json!(null));
    assert_eq!(brief["moves"][3]["best"], json!(["3", "6"]));
    assert_eq!(brief["story"], whole["story"]);
}

#[test]
fn searches_are_limited_and_abandoned_ones_make_way() {
    let (_server, port) = server();
    let search = || post(port, "boxes/solve", &format!("Host: localhost:{port}"), ENDLESS);
    let mut running = [search(), search()];
    assert_eq!(running.each_mut().map(status), [200, 200]);
    for level in ["beginner", "full"] {
        let answer = ask(port, "connect4/choose", json!({"text": "112233", "size": "7x6", "level": level}));
        assert_eq!(answer["done"], true, "a move does not wait for an analysis");
    }

    // Fourteen may wait, so of fifteen one is turned away, and it is the first to hear.
    let (sender, answers) = std::sync::mpsc::channel();
    for mut response in std::iter::repeat_with(search).take(15) {
        let sender = sender.clone();
        std::thread::spawn(move || sender.send(status(&mut response)));
    }
    assert_eq!(answers.recv(), Ok(429));
    drop(running);
    assert_eq!(answers.iter().take(14).collect::<Vec<_>>(), [200; 14]);
}

#[test]
fn unfinished_long_bodies_keep_only_other_long_ones_waiting() {
    let (_server, port) = server();
    let host = format!("Host: localhost:{port}");
    let long = format!("{ENDLESS}{}", " ".repeat(40_000));
    let start_long_body = || {
        let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        write!(stream, "POST /api/boxes/view HTTP/1.1\r\n{host}\r\nContent-Length: 99999\r\n\r\n{long}").unwrap();
        stream
    };
    let unfinished = [start_long_body(), start_long_body()];
    for _ in 0..3 {
        assert_eq!(status(&mut post(port, "boxes/view", &host, ENDLESS)), 200);
    }
    let mut waiting = post(port, "boxes/view", &host, &long);
    waiting.get_ref().set_read_timeout(Some(std::time::Duration::from_millis(300))).unwrap();
    assert!(waiting.get_ref().peek(&mut [0]).is_err(), "a third long body was read");
    drop(unfinished);
    waiting.get_ref().set_read_timeout(None).unwrap();
    assert_eq!(status(&mut waiting), 200);
}

#[test]
fn a_half_sent_request_is_dropped() {
    let (_server, port) = server();
    let head = format!("POST /api/boxes/view HTTP/1.1\r\nHost: localhost:{port}\r\nContent-Length: 9\r\n");
    let streams = [String::new(), head.clone(), head + "\r\n{"].map(|sent| {
        let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
        stream
    });
    let [silent, in_head, in_body] = streams.map(|stream| std::io::read_to_string(stream).unwrap());
    assert!(silent.is_empty() && in_head.is_empty() && in_body.starts_with("HTTP/1.1 408"), "{in_body}");
}

fn ask(port: u16, route: &str, request: Value) -> Value {
    let (_, answer) = exchange(port, route, &request);
    answer
}

#[test]
fn the_longest_game_is_read_whole_and_a_longer_list_is_refused() {
    let (_server, port) = server();
    let mut game = Vec::new();
    for a in 1..32 {
        for b in 1..=32 {
            game.push(format!("{a} {b} {} {b}", a + 1));
            game.push(format!("{b} {a} {b} {}", a + 1));
        }
    }
    let view = |moves: &[String]| ask(port, "boxes/view", json!({"text": "", "size": "32x32", "moves": moves}));
    assert_eq!(view(&game)["ply"], 1984);
    assert!(view(&[&game[..]; 5].concat())["error"].is_object());
}

#[test]
fn pasted_text_picks_its_game_and_size() {
    let (_server, port) = server();
    for (shown, size, text, game, opened, doubt) in [
        ("connect4", "7x6", "3 2\n1 1 2 1", "boxes", [3, 2], false),
        ("boxes", "6x6", "4453", "connect4", [7, 6], false),
        ("boxes", "6x6", "On 5x4 cells\n51", "connect4", [5, 4], false),
        ("boxes", "3x3", "4\na1-b1", "boxes", [4, 4], false),
        ("boxes", "3x3", "A1 B", "boxes", [3, 3], false),
        ("connect4", "5x4", "4453", "connect4", [7, 6], true),
        ("connect4", "9x7", "4498", "connect4", [9, 7], false),
        ("connect4", "7x6", "..../..../..../RB..", "connect4", [4, 4], false),
    ] {
        let answer = ask(port, &format!("{shown}/open"), json!({"text": text, "size": size}));
        let got = json!([answer["game"], answer["board"]["size"], answer["fitsShownSize"]]);
        assert_eq!(got, json!([game, opened, doubt]), "{text}: {answer}");
    }
    let damaged = ask(port, "connect4/open", json!({"text": "3\n1 1 2 1\n1 1 2 1", "size": "7x6"}));
    assert!(damaged["error"]["message"].as_str().unwrap().starts_with("Line 3"), "{damaged}");
    assert!(ask(port, "boxes/open", json!({"text": "{}", "size": "3x3"}))["error"].is_object());
}

#[test]
fn values_and_verdicts_come_in_plain_words() {
    let (_server, port) = server();
    let values = &ask(port, "connect4/solve", json!({"text": "", "size": "7x6"}))["values"];
    assert_eq!(["4", "3", "1"].map(|column| &values[column]["label"]), ["wins in 21", "draw", "loses in 20"]);
    let game = json!({"text": "3 2", "size": "", "moves": ["1 1 2 1"]});
    let judged = &ask(port, "boxes/review", game)["moves"][0];
    assert_eq!(
        (&judged["comparison"], &judged["best"]),
        (&json!("It loses 2-0. Line b1-b2 draws."), &json!(["2 1 2 2"]))
    );
    let last_comparison = |text: &str| {
        let review = ask(port, "connect4/review", json!({"text": text, "size": "7x6"}));
        review["moves"][text.len() - 1]["comparison"].as_str().unwrap().to_owned()
    };
    assert_eq!(last_comparison("1212121"), "It makes four.");
    assert_eq!(last_comparison("1212127"), "It loses in 1. Column 1 makes four.");
    assert_eq!(last_comparison("527"), "It loses in 19. Column 2, 3, 4, 5 or 6 draws.");
    let judged = &ask(port, "boxes/review", json!({"text": "3", "size": "", "moves": ["2 1 2 2"]}))["moves"][0];
    assert_eq!(judged["comparison"], "It draws. Line a2-a3, a3-b3, a1-a2, or one of 5 other lines wins 3-1.");
}

#[test]
fn a_bad_size_is_met_with_an_example_from_its_own_game() {
    let (_server, port) = server();
    for (game, example) in [("connect4", "such as 7x6"), ("boxes", "such as 6x6 dots or 5x5 boxes")] {
        let answer = ask(port, &format!("{game}/view"), json!({"text": "", "size": "big"}));
        assert!(answer["error"]["message"].as_str().unwrap().contains(example), "{answer}");
    }
}
