//! Moves a graph to a smaller and faster storage as soon as it fits.

use fearless_simd::Simd;

use super::negamax::{Dispatch, Kernel};
use crate::boxes::search::graph::large::Large;
use crate::boxes::search::graph::packed::{Medium, Small};
use crate::boxes::search::graph::{Graph, Storage};
use crate::search::worker::Stopped;

/// Every child of a `Large` graph is copied and scanned. So once contracted joints have left more gaps than this, it
/// pays to close them.
const MOST_GAPS: usize = 2;

impl Dispatch for Large {
    const POLL_INTERVAL: u64 = 1;

    fn dispatch<V: Simd>(kernel: &mut Kernel<V>, graph: &Graph<Self>, key: u128, beta: i32) -> Result<i32, Stopped> {
        if let Some(medium) = Medium::pack(graph) {
            Medium::dispatch(kernel, &medium, key, beta)
        } else if graph.storage.capacity() > graph.joints as usize + MOST_GAPS {
            kernel.expand(&graph.compacted(), key, beta)
        } else {
            kernel.expand(graph, key, beta)
        }
    }
}

impl Dispatch for Medium {
    const POLL_INTERVAL: u64 = 128;

    #[inline(always)]
    fn dispatch<V: Simd>(kernel: &mut Kernel<V>, graph: &Graph<Self>, key: u128, beta: i32) -> Result<i32, Stopped> {
        kernel.simd.vectorize(
            #[inline(always)]
            || match Small::shrunk(kernel.simd, graph) {
                Some(small) => Small::dispatch(kernel, &small, key, beta),
                None => kernel.expand(graph, key, beta),
            },
        )
    }
}

impl Dispatch for Small {
    const POLL_INTERVAL: u64 = 256;

    #[inline(always)]
    fn dispatch<V: Simd>(kernel: &mut Kernel<V>, graph: &Graph<Self>, key: u128, beta: i32) -> Result<i32, Stopped> {
        kernel.simd.vectorize(
            #[inline(always)]
            || kernel.expand(graph, key, beta),
        )
    }
}
