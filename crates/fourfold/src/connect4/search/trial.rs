//! Lets the workshop try other weights for the move order.

use super::dispatch;
use super::kernel::Lookups;
use super::layout::Layout;
use super::layouts::Standard;
use super::node::Node;
use super::order::Weights;
use crate::connect4::book::Book;
use crate::platform::InstructionSet;
use crate::search::Bounds;
use crate::search::Table;
use crate::search::packed_table::PackedTable;
use crate::search::worker::Worker;

/// Counts the nodes that it takes to solve 7x6 positions, each from a cleared table.
pub struct Trial {
    table: PackedTable<56>,
}

impl Default for Trial {
    fn default() -> Self {
        Self { table: PackedTable::new(2 << 20) }
    }
}

impl Trial {
    /// The nodes spent on the position after `columns`, counted from 0. It is `None` past
    /// `budget`, or if one of the moves is illegal or lets the other player win at once.
    pub fn nodes(&self, weights: &Weights, columns: &[usize], budget: u64) -> Option<u64> {
        let root = columns.iter().try_fold(Node::new(&Standard, 0, 0, 42), |node, &x| {
            let cell = node.moves & Standard.column(x);
            (cell != 0).then(|| node.play(&Standard, cell))
        })?;
        self.table.clear();
        let mut go_on = |nodes| nodes < budget;
        let mut worker = Worker::new(true, None, &mut go_on);
        let mut bounds = Bounds::ANY;
        while bounds.score().is_none() {
            let beta = 1.clamp(bounds.lower() + 1, bounds.upper());
            let lookups = Lookups { private: &self.table, shared: &self.table, weights, book: Book::NONE };
            let result = dispatch::test(InstructionSet::fastest(), Standard, lookups, &mut worker, root, beta).ok()?;
            bounds = bounds.meet(Bounds::from_test(beta, result));
        }
        Some(worker.nodes())
    }
}
