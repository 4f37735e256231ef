//! Finds the fours on a grid of any size. The search has a faster way, for the boards that fit in a bitboard.

/// The fours that start in one column and run in one direction.
#[derive(Clone, Copy)]
pub(super) struct Fours {
    /// The index of the column where they start.
    pub x: usize,
    /// The columns from one cell to the next, which is 0 for a vertical four and otherwise 1.
    pub right: usize,
    /// The rows from one cell to the next: 1, 0 or -1.
    pub up: isize,
    /// A bitmask of the rows where such a four starts. It may be 0.
    pub rows: u32,
}

impl Fours {
    pub fn are_vertical(self) -> bool {
        self.right == 0
    }

    /// The cells, counted from 1, of the four that starts in the row with index `y`.
    pub fn cells(self, y: usize) -> [(usize, usize); 4] {
        std::array::from_fn(|place| {
            let column = self.x + 1 + place * self.right;
            let row = (y + 1).wrapping_add_signed(place as isize * self.up);
            (column, row)
        })
    }
}

/// Calls `visit` for each starting column and each direction. `columns` has a bitmask of rows for each column.
#[inline(always)]
pub(super) fn each_four(columns: &[u32], mut visit: impl FnMut(Fours)) {
    for (x, &rows) in columns.iter().enumerate() {
        visit(Fours { x, right: 0, up: 1, rows: rows & rows >> 1 & rows >> 2 & rows >> 3 });
    }

    for (x, four) in columns.windows(4).enumerate() {
        for up in [0, 1, -1] {
            // Each column is shifted so that the cells of a four line up with its first cell.
            let shifted =
                |place: usize| if up < 0 { four[place] << place } else { four[place] >> (place * up as usize) };
            visit(Fours { x, right: 1, up, rows: shifted(0) & shifted(1) & shifted(2) & shifted(3) });
        }
    }
}
