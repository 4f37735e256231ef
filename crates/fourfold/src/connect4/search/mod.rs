//! The exact search, for every size that fits 128 bits.

mod children;
mod claimeven;
mod depth_limited;
mod double_word;
mod fours;
mod history;
mod kernel;
mod layout;
mod layouts;
mod local_table;
mod node;
mod order;
mod sized;
#[cfg(test)]
mod tests;
#[cfg(feature = "workshop")]
mod trial;
mod weights;
mod word;

pub(super) use depth_limited::DepthLimited;
pub(super) use sized::{SizedSearch, frame_bytes, key_bits, search_for};
#[cfg(any(test, feature = "workshop"))]
pub(super) use {layout::Layout, layouts::Standard, sized::bitboards};
#[cfg(feature = "workshop")]
pub use {
    order::{FEATURES, TERMS, Weights},
    trial::nodes_to_solve,
    weights::weights_for,
};
