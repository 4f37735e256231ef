//! Runs the network forward and backward.
//!
//! The forward pass computes what the library's `network.rs` does. It differs in taking several graphs at once, and
//! in keeping a *trace* of the values that the backward pass needs. An *error* is the derivative of the loss with
//! respect to a row. Each `undo` function is the backward pass of one step: it turns the errors of the step's output
//! into those of its input, and adds to the gradient of the step's weights.

use fearless_simd::{Level, Simd, dispatch};
use fourfold::boxes::workshop::*;

use super::loss::loss_and_errors;
use super::optimiser::{boxed, matrices, transpose};

/// This many graphs go through the network together. More would not fit in the processor's cache.
const GRAPHS_AT_ONCE: usize = 8;
const ZERO: Row = [0.0; WIDTH];

/// Returns the mean loss of the examples, and the gradient of their total loss.
pub fn loss_and_gradient(weights: &Weights, examples: &[Example]) -> (f32, Box<Weights>) {
    let mut transposed = boxed(bytemuck::bytes_of(weights));
    for matrix in matrices(&mut transposed) {
        *matrix = transpose(matrix);
    }

    let mut gradient = bytemuck::zeroed_box::<Weights>();
    let mut loss = 0.0;
    for examples in examples.chunks(GRAPHS_AT_ONCE) {
        loss += dispatch!(Level::new(), simd => add_gradient(simd, weights, &transposed, examples, &mut gradient));
    }
    (loss / examples.len() as f32, gradient)
}

/// Some weights, as the backward pass needs them.
struct Backward<'a, W> {
    /// The weights, with every matrix transposed.
    transposed: &'a W,
    /// The gradient to add to.
    gradient: &'a mut W,
}

impl<'a, W> Backward<'a, W> {
    #[inline(always)]
    fn new(transposed: &'a W, gradient: &'a mut W) -> Self {
        Self { transposed, gradient }
    }
}

/// Where a move belongs in a `Batch`.
#[derive(Clone, Copy)]
struct Move {
    graph: usize,
    joints: [usize; 2],
}

/// Several graphs, laid end to end.
struct Batch {
    moves: Vec<Move>,
    /// The `summary_scale` of each graph.
    scales: Vec<f32>,
    /// One more joint, after all the real ones, stands for the ground.
    ground: usize,
}

impl Batch {
    fn new(examples: &[Example]) -> Self {
        let ground = examples.iter().map(|example| example.features.joints).sum();
        let mut moves = Vec::new();
        let mut scales = Vec::new();
        let mut first_joint = 0;
        for (graph, Example { features, .. }) in examples.iter().enumerate() {
            let number = |joint: Option<usize>| joint.map_or(ground, |joint| first_joint + joint);
            moves.extend(features.moves.iter().map(|described| Move { graph, joints: described.joints.map(number) }));
            scales.push(summary_scale(features.moves.len()));
            first_joint += features.joints;
        }
        Self { moves, scales, ground }
    }

    #[inline(always)]
    fn summaries(&self, moves: &[Row]) -> Vec<Row> {
        let mut sums = vec![ZERO; self.scales.len()];
        for (row, &Move { graph, .. }) in moves.iter().zip(&self.moves) {
            add(&mut sums[graph], &row.map(|unit| unit * self.scales[graph]));
        }
        sums
    }

    #[inline(always)]
    fn undo_summaries(&self, summary_errors: &[Row], move_errors: &mut [Row]) {
        for (row, &Move { graph, .. }) in move_errors.iter_mut().zip(&self.moves) {
            add(row, &summary_errors[graph].map(|unit| unit * self.scales[graph]));
        }
    }
}

/// Adds the gradient of the examples' total loss, and returns that loss.
#[inline(always)]
fn add_gradient<V: Simd>(
    simd: V,
    weights: &Weights,
    transposed: &Weights,
    examples: &[Example],
    gradient: &mut Weights,
) -> f32 {
    // The forward pass ends in a forecast for each graph and for each move.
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
    let mut graph_outputs = product(simd, &graph_hidden, &weights.graph_head.output);
    let mut move_outputs = product(simd, &move_hidden, &weights.move_head.output);

    let loss = replace_with_errors(examples, &mut graph_outputs, &mut move_outputs);

    // The backward pass undoes the same steps in reverse.
    let move_head = Backward::new(&transposed.move_head, &mut gradient.move_head);
    let mut input_errors = undo_head(simd, move_head, &inputs.rows, &move_hidden, &move_outputs);
    let graph_head = Backward::new(&transposed.graph_head, &mut gradient.graph_head);
    let summary_errors = undo_head(simd, graph_head, &summaries, &graph_hidden, &graph_outputs);
    batch.undo_summaries(&summary_errors, &mut input_errors);

    let mut errors = vec![ZERO; moves.len()];
    inputs.undo(&input_errors, &mut errors);
    for (index, trace) in traces.iter().enumerate().rev() {
        let layer = Backward::new(&transposed.layers[index], &mut gradient.layers[index]);
        undo_layer(simd, layer, &batch, trace, &mut errors);
    }
    undo_embedding(examples, &errors, &mut gradient.embeddings);
    loss
}

