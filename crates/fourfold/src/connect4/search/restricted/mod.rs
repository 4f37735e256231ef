//! Decides whether one player, the *attacker*, wins a game in which only some of its fours count. Every four of the
//! *defender's* counts.
//!
//! A strategy that wins this game wins the real one too, where another four of the attacker's could only end the game
//! sooner. The search asks only whether the attacker wins, and not how soon.
//!
//! A plan is found by many searches with different sets of fours, and two things keep that cheap. A proof reports which
//! fours it used, so the others can be dropped at once. And a table entry names the fours that it depends on, so the table
//! is kept when the set changes.

mod four_set;
mod ranked;
mod table;

pub(in crate::connect4) use four_set::FourSet;
use ranked::Ranked;
use table::ProofTable;

use super::discs::Discs;
use super::fours;
use super::layout::Layout;
use super::layouts::{Standard, Wide};
use super::node::Node;
use super::word::Word;
use crate::connect4::{Cell, Position, Size};
use crate::search::worker::{Stopped, Worker};
use crate::{Game, Player};

const POLL_INTERVAL: u64 = 4096;

// These only order the moves.
const THREAT_MERIT: i32 = 20;
const UPPER_ROW_MERIT: i32 = 8;
const FOUR_MERIT: i32 = 4;
const DISC_MERIT: i32 = 8;

/// The fours with which the attacker wins, or `None` if it does not win.
type Proof = Option<FourSet>;

#[derive(Clone, Copy)]
struct State<W> {
    attacker: W,
    filled: W,
    /// The fours that count, and that hold no disc of the defender's.
    open: FourSet,
    /// The empty cells that complete one of those fours.
    threats: W,
    /// The empty cells where the defender would make four.
    defenders_threats: W,
    empties: i32,
}

pub(in crate::connect4) trait RestrictedSearch {
    /// Searches the game in which the `allowed` fours count. The table is kept from one call to the next.
    fn prove(&mut self, allowed: FourSet, worker: &mut Worker<'_>) -> Result<Proof, Stopped>;
    /// Lets the defender pass from now on, so that zugzwang cannot win.
    fn allow_passes(&mut self);
}

/// `fours` are open to `attacker`, and fit in a `FourSet`. The game must not be over.
pub(in crate::connect4) fn restricted_search(
    position: &Position,
    attacker: Player,
    fours: &[[Cell; 4]],
) -> Box<dyn RestrictedSearch> {
    match position.grid().size() {
        Size::STANDARD => Box::new(Search::new(Standard, position, attacker, fours)),
        size => Box::new(Search::new(Wide::of(size), position, attacker, fours)),
    }
}

struct Search<L: Layout> {
    layout: L,
    /// The cells of each four that can count. A `FourSet` holds indexes into this list.
    cells: Vec<L::Word>,
    /// The fours that include each cell, by the cell's bit.
    through: Vec<FourSet>,
    /// How many fours of the empty board include each cell.
    centrality: Vec<i32>,
    root: Discs<L::Word>,
    attacker_begins: bool,
    defender_may_pass: bool,
    table: ProofTable<L::Key>,
}

impl<L: Layout> RestrictedSearch for Search<L> {
    fn prove(&mut self, allowed: FourSet, worker: &mut Worker<'_>) -> Result<Proof, Stopped> {
        let Discs { mine, filled } = self.root;
        let attacker = if self.attacker_begins { mine } else { mine ^ filled };
        let empty = self.layout.board() ^ filled;
        let state = State {
            attacker,
            filled,
            open: allowed,
            threats: self.threats(attacker, allowed),
            defenders_threats: fours::threats(&self.layout, attacker ^ filled, empty),
            empties: empty.count(),
        };
        if self.attacker_begins {
            self.attack(state, worker)
        } else if state.defenders_threats & self.layout.playable(filled) == L::Word::NONE {
            self.defend(state, worker)
        } else {
            Ok(None)
        }
    }

