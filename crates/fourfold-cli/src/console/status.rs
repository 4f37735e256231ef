//! Exit codes.

use super::interrupt;

const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_REJECTED: u8 = 43;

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
        Self::Judge(if accepted { KATTIS_ACCEPTED } else { KATTIS_REJECTED })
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