/// Replaces the forecasts for a batch's graphs and moves with their errors, and returns the total loss.
#[inline(always)]
fn replace_with_errors(examples: &[Example], graphs: &mut [Row], mut moves: &mut [Row]) -> f32 {
    let mut loss = 0.0;
    for (example, graph) in examples.iter().zip(graphs) {
        let own_moves = moves.split_off_mut(..example.move_labels.len()).expect("each move has a row");
        let mut rows = vec![*graph];
        rows.extend_from_slice(own_moves);

        loss += loss_and_errors(example, &mut rows);
        *graph = rows[0];
        own_moves.copy_from_slice(&rows[1..]);
    }
    loss
}

/// Adds each move's error to the gradient of every embedding that the move started from.
#[inline(always)]
fn undo_embedding(examples: &[Example], errors: &[Row], gradient: &mut [Row]) {
    let mut errors = errors.iter();
    for Example { features, .. } in examples {
        for (described, error) in features.moves.iter().zip(&mut errors) {
            for &feature in features.whole.iter().chain(&described.features) {
                add(&mut gradient[usize::from(feature)], error);
            }
        }
    }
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
        let rows = normalised(before);
        let mut sizes = Vec::with_capacity(before.len());
        for (before, after) in before.iter().zip(&rows) {
            sizes.push(mean_product(before, after));
        }
        Self { rows, sizes }
    }

    /// Adds the errors of the rows before they were scaled to `earlier_errors`.
    #[inline(always)]
    fn undo(&self, errors: &[Row], earlier_errors: &mut [Row]) {
        for (index, earlier) in earlier_errors.iter_mut().enumerate() {
            let row = &self.rows[index];
            let error = &errors[index];
            // Scaling hides any change along the row itself, so that part of the error is removed.
            let along = mean_product(row, error);
            let scale = self.sizes[index].recip();
            add(earlier, &std::array::from_fn(|unit| (error[unit] - along * row[unit]) * scale));
        }
    }
}

/// What one layer computed on the way forward, in order.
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
    let inputs = Normalised::new(moves);

    let mut joint_sums = vec![ZERO; batch.ground + 1];
    for (input, &Move { joints: [a, b], .. }) in inputs.rows.iter().zip(&batch.moves) {
        add(&mut joint_sums[a], input);
        add(&mut joint_sums[b], input);
    }
    let joints = apply_dense(simd, &layer.joint, &joint_sums);
    let mut terms = product(simd, &joints, &layer.joint_to_term);
    let mut factors = product(simd, &joints, &layer.joint_to_factor);
    terms[batch.ground] = ZERO;
    factors[batch.ground] = [1.0; WIDTH];

    let summaries = batch.summaries(&inputs.rows);
    let wholes = apply_dense(simd, &layer.whole, &summaries);
    let mut from_whole = vec![layer.hidden.bias; wholes.len()];
    add_product(simd, &mut from_whole, &wholes, &layer.whole_to_move);

    let mut hidden: Vec<Row> = Vec::with_capacity(moves.len());
    for &Move { graph, joints: [a, b] } in &batch.moves {
        let mut row = from_whole[graph];
        add(&mut row, &terms[a]);
        add(&mut row, &terms[b]);
        add(&mut row, &unit_products(&factors[a], &factors[b]));
        hidden.push(row);
    }
    add_product(simd, &mut hidden, &inputs.rows, &layer.hidden.matrix);
    relu(&mut hidden);
    add_product(simd, moves, &hidden, &layer.output);
    Trace { inputs, joint_sums, joints, factors, summaries, wholes, hidden }
}

/// Multiplies two rows, unit by unit.
#[inline(always)]
fn unit_products(a: &Row, b: &Row) -> Row {
    std::array::from_fn(|unit| a[unit] * b[unit])
}

