//! What users of a release rely on: its records, commands, flags, JSON, exit codes and routes.

use crate::common::*;
use serde_json::Value;

/// Each release's folder, with how many command lines and requests it holds.
const RELEASES: [(&str, usize, usize); 2] = [("f96f7f0", 33, 13), ("e393237", 61, 17)];

/// These fields must keep their type, but their wording, layout, count or choice of moves may change.
const FREE: &str = "accuracy axes comparison explanation headline label message name nodes notes phrase picture reason \
    record refutation remark start status story summary text unsolvable words";

fn released(release: &str, name: &str) -> String {
    std::fs::read_to_string(format!("{CRATE}/tests/released/{release}/{name}")).unwrap()
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap())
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

fn check_command(release: &str, call: &Value) {
    let (scratch, folder) = (tempfile::tempdir().unwrap(), format!("tests/released/{release}/"));
    let fill = |word: &str| {
        let word = word.replace("tests/released/", &folder).replace("SCRATCH", scratch.path().to_str().unwrap());
        word.replace("FOURFOLD", FOURFOLD)
    };
    let words: Vec<_> = match &call["words"] {
        Value::String(words) => words.split(' ').map(fill).collect(),
        words => strings(words).map(fill).collect(),
    };
    let rest: Vec<_> = words[1..].iter().map(String::as_str).collect();
    let ran = run_with(&words[0], &rest, call["input"].as_str().unwrap());
    let kept = call["code"] == ran.code
        && call.get("json").is_none_or(|then| keeps(then, &json_lines(&ran.out).into(), true))
        && call.get("shape").is_none_or(|then| keeps(&then[0], &ran.json(), false))
        && call.get("text").is_none_or(|then| *then == ran.out)
        && strings(&call["holds"]).all(|part| ran.out.contains(part))
        && strings(&call["files"]).all(|name| scratch.path().join(name).is_file());
    assert!(kept, "{release}: {call}\n{ran:?}");
}

#[test]
fn commands_read_old_records_and_keep_their_output() {
    for (release, count, _) in RELEASES {
        let calls = json_lines(&released(release, "commands.jsonl"));
        assert_eq!(calls.len(), count);
        calls.iter().for_each(|call| check_command(release, call));
    }
}

#[test]
fn every_flag_is_still_there() {
    for (release, ..) in RELEASES {
        for (command, flags) in released(release, "flags.txt").lines().map(|line| line.split_once(": ").unwrap()) {
            let help = run(&format!("{command} --help"), "").out;
            let offered: Vec<_> = help.lines().flat_map(|line| line.trim().split([' ', ',']).take(3)).collect();
            assert!(flags.split(' ').all(|flag| offered.contains(&flag)), "{release}: {flags}\n{help}");
        }
    }
}

#[test]
fn routes_keep_their_fields() {
    let (_server, port) = server();
    let host = format!("Host: localhost:{port}\r\nConnection: close");
    for (release, _, count) in RELEASES {
        let calls = json_lines(&released(release, "routes.jsonl"));
        assert_eq!(calls.len(), count);
        for call in calls {
            let mut response = post(port, call["route"].as_str().unwrap(), &host, &call["request"].to_string());
            let (status, rest) = (status(&mut response), std::io::read_to_string(response).unwrap());
            let answer = serde_json::from_str(rest.lines().rfind(|line| line.starts_with('{')).unwrap()).unwrap();
            assert!(call["status"] == status && keeps(&call["answer"], &answer, true), "{release}: {call}\n{answer}");
        }
    }
}
