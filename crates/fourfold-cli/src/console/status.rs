//! Exit codes.

use super::interrupt;

/// How a command ended. When a batch has several statuses, the one declared last here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered,
    WrongAnswer,
    Unproven,
    BadInput,
    Interrupted,
    /// A code that a contest judge's conventions ask for.
    Judge(u8),
}

impl Status {
    /// The exit code of a Kattis input or output validator.
    pub fn for_kattis(accepted: bool) -> Self {
        Self::Judge(if accepted { 42 } else { 43 })
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::WrongAnswer => 1,
            Self::BadInput => 2,
            Self::Unproven => 3,
            Self::Interrupted => interrupt::EXIT_CODE,
            Self::Judge(code) => code,
        }
    }
}
