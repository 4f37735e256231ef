//! Runs the network forward and backward.
//!
//! The forward pass computes what the library's `network.rs` does. It differs in taking several graphs at once, and
//! in keeping a *trace* of the values that the backward pass needs. An *error* is the derivative of the loss with
//! respect to a row.

use fearless_simd::{Level, Simd, dispatch};
use fourfold::boxes::workshop::*;

use super::loss::loss_and_errors;
use super::optimiser::{boxed, matrices, transpose};

/// This many graphs go through the network together. More would not fit in the processor's cache.
const GRAPHS_AT_ONCE: usize = 8;
const ZERO: Row = [0.0; WIDTH];

/// Returns the mean loss of the examples, and the gradient of their total loss.
pub fn loss_and_gradient(weights: &Weights, examples: &[Example]) -> (f32, Box<Weights>) {
    let (mut transposed, mut gradient) = (boxed(bytemuck::bytes_of(weights)), bytemuck::zeroed_box::<Weights>());
    matrices(&mut transposed).for_each(|matrix| *matrix = transpose(matrix));
    let mut loss = 0.0;
    for examples in examples.chunks(GRAPHS_AT_ONCE) {
        loss += dispatch!(Level::new(), simd => add_gradient(simd, weights, &transposed, examples, &mut gradient));
    }
    (loss / examples.len() as f32, gradient)
}

/// Several graphs, laid end to end.
struct Batch {
    /// For each move, its graph and its two joints.
    moves: Vec<(usize, [usize; 2])>,
    /// The `summary_scale` of each graph.
    scales: Vec<f32>,
    /// One more joint, after all the real ones, stands for the ground.
    ground: usize,
}

impl Batch {
    fn new(examples: &[Example]) -> Self {
        let ground = examples.iter().map(|example| example.features.joints).sum();
        let (mut moves, mut first_joint) = (Vec::new(), 0);
        for (graph, Example { features, .. }) in examples.iter().enumerate() {
            let number = |joint: Option<usize>| joint.map_or(ground, |joint| first_joint + joint);
            moves.extend(features.moves.iter().map(|described| (graph, described.joints.map(number))));
            first_joint += features.joints;
        }
        Self {
            moves,
            scales: examples.iter().map(|example| summary_scale(example.move_labels.len())).collect(),
            ground,
        }
    }

    #[inline(always)]
    fn summaries(&self, moves: &[Row]) -> Vec<Row> {
        let mut sums = vec![ZERO; self.scales.len()];
        for (row, &(graph, _)) in moves.iter().zip(&self.moves) {
            add(&mut sums[graph], &row.map(|unit| unit * self.scales[graph]));
        }
        sums
    }

    #[inline(always)]
    fn undo_summaries(&self, summary_errors: &[Row], move_errors: &mut [Row]) {
        for (row, &(graph, _)) in move_errors.iter_mut().zip(&self.moves) {
            add(row, &summary_errors[graph].map(|unit| unit * self.scales[graph]));
        }
    }
}

#[inline(always)]
fn add_gradient<V: Simd>(
    simd: V,
    weights: &Weights,
    transposed: &Weights,
    examples: &[Example],
    gradient: &mut Weights,
) -> f32 {
    let batch = Batch::new(examples);
    let mut moves: Vec<Row> = examples.iter().flat_map(|example| embed(weights, &example.features)).collect();
    let mut traces = Vec::new();
    for layer in &weights.layers {
        traces.push(apply_layer(simd, layer, &batch, &mut moves));
    }
    let inputs = Normalised::new(&moves);
    let summaries = batch.summaries(&inputs.rows);
    let graph_hidden = apply_dense(simd, &weights.graph_head.hidden, &summaries);
    let move_hidden = apply_dense(simd, &weights.move_head.hidden, &inputs.rows);
    let mut graph_errors = product(simd, &graph_hidden, &weights.graph_head.output);
    let mut move_errors = product(simd, &move_hidden, &weights.move_head.output);

    let (mut loss, mut rest) = (0.0, &mut move_errors[..]);
    for (example, graph) in examples.iter().zip(&mut graph_errors) {
        let own = rest.split_off_mut(..example.move_labels.len()).expect("each move has a row");
        let mut rows = [&[*graph], &*own].concat();
        loss += loss_and_errors(example, &mut rows);
        *graph = rows[0];
        own.copy_from_slice(&rows[1..]);
    }

    let mut input_errors =
        undo_head(simd, (&transposed.move_head, &mut gradient.move_head), &inputs.rows, &move_hidden, &move_errors);
    let summary_errors =
        undo_head(simd, (&transposed.graph_head, &mut gradient.graph_head), &summaries, &graph_hidden, &graph_errors);
    batch.undo_summaries(&summary_errors, &mut input_errors);
    let mut errors = vec![ZERO; moves.len()];
    inputs.undo(&input_errors, &mut errors);
    for (layer, trace) in transposed.layers.iter().zip(&mut gradient.layers).zip(&traces).rev() {
        undo_layer(simd, layer, &batch, trace, &mut errors);
    }
    let mut errors = errors.iter();
    for Example { features, .. } in examples {
        for (described, error) in features.moves.iter().zip(&mut errors) {
            for &feature in features.whole.iter().chain(&described.features) {
                add(&mut gradient.embeddings[usize::from(feature)], error);
            }
        }
    }
    loss
}

