//! The rules of play.

use std::hint::select_unpredictable;

use super::size::{LIMIT, Line, Size};
use crate::{Ending, Game, Player, RuleError, RuleErrorKind};

/// The lines drawn, who owns each box, and who is to move.
///
/// Its score is the mover's final margin in boxes, those already taken included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    /// Bitmasks of the lines that are drawn. Bit `x` of row `y` is the line whose top or left end is the dot
    /// `(x, y)`, counted from 0.
    vertical: [u32; LIMIT],
    horizontal: [u32; LIMIT],
    /// For each row of boxes, a bitmask of the boxes that A owns. The other closed boxes are B's.
    first_owns: [u32; LIMIT],
    /// The number of boxes that each player owns.
    taken: [u16; 2],
    undrawn: u16,
    to_move: Player,
}

impl Position {
    /// The empty board, with A to move.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            vertical: [0; LIMIT],
            horizontal: [0; LIMIT],
            first_owns: [0; LIMIT],
            taken: [0; 2],
            undrawn: size.lines() as u16,
            to_move: Player::First,
        }
    }

    /// Sets up a position directly, without playing moves. `lines` may be in any order. `owners` gives the owner of
    /// each closed box, which is identified by its top left dot.
    ///
    /// ```
    /// use fourfold::Player;
    /// use fourfold::boxes::{Line, Position, Size};
    ///
    /// let sides = [[1, 1, 2, 1], [1, 1, 1, 2], [2, 1, 2, 2], [1, 2, 2, 2]].map(|ends| Line::new(ends).unwrap());
    /// let position = Position::from_lines(Size::boxes(2, 2)?, sides, [((1, 1), Player::First)], Player::Second)?;
    /// assert_eq!(position.boxes(Player::First), 1);
    /// # Ok::<(), fourfold::RuleError>(())
    /// ```
    ///
    /// # Errors
    /// If a line is off the board or given twice, if a closed box does not have exactly one owner, or if any other
    /// box has an owner.
    pub fn from_lines(
        size: Size,
        lines: impl IntoIterator<Item = Line>,
        owners: impl IntoIterator<Item = ((usize, usize), Player)>,
        to_move: Player,
    ) -> Result<Self, RuleError> {
        let mut position = Self::new(size);
        for line in lines {
            position.play(line)?;
        }
        position.set_owners(owners)?;
        position.to_move = to_move;
        Ok(position)
    }

    /// Replaces the owners of all the closed boxes.
    fn set_owners(&mut self, owners: impl IntoIterator<Item = ((usize, usize), Player)>) -> Result<(), RuleError> {
        let error = |x, y, fault| RuleError::new(RuleErrorKind::Impossible, format!("the box at {x} {y} {fault}"));
        self.first_owns = [0; LIMIT];
        self.taken = [0; 2];

        let mut unowned: [u32; LIMIT] = std::array::from_fn(|row| self.closed(row));
        for ((x, y), owner) in owners {
            if self.owner((x, y)).is_none() {
                return Err(error(x, y, "has an owner, but not all four sides"));
            }
            let row = y - 1;
            let bit = 1 << (x - 1);
            if unowned[row] & bit == 0 {
                return Err(error(x, y, "has two owners"));
            }

            unowned[row] &= !bit;
            self.taken[owner as usize] += 1;
            if owner == Player::First {
                self.first_owns[row] |= bit;
            }
        }

        if let Some(row) = unowned.iter().position(|&boxes| boxes != 0) {
            let column = unowned[row].trailing_zeros() as usize;
            return Err(error(column + 1, row + 1, "has all four sides, but no owner"));
        }
        Ok(())
    }

    /// The lines that are drawn, in ascending order.
    pub fn lines(&self) -> Vec<Line> {
        self.every_line().filter(|&line| self.is_drawn(line)).collect()
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `line` has been drawn.
    #[inline]
    pub fn is_drawn(&self, line: Line) -> bool {
        let rows = select_unpredictable(line.horizontal, &self.horizontal, &self.vertical);
        rows[usize::from(line.y)] >> line.x & 1 == 1
    }

    /// Who owns the box whose top left dot is `(x, y)`. Nobody owns a box off the board.
    pub fn owner(&self, (x, y): (usize, usize)) -> Option<Player> {
        let (across, down) = self.size.in_boxes();
        if !(1..=across).contains(&x) || !(1..=down).contains(&y) {
            return None;
        }

        let row = y - 1;
        let bit = 1 << (x - 1);
        if self.closed(row) & bit == 0 {
            None
        } else if self.first_owns[row] & bit != 0 {
            Some(Player::First)
        } else {
            Some(Player::Second)
        }
    }

    /// The number of boxes that `player` owns.
    pub fn boxes(&self, player: Player) -> usize {
        self.taken[player as usize].into()
    }

    /// The number of lines not yet drawn.
    pub fn lines_left(&self) -> usize {
        self.undrawn.into()
    }

    /// The mover's boxes minus the opponent's.
    pub(super) fn lead(&self) -> i32 {
        self.boxes(self.to_move) as i32 - self.boxes(!self.to_move) as i32
    }

    /// A bitmask of the boxes in row `y`, counted from 0, that have all four sides.
    #[inline]
    fn closed(&self, y: usize) -> u32 {
        let left = self.vertical[y % LIMIT];
        let right = left >> 1;
        let top = self.horizontal[y % LIMIT];
        let bottom = self.horizontal[(y + 1) % LIMIT];
        left & right & top & bottom
    }

    fn every_line(&self) -> impl Iterator<Item = Line> {
        let (across, down) = self.size.in_dots();
        let lines =
            (0..across).flat_map(move |x| (0..down).flat_map(move |y| [Line::at(x, y, false), Line::at(x, y, true)]));
        lines.filter(|&line| self.is_on_board(line))
    }

    #[inline]
    fn is_on_board(&self, line: Line) -> bool {
        let [_, _, x, y] = line.ends();
        let (across, down) = self.size.in_dots();
        (x <= across) & (y <= down)
    }

    #[cold]
    fn illegal_move_error(&self, line: Line) -> RuleError {
        if self.is_on_board(line) {
            RuleError::new(RuleErrorKind::Taken, format!("the line {line} is already drawn"))
        } else {
            RuleError::new(RuleErrorKind::OffBoard, format!("the line {line} is off the board of {}", self.size))
        }
    }
}

