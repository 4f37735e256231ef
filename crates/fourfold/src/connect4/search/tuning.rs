//! Direct access to the search, for the tests and for tuning the move order.

use super::order::Weights;
use super::sized::{SearchConfig, SizedSearch};
use crate::Settings;
use crate::connect4::{Position, Size};
use crate::platform::InstructionSet;
use crate::search::Bounds;
use crate::search::worker::Worker;

/// One compiled copy of the search, without the book.
pub struct Trial(Box<dyn SizedSearch>);

impl Trial {
    /// The search for `size` on each instruction set that this processor has, the fastest first.
    pub fn all(size: Size, memory_bytes: usize) -> Vec<Self> {
        let config = || SearchConfig::new(size, &Settings { memory_bytes, book: false });
        InstructionSet::all()
            .into_iter()
            .map(|instructions| Self(SearchConfig { instructions, ..config() }.search()))
            .collect()
    }

    /// What is known without a search.
    pub fn known(&self, position: &Position) -> Bounds {
        self.0.known(position)
    }

    /// The result of a null-window search, and the nodes that it took.
    pub fn search(&self, position: &Position, beta: i32) -> (i32, u64) {
        let mut keep_going = |_| true;
        let mut worker = Worker::new(true, None, &mut keep_going);
        (self.0.null_window_search(position, beta, &mut worker).expect("nothing stops it"), worker.nodes())
    }
}

/// The nodes that it takes to solve `position` from empty tables, or `None` past `budget`.
pub fn nodes_to_solve(position: &Position, weights: &Weights, budget: u64) -> Option<u64> {
    let (size, settings) = (position.grid().size(), Settings { memory_bytes: 2 << 20, book: false });
    let search = SearchConfig { weights: *weights, ..SearchConfig::new(size, &settings) }.search();
    let mut keep_going = |nodes| nodes < budget;
    let mut worker = Worker::new(true, None, &mut keep_going);
    let mut bounds = search.known(position);
    while bounds.score().is_none() {
        let beta = 1.clamp(bounds.lower() + 1, bounds.upper());
        bounds = bounds
            .intersect(Bounds::from_null_window(beta, search.null_window_search(position, beta, &mut worker).ok()?));
    }
    Some(worker.nodes())
}
