//! The follow-up strategy: proofs without search, for a player who answers every move on top of it.
//!
//! The *follower* has just moved and the *leader* is to move. Split the empty cells into vertical
//! pairs, from the top down. The follower answers the lower cell of a pair (`l`) with the upper
//! one (`f`), and so gets the top row and every second row below it (Allis's *claimeven*).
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
//! A column with an odd number of empty cells leaves its playable cell over. The follower answers
//! one such *spare* with another, which works while their number is even; we let the leader have
//! them all. When their number is odd, the follower needs a threat (`T`) on one of the other rows.
//! It pairs that column the other way, up to the threat, which adds or removes one spare:
//!
//! ```text
//! 4 | f |      4 |   |
//! 3 | l |  ->  3 | T |
//! 2 | f |      2 | l |
//! 1 | l |      1 | s |
//! ```
//!
//! Play in a column ends at the follower's lowest threat on a cell of its own. If the leader has
//! no four among `L`, `l` and `s`, it cannot win. In the first picture it has several, on row 3.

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
    /// Empty if the strategy works. Otherwise it has a cell for each four that the leader could still make,
    /// or for the threat that the follower lacks.
    pub unrefuted: W,
}

/// The follower's `threats` that let it pair a column the other way.
#[inline(always)]
pub(in crate::connect4) fn odd_threats<L: Layout>(layout: &L, filled: L::Word, threats: L::Word) -> L::Word {
    threats & !layout.playable(filled) & !layout.upper_rows()
}

/// Shares out the empty cells. `threats` are the follower's. If the number of empty cells is odd, `odd_threat`
/// is one of the `odd_threats`, or the empty set if there is none.
#[inline(always)]
pub(in crate::connect4) fn split<L: Layout>(
    layout: &L,
    leader: L::Word,
    filled: L::Word,
    threats: L::Word,
    odd_threat: Option<L::Word>,
) -> Split<L::Word> {
    let empty = layout.board() ^ filled;
    let not_playable = empty & !layout.playable(filled);
    let mut rows = layout.upper_rows();
    let mut unrefuted = L::Word::NONE;
    if let Some(threat) = odd_threat {
        // The carry runs up the threat's column into the roof.
        let roof = (layout.board() + threat) & layout.roof();
        rows = rows ^ (roof - (roof >> layout.height()));
        unrefuted = if threat == L::Word::NONE { L::Word::ONE << layout.height() } else { L::Word::NONE };
    }
    let claimed = not_playable & rows;
    let stops = threats & claimed | layout.roof();
    let reachable = empty & (stops ^ (stops - layout.floor()));
    unrefuted = unrefuted | fours::fours(layout, leader | reachable & !claimed);
    Split { claimed, reachable, spares: layout.playable(filled) & rows, unrefuted }
}

impl<W: Word> Split<W> {
    /// The least that the follower scores, given that there are no flaws.
    #[inline(always)]
    pub fn score<L: Layout<Word = W>>(&self, layout: &L, follower: W, filled: W, threats: W) -> i32 {
        let stops = (threats & self.claimed & self.reachable).count();
        if stops == 0 {
            return i32::from(fours::fours(layout, follower | self.claimed) != W::NONE);
        }
        // The leader puts off the loss by filling all but the last pair below each other threat.
        let unreachable = (layout.board() ^ filled ^ self.reachable).count();
        unreachable / 2 + stops
    }
}
