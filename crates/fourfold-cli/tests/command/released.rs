//! What users of a release rely on: its records, commands, flags, JSON, exit codes and routes.

use std::path::Path;

use serde_json::Value;

use crate::common::*;

/// A release's folder, with how many command lines and requests it holds.
struct Release {
    commit: &'static str,
    commands: usize,
    requests: usize,
}

const RELEASES: [Release; 3] = [
    Release { commit: "f96f7f0", commands: 33, requests: 13 },
    Release { commit: "e393237", commands: 61, requests: 17 },
    Release { commit: "afe0b28", commands: 30, requests: 7 },
];

/// These fields must keep their type, but their wording, layout, count or choice of moves may change.
const FREE: &str = "accuracy explanation message name nodes phrase picture reason record refutation start story text";

impl Release {
    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(format!("{CRATE}/tests/released/{}/{name}", self.commit)).unwrap()
    }
}

/// The strings in `list`, which may be missing.
fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap())
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Same {
    Values,
    Types,
}

/// Whether `now` has all that `then` had.
fn keeps(then: &Value, now: &Value, same: Same) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().all(|(key, then)| {
            let is_free = FREE.split(' ').any(|free| free == key);
            let same = if is_free { Same::Types } else { same };
            now.get(key).is_some_and(|now| keeps(then, now, same))
        }),
        (Value::Array(then), Value::Array(now)) => {
            if same == Same::Values && then.len() != now.len() {
                return false;
            }
            then.iter().zip(now).all(|(then, now)| keeps(then, now, same))
        }
        _ if same == Same::Values => then == now,
        _ => std::mem::discriminant(then) == std::mem::discriminant(now),
    }
}

/// The arguments of a pinned command, with its placeholders filled in.
fn arguments(release: &Release, call: &Value, scratch: &Path) -> Vec<String> {
    let fill = |word: &str| {
        word.replace("tests/released/", &format!("tests/released/{}/", release.commit))
            .replace("SCRATCH", scratch.to_str().unwrap())
            .replace("FOURFOLD", FOURFOLD)
    };
    match &call["words"] {
        Value::String(words) => words.split(' ').map(fill).collect(),
        words => strings(words).map(fill).collect(),
    }
}

fn check_command(release: &Release, call: &Value) {
    let scratch = tempfile::tempdir().unwrap();
    let words = arguments(release, call, scratch.path());
    let rest: Vec<_> = words[1..].iter().map(String::as_str).collect();
    let ran = run_with(&words[0], &rest, call["input"].as_str().unwrap());

    let context = format!("{}: {call}\n{ran:?}", release.commit);
    assert_eq!(call["code"], ran.code, "{context}");
    if let Some(then) = call.get("json") {
        assert!(keeps(then, &json_lines(&ran.out).into(), Same::Values), "{context}");
    }
    if let Some(then) = call.get("shape") {
        assert!(keeps(&then[0], &ran.json(), Same::Types), "{context}");
    }
    if let Some(then) = call.get("text") {
        assert_eq!(*then, ran.out, "{context}");
    }
    for part in strings(&call["holds"]) {
        assert!(ran.out.contains(part), "{context}");
    }
    for name in strings(&call["files"]) {
        assert!(scratch.path().join(name).is_file(), "{context}");
    }
}

#[test]
fn commands_read_old_records_and_keep_their_output() {
    for release in RELEASES {
        let calls = json_lines(&release.read("commands.jsonl"));
        assert_eq!(calls.len(), release.commands);
        for call in calls {
            check_command(&release, &call);
        }
    }
}

#[test]
fn every_flag_is_still_there() {
    for release in RELEASES {
        for line in release.read("flags.txt").lines() {
            let (command, flags) = line.split_once(": ").unwrap();
            let help = run(&format!("{command} --help"), "").out;
            // A flag's own line of help begins like `-a, --all`. Further along, the text may mention other flags.
            let offered: Vec<_> = help.lines().flat_map(|line| line.trim().split([' ', ',']).take(3)).collect();
            for flag in flags.split(' ') {
                assert!(offered.contains(&flag), "{}: {flag}\n{help}", release.commit);
            }
        }
    }
}

#[test]
fn routes_keep_their_documented_fields() {
    let (_server, port) = server();
    for release in RELEASES {
        let calls = json_lines(&release.read("routes.jsonl"));
        assert_eq!(calls.len(), release.requests);
        for call in calls {
            let (status, answer) = exchange(port, call["route"].as_str().unwrap(), &call["request"]);
            let is_kept = match call.get("shape") {
                Some(then) => keeps(then, &answer, Same::Types),
                None => keeps(&call["answer"], &answer, Same::Values),
            };
            assert!(call["status"] == status && is_kept, "{}: {call}\n{answer}", release.commit);
        }
    }
}
