//! The search for a graph with very many joints. It makes and unmakes one move at a time.
//!
//! The usual search keeps every child of every node on the current path. On the largest boards that is over a
//! thousand children at each of a thousand plies, which would break the memory limit.

use fearless_simd::Simd;

use super::negamax::{Kernel, search_after_sacrifice};
use crate::boxes::search::graph::large::Large;
use crate::boxes::search::graph::pool::LONG;
use crate::boxes::search::graph::{Cut, Graph};
use crate::search::Bounds;
use crate::search::transposition::TranspositionTable;
use crate::search::worker::Stopped;

/// The usual search takes graphs with up to this many joints.
pub(crate) const MOST_JOINTS: i32 = 48;

/// Like `Kernel::search_quiet`, but for a graph of any size. It restores `graph` before it returns, unless it
/// is stopped.
pub(crate) fn search_quiet<V: Simd>(
    kernel: &mut Kernel<V>,
    graph: &mut Graph<Large>,
    most_joints: i32,
    beta: i32,
) -> Result<i32, Stopped> {
    let key = Large::key(kernel.simd, &mut kernel.moves.encoder, graph);
    if graph.joints <= most_joints {
        return kernel.search_quiet(&graph.compacted(), key, beta);
    }

    let beta = graph.rounded_up(beta);
    if let Some(bound) = kernel.probe(graph, key, beta) {
        return Ok(bound);
    }
    if let Some(upper) = graph.loony_endgame_bound(beta) {
        return Ok(upper);
    }

    let nodes_before = kernel.worker.nodes();
    kernel.worker.count_node(1)?;
    let mut best = -graph.coins;
    // The smallest sacrifices go first.
    for length in 0..=LONG {
        let mut index = 0;
        while best < beta
            && let Some(cut) = nth_cut_of_length(graph, length, index)
        {
            let (sacrifice, undo) = graph.cut_undoably(cut);
            let coins = graph.coins;
            let search_rest = |beta| search_quiet(kernel, graph, most_joints, beta);
            let reply = search_after_sacrifice(sacrifice, coins, 1 - beta, search_rest)?;
            graph.undo(undo);

            best = best.max(-reply);
            index += 1;
        }
    }

    debug_assert!(graph.is_consistent());
    debug_assert!(graph.can_have_value(best));
    kernel.table.store(key, Bounds::from_null_window(beta, best), kernel.worker.nodes() - nodes_before);
    Ok(best)
}

/// Finds a move afresh, so that no list of moves stays in memory. Every long cut counts as having the length `LONG`.
fn nth_cut_of_length(graph: &Graph<Large>, length: i32, index: usize) -> Option<Cut> {
    graph.cuts().filter(|&cut| graph.length(cut).min(LONG) == length).nth(index)
}
