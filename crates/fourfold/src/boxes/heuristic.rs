//! A heuristic move. Each level knows one more of the things that players learn.

use rand::Rng;
use rand_pcg::Pcg64;

use super::search::{Board, playout, tree_search};
use super::{Line, Position};
use crate::game::after;
use crate::search::worker::Worker;
use crate::{Game, Level};

const EXPERT_PLAYOUTS: u64 = 1500;
/// With more safe lines than this, a sacrifice is too far from the end to judge.
const SACRIFICE_BELOW: usize = 12;

/// Picks one of `moves`. Of equals it takes the first, so their order decides.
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
        // Takes every box, avoids third sides, and gives the shortest chain.
        Level::Beginner | Level::Casual => cheapest,
        // Plays the ending with some thought: hands back, and chooses what to give.
        Level::Club if least == 0 && !capturing => cheapest,
        Level::Club => {
            // The same playout for each, so that only the move makes a difference.
            let margin = |&(line, _): &(Line, i32)| {
                let (reduced, lead, same_player) = option(line);
                (lead + playout(&reduced, &mut rng.clone())) * if same_player { 1 } else { -1 }
            };
            options.iter().copied().take(SACRIFICE_BELOW).rev().max_by_key(margin).map_or(cheapest, |(line, _)| line)
        }
        // Fights for control from the start.
        Level::Expert | Level::Full => {
            let safe = options.iter().filter(|&&(_, sacrificed)| sacrificed == 0).count();
            options.truncate(if safe < SACRIFICE_BELOW { safe + SACRIFICE_BELOW } else { safe });
            let playouts = if options.len() == 1 {
                0
            } else if level == Level::Expert {
                EXPERT_PLAYOUTS
            } else {
                u64::MAX
            };
            options[tree_search(options.len(), |index| option(options[index].0), playouts, rng, worker)].0
        }
    }
}
