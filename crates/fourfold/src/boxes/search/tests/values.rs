//! The values that the search finds: on every instruction set, on huge graphs, and in long endgames.

use std::collections::HashMap;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::Game;
use crate::boxes::search::graph::board::{Board, ReducedPosition};
use crate::boxes::search::graph::large::Large;
use crate::boxes::search::graph::pool::Pool;
use crate::boxes::search::graph::{Graph, Sacrifice};
use crate::boxes::search::kernel::huge::MOST_JOINTS;
use crate::boxes::search::kernel::search_with_limit;
use crate::boxes::search::kernel::tables::Tables;
use crate::boxes::{Position, Size};
use crate::platform::InstructionSet;
use crate::search::worker::Worker;

/// One way to search, with tables of its own.
struct Search {
    instructions: InstructionSet,
    /// A graph with more joints counts as huge.
    most_joints: i32,
    tables: Tables,
}

impl Search {
    fn with_tables_of(bytes: usize) -> Self {
        Self { instructions: InstructionSet::fastest(), most_joints: MOST_JOINTS, tables: Tables::new(bytes) }
    }

    fn reaches(&self, position: &ReducedPosition, beta: i32) -> bool {
        let mut keep_going = |_| true;
        let worker = &mut Worker::new(true, None, &mut keep_going);
        search_with_limit(self.instructions, &self.tables, worker, position, self.most_joints, beta).unwrap() >= beta
    }

    fn value(&self, position: &ReducedPosition) -> i32 {
        let mut value = 0;
        while !self.reaches(position, value) {
            value -= 1;
        }
        while self.reaches(position, value + 1) {
            value += 1;
        }
        value
    }
}

/// Draws random lines that give nothing away, until at most `most_safe` of them are left.
fn late_position(side: usize, most_safe: usize, rng: &mut Pcg64) -> Position {
    let mut position = Position::new(Size::boxes(side, side).unwrap());
    loop {
        let mut safe = Board::new(&position).candidates();
        safe.retain(|candidate| candidate.boxes_given == 0);
        if safe.len() <= most_safe {
            return position;
        }
        position.play(safe[rng.random_range(0..safe.len())].line).unwrap();
    }
}

#[test]
fn all_paths_searches_and_table_sizes_agree() {
    let tiny_tables = Search::with_tables_of(1 << 14);
    let mostly_huge = Search { most_joints: 3, ..Search::with_tables_of(1 << 22) };
    let mut searches = vec![tiny_tables, mostly_huge];
    for instructions in InstructionSet::all() {
        searches.push(Search { instructions, ..Search::with_tables_of(1 << 22) });
    }

    let mut rng = Pcg64::seed_from_u64(1);
    for side in [3, 4, 5, 6, 7].repeat(12) {
        let position = late_position(side, 12 - side, &mut rng);
        let reduced = Board::new(&position).reduce();
        let values: Vec<i32> = searches.iter().map(|search| search.value(&reduced)).collect();
        assert!(values.iter().all(|&value| value == values[0]), "{values:?} for {position:?}");
    }
}

/// Opens every component in turn, with none cancelled, merged or passed over.
fn plain_ending(components: &[Sacrifice], memo: &mut HashMap<Vec<(i32, i32)>, i32>) -> i32 {
    let key: Vec<_> = components.iter().map(|sacrifice| (sacrifice.coins, sacrifice.double_dealing_cost)).collect();
    if let Some(&value) = memo.get(&key) {
        return value;
    }

    let mut nets = Vec::new();
    for index in 0..components.len() {
        let mut rest = components.to_vec();
        let opened = rest.remove(index);
        nets.push(-opened.net_for_receiver(plain_ending(&rest, memo)));
    }
    let best = nets.into_iter().max().unwrap_or(0);
    memo.insert(key, best);
    best
}

/// Adds a random chain or loop to the pool, and returns what opening it would give away.
fn add_random_component(graph: &mut Graph<Large>, rng: &mut Pcg64) -> Sacrifice {
    if rng.random_ratio(1, 3) {
        let coins = 2 * rng.random_range(2..8);
        graph.coins += coins;
        graph.add_loop(coins);
        Sacrifice { coins, double_dealing_cost: 4 }
    } else {
        let coins = rng.random_range(1..12);
        graph.coins += coins;
        graph.add_chain(coins);
        Sacrifice { coins, double_dealing_cost: if coins > 2 { 2 } else { 0 } }
    }
}

#[test]
fn the_pool_scores_endings_too_long_for_brute_force() {
    let mut rng = Pcg64::seed_from_u64(2);
    let search = Search::with_tables_of(1 << 20);
    for _ in 0..1500 {
        let mut graph = Graph { storage: Large::default(), pool: Pool::default(), joints: 0, coins: 0 };
        let mut components = Vec::new();
        for _ in 0..rng.random_range(1..9) {
            components.push(add_random_component(&mut graph, &mut rng));
        }

        let found = search.value(&ReducedPosition { sacrifice: Sacrifice::default(), graph });
        assert_eq!(found, plain_ending(&components, &mut HashMap::new()));
    }
}
