//! Alpha-beta to a fixed depth with a heuristic evaluation. It gives the lower levels their moves, and proves
//! nothing.

use super::discs::Discs;
use super::fours;
use super::layout::Layout;
use super::layouts::Wide;
use super::node::Node;
use super::word::Word;
use crate::connect4::{Column, Position};
use crate::search::worker::{Stopped, Worker};

/// The value of a win, which exceeds every heuristic evaluation. A sooner win is worth a little more.
const WIN: i32 = 10_000;
/// The value of an immediate win, which no other value exceeds.
const WIN_NOW: i32 = 2 * WIN;
/// The bonus for blocking a threat, in a search that is too shallow to see why it should.
const BLOCK: i32 = 40;
/// The value of each threat.
const THREAT: i32 = 12;
/// The extra value of a threat on a row that its player gets when the board fills up.
const THREAT_ON_OWN_ROW: i32 = 18;
/// The value of each empty cell in a four that is half made.
const OPEN_TWO: i32 = 2;
/// The value of each four that is still possible.
const POSSIBLE_FOUR: i32 = 2;

/// Nodes between two looks at the clock.
const POLL_INTERVAL: u64 = 512;

/// A position whose moves are to be evaluated.
pub(in crate::connect4) struct DepthLimited {
    layout: Wide,
    mine: u128,
    filled: u128,
    empties: i32,
    centre_first: Vec<usize>,
}

impl DepthLimited {
    pub fn new(position: &Position) -> Self {
        let size = position.grid().size();
        let layout = Wide::of(size);
        let Discs { mine, filled } = Discs::of(&layout, position);
        let mut centre_first: Vec<usize> = (0..size.width()).collect();
        centre_first.sort_by_key(|x| (2 * x + 1).abs_diff(size.width()));
        Self { layout, mine, filled, empties: position.empty_cells() as i32, centre_first }
    }

    /// Evaluates a legal move, looking `depth` plies past it. A result of `alpha` or less is only an upper
    /// bound. At depth 0 the search sees its own immediate win, and gives a bonus for a block.
    pub fn value(&self, column: Column, depth: u32, alpha: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped> {
        let layout = &self.layout;
        let cell = layout.playable(self.filled) & layout.column(column.index());
        let theirs = self.mine ^ self.filled;
        let filled = self.filled | cell;

        if fours::threats(layout, self.mine, cell) != 0 {
            return Ok(WIN_NOW);
        }
        if depth == 0 {
            let blocks = fours::threats(layout, theirs, cell).count();
            return Ok(BLOCK * blocks - self.evaluate(theirs, filled, self.empties - 1));
        }
        if fours::threats(layout, theirs, layout.playable(filled)) != 0 {
            return Ok(-WIN - self.empties);
        }
        if depth == 1 {
            return Ok(-self.evaluate(theirs, filled, self.empties - 1));
        }

        let node = Node::new(layout, theirs, filled, self.empties - 1);
        let alpha = alpha.max(-WIN_NOW);
        // A node looks one ply ahead by itself, since it only has the moves that do not lose at once.
        let reply = self.search(node, depth - 2, -WIN_NOW, -alpha, worker)?;
        Ok(-reply)
    }

    fn search(
        &self,
        node: Node<u128>,
        depth: u32,
        mut alpha: i32,
        beta: i32,
        worker: &mut Worker<'_>,
    ) -> Result<i32, Stopped> {
        if node.empties <= 0 {
            return Ok(0);
        }
        if node.moves == 0 {
            return Ok(-WIN - node.empties);
        }
        if depth == 0 {
            return Ok(self.evaluate(node.mine, node.filled, node.empties));
        }

        worker.count_node(POLL_INTERVAL)?;
        // A forced move costs no depth.
        let depth = if node.is_forced() { depth } else { depth - 1 };
        for &x in &self.centre_first {
            let cell = node.moves & self.layout.column(x);
            if cell == 0 {
                continue;
            }
            let reply = self.search(node.play(&self.layout, cell), depth, -beta, -alpha, worker)?;
            alpha = alpha.max(-reply);
            if alpha >= beta {
                break;
            }
        }
        Ok(alpha)
    }

    /// The static evaluation, from the mover's point of view.
    fn evaluate(&self, mine: u128, filled: u128, empties: i32) -> i32 {
        let layout = &self.layout;
        let empty = layout.board() ^ filled;
        // When the board fills up, the player who would move last gets the upper rows.
        let my_rows = if empties % 2 == 1 { layout.upper_rows() } else { !layout.upper_rows() };
        let promise = |discs: u128, rows: u128| {
            let threats = fours::threats(layout, discs, empty);
            THREAT * threats.count()
                + THREAT_ON_OWN_ROW * (threats & rows).count()
                + OPEN_TWO * fours::open_twos(layout, discs, empty).count()
                + POSSIBLE_FOUR * fours::count_fours(layout, discs | empty)
        };
        promise(mine, my_rows) - promise(mine ^ filled, !my_rows)
    }
}
