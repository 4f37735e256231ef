//! Connects the Connect Four search to the solver.

use std::sync::{Arc, Mutex, PoisonError};

use rand_pcg::Pcg64;

use super::search::{SizedSearch, candidates, frame_bytes, key_bits, search_for};
use super::{Column, Position, Size, heuristic};
use crate::game::Sealed;
use crate::search::worker::{Stopped, Worker};
use crate::search::{Bounds, Searcher};
use crate::{Ending, Game, Level, RuleError, RuleErrorKind, Settings};

/// Holds the search for the board size that was used last. A key is only valid for one size, so a change of
/// size starts with empty tables.
pub(crate) struct Connect4Searcher {
    settings: Settings,
    current: Mutex<Option<Current>>,
}

struct Current {
    size: Size,
    search: Arc<dyn SizedSearch>,
}

impl Connect4Searcher {
    fn search(&self, position: &Position) -> Arc<dyn SizedSearch> {
        let size = position.grid().size();
        let mut current = self.current.lock().unwrap_or_else(PoisonError::into_inner);
        // The old tables are dropped first, so that two sizes never take memory at once.
        current.take_if(|held| held.size != size);
        let held = current.get_or_insert_with(|| Current { size, search: search_for(size, &self.settings).into() });
        Arc::clone(&held.search)
    }
}

impl Sealed<Column> for Position {
    type Searcher = Connect4Searcher;
}

impl Searcher<Position, Column> for Connect4Searcher {
    const SCORE_STEP: i32 = 1;
    const SOLO_NODES: u64 = 4_000;

    fn new(settings: &Settings) -> Self {
        Self { settings: settings.clone(), current: Mutex::new(None) }
    }

    fn check(position: &Position) -> Result<(), RuleError> {
        let size = position.grid().size();
        if size.width() >= 4 && size.height() >= 4 && key_bits(size) <= 128 {
            return Ok(());
        }
        let message =
            format!("the solver takes boards from 4x4 up where width x (height + 1) is at most 128, not {size}");
        Err(RuleError::new(RuleErrorKind::Unsolvable, message))
    }

    fn stack_bytes(position: &Position) -> usize {
        frame_bytes(position.grid().size()) * position.empty_cells()
    }

    fn known(&self, position: &Position) -> Bounds {
        let win = (position.empty_cells() as i32 + 2) / 2;
        match position.ending() {
            Some(Ending::Won(winner)) if winner == position.to_move() => Bounds::exactly(win),
            Some(Ending::Won(_)) => Bounds::exactly(-win),
            Some(Ending::Draw) => Bounds::exactly(0),
            None => self.search(position).known(position),
        }
    }

    fn first_guess(position: &Position) -> i32 {
        // Usually Red is playing for a win and Blue for a draw. Either way, the first search tells whether
        // Red wins.
        1 - position.empty_cells() as i32 % 2
    }

    fn null_window_search(&self, position: &Position, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped> {
        self.search(position).null_window_search(position, beta, worker)
    }

    fn candidates(&self, position: &Position, beta: i32) -> Vec<Column> {
        candidates(position, beta)
    }

    fn heuristic_move(
        position: &Position,
        moves: &[Column],
        level: Level,
        rng: &mut Pcg64,
        worker: &mut Worker<'_>,
    ) -> Column {
        heuristic::choose(position, moves, level, rng, worker)
    }
}
