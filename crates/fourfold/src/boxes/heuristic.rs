//! Picks a move without a proof. Each level adds one of the skills that human players learn.

use std::cmp::Reverse;

use rand::Rng;
use rand_pcg::Pcg64;

use super::search::{Board, Candidate, Successor, tree_search};
use super::{Line, Position};
use crate::Level;
use crate::search::worker::Worker;

/// A beginner who has a safe line still plays carelessly once in this many moves.
const MOVES_PER_LAPSE: u32 = 4;
const EXPERT_PLAYOUTS: u64 = 1500;
/// The higher levels consider sacrifices only when fewer safe lines than this are left, since an earlier sacrifice
/// is too far from the end to judge. It also limits how many options are played out.
const SACRIFICE_BELOW: usize = 12;

/// Picks one of `moves`. Ties go to the move that comes first in `moves`.
pub(super) fn choose(
    position: &Position,
    moves: &[Line],
    level: Level,
    rng: &mut Pcg64,
    worker: &mut Worker<'_>,
) -> Line {
    let board = Board::new(position);
    let options = options(&board, moves);
    let Some(&cheapest) = options.first() else { return moves[0] };
    let can_capture = board.has_capture();
    let must_sacrifice = cheapest.boxes_given > 0;

    match level {
        // A beginner takes boxes, but is careless about third sides and does not count chains.
        Level::Beginner if !can_capture && (must_sacrifice || rng.random_ratio(1, MOVES_PER_LAPSE)) => moves[0],
        // A casual player takes every box, avoids third sides, and opens the shortest chain when there is no choice.
        Level::Beginner | Level::Casual => cheapest.line,
        // A club player thinks only in the ending, about which chain to open and whether to double-deal.
        Level::Club if can_capture || must_sacrifice => best_by_one_playout(position, &options, rng),
        Level::Club => cheapest.line,
        // An expert fights for control from the start. The top level comes here only while the page lacks the network.
        Level::Expert | Level::Full => best_by_tree_search(position, &options, rng, worker),
    }
}

/// The candidates that are among `moves`, with the smallest sacrifices first, and then in the order of `moves`.
fn options(board: &Board, moves: &[Line]) -> Vec<Candidate> {
    let index_of = |line: Line| moves.iter().position(|&other| other == line);
    let mut options = board.candidates();
    options.retain(|option| moves.contains(&option.line));
    options.sort_by_cached_key(|option| (option.boxes_given, index_of(option.line)));
    options
}

fn best_by_one_playout(position: &Position, options: &[Candidate], rng: &Pcg64) -> Line {
    // Every option's playout uses the same random numbers, so that only the move makes a difference.
    let margin = |line: Line| Successor::new(position, line).play_out(&mut rng.clone());
    let lines = options.iter().take(SACRIFICE_BELOW).map(|option| option.line);
    lines.min_by_key(|&line| Reverse(margin(line))).expect("there is an option")
}

fn best_by_tree_search(position: &Position, options: &[Candidate], rng: &mut Pcg64, worker: &mut Worker<'_>) -> Line {
    let safe = options.iter().filter(|option| option.boxes_given == 0).count();
    let sacrifices = if safe < SACRIFICE_BELOW { SACRIFICE_BELOW } else { 0 };
    let lines: Vec<Line> = options.iter().take(safe + sacrifices).map(|option| option.line).collect();
    if let [only] = lines[..] {
        return only;
    }
    tree_search(position, &lines, EXPERT_PLAYOUTS, rng, worker)
}
