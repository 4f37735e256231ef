//! Cuts of a packed graph, made side by side in SIMD vectors.

pub(super) mod candidates;
pub(super) mod cut_list;
pub(super) mod lanes;
