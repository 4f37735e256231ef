//! Alpha-beta to a fixed depth with a heuristic evaluation. It gives the lower levels their moves, and proves
//! nothing.

use super::fours;
use super::layout::Layout;
use super::layouts::Wide;
use super::node::Node;
use super::sized::bitboards;
use super::word::Word;
use crate::connect4::{Column, Position};
use crate::search::worker::{Stopped, Worker};

/// The value of a win, which exceeds every heuristic evaluation. A sooner win is worth a little more.
const WIN: i32 = 10_000;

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
        let layout = Wide::new(size.width(), size.height() as u32);
        let (mine, filled) = bitboards(&layout, position);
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
            return Ok(2 * WIN);
        }
        if depth == 0 {
            return Ok(
                40 * fours::threats(layout, theirs, cell).count() - self.evaluate(theirs, filled, self.empties - 1)
            );
        }
        if fours::threats(layout, theirs, layout.playable(filled)) != 0 {
            return Ok(-WIN - self.empties);
        }
        if depth == 1 {
            return Ok(-self.evaluate(theirs, filled, self.empties - 1));
        }
        let node = Node::new(layout, theirs, filled, self.empties - 1);
        Ok(-self.search(node, depth - 2, -2 * WIN, -alpha.max(-2 * WIN), worker)?)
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
        worker.count_node(512)?;
        let depth = depth - u32::from(!node.is_forced());
        for cell in self.centre_first.iter().map(|&x| node.moves & self.layout.column(x)).filter(|&cell| cell != 0) {
            alpha = alpha.max(-self.search(node.play(&self.layout, cell), depth, -beta, -alpha, worker)?);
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
            12 * threats.count()
                + 18 * (threats & rows).count()
                + 2 * fours::open_twos(layout, discs, empty).count()
                + 2 * fours::count_fours(layout, discs | empty)
        };
        promise(mine, my_rows) - promise(mine ^ filled, !my_rows)
    }
}
