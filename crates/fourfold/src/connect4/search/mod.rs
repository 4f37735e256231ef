//! The exact Connect Four search: null-window negamax on bitboards, for every board that fits in 128 bits.
//!
//! # Scores
//! A draw scores 0. A win scores 1 if it uses the winner's last possible disc, and one more for each disc
//! that the winner has to spare. So a sooner win scores higher, and the number of empty cells bounds every
//! score.
//!
//! # A path through the files
//! 1. `layout` maps cells to bits, and `layouts` lists the mappings. `word` and `double_word` are the integer
//!    types that hold a board.
//! 2. `fours` finds threats and fours by shifting bitboards.
//! 3. `node` is a position in the search. It only ever holds the moves that do not lose at once.
//!    `discs` makes the first one from a `Position`.
//! 4. `claimeven` and `blocking` are two strategies that prove a bound for a node without searching it.
//! 5. `children` generates all the children of a node at once, with one move in each SIMD lane.
//! 6. `order` ranks the moves, using `features`, `history` and the tuned `weights`.
//! 7. `kernel` is the search itself. It keeps early positions in the shared transposition table, and late
//!    ones in the thread's own `local_table`.
//! 8. `sized` picks the compiled copy of the kernel for a board size, and `root_order` orders the moves at
//!    the root.
//!
//! Three parts stand apart. `restricted` is the search that proves plans, `depth_limited` is the heuristic search of
//! the lower levels, and `tuning` measures a move order for the program that tunes the weights.
//!
//! Nearly every function is `#[inline(always)]`. The kernel is compiled once for each instruction set, and a
//! function that was not inlined into it would not get those instructions. `docs/connect4-method.md`
//! describes the method and the opening book.

mod blocking;
mod children;
pub(super) mod claimeven;
mod depth_limited;
mod discs;
mod double_word;
mod features;
pub(super) mod fours;
mod history;
mod kernel;
mod layout;
mod layouts;
mod local_table;
mod node;
mod order;
mod restricted;
mod root_order;
mod sized;
#[cfg(test)]
mod tests;
#[cfg(feature = "workshop")]
mod tuning;
mod weights;
mod word;

pub(super) use depth_limited::DepthLimited;
pub(super) use discs::Discs;
pub(super) use layout::Layout;
#[cfg(any(test, feature = "workshop"))]
pub(super) use layouts::Standard;
pub(super) use layouts::Wide;
pub(super) use restricted::{FourSet, RestrictedSearch, restricted_search};
pub(super) use root_order::candidates;
pub(super) use sized::{SizedSearch, frame_bytes, key_bits, search_for};

#[cfg(feature = "workshop")]
pub use {
    features::FEATURES,
    tuning::nodes_to_solve,
    weights::{FULL_TERMS, TERMS, Weights, weights_for},
};
