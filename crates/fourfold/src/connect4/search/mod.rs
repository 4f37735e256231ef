//! The exact search, for every size that fits 128 bits.

mod children;
pub(super) mod claimeven;
mod depth_limited;
mod double_word;
pub(super) mod fours;
mod history;
mod kernel;
mod layout;
mod layouts;
mod local_table;
mod node;
mod order;
mod root_order;
mod sized;
#[cfg(feature = "workshop")]
mod trial;
mod weights;
mod word;

pub(super) use depth_limited::DepthLimited;
#[cfg(any(test, feature = "workshop"))]
pub(super) use layouts::Standard;
pub(super) use root_order::candidates;
pub(super) use sized::{SizedSearch, frame_bytes, key_bits, search_for};
pub(super) use {layout::Layout, layouts::Wide, sized::bitboards};
#[cfg(feature = "workshop")]
pub use {
    order::{FEATURES, TERMS, Weights},
    trial::{Trial, nodes_to_solve},
    weights::weights_for,
};
