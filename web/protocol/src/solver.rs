//! A solver that is kept between requests, so that its transposition table is kept too.

use std::any::Any;

use fourfold::{Settings, Solver};
use fourfold_render::format::Format;

/// Holds the solver of the game that was searched last. Holding only one keeps within the memory limit.
pub struct KeptSolver {
    settings: Settings,
    kept: Option<(&'static str, Box<dyn Any + Send>)>,
}

impl KeptSolver {
    pub fn new(settings: Settings) -> Self {
        Self { settings, kept: None }
    }

    pub fn holds(&self, game: &str) -> bool {
        self.kept.as_ref().is_some_and(|(kept, _)| *kept == game)
    }

    /// Makes the next search of `game` start with a new solver.
    pub fn forget(&mut self, game: &str) {
        self.kept.take_if(|(kept, _)| *kept == game);
    }

    pub(crate) fn of<N: Format>(&mut self) -> &Solver<N::Position> {
        self.kept.take_if(|(kept, _)| *kept != N::GAME);
        let (_, solver) =
            self.kept.get_or_insert_with(|| (N::GAME, Box::new(Solver::<N::Position>::new(&self.settings))));
        solver.downcast_ref().expect("the other game's solver was dropped")
    }
}
