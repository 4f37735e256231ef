//! A table may forget, but must never answer for another key.

use super::TranspositionTable;
use super::packed::PackedTable;
use super::wide::WideTable;
use crate::search::Bounds;

/// The inverse of `SCRAMBLER`. Adding it to a key, shifted, changes the scrambled key in as little as one bit.
const UNSCRAMBLER: u64 = 0xF1DE_83E1_9937_733D;

/// A number that looks random, and is different for each `index`.
fn scattered(index: u64) -> u64 {
    index.wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

/// An exact score from -20 to 20.
fn score_for(number: u64) -> Bounds {
    Bounds::exactly((number % 41) as i32 - 20)
}

fn tells_keys_apart<const KEY_BITS: u32>() {
    let packed = PackedTable::<KEY_BITS>::new(3 << 13);
    let key_mask = u64::MAX >> (64 - KEY_BITS);
    for index in 0..500 {
        let key = scattered(index) >> (64 - KEY_BITS);
        packed.store(key, score_for(key), 1 << 30);
        assert_eq!(packed.probe(key), score_for(key));

        for bit in 0..KEY_BITS {
            for other in [key ^ 1 << bit, key.wrapping_add(UNSCRAMBLER << bit)] {
                assert_eq!(packed.probe(other & key_mask).score(), None);
            }
        }
    }
}

#[test]
fn keys_that_differ_in_one_bit_are_told_apart() {
    tells_keys_apart::<56>();
    tells_keys_apart::<64>();

    let wide = WideTable::new(0);
    for index in 0..2000 {
        let key = u128::from(scattered(index));
        let score = score_for(scattered(index));
        wide.store(key, score, 1);
        assert_eq!(wide.probe(key), score);
        assert!((0..128).all(|bit| wide.probe(key ^ 1 << bit).score().is_none()));
    }
}

#[test]
fn threads_that_fight_over_one_bucket_never_see_a_mixed_entry() {
    let table = WideTable::new(0);
    let key = |score: i32| (score as u128) << 64 | score as u128;
    let fight = |thread: i32| {
        let mut hits = 0;
        let mut steps = 0;
        // Seven keys share the bucket's three places, so many reads miss. Too few hits prove nothing.
        while steps < 200_000 || hits < 10_000 {
            let written = (steps + thread) % 7;
            let read = steps % 5;
            table.store(key(written), Bounds::exactly(written), 1 << (steps % 3));
            let found = table.probe(key(read)).score();
            assert!(found.is_none_or(|score| score == read));
            assert_eq!(table.probe(key(read) ^ 1).score(), None);

            hits += i32::from(found.is_some());
            steps += 1;
            assert!(steps < 200_000_000, "only {hits} reads hit");
        }
    };
    std::thread::scope(|scope| {
        for thread in 0..4 {
            scope.spawn(move || fight(thread));
        }
    });
}

/// `keys` must be three times as many as the table has room for at first.
fn grows_to_keep_its_entries<T: TranspositionTable<Key: From<u64>>>(keys: u64) {
    let table = T::new(100 << 20);
    let key = |index: u64| T::Key::from((scattered(index) >> 8) ^ (index >> 3));
    for index in 0..keys {
        table.store(key(index), score_for(index), 1);
    }

    let found: Vec<u64> = (0..keys + 100_000).filter(|&index| table.probe(key(index)).score().is_some()).collect();
    assert!(found.iter().all(|&index| index < keys && table.probe(key(index)) == score_for(index)));
    assert!(found.len() as u64 > keys * 3 / 4, "{}", found.len());
}

#[test]
fn every_table_grows_to_keep_its_entries() {
    grows_to_keep_its_entries::<WideTable>(1_200_000);
    grows_to_keep_its_entries::<PackedTable<56>>(3_200_000);
    grows_to_keep_its_entries::<PackedTable<64>>(3_200_000);
}
