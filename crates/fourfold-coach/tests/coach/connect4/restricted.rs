//! A plain search of the game in which only some fours count for one player. It shares no code with the library.

use std::collections::HashMap;

use fourfold::Game;
use fourfold::connect4::{Cell, Plan, Position};

use super::board::Board;

/// A position with more empty cells than this takes the plain search too long.
pub const MOST_EMPTY_CELLS: usize = 17;

struct Search<'a> {
    fours: &'a [[Cell; 4]],
    may_pass: bool,
    seen: HashMap<(Board, bool), bool>,
}

impl Search<'_> {
    /// Whether the attacker wins. The board's mover is the attacker throughout, whoever is to move.
    fn wins(&mut self, board: &Board, attacker_moves: bool) -> bool {
        let has = |four: &[Cell; 4], mover| four.iter().filter(|&&cell| board.owner(cell) == Some(mover)).count();
        if self.fours.iter().any(|four| has(four, true) == 4) {
            return true;
        }
        let is_lost = !attacker_moves && !board.wins_now(false).is_empty();
        if is_lost || self.fours.iter().all(|four| has(four, false) > 0) {
            return false;
        }
        if let Some(&wins) = self.seen.get(&(board.clone(), attacker_moves)) {
            return wins;
        }

        let mut children = board.playable().into_iter().map(|(x, _)| board.with_disc(x, attacker_moves));
        let wins = if attacker_moves {
            children.any(|child| self.wins(&child, false))
        } else {
            (!self.may_pass || self.wins(board, true)) && children.all(|child| self.wins(&child, true))
        };
        self.seen.insert((board.clone(), attacker_moves), wins);
        wins
    }
}

/// Checks all that `plan` claims about `position`.
pub fn check_plan(position: &Position, plan: &Plan) {
    let attacker_moves = position.to_move() == plan.player;
    let board = if attacker_moves { Board::of(position) } else { Board::of(position).turned() };
    let wins = |fours, may_pass| Search { fours, may_pass, seen: HashMap::new() }.wins(&board, attacker_moves);

    assert!(wins(&plan.fours, false), "{position}\n{plan:?}");
    assert_eq!(plan.needs_zugzwang, Some(!wins(&plan.fours, true)), "{position}\n{plan:?}");
    assert!(plan.is_minimal);
    let without = |dropped| plan.fours.iter().filter(|&four| four != dropped).copied().collect::<Vec<_>>();
    let smaller: Vec<_> = plan.fours.iter().map(without).collect();
    assert!(smaller.iter().all(|fours| !wins(fours, false)), "{position}\n{plan:?}");
}
