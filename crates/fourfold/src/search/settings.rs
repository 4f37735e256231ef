//! What a search is built with, and how hard it tries.

/// What a [`Solver`](crate::Solver) is built with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The most memory for the main table, 256 MiB by default. It is touched only as needed. A
    /// search takes up to 4 MiB besides for each thread.
    pub memory_bytes: usize,
    /// Whether to use the opening book for Connect Four on 7x6, as is the default.
    pub book: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { memory_bytes: 256 << 20, book: true }
    }
}

/// How well the computer plays, from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes what is in front of it, and overlooks much.
    Beginner,
    /// Sees one move ahead.
    Casual,
    /// Sees short combinations.
    Club,
    /// Sees far, but not to the end.
    Expert,
    /// Plays a proven best move wherever the limits allow the proof.
    Full,
}
