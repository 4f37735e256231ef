//! Bounds that settle a graph without a search.

pub(super) mod control;
pub(super) mod skeleton;
