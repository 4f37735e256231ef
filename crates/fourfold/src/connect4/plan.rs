//! Finds a plan: a few fours that are enough for a win.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::search::{FourSet, RestrictedSearch, restricted_search};
use super::searcher::Connect4Searcher;
use super::{Cell, Grid, Position};
use crate::analysis::Budget;
use crate::platform::threads::with_stack;
use crate::search::Searcher;
use crate::search::worker::{Stopped, Worker};
use crate::{Game, Limits, Player};

/// How many fours the first search allows.
const FIRST_FOURS: usize = 4;
/// The most stack that one ply of the search takes.
const FRAME_BYTES: usize = 1024;

/// Fours that are enough for a win: the player is proven to win even if none of their other fours counts.
///
/// A position can have several plans, and a plan need not be the quickest way to win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The player who wins.
    pub player: Player,
    /// The cells of each four, from left to right, or upward in a column. The fours that have the most discs come first.
    pub fours: Vec<[Cell; 4]>,
    /// Whether the win is proven to need every one of the fours. If not, the search was stopped early.
    pub is_minimal: bool,
    /// Whether it wins by zugzwang, which means that it would fail if the opponent could pass. It is `None` if the
    /// search was stopped before it knew.
    pub needs_zugzwang: Option<bool>,
}

impl Position {
    /// Finds a plan with which `player` wins, whoever is to move.
    ///
    /// It returns `None` if they do not win, if the game is over, if the solver does not support the board, or if the
    /// search is stopped before it has proven a win. The search uses one thread and up to 12 MiB. It calls `progress`
    /// about every 10 ms, and stops if that returns `Break`.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use fourfold::{Limits, Player, connect4};
    ///
    /// let position: connect4::Position = "44433336664376".parse()?;
    /// let plan = position.plan(Player::First, &Limits::default(), || ControlFlow::Continue(()));
    /// assert_eq!(plan.expect("Red wins").fours, [[(4, 4), (5, 3), (6, 2), (7, 1)]]);
    /// # Ok::<(), fourfold::ReadError>(())
    /// ```
    pub fn plan(&self, player: Player, limits: &Limits, progress: impl FnMut() -> ControlFlow<()>) -> Option<Plan> {
        let fours = open_fours(self.grid(), player, |_| true);
        self.search_with(player, &fours, limits, progress, |search, worker| {
            let mut enough = first_win(search, fours.len(), worker)?;
            let is_minimal = reduce(search, &mut enough, worker).is_ok();
            search.allow_passes();
            let needs_zugzwang = search.prove(enough, worker).ok().map(|proof| proof.is_none());
            Some(Plan { player, fours: enough.map(|four| fours[four]).collect(), is_minimal, needs_zugzwang })
        })
    }

    /// Whether `player` is proven to win if only these `fours` count for them. They are written as in a [`Plan`], and
    /// the search is limited as for [`plan`](Self::plan).
    pub fn wins_with(
        &self,
        player: Player,
        fours: &[[Cell; 4]],
        limits: &Limits,
        progress: impl FnMut() -> ControlFlow<()>,
    ) -> bool {
        let fours = open_fours(self.grid(), player, |four| fours.contains(four));
        let all = (0..fours.len()).collect();
        self.search_with(player, &fours, limits, progress, |search, worker| search.prove(all, worker).ok()?).is_some()
    }

    fn search_with<T: Send>(
        &self,
        player: Player,
        fours: &[[Cell; 4]],
        limits: &Limits,
        mut progress: impl FnMut() -> ControlFlow<()>,
        work: impl Fn(&mut dyn RestrictedSearch, &mut Worker<'_>) -> Option<T> + Sync,
    ) -> Option<T> {
        if self.ending().is_some() || Connect4Searcher::check(self).is_err() {
            return None;
        }
        let listen = |()| progress().is_continue();
        with_stack(FRAME_BYTES * self.empty_cells(), listen, |report| {
            let mut budget = Budget::new(limits);
            let mut keep_going = |nodes| budget.keep_going(nodes, || report(()));
            work(&mut *restricted_search(self, player, fours), &mut Worker::new(false, None, &mut keep_going))
        })
    }
}

fn discs_in(grid: &Grid, four: &[Cell; 4]) -> usize {
    four.iter().filter(|&&cell| grid.disc(cell).is_some()).count()
}

/// The wanted fours that `player` can still make, from the most promising. On a large board, the last ones are left out.
fn open_fours(grid: &Grid, player: Player, is_wanted: impl Fn(&[Cell; 4]) -> bool) -> Vec<[Cell; 4]> {
    let all = grid.cells().flat_map(|cell| grid.fours_through(cell).filter(move |four| four[0] == cell));
    let mut open: Vec<_> =
        all.filter(is_wanted).filter(|four| four.iter().all(|&cell| grid.disc(cell) != Some(!player))).collect();
    let height = |four: &[Cell; 4]| four.iter().map(|&(_, y)| y).sum::<usize>();
    open.sort_by_key(|four| (Reverse(discs_in(grid, four)), height(four)));
    open.truncate(FourSet::CAPACITY);
    open
}

/// Allows more and more of the `total` fours, until they win. A search with few fours is far cheaper than one with all.
fn first_win(search: &mut dyn RestrictedSearch, total: usize, worker: &mut Worker<'_>) -> Option<FourSet> {
    let mut count = FIRST_FOURS;
    loop {
        let proof = search.prove((0..count.min(total)).collect(), worker).ok()?;
        if proof.is_some() || count >= total {
            return proof;
        }
        count += count / 2;
    }
}

/// Drops each four that the win survives without, beginning with the least promising. A new proof also drops the fours
/// that it did not use.
fn reduce(search: &mut dyn RestrictedSearch, enough: &mut FourSet, worker: &mut Worker<'_>) -> Result<(), Stopped> {
    for four in (0..FourSet::CAPACITY).rev().map(FourSet::only) {
        if four.is_within(*enough)
            && let Some(used) = search.prove(enough.without(four), worker)?
        {
            *enough = used;
        }
    }
    Ok(())
}
