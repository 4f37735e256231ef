//! Storage for a graph of any size. End `4 * j + i` belongs to joint `j`.

use super::{Cut, EdgesLeft, Graph, Sacrifice, Storage};

const UNUSED: u16 = u16::MAX;

#[derive(Clone, Default)]
pub(crate) struct Large {
    /// The mate and the length of each end.
    ends: Vec<(u16, u16)>,
}

/// The state before a cut, for the parts that the cut changed.
pub(crate) struct Undo {
    ends: Vec<(usize, (u16, u16))>,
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
        let sacrifice = self.cut(cut);
        let before = std::mem::take(&mut rest.storage.ends).into_iter().enumerate();
        (sacrifice, Undo { ends: before.filter(|&(end, was)| was != self.storage.ends[end]).collect(), rest })
    }

    pub fn undo(&mut self, Undo { ends, mut rest }: Undo) {
        rest.storage.ends = std::mem::take(&mut self.storage.ends);
        ends.into_iter().for_each(|(end, was)| rest.storage.ends[end] = was);
        *self = rest;
    }
}

impl Large {
    pub fn with_capacity(joints: usize) -> Self {
        Self { ends: vec![(UNUSED, 0); 4 * joints] }
    }

    /// Calls `keep` with each joint and its new number, and returns how many joints remain. To avoid a
    /// branch, it also calls `keep` for a contracted joint, with the number that the next joint will get.
    #[inline(always)]
    pub fn each_place(&self, mut keep: impl FnMut(usize, usize)) -> usize {
        // A joint has at least three ends, so one of any two is in use.
        self.ends.as_chunks::<4>().0.iter().enumerate().fold(0, |place, (joint, ends)| {
            keep(joint, place);
            place + usize::from(ends[0].0 & ends[1].0 != UNUSED)
        })
    }

    fn compacted(&self) -> Self {
        let (mut places, mut ends) = (vec![0; self.capacity()], self.ends.clone());
        let kept = self.each_place(|joint, place| {
            places[joint] = place as u16;
            ends.copy_within(4 * joint..4 * joint + 4, 4 * place);
        });
        ends.truncate(4 * kept);
        for (mate, _) in &mut ends {
            *mate = places.get(Self::joint((*mate).into())).map_or(*mate, |place| 4 * place + *mate % 4);
        }
        Self { ends }
    }

    pub fn is_linked(&self, end: usize) -> bool {
        self.ends[end].0 != UNUSED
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
        let (mut lower, mut base, mut next) = (0u64, 0, 0);
        std::iter::from_fn(move || {
            while lower == 0 {
                let chunk = self.ends[next..].chunks(64).next()?;
                (base, next) = (next, next + chunk.len());
                for (&(mate, _), end) in chunk.iter().zip(base..next).rev() {
                    lower = 2 * lower + u64::from(usize::from(mate.wrapping_add(1)) > end + 1);
                }
            }
            let end = base + lower.trailing_zeros() as usize;
            lower &= lower - 1;
            Some(end)
        })
    }

    fn mate(&self, end: usize) -> usize {
        self.ends[end].0.into()
    }

    fn length(&self, end: usize) -> i32 {
        self.ends[end].1.into()
    }

    fn edges_left(&self, end: usize) -> EdgesLeft {
        if end == Self::GROUND {
            return EdgesLeft::Joint;
        }
        let mut ends = (end & !3..=end | 3).filter(|&end| self.is_linked(end));
        match (ends.next(), ends.next(), ends.next()) {
            (Some(a), None, _) => EdgesLeft::One(a),
            (Some(a), Some(b), None) => EdgesLeft::Two(a, b),
            _ => EdgesLeft::Joint,
        }
    }

    fn link(&mut self, end: usize, mate: usize, length: i32) {
        if let Some(slot) = self.ends.get_mut(end) {
            *slot = (mate as u16, length as u16);
        }
    }

    fn unlink(&mut self, end: usize) {
        self.link(end, UNUSED.into(), 0);
    }
}
