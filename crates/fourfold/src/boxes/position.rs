//! The rules of play.

use super::size::{LIMIT, Line, Size};
use crate::{Ending, Game, Player, RuleError, RuleErrorKind};

/// The lines drawn, who owns each box, and who is to move.
///
/// Its score is the mover's final margin in boxes, those already taken included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    /// Bitmasks of the vertical lines, then of the horizontal lines. Bit `x` of row `y` is the line whose top or
    /// left end is the dot `(x, y)`, counted from 0.
    drawn: [[u32; LIMIT]; 2],
    /// For each row of boxes, a bitmask of the boxes that A owns. The other closed boxes are B's.
    first_owns: [u32; LIMIT],
    taken: [u16; 2],
    undrawn: u16,
    to_move: Player,
}

impl Position {
    /// The empty board, with A to move.
    pub fn new(size: Size) -> Self {
        let undrawn = size.lines() as u16;
        Self { size, drawn: [[0; LIMIT]; 2], first_owns: [0; LIMIT], taken: [0; 2], undrawn, to_move: Player::First }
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
        lines.into_iter().try_for_each(|line| position.play(line))?;
        (position.first_owns, position.taken, position.to_move) = ([0; LIMIT], [0; 2], to_move);
        let box_error =
            |(x, y), fault| RuleError::new(RuleErrorKind::Impossible, format!("the box at {x} {y} {fault}"));
        let mut unowned: [u32; LIMIT] = std::array::from_fn(|y| position.closed(y));
        for ((x, y), owner) in owners {
            if position.owner((x, y)).is_none() {
                return Err(box_error((x, y), "has an owner, but not all four sides"));
            }
            if unowned[y - 1] >> (x - 1) & 1 == 0 {
                return Err(box_error((x, y), "has two owners"));
            }
            unowned[y - 1] ^= 1 << (x - 1);
            position.first_owns[y - 1] |= u32::from(owner == Player::First) << (x - 1);
            position.taken[owner as usize] += 1;
        }
        match unowned.iter().position(|&boxes| boxes != 0) {
            Some(y) => {
                Err(box_error((unowned[y].trailing_zeros() as usize + 1, y + 1), "has all four sides, but no owner"))
            }
            None => Ok(position),
        }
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
        self.drawn[usize::from(line.horizontal)][usize::from(line.y)] >> line.x & 1 == 1
    }

    /// Who owns the box whose top left dot is `(x, y)`. Nobody owns a box off the board.
    pub fn owner(&self, (x, y): (usize, usize)) -> Option<Player> {
        let (across, down) = self.size.in_boxes();
        let closed = (1..=across).contains(&x) && (1..=down).contains(&y) && self.closed(y - 1) >> (x - 1) & 1 == 1;
        closed.then(|| if self.first_owns[y - 1] >> (x - 1) & 1 == 1 { Player::First } else { Player::Second })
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
        let [vertical, horizontal] = &self.drawn;
        vertical[y % LIMIT] & vertical[y % LIMIT] >> 1 & horizontal[y % LIMIT] & horizontal[(y + 1) % LIMIT]
    }

    fn every_line(&self) -> impl Iterator<Item = Line> {
        let (across, down) = self.size.in_dots();
        let lines =
            (0..across).flat_map(move |x| (0..down).flat_map(move |y| [Line::at(x, y, false), Line::at(x, y, true)]));
        lines.filter(|&line| self.is_on_board(line))
    }

    #[inline]
    fn is_on_board(&self, line: Line) -> bool {
        let ([_, _, x, y], (across, down)) = (line.ends(), self.size.in_dots());
        (x <= across) & (y <= down)
    }

    #[cold]
    fn illegal_move_error(&self, line: Line) -> RuleError {
        match self.is_on_board(line) {
            true => RuleError::new(RuleErrorKind::Taken, format!("the line {line} is already drawn")),
            false => {
                RuleError::new(RuleErrorKind::OffBoard, format!("the line {line} is off the board of {}", self.size))
            }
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
        let before = rows.map(|y| self.closed(y));
        self.drawn[usize::from(line.horizontal)][y] |= 1 << line.x;
        let mut closed = 0;
        for (y, before) in rows.into_iter().zip(before) {
            let new = self.closed(y) ^ before;
            self.first_owns[y] |= if self.to_move == Player::First { new } else { 0 };
            closed += u16::from(new != 0) + u16::from(new & new >> 1 != 0);
        }
        self.taken[self.to_move as usize] += closed;
        self.to_move = std::hint::select_unpredictable(closed == 0, !self.to_move, self.to_move);
        self.undrawn -= 1;
        Ok(())
    }

    #[inline]
    fn ending(&self) -> Option<Ending> {
        (self.undrawn == 0).then(|| match self.lead() {
            0 => Ending::Draw,
            1.. => Ending::Won(self.to_move),
            _ => Ending::Won(!self.to_move),
        })
    }
}
