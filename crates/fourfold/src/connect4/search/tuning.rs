//! Measures a move order, for the program that tunes its weights.

use super::sized::SearchConfig;
use super::weights::Weights;
use crate::Settings;
use crate::connect4::Position;
use crate::search::Bounds;
use crate::search::worker::Worker;

/// Each position gets a new table, so the table should be quick to clear.
const TABLE_BYTES: usize = 2 << 20;
/// The first search asks whether the mover wins.
const FIRST_BETA: i32 = 1;

/// The nodes that it takes to solve `position` from empty tables, or `None` past `budget`.
pub fn nodes_to_solve(position: &Position, weights: &Weights, budget: u64) -> Option<u64> {
    let settings = Settings { memory_bytes: TABLE_BYTES, book: false };
    let config = SearchConfig::new(position.grid().size(), &settings);
    let search = SearchConfig { weights: *weights, ..config }.search();
    let mut keep_going = |nodes| nodes < budget;
    let mut worker = Worker::new(true, None, &mut keep_going);

    let mut bounds = search.known(position);
    while bounds.score().is_none() {
        let beta = FIRST_BETA.clamp(bounds.lower() + 1, bounds.upper());
        let result = search.null_window_search(position, beta, &mut worker).ok()?;
        bounds = bounds.intersect(Bounds::from_null_window(beta, result));
    }
    Some(worker.nodes())
}
