//! The size of a Connect Four board. It is defined outside `connect4` because `Remedy`, which both games use, can
//! hold one.

use std::fmt;
use std::str::FromStr;

use super::{RuleError, RuleErrorKind, dimensions};

/// The most columns or rows that a board can have.
pub(crate) const LIMIT: usize = 32;

/// The columns and rows of a board. It prints as `7x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The standard board of seven columns and six rows.
    pub const STANDARD: Self = Self { width: 7, height: 6 };

    /// A board of `width` columns and `height` rows.
    ///
    /// # Errors
    /// Unless both are from 1 to 32.
    pub fn new(width: usize, height: usize) -> Result<Self, RuleError> {
        if !(1..=LIMIT).contains(&width) || !(1..=LIMIT).contains(&height) {
            let message = format!("a board has 1 to {LIMIT} columns and rows, not {width}x{height}");
            return Err(RuleError::new(RuleErrorKind::Size, message));
        }
        Ok(Self { width: width as u8, height: height as u8 })
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height.into()
    }

    pub(crate) fn cells(self) -> usize {
        self.width() * self.height()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Reads `7x6`, or `6` for `6x6`.
impl FromStr for Size {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (width, height) = dimensions(text, "7x6")?;
        Self::new(width, height)
    }
}
