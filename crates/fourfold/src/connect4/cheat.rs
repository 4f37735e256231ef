//! Finds the fewest drops with which Red wins if Blue never moves.
//!
//! Red completes a four that holds no blue disc by filling each of its columns up to the four's cell, so the cost
//! of each four is known without a search. The filler discs cannot complete another four before the cheapest one,
//! since that other four would then be cheaper.

use super::grid_fours::{Fours, each_four};
use super::{Column, Grid};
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
    const TOTAL_SHIFT: u32 = 40;
    const COLUMN_SHIFT: u32 = 32;

    /// Each byte of `drops` counts the drops into one column. The highest byte is for the column at index `x`.
    #[inline(always)]
    fn new(x: usize, drops: u32) -> Self {
        // The multiplication adds all four bytes into the highest one.
        let total = drops.wrapping_mul(0x0101_0101) >> 24;
        // The plan starts at the first column that gets a drop.
        let skipped = (drops | 1).leading_zeros() / u8::BITS;
        let first_column = x as u64 + u64::from(skipped);
        let counts = drops << (u8::BITS * skipped);
        Self(u64::from(total) << Self::TOTAL_SHIFT | first_column << Self::COLUMN_SHIFT | u64::from(!counts))
    }

    fn columns(self) -> Vec<Column> {
        let total = (self.0 >> Self::TOTAL_SHIFT) as usize;
        let first_column = usize::from((self.0 >> Self::COLUMN_SHIFT) as u8);
        let counts = (!self.0 as u32).to_be_bytes();

        let mut columns = Vec::with_capacity(total);
        for (x, count) in (first_column..).zip(counts) {
            columns.extend(std::iter::repeat_n(Column::at(x), count.into()));
        }
        debug_assert_eq!(columns.len(), total);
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
        each_four(
            &open[..self.size().width()],
            #[inline(always)]
            |fours| best = best.min(self.plan_for(fours)),
        );
        if best == Plan::NONE { None } else { Some(best.columns()) }
    }

    /// The plan that completes the lowest of `fours`. A higher one needs all the same drops and more.
    #[inline(always)]
    fn plan_for(&self, fours: Fours) -> Plan {
        // The extra bit keeps `y` in range if there is no four, so that the work below needs no branch.
        let y = (fours.rows | 1 << (LIMIT - 1)).trailing_zeros() as isize;
        let drops_to_reach = |x: usize, y: isize| (y + 1 - self.height(x % LIMIT) as isize).max(0) as u32;

        let mut drops = 0;
        if fours.are_vertical() {
            drops = drops_to_reach(fours.x, y + 3) << (3 * u8::BITS);
        } else {
            for place in 0..4 {
                drops = drops << u8::BITS | drops_to_reach(fours.x + place, y + place as isize * fours.up);
            }
        }
        if fours.rows == 0 { Plan::NONE } else { Plan::new(fours.x, drops) }
    }
}
