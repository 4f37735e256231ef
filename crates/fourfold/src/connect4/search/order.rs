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
/// There is a weight for each feature, one for the history score, and one for each cell by its distance from
/// the centre (4 values) and its row (6 values).
pub const TERMS: usize = FEATURES + 1 + 4 * 6;
/// There is one row of weights for each parity of the empty cells, and for whether the mover needs a win or
/// less.
pub type Weights = [[i16; TERMS]; 4];

/// The rank of each column's move. Higher is better.
#[inline(always)]
pub(super) fn ranks<W: Word, L: Layout<Word = W>>(
    layout: &L,
    weights: &Weights,
    history: &History,
    node: &Node<W>,
    children: &Children<L>,
    beta: i32,
) -> L::Lanes<i32> {
    let weights = &weights[2 * (node.empties & 1) as usize + usize::from(beta > 0)];
    let upper = layout.upper_rows();
    let theirs = node.mine ^ node.filled;
    let mut sums = L::per_lane::<i64>();
    layout.each_lane(
        #[inline(always)]
        |lane| {
            let cell = node.moves & layout.column(lane);
            let (mine, empty) = (node.mine | cell, layout.board() ^ node.filled ^ cell);
            let (threats, replies) = (children.threats[lane], children.moves[lane]);
            let my_twos = fours::open_twos(layout, mine, empty);
            let their_twos = fours::open_twos(layout, theirs, empty);
            let features: [W; FEATURES] = [
                // Threats and open twos, by the parity of their rows.
                threats & upper,
                threats & !upper,
                my_twos & upper,
                my_twos & !upper,
                their_twos & upper,
                their_twos & !upper,
                // Threats that force the reply, and fours that claimeven would not refute.
                threats & replies,
                children.unrefuted[lane],
                // The fours that are still possible for each player.
                fours::fours(layout, theirs | empty),
                fours::fours(layout, mine | empty),
                // Threats that may get a second threat just above or below them.
                threats & (my_twos << 1 | my_twos >> 1),
                // What the opponent's safe replies can build or block, and how many there are.
                their_twos & replies,
                my_twos & replies,
                replies,
                // Whether the move lands on an opposing disc.
                cell >> 1 & theirs,
            ];
            for (cells, &weight) in features.into_iter().zip(weights) {
                sums[lane] += i64::from(cells.count()) * i64::from(weight);
            }
        },
    );
    let mut ranks = L::per_lane::<i32>();
    for lane in 0..layout.width() {
        let from_centre = (2 * lane + 1).abs_diff(layout.width()) / 2;
        let row = (node.filled & layout.column(lane)).count() as usize;
        let place = i32::from(weights[FEATURES + 1 + 6 * from_centre.min(3) + row.min(5)]) - from_centre as i32;
        let history_score =
            history.score(node.empties, node.moves & layout.column(lane)) * i32::from(weights[FEATURES]);
        ranks[lane] = sums[lane] as i32 + place + (history_score >> MAX_HISTORY_SCORE.ilog2());
    }
    ranks
}

/// A cheaper ranking for small subtrees, by threats, history and closeness to the centre.
#[inline(always)]
pub(super) fn quick_ranks<W: Word, L: Layout<Word = W>>(
    layout: &L,
    history: &History,
    node: &Node<W>,
    children: &Children<L>,
) -> L::Lanes<i32> {
    let mut ranks = L::per_lane::<i32>();
    for lane in 0..layout.width() {
        let history_score = history.score(node.empties, node.moves & layout.column(lane));
        let from_centre = (2 * lane + 1).abs_diff(layout.width()) as i32;
        ranks[lane] = MAX_HISTORY_SCORE * children.threats[lane].count() + history_score - 32 * from_centre;
    }
    ranks
}
