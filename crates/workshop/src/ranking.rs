//! Numbers the 7x6 positions of twelve discs, so that a file of their scores needs no keys.
//!
//! A position is a *skyline*, the heights of its columns, and a *colouring*, which says which six
//! of the discs are the mover's. Of a skyline and its mirror image, only the lesser is numbered.

pub const DISCS: u32 = 12;

type Skyline = [u8; 7];

pub struct Ranking {
    skylines: Vec<Skyline>,
    /// A bit for each disc, column by column from the bottom left.
    colourings: Vec<u16>,
}

impl Ranking {
    pub fn new() -> Self {
        let skylines = (0..7u32.pow(7))
            .map(|digits| std::array::from_fn(|x| (digits / 7u32.pow(6 - x as u32) % 7) as u8))
            .filter(|skyline: &Skyline| u32::from(skyline.iter().sum::<u8>()) == DISCS && is_lesser(skyline))
            .collect();
        let colourings = (0..1 << DISCS).filter(|discs: &u16| discs.count_ones() == DISCS / 2).collect();
        Self { skylines, colourings }
    }

    pub fn len(&self) -> usize {
        self.skylines.len() * self.colourings.len()
    }

    /// The number of the position with this book key, if each player has six discs in it.
    pub fn rank(&self, key: u64) -> Option<usize> {
        let mut columns: [u8; 7] = std::array::from_fn(|x| key.to_le_bytes()[x]);
        if !is_lesser(&columns.map(height)) {
            columns.reverse();
        }
        let colouring = columns
            .iter()
            .rev()
            .fold(0u64, |discs, &column| discs << height(column) | u64::from(column ^ 1 << height(column)));
        let skyline = self.skylines.binary_search(&columns.map(height)).ok()?;
        Some(skyline * self.colourings.len() + self.colourings.binary_search(&(colouring as u16)).ok()?)
    }

    /// A key of the position with this number.
    pub fn key(&self, rank: usize) -> u64 {
        let mut colouring = u64::from(self.colourings[rank % self.colourings.len()]);
        let mut key = 0;
        for (x, height) in self.skylines[rank / self.colourings.len()].into_iter().enumerate() {
            key |= (1 << height | colouring & ((1 << height) - 1)) << (8 * x);
            colouring >>= height;
        }
        key
    }
}

/// A column of a key is the mover's discs under a cap.
fn height(column: u8) -> u8 {
    column.ilog2() as u8
}

fn is_lesser(skyline: &Skyline) -> bool {
    skyline.iter().le(skyline.iter().rev())
}
