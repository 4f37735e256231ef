//! Picks a move without a proof. Each level adds one of the skills that human players learn.

use rand::Rng;
use rand_pcg::Pcg64;

use super::search::{Board, playout, tree_search};
use super::{Line, Position};
use crate::game::after;
use crate::search::worker::Worker;
use crate::{Game, Level};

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
    let index_of = |line: Line| moves.iter().position(|&other| other == line);
    let mut options: Vec<(Line, i32)> =
        board.candidates().into_iter().filter(|&(line, _)| index_of(line).is_some()).collect();
    options.sort_by_cached_key(|&(line, sacrificed)| (sacrificed, index_of(line)));
    let Some(&(cheapest, least)) = options.first() else { return moves[0] };
    let capturing = board.captures().next().is_some();
    let option = |line: Line| {
        let next = after(position, line);
        (Board::new(&next).reduce(), next.lead(), next.to_move() == position.to_move())
    };
    match level {
        // Takes boxes, but is careless about third sides and does not count chains.
        Level::Beginner if !capturing && (least > 0 || rng.random_ratio(1, 4)) => moves[0],
        // Takes every box, avoids third sides, and opens the shortest chain when it must open one.
        Level::Beginner | Level::Casual => cheapest,
        // Plays the ending with some thought: it double-deals, and chooses which chain to open.
        Level::Club if least == 0 && !capturing => cheapest,
        Level::Club => {
            // Every option's playout uses the same random numbers, so that only the move makes a difference.
            let margin = |&(line, _): &(Line, i32)| {
                let (reduced, lead, same_player) = option(line);
                (lead + playout(&reduced, &mut rng.clone())) * if same_player { 1 } else { -1 }
            };
            options.iter().copied().take(SACRIFICE_BELOW).rev().max_by_key(margin).map_or(cheapest, |(line, _)| line)
        }
        // Fights for control from the start. The top level comes here only while the page lacks the network.
        Level::Expert | Level::Full => {
            let safe = options.iter().filter(|&&(_, sacrificed)| sacrificed == 0).count();
            options.truncate(if safe < SACRIFICE_BELOW { safe + SACRIFICE_BELOW } else { safe });
            let playouts = if options.len() == 1 { 0 } else { EXPERT_PLAYOUTS };
            options[tree_search(options.len(), |index| option(options[index].0), playouts, rng, worker)].0
        }
    }
}
