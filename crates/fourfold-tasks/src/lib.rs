//! The two contest tasks: their answers, how to check one, and cases that try a solution.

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

    /// The task as it was set.
    fn standard() -> Self::Notation;
    fn read(notation: &Self::Notation, reader: &mut Reader<impl Read>) -> Result<Self, ReadError>;
    /// Reads `lines` if they are exactly an input of the task as it was set, or says why they are not.
    fn validate(lines: &[&str]) -> Result<Self, String>;
    /// Says why this case is outside `subtask`, if it is.
    fn check_subtask(&self, subtask: Self::Subtask) -> Result<(), String>;
    /// `count` cases of `subtask`, the simplest first, aimed at the usual mistakes.
    fn cases(count: usize, subtask: Self::Subtask, rng: &mut Pcg64) -> Vec<Self>;
    /// Cases that are a step smaller or plainer than this one.
    fn simpler(&self, rng: &mut Pcg64) -> Vec<Self>;

    fn input(&self) -> String;
    /// A right answer, with its last line end.
    fn answer(&self) -> String;
    /// A picture with a caption, which shows the author of a wrong `output` what they missed.
    fn illustrate(&self, output: &str) -> String;
    /// Why the words of an answer are wrong, if they are.
    fn find_error(&self, words: &[&str]) -> Option<String>;

    /// Why a program's output is wrong, if it is. Only white space is free.
    fn find_error_in_output(&self, output: &[u8]) -> Option<String> {
        if output.len() > LONGEST_OUTPUT {
            return Some("the answer is longer than 1 MiB".to_owned());
        }
        self.find_error(&String::from_utf8_lossy(output).split_ascii_whitespace().collect::<Vec<_>>())
    }
}

pub const LONGEST_OUTPUT: usize = 1 << 20;

/// Says why `input` is not exactly an input of `subtask`, if it is not. Every line must be plain ASCII
/// and end in a line feed.
pub fn validate<T: Task>(input: &[u8], subtask: T::Subtask) -> Result<(), String> {
    let line_of = |at: usize| 1 + input[..at].iter().filter(|&&byte| byte == b'\n').count();
    if let Some(at) = input.iter().position(|byte| !matches!(byte, b' '..=b'~' | b'\n')) {
        let what = match input[at..] {
            [b'\r', ..] => "a carriage return, and a line ends in a line feed alone".to_owned(),
            [0xEF, 0xBB, 0xBF, ..] => "a byte-order mark".to_owned(),
            _ => format!("the byte {:#04x}, which is not plain text", input[at]),
        };
        return Err(format!("line {}: it holds {what}", line_of(at)));
    }
    let case = T::validate(&String::from_utf8_lossy(input).lines().collect::<Vec<_>>())?;
    if input.ends_with(b"\n") {
        case.check_subtask(subtask)
    } else {
        Err(format!("line {}: it has no line feed at its end", line_of(input.len())))
    }
}

/// Refuses any number of `lines` but `wanted`.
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

/// A number written plainly: no sign, and no zero in front.
fn plain_number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|number: &usize| number.to_string() == word)
}

/// Adds a number below 1000, without the cost of `format!`.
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
