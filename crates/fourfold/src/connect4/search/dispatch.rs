//! Starts the copy of the search that was compiled for this processor.

use super::kernel::{Aids, Kernel, Question};
use super::layout::Layout;
use super::node::Node;
use crate::platform::Path;
use crate::search::Table;
use crate::search::worker::{Stopped, Watch};

/// Runs [`Kernel::test`].
#[allow(unsafe_code)]
pub(super) fn test<L: Layout, T: Table<Key = L::Word>>(
    path: Path,
    layout: L,
    aids: Aids<'_, T>,
    watch: &mut Watch<'_>,
    node: Node<L::Word>,
    need: i32,
) -> Result<i32, Stopped> {
    let recurse: super::kernel::Expand<L, Kernel<'_, '_, L, T>> = match path.has_avx2() {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: the path has every feature that the function enables.
        true => |kernel, node, key, question| unsafe { expand_avx2(kernel, node, key, question) },
        _ => |kernel, node, key, question| kernel.expand(node, key, question),
    };
    Kernel { layout, aids, watch, recurse }.test(node, Question { need, hopeful: true })
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn expand_avx2<L: Layout, T: Table<Key = L::Word>>(
    kernel: &mut Kernel<'_, '_, L, T>,
    node: &Node<L::Word>,
    key: L::Word,
    question: Question,
) -> Result<i32, Stopped> {
    kernel.expand(node, key, question)
}
