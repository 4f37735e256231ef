//! Connect Four as the solver sees it.

use std::sync::{Arc, Mutex, PoisonError};

use rand_pcg::Pcg64;

use super::search::{SizedSearch, search_for};
use super::{Column, Position, Size, heuristic};
use crate::search::worker::{Stopped, Worker};
use crate::search::{Bounds, Searchable};
use crate::{Ending, Game, Level, RuleError, Settings};

/// The search for the size last asked about. A key means nothing on another size, so a change of
/// size starts afresh.
pub struct Engine {
    settings: Settings,
    current: Mutex<Option<(Size, Arc<dyn SizedSearch>)>>,
}

impl Engine {
    fn search(&self, position: &Position) -> Arc<dyn SizedSearch> {
        let size = position.grid().size();
        let mut current = self.current.lock().unwrap_or_else(PoisonError::into_inner);
        current.take_if(|(held, _)| *held != size);
        Arc::clone(&current.get_or_insert_with(|| (size, search_for(size, &self.settings).into())).1)
    }
}

impl Searchable<Column> for Position {
    type Engine = Engine;
    const SCORE_STEP: i32 = 1;

    fn engine(settings: &Settings) -> Engine {
        Engine { settings: settings.clone(), current: Mutex::new(None) }
    }

    fn check_size(&self) -> Result<(), RuleError> {
        let size = self.grid().size();
        if size.width() >= 4 && size.height() >= 4 && size.width() * (size.height() + 1) <= 128 {
            return Ok(());
        }
        Err(RuleError(format!(
            "the solver takes boards from 4x4 up where width x (height + 1) is at most 128, not {size}"
        )))
    }

    fn known(&self, engine: &Engine) -> Bounds {
        let win = (self.empty_cells() as i32 + 2) / 2;
        match self.ending() {
            Some(Ending::Won(winner)) => Bounds::exactly(if winner == self.to_move() { win } else { -win }),
            Some(Ending::Draw) => Bounds::exactly(0),
            None => engine.search(self).known(self),
        }
    }

    fn first_guess(&self) -> i32 {
        // Blue most often has to hold, and Red to win: either test settles who is playing to win.
        1 - self.empty_cells() as i32 % 2
    }

    fn test(&self, engine: &Engine, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped> {
        engine.search(self).test(self, beta, worker)
    }

    fn candidates(&self, engine: &Engine, beta: i32) -> Vec<Column> {
        engine.search(self).candidates(self, beta)
    }

    fn heuristic_move(
        &self,
        _: &Engine,
        moves: &[Column],
        level: Level,
        rng: &mut Pcg64,
        worker: &mut Worker<'_>,
    ) -> Column {
        heuristic::choose(self, moves, level, rng, worker)
    }
}
