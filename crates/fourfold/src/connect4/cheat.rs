//! The fewest drops with which Red alone wins.
//!
//! A four that holds no blue disc is finished by filling each of its columns up to its highest
//! cell there, so its cost is known without search. The cheapest four cannot be overtaken by one
//! that its filler discs make on the way, since that one would be cheaper still.

use super::Column;
use super::grid::{Grid, each_four};
use crate::Player;
use crate::rules::grid_size::LIMIT;

/// Drops into up to four neighbouring columns. The least plan is the shortest, and then the first
/// in numeric order: the one that starts further left, or stays longer in a column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plan(u64);

impl Plan {
    const NONE: Self = Self(u64::MAX);

    /// `drops` has a byte for each column from index `x`, the leftmost in the highest byte.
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
    /// The fewest drops that give Red a four while Blue is away, or `None` if no drops do.
    ///
    /// Of the shortest sequences this is the first in numeric order. It is empty if Red already
    /// has a four. A four of Blue's makes no difference.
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
            // The same four any higher needs all the same drops, and more.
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
