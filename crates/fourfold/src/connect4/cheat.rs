//! Finds the fewest drops with which Red wins if Blue never moves.
//!
//! Red completes a four that holds no blue disc by filling each of its columns up to the four's cell, so the cost
//! of each four is known without a search. The filler discs cannot complete another four before the cheapest one,
//! since that other four would then be cheaper.

use super::Column;
use super::grid::{Grid, each_four};
use crate::Player;
use crate::rules::grid_size::LIMIT;

/// A sequence of drops into up to four neighbouring columns, packed so that the best plan is the smallest number.
/// From the top, the fields are the number of drops, the first column, and the inverted drop count of each column.
/// Among equally short plans, this prefers the one that starts further left, and then the one that stays longer in
/// a column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plan(u64);

impl Plan {
    const NONE: Self = Self(u64::MAX);

    /// Each byte of `drops` counts the drops into one column. The highest byte is for the column at index `x`.
    #[inline(always)]
    fn new(x: usize, drops: u32) -> Self {
        let total = drops.wrapping_mul(0x0101_0101) >> 24;
        let unused = (drops | 1).leading_zeros() / 8;
        Self(u64::from(total) << 40 | (x as u64 + u64::from(unused)) << 32 | u64::from(!(drops << (8 * unused))))
    }

    fn columns(self) -> Vec<Column> {
        let mut columns = Vec::with_capacity((self.0 >> 40) as usize);
        for (i, count) in (!self.0 as u32).to_be_bytes().into_iter().enumerate() {
            columns.extend(std::iter::repeat_n(Column::at(usize::from((self.0 >> 32) as u8) + i), count.into()));
        }
        columns
    }
}

impl Grid {
    /// The fewest drops that give Red a four if Blue never moves, or `None` if Red cannot make one.
    ///
    /// If several sequences are equally short, this returns the first in numeric order. The result is empty if Red
    /// already has a four. Any four that Blue has is ignored.
    ///
    /// ```
    /// use fourfold::connect4::{Column, Grid, Size};
    ///
    /// assert_eq!(Grid::new(Size::STANDARD).cheat(), Some(vec![Column::new(1)?; 4]));
    /// # Ok::<(), fourfold::RuleError>(())
    /// ```
    pub fn cheat(&self) -> Option<Vec<Column>> {
        let all_rows = u32::MAX >> (LIMIT - self.size().height());
        let mut open = [0; LIMIT];
        for (rows, blue) in open.iter_mut().zip(self.columns(Player::Second)) {
            *rows = all_rows & !blue;
        }
        let mut best = Plan::NONE;
        each_four(&open[..self.size().width()], |x, step, slope, rows| {
            // Only the lowest of these fours matters, since a higher one needs all the same drops and more.
            let y = (rows | 1 << (LIMIT - 1)).trailing_zeros() as isize;
            let fill = |i: usize, y: isize| (y + 1 - self.height((x + i) % LIMIT) as isize).max(0) as u32;
            let drops = match step {
                0 => fill(0, y + 3) << 24,
                _ => (0..4).fold(0, |drops, i| drops << 8 | fill(i, y + i as isize * slope)),
            };
            best = best.min(if rows == 0 { Plan::NONE } else { Plan::new(x, drops) });
        });
        (best != Plan::NONE).then(|| best.columns())
    }
}
