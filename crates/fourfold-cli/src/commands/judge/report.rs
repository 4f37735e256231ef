//! The report of a failed case, which fits on a screen of 40 lines.

use std::path::Path;

use fourfold_report::style::sanitised;
use fourfold_report::words::count;
use fourfold_tasks::Task;

use super::Case;
use super::trial::Failure;

/// The smallest Dots and Boxes input has 13 lines, and is shown whole.
const LONGEST_WHOLE_INPUT: usize = 13;
/// How many lines are shown of a longer input, and of an answer.
const EXCERPT_LINES: usize = 2;
/// Enough for the place and the cause at the end of a stack trace.
const STDERR_LINES: usize = 8;
const EXCERPT_WIDTH: usize = 79;

/// `saved` is the file that the input was written to, if the user asked for one.
pub fn describe<T: Task>(Case { name, task }: &Case<T>, failure: &Failure, saved: Option<&Path>) -> String {
    let Failure { verdict, reason, output, stderr } = failure;
    let printed = if output.trim().is_empty() { "(nothing)" } else { output.trim_end() };
    let advice = match saved {
        Some(path) => format!("The input is saved in {}.", sanitised(&path.to_string_lossy(), 200)),
        None => "To save the input in a file, run again with `--save FILE` before the `--`.".to_owned(),
    };
    [
        format!("Failed on {name}: {verdict}.\nWhat is wrong: {reason}."),
        format!(
            "This is the smallest input that judge found to fail in the same way:\n{}",
            excerpt(&task.input(), LONGEST_WHOLE_INPUT)
        ),
        format!(
            "The program printed:\n{}\nA right answer is:\n{}",
            excerpt(printed, EXCERPT_LINES + 1),
            excerpt(&task.answer(), EXCERPT_LINES)
        ),
        match stderr.trim_end() {
            "" => task.illustrate(output),
            stderr => format!("Its last lines on standard error were:\n{}", last_lines(stderr)),
        },
        advice,
    ]
    .join("\n\n")
}

fn last_lines(text: &str) -> String {
    let last = text.lines().skip(text.lines().count().saturating_sub(STDERR_LINES));
    last.map(|line| sanitised(line, EXCERPT_WIDTH)).collect::<Vec<_>>().join("\n")
}

/// All of `text` if it has at most `longest_whole` lines, and otherwise its start. Long lines are cut.
fn excerpt(text: &str, longest_whole: usize) -> String {
    let total = text.lines().count();
    let shown = if total <= longest_whole { total } else { EXCERPT_LINES };
    let lines = text.lines().take(shown).map(|line| sanitised(line, EXCERPT_WIDTH));
    let rest = (shown < total).then(|| format!("… and {}", count(total - shown, "more line")));
    lines.chain(rest).collect::<Vec<_>>().join("\n")
}
