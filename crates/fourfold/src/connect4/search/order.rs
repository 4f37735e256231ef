//! Move ordering. A move's rank is a weighted sum of features of the position that it leads to. `features` lists
//! them, and `weights` says what each is worth.
//!
//! A bad order makes the search slow, but never wrong.

use super::children::Children;
use super::features::{Features, weigh};
use super::history::{History, MAX_HISTORY_SCORE};
use super::layout::Layout;
use super::node::Node;
use super::weights::{Row, Weights};
use super::word::Word;

/// The bits of the largest bitboard.
const CELLS: usize = u128::BITS as usize;
/// The quick rank counts a quarter of the history score.
const QUICK_HISTORY_SHIFT: u32 = 2;

/// The move order for one board size.
pub(super) struct Order([Case; 4]);

/// One row of the weights, and what it gives each cell for its place in the full and in the quick rank.
pub(super) struct Case {
    weights: Row,
    full_places: [i16; CELLS],
    quick_places: [i16; CELLS],
}

impl Order {
    pub fn new(layout: &impl Layout, weights: &Weights) -> Self {
        Self(weights.map(|row| Case::new(layout, bytemuck::cast(row))))
    }

    /// The case for a search at `beta`, as the table on `Weights` numbers them.
    #[inline(always)]
    pub fn case(&self, empties: i32, beta: i32) -> &Case {
        let parity = (empties & 1) as usize;
        let needs_win = usize::from(beta > 0);
        &self.0[2 * parity + needs_win]
    }
}

impl Case {
    fn new(layout: &impl Layout, weights: Row) -> Self {
        let mut case = Self { weights, full_places: [0; CELLS], quick_places: [0; CELLS] };
        let height = layout.height() as usize;
        for column in 0..layout.width() {
            let half_columns = (2 * column + 1).abs_diff(layout.width());
            let from_centre = half_columns / 2;
            for row in 0..height {
                let index = column * layout.stride() as usize + row;
                // Subtracting the distance breaks ties between the outer columns, which share their weights.
                case.full_places[index] = weights.place(from_centre, row) - from_centre as i16;

                case.quick_places[index] = weights.quick.remoteness * half_columns as i16;
                let is_upper = (height - row) % 2 == 1;
                if is_upper {
                    case.quick_places[index] += weights.quick.on_upper_cell;
                }
            }
        }
        case
    }

    /// The rank of each move. Higher is better.
    #[inline(always)]
    pub fn ranks<W: Word, L: Layout<Word = W>>(
        &self,
        layout: &L,
        history: &History,
        node: &Node<W>,
        children: &Children<L>,
    ) -> L::Lanes<i32> {
        // The features have a loop of their own, because the look-ups below would keep it from being vectorised.
        let mut sums = L::Lanes::<i64>::default();
        children.groups.each::<L>(
            #[inline(always)]
            |group| {
                for lane in group {
                    sums[lane] = Features::of(layout, node, children, lane).weighted_sum(&self.weights.features);
                }
            },
        );

        let mut ranks = L::Lanes::<i32>::default();
        for lane in 0..children.groups.moves {
            let cell = children.cells[lane];
            let history_score = history.score(node.empties, cell) * i32::from(self.weights.history)
                + history.ply_score(node.empties, cell) * i32::from(self.weights.ply_history);
            let place = i32::from(self.full_places[cell.index() % CELLS]);
            ranks[lane] = sums[lane] as i32 + place + (history_score >> MAX_HISTORY_SCORE.ilog2());
        }
        ranks
    }

    /// A cheaper rank for small subtrees. It uses only what the search has already computed.
    #[inline(always)]
    pub fn quick_rank<W: Word, L: Layout<Word = W>>(
        &self,
        layout: &L,
        history: &History,
        node: &Node<W>,
        children: &Children<L>,
        lane: usize,
    ) -> i32 {
        let cell = children.cells[lane];
        let threats = children.threats[lane];
        let upper = layout.upper_rows();

        let weights = &self.weights.quick;
        let sum = weigh(threats & upper, weights.upper_threats)
            + weigh(threats & !upper, weights.lower_threats)
            + weigh(children.unrefuted[lane], weights.unrefuted)
            + weigh(children.dangers[lane], weights.dangers)
            + weigh(children.moves[lane], weights.replies);
        let place = i32::from(self.quick_places[cell.index() % CELLS]);
        sum as i32 + place + (history.score(node.empties, cell) >> QUICK_HISTORY_SHIFT)
    }
}
