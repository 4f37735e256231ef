//! Storage for a graph of any size. End `4 * j + i` belongs to joint `j`.

use super::{Cut, EdgesLeft, Graph, Sacrifice, Storage};

/// The mate of an end that is not in use.
const UNUSED: u16 = u16::MAX;

/// One end of an edge.
#[derive(Clone, Copy, PartialEq, Eq)]
struct End {
    mate: u16,
    length: u16,
}

#[derive(Clone, Default)]
pub(crate) struct Large {
    ends: Vec<End>,
}

/// The state before a cut, for the parts that the cut changed.
pub(crate) struct Undo {
    /// The number and the old value of each end that changed.
    changed_ends: Vec<(usize, End)>,
    /// The rest of the graph, with no ends.
    rest: Graph<Large>,
}

impl Graph<Large> {
    /// The same graph, renumbered to close the gaps that contracted joints have left.
    pub fn compacted(&self) -> Self {
        Self { storage: self.storage.compacted(), ..*self }
    }

    /// Makes a cut, and returns an `Undo` that takes far less memory than a copy of the graph.
    pub fn cut_undoably(&mut self, cut: Cut) -> (Sacrifice, Undo) {
        let mut rest = self.clone();
        let old_ends = std::mem::take(&mut rest.storage.ends);
        let sacrifice = self.cut(cut);

        let has_changed = |&(end, old): &(usize, End)| old != self.storage.ends[end];
        let changed_ends = old_ends.into_iter().enumerate().filter(has_changed).collect();
        (sacrifice, Undo { changed_ends, rest })
    }

    pub fn undo(&mut self, undo: Undo) {
        let mut storage = std::mem::take(&mut self.storage);
        for (end, old) in undo.changed_ends {
            storage.ends[end] = old;
        }
        *self = Self { storage, ..undo.rest };
    }
}

impl Large {
    pub fn with_capacity(joints: usize) -> Self {
        Self { ends: vec![End { mate: UNUSED, length: 0 }; 4 * joints] }
    }

    fn compacted(&self) -> Self {
        // To avoid a branch, a contracted joint is copied too, and the next joint overwrites it.
        let mut new_numbers = vec![0; self.capacity()];
        let mut ends = self.ends.clone();
        let mut kept = 0;
        for (joint, own_ends) in self.ends.as_chunks::<4>().0.iter().enumerate() {
            new_numbers[joint] = kept as u16;
            ends[4 * kept..][..4].copy_from_slice(own_ends);
            // A joint has at least three ends, so one of any two is in use.
            kept += usize::from((own_ends[0].mate != UNUSED) | (own_ends[1].mate != UNUSED));
        }
        ends.truncate(4 * kept);

        // `GROUND` and `UNUSED` are past every joint, so they stay as they are.
        for end in &mut ends {
            if let Some(number) = new_numbers.get(Self::joint(end.mate.into())) {
                end.mate = 4 * number + end.mate % 4;
            }
        }
        Self { ends }
    }

    pub fn is_linked(&self, end: usize) -> bool {
        self.ends[end].mate != UNUSED
    }

    /// The ends that are in use at a joint.
    #[inline]
    pub fn ends_at(&self, joint: usize) -> impl Iterator<Item = usize> {
        (4 * joint..4 * joint + 4).filter(|&end| self.is_linked(end))
    }
}

impl Storage for Large {
    const GROUND: usize = UNUSED as usize - 1;

    fn joint(end: usize) -> usize {
        end / 4
    }

    fn capacity(&self) -> usize {
        self.ends.len() / 4
    }

    #[inline(always)]
    fn edges(&self) -> impl Iterator<Item = usize> {
        // Build a bitmask of 64 ends at a time, because a branch on each end would be unpredictable.
        let mut lower_ends = 0u64;
        let mut chunk_start = 0;
        let mut chunk_end = 0;
        std::iter::from_fn(move || {
            while lower_ends == 0 {
                let chunk = self.ends[chunk_end..].chunks(u64::BITS as usize).next()?;
                chunk_start = chunk_end;
                chunk_end += chunk.len();
                for (&End { mate, .. }, end) in chunk.iter().zip(chunk_start..chunk_end).rev() {
                    // Adding 1 to both sides wraps `UNUSED` round to 0, so that it is never the greater.
                    let is_lower = usize::from(mate.wrapping_add(1)) > end + 1;
                    lower_ends = 2 * lower_ends + u64::from(is_lower);
                }
            }
            let end = chunk_start + lower_ends.trailing_zeros() as usize;
            lower_ends &= lower_ends - 1;
            Some(end)
        })
    }

    fn mate(&self, end: usize) -> usize {
        self.ends[end].mate.into()
    }

    fn length(&self, end: usize) -> i32 {
        self.ends[end].length.into()
    }

    fn edges_left(&self, end: usize) -> EdgesLeft {
        if end == Self::GROUND {
            return EdgesLeft::Joint;
        }
        let mut ends = self.ends_at(Self::joint(end));
        match (ends.next(), ends.next(), ends.next()) {
            (Some(a), None, _) => EdgesLeft::One(a),
            (Some(a), Some(b), None) => EdgesLeft::Two(a, b),
            _ => EdgesLeft::Joint,
        }
    }

    fn link(&mut self, end: usize, mate: usize, length: i32) {
        if let Some(slot) = self.ends.get_mut(end) {
            *slot = End { mate: mate as u16, length: length as u16 };
        }
    }

    fn unlink(&mut self, end: usize) {
        self.link(end, UNUSED.into(), 0);
    }
}
