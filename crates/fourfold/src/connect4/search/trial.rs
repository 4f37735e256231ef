//! Lets the workshop try other weights for the move order.

use super::order::Weights;
use super::sized::Parts;
use crate::Settings;
use crate::connect4::Position;
use crate::search::Bounds;
use crate::search::worker::Worker;

/// The nodes that it takes to solve `position` from empty tables, or `None` past `budget`.
pub fn nodes_to_solve(position: &Position, weights: &Weights, budget: u64) -> Option<u64> {
    let (size, settings) = (position.grid().size(), Settings { memory_bytes: 2 << 20, book: false });
    let search = Parts { weights: *weights, ..Parts::new(size, &settings) }.search();
    let mut go_on = |nodes| nodes < budget;
    let mut worker = Worker::new(true, None, &mut go_on);
    let mut bounds = search.known(position);
    while bounds.score().is_none() {
        let beta = 1.clamp(bounds.lower() + 1, bounds.upper());
        bounds = bounds.meet(Bounds::from_test(beta, search.test(position, beta, &mut worker).ok()?));
    }
    Some(worker.nodes())
}
