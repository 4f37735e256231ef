//! Starts the copy of the search that was compiled for this processor.

use super::history::History;
use super::kernel::{Kernel, Lookups, Window};
use super::layout::Layout;
use super::node::Node;
use crate::platform::InstructionSet;
use crate::search::Table;
use crate::search::worker::{Stopped, Worker};

/// Runs [`Kernel::test`].
#[allow(unsafe_code)]
pub(super) fn test<L: Layout, T: Table<Key: From<L::Word>>>(
    instructions: InstructionSet,
    layout: L,
    lookups: Lookups<'_, L::Word, T>,
    worker: &mut Worker<'_>,
    node: Node<L::Word>,
    beta: i32,
) -> Result<i32, Stopped> {
    let recurse: super::kernel::Expand<L, Kernel<'_, '_, L, T>> = match instructions.has_avx2() {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: the path has every feature that the function enables.
        true => |kernel, node, key, window| unsafe { expand_avx2(kernel, node, key, window) },
        _ => |kernel, node, key, window| kernel.expand(node, key, window),
    };
    Kernel { layout, lookups, history: History::BLANK, worker, recurse }.test(node, Window { beta, cut_node: true })
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn expand_avx2<L: Layout, T: Table<Key: From<L::Word>>>(
    kernel: &mut Kernel<'_, '_, L, T>,
    node: &Node<L::Word>,
    key: L::Word,
    window: Window,
) -> Result<i32, Stopped> {
    kernel.expand(node, key, window)
}
