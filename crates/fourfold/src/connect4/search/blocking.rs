//! Proves that a player cannot win early, because the opponent only has to block and wait.
//!
//! Scores count how soon a game is won, so most searches ask whether the *attacker* can win by a certain move. An
//! attacker who wins in the end by zugzwang cannot be refuted by claimeven, but can be refuted by this bound.
//!
//! ```text
//! 6 | A w d . d A w w |      A, d   the attacker's and the defender's discs
//! 5 | d A d . d A w w |      T      a threat of the attacker's
//! 4 | A A A T A d w w |      !      a threat of the defender's, which is a *wall*
//! 3 | d d A T A A A d |      p      a *poisoned* cell, which is one just below a threat or a wall
//! 2 | d d d ! d A d A |      w      a *waiting move*
//! 1 | d A d p d A A d |
//! ```
//!
//! The defender blocks every threat that becomes playable, and otherwise makes a waiting move: any move that is
//! lower than its column's first poisoned cell. The attacker loses at once by playing below a wall, so the wall and
//! the cells above it are out of reach. The attacker can then beat this strategy only with one of these *dangers*:
//!
//! - A horizontal or diagonal four, within reach, that contains none of its present threats. Without one, it can
//!   never make a new threat except on top of a column, where the defender blocks at once.
//! - A threat or the top of a vertical four on a poisoned cell, where the defender cannot safely block.
//!
//! Without a danger, each move of the attacker's makes at most one threat playable, and the defender can block that one
//! safely. A waiting move makes none playable. So the attacker cannot win until all the waiting moves have been played.
//! In the picture there is no danger, so the attacker cannot win in fewer than five turns.

use super::fours;
use super::layout::Layout;
use super::node::Node;
use super::word::Word;

/// The dangers from the mover, whose `threats` these are, if every threat of the defender's is a wall.
#[inline(always)]
pub(super) fn dangers<W: Word, L: Layout<Word = W>>(layout: &L, node: &Node<W>, threats: W) -> W {
    dangers_with(layout, node, threats, node.their_threats)
}

#[inline(always)]
fn dangers_with<W: Word, L: Layout<Word = W>>(layout: &L, node: &Node<W>, threats: W, walls: W) -> W {
    let reachable = layout.up_to(layout.below(walls)) & !node.filled;
    let cells = node.mine | (reachable & !threats);
    let poisoned = layout.below(threats | walls);
    let blocks = (fours::vertical_fours(layout, cells) << 3) | (threats & reachable);
    fours::non_vertical_fours(layout, cells) | (blocks & poisoned)
}

/// An upper bound on the mover's score. The node must have no `dangers`, and no playable threat of the defender's.
#[inline(always)]
pub(super) fn bound<W: Word, L: Layout<Word = W>>(layout: &L, node: &Node<W>, threats: W) -> i32 {
    // Fewer walls leave more waiting moves, but a threat that both players have must stay a wall.
    let shared = threats & node.their_threats;
    let walls = if dangers_with(layout, node, threats, shared) == W::NONE { shared } else { node.their_threats };
    let poisoned = layout.below(threats | walls);
    let waiting_moves = (layout.up_to(poisoned) & !poisoned & !node.filled).count();
    // The waiting moves last for `waiting_moves / 2` turns each. The attacker cannot win on the turn after those
    // either, since the defender has not yet made a bad move.
    ((node.empties + 1) / 2 - waiting_moves / 2 - 1).max(0)
}
