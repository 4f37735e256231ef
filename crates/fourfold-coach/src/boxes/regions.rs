//! The long chains and loops that a variation really opens, and how those of two variations differ.

use fourfold::boxes::{Line, Position, Square};
use fourfold::{Game, Player};

use crate::game::after;

/// The boxes that one move of a variation offers, if they are three or more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// Its boxes, in no particular order.
    pub boxes: Vec<Square>,
    /// Whether it is a loop, whose last line closes two boxes. Otherwise it is a long chain.
    pub is_loop: bool,
    /// Who opens it.
    pub opener: Player,
}

/// What a better move does to the number of long chains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    /// It joins two chains.
    Joins,
    /// It splits one.
    Splits,
    /// It turns a chain into a loop.
    MakesLoop,
    /// It turns a loop into a chain.
    OpensLoop,
    /// It makes a chain where there would be none.
    MakesChain,
    /// It keeps a chain from forming.
    PreventsChain,
}

/// The boxes that the player to move could take in one turn, and the number of lines that takes.
fn greedy_turn(position: &Position) -> (Vec<Square>, usize) {
    let mut position = position.clone();
    let mut boxes = Vec::new();
    let mut lines = 0;
    while let Some(line) = position.moves().into_iter().find(|&line| position.takes_a_box(line)) {
        boxes.extend(position.boxes_beside(line).filter(|&square| position.open_sides(square).count() == 1));
        position = after(&position, &[line]);
        lines += 1;
    }
    (boxes, lines)
}

/// The boxes that the player to move could take in one turn. They may be from several chains.
pub fn on_offer(position: &Position) -> Vec<Square> {
    greedy_turn(position).0
}

/// How many boxes the opponent can take after `line`, which takes none itself.
pub fn given_by(position: &Position, line: Line) -> usize {
    on_offer(&after(position, &[line])).len()
}

/// The regions that are opened in `variation`, in order.
pub fn opened_in(start: &Position, variation: &[Line]) -> Vec<Region> {
    let mut regions = Vec::new();
    let mut position = start.clone();
    for &line in variation {
        let next = after(&position, &[line]);
        if !position.takes_a_box(line) {
            let (old, old_lines) = greedy_turn(&position);
            let (all, all_lines) = greedy_turn(&next);
            let is_loop = all.len() - all_lines > old.len() - old_lines;
            let boxes: Vec<Square> = all.into_iter().filter(|square| !old.contains(square)).collect();
            if boxes.len() >= 3 {
                regions.push(Region { boxes, is_loop, opener: position.to_move() });
            }
        }
        position = next;
    }
    regions
}

pub fn chains(regions: &[Region]) -> impl Iterator<Item = &Region> {
    regions.iter().filter(|region| !region.is_loop)
}

/// The boxes that it costs to double-deal on every region but the last.
pub fn price_of_control(regions: &[Region]) -> usize {
    regions.iter().rev().skip(1).map(|region| if region.is_loop { 4 } else { 2 }).sum()
}

pub fn boxes_in(regions: &[Region]) -> usize {
    regions.iter().map(|region| region.boxes.len()).sum()
}

impl Region {
    /// Those of the `others` that have at least half of their boxes, or of this one's, in common with it.
    fn counterparts<'a>(&self, others: &'a [Region]) -> Vec<&'a Region> {
        let shared = |other: &Region| other.boxes.iter().filter(|square| self.boxes.contains(square)).count();
        others.iter().filter(|other| 2 * shared(other) >= other.boxes.len().min(self.boxes.len())).collect()
    }
}

/// What turns the `worse` regions into the `better` ones, which have one long chain more or fewer, and where.
pub(super) fn change<'a>(worse: &'a [Region], better: &'a [Region]) -> Option<(Change, &'a Region)> {
    let (fewer, more, [merged, looped, absent]) = match chains(better).count() as isize - chains(worse).count() as isize
    {
        -1 => (better, worse, [Change::Joins, Change::MakesLoop, Change::PreventsChain]),
        1 => (worse, better, [Change::Splits, Change::OpensLoop, Change::MakesChain]),
        _ => return None,
    };
    let has_two_halves = |whole: &&Region| whole.counterparts(more).iter().filter(|part| !part.is_loop).count() >= 2;
    let is_loop_there = |chain: &&Region| chain.counterparts(fewer).iter().any(|other| other.is_loop);
    let whole = chains(fewer).find(has_two_halves).map(|whole| (merged, whole));
    whole
        .or_else(|| chains(more).find(|chain| chain.counterparts(fewer).is_empty()).map(|chain| (absent, chain)))
        .or_else(|| chains(more).find(is_loop_there).map(|chain| (looped, chain)))
}
