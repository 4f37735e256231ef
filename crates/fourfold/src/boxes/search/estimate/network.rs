//! The graph network. `crates/workshop/src/train` trains it.
//!
//! It keeps a vector for each move, which starts as the sum of the embeddings of the move's features. Each layer
//! adds to that vector what the move learns from its two joints and from the graph as a whole. The result is a
//! `Forecast` for each move, and one for the graph.

use fearless_simd::Simd;

use super::features::Features;
use super::matrix::{Row, WIDTH, add, add_product, mean_product, product};
use super::weights::{Dense, Head, Layer, Weights};
use crate::platform::{AVX2, AVX512, InstructionSet, SSE2, with_instructions};

/// The number of thresholds in a forecast. They run from a net of -32 to one of 31, in steps of 2.
pub const THRESHOLDS: i32 = 32;
/// How much the log-odds change with each threshold beyond those.
const TAIL_SLOPE: f32 = 0.25;
/// A graph's summary is the sum over its moves, divided by this.
const SUMMARY_DIVISOR: f32 = 16.0;
/// The summary of a graph with more moves is scaled down to this many, so that it looks like the graphs that the
/// network was trained on.
const MOST_SUMMED_MOVES: f32 = 48.0;
/// This keeps `normalised` from dividing by zero.
const EPSILON: f32 = 1e-6;

/// For each threshold, the log-odds that the mover nets at least that much. The rest of the row is not used.
pub(super) struct Forecast(pub Row);

/// The network's whole output.
pub(super) struct Forecasts {
    pub graph: Forecast,
    /// A forecast for each move, in the order of `Graph::cuts`.
    pub moves: Vec<Forecast>,
}

/// The number of the threshold for netting at least `net` from a graph of `coins` coins.
pub(super) fn threshold(net: i32, coins: i32) -> i32 {
    let reachable = net + ((net ^ coins) & 1);
    reachable.div_euclid(2) + THRESHOLDS / 2
}

impl Forecast {
    /// The chance that a mover with this `lead` wins, with a draw as half.
    pub fn chance(&self, lead: i32, coins: i32) -> f32 {
        let at_least = |net| {
            let wanted = threshold(net, coins);
            let nearest = wanted.clamp(0, THRESHOLDS - 1);
            let log_odds = self.0[nearest as usize] + TAIL_SLOPE * (nearest - wanted) as f32;
            1.0 / (1.0 + (-log_odds).exp())
        };
        let draws_or_wins = at_least(-lead);
        let wins = at_least(1 - lead);
        (draws_or_wins + wins) / 2.0
    }
}

/// Runs the network with these `instructions`.
pub(super) fn forecast(instructions: InstructionSet, weights: &Weights, features: &Features) -> Forecasts {
    with_instructions!(SSE2 | AVX2 | AVX512, instructions, simd => simd.vectorize(
        #[inline(always)]
        || apply_network(simd, weights, features),
    ))
}

#[inline(always)]
fn apply_network<V: Simd>(simd: V, weights: &Weights, features: &Features) -> Forecasts {
    let mut moves = embed(weights, features);
    for layer in &weights.layers {
        apply_layer(simd, layer, features, &mut moves);
    }

    let moves = normalised(&moves);
    let for_graph = apply_head(simd, &weights.graph_head, &[summary(&moves)])[0];
    let for_moves = apply_head(simd, &weights.move_head, &moves);
    Forecasts { graph: Forecast(for_graph), moves: for_moves.into_iter().map(Forecast).collect() }
}

/// The first vector of each move.
#[inline(always)]
pub fn embed(weights: &Weights, features: &Features) -> Vec<Row> {
    let mut whole = [0.0; WIDTH];
    for feature in features.whole {
        add(&mut whole, &weights.embeddings[usize::from(feature)]);
    }
    let mut moves = vec![whole; features.moves.len()];
    for (row, described) in moves.iter_mut().zip(&features.moves) {
        for feature in described.features {
            add(row, &weights.embeddings[usize::from(feature)]);
        }
    }
    moves
}

#[inline(always)]
fn apply_layer<V: Simd>(simd: V, layer: &Layer, features: &Features, moves: &mut [Row]) {
    let inputs = normalised(moves);

    // Each joint hears the sum of its moves, and answers with two messages: a term and a factor.
    let mut joints = vec![[0.0; WIDTH]; features.joints];
    for (input, described) in inputs.iter().zip(&features.moves) {
        for joint in described.joints.into_iter().flatten() {
            add(&mut joints[joint], input);
        }
    }
    let joints = apply_dense(simd, &layer.joint, &joints);
    let terms = product(simd, &joints, &layer.joint_to_term);
    let factors = product(simd, &joints, &layer.joint_to_factor);

    // The graph as a whole sends every move the same message.
    let whole = apply_dense(simd, &layer.whole, &[summary(&inputs)]);
    let mut whole = product(simd, &whole, &layer.whole_to_move)[0];
    add(&mut whole, &layer.hidden.bias);

    // A move hears the sum and the product of its joints' messages, so the order of its ends does not matter.
    // The ground's term is 0, and its factor is 1.
    let mut hidden = vec![whole; moves.len()];
    for (row, described) in hidden.iter_mut().zip(&features.moves) {
        match described.joints {
            [Some(a), Some(b)] => {
                for unit in 0..WIDTH {
                    row[unit] += terms[a][unit] + terms[b][unit] + factors[a][unit] * factors[b][unit];
                }
            }
            [Some(a), None] => {
                add(row, &terms[a]);
                add(row, &factors[a]);
            }
            [None, _] => add(row, &[1.0; WIDTH]),
        }
    }

    add_product(simd, &mut hidden, &inputs, &layer.hidden.matrix);
    relu(&mut hidden);
    add_product(simd, moves, &hidden, &layer.output);
}

#[inline(always)]
fn apply_head<V: Simd>(simd: V, head: &Head, inputs: &[Row]) -> Vec<Row> {
    product(simd, &apply_dense(simd, &head.hidden, inputs), &head.output)
}

/// Returns `relu(inputs * matrix + bias)`.
#[inline(always)]
pub fn apply_dense<V: Simd>(simd: V, dense: &Dense, inputs: &[Row]) -> Vec<Row> {
    let mut outputs = vec![dense.bias; inputs.len()];
    add_product(simd, &mut outputs, inputs, &dense.matrix);
    relu(&mut outputs);
    outputs
}

/// One vector for the whole graph.
#[inline(always)]
fn summary(moves: &[Row]) -> Row {
    let scale = summary_scale(moves.len());
    let mut sum = [0.0; WIDTH];
    for row in moves {
        add(&mut sum, row);
    }
    sum.map(|unit| unit * scale)
}

/// What the sum over a graph's moves is multiplied by.
pub fn summary_scale(moves: usize) -> f32 {
    (MOST_SUMMED_MOVES / moves as f32).min(1.0) / SUMMARY_DIVISOR
}

/// Scales each row to a root mean square of 1.
#[inline(always)]
pub fn normalised(rows: &[Row]) -> Vec<Row> {
    let mut scaled = rows.to_vec();
    for row in &mut scaled {
        let scale = (mean_product(row, row) + EPSILON).sqrt().recip();
        *row = row.map(|unit| unit * scale);
    }
    scaled
}

/// Replaces each negative unit with 0.
#[inline(always)]
pub fn relu(rows: &mut [Row]) {
    for unit in rows.as_flattened_mut() {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
}
