//! Keys for the transposition table. Graphs of the same shape nearly always get the same key, wherever they
//! lie on the board.
//!
//! `scalar` explains the method and handles any graph. `vector` does the same for packed graphs in SIMD
//! lanes, and `encodings` turns its bytes into keys. `child_batch` combines the cuts and the keys for the
//! kernel.

pub(super) mod child_batch;
pub(super) mod encodings;
pub(super) mod scalar;
pub(super) mod vector;
