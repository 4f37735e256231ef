//! The report of a failed case. Apart from a solution's debug output, it fits on a screen of 40 lines.

use std::path::Path;

use fourfold_render::english::count;
use fourfold_render::style::sanitised;
use fourfold_tasks::Task;

use super::trial::{Failure, Verdict};
use super::{Case, Origin};

/// The smallest Dots and Boxes input has 13 lines, and is shown whole.
const LONGEST_WHOLE_INPUT: usize = 13;
/// How many lines are shown of a longer input, and of an answer.
const EXCERPT_LINES: usize = 2;
/// This is enough for the place and the cause at the end of a stack trace.
const STDERR_LINES: usize = 8;
const EXCERPT_WIDTH: usize = 79;
const LONGEST_PATH: usize = 200;

/// A path as text that is safe for a terminal.
pub fn printable(path: &Path) -> String {
    sanitised(&path.to_string_lossy(), LONGEST_PATH)
}

/// The report ends with `advice`, which may be empty.
pub fn describe<T: Task>(Case { name, task }: &Case<T>, origin: Origin, failure: &Failure, advice: &str) -> String {
    let Failure { verdict, reason, output, stderr } = failure;
    let verdict = verdict.name();
    let input = excerpt(&task.input(), LONGEST_WHOLE_INPUT);
    let answer = excerpt(&task.answer(), EXCERPT_LINES);
    let printed = match output.trim_end() {
        "" => "(nothing)".to_owned(),
        output => excerpt(output, EXCERPT_LINES + 1),
    };
    let mut clues = Vec::new();
    if output.lines().count() > task.answer().lines().count() + EXCERPT_LINES {
        clues.push("It printed more lines than an answer has. Debug output belongs on standard error.".to_owned());
    }
    if failure.verdict != Verdict::Crash || stderr.trim_end().is_empty() {
        clues.push(task.illustrate(output));
    }
    if !stderr.trim_end().is_empty() {
        clues.push(format!("Its last lines on standard error were:\n{}", last_lines(stderr.trim_end())));
    }
    let heading = match origin {
        Origin::Generated => "This is the smallest input that judge found to fail in the same way",
        Origin::Own => "This is its input",
    };

    let paragraphs = [
        format!("Failed on {name}: {verdict}.\nWhat is wrong: {reason}."),
        format!("{heading}:\n{input}"),
        format!("The program printed:\n{printed}\nA right answer is:\n{answer}"),
        clues.join("\n\n"),
        advice.to_owned(),
    ];
    paragraphs.join("\n\n").trim_end().to_owned()
}

fn last_lines(text: &str) -> String {
    let skipped = text.lines().count().saturating_sub(STDERR_LINES);
    let lines: Vec<String> = text.lines().skip(skipped).map(|line| sanitised(line, EXCERPT_WIDTH)).collect();
    lines.join("\n")
}

/// All of `text` if it has at most `longest_whole` lines, and otherwise its start. Long lines are cut.
fn excerpt(text: &str, longest_whole: usize) -> String {
    let total = text.lines().count();
    let shown = if total <= longest_whole { total } else { EXCERPT_LINES };
    let mut lines: Vec<String> = text.lines().take(shown).map(|line| sanitised(line, EXCERPT_WIDTH)).collect();
    if shown < total {
        lines.push(format!("… and {}", count(total - shown, "more line")));
    }
    lines.join("\n")
}
