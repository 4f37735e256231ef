//! Tunes the weights that order Connect Four moves, by SPSA on node counts.
//!
//! Each step nudges every weight up or down at random, solves one seeded position with that change
//! and with its opposite, and moves toward whichever took fewer nodes. Fitting a model to the
//! cheapest move of each position does worse: it cannot see that a steady order leads different
//! lines into the same positions.

use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::Result;
use fourfold::connect4::workshop::{FEATURES, FULL_TERMS, TERMS, Weights, nodes_to_solve, weights_for};
use fourfold::connect4::{Position, Size};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::files::write_atomically;
use crate::games::quiet_game;
use crate::jobs::in_parallel;
use crate::lock;

/// Only positions that take more than `FEWEST_NODES` and at most `BUDGET` are used.
const FEWEST_NODES: u64 = 1000;
const BUDGET: u64 = 200_000;
/// The second search gets a generous budget, or passing over positions would favour whichever side runs second.
const SECOND_BUDGET: u64 = 3 * BUDGET;
/// Differences between searches much smaller than this count for little.
const SMALL_SEARCH: f64 = 10_000.0;

// A row of weights has the features, the two history scores, the places and the quick rank, in that order.
const HISTORIES: Range<usize> = FEATURES..FEATURES + 2;
const PLACES: Range<usize> = HISTORIES.end..FULL_TERMS;
const PLACES_PER_COLUMN: usize = 6;
/// The last term of the quick rank is the distance from the centre.
const REMOTENESS: usize = TERMS - 1;
/// These features seldom count more than one cell: the four kinds of threat, and landing on an opposing disc.
const RARE_FEATURES: [usize; 5] = [0, 1, 6, 10, 14];

// How far a step nudges each weight. A term with larger values gets a smaller nudge, so that all matter about equally.
const RARE_NUDGE: f64 = 24.0;
const COMMON_NUDGE: f64 = 7.0;
const REMOTENESS_NUDGE: f64 = 4.0;
const OTHER_NUDGE: f64 = 14.0;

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

    fn samples(self) -> &'static [Sample] {
        match self {
            Self::Low => &[
                Sample { width: 9, height: 4, discs: 7..=11 },
                Sample { width: 10, height: 4, discs: 10..=14 },
                Sample { width: 8, height: 5, discs: 10..=14 },
                Sample { width: 10, height: 5, discs: 17..=23 },
            ],
            Self::Standard => &[Sample { width: 7, height: 6, discs: 9..=15 }],
            Self::Large => &[
                Sample { width: 8, height: 7, discs: 20..=26 },
                Sample { width: 9, height: 6, discs: 19..=25 },
                Sample { width: 8, height: 6, discs: 14..=19 },
                Sample { width: 10, height: 6, discs: 23..=29 },
            ],
        }
    }

    fn position(self, rng: &mut Pcg64) -> Result<Position> {
        let samples = self.samples();
        let sample = &samples[rng.random_range(0..samples.len())];
        let discs = rng.random_range(sample.discs.clone());
        let game = quiet_game(sample.size()?, discs, rng)?;
        Ok(game.position().clone())
    }
}

/// A size to tune on.
struct Sample {
    width: usize,
    height: usize,
    /// The numbers of discs that bring a search near the budget.
    discs: RangeInclusive<usize>,
}

impl Sample {
    fn size(&self) -> Result<Size> {
        Ok(Size::new(self.width, self.height)?)
    }
}

/// `Weights` before they are rounded.
type Point = [[f64; TERMS]; 4];

pub fn run(args: &Args) -> Result<()> {
    let current = weights_for(args.boards.samples()[0].size()?);
    let point = Mutex::new(current.map(|row| row.map(f64::from)));

    let threads = std::thread::available_parallelism()?.get();
    in_parallel(threads, |thread| {
        for step in (thread as u64..args.steps).step_by(threads) {
            let rate = args.rate * (1.0 - step as f64 / args.steps as f64);
            let mut rng = Pcg64::seed_from_u64(args.seed << 32 | step);
            improve(&point, args.boards, rate, &mut rng)?;
        }
        Ok(())
    })?;

    let tuned = rounded(&lock(&point));
    write_atomically(&args.out.join(args.boards.file()), source(&tuned).as_bytes())
}

/// Takes one step.
fn improve(point: &Mutex<Point>, boards: Boards, rate: f64, rng: &mut Pcg64) -> Result<()> {
    let nudge = random_nudge(rng);
    let start = *lock(point);
    let with_nudge = rounded(&moved(start, &nudge, 1.0));
    let with_opposite = rounded(&moved(start, &nudge, -1.0));
    let gain = gain(boards, &with_nudge, &with_opposite, rng)?;

    // Other threads may have moved the point in the meantime.
    let mut point = lock(point);
    *point = moved(*point, &nudge, rate * gain);
    Ok(())
}

fn random_nudge(rng: &mut Pcg64) -> Point {
    let mut nudge = [[0.0; TERMS]; 4];
    for row in &mut nudge {
        for (term, change) in row.iter_mut().enumerate() {
            *change = if rng.random() { nudge_size(term) } else { -nudge_size(term) };
        }
    }
    nudge
}

fn nudge_size(term: usize) -> f64 {
    if RARE_FEATURES.contains(&term) || HISTORIES.contains(&term) {
        RARE_NUDGE
    } else if term < FEATURES {
        COMMON_NUDGE
    } else if term == REMOTENESS {
        REMOTENESS_NUDGE
    } else {
        OTHER_NUDGE
    }
}

/// How much better the `first` weights do than the `second` on one random position, from -1 to 1.
fn gain(boards: Boards, first: &Weights, second: &Weights, rng: &mut Pcg64) -> Result<f64> {
    loop {
        let position = boards.position(rng)?;
        let Some(first_nodes) = nodes_to_solve(&position, first, BUDGET) else { continue };
        if first_nodes <= FEWEST_NODES {
            continue;
        }

        let first_nodes = first_nodes as f64;
        let second_nodes = nodes_to_solve(&position, second, SECOND_BUDGET).unwrap_or(SECOND_BUDGET) as f64;
        return Ok((second_nodes - first_nodes) / (second_nodes + first_nodes + SMALL_SEARCH));
    }
}

fn moved(mut point: Point, nudge: &Point, by: f64) -> Point {
    for (weight, change) in point.as_flattened_mut().iter_mut().zip(nudge.as_flattened()) {
        *weight += by * change;
    }
    point
}

fn rounded(point: &Point) -> Weights {
    point.map(|row| row.map(|weight| weight.round() as i16))
}

/// The Rust file that holds these weights.
fn source(weights: &Weights) -> String {
    let mut text = String::from("//! Written by the workshop's `order` command.\n\n");
    text += "use super::Weights;\n\n";
    text += "#[rustfmt::skip]\n";
    text += "pub static WEIGHTS: Weights = [\n";
    for row in weights {
        text += "    [\n";
        text += &source_line(&row[..HISTORIES.end]);
        for column in row[PLACES].chunks(PLACES_PER_COLUMN) {
            text += &source_line(column);
        }
        text += &source_line(&row[FULL_TERMS..]);
        text += "    ],\n";
    }
    text + "];\n"
}

fn source_line(terms: &[i16]) -> String {
    let numbers: Vec<String> = terms.iter().map(|weight| format!("{weight:4},")).collect();
    format!("        {}\n", numbers.join(" "))
}
