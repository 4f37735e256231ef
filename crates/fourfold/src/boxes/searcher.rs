//! Dots and Boxes as the solver sees it.

use rand_pcg::Pcg64;

use super::search::{Board, Tables, test};
use super::{Line, Position, heuristic};
use crate::platform::InstructionSet;
use crate::search::tiers::Tiers;
use crate::search::wide_table::WideTable;
use crate::search::worker::{Stopped, Worker};
use crate::search::{Bounds, Searchable};
use crate::{Level, Player, RuleError, Settings};

const MOST_DENSE_BYTES: usize = 32 << 20;

/// A graph's key does not depend on the board that it came from, so one table serves all sizes.
pub struct Engine {
    instructions: InstructionSet,
    dense: Tiers<WideTable>,
    full: Tiers<WideTable>,
}

impl Position {
    fn boxes_left(&self) -> i32 {
        let (across, down) = self.size().in_boxes();
        (across * down - self.boxes(Player::First) - self.boxes(Player::Second)) as i32
    }
}

impl Searchable<Line> for Position {
    type Engine = Engine;
    const SCORE_STEP: i32 = 2;

    fn engine(settings: &Settings) -> Engine {
        let dense_bytes = (settings.memory_bytes / 8).min(MOST_DENSE_BYTES);
        Engine {
            instructions: InstructionSet::fastest(),
            dense: Tiers::new(dense_bytes),
            full: Tiers::new(settings.memory_bytes - dense_bytes),
        }
    }

    fn check_size(&self) -> Result<(), RuleError> {
        Ok(())
    }

    fn known(&self, _: &Engine) -> Bounds {
        Bounds::new(self.lead() - self.boxes_left(), self.lead() + self.boxes_left())
    }

    fn first_guess(&self) -> i32 {
        // The mover nets a box or two more often than not.
        self.lead() + 1
    }

    fn test(&self, engine: &Engine, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped> {
        let tables = Tables { dense: engine.dense.shared(worker.warm), full: engine.full.shared(worker.warm) };
        Ok(self.lead() + test(engine.instructions, tables, worker, &Board::new(self).reduce(), beta - self.lead())?)
    }

    fn candidates(&self, _: &Engine, _: i32) -> Vec<Line> {
        Board::new(self).candidates().into_iter().map(|(line, _)| line).collect()
    }

    fn heuristic_move(
        &self,
        _: &Engine,
        moves: &[Line],
        level: Level,
        rng: &mut Pcg64,
        worker: &mut Worker<'_>,
    ) -> Line {
        heuristic::choose(self, moves, level, rng, worker)
    }
}
