//! The search for a graph with very many joints. It makes and unmakes one move at a time.
//!
//! The usual search keeps every child of every node on the current path. On the largest boards that is over a
//! thousand children at each of a thousand plies, which would break the memory limit.

use fearless_simd::Simd;

use super::negamax::{Kernel, search_after_sacrifice};
use crate::boxes::search::graph::Graph;
use crate::boxes::search::graph::large::Large;
use crate::boxes::search::graph::pool::LONG;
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
    if let Some(bound) = kernel.probe(graph, key, beta).or_else(|| graph.loony_endgame_bound(beta)) {
        return Ok(bound);
    }
    let (nodes_before, mut best) = (kernel.worker.nodes(), -graph.coins);
    kernel.worker.count_node(1)?;
    for length in 0..=LONG {
        let nth =
            |graph: &Graph<Large>, index| graph.cuts().filter(|&cut| graph.length(cut).min(LONG) == length).nth(index);
        for index in 0.. {
            let Some(cut) = nth(graph, index).filter(|_| best < beta) else { break };
            let (sacrifice, undo) = graph.cut_undoably(cut);
            best = best.max(-search_after_sacrifice(sacrifice, graph.coins, 1 - beta, |beta| {
                search_quiet(kernel, graph, most_joints, beta)
            })?);
            graph.undo(undo);
        }
    }
    kernel.table.store(key, Bounds::from_null_window(beta, best), kernel.worker.nodes() - nodes_before);
    Ok(best)
}
