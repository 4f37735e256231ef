//! The idea of a turn, as far as the board shows it.

use fourfold::Game;
use fourfold::boxes::{Line, Position};

use super::regions::given_by;
use crate::game::after;

/// One player's turn: any boxes that they take, and then one more line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// How many boxes it takes.
    pub taken: usize,
    /// Its last line and what that does, unless the boxes end the game.
    pub last: Option<(Line, Purpose)>,
}

/// What a line that takes no box does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// It offers nothing.
    Safe,
    /// It declines the last two boxes of a chain, or four of a loop, and offers this many in all.
    DoubleDeal(usize),
    /// It offers this many boxes while a safe line is left.
    Sacrifice(usize),
    /// No safe line is left, and it opens a chain of two in the middle.
    HardHeartedHandout,
    /// No safe line is left, and it offers this many boxes.
    Handout(usize),
}

impl Turn {
    /// The first turn of `variation`.
    pub(super) fn first_of(position: &Position, variation: &[Line]) -> Self {
        let player = position.to_move();
        let mut now = position.clone();
        let mut last = None;
        for &line in variation {
            if !now.takes_a_box(line) {
                last = Some((line, Purpose::of(&now, line)));
                break;
            }
            now = after(&now, &[line]);
        }
        Self { taken: now.boxes(player) - position.boxes(player), last }
    }
}

impl Purpose {
    fn of(position: &Position, line: Line) -> Self {
        let given = given_by(position, line);
        match position.chain_of(line) {
            _ if given == 0 => Self::Safe,
            Some(chain) if chain.double_dealing_move(position) == Some(line) => Self::DoubleDeal(given),
            _ if !position.safe_lines().is_empty() => Self::Sacrifice(given),
            Some(chain) if given == 2 && chain.middle(position) == Some(line) => Self::HardHeartedHandout,
            _ => Self::Handout(given),
        }
    }
}