/// Turns the errors of a layer's output into those of its input.
#[inline(always)]
fn undo_layer<V: Simd>(simd: V, layer: Backward<'_, Layer>, batch: &Batch, trace: &Trace, errors: &mut [Row]) {
    let Backward { transposed, gradient } = layer;
    let Trace { inputs, joint_sums, joints, factors, summaries, wholes, hidden } = trace;

    let weights = Backward::new(&transposed.output, &mut gradient.output);
    let mut hidden_errors = undo_product(simd, weights, hidden, errors);
    let weights = Backward::new(&transposed.hidden, &mut gradient.hidden);
    let mut input_errors = undo_dense(simd, weights, &inputs.rows, hidden, &mut hidden_errors);

    // Each move passes its error to the messages that it heard. The ground's messages are fixed.
    let mut term_errors = vec![ZERO; joints.len()];
    let mut factor_errors = vec![ZERO; joints.len()];
    let mut from_whole_errors = vec![ZERO; wholes.len()];
    for (error, &Move { graph, joints: [a, b] }) in hidden_errors.iter().zip(&batch.moves) {
        add(&mut from_whole_errors[graph], error);
        for (own, other) in [(a, b), (b, a)] {
            add(&mut term_errors[own], error);
            add(&mut factor_errors[own], &unit_products(error, &factors[other]));
        }
    }
    term_errors[batch.ground] = ZERO;
    factor_errors[batch.ground] = ZERO;

    // The errors go back through the message from the whole graph.
    let weights = Backward::new(&transposed.whole_to_move, &mut gradient.whole_to_move);
    let mut whole_errors = undo_product(simd, weights, wholes, &from_whole_errors);
    let weights = Backward::new(&transposed.whole, &mut gradient.whole);
    let summary_errors = undo_dense(simd, weights, summaries, wholes, &mut whole_errors);
    batch.undo_summaries(&summary_errors, &mut input_errors);

    // They also go back through the two messages from each joint.
    let weights = Backward::new(&transposed.joint_to_term, &mut gradient.joint_to_term);
    let mut joint_errors = undo_product(simd, weights, joints, &term_errors);
    add_outer_products(simd, &mut gradient.joint_to_factor, joints, &factor_errors);
    add_product(simd, &mut joint_errors, &factor_errors, &transposed.joint_to_factor);
    let weights = Backward::new(&transposed.joint, &mut gradient.joint);
    let sum_errors = undo_dense(simd, weights, joint_sums, joints, &mut joint_errors);
    for (error, &Move { joints: [a, b], .. }) in input_errors.iter_mut().zip(&batch.moves) {
        add(error, &sum_errors[a]);
        add(error, &sum_errors[b]);
    }

    inputs.undo(&input_errors, errors);
}

#[inline(always)]
fn undo_head<V: Simd>(simd: V, head: Backward<'_, Head>, inputs: &[Row], hidden: &[Row], errors: &[Row]) -> Vec<Row> {
    let weights = Backward::new(&head.transposed.output, &mut head.gradient.output);
    let mut hidden_errors = undo_product(simd, weights, hidden, errors);
    let weights = Backward::new(&head.transposed.hidden, &mut head.gradient.hidden);
    undo_dense(simd, weights, inputs, hidden, &mut hidden_errors)
}

/// Returns the errors of `inputs`, and leaves in `errors` those from before the ReLU.
#[inline(always)]
fn undo_dense<V: Simd>(
    simd: V,
    dense: Backward<'_, Dense>,
    inputs: &[Row],
    outputs: &[Row],
    errors: &mut [Row],
) -> Vec<Row> {
    for (error, output) in errors.iter_mut().zip(outputs) {
        *error = std::array::from_fn(|unit| f32::from(output[unit] > 0.0) * error[unit]);
        add(&mut dense.gradient.bias, error);
    }
    let weights = Backward::new(&dense.transposed.matrix, &mut dense.gradient.matrix);
    undo_product(simd, weights, inputs, errors)
}

#[inline(always)]
fn undo_product<V: Simd>(simd: V, matrix: Backward<'_, Matrix>, inputs: &[Row], errors: &[Row]) -> Vec<Row> {
    add_outer_products(simd, matrix.gradient, inputs, errors);
    product(simd, errors, matrix.transposed)
}

/// Adds to `gradient[i][j]` the sum over the rows of input i times error j.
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