/// Rows that were scaled to a root mean square of 1.
struct Normalised {
    rows: Vec<Row>,
    /// The root mean square that each row had before.
    sizes: Vec<f32>,
}

impl Normalised {
    #[inline(always)]
    fn new(before: &[Row]) -> Self {
        let (rows, mut sizes) = (normalised(before), Vec::with_capacity(before.len()));
        for (before, after) in before.iter().zip(&rows) {
            sizes.push(mean_product(before, after));
        }
        Self { rows, sizes }
    }

    /// Adds the errors of the rows before they were scaled to `earlier_errors`.
    #[inline(always)]
    fn undo(&self, errors: &[Row], earlier_errors: &mut [Row]) {
        for (((row, size), error), earlier) in self.rows.iter().zip(&self.sizes).zip(errors).zip(earlier_errors) {
            let (along, scale) = (mean_product(row, error), size.recip());
            add(earlier, &std::array::from_fn(|unit| (error[unit] - along * row[unit]) * scale));
        }
    }
}

struct Trace {
    inputs: Normalised,
    joint_sums: Vec<Row>,
    joints: Vec<Row>,
    factors: Vec<Row>,
    summaries: Vec<Row>,
    wholes: Vec<Row>,
    hidden: Vec<Row>,
}

#[inline(always)]
fn apply_layer<V: Simd>(simd: V, layer: &Layer, batch: &Batch, moves: &mut [Row]) -> Trace {
    let (inputs, mut joint_sums) = (Normalised::new(moves), vec![ZERO; batch.ground + 1]);
    for (input, &(_, [a, b])) in inputs.rows.iter().zip(&batch.moves) {
        add(&mut joint_sums[a], input);
        add(&mut joint_sums[b], input);
    }
    let joints = apply_dense(simd, &layer.joint, &joint_sums);
    let mut terms = product(simd, &joints, &layer.joint_to_term);
    let mut factors = product(simd, &joints, &layer.joint_to_factor);
    (terms[batch.ground], factors[batch.ground]) = (ZERO, [1.0; WIDTH]);
    let summaries = batch.summaries(&inputs.rows);
    let wholes = apply_dense(simd, &layer.whole, &summaries);
    let mut from_whole = vec![layer.hidden.bias; wholes.len()];
    add_product(simd, &mut from_whole, &wholes, &layer.whole_to_move);

    let mut hidden: Vec<Row> = Vec::with_capacity(moves.len());
    for &(graph, [a, b]) in &batch.moves {
        let (whole, terms, factors) = (&from_whole[graph], [&terms[a], &terms[b]], [&factors[a], &factors[b]]);
        hidden.push(std::array::from_fn(|unit| {
            whole[unit] + terms[0][unit] + terms[1][unit] + factors[0][unit] * factors[1][unit]
        }));
    }
    add_product(simd, &mut hidden, &inputs.rows, &layer.hidden.matrix);
    relu(&mut hidden);
    add_product(simd, moves, &hidden, &layer.output);
    Trace { inputs, joint_sums, joints, factors, summaries, wholes, hidden }
}

// Each function below takes a pair: some weights with their matrices transposed, and the gradient to add to.

