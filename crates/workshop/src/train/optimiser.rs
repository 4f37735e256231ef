//! Turns a gradient into a step. The matrices follow Muon, and the embeddings and biases follow Adam.
//!
//! Muon (Jordan and others, 2024) steps along the orthogonal matrix that is nearest to the momentum.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};
use fourfold::boxes::workshop::{Head, Layer, Matrix, WIDTH, Weights, add_product};
use rand::Rng;
use rand_pcg::Pcg64;

const MOMENTUM: f32 = 0.93;
const WEIGHT_DECAY: f32 = 0.04;
/// Adam's learning rate, as a share of Muon's.
const ADAM_SHARE: f32 = 0.3;
/// The average follows the weights over about this many steps.
const AVERAGED_STEPS: f32 = 150.0;
/// In each step, Adam's mean square keeps the first of these shares of itself, and takes the second from the gradient.
const SQUARES_KEPT: f32 = 0.99;
const SQUARES_TAKEN: f32 = 0.01;
/// Adding this keeps the running means away from 0, and from the slow subnormal numbers near it.
const FLOOR: f32 = 1e-15;

/// The first embeddings and matrices are drawn evenly from these ranges.
const FIRST_EMBEDDINGS: Range<f32> = -0.5..0.5;
const FIRST_MATRICES: Range<f32> = -0.12..0.12;

/// All that training must save in order to go on later.
pub struct Optimiser {
    pub weights: Box<Weights>,
    /// A running average of the weights. It has less noise than they do, so it labels the games and is shipped.
    pub average: Box<Weights>,
    momentum: Box<Weights>,
    mean_squares: Box<Weights>,
    /// The number of finished rounds.
    pub rounds: usize,
}

impl Optimiser {
    /// Starts from random weights.
    pub fn new(rng: &mut Pcg64) -> Self {
        let mut weights = bytemuck::zeroed_box::<Weights>();
        weights.embeddings.as_flattened_mut().fill_with(|| rng.random_range(FIRST_EMBEDDINGS));
        for matrix in matrices(&mut weights) {
            matrix.as_flattened_mut().fill_with(|| rng.random_range(FIRST_MATRICES));
        }
        Self {
            average: weights.clone(),
            weights,
            momentum: bytemuck::zeroed_box(),
            mean_squares: bytemuck::zeroed_box(),
            rounds: 0,
        }
    }

    pub fn step(&mut self, mut gradient: Box<Weights>, rate: f32) {
        self.remember(&mut gradient);
        let mut direction = self.direction(gradient);

        let weights = self.weights.numbers();
        for (weight, direction) in weights.iter_mut().zip(direction.numbers()) {
            *weight -= rate * (*direction + WEIGHT_DECAY * *weight);
        }
        for (average, weight) in self.average.numbers().iter_mut().zip(weights) {
            *average += (*weight - *average) / AVERAGED_STEPS;
        }
    }

    /// Adds a gradient to the running means of the slopes and of their squares.
    fn remember(&mut self, gradient: &mut Weights) {
        let momentum = self.momentum.numbers();
        let mean_squares = self.mean_squares.numbers();
        for (index, &slope) in gradient.numbers().iter().enumerate() {
            momentum[index] = MOMENTUM * momentum[index] + (1.0 - MOMENTUM) * slope + FLOOR;
            mean_squares[index] = SQUARES_KEPT * mean_squares[index] + SQUARES_TAKEN * slope * slope + FLOOR;
        }
    }

    /// The direction to step against.
    fn direction(&mut self, gradient: Box<Weights>) -> Box<Weights> {
        // Every weight gets Adam's direction first.
        let mut direction = self.momentum.clone();
        for (direction, mean_square) in direction.numbers().iter_mut().zip(self.mean_squares.numbers()) {
            *direction = ADAM_SHARE * *direction / mean_square.sqrt();
        }

        // The matrices then get Muon's instead. It looks one step ahead, as Nesterov's method does.
        let mut ahead = gradient;
        for (slope, momentum) in ahead.numbers().iter_mut().zip(self.momentum.numbers()) {
            *slope = MOMENTUM * *momentum + (1.0 - MOMENTUM) * *slope;
        }
        for (direction, ahead) in matrices(&mut direction).zip(matrices(&mut ahead)) {
            *direction = dispatch!(Level::new(), simd => orthogonalise(simd, ahead));
        }
        direction
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = (self.rounds as u32).to_le_bytes().to_vec();
        for part in [&self.weights, &self.average, &self.momentum, &self.mean_squares] {
            bytes.extend_from_slice(bytemuck::bytes_of::<Weights>(part));
        }
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (rounds, parts) = bytes.split_first_chunk()?;
        let mut parts = parts.chunks_exact(size_of::<Weights>()).map(boxed);
        Some(Self {
            weights: parts.next()?,
            average: parts.next()?,
            momentum: parts.next()?,
            mean_squares: parts.next()?,
            rounds: u32::from_le_bytes(*rounds) as usize,
        })
    }
}

/// Copies the bytes of some weights to the heap. They would be too large for a thread's stack.
pub fn boxed(bytes: &[u8]) -> Box<Weights> {
    let mut weights = bytemuck::zeroed_box();
    bytemuck::bytes_of_mut(&mut *weights).copy_from_slice(bytes);
    weights
}

/// Every matrix of the network.
pub fn matrices(weights: &mut Weights) -> impl Iterator<Item = &mut Matrix> {
    let in_layers = weights.layers.iter_mut().flat_map(|layer| {
        let Layer { joint, joint_to_term, joint_to_factor, whole, whole_to_move, hidden, output } = layer;
        [
            &mut joint.matrix,
            joint_to_term,
            joint_to_factor,
            &mut whole.matrix,
            whole_to_move,
            &mut hidden.matrix,
            output,
        ]
    });
    let heads = [&mut weights.move_head, &mut weights.graph_head];
    in_layers.chain(heads.into_iter().flat_map(|Head { hidden, output }| [&mut hidden.matrix, output]))
}

pub fn transpose(matrix: &Matrix) -> Matrix {
    std::array::from_fn(|row| std::array::from_fn(|column| matrix[column][row]))
}

/// Brings each singular value near to 1, by Newton-Schulz iteration.
#[inline(always)]
fn orthogonalise<V: Simd>(simd: V, matrix: &Matrix) -> Matrix {
    /// With G = X Xᵀ, each iteration turns X into A X + (B G + C G²) X. These are Muon's coefficients.
    const A: f32 = 3.4445;
    const B: f32 = -4.775;
    const C: f32 = 2.0315;
    const ITERATIONS: usize = 5;
    /// This keeps a matrix of zeros from being divided by 0.
    const EPSILON: f32 = 1e-7;

    let scaled = |matrix: &Matrix, factor: f32| matrix.map(|row| row.map(|unit| unit * factor));
    let norm = matrix.as_flattened().iter().map(|unit| unit * unit).sum::<f32>().sqrt();
    let mut x = scaled(matrix, (norm + EPSILON).recip());
    for _ in 0..ITERATIONS {
        let mut gram = [[0.0; WIDTH]; WIDTH];
        add_product(simd, &mut gram, &x, &transpose(&x));
        let mut polynomial = scaled(&gram, B);
        add_product(simd, &mut polynomial, &scaled(&gram, C), &gram);
        let mut next = scaled(&x, A);
        add_product(simd, &mut next, &polynomial, &x);
        x = next;
    }
    x
}
