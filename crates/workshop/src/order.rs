//! Tunes the weights that order Connect Four moves, by SPSA on node counts.
//!
//! Each step nudges every weight up or down at random, solves one seeded position with that change
//! and with its opposite, and moves toward whichever took fewer nodes. Fitting a model to the
//! cheapest move of each position does worse: it cannot see that a steady order leads different
//! lines into the same positions.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::Result;
use fourfold::connect4::workshop::{FEATURES, FULL_TERMS, TERMS, Weights, nodes_to_solve, weights_for};
use fourfold::connect4::{Position, Size};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::games::quiet_game;

/// Positions that take more nodes than this are passed over.
const BUDGET: u64 = 200_000;
/// Differences between searches much smaller than this count for little.
const SMALL_SEARCH: f64 = 10_000.0;

#[derive(clap::Args)]
pub struct Args {
    boards: Boards,
    /// Positions to solve, twice each
    #[arg(long, default_value_t = 20_000)]
    steps: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The size of the first steps; the last are near zero
    #[arg(long, default_value_t = 0.15)]
    rate: f64,
    /// The folder of the weights
    #[arg(long, default_value = "crates/fourfold/src/connect4/search/weights")]
    out: PathBuf,
}

/// The boards that share one set of weights.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Boards {
    Low,
    Standard,
    Large,
}

impl Boards {
    fn file(self) -> &'static str {
        match self {
            Self::Low => "low.rs",
            Self::Standard => "standard.rs",
            Self::Large => "large.rs",
        }
    }

    /// Sizes to tune on, and how many discs bring each near the budget.
    fn samples(self) -> &'static [(usize, usize, RangeInclusive<usize>)] {
        match self {
            Self::Low => &[(9, 4, 7..=11), (10, 4, 10..=14), (8, 5, 10..=14), (10, 5, 17..=23)],
            Self::Standard => &[(7, 6, 9..=15)],
            Self::Large => &[(8, 7, 20..=26), (9, 6, 19..=25), (8, 6, 14..=19), (10, 6, 23..=29)],
        }
    }

    fn position(self, rng: &mut Pcg64) -> Result<Position> {
        let (width, height, discs) = self.samples()[rng.random_range(0..self.samples().len())].clone();
        Ok(quiet_game(Size::new(width, height)?, rng.random_range(discs), rng)?.position().clone())
    }
}

type Point = [[f64; TERMS]; 4];

pub fn run(args: &Args) -> Result<()> {
    let (width, height, _) = args.boards.samples()[0];
    let point = Mutex::new(weights_for(Size::new(width, height)?).map(|row| row.map(f64::from)));
    let threads = std::thread::available_parallelism()?.get();
    let share = |thread: usize| {
        (thread as u64..args.steps).step_by(threads).try_for_each(|step| {
            let rate = args.rate * (1.0 - step as f64 / args.steps as f64);
            improve(&point, args.boards, rate, &mut Pcg64::seed_from_u64(args.seed << 32 | step))
        })
    };
    std::thread::scope(|scope| {
        let running: Vec<_> = (0..threads).map(|thread| scope.spawn(move || share(thread))).collect();
        running
            .into_iter()
            .try_for_each(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    let tuned = moved(&crate::lock(&point), &[[0.0; TERMS]; 4], 0.0);
    crate::files::write_atomically(&args.out.join(args.boards.file()), source(&tuned).as_bytes())
}

fn moved(point: &Point, nudge: &Point, by: f64) -> Weights {
    std::array::from_fn(|row| std::array::from_fn(|term| (point[row][term] + by * nudge[row][term]).round() as i16))
}

fn improve(point: &Mutex<Point>, boards: Boards, rate: f64, rng: &mut Pcg64) -> Result<()> {
    let size = |term: usize| match term {
        0 | 1 | 6 | 10 | 14 | FEATURES => 24.0,
        ..FEATURES => 7.0,
        _ if term == TERMS - 1 => 4.0,
        _ => 14.0,
    };
    let nudge: Point =
        std::array::from_fn(|_| std::array::from_fn(|term| if rng.random() { size(term) } else { -size(term) }));
    let start = *crate::lock(point);
    let (up, down) = loop {
        let position = boards.position(rng)?;
        let nodes = |by: f64, budget: u64| nodes_to_solve(&position, &moved(&start, &nudge, by), budget);
        // A generous second budget, or the filter would favour whichever side runs second.
        if let Some(up) = nodes(1.0, BUDGET).filter(|&nodes| nodes > 1000) {
            break (up as f64, nodes(-1.0, 3 * BUDGET).unwrap_or(3 * BUDGET) as f64);
        }
    };
    let gain = (down - up) / (down + up + SMALL_SEARCH);
    for (weight, change) in crate::lock(point).as_flattened_mut().iter_mut().zip(nudge.as_flattened()) {
        *weight += rate * gain * change;
    }
    Ok(())
}

fn source(weights: &Weights) -> String {
    let line =
        |terms: &[i16]| format!("       {}\n", terms.iter().map(|weight| format!(" {weight:4},")).collect::<String>());
    let row = |row: &[i16; TERMS]| {
        let cells: String = row[FEATURES + 1..FULL_TERMS].chunks(6).map(line).collect();
        format!("    [\n{}{cells}{}    ],\n", line(&row[..=FEATURES]), line(&row[FULL_TERMS..]))
    };
    format!(
        "//! Written by the workshop's `order` command.\n\nuse super::Weights;\n\n\
         #[rustfmt::skip]\npub static WEIGHTS: Weights = [\n{}];\n",
        weights.iter().map(row).collect::<String>()
    )
}
