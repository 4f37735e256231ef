//! Where the search passes from one kind of storage to the next smaller one.

use fearless_simd::Simd;

use super::children::Child;
use super::graph::{Graph, Stage, Storage};
use super::kernel::Kernel;
use super::key::Encoder;
use super::large::Large;
use super::packed::{Medium, Small};
use crate::search::worker::Stopped;

/// What the search does differently for each kind of storage.
pub(super) trait Dispatch: Storage {
    /// Nodes between two looks at the clock.
    const POLL_INTERVAL: u64;

    /// Adds the moves of one stage that might reach `beta`.
    fn add_children<V: Simd>(
        simd: V,
        encoder: &mut Encoder,
        graph: &Graph<Self>,
        stage: Stage,
        beta: i32,
        children: &mut Vec<Child>,
    );
    fn expand<V: Simd>(kernel: &mut Kernel<V>, graph: &Graph<Self>, key: u128, beta: i32) -> Result<i32, Stopped>;
}

impl Large {
    /// The same key as the graph has in any other storage.
    pub fn key<V: Simd>(simd: V, encoder: &mut Encoder, graph: &Graph<Self>) -> u128 {
        match Medium::pack(graph) {
            Some(medium) => medium.key(simd, encoder),
            None => encoder.key(graph),
        }
    }
}

impl Dispatch for Large {
    const POLL_INTERVAL: u64 = 1;

    fn add_children<V: Simd>(
        simd: V,
        encoder: &mut Encoder,
        graph: &Graph<Self>,
        stage: Stage,
        beta: i32,
        children: &mut Vec<Child>,
    ) {
        graph.each_hopeful_cut(stage, beta, |cut| {
            children.push(Child::of(graph, cut, |rest| Self::key(simd, encoder, rest)))
        });
    }

    fn expand<V: Simd>(kernel: &mut Kernel<V>, graph: &Graph<Self>, key: u128, beta: i32) -> Result<i32, Stopped> {
        match Medium::pack(graph) {
            Some(medium) => Medium::expand(kernel, &medium, key, beta),
            // Every child is copied and scanned, so the room of joints that are gone is worth closing.
            None if graph.storage.room() > graph.joints as usize + 2 => kernel.expand(&graph.compacted(), key, beta),
            None => kernel.expand(graph, key, beta),
        }
    }
}

impl Dispatch for Medium {
    const POLL_INTERVAL: u64 = 128;

    #[inline(always)]
    fn add_children<V: Simd>(
        simd: V,
        encoder: &mut Encoder,
        graph: &Graph<Self>,
        stage: Stage,
        beta: i32,
        children: &mut Vec<Child>,
    ) {
        graph.add_children(simd, encoder, stage, beta, children);
    }

    #[inline(always)]
    fn expand<V: Simd>(kernel: &mut Kernel<V>, graph: &Graph<Self>, key: u128, beta: i32) -> Result<i32, Stopped> {
        kernel.simd.vectorize(
            #[inline(always)]
            || match Small::shrunk(kernel.simd, graph) {
                Some(small) => Small::expand(kernel, &small, key, beta),
                None => kernel.expand(graph, key, beta),
            },
        )
    }
}

impl Dispatch for Small {
    const POLL_INTERVAL: u64 = 256;

    #[inline(always)]
    fn add_children<V: Simd>(
        simd: V,
        encoder: &mut Encoder,
        graph: &Graph<Self>,
        stage: Stage,
        beta: i32,
        children: &mut Vec<Child>,
    ) {
        graph.add_children(simd, encoder, stage, beta, children);
    }

    #[inline(always)]
    fn expand<V: Simd>(kernel: &mut Kernel<V>, graph: &Graph<Self>, key: u128, beta: i32) -> Result<i32, Stopped> {
        kernel.simd.vectorize(
            #[inline(always)]
            || kernel.expand(graph, key, beta),
        )
    }
}
