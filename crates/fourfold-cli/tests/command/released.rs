//! What users of a release rely on: its records, commands, flags, JSON, exit codes and routes.

use crate::common::*;
use serde_json::Value;

/// These fields must keep their type, but their wording or count may change.
const FREE: &str = "accuracy explanation message nodes notes phrase reason remark status story summary text words";

fn released(name: &str) -> String {
    std::fs::read_to_string(format!("{CRATE}/tests/released/f96f7f0/{name}")).unwrap()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Whether `now` has all that `then` had: the same values if `exact`, and else the same types.
fn keeps(then: &Value, now: &Value, exact: bool) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().all(|(key, then)| {
            now.get(key).is_some_and(|now| keeps(then, now, exact && !FREE.split(' ').any(|free| free == key)))
        }),
        (Value::Array(then), Value::Array(now)) => {
            (!exact || then.len() == now.len()) && then.iter().zip(now).all(|(then, now)| keeps(then, now, exact))
        }
        _ if exact => then == now,
        _ => std::mem::discriminant(then) == std::mem::discriminant(now),
    }
}

#[test]
fn commands_read_old_records_and_keep_their_output() {
    let calls = json_lines(&released("commands.jsonl"));
    assert_eq!(calls.len(), 33);
    for call in calls {
        let words = call["words"].as_str().unwrap().replace("tests/released/", "tests/released/f96f7f0/");
        let words: Vec<_> = words.split(' ').collect();
        let rest: Vec<_> = words[1..].iter().map(|&word| if word == "FOURFOLD" { FOURFOLD } else { word }).collect();
        let ran = run_with(words[0], &rest, call["input"].as_str().unwrap());
        let kept = match (call.get("json"), call.get("shape")) {
            (Some(then), _) => keeps(then, &json_lines(&ran.out).into(), true),
            (_, Some(then)) => keeps(&then[0], &ran.json(), false),
            _ => call["text"] == ran.out,
        };
        assert!(kept && call["code"] == ran.code, "{call}\n{ran:?}");
    }
}

#[test]
fn every_flag_is_still_there() {
    for (command, flags) in released("flags.txt").lines().map(|line| line.split_once(": ").unwrap()) {
        let help = run(&format!("{command} --help"), "").out;
        let offered: Vec<_> = help.lines().flat_map(|line| line.trim().split([' ', ',']).take(3)).collect();
        assert!(flags.split(' ').all(|flag| offered.contains(&flag)), "{flags}\n{help}");
    }
}

#[test]
fn routes_keep_their_fields() {
    let (_server, port) = server();
    let calls = json_lines(&released("routes.jsonl"));
    assert_eq!(calls.len(), 13);
    for call in calls {
        let (route, host) = (call["route"].as_str().unwrap(), format!("Host: localhost:{port}\r\nConnection: close"));
        let mut response = post(port, route, &host, &call["request"].to_string());
        let (status, rest) = (status(&mut response), std::io::read_to_string(response).unwrap());
        let answer = serde_json::from_str(rest.lines().rfind(|line| line.starts_with('{')).unwrap()).unwrap();
        assert!(call["status"] == status && keeps(&call["answer"], &answer, true), "{call}\n{answer}");
    }
}
