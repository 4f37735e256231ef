//! What the move order counts in the position after a move.

use super::children::Children;
use super::fours;
use super::layout::Layout;
use super::node::Node;
use super::word::Word;

/// The number of fields in `Features`.
pub const FEATURES: usize = 15;

/// The sets of cells that count toward the rank of one move. The fields are in the order of their weights.
///
/// *Upper* cells are on the top row or an even number of rows below it, and the others are *lower*. Threats and open
/// twos belong to the player who made the move, unless their name begins with `their`.
pub(super) struct Features<W> {
    upper_threats: W,
    lower_threats: W,
    upper_twos: W,
    lower_twos: W,
    their_upper_twos: W,
    their_lower_twos: W,
    /// Threats that force the reply.
    forcing_threats: W,
    /// The opponent's fours that claimeven would not refute.
    unrefuted: W,
    /// The opponent's fours that are still possible.
    their_fours: W,
    /// What the opponent could do that blocking would not stop.
    dangers: W,
    /// Threats that may get a second threat just above or below them.
    stackable_threats: W,
    /// Safe replies that build on an open two of the opponent's.
    building_replies: W,
    /// Safe replies that block an open two of the mover's.
    blocking_replies: W,
    /// All safe replies.
    replies: W,
    /// The opposing disc that the move lands on, if any.
    covered_disc: W,
}

impl<W: Word> Features<W> {
    /// The features of the move in one `lane` of a node's `children`.
    #[inline(always)]
    pub fn of<L: Layout<Word = W>>(layout: &L, node: &Node<W>, children: &Children<L>, lane: usize) -> Self {
        let cell = children.cells[lane];
        let threats = children.threats[lane];
        let replies = children.moves[lane];
        let mine = node.mine | cell;
        let theirs = node.mine ^ node.filled;
        let empty = layout.board() ^ node.filled ^ cell;
        let twos = fours::open_twos(layout, mine, empty);
        let their_twos = fours::open_twos(layout, theirs, empty);
        let upper = layout.upper_rows();

        Self {
            upper_threats: threats & upper,
            lower_threats: threats & !upper,
            upper_twos: twos & upper,
            lower_twos: twos & !upper,
            their_upper_twos: their_twos & upper,
            their_lower_twos: their_twos & !upper,
            forcing_threats: threats & replies,
            unrefuted: children.unrefuted[lane],
            their_fours: fours::fours(layout, theirs | empty),
            dangers: children.dangers[lane],
            stackable_threats: threats & (twos << 1 | twos >> 1),
            building_replies: their_twos & replies,
            blocking_replies: twos & replies,
            replies,
            covered_disc: layout.below(cell) & theirs,
        }
    }

    #[inline(always)]
    pub fn weighted_sum(self, weights: &[i16; FEATURES]) -> i64 {
        let in_order: [W; FEATURES] = [
            self.upper_threats,
            self.lower_threats,
            self.upper_twos,
            self.lower_twos,
            self.their_upper_twos,
            self.their_lower_twos,
            self.forcing_threats,
            self.unrefuted,
            self.their_fours,
            self.dangers,
            self.stackable_threats,
            self.building_replies,
            self.blocking_replies,
            self.replies,
            self.covered_disc,
        ];
        let mut sum = 0;
        for (cells, &weight) in in_order.into_iter().zip(weights) {
            sum += weigh(cells, weight);
        }
        sum
    }
}

/// Gives `weight` for each of `cells`.
#[inline(always)]
pub(super) fn weigh(cells: impl Word, weight: i16) -> i64 {
    i64::from(cells.count()) * i64::from(weight)
}
