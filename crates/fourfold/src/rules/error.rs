//! The error for a size, board or move that breaks the rules.

/// Which rule was broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleErrorKind {
    /// No board has this size.
    Size,
    /// The board is valid for play, but the solver does not support its size.
    Unsolvable,
    /// The column, line or box is not on the board.
    OffBoard,
    /// The two dots are not neighbours.
    NotALine,
    /// The column is full, or the line is already drawn.
    Taken,
    /// The game is over.
    GameOver,
    /// The board is impossible: a disc floats, both players have four, or the owners do not match the closed boxes.
    Impossible,
    /// The text is not a size, a move or a level.
    Unknown,
}

/// A size, board or move that the rules do not allow.
///
/// ```
/// use fourfold::{Game, RuleErrorKind, connect4};
///
/// let mut position: connect4::Position = "444444".parse()?;
/// assert_eq!(position.play("4".parse()?).unwrap_err().kind(), RuleErrorKind::Taken);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RuleError {
    kind: RuleErrorKind,
    message: Box<str>,
}

impl RuleError {
    #[cold]
    /// Creates an error, for a limit that a program built on this crate has.
    pub fn new(kind: RuleErrorKind, message: impl Into<Box<str>>) -> Self {
        Self { kind, message: message.into() }
    }

    pub(crate) fn game_over() -> Self {
        Self::new(RuleErrorKind::GameOver, "the game is over")
    }

    pub(crate) fn off_board() -> Self {
        Self::new(RuleErrorKind::OffBoard, "it is off the board")
    }

    /// Which rule was broken.
    pub fn kind(&self) -> RuleErrorKind {
        self.kind
    }
}
