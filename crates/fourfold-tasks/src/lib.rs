//! The two contest tasks: their answers, their checkers, and test cases for a contestant's solution.

pub mod cheat;
mod cheat_cases;
mod played_out;
pub mod replay;
mod replay_cases;

use std::io::Read;

use fourfold::{ReadError, Reader};
use rand_pcg::Pcg64;

/// What `check` and `judge` need of a task.
pub trait Task: Clone {
    /// How the game's input is read, and its moves are written.
    type Notation;
    /// Extra limits on the input, which make an easier version of the task.
    type Subtask: Copy;

    /// The notation and board size of the task's original statement.
    fn standard() -> Self::Notation;
    /// Reads a case in any format that the game's reader accepts.
    fn read(notation: &Self::Notation, reader: &mut Reader<impl Read>) -> Result<Self, ReadError>;
    /// Parses `lines` strictly, in the input format of the task's statement, or says where they depart from it.
    fn validate(lines: &[&str]) -> Result<Self, String>;
    /// Says why this case is outside `subtask`, if it is.
    fn check_subtask(&self, subtask: Self::Subtask) -> Result<(), String>;
    /// Generates `count` cases of `subtask` that target the usual mistakes, the simplest first.
    fn cases(count: usize, subtask: Self::Subtask, rng: &mut Pcg64) -> Vec<Self>;
    /// Slightly smaller or simpler variants of this case, for shrinking a case that a solution fails.
    fn simpler(&self, rng: &mut Pcg64) -> Vec<Self>;

    /// The case in the input format of the task's statement.
    fn input(&self) -> String;
    /// A correct answer, including its final newline.
    fn answer(&self) -> String;
    /// A picture with a caption, which shows the author of a wrong `output` what they missed.
    fn illustrate(&self, output: &str) -> String;
    /// Checks an answer that has been split into words. Returns what is wrong with it, or `None` if it is correct.
    fn find_error(&self, words: &[&str]) -> Option<String>;

    /// Checks a program's output, in which any white space may separate the words. Returns what is wrong with it,
    /// or `None` if it is correct.
    fn find_error_in_output(&self, output: &[u8]) -> Option<String> {
        if output.len() > LONGEST_OUTPUT {
            return Some("the answer is longer than 1 MiB".to_owned());
        }
        let text = String::from_utf8_lossy(output);
        let words: Vec<&str> = text.split_ascii_whitespace().collect();
        self.find_error(&words)
    }
}

/// The most bytes that a solution may print.
pub const LONGEST_OUTPUT: usize = 1 << 20;

/// Checks that `input` is strictly a valid input of `subtask`, and returns its case. Every line must be plain ASCII
/// and end in a line feed.
pub fn validate<T: Task>(input: &[u8], subtask: T::Subtask) -> Result<T, String> {
    check_plain_ascii(input)?;

    let text = String::from_utf8_lossy(input);
    let lines: Vec<&str> = text.lines().collect();
    let case = T::validate(&lines)?;
    if !input.ends_with(b"\n") {
        return Err(format!("line {}: the last line must end with a line feed", line_number(input, input.len())));
    }
    case.check_subtask(subtask)?;
    Ok(case)
}

fn check_plain_ascii(input: &[u8]) -> Result<(), String> {
    let Some(offset) = input.iter().position(|byte| !matches!(byte, b' '..=b'~' | b'\n')) else {
        return Ok(());
    };
    let what = match input[offset..] {
        [b'\r', ..] => "a carriage return (use Unix line endings, not Windows ones)".to_owned(),
        [0xEF, 0xBB, 0xBF, ..] => "a byte-order mark (save the file without one)".to_owned(),
        _ => format!("the byte {:#04x}, which is not printable ASCII", input[offset]),
    };
    Err(format!("line {}: this line contains {what}", line_number(input, offset)))
}

/// The number, from 1, of the line that has the byte at `offset`.
fn line_number(input: &[u8], offset: usize) -> usize {
    1 + input[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

/// Checks that there are exactly `wanted` lines.
fn check_line_count(lines: &[&str], wanted: usize) -> Result<(), String> {
    if lines.len() < wanted {
        return Err(format!("line {}: the input ends here, and should have {wanted} lines", lines.len() + 1));
    }
    if lines.len() > wanted {
        return Err(format!("line {}: nothing may follow line {wanted}, not even a blank line", wanted + 1));
    }
    Ok(())
}

/// Parses a number that has no sign and no leading zero.
fn plain_number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|number: &usize| number.to_string() == word)
}

/// Appends a number below 1000 in decimal, without the cost of `format!`.
#[inline]
fn push_number(number: usize, bytes: &mut Vec<u8>) {
    debug_assert!(number < 1000);
    for place in [100, 10] {
        if number >= place {
            bytes.push(b'0' + (number / place % 10) as u8);
        }
    }
    bytes.push(b'0' + (number % 10) as u8);
}

/// A piece of a user's input or output, made safe and short enough for a message.
fn quoted(word: &str) -> String {
    const LONGEST_QUOTE: usize = 20;
    format!("`{}`", fourfold_render::style::sanitised(word, LONGEST_QUOTE))
}
