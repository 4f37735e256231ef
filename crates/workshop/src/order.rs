//! Tunes the weights that order Connect Four moves, by SPSA on node counts.
//!
//! Each step nudges every weight up or down at random, solves one seeded position with that change
//! and with its opposite, and moves toward whichever took fewer nodes. Fitting a model to the
//! cheapest move of each position does worse: it cannot see that a steady order leads different
//! lines into the same positions.

use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::Result;
use fourfold::connect4::workshop::{FEATURES, TERMS, Trial, WEIGHTS, Weights};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

/// Positions that take more nodes than this are passed over.
const BUDGET: u64 = 400_000;
/// Differences between searches much smaller than this count for little.
const SMALL_SEARCH: f64 = 10_000.0;

#[derive(clap::Args)]
pub struct Args {
    /// Positions to solve, twice each
    #[arg(long, default_value_t = 20_000)]
    steps: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The size of the first steps; the last are near zero
    #[arg(long, default_value_t = 0.3)]
    rate: f64,
    #[arg(long, default_value = "crates/fourfold/src/connect4/search/weights.rs")]
    out: PathBuf,
}

type Point = [[f64; TERMS]; 4];

pub fn run(args: &Args) -> Result<()> {
    let point = Mutex::new(WEIGHTS.map(|row| row.map(f64::from)));
    let threads = std::thread::available_parallelism()?.get();
    std::thread::scope(|scope| {
        for thread in 0..threads {
            let point = &point;
            scope.spawn(move || {
                let trial = Trial::default();
                for step in (thread as u64..args.steps).step_by(threads) {
                    let rate = args.rate * (1.0 - step as f64 / args.steps as f64);
                    improve(point, &trial, rate, &mut Pcg64::seed_from_u64(args.seed << 32 | step));
                }
            });
        }
    });
    let tuned = moved(&crate::lock(&point), &[[0.0; TERMS]; 4], 0.0);
    crate::write_atomically(&args.out, source(&tuned).as_bytes())
}

fn moved(point: &Point, nudge: &Point, by: f64) -> Weights {
    std::array::from_fn(|row| std::array::from_fn(|term| (point[row][term] + by * nudge[row][term]).round() as i16))
}

fn improve(point: &Mutex<Point>, trial: &Trial, rate: f64, rng: &mut Pcg64) {
    let size = |term: usize| match term {
        0 | 1 | 6 | 10 | 14 | FEATURES => 24.0,
        ..FEATURES => 7.0,
        _ => 14.0,
    };
    let nudge: Point =
        std::array::from_fn(|_| std::array::from_fn(|term| if rng.random() { size(term) } else { -size(term) }));
    let start = *crate::lock(point);
    let (up, down) = loop {
        let columns: Vec<usize> = (0..rng.random_range(9..=15)).map(|_| rng.random_range(0..7)).collect();
        let nodes = |by: f64, budget: u64| trial.nodes(&moved(&start, &nudge, by), &columns, budget);
        // A generous second budget, or the filter would favour whichever side runs second.
        if let Some(up) = nodes(1.0, BUDGET).filter(|&nodes| nodes > 1000) {
            break (up as f64, nodes(-1.0, 3 * BUDGET).unwrap_or(3 * BUDGET) as f64);
        }
    };
    let gain = (down - up) / (down + up + SMALL_SEARCH);
    for (weight, change) in crate::lock(point).as_flattened_mut().iter_mut().zip(nudge.as_flattened()) {
        *weight += rate * gain * change;
    }
}

fn source(weights: &Weights) -> String {
    let line =
        |terms: &[i16]| format!("       {}\n", terms.iter().map(|weight| format!(" {weight:4},")).collect::<String>());
    let row = |row: &[i16; TERMS]| {
        let (moves, cells) = row.split_at(FEATURES + 1);
        format!("    [\n{}{}    ],\n", line(moves), cells.chunks(6).map(line).collect::<String>())
    };
    format!(
        "//! Written by the workshop's `order` command.\n\nuse super::order::Weights;\n\n\
         /// The weights that searches use.\n#[rustfmt::skip]\npub static WEIGHTS: Weights = [\n{}];\n",
        weights.iter().map(row).collect::<String>()
    )
}