/// Turns the errors of a layer's output into those of its input.
#[inline(always)]
fn undo_layer<V: Simd>(
    simd: V,
    (layer, gradient): (&Layer, &mut Layer),
    batch: &Batch,
    trace: &Trace,
    errors: &mut [Row],
) {
    let Trace { inputs, joint_sums, joints, factors, summaries, wholes, hidden } = trace;
    let mut hidden_errors = undo_product(simd, (&layer.output, &mut gradient.output), hidden, errors);
    let mut input_errors =
        undo_dense(simd, (&layer.hidden, &mut gradient.hidden), &inputs.rows, hidden, &mut hidden_errors);

    let (mut term_errors, mut factor_errors) = (vec![ZERO; joints.len()], vec![ZERO; joints.len()]);
    let mut from_whole_errors = vec![ZERO; wholes.len()];
    for (error, &(graph, [a, b])) in hidden_errors.iter().zip(&batch.moves) {
        add(&mut from_whole_errors[graph], error);
        for (own, other) in [(a, &factors[b]), (b, &factors[a])] {
            add(&mut term_errors[own], error);
            add(&mut factor_errors[own], &std::array::from_fn(|unit| error[unit] * other[unit]));
        }
    }
    (term_errors[batch.ground], factor_errors[batch.ground]) = (ZERO, ZERO);

    let mut whole_errors =
        undo_product(simd, (&layer.whole_to_move, &mut gradient.whole_to_move), wholes, &from_whole_errors);
    let summary_errors = undo_dense(simd, (&layer.whole, &mut gradient.whole), summaries, wholes, &mut whole_errors);
    batch.undo_summaries(&summary_errors, &mut input_errors);

    let mut joint_errors =
        undo_product(simd, (&layer.joint_to_term, &mut gradient.joint_to_term), joints, &term_errors);
    add_outer_products(simd, &mut gradient.joint_to_factor, joints, &factor_errors);
    add_product(simd, &mut joint_errors, &factor_errors, &layer.joint_to_factor);
    let sum_errors = undo_dense(simd, (&layer.joint, &mut gradient.joint), joint_sums, joints, &mut joint_errors);
    for (error, &(_, [a, b])) in input_errors.iter_mut().zip(&batch.moves) {
        add(error, &sum_errors[a]);
        add(error, &sum_errors[b]);
    }
    inputs.undo(&input_errors, errors);
}

#[inline(always)]
fn undo_head<V: Simd>(
    simd: V,
    (head, gradient): (&Head, &mut Head),
    inputs: &[Row],
    hidden: &[Row],
    errors: &[Row],
) -> Vec<Row> {
    let mut hidden_errors = undo_product(simd, (&head.output, &mut gradient.output), hidden, errors);
    undo_dense(simd, (&head.hidden, &mut gradient.hidden), inputs, hidden, &mut hidden_errors)
}

/// Returns the errors of `inputs`, and leaves in `errors` those from before the ReLU.
#[inline(always)]
fn undo_dense<V: Simd>(
    simd: V,
    (dense, gradient): (&Dense, &mut Dense),
    inputs: &[Row],
    outputs: &[Row],
    errors: &mut [Row],
) -> Vec<Row> {
    for (error, output) in errors.iter_mut().zip(outputs) {
        *error = std::array::from_fn(|unit| f32::from(output[unit] > 0.0) * error[unit]);
        add(&mut gradient.bias, error);
    }
    undo_product(simd, (&dense.matrix, &mut gradient.matrix), inputs, errors)
}

#[inline(always)]
fn undo_product<V: Simd>(
    simd: V,
    (matrix, gradient): (&Matrix, &mut Matrix),
    inputs: &[Row],
    errors: &[Row],
) -> Vec<Row> {
    add_outer_products(simd, gradient, inputs, errors);
    product(simd, errors, matrix)
}

#[inline(always)]
fn add_outer_products<V: Simd>(simd: V, gradient: &mut Matrix, inputs: &[Row], errors: &[Row]) {
    simd.vectorize(
        #[inline(always)]
        || {
            for (tile, rows) in gradient.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                add_weighted_rows(simd, rows, errors, |index| inputs[index].as_chunks().0[tile]);
            }
        },
    );
}
