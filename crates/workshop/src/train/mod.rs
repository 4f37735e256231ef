//! Trains the Dots and Boxes network.
//!
//! Training goes in rounds. In each one, a thread plays and labels games with the last round's weights, while
//! another learns from the examples of earlier rounds. Small graphs are labelled exactly. Larger ones are labelled by
//! a tree search that ends in smaller graphs, so each round carries the truth a little nearer to the first move.
//!
//! - `examples` keeps the examples, in files and in memory.
//! - `gradient` runs the network forward and backward, and `loss` compares its output with the labels.
//! - `optimiser` turns a gradient into a step.

mod examples;
mod gradient;
mod loss;
mod optimiser;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fourfold::boxes::Size;
use fourfold::boxes::workshop::{Example, Label, Labeller, Recipe, Weights};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::files::{read_checkpoint, write_atomically};
use examples::Store;
use optimiser::Optimiser;

/// The boards that games are played on, in boxes, each with its share of the games.
const BOARDS: [(usize, usize, u32); 9] =
    [(5, 5, 64), (4, 4, 2), (4, 5, 3), (3, 7, 2), (5, 6, 7), (6, 6, 9), (5, 8, 2), (7, 7, 10), (9, 9, 1)];
/// The first rounds use no network, since it knows nothing yet. Their games are quicker, so they have more.
const EXACT_ROUNDS: usize = 5;
const GAMES_IN_EXACT_ROUNDS: usize = 5000;
/// Most labelling goes to graphs of up to this many edges, and the number rises from the first round to the last.
const FRONTIER: std::ops::Range<f64> = 29.0..38.0;
/// The number of examples that one step learns from.
const BATCH: usize = 256;
/// The share of the rounds over which the learning rate falls to nothing.
const COOLING_SHARE: f32 = 0.4;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the examples, the checkpoint and `weights.bin`. Training goes on from what it holds
    folder: PathBuf,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 100)]
    rounds: usize,
    /// The games that are labelled in a round
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// The optimiser's steps in a round
    #[arg(long, default_value_t = 250)]
    steps: usize,
    #[arg(long, default_value_t = 0.008)]
    learning_rate: f32,
    /// Graphs of up to this many edges are labelled exactly
    #[arg(long, default_value_t = 22)]
    exact_edges: usize,
    /// The visits of the tree search that labels a larger graph
    #[arg(long, default_value_t = 24)]
    visits: usize,
}

pub fn run(args: &Args) -> Result<()> {
    std::fs::create_dir_all(&args.folder).with_context(|| format!("cannot create {}", args.folder.display()))?;
    let checkpoint = args.folder.join("checkpoint.bin");
    let saved = read_checkpoint(&checkpoint, |bytes| Optimiser::decode(bytes).map(Some))?;
    let mut optimiser = saved.unwrap_or_else(|| Optimiser::new(&mut Pcg64::seed_from_u64(args.seed)));
    let mut store = Store::default();
    for round in 0..optimiser.rounds {
        let path = examples_path(&args.folder, round);
        store.add_round(&std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?);
    }

    for round in optimiser.rounds..args.rounds {
        let [mut games_rng, mut steps_rng] =
            [1, 2].map(|stream| Pcg64::seed_from_u64(args.seed << 32 | (round as u64) << 2 | stream));
        let teacher = optimiser.average.clone();
        let fresh = std::thread::scope(|scope| {
            let labelling = scope.spawn(|| label_games(args, round, &teacher, &mut games_rng));
            learn(args, round, &mut optimiser, &store, &mut steps_rng);
            labelling.join().expect("labelling panicked")
        })?;
        report(round, &fresh, &optimiser.average);

        let file = examples::encode(&fresh);
        write_atomically(&examples_path(&args.folder, round), &file)?;
        store.add_round(&file);
        optimiser.rounds = round + 1;
        write_atomically(&args.folder.join("weights.bin"), &optimiser.average.encode())?;
        write_atomically(&checkpoint, &optimiser.encode())?;
    }
    Ok(())
}

fn examples_path(folder: &Path, round: usize) -> PathBuf {
    folder.join(format!("examples-{round:03}.bin"))
}

fn label_games(args: &Args, round: usize, weights: &Weights, rng: &mut Pcg64) -> Result<Vec<Example>> {
    let (games, visits) = if round < EXACT_ROUNDS { (GAMES_IN_EXACT_ROUNDS, 0) } else { (args.games, args.visits) };
    let frontier = FRONTIER.start + (FRONTIER.end - FRONTIER.start) * round as f64 / args.rounds as f64;
    let (labeller, recipe) =
        (Labeller::new(weights, 256 << 20), Recipe { exact_edges: args.exact_edges, visits, frontier });
    let mut examples = Vec::new();
    for _ in 0..games {
        let &(across, down, _) = BOARDS.choose_weighted(rng, |board| board.2).ok().context("no board has a share")?;
        examples.extend(labeller.examples(Size::boxes(across, down)?, &recipe, rng));
    }
    Ok(examples)
}

fn learn(args: &Args, round: usize, optimiser: &mut Optimiser, store: &Store, rng: &mut Pcg64) {
    let rounds_left = (args.rounds - round) as f32;
    let rate = args.learning_rate * (rounds_left / (COOLING_SHARE * args.rounds as f32)).min(1.0);
    for _ in 0..args.steps {
        let Some(batch) = (0..BATCH).map(|_| store.draw(rng)).collect::<Option<Vec<_>>>() else { return };
        optimiser.step(gradient::loss_and_gradient(&optimiser.weights, &batch).1, rate);
    }
}

/// Prints the loss on examples that the network has not yet learnt from.
fn report(round: usize, fresh: &[Example], weights: &Weights) {
    let (exact, searched): (Vec<_>, Vec<_>) =
        fresh.iter().partition(|example| matches!(example.label, Label::Exact { .. }));
    let describe = |examples: Vec<&Example>| {
        let some = &examples[..examples.len().min(1500)];
        let sum: f32 = some.iter().map(|example| loss::loss_and_errors(example, &mut example.forecasts(weights))).sum();
        format!("{} with a loss of {:.3}", examples.len(), sum / some.len().max(1) as f32)
    };
    eprintln!("Round {round}: exact examples {}, searched examples {}", describe(exact), describe(searched));
}