    fn allow_passes(&mut self) {
        self.table.clear();
        self.defender_may_pass = true;
    }
}

impl<L: Layout> Search<L> {
    fn new(layout: L, position: &Position, attacker: Player, fours: &[[Cell; 4]]) -> Self {
        let index = |(x, y): Cell| (x - 1) * layout.stride() as usize + y - 1;
        let bits = layout.width() * layout.stride() as usize;
        let mut cells = vec![L::Word::NONE; fours.len()];
        let mut through = vec![FourSet::EMPTY; bits];
        for (four, four_cells) in fours.iter().enumerate() {
            for &cell in four_cells {
                cells[four] = cells[four] | L::Word::ONE << index(cell) as u32;
                through[index(cell)] |= FourSet::only(four);
            }
        }
        let mut centrality = vec![0; bits];
        for cell in position.grid().cells() {
            centrality[index(cell)] = position.grid().fours_through(cell).count() as i32;
        }

        let root = Discs::of(&layout, position);
        let table = ProofTable::new(position.empty_cells());
        Self {
            layout,
            cells,
            through,
            centrality,
            root,
            attacker_begins: position.to_move() == attacker,
            defender_may_pass: false,
            table,
        }
    }

    /// Searches a position with the attacker to move.
    fn attack(&mut self, state: State<L::Word>, worker: &mut Worker<'_>) -> Result<Proof, Stopped> {
        worker.count_node(POLL_INTERVAL)?;
        let wins = state.threats & self.layout.playable(state.filled);
        if wins != L::Word::NONE {
            return Ok(Some(self.fours_completed(&state, wins.lowest())));
        }
        let node = Node::facing(&self.layout, state.attacker, state.filled, state.defenders_threats, state.empties);
        if node.moves == L::Word::NONE || self.loses_to_claimeven(&state, &node) {
            return Ok(None);
        }

        let key = self.layout.key(state.attacker, state.filled);
        let known = self.table.probe(key);
        if let Some(proof) = known.answer(state.open) {
            return Ok(proof);
        }
        for cell in Ranked::<L>::new(node.moves, known.cell(), |cell| self.attacking_merit(&state, cell)) {
            if let Some(used) = self.defend(self.after_attack(&state, cell), worker)? {
                self.table.store_win(key, used, Some(cell.index()));
                return Ok(Some(used));
            }
        }
        self.table.store_failure(key, state.open, None);
        Ok(None)
    }

    /// Searches a position with the defender to move, who cannot make four at once.
    fn defend(&mut self, state: State<L::Word>, worker: &mut Worker<'_>) -> Result<Proof, Stopped> {
        worker.count_node(POLL_INTERVAL)?;
        if state.open.is_empty() || state.empties == 0 {
            return Ok(None);
        }
        let node =
            Node::facing(&self.layout, state.attacker ^ state.filled, state.filled, state.threats, state.empties);
        let mut used = self.fours_completed(&state, self.restricting_threats(&state));
        if self.defender_may_pass {
            return self.pass_or_defend(state, node.moves, used, worker);
        }
        if node.moves == L::Word::NONE {
            return Ok(Some(used));
        }
        if let Some(used) = self.win_by_claimeven(&state, &node) {
            return Ok(Some(used));
        }

        let key = self.layout.key(state.attacker, state.filled);
        let known = self.table.probe(key);
        if let Some(proof) = known.answer(state.open) {
            return Ok(proof);
        }
        for cell in Ranked::<L>::new(node.moves, known.cell(), |cell| self.defending_merit(&state, cell)) {
            let Some(more) = self.attack(self.after_defence(&state, cell), worker)? else {
                self.table.store_failure(key, state.open, Some(cell.index()));
                return Ok(None);
            };
            used |= more;
        }
        self.table.store_win(key, used, None);
        Ok(Some(used))
    }

    /// The rest of `defend` where passing is allowed. A key does not say who is to move, so nothing is stored.
    fn pass_or_defend(
        &mut self,
        state: State<L::Word>,
        moves: L::Word,
        mut used: FourSet,
        worker: &mut Worker<'_>,
    ) -> Result<Proof, Stopped> {
        // A block is likeliest to hold, and then a pass.
        let needed = state.open.fold(L::Word::NONE, |cells, four| cells | self.cells[four]);
        let [blocks, others] = [moves & needed, moves & !needed]
            .map(|moves| Ranked::<L>::new(moves, None, |cell| self.defending_merit(&state, cell)).map(Some));
        for cell in blocks.chain([None]).chain(others) {
            let after = cell.map_or(state, |cell| self.after_defence(&state, cell));
            let Some(more) = self.attack(after, worker)? else { return Ok(None) };
            used |= more;
        }
        Ok(Some(used))
    }

