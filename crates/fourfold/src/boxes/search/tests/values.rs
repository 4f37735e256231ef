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

fn value((instructions, most_joints): (InstructionSet, i32), tables: &Tables, position: &ReducedPosition) -> i32 {
    let passes = |beta: i32| {
        let mut keep_going = |_| true;
        let worker = &mut Worker::new(true, None, &mut keep_going);
        search_with_limit(instructions, tables, worker, position, most_joints, beta).unwrap() >= beta
    };
    if passes(0) { (1..).find(|&beta| !passes(beta)).unwrap() - 1 } else { -(1..).find(|&beta| passes(-beta)).unwrap() }
}

#[test]
fn all_paths_searches_and_table_sizes_agree() {
    let mut rng = Pcg64::seed_from_u64(1);
    let fastest = InstructionSet::fastest();
    let mut searches = vec![((fastest, MOST_JOINTS), Tables::new(1 << 14)), ((fastest, 3), Tables::new(1 << 22))];
    searches.extend(InstructionSet::all().into_iter().map(|set| ((set, MOST_JOINTS), Tables::new(1 << 22))));
    for side in [3, 4, 5, 6, 7].repeat(12) {
        let mut position = Position::new(Size::boxes(side, side).unwrap());
        loop {
            let safe: Vec<_> =
                Board::new(&position).candidates().into_iter().filter(|&(_, given)| given == 0).collect();
            if safe.len() <= 12 - side {
                break;
            }
            position.play(safe[rng.random_range(0..safe.len())].0).unwrap();
        }
        let reduced = Board::new(&position).reduce();
        let values: Vec<i32> = searches.iter().map(|(search, tables)| value(*search, tables, &reduced)).collect();
        assert!(values.iter().all(|&value| value == values[0]), "{values:?} for {position:?}");
    }
}

/// Opens every component in turn, with none cancelled, merged or passed over.
fn plain_ending(components: &[Sacrifice], memo: &mut HashMap<Vec<(i32, i32)>, i32>) -> i32 {
    let key: Vec<_> = components.iter().map(|sacrifice| (sacrifice.coins, sacrifice.double_dealing_cost)).collect();
    memo.get(&key).copied().unwrap_or_else(|| {
        let open = |index: usize| {
            -components[index]
                .net_for_receiver(plain_ending(&[&components[..index], &components[index + 1..]].concat(), memo))
        };
        let best = (0..components.len()).map(open).max().unwrap_or(0);
        memo.insert(key, best);
        best
    })
}

#[test]
fn the_pool_scores_endings_too_long_for_brute_force() {
    let (mut rng, tables) = (Pcg64::seed_from_u64(2), Tables::new(1 << 20));
    for _ in 0..1500 {
        let (mut graph, mut components) =
            (Graph { storage: Large::default(), pool: Pool::default(), joints: 0, coins: 0 }, Vec::new());
        for _ in 0..rng.random_range(1..9) {
            let is_loop = rng.random_ratio(1, 3);
            let coins = if is_loop { 2 * rng.random_range(2..8) } else { rng.random_range(1..12) };
            graph.coins += coins;
            if is_loop {
                graph.add_loop(coins)
            } else {
                graph.add_chain(coins)
            }
            components
                .push(Sacrifice { coins, double_dealing_cost: if is_loop { 4 } else { 2 * i32::from(coins > 2) } });
        }
        let found = value(
            (InstructionSet::fastest(), MOST_JOINTS),
            &tables,
            &ReducedPosition { sacrifice: Sacrifice::default(), graph },
        );
        assert_eq!(found, plain_ending(&components, &mut HashMap::new()));
    }
}
