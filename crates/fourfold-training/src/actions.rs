//! Moves as indices from 0, as OpenSpiel, PettingZoo and Kaggle number them, and the board's symmetries.

use fourfold::{Game, boxes, connect4};

/// The phases of a game. Each covers a third of the longest possible game.
pub const PHASES: [&str; 3] = ["opening", "middle", "ending"];

/// A position as a learning program sees it.
pub trait Actions: Game {
    /// The number of actions on this board, legal or not.
    fn action_count(&self) -> usize;

    fn action_of(&self, choice: Self::Move) -> usize;

    /// The move of an action, legal or not, or `None` if this board has no such action.
    fn move_at(&self, action: usize) -> Option<Self::Move>;

    /// The most moves that can still be played, and the most that can be played from the empty board.
    fn moves_left(&self) -> (usize, usize);

    /// The most moves that can be played from the empty board.
    fn longest_game(&self) -> usize {
        let (_, longest) = self.moves_left();
        longest
    }

    fn moves_played(&self) -> usize {
        let (left, longest) = self.moves_left();
        longest - left
    }

    /// The board's size as text, such as `7x6` or `6x6 dots`.
    fn size_name(&self) -> String;

    fn has_size_of(&self, other: &Self) -> bool;

    /// Refuses a position that cannot share a batch with this one, which is the batch's first.
    fn check_size_of(&self, other: &Self) -> Result<(), String> {
        if !self.has_size_of(other) {
            return Err(format!("its board is {}, but the first one's is {}", other.size_name(), self.size_name()));
        }
        Ok(())
    }

    /// The board's rotations and reflections, each as a permutation of the actions.
    fn symmetries(&self) -> Vec<Vec<usize>>;

    /// Encodes the position as it is after `symmetry`. Positions with equal signatures have equal scores.
    fn signature(&self, symmetry: &[usize]) -> Vec<u8>;

    /// Whether the board allows a draw.
    fn can_be_drawn(&self) -> bool;

    /// The position's phase, as an index into [`PHASES`]. A full board is in the last phase.
    fn phase(&self) -> usize {
        let phase = PHASES.len() * self.moves_played() / self.longest_game();
        phase.min(PHASES.len() - 1)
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
        if action >= self.action_count() {
            return None;
        }
        connect4::Column::new(action + 1).ok()
    }

    fn moves_left(&self) -> (usize, usize) {
        let size = self.grid().size();
        (self.empty_cells(), size.width() * size.height())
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
        const EMPTY: u8 = 0;
        const OPPONENTS: u8 = 1;
        const MOVERS: u8 = 2;

        let height = self.grid().size().height();
        let mut cells = vec![EMPTY; symmetry.len() * height];
        for (x, image) in symmetry.iter().enumerate() {
            for y in 0..height {
                let Some(player) = self.grid().disc((x + 1, y + 1)) else { break };
                cells[image * height + y] = if player == self.to_move() { MOVERS } else { OPPONENTS };
            }
        }
        cells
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
        self.size().symmetries()
    }

    fn signature(&self, symmetry: &[usize]) -> Vec<u8> {
        let mut drawn = vec![0; self.action_count().div_ceil(8)];
        for line in self.lines() {
            let action = symmetry[self.action_of(line)];
            drawn[action / 8] |= 1 << (action % 8);
        }
        // The lines determine how many boxes are taken, so the mover's count also determines the opponent's.
        drawn.extend((self.boxes(self.to_move()) as u16).to_le_bytes());
        drawn
    }

    fn can_be_drawn(&self) -> bool {
        let (across, down) = self.size().in_boxes();
        (across * down).is_multiple_of(2)
    }
}