    fn after_attack(&self, state: &State<L::Word>, cell: L::Word) -> State<L::Word> {
        let attacker = state.attacker | cell;
        State {
            attacker,
            filled: state.filled | cell,
            open: state.open,
            threats: state.threats | self.threats(attacker, state.open & self.through[cell.index()]),
            defenders_threats: state.defenders_threats & !cell,
            empties: state.empties - 1,
        }
    }

    fn after_defence(&self, state: &State<L::Word>, cell: L::Word) -> State<L::Word> {
        let filled = state.filled | cell;
        State {
            attacker: state.attacker,
            filled,
            open: state.open.without(self.through[cell.index()]),
            threats: state.threats & !cell,
            defenders_threats: fours::threats(&self.layout, state.attacker ^ filled, self.layout.board() ^ filled),
            empties: state.empties - 1,
        }
    }

    /// The last empty cell of each of these open `fours` that has only one.
    fn threats(&self, attacker: L::Word, fours: FourSet) -> L::Word {
        let missing = fours.map(|four| self.cells[four] & !attacker);
        missing.filter(|cells| cells.without_lowest() == L::Word::NONE).fold(L::Word::NONE, |all, cell| all | cell)
    }

    /// One four for each of these `threats`.
    fn fours_completed(&self, state: &State<L::Word>, mut threats: L::Word) -> FourSet {
        let mut fours = FourSet::EMPTY;
        while threats != L::Word::NONE {
            let discs = state.attacker | threats.lowest();
            let completed = self.first_within(state.open & self.through[threats.index()], discs);
            fours |= completed.expect("a threat completes an open four");
            threats = threats.without_lowest();
        }
        fours
    }

    /// The first of `fours` that lies within `cells`, as a set.
    fn first_within(&self, mut fours: FourSet, cells: L::Word) -> Option<FourSet> {
        fours.find(|&four| self.cells[four] & !cells == L::Word::NONE).map(FourSet::only)
    }

    /// The attacker's threats that rule out some of the defender's moves.
    fn restricting_threats(&self, state: &State<L::Word>) -> L::Word {
        let playable = self.layout.playable(state.filled);
        let urgent = state.threats & playable;
        let candidates = if urgent == L::Word::NONE { playable } else { urgent };
        urgent | (state.threats & candidates << 1)
    }

    fn loses_to_claimeven(&self, state: &State<L::Word>, node: &Node<L::Word>) -> bool {
        let split = node.claimeven(&self.layout);
        let attackers_cells = state.attacker | (split.reachable & !split.claimed);
        split.spares.count() % 2 == 0 && self.first_within(state.open, attackers_cells).is_none()
    }

    fn win_by_claimeven(&self, state: &State<L::Word>, node: &Node<L::Word>) -> Proof {
        let split = node.claimeven(&self.layout);
        let stops = state.threats & split.claimed & split.reachable;
        if split.unrefuted != L::Word::NONE {
            None
        } else if stops == L::Word::NONE {
            self.first_within(state.open, state.attacker | split.claimed)
        } else {
            Some(self.fours_completed(state, stops))
        }
    }

    /// What a cell is worth to either player, mostly by the open fours that need it.
    fn cell_merit(&self, state: &State<L::Word>, cell: L::Word) -> i32 {
        let fours = state.open & self.through[cell.index()];
        let stake: i32 = fours.map(|four| FOUR_MERIT + DISC_MERIT * (self.cells[four] & state.attacker).count()).sum();
        stake + self.centrality[cell.index()]
    }

    fn attacking_merit(&self, state: &State<L::Word>, cell: L::Word) -> i32 {
        let spoils_threat = state.threats & cell << 1 != L::Word::NONE;
        let threats = self.after_attack(state, cell).threats.count() - i32::from(spoils_threat);
        let is_upper = cell & self.layout.upper_rows() != L::Word::NONE;
        THREAT_MERIT * threats + UPPER_ROW_MERIT * i32::from(is_upper) + self.cell_merit(state, cell)
    }

    fn defending_merit(&self, state: &State<L::Word>, cell: L::Word) -> i32 {
        THREAT_MERIT * self.after_defence(state, cell).defenders_threats.count() + self.cell_merit(state, cell)
    }
}
