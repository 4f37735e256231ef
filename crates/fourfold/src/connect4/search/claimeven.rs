//! Claimeven (Allis 1988, who also calls it follow-up) proves a bound without a search.
//!
//! The *follower* has just moved, and the *leader* is to move. Split each column's empty cells into pairs,
//! from the top down. Whenever the leader plays the lower cell of a pair (`l`), the follower answers on the
//! upper one (`f`). The follower therefore gets the top row and every second row below it.
//!
//! ```text
//! 6 | f f f f f f f |      L, F   the leader's and the follower's discs
//! 5 | l l l l l l l |      l, f   the empty cells that each will get
//! 4 | f f f s f f f |      s      a spare
//! 3 | l l l L l l l |
//! 2 | f f s F f f f |
//! 1 | l l F L l l l |
//! ```
//!
//! If the leader has no four among the cells `L`, `l` and `s`, it cannot win. In this picture it has several
//! on row 3, so the strategy proves nothing.
//!
//! A column with an odd number of empty cells has one cell left over, which we call a *spare*. The follower
//! answers a spare with another spare. That works if their number is even, and to be safe we assume that the
//! leader gets them all.
//!
//! If the number of spares is odd, the follower needs a threat (`T`) on one of the leader's rows, which is
//! Allis's odd threat. The follower pairs that column the other way, which adds or removes one spare:
//!
//! ```text
//! 4 | f |      4 |   |
//! 3 | l |  ->  3 | T |
//! 2 | f |      2 | l |
//! 1 | l |      1 | s |
//! ```
//!
//! If the number of spares is even, the follower can pair two such columns the other way.
//!
//! Play in a column ends at the lowest `f` cell that is a threat of the follower's, since the follower wins
//! there. The cells above it do not count for the leader.

use super::fours;
use super::layout::Layout;
use super::word::Word;

/// How the empty cells are shared out when the follower plays claimeven.
pub(in crate::connect4) struct Split<W> {
    /// The cells that the follower is sure to get, if play goes that far.
    pub claimed: W,
    /// The cells that can still be played before the follower wins.
    pub reachable: W,
    /// The playable cells that have no partner above them.
    pub spares: W,
    /// The fours that the leader could still make. If there are none, the strategy works.
    pub unrefuted: W,
}

/// The follower's `threats` that let it pair a column the other way.
#[inline(always)]
pub(in crate::connect4) fn odd_threats<L: Layout>(layout: &L, filled: L::Word, threats: L::Word) -> L::Word {
    threats & !layout.playable(filled) & !layout.upper_rows()
}

/// Two of the `odd_threats` that are in different columns, or none.
#[inline(always)]
pub(super) fn pair_of<L: Layout>(layout: &L, odd_threats: L::Word) -> L::Word {
    let lowest = odd_threats & layout.up_to(odd_threats);
    let second = lowest.without_lowest().lowest();
    if second == L::Word::NONE { second } else { lowest.lowest() | second }
}

/// Shares out the empty cells. `threats` are the follower's. The columns of `chosen` are paired the other way. They
/// are `odd_threats` in different columns, and their number must have the same parity as that of the empty cells.
#[inline(always)]
pub(in crate::connect4) fn split<L: Layout>(
    layout: &L,
    leader: L::Word,
    filled: L::Word,
    threats: L::Word,
    chosen: L::Word,
) -> Split<L::Word> {
    let empty = layout.board() ^ filled;
    let rows = layout.upper_rows() ^ layout.columns_of(chosen);
    let claimed = empty & !layout.playable(filled) & rows;
    let reachable = empty & layout.up_to(threats & claimed);
    let unrefuted = fours::fours(layout, leader | reachable & !claimed);
    Split { claimed, reachable, spares: layout.playable(filled) & rows, unrefuted }
}

impl<W: Word> Split<W> {
    /// A lower bound on the follower's score, given that no four is unrefuted.
    #[inline(always)]
    pub fn score<L: Layout<Word = W>>(&self, layout: &L, follower: W, filled: W, threats: W) -> i32 {
        let stops = (threats & self.claimed & self.reachable).count();
        if stops == 0 {
            return i32::from(fours::fours(layout, follower | self.claimed) != W::NONE);
        }
        // The leader delays the loss as long as it can. When it finally loses, the unreachable cells are
        // still empty, and so is the last pair of cells in every other column with a stop.
        let unreachable = (layout.board() ^ filled ^ self.reachable).count();
        unreachable / 2 + stops
    }
}
