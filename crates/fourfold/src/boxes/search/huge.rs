//! The search of a graph with very many joints, which makes and unmakes one move at a time.
//!
//! The usual search keeps every child of every node on its way. A thousand moves deep, with a
//! thousand children each, that would take gigabytes.

use super::dispatch::Storage;
use super::graph::{Graph, LONG};
use super::kernel::{Kernel, receive};
use super::large::Large;
use crate::search::Bounds;
use crate::search::Table;
use crate::search::worker::Stopped;

/// The usual search takes graphs with up to this many joints.
pub(super) const MOST_JOINTS: i32 = 48;

/// As `Kernel::quiet`, for any graph. It leaves `graph` as it found it, unless it is stopped.
pub(super) fn quiet(
    kernel: &mut Kernel<'_, '_>,
    graph: &mut Graph<Large>,
    most_joints: i32,
    need: i32,
) -> Result<i32, Stopped> {
    let key = Large::key(kernel, graph);
    if graph.joints <= most_joints {
        return kernel.quiet(&Graph { store: graph.store.compacted(), ..*graph }, key, need);
    }
    let (need, table) = (need + ((need ^ graph.coins) & 1), kernel.tables.holding(graph));
    if let Some(bound) = table.get(key).meet(graph.range()).answer(need).or_else(|| graph.settled_by_control(need)) {
        return Ok(bound);
    }
    let (nodes_before, mut best) = (kernel.watch.nodes(), -graph.coins);
    kernel.watch.count_node(1)?;
    for length in 0..=LONG {
        let nth =
            |graph: &Graph<Large>, index| graph.cuts().filter(|&cut| graph.length(cut).min(LONG) == length).nth(index);
        for index in 0.. {
            let Some(cut) = nth(graph, index).filter(|_| best < need) else { break };
            let before = graph.clone();
            let gift = graph.cut(cut);
            let undo = Graph {
                store: before.store.differences_from(&graph.store),
                shorts: before.shorts,
                joints: before.joints,
                coins: before.coins,
            };
            best = best.max(-receive(gift, graph.coins, 1 - need, |need| quiet(kernel, graph, most_joints, need))?);
            graph.store.restore(undo.store);
            (graph.shorts, graph.joints, graph.coins) = (undo.shorts, undo.joints, undo.coins);
        }
    }
    table.put(key, Bounds::from_test(need, best), kernel.watch.nodes() - nodes_before);
    Ok(best)
}
