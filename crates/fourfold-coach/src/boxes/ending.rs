//! How a variation ends: who opens the first long chain, and what is on the board then.

use fourfold::boxes::{Chain, Line, Position};
use fourfold::{Game, Player};

use super::kinds::chain_terms;
use super::regions::{self, Region};
use crate::Term;
use crate::game::after;

/// How one variation of best play ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The moves, to the end of the game.
    pub variation: Vec<Line>,
    /// The first of them that opens a long chain or a loop, if any does.
    pub opening: Option<Opening>,
    /// The long chains and loops that are opened, in order.
    pub regions: Vec<Region>,
    /// The finished game.
    pub end: Position,
}

/// The first move of a variation that opens a long chain or a loop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// How many moves come before it.
    pub index: usize,
    /// Who makes it.
    pub player: Player,
    /// What it opens.
    pub chain: Chain,
    /// Whether every other move would have opened a long chain or a loop too.
    pub is_forced: bool,
    /// How many more boxes the opener has than the other player at that moment.
    pub lead: i32,
    /// All the long chains and loops that are unopened at that moment.
    pub long: Vec<Chain>,
}

fn is_unopened_and_long(chain: &Chain) -> bool {
    chain.capturable_ends == 0 && chain.is_long()
}

impl Opening {
    fn first_in(start: &Position, variation: &[Line]) -> Option<Self> {
        let mut position = start.clone();
        for (index, &line) in variation.iter().enumerate() {
            let opened_by = |line| position.chain_of(line).filter(is_unopened_and_long);
            if let Some(chain) = opened_by(line) {
                let player = position.to_move();
                return Some(Self {
                    index,
                    player,
                    chain,
                    is_forced: position.moves().into_iter().all(|line| opened_by(line).is_some()),
                    lead: position.boxes(player) as i32 - position.boxes(!player) as i32,
                    long: position.chains().into_iter().filter(is_unopened_and_long).collect(),
                });
            }
            position = after(&position, &[line]);
        }
        None
    }
}

impl Ending {
    pub(super) fn of(position: &Position, variation: &[Line]) -> Self {
        let opening = Opening::first_in(position, variation);
        Self {
            variation: variation.to_vec(),
            opening,
            regions: regions::opened_in(position, variation),
            end: after(position, variation),
        }
    }

    /// The player who gets control, if the other one is forced to open a long chain or a loop.
    pub fn controller(&self) -> Option<Player> {
        self.opening.as_ref().filter(|opening| opening.is_forced).map(|opening| !opening.player)
    }

    pub(super) fn is_opened_by(&self, player: Player) -> bool {
        self.opening.as_ref().is_some_and(|opening| opening.player == player)
    }

    /// The long chains and loops when the first one is opened.
    pub(super) fn long(&self) -> &[Chain] {
        self.opening.as_ref().map_or(&[], |opening| &opening.long)
    }

    /// The number of those that are not loops.
    pub(super) fn long_chains(&self) -> usize {
        self.long().iter().filter(|chain| !chain.is_loop()).count()
    }

    /// The boxes that are in long chains and loops when the first one is opened.
    pub(super) fn prize(&self) -> usize {
        self.long().iter().map(|chain| chain.boxes.len()).sum()
    }

    /// How many more boxes `player` has than the opponent when the first long chain is opened.
    pub(super) fn lead(&self, player: Player) -> Option<i32> {
        self.opening.as_ref().map(|opening| if opening.player == player { opening.lead } else { -opening.lead })
    }

    /// The boxes that `player` ends with, apart from those of the regions.
    pub(super) fn short_boxes(&self, player: Player) -> usize {
        let in_regions = self.regions.iter().flat_map(|region| &region.boxes);
        self.end.boxes(player) - in_regions.filter(|&&square| self.end.owner(square) == Some(player)).count()
    }

    /// How many moves come before that opening, or else before the end.
    pub(super) fn distance(&self) -> usize {
        self.opening.as_ref().map_or(self.variation.len(), |opening| opening.index)
    }

    pub(super) fn terms(&self) -> Vec<Term> {
        let mut terms = chain_terms(self.long());
        terms.extend(self.regions.iter().any(|region| region.is_loop).then_some(Term::Loop));
        terms.push(Term::VariationShown);
        if self.controller().is_some() {
            terms.push(Term::SafeLine);
        }
        terms
    }
}
