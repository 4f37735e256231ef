//! Proves who has control, which is to win Nimstring.

use std::ops::ControlFlow;

use super::Position;
use super::searcher::BoxesSearcher;
use crate::analysis::Session;
use crate::platform::threads::with_stack;
use crate::search::Searcher;
use crate::{Game, Limits, Player, Solver};

/// With more boxes left than this, the chain that decides control would not fit in a graph.
const MOST_BOXES: i32 = 400;

impl Solver<Position> {
    /// Proves who has control: the player who can make the other open every long chain and loop.
    ///
    /// This is the winner of Nimstring, which is played like Dots and Boxes, and is lost by whoever takes the last box
    /// and so cannot finish their turn. It returns `None` if the game is over, if over 400 boxes are left, or if the
    /// search is stopped. `progress` is called about every 10 ms, and can stop it.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use fourfold::{Limits, Player, Solver, boxes};
    ///
    /// // The only region is a chain of 3, which A has to open.
    /// let position: boxes::Position = "4 2\na1b1 b1c1 c1d1 a2b2 b2c2 c2d2".parse()?;
    /// let control = Solver::default().control(&position, &Limits::default(), || ControlFlow::Continue(()));
    /// assert_eq!(control, Some(Player::Second));
    /// # Ok::<(), fourfold::ReadError>(())
    /// ```
    pub fn control(
        &self,
        position: &Position,
        limits: &Limits,
        mut progress: impl FnMut() -> ControlFlow<()>,
    ) -> Option<Player> {
        if position.ending().is_some() || position.boxes_left() > MOST_BOXES {
            return None;
        }
        let listen = |()| progress().is_continue();
        let net = with_stack(BoxesSearcher::stack_bytes(position), listen, |report| {
            let mut session = Session::new(self, limits);
            let searcher = session.searcher();
            session.run(&|worker| searcher.net_with_prize(position, worker), &mut |_| report(()))
        });
        Some(if net.ok()? > 0 { position.to_move() } else { !position.to_move() })
    }
}
