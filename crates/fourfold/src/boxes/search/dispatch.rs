//! Where the search passes from large storage to small, and to the processor's fastest path.

use super::graph::{Graph, Storage};
use super::kernel::Kernel;
use super::large::Large;
use super::small::Small;
use crate::search::worker::Stopped;

/// What the search does differently for the two kinds of storage.
pub(super) trait Dispatch: Storage {
    /// Nodes between two looks at the clock.
    const POLL_INTERVAL: u64;

    fn stack<'k>(kernel: &'k mut Kernel<'_, '_>) -> &'k mut Vec<Graph<Self>>;
    /// The same for a graph in either storage.
    fn key(kernel: &mut Kernel<'_, '_>, graph: &Graph<Self>) -> u128;
    fn expand(kernel: &mut Kernel<'_, '_>, graph: &Graph<Self>, key: u128, beta: i32) -> Result<i32, Stopped>;
}

impl Dispatch for Large {
    const POLL_INTERVAL: u64 = 1;

    fn stack<'k>(kernel: &'k mut Kernel<'_, '_>) -> &'k mut Vec<Graph<Self>> {
        &mut kernel.large
    }

    fn key(kernel: &mut Kernel<'_, '_>, graph: &Graph<Self>) -> u128 {
        match Small::pack(graph) {
            Some(small) => Small::key(kernel, &small),
            None => kernel.encoder.key(graph),
        }
    }

    fn expand(kernel: &mut Kernel<'_, '_>, graph: &Graph<Self>, key: u128, beta: i32) -> Result<i32, Stopped> {
        match Small::pack(graph) {
            Some(small) => Small::expand(kernel, &small, key, beta),
            // Every child is copied and scanned, so the room of joints that are gone is worth closing.
            None if graph.storage.room() > graph.joints as usize + 2 => kernel.expand(&graph.compacted(), key, beta),
            None => kernel.expand(graph, key, beta),
        }
    }
}

// Keys are the largest cost of a node, and only an `unsafe` call can reach their vector code.
#[allow(unsafe_code)]
impl Dispatch for Small {
    const POLL_INTERVAL: u64 = 256;

    #[inline(always)]
    fn stack<'k>(kernel: &'k mut Kernel<'_, '_>) -> &'k mut Vec<Graph<Self>> {
        &mut kernel.small
    }

    #[inline(always)]
    fn key(kernel: &mut Kernel<'_, '_>, graph: &Graph<Self>) -> u128 {
        #[cfg(target_arch = "x86_64")]
        if kernel.instructions.has_avx2() {
            // SAFETY: the path has every feature that the function enables.
            if let Some(key) = unsafe { super::vector::key(graph) } {
                return key;
            }
        }
        #[cfg(target_feature = "simd128")]
        if let Some(key) = super::vector::key(graph) {
            return key;
        }
        kernel.encoder.key(graph)
    }

    #[inline(always)]
    fn expand(kernel: &mut Kernel<'_, '_>, graph: &Graph<Self>, key: u128, beta: i32) -> Result<i32, Stopped> {
        #[cfg(target_arch = "x86_64")]
        if kernel.instructions.has_avx2() {
            // SAFETY: the path has every feature that the function enables.
            return unsafe { expand_avx2(kernel, graph, key, beta) };
        }
        expand_portable(kernel, graph, key, beta)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn expand_avx2(kernel: &mut Kernel<'_, '_>, graph: &Graph<Small>, key: u128, beta: i32) -> Result<i32, Stopped> {
    kernel.expand(graph, key, beta)
}

fn expand_portable(kernel: &mut Kernel<'_, '_>, graph: &Graph<Small>, key: u128, beta: i32) -> Result<i32, Stopped> {
    kernel.expand(graph, key, beta)
}
