//! Describes how a variation ends: who opens the first long chain, and who takes the remaining boxes.

use fourfold::boxes::chains::{Chain, chain_of, has_capturable_box, takes_a_box};
use fourfold::boxes::{Line, Notation, Position};
use fourfold::{Game, Player};

use super::names::listed;
use crate::reasons::after;
use crate::words::{Words, count, result};

/// A move that opens a chain while no box is capturable.
pub struct ChainOpening {
    /// The move's index in the variation.
    pub index: usize,
    pub position: Position,
    pub chain: Chain,
}

/// The moves of `variation` that open a chain, up to and including the first that opens a long chain.
fn openings(position: &Position, variation: &[Line]) -> Vec<ChainOpening> {
    let (mut position, mut openings) = (position.clone(), Vec::<ChainOpening>::new());
    for (index, &played) in variation.iter().enumerate() {
        let chain = (!takes_a_box(&position, played)).then(|| chain_of(&position, played)).flatten();
        openings.extend(chain.filter(|_| !has_capturable_box(&position)).map(|chain| ChainOpening {
            index,
            position: position.clone(),
            chain,
        }));
        if openings.last().is_some_and(|opening| opening.chain.is_long()) {
            break;
        }
        position = after(&position, &[played]);
    }
    openings
}

pub fn first_long_opening(position: &Position, variation: &[Line]) -> Option<ChainOpening> {
    openings(position, variation).pop().filter(|opening| opening.chain.is_long())
}

/// The player who gets control in a complete `variation`: the opponent of whoever opens the first long chain.
pub fn controller(position: &Position, variation: &[Line]) -> Option<Player> {
    first_long_opening(position, variation).map(|opening| !opening.position.to_move())
}

/// Says who opens the short chains, for example ` On the way, A opens chains of 1 and 2.`
fn short_chains(short: &[ChainOpening]) -> String {
    let given = |player| {
        let opened = short.iter().filter(|opening| opening.position.to_move() == player);
        listed("chain", opened.map(|opening| &opening.chain))
            .map(|chains| format!("{} opens {chains}", Notation::player(player)))
    };
    match [Player::First, Player::Second].into_iter().filter_map(given).collect::<Vec<_>>().join("; ") {
        given if given.is_empty() => given,
        given => format!(" On the way, {given}."),
    }
}

/// Describes the end of a complete `variation`. For example:
/// `A must open the first long chain, of 4 boxes. B takes 7 of the last 9 boxes, and B wins 7-2.`
pub fn ending(position: &Position, variation: &[Line]) -> String {
    let end = after(position, variation);
    let result = match result::<Notation>(&end, end.boxes(end.to_move()) as i32 - end.boxes(!end.to_move()) as i32) {
        draw if draw.starts_with("a draw") => format!("it is {draw}"),
        win => win,
    };
    let mut openings = openings(position, variation);
    let Some(ChainOpening { position: at, chain, .. }) = openings.pop_if(|opening| opening.chain.is_long()) else {
        return format!("no long chain is opened, and {result}.{}", short_chains(&openings));
    };
    let (opener, taker) = (at.to_move(), !at.to_move());
    let is_forced = at.moves().into_iter().all(|line| chain_of(&at, line).is_some_and(|chain| chain.is_long()));
    let is_first = position.boxes(opener) + position.boxes(taker) == 0 && !has_capturable_box(position);
    let opened = match (chain.is_loop(), is_first) {
        (true, _) => "a loop",
        (false, true) => "the first long chain",
        (false, false) => "the next long chain",
    };
    let [lost, taken] = [opener, taker].map(|player| end.boxes(player) - at.boxes(player));
    format!(
        "{} {} {opened}, of {}. {} takes {taken} of the last {}, and {result}.{}",
        Notation::player(opener),
        if is_forced { "must open" } else { "opens" },
        count(chain.boxes.len(), "box"),
        Notation::player(taker),
        lost + taken,
        short_chains(&openings),
    )
}
