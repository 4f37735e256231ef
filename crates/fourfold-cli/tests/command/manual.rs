//! Runs every `console` example in the README and the docs.
//!
//! A line that begins with `$ ` is a command, and the lines below it are what it prints on both
//! outputs. `...` stands for any text. Each page's commands share one folder.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::common::*;

fn matches(expected: &str, printed: &str) -> bool {
    let mut pieces = expected.split("...\n").flat_map(|piece| piece.split(" ..."));
    let Some(mut rest) = printed.strip_prefix(pieces.next().unwrap()) else { return false };
    let mut pieces = pieces.peekable();
    while let Some(piece) = pieces.next() {
        match rest.split_once(piece) {
            _ if pieces.peek().is_none() => return rest.ends_with(piece),
            Some((_, after)) => rest = after,
            None => return false,
        }
    }
    rest.is_empty()
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let root = Path::new(CRATE).join("../..");
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let readmes = [root.join("README.md"), Path::new(CRATE).join("README.md")];
    docs.filter(|page| page.extension().is_some_and(|extension| extension == "md")).chain(readmes)
}

/// Returns how many commands it ran.
fn run_pages(wanted: impl Fn(&str) -> bool) -> usize {
    let root = Path::new(CRATE).join("../..");
    let path = format!("{}:{}", Path::new(FOURFOLD).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let (mut count, mut failures) = (0, Vec::new());
    for page in pages() {
        let (text, folder) = (std::fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        for name in ["crates", "examples", "solutions"] {
            std::os::unix::fs::symlink(root.join(name), folder.path().join(name)).unwrap();
        }
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|block| block.split_once("\n```").unwrap().0)
            .filter(|block| wanted(block));
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = example
                .split_once('\n')
                .map_or((example, String::new()), |(command, rest)| (command, format!("{rest}\n")));
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .current_dir(&folder)
                .env("PATH", &path)
                .env("NO_COLOR", "1");
            let printed = String::from_utf8(shell.stdin(Stdio::null()).output().unwrap().stdout).unwrap();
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

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        let links = prose.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = |text: String| {
                text.lines().any(|line| line.strip_prefix("## ").map(anchor).as_deref() == Some(heading))
            };
            let found =
                target.exists() && (heading.is_empty() || has_heading(std::fs::read_to_string(target).unwrap()));
            assert!(found, "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_packages_descriptions_have_no_link_that_a_registry_would_break() {
    for folder in ["crates/fourfold", "crates/fourfold-cli", "bindings/python"] {
        let text = std::fs::read_to_string(format!("{CRATE}/../../{folder}/README.md")).unwrap();
        assert!(text.split("](").skip(1).all(|link| link.starts_with("https://")), "{folder}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_manuals_python_examples_print_what_it_says() {
    assert!(run_pages(|block| block.contains("python3")) > 1);
}
