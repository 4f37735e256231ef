//! The null-window search.
//!
//! - `negamax` is the search. It is generic over the graph's storage.
//! - `children` and `packed_children` generate its moves, and `order` ranks them.
//! - `dispatch` moves a graph to a smaller storage as it shrinks: `Large`, then `Medium`, then `Small`.
//! - `huge` handles the top of the search on very large boards, and then hands over to `negamax`.
//! - `tables` holds the transposition table and the table of skeletons.

pub(super) mod children;
mod dispatch;
pub(super) mod huge;
pub(super) mod negamax;
mod order;
mod packed_children;
pub(super) mod tables;

use super::graph::Graph;
use super::graph::board::ReducedPosition;
use super::graph::large::Large;
use super::keys::scalar::Encoder;
use crate::platform::{AVX2, InstructionSet, SSE2, with_instructions};
use crate::search::worker::{Stopped, Worker};
use negamax::{Kernel, search_after_sacrifice};
use tables::Tables;

/// AVX-512 is no faster here, and LLVM 22 does not always finish compiling `vectors` for it.
pub(super) const INSTRUCTION_SETS: u8 = SSE2 | AVX2;

/// Finds out whether the mover nets at least `beta` from here on. A result of `beta` or more is a lower bound on
/// what the mover nets, and a smaller result is an upper bound.
pub(crate) fn null_window_search(
    instructions: InstructionSet,
    tables: &Tables,
    worker: &mut Worker<'_>,
    position: &ReducedPosition,
    beta: i32,
) -> Result<i32, Stopped> {
    search_with_limit(instructions, tables, worker, position, huge::MOST_JOINTS, beta)
}

/// The graph's key in the transposition table.
pub(super) fn graph_key(instructions: InstructionSet, encoder: &mut Encoder, graph: &Graph<Large>) -> u128 {
    with_instructions!(INSTRUCTION_SETS, instructions, simd => Large::key(simd, encoder, graph))
}

/// Like `null_window_search`, but a graph counts as huge if it has more than `most_joints`.
pub(super) fn search_with_limit(
    instructions: InstructionSet,
    tables: &Tables,
    worker: &mut Worker<'_>,
    position: &ReducedPosition,
    most_joints: i32,
    beta: i32,
) -> Result<i32, Stopped> {
    let mut graph = position.graph.clone();
    with_instructions!(INSTRUCTION_SETS, instructions, simd => {
        let mut kernel = Kernel::new(simd, tables, worker);
        let rest = |beta| huge::search_quiet(&mut kernel, &mut graph, most_joints, beta);
        search_after_sacrifice(position.sacrifice, position.graph.coins, beta, rest)
    })
}
