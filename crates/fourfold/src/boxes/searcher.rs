//! Connects the Dots and Boxes search to the solver.

use rand_pcg::Pcg64;

use super::book::Book;
use super::search::estimate::weights::Weights;
use super::search::estimate::{Tree, estimate_lines};
use super::search::{Board, Tables, null_window_search};
use super::{Line, Position, heuristic};
use crate::game::Sealed;
use crate::platform::InstructionSet;
use crate::search::transposition::tiers::TableTiers;
use crate::search::worker::{Stopped, Worker};
use crate::search::{Bounds, Estimate, Searcher};
use crate::{Level, Player, RuleError, Settings};

/// The stack that the search takes for each move that it looks ahead, with some to spare.
const FRAME_BYTES: usize = 900;
/// The extra stack for the last few moves, where the search computes skeletons in larger frames.
const SKELETON_STACK_BYTES: usize = 22 << 10;

/// A proof takes about 2^(`DOUBLINGS_PER_EDGE` x edges + `DOUBLINGS_WITHOUT_EDGES`) nodes. The formula was fitted to
/// seeded positions on 4x4 to 7x7 boxes, and is usually right within a factor of three.
const DOUBLINGS_PER_EDGE: f64 = 0.63;
const DOUBLINGS_WITHOUT_EDGES: f64 = -1.7;

/// A graph's key does not depend on the board that it came from, so one table serves all sizes.
pub(crate) struct BoxesSearcher {
    instructions: InstructionSet,
    tables: TableTiers<Tables>,
    book: Book,
}

impl Position {
    pub(super) fn boxes_left(&self) -> i32 {
        let (across, down) = self.size().in_boxes();
        (across * down - self.boxes(Player::First) - self.boxes(Player::Second)) as i32
    }
}

impl BoxesSearcher {
    /// Searches with one more chain, which is so long that whoever has to open it loses. The result is positive if the
    /// mover has control.
    pub(super) fn net_with_prize(&self, position: &Position, worker: &mut Worker<'_>) -> Result<i32, Stopped> {
        // If the chain is opened early, double-dealing on it costs its receiver 4 of the difference.
        let reduced = Board::new(position).reduce().with_chain(position.boxes_left() + 5);
        null_window_search(self.instructions, self.tables.shared(worker.uses_full_table), worker, &reduced, 1)
    }
}

impl Sealed<Line> for Position {
    type Searcher = BoxesSearcher;
}

impl Searcher<Position, Line> for BoxesSearcher {
    const SCORE_STEP: i32 = 2;
    const SOLO_NODES: u64 = 400;

    fn new(settings: &Settings) -> Self {
        let book = if settings.book { Book::available() } else { Book::default() };
        Self {
            instructions: InstructionSet::fastest(),
            tables: TableTiers::new(settings.memory_bytes, Tables::new),
            book,
        }
    }

    fn check(_: &Position) -> Result<(), RuleError> {
        Ok(())
    }

    fn stack_bytes(position: &Position) -> usize {
        SKELETON_STACK_BYTES + FRAME_BYTES * position.lines_left()
    }

    fn known(&self, position: &Position) -> Bounds {
        let lead = position.lead();
        match self.book.net(position) {
            Some(net) => Bounds::exactly(lead + net),
            None => Bounds::new(lead - position.boxes_left(), lead + position.boxes_left()),
        }
    }

    fn first_guess(position: &Position) -> i32 {
        // The mover nets a box or two more often than not.
        position.lead() + 1
    }

    fn likely_nodes(position: &Position) -> u64 {
        let edges = Board::new(position).reduce().edges();
        (DOUBLINGS_PER_EDGE * edges as f64 + DOUBLINGS_WITHOUT_EDGES).exp2() as u64
    }

    fn has_estimates() -> bool {
        Weights::are_available()
    }

    fn estimate(
        &self,
        position: &Position,
        lines: &[Line],
        every_line: bool,
        worker: &mut Worker<'_>,
    ) -> Option<Estimate<Line>> {
        let tables = self.tables.shared(worker.uses_full_table);
        let mut tree = Tree::new(self.instructions, tables, Weights::available()?);
        Some(estimate_lines(&mut tree, position, lines, every_line, worker))
    }

    fn null_window_search(&self, position: &Position, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped> {
        let tables = self.tables.shared(worker.uses_full_table);
        let reduced = Board::new(position).reduce();
        let net = null_window_search(self.instructions, tables, worker, &reduced, beta - position.lead())?;
        debug_assert!((net - position.boxes_left()) % 2 == 0, "a net has the parity of the boxes that are left");
        Ok(position.lead() + net)
    }

    fn candidates(&self, position: &Position, _: i32) -> Vec<Line> {
        Board::new(position).candidates().into_iter().map(|candidate| candidate.line).collect()
    }

    fn heuristic_move(
        position: &Position,
        moves: &[Line],
        level: Level,
        rng: &mut Pcg64,
        worker: &mut Worker<'_>,
    ) -> Line {
        heuristic::choose(position, moves, level, rng, worker)
    }
}
