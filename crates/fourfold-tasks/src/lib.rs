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
    type Notation;
    /// Extra limits on the input, which make an easier version of the task.
    type Subtask: Copy;

    /// The notation and board size of the task's original statement.
    fn standard() -> Self::Notation;
    fn read(notation: &Self::Notation, reader: &mut Reader<impl Read>) -> Result<Self, ReadError>;
    /// Parses `lines` strictly, in the input format of the task's statement, or says where they depart from it.
    fn validate(lines: &[&str]) -> Result<Self, String>;
    /// Says why this case is outside `subtask`, if it is.
    fn check_subtask(&self, subtask: Self::Subtask) -> Result<(), String>;
    /// Generates `count` cases of `subtask` that target the usual mistakes, the simplest first.
    fn cases(count: usize, subtask: Self::Subtask, rng: &mut Pcg64) -> Vec<Self>;
    /// Slightly smaller or simpler variants of this case, for shrinking a case that a solution fails.
    fn simpler(&self, rng: &mut Pcg64) -> Vec<Self>;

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
        self.find_error(&String::from_utf8_lossy(output).split_ascii_whitespace().collect::<Vec<_>>())
    }
}

pub const LONGEST_OUTPUT: usize = 1 << 20;

/// Checks that `input` is strictly a valid input of `subtask`. Every line must be plain ASCII and end in a line
/// feed.
pub fn validate<T: Task>(input: &[u8], subtask: T::Subtask) -> Result<(), String> {
    let line_of = |at: usize| 1 + input[..at].iter().filter(|&&byte| byte == b'\n').count();
    if let Some(at) = input.iter().position(|byte| !matches!(byte, b' '..=b'~' | b'\n')) {
        let what = match input[at..] {
            [b'\r', ..] => "a carriage return (use Unix line endings, not Windows ones)".to_owned(),
            [0xEF, 0xBB, 0xBF, ..] => "a byte-order mark (save the file without one)".to_owned(),
            _ => format!("the byte {:#04x}, which is not printable ASCII", input[at]),
        };
        return Err(format!("line {}: this line contains {what}", line_of(at)));
    }
    let case = T::validate(&String::from_utf8_lossy(input).lines().collect::<Vec<_>>())?;
    if input.ends_with(b"\n") {
        case.check_subtask(subtask)
    } else {
        Err(format!("line {}: the last line must end with a line feed", line_of(input.len())))
    }
}

/// Checks that there are exactly `wanted` lines.
fn count_lines(lines: &[&str], wanted: usize) -> Result<(), String> {
    match lines.len() {
        found if found < wanted => {
            Err(format!("line {}: the input ends here, and should have {wanted} lines", found + 1))
        }
        found if found > wanted => {
            Err(format!("line {}: nothing may follow line {wanted}, not even a blank line", wanted + 1))
        }
        _ => Ok(()),
    }
}

/// Parses a number that has no sign and no leading zero.
fn plain_number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|number: &usize| number.to_string() == word)
}

/// Appends a number below 1000 in decimal, without the cost of `format!`.
#[inline]
fn push_number(number: usize, bytes: &mut Vec<u8>) {
    for place in [100, 10] {
        if number >= place {
            bytes.push(b'0' + (number / place % 10) as u8);
        }
    }
    bytes.push(b'0' + (number % 10) as u8);
}

fn quoted(word: &str) -> String {
    format!("`{}`", fourfold_report::style::sanitised(word, 20))
}
