//! How a variation ends: who opens the first long chain, and what is on the board then. A reason's sentence and its
//! picture are both made from this, so they cannot disagree.

use fourfold::boxes::chains::{Chain, chain_of, chains, takes_a_box};
use fourfold::boxes::{Line, Notation, Position};
use fourfold::{Game, Player};

use super::names::{listed, name};
use crate::reasons::{Figure, Mark, after};
use crate::words::{Words, all_of, count, result};

pub struct Ending {
    /// A line of best play to the end of the game.
    pub variation: Vec<Line>,
    pub opening: Option<Opening>,
    end: Position,
}

/// The first move of a variation that opens a long chain or a loop.
pub struct Opening {
    /// How many moves come before it.
    pub index: usize,
    pub player: Player,
    pub chain: Chain,
    /// Every other move would have opened one too.
    pub is_forced: bool,
    /// How many more boxes the opener has than the other player at that moment.
    pub lead: i32,
    /// All the long chains and loops that are unopened at that moment.
    pub long: Vec<Chain>,
}

fn is_unopened_and_long(chain: &Chain) -> bool {
    chain.capturable_ends == 0 && chain.is_long()
}

/// The marks that give each box of `chains` its chain's length.
pub fn marks<'a>(chains: impl IntoIterator<Item = &'a Chain>) -> Vec<Mark> {
    let mark =
        |chain: &Chain, at| Mark { at, label: chain.boxes.len().to_string(), player: None, long: chain.is_long() };
    chains.into_iter().flat_map(|chain| chain.boxes.iter().map(move |&at| mark(chain, at))).collect()
}

impl Ending {
    pub fn of(position: &Position, variation: Vec<Line>) -> Self {
        let mut at = position.clone();
        let opening = variation.iter().enumerate().find_map(|(index, &line)| {
            let opens =
                |line| chain_of(&at, line).filter(|chain| !takes_a_box(&at, line) && is_unopened_and_long(chain));
            let opening = opens(line).map(|chain| Opening {
                index,
                player: at.to_move(),
                chain,
                lead: at.boxes(at.to_move()) as i32 - at.boxes(!at.to_move()) as i32,
                is_forced: at.moves().into_iter().all(|line| opens(line).is_some()),
                long: chains(&at).0.into_iter().filter(is_unopened_and_long).collect(),
            });
            at = after(&at, &[line]);
            opening
        });
        Self { end: after(position, &variation), variation, opening }
    }

    /// The player who gets control, if the other one is forced to open a long chain or a loop.
    pub fn controller(&self) -> Option<Player> {
        self.opening.as_ref().filter(|opening| opening.is_forced).map(|opening| !opening.player)
    }

    /// The number of long chains when control is decided. Loops do not count.
    pub fn long_chains(&self) -> Option<usize> {
        self.controller().and(self.opening.as_ref()).map(|it| it.long.iter().filter(|chain| !chain.is_loop()).count())
    }

    /// The number of long chains and loops when the first one is opened.
    pub fn components(&self) -> usize {
        self.opening.as_ref().map_or(0, |opening| opening.long.len())
    }

    /// The boxes that are in long chains and loops when the first one is opened.
    pub fn prize(&self) -> usize {
        self.opening.iter().flat_map(|opening| &opening.long).map(|chain| chain.boxes.len()).sum()
    }

    /// How many moves come before that opening, or else before the end.
    pub fn distance(&self) -> usize {
        self.opening.as_ref().map_or(self.variation.len(), |opening| opening.index)
    }

    /// For example, `A opens a chain of 4, and B wins 7-2`.
    /// If the player who made a `mistake` still wins, the result says `only`.
    pub fn describe(&self, mistake: Option<Player>) -> String {
        let mover = self.end.to_move();
        let result = result::<Notation>(&self.end, self.end.boxes(mover) as i32 - self.end.boxes(!mover) as i32);
        let result = if result.starts_with("a draw") { format!("it is {result}") } else { result };
        let still_wins = mistake.is_some_and(|player| self.end.boxes(player) > self.end.boxes(!player));
        let result = if still_wins { result.replace("wins", "wins only") } else { result };
        match &self.opening {
            None => format!("no long chain is opened, and {result}"),
            Some(Opening { player, is_forced: true, long, .. }) => {
                let of_kind = |noun, is_loop| listed(noun, long.iter().filter(|chain| chain.is_loop() == is_loop));
                let still = if self.end.boxes(*player) > self.end.boxes(!*player) { "but" } else { "and" };
                let prize = match long.len() {
                    ..=3 => all_of([of_kind("chain", false), of_kind("loop", true)].into_iter().flatten()),
                    many => format!("{many} long chains and loops"),
                };
                format!("{} has to open up {prize}, {still} {result}", Notation::player(*player))
            }
            Some(Opening { player, chain, .. }) => {
                format!("{} opens {}, and {result}", Notation::player(*player), name(chain))
            }
        }
    }

    /// The board just before the long chain is opened, or else after the first move. Only that move is numbered.
    pub fn figure(&self, position: &Position) -> Figure<Line> {
        let shown = &self.variation[..self.opening.as_ref().map_or(1, |opening| opening.index.max(1))];
        let board = after(position, shown);
        let marks = match &self.opening {
            Some(Opening { is_forced: true, long, .. }) => marks(long),
            Some(Opening { chain, .. }) => marks([chain]),
            None => marks(&chains(&board).0),
        };
        let task = if self.controller().is_some() { "has no safe line" } else { "is to move" };
        let (mover, tally) = (Notation::player(board.to_move()), Notation::tally(&board).unwrap_or_default());
        let later = format!("This is {} later.\n{mover} {task} ({tally}).", count(shown.len() - 1, "move"));
        let figure = Figure::new(shown, marks, if shown.len() > 1 { later } else { String::new() });
        Figure { numbered: 0..1, ..figure }
    }
}
