//! Dots and Boxes as the solver sees it.

use rand_pcg::Pcg64;

use super::search::{Board, Tables, test};
use super::{Line, Position, heuristic};
use crate::platform::Path;
use crate::search::tiers::Tiers;
use crate::search::wide_table::WideTable;
use crate::search::worker::{Stopped, Watch};
use crate::search::{Bounds, Searchable};
use crate::{Level, Player, RuleError, Settings};

const MOST_DENSE_BYTES: usize = 32 << 20;

/// A graph's key does not depend on the board that it came from, so one table serves all sizes.
pub struct Engine {
    path: Path,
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
            path: Path::fastest(),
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

    fn first_need(&self) -> i32 {
        // The mover nets a box or two more often than not.
        self.lead() + 1
    }

    fn test(&self, engine: &Engine, need: i32, watch: &mut Watch<'_>) -> Result<i32, Stopped> {
        let tables = Tables { dense: engine.dense.shared(watch.warm), full: engine.full.shared(watch.warm) };
        Ok(self.lead() + test(engine.path, tables, watch, &Board::new(self).reduce(), need - self.lead())?)
    }

    fn candidates(&self, _: &Engine, _: i32) -> Vec<Line> {
        Board::new(self).candidates().into_iter().map(|(line, _)| line).collect()
    }

    fn hunch(&self, _: &Engine, moves: &[Line], level: Level, rng: &mut Pcg64, watch: &mut Watch<'_>) -> Line {
        heuristic::choose(self, moves, level, rng, watch)
    }
}
