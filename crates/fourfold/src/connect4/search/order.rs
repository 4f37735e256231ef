//! Move ordering. A move's rank is a weighted sum of features of the position that it leads to.
//!
//! A bad order makes the search slow, but never wrong.

use super::children::Children;
use super::fours;
use super::history::{History, MAX_HISTORY_SCORE};
use super::layout::Layout;
use super::node::Node;
use super::word::Word;

/// The number of features that `ranks` counts for each move.
pub const FEATURES: usize = 15;
/// The number of weights that `ranks` uses. There is one for each feature, one for the history score, and one for
/// each cell by its distance from the centre (4 values) and its row (6 values).
pub const FULL_TERMS: usize = FEATURES + 1 + 4 * 6;
/// The weights of `quick_rank` follow: five for its features, one for a cell on an upper row, and one for the
/// distance from the centre.
pub const TERMS: usize = FULL_TERMS + QUICK_FEATURES + 2;
const QUICK_FEATURES: usize = 5;
/// There is one row of weights for each parity of the empty cells, and for whether the mover needs a win or
/// less.
pub type Weights = [[i16; TERMS]; 4];

/// The move order for one board size.
pub(super) struct Order([Case; 4]);

/// One row of the weights, and what it gives each cell in the full and in the quick ranking.
pub(super) struct Case {
    weights: [i16; TERMS],
    full_places: [i16; u128::BITS as usize],
    quick_places: [i16; u128::BITS as usize],
}

impl Order {
    pub fn new(layout: &impl Layout, weights: &Weights) -> Self {
        Self(weights.map(|weights| {
            let mut case = Case { weights, full_places: [0; _], quick_places: [0; _] };
            let [.., upper_row, remoteness] = weights;
            for column in 0..layout.width() {
                let half_columns = (2 * column + 1).abs_diff(layout.width());
                let from_centre = half_columns / 2;
                for row in 0..layout.height() as usize {
                    let index = column * layout.stride() as usize + row;
                    let is_upper = (layout.height() as usize - row) % 2 == 1;
                    case.full_places[index] =
                        weights[FEATURES + 1 + 6 * from_centre.min(3) + row.min(5)] - from_centre as i16;
                    case.quick_places[index] = upper_row * i16::from(is_upper) + remoteness * half_columns as i16;
                }
            }
            case
        }))
    }

    #[inline(always)]
    pub fn case(&self, empties: i32, beta: i32) -> &Case {
        &self.0[2 * (empties & 1) as usize + usize::from(beta > 0)]
    }
}

impl Case {
    /// The rank of each move. Higher is better.
    #[inline(always)]
    pub fn ranks<W: Word, L: Layout<Word = W>>(
        &self,
        layout: &L,
        history: &History,
        node: &Node<W>,
        children: &Children<L>,
    ) -> L::Lanes<i32> {
        let mut sums = L::Lanes::<i64>::default();
        children.groups.each::<L>(
            #[inline(always)]
            |group| {
                for lane in group {
                    sums[lane] = weighted_sum(features(layout, node, children, lane), &self.weights);
                }
            },
        );
        let mut ranks = L::Lanes::<i32>::default();
        for lane in 0..children.groups.moves {
            let cell = children.cells[lane];
            let history_score = history.score(node.empties, cell) * i32::from(self.weights[FEATURES]);
            let place = i32::from(self.full_places[cell.index() % self.full_places.len()]);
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
        let features: [W; QUICK_FEATURES] =
            [threats & upper, threats & !upper, children.unrefuted[lane], children.dangers[lane], children.moves[lane]];
        let place = i32::from(self.quick_places[cell.index() % self.quick_places.len()]);
        weighted_sum(features, &self.weights[FULL_TERMS..]) as i32 + place + (history.score(node.empties, cell) >> 2)
    }
}

/// The sets of cells that `ranks` counts for one move.
#[inline(always)]
fn features<W: Word, L: Layout<Word = W>>(
    layout: &L,
    node: &Node<W>,
    children: &Children<L>,
    lane: usize,
) -> [W; FEATURES] {
    let cell = children.cells[lane];
    let threats = children.threats[lane];
    let replies = children.moves[lane];
    let mine = node.mine | cell;
    let theirs = node.mine ^ node.filled;
    let empty = layout.board() ^ node.filled ^ cell;
    let my_twos = fours::open_twos(layout, mine, empty);
    let their_twos = fours::open_twos(layout, theirs, empty);
    let upper = layout.upper_rows();
    [
        // Threats and open twos, by the parity of their rows.
        threats & upper,
        threats & !upper,
        my_twos & upper,
        my_twos & !upper,
        their_twos & upper,
        their_twos & !upper,
        // Threats that force the reply.
        threats & replies,
        // The opponent's fours that claimeven would not refute, that are still possible, and that blocking would
        // not stop.
        children.unrefuted[lane],
        fours::fours(layout, theirs | empty),
        children.dangers[lane],
        // Threats that may get a second threat just above or below them.
        threats & (my_twos << 1 | my_twos >> 1),
        // What the opponent's safe replies can build or block, and how many there are.
        their_twos & replies,
        my_twos & replies,
        replies,
        // Whether the move lands on an opposing disc.
        layout.below(cell) & theirs,
    ]
}

#[inline(always)]
fn weighted_sum<W: Word, const COUNT: usize>(features: [W; COUNT], weights: &[i16]) -> i64 {
    let mut sum = 0;
    for (cells, &weight) in features.into_iter().zip(weights) {
        sum += i64::from(cells.count()) * i64::from(weight);
    }
    sum
}
