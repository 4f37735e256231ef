//! Runs every `console` example in the README and the docs.
//!
//! A line that begins with `$ ` is a command, and the lines below it are what it prints on both
//! outputs. `...` stands for any text. Each page's commands share one folder.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::common::*;

/// Whether `printed` is `expected`, with any text in place of each `...`.
fn matches(expected: &str, printed: &str) -> bool {
    let pieces: Vec<&str> = expected.split("...\n").flat_map(|piece| piece.split(" ...")).collect();
    let [first, middle @ .., last] = &pieces[..] else { return printed == expected };

    let Some(mut rest) = printed.strip_prefix(first) else { return false };
    for piece in middle {
        let Some((_, after)) = rest.split_once(piece) else { return false };
        rest = after;
    }
    rest.ends_with(last)
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let root = Path::new(CRATE).join("../..");
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let readmes = [
        root.join("README.md"),
        root.join("CHANGELOG.md"),
        root.join("CONTRIBUTING.md"),
        Path::new(CRATE).join("README.md"),
    ];
    docs.filter(|page| page.extension().is_some_and(|extension| extension == "md")).chain(readmes)
}

struct Example<'a> {
    command: &'a str,
    expected: String,
}

/// The examples in those `console` blocks of `page` that are `wanted`.
fn examples(page: &str, wanted: impl Fn(&str) -> bool) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for after_fence in page.split("```console").skip(1) {
        let (block, _) = after_fence.split_once("\n```").unwrap();
        if !wanted(block) {
            continue;
        }
        for example in block.split("\n$ ").skip(1) {
            examples.push(match example.split_once('\n') {
                Some((command, output)) => Example { command, expected: format!("{output}\n") },
                None => Example { command: example, expected: String::new() },
            });
        }
    }
    examples
}

/// What `command` prints on both outputs, with `fourfold` on the `PATH`.
fn output_of(command: &str, folder: &Path) -> String {
    let programs = Path::new(FOURFOLD).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(folder)
        .env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()))
        .env("NO_COLOR", "1")
        .stdin(Stdio::null())
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// Returns how many commands it ran.
fn run_pages(wanted: impl Fn(&str) -> bool) -> usize {
    let root = Path::new(CRATE).join("../..");
    let mut count = 0;
    let mut failures = Vec::new();
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["crates", "examples", "solutions"] {
            std::os::unix::fs::symlink(root.join(name), folder.path().join(name)).unwrap();
        }

        let text = std::fs::read_to_string(&page).unwrap();
        for Example { command, expected } in examples(&text, &wanted) {
            let printed = output_of(command, folder.path());
            count += 1;
            if !matches(&expected, &printed) {
                failures.push(format!("{}\n$ {command}\n{printed}", page.display()));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    count
}

#[test]
fn the_manuals_examples_print_what_it_says() {
    assert!(run_pages(|block| !block.contains("python3")) > 20);
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    let anchor_of = |heading: &str| {
        heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    let text = std::fs::read_to_string(page).unwrap();
    text.lines().filter_map(|line| line.strip_prefix("## ")).any(|heading| anchor_of(heading) == anchor)
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        let links = prose.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let found = target.exists() && (heading.is_empty() || has_heading(&target, heading));
            assert!(found, "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_packages_descriptions_have_no_link_that_a_registry_would_break() {
    for folder in ["crates/fourfold", "crates/fourfold-cli", "crates/fourfold-coach", "bindings/python"] {
        let text = std::fs::read_to_string(format!("{CRATE}/../../{folder}/README.md")).unwrap();
        assert!(text.split("](").skip(1).all(|link| link.starts_with("https://")), "{folder}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_manuals_python_examples_print_what_it_says() {
    assert!(run_pages(|block| block.contains("python3")) > 1);
}
