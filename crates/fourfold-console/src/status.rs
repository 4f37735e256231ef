//! Exit codes.

use crate::interrupt;

/// How a command ended. Of two, the later outranks the earlier.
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
    /// What a Kattis validator of input or output exits with.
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
