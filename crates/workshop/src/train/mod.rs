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

/// A board that games are played on, in boxes.
struct Board {
    across: usize,
    down: usize,
    percent_of_games: u32,
}

const BOARDS: [Board; 9] = [
    Board { across: 5, down: 5, percent_of_games: 64 },
    Board { across: 4, down: 4, percent_of_games: 2 },
    Board { across: 4, down: 5, percent_of_games: 3 },
    Board { across: 3, down: 7, percent_of_games: 2 },
    Board { across: 5, down: 6, percent_of_games: 7 },
    Board { across: 6, down: 6, percent_of_games: 9 },
    Board { across: 5, down: 8, percent_of_games: 2 },
    Board { across: 7, down: 7, percent_of_games: 10 },
    Board { across: 9, down: 9, percent_of_games: 1 },
];

/// The first rounds use no network, since it knows nothing yet. Their games are quicker, so they have more.
const EXACT_ROUNDS: usize = 5;
const GAMES_IN_EXACT_ROUNDS: usize = 5000;
/// Most labelling goes to graphs of up to this many edges, and the number rises from the first round to the last.
const FRONTIER: std::ops::Range<f64> = 29.0..38.0;
/// The number of examples that one step learns from.
const BATCH: usize = 256;
/// The share of the rounds over which the learning rate falls to nothing.
const COOLING_SHARE: f32 = 0.4;
/// The memory for the exact search that labels the games.
const TABLE_BYTES: usize = 256 << 20;
/// The reported loss is the mean over at most this many examples.
const REPORTED_EXAMPLES: usize = 1500;

/// Each round has these two separate streams of random numbers, so that its threads cannot affect each other.
#[derive(Clone, Copy)]
enum Stream {
    Games = 1,
    Steps = 2,
}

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
    let mut optimiser = match read_checkpoint(&checkpoint, |bytes| Optimiser::decode(bytes).map(Some))? {
        Some(saved) => saved,
        None => Optimiser::new(&mut Pcg64::seed_from_u64(args.seed)),
    };
    let mut store = read_examples(&args.folder, optimiser.rounds)?;

    for round in optimiser.rounds..args.rounds {
        let teacher = optimiser.average.clone();
        let fresh = std::thread::scope(|scope| {
            let labelling = scope.spawn(|| label_games(args, round, &teacher));
            learn(args, round, &mut optimiser, &store);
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

/// Reads the examples of the rounds that an earlier run finished.
fn read_examples(folder: &Path, rounds: usize) -> Result<Store> {
    let mut store = Store::default();
    for round in 0..rounds {
        let path = examples_path(folder, round);
        let file = std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        store.add_round(&file);
    }
    Ok(store)
}

fn rng_for(args: &Args, round: usize, stream: Stream) -> Pcg64 {
    Pcg64::seed_from_u64(args.seed << 32 | (round as u64) << 2 | stream as u64)
}

fn label_games(args: &Args, round: usize, weights: &Weights) -> Result<Vec<Example>> {
    let is_exact_round = round < EXACT_ROUNDS;
    let games = if is_exact_round { GAMES_IN_EXACT_ROUNDS } else { args.games };
    let recipe = Recipe {
        exact_edges: args.exact_edges,
        visits: if is_exact_round { 0 } else { args.visits },
        frontier: FRONTIER.start + (FRONTIER.end - FRONTIER.start) * round as f64 / args.rounds as f64,
    };

    let mut rng = rng_for(args, round, Stream::Games);
    let labeller = Labeller::new(weights, TABLE_BYTES);
    let mut examples = Vec::new();
    for _ in 0..games {
        let board = BOARDS.choose_weighted(&mut rng, |board| board.percent_of_games).expect("the boards have shares");
        let size = Size::boxes(board.across, board.down)?;
        examples.extend(labeller.examples(size, &recipe, &mut rng));
    }
    Ok(examples)
}

fn learn(args: &Args, round: usize, optimiser: &mut Optimiser, store: &Store) {
    let rounds_left = (args.rounds - round) as f32;
    let cooling_rounds = COOLING_SHARE * args.rounds as f32;
    let rate = args.learning_rate * (rounds_left / cooling_rounds).min(1.0);

    let mut rng = rng_for(args, round, Stream::Steps);
    for _ in 0..args.steps {
        let mut batch = Vec::with_capacity(BATCH);
        for _ in 0..BATCH {
            // The first round has nothing to learn from.
            let Some(example) = store.draw(&mut rng) else { return };
            batch.push(example);
        }
        let (_, gradient) = gradient::loss_and_gradient(&optimiser.weights, &batch);
        optimiser.step(gradient, rate);
    }
}

/// Prints the loss on examples that the network has not yet learnt from.
fn report(round: usize, fresh: &[Example], weights: &Weights) {
    let is_exact = |example: &&Example| matches!(example.label, Label::Exact { .. });
    let (exact, searched): (Vec<_>, Vec<_>) = fresh.iter().partition(is_exact);
    let describe =
        |examples: &[&Example]| format!("{} with a loss of {:.3}", examples.len(), mean_loss(examples, weights));
    eprintln!("Round {round}: exact examples {}, searched examples {}", describe(&exact), describe(&searched));
}

fn mean_loss(examples: &[&Example], weights: &Weights) -> f32 {
    let sample = &examples[..examples.len().min(REPORTED_EXAMPLES)];
    let losses = sample.iter().map(|example| loss::loss_and_errors(example, &mut example.forecasts(weights)));
    losses.sum::<f32>() / sample.len().max(1) as f32
}
