//! A solver that is kept between requests, so that its transposition table is kept too.

use fourfold::{Settings, Solver, boxes, connect4};
use fourfold_render::Describe;

/// Holds the solver of the game that was searched last. Holding only one keeps within the memory limit.
pub struct KeptSolver {
    settings: Settings,
    connect4: Option<Solver<connect4::Position>>,
    boxes: Option<Solver<boxes::Position>>,
}

impl KeptSolver {
    pub fn new(settings: Settings) -> Self {
        Self { settings, connect4: None, boxes: None }
    }

    pub fn holds(&self, game: &str) -> bool {
        if game == connect4::Position::NAME { self.connect4.is_some() } else { self.boxes.is_some() }
    }

    /// Makes the next search of `game` start with a new solver.
    pub fn forget(&mut self, game: &str) {
        if game == connect4::Position::NAME {
            self.connect4 = None;
        } else {
            self.boxes = None;
        }
    }

    pub(crate) fn for_connect4(&mut self) -> &Solver<connect4::Position> {
        self.boxes = None;
        self.connect4.get_or_insert_with(|| Solver::new(&self.settings))
    }

    pub(crate) fn for_boxes(&mut self) -> &Solver<boxes::Position> {
        self.connect4 = None;
        self.boxes.get_or_insert_with(|| Solver::new(&self.settings))
    }
}
