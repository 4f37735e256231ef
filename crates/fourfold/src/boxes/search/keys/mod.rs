//! Keys for the transposition table.

pub(super) mod child_batch;
pub(super) mod encodings;
pub(super) mod scalar;
pub(super) mod vector;