impl Game for Position {
    type Move = Line;

    fn to_move(&self) -> Player {
        self.to_move
    }

    fn moves(&self) -> Vec<Line> {
        self.every_line().filter(|&line| !self.is_drawn(line)).collect()
    }

    #[inline]
    fn play(&mut self, line: Line) -> Result<(), RuleError> {
        if !self.is_on_board(line) || self.is_drawn(line) {
            return Err(self.illegal_move_error(line));
        }

        // A line can close boxes in two rows. At the board's edge, one of them wraps round to a row without closed
        // boxes.
        let y = usize::from(line.y);
        let rows = [y % LIMIT, (y + LIMIT - 1) % LIMIT];
        let closed_before = rows.map(|row| self.closed(row));
        let lines = select_unpredictable(line.horizontal, &mut self.horizontal, &mut self.vertical);
        lines[y] |= 1 << line.x;

        let mut boxes = 0;
        for (row, before) in rows.into_iter().zip(closed_before) {
            let new = self.closed(row) ^ before;
            self.first_owns[row] |= if self.to_move == Player::First { new } else { 0 };
            // A row gains at most two boxes, side by side. Not every processor can count bits as quickly as this.
            let gains_two = new & (new >> 1) != 0;
            boxes += u16::from(new != 0) + u16::from(gains_two);
        }

        self.taken[self.to_move as usize] += boxes;
        self.to_move = select_unpredictable(boxes == 0, !self.to_move, self.to_move);
        self.undrawn -= 1;
        Ok(())
    }

    #[inline]
    fn key(&self) -> Vec<u8> {
        super::key::key(self)
    }

    fn ending(&self) -> Option<Ending> {
        if self.undrawn > 0 {
            return None;
        }
        match self.lead() {
            ..0 => Some(Ending::Won(!self.to_move)),
            0 => Some(Ending::Draw),
            1.. => Some(Ending::Won(self.to_move)),
        }
    }
}
