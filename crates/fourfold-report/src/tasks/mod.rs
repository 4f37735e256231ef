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
pub trait Task: Sized {
    type Notation;

    /// The task as it was set.
    fn standard() -> Self::Notation;
    fn read(notation: &Self::Notation, reader: &mut Reader<impl Read>) -> Result<Self, ReadError>;
    /// `count` cases within the task's limits, the simplest first, aimed at the usual mistakes.
    fn cases(count: usize, rng: &mut Pcg64) -> Vec<Self>;
    /// Cases that are a step smaller or plainer than this one.
    fn simpler(&self, rng: &mut Pcg64) -> Vec<Self>;

    fn input(&self) -> String;
    /// A right answer, with its last line end.
    fn answer(&self) -> String;
    /// A picture, and why the answer is what it is.
    fn explain(&self) -> String;
    /// Why the words of an answer are wrong, if they are.
    fn flaw(&self, words: &[&str]) -> Option<String>;

    /// Why a program's output is wrong, if it is. Only white space is free.
    fn flaw_in(&self, output: &[u8]) -> Option<String> {
        if output.len() > LONGEST_OUTPUT {
            return Some("the answer is longer than 1 MiB".to_owned());
        }
        self.flaw(&String::from_utf8_lossy(output).split_ascii_whitespace().collect::<Vec<_>>())
    }
}

pub const LONGEST_OUTPUT: usize = 1 << 20;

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
    format!("`{}`", crate::style::harmless(word, 20))
}
