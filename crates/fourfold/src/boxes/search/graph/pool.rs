//! The chains and loops that touch no joint, packed into one integer.
//!
//! These rules keep the description short. `docs/boxes-method.md` proves them.
//!
//! - Two chains of 1 cancel out, and so do two chains of 2.
//! - Two chains of 4 or more merge into one, and 4 coins cancel out.
//! - Two loops of 8 or more merge into one, and 8 coins cancel out.
//! - A loop on a grid has an even length, so the only shorter loops have 4 or 6 coins.

/// A chain is *long* from this length up. Opening a long chain lets the opponent double-deal.
pub(crate) const LONG: i32 = 3;

/// The coins that cancel out when two chains of 4 or more merge, and when two loops of 8 or more do.
const CANCELLED_BY_CHAINS: i32 = 4;
const CANCELLED_BY_LOOPS: i32 = 8;

/// The kinds of component. Only the shortest of each is worth opening. Each kind's number is half of its
/// double-dealing cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Component {
    /// A chain of 1 or 2.
    Short = 0,
    LongChain = 1,
    Loop = 2,
}

impl Component {
    pub const ALL: [Self; 3] = [Self::Short, Self::LongChain, Self::Loop];

    /// The coins that double-dealing leaves: 0, 2 or 4.
    #[inline(always)]
    pub const fn double_dealing_cost(self) -> i32 {
        2 * self as i32
    }
}

/// A bit field of the pool. Each is wide enough for the largest board.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    width: u32,
}

impl Field {
    const fn above(lower: Self, width: u32) -> Self {
        Self { shift: lower.shift + lower.width, width }
    }
}

// The commonest fields have the lowest bits, because a smaller number leaves more room in a key.
/// Bit 0 for a chain of 1, and bit 1 for a chain of 2. So the field is also the number of coins in them.
const SHORTS: Field = Field { shift: 0, width: 2 };
/// The length of the one chain of 4 or more.
const MERGED_CHAIN: Field = Field::above(SHORTS, 10);
const CHAINS_OF_3: Field = Field::above(MERGED_CHAIN, 9);
const LOOPS_OF_4: Field = Field::above(CHAINS_OF_3, 8);
const LOOPS_OF_6: Field = Field::above(LOOPS_OF_4, 8);
/// The length of the one loop of 8 or more.
const MERGED_LOOP: Field = Field::above(LOOPS_OF_6, 10);

#[derive(Clone, Copy, Default)]
pub(crate) struct Pool(u64);

impl Pool {
    /// A different number for every pool.
    #[inline(always)]
    pub fn code(self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn get(self, field: Field) -> i32 {
        (self.0 >> field.shift) as i32 & ((1 << field.width) - 1)
    }

    #[inline(always)]
    fn add(&mut self, field: Field, amount: i32) {
        debug_assert!((0..1 << field.width).contains(&(self.get(field) + amount)), "a field of the pool overflows");
        self.0 = self.0.wrapping_add_signed(i64::from(amount) << field.shift);
    }

    /// Adds a chain, unless `length` is 0, and returns the number of coins that cancel out. It has no
    /// branches.
    #[inline(always)]
    pub fn add_chain(&mut self, length: i32) -> i32 {
        // A short chain toggles its bit, so a second one of the same length removes the first.
        let short = length * i32::from(length < LONG);
        let paired = self.get(SHORTS) & short;
        self.0 ^= short as u64;

        self.add(CHAINS_OF_3, i32::from(length == LONG));

        let longer = length * i32::from(length > LONG);
        let merges = (longer > 0) & (self.get(MERGED_CHAIN) > 0);
        let cancelled = CANCELLED_BY_CHAINS * i32::from(merges);
        self.add(MERGED_CHAIN, longer - cancelled);

        2 * paired + cancelled
    }

    /// Adds a loop, and returns the number of coins that cancel out.
    #[inline(always)]
    pub fn add_loop(&mut self, length: i32) -> i32 {
        debug_assert!(length >= 4 && length % 2 == 0, "a grid has no loop of {length}");
        let merges = length > 6 && self.get(MERGED_LOOP) > 0;
        let cancelled = if merges { CANCELLED_BY_LOOPS } else { 0 };
        match length {
            4 => self.add(LOOPS_OF_4, 1),
            6 => self.add(LOOPS_OF_6, 1),
            _ => self.add(MERGED_LOOP, length - cancelled),
        }
        cancelled
    }

    /// The length of the shortest component of a kind, or 0 if there is none.
    #[inline(always)]
    pub fn shortest(self, kind: Component) -> i32 {
        match kind {
            // This is the lowest bit that is set.
            Component::Short => self.get(SHORTS) & -self.get(SHORTS),
            Component::LongChain if self.get(CHAINS_OF_3) > 0 => 3,
            Component::LongChain => self.get(MERGED_CHAIN),
            Component::Loop if self.get(LOOPS_OF_4) > 0 => 4,
            Component::Loop if self.get(LOOPS_OF_6) > 0 => 6,
            Component::Loop => self.get(MERGED_LOOP),
        }
    }

    #[inline(always)]
    pub fn remove_shortest(&mut self, kind: Component) {
        debug_assert!(self.count(kind) > 0);
        match (kind, self.shortest(kind)) {
            (Component::Short, length) => self.add(SHORTS, -length),
            (Component::LongChain, 3) => self.add(CHAINS_OF_3, -1),
            (Component::LongChain, length) => self.add(MERGED_CHAIN, -length),
            (Component::Loop, 4) => self.add(LOOPS_OF_4, -1),
            (Component::Loop, 6) => self.add(LOOPS_OF_6, -1),
            (Component::Loop, length) => self.add(MERGED_LOOP, -length),
        }
    }

    /// Bit 0 for a chain of 1, and bit 1 for a chain of 2.
    #[inline(always)]
    pub fn shorts(self) -> i32 {
        self.get(SHORTS)
    }

    /// The coins that it costs to double-deal on every long chain and loop.
    #[inline(always)]
    pub fn double_dealing_cost(self) -> i32 {
        let on_chains = Component::LongChain.double_dealing_cost() * self.count(Component::LongChain);
        let on_loops = Component::Loop.double_dealing_cost() * self.count(Component::Loop);
        on_chains + on_loops
    }

    /// What a player nets from the long chains and loops by double-dealing on every one.
    pub fn controlled_value(self) -> i32 {
        self.long_coins() - 2 * self.double_dealing_cost()
    }

    /// The number of coins, without those that have cancelled out.
    pub fn coins(self) -> i32 {
        self.get(SHORTS) + self.long_coins()
    }

    fn long_coins(self) -> i32 {
        let in_chains = 3 * self.get(CHAINS_OF_3) + self.get(MERGED_CHAIN);
        let in_loops = 4 * self.get(LOOPS_OF_4) + 6 * self.get(LOOPS_OF_6) + self.get(MERGED_LOOP);
        in_chains + in_loops
    }

    #[inline(always)]
    pub fn count(self, kind: Component) -> i32 {
        match kind {
            Component::Short => self.get(SHORTS).count_ones() as i32,
            Component::LongChain => self.get(CHAINS_OF_3) + self.get(MERGED_CHAIN).min(1),
            Component::Loop => self.get(LOOPS_OF_4) + self.get(LOOPS_OF_6) + self.get(MERGED_LOOP).min(1),
        }
    }
}
