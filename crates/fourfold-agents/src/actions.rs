//! Moves as indices from 0, as OpenSpiel, PettingZoo and Kaggle number them, and the board's symmetries.

use fourfold::boxes::symmetry::Symmetry;
use fourfold::{Game, boxes, connect4};

/// The phases of a game. Each covers a third of the longest possible game.
pub const PHASES: [&str; 3] = ["opening", "middle", "ending"];

pub trait Actions: Game {
    /// The number of actions on this board, legal or not.
    fn action_count(&self) -> usize;
    fn action_of(&self, choice: Self::Move) -> usize;
    fn move_at(&self, action: usize) -> Option<Self::Move>;
    /// The most moves that can still be played, and the most that can be played from the empty board.
    fn moves_left(&self) -> (usize, usize);
    /// The board's size as text, such as `7x6` or `6x6 dots`.
    fn size_name(&self) -> String;
    fn has_size_of(&self, other: &Self) -> bool;

    /// Refuses a position that cannot share a batch with this one, which is the batch's first.
    fn check_size_of(&self, other: &Self) -> Result<(), String> {
        match self.has_size_of(other) {
            true => Ok(()),
            false => Err(format!("its board is {}, but the first one's is {}", other.size_name(), self.size_name())),
        }
    }

    /// The board's rotations and reflections, each as a permutation of the actions.
    fn symmetries(&self) -> Vec<Vec<usize>>;
    /// Encodes the position as it is after `symmetry`. Positions with equal signatures have equal scores.
    fn signature(&self, symmetry: &[usize]) -> Vec<u8>;
    /// Equal for two positions if and only if a rotation or reflection makes their signatures equal. Users store
    /// these, so they must not change.
    fn key(&self) -> Vec<u8>;
    /// Whether the board allows a draw.
    fn can_be_drawn(&self) -> bool;

    /// Which third of the longest possible game the position is in, from 0. A full board counts as the last.
    fn phase(&self) -> usize {
        let (left, most) = self.moves_left();
        (3 * (most - left) / most).min(2)
    }
}

impl Actions for connect4::Position {
    fn action_count(&self) -> usize {
        self.grid().size().width()
    }

    fn action_of(&self, column: connect4::Column) -> usize {
        column.number() - 1
    }

    fn move_at(&self, action: usize) -> Option<connect4::Column> {
        (action < self.action_count()).then(|| connect4::Column::new(action + 1).ok())?
    }

    fn moves_left(&self) -> (usize, usize) {
        (self.empty_cells(), self.grid().size().width() * self.grid().size().height())
    }

    fn size_name(&self) -> String {
        self.grid().size().to_string()
    }

    fn has_size_of(&self, other: &Self) -> bool {
        self.grid().size() == other.grid().size()
    }

    fn symmetries(&self) -> Vec<Vec<usize>> {
        let columns = 0..self.action_count();
        vec![columns.clone().collect(), columns.rev().collect()]
    }

    fn signature(&self, symmetry: &[usize]) -> Vec<u8> {
        let height = self.grid().size().height();
        let mut cells = vec![0; symmetry.len() * height];
        for (x, image) in symmetry.iter().enumerate() {
            for (y, player) in (0..height).map_while(|y| self.grid().disc((x + 1, y + 1))).enumerate() {
                cells[image * height + y] = 1 + u8::from(player == self.to_move());
            }
        }
        cells
    }

    fn key(&self) -> Vec<u8> {
        let cells = self.symmetries().iter().map(|symmetry| self.signature(symmetry)).min().unwrap_or_default();
        let packed = cells.chunks(4).map(|cells| cells.iter().fold(0, |byte, cell| byte << 2 | cell));
        [self.grid().size().width() as u8, self.grid().size().height() as u8].into_iter().chain(packed).collect()
    }

    fn can_be_drawn(&self) -> bool {
        true
    }
}

impl Actions for boxes::Position {
    fn action_count(&self) -> usize {
        self.size().lines()
    }

    fn action_of(&self, line: boxes::Line) -> usize {
        self.size().index_of(line)
    }

    fn move_at(&self, action: usize) -> Option<boxes::Line> {
        self.size().line_at(action)
    }

    fn moves_left(&self) -> (usize, usize) {
        (self.lines_left(), self.size().lines())
    }

    fn size_name(&self) -> String {
        self.size().to_string()
    }

    fn has_size_of(&self, other: &Self) -> bool {
        self.size() == other.size()
    }

    fn symmetries(&self) -> Vec<Vec<usize>> {
        let size = self.size();
        let lines = || (0..size.lines()).filter_map(|action| size.line_at(action));
        let permutation = |symmetry: Symmetry| lines().map(|line| size.index_of(symmetry.apply(line))).collect();
        Symmetry::all(size, size).map(permutation).collect()
    }

    fn signature(&self, symmetry: &[usize]) -> Vec<u8> {
        boxes_signature(self, self.lines().into_iter().map(|line| symmetry[self.action_of(line)]))
    }

    fn key(&self) -> Vec<u8> {
        // A tall board is turned on its side.
        let (across, down) = self.size().in_boxes();
        let wide = boxes::Size::boxes(across.max(down), across.min(down)).expect("both sides are within the limits");
        let lines = self.lines();
        let signature =
            |symmetry: Symmetry| boxes_signature(self, lines.iter().map(|&line| wide.index_of(symmetry.apply(line))));
        let smallest = Symmetry::all(self.size(), wide).map(signature).min().unwrap_or_default();
        [vec![across.max(down) as u8, across.min(down) as u8], smallest].concat()
    }

    fn can_be_drawn(&self) -> bool {
        let (across, down) = self.size().in_boxes();
        (across * down).is_multiple_of(2)
    }
}

/// The signature of `position`, if its lines had these `actions`.
fn boxes_signature(position: &boxes::Position, actions: impl Iterator<Item = usize>) -> Vec<u8> {
    let mut drawn = vec![0; position.action_count().div_ceil(8)];
    for action in actions {
        drawn[action / 8] |= 1 << (action % 8);
    }
    // The lines determine how many boxes are taken, so the mover's count also determines the opponent's.
    drawn.extend((position.boxes(position.to_move()) as u16).to_le_bytes());
    drawn
}
