//! Makes several moves of one packed graph at once, with SIMD.
//!
//! `candidates` picks the edges that are worth cutting, `cut_list` lists them as bytes, and `lanes` cuts one
//! of them in each lane.

pub(super) mod candidates;
pub(super) mod cut_list;
pub(super) mod lanes;
