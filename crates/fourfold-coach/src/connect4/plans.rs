//! Finds the plan behind a mistake, and ties the moves to it.

use fourfold::connect4::{Cell, Column, Plan, Position};
use fourfold::{Detail, Game, Outcome, Player, Query, ReviewedMove};

use super::{Clue, Mistake, above};
use crate::game::after;
use crate::oracle::Oracle;

/// A plan with at most this many fours is small enough to draw whole.
pub const SMALL_PLAN: usize = 4;
/// The node limit of one search for a plan.
const MOST_NODES: u64 = 8_000_000;
/// The node limit where only a small plan is useful. A plan that takes longer to find is seldom small.
const SMALL_PLAN_NODES: u64 = 1_000_000;

/// Whether at most a quarter of the board is filled, which is ten discs on 7x6.
pub fn is_opening(position: &Position) -> bool {
    let size = position.grid().size();
    4 * position.empty_cells() >= 3 * size.width() * size.height()
}

pub fn find(position: &Position, player: Player, oracle: &mut Oracle<'_, Position>) -> Option<Plan> {
    find_within(position, player, MOST_NODES, oracle)
}

fn find_within(position: &Position, player: Player, nodes: u64, oracle: &mut Oracle<'_, Position>) -> Option<Plan> {
    let most_nodes = if is_opening(position) { SMALL_PLAN_NODES } else { nodes };
    oracle.run(most_nodes, |limits, keep_going| position.plan(player, limits, keep_going))
}

/// A plan for the player to move that begins with `first`, unless that move makes four.
pub fn beginning_with(position: &Position, first: Column, oracle: &mut Oracle<'_, Position>) -> Option<Plan> {
    let next = after(position, &[first]);
    find(if next.ending().is_some() { position } else { &next }, position.to_move(), oracle)
}

/// The quickest win for the player to move among the moves after which these `fours` are still enough.
pub fn next_move(position: &Position, fours: &[[Cell; 4]], oracle: &mut Oracle<'_, Position>) -> Option<Column> {
    let keeps_plan = |column: Column, oracle: &mut Oracle<'_, Position>| {
        let next = after(position, &[column]);
        let wins = |limits: &_, keep_going: &mut dyn FnMut() -> _| {
            next.wins_with(position.to_move(), fours, limits, keep_going).then_some(())
        };
        next.ending().is_some() || oracle.run(MOST_NODES, wins).is_some()
    };
    let analysis = oracle.ask(position, Query::default())?;
    let best = analysis.best.filter(|_| analysis.bounds.outcome() == Some(Outcome::Win))?.get();
    if keeps_plan(best, oracle) {
        return Some(best);
    }
    let mut moves = oracle.ask(position, Query::default().with_detail(Detail::EveryMove))?.moves;
    moves.retain(|&(column, bounds)| column != best && bounds.outcome() == Some(Outcome::Win));
    moves.sort_by_key(|(_, bounds)| -bounds.lower());
    moves.into_iter().map(|(column, _)| column).find(|&column| keeps_plan(column, oracle))
}

/// The move `first`, and then the winner's plan against the longest defence.
pub fn line(position: &Position, first: Column, plan: &Plan, oracle: &mut Oracle<'_, Position>) -> Option<Vec<Column>> {
    let mut line = vec![first];
    let mut position = after(position, &line);
    while position.ending().is_none() {
        let column = if position.to_move() == plan.player {
            next_move(&position, &plan.fours, oracle)?
        } else {
            oracle.ask(&position, Query::default())?.best?.get()
        };
        line.push(column);
        position = after(&position, &[column]);
    }
    Some(line)
}

fn includes(plan: &Plan, cell: Cell) -> bool {
    plan.fours.iter().any(|four| four.contains(&cell))
}

/// A blunder's reason in terms of a plan.
pub struct Tied {
    pub plan: Plan,
    pub better: Option<Column>,
    contested: Option<Cell>,
    clue: Option<Clue>,
}

impl Tied {
    pub fn is_small(&self) -> bool {
        self.plan.fours.len() <= SMALL_PLAN
    }

    fn is_tied(&self) -> bool {
        self.contested.is_some() || matches!(self.clue, Some(Clue::TakesCell(_)))
    }

    pub fn mistake(&self, loses: bool) -> Mistake {
        Mistake::Plan { loses, plan: self.plan.clone(), contested: self.contested, clue: self.clue }
    }
}

/// A blunder. `reply` is the opponent's best answer, and `clue` is what a best move does apart from any plan.
pub struct Blunder<'a> {
    pub position: &'a Position,
    pub rating: &'a ReviewedMove<Column>,
    pub reply: Option<Column>,
    pub clue: Option<(Column, Clue)>,
}

impl Blunder<'_> {
    /// The opponent's plan, or the player's own if that explains more.
    pub fn best_plan(&self, oracle: &mut Oracle<'_, Position>) -> Option<Tied> {
        let allowed = self.allowed(oracle);
        if allowed.as_ref().is_some_and(|allowed| allowed.is_small() && allowed.is_tied()) {
            return allowed;
        }
        let rank = |tied: &Tied| (tied.plan.fours.len().max(SMALL_PLAN), !tied.is_tied());
        let missed = self.missed(if allowed.is_some() { SMALL_PLAN_NODES } else { MOST_NODES }, oracle);
        allowed.into_iter().chain(missed).min_by_key(rank)
    }

    fn best(&self) -> &[Column] {
        self.rating.best.as_deref().unwrap_or_default()
    }

    fn landing(&self, column: Column) -> Cell {
        self.position.grid().landing(column)
    }

    fn allowed(&self, oracle: &mut Oracle<'_, Position>) -> Option<Tied> {
        let ReviewedMove { player, played, after: score, .. } = *self.rating;
        if score.outcome() != Some(Outcome::Loss) {
            return None;
        }
        let plan = find(&after(self.position, &[played]), !player, oracle)?;

        // The fours come in order of importance, so this blocks the most important that it can.
        let blocks = |four: &[Cell; 4]| self.best().iter().find(|&&column| four.contains(&self.landing(column)));
        let block = plan.fours.iter().find_map(blocks).map(|&column| (column, Clue::TakesCell(self.landing(column))));
        let reply = self.reply.filter(|reply| self.best().contains(reply)).map(|reply| (reply, Clue::TakesReply));
        let clued = block.or(self.clue).or(reply);
        Some(Tied {
            contested: Some(above(self.landing(played))).filter(|&cell| includes(&plan, cell)),
            better: clued.map(|(column, _)| column).or(self.best().first().copied()),
            clue: clued.map(|(_, clue)| clue),
            plan,
        })
    }

    fn missed(&self, nodes: u64, oracle: &mut Oracle<'_, Position>) -> Option<Tied> {
        let &better = self.best().first().filter(|_| self.rating.before.outcome() == Some(Outcome::Win))?;
        let plan = find_within(&after(self.position, &[better]), self.rating.player, nodes, oracle)?;
        let reply = self.reply.map(|reply| after(self.position, &[self.rating.played]).grid().landing(reply));
        Some(Tied {
            contested: reply.filter(|&cell| includes(&plan, cell)),
            better: Some(better),
            clue: Some(self.landing(better)).filter(|&cell| includes(&plan, cell)).map(Clue::TakesCell),
            plan,
        })
    }
}
