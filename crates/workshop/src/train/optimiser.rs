//! Turns a gradient into a step. The matrices follow Muon, and the embeddings and biases follow Adam.
//!
//! Muon (Jordan and others, 2024) steps along the orthogonal matrix that is nearest to the momentum.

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
        weights.embeddings.as_flattened_mut().fill_with(|| rng.random_range(-0.5..0.5));
        for matrix in matrices(&mut weights) {
            matrix.as_flattened_mut().fill_with(|| rng.random_range(-0.12..0.12));
        }
        let (momentum, mean_squares) = (bytemuck::zeroed_box(), bytemuck::zeroed_box());
        Self { average: weights.clone(), weights, momentum, mean_squares, rounds: 0 }
    }

    pub fn step(&mut self, mut gradient: Box<Weights>, rate: f32) {
        // The gradient is turned into the direction of the step, in place.
        let mut orthogonal = gradient.clone();
        let history = self.momentum.numbers().iter_mut().zip(self.mean_squares.numbers());
        for ((slope, ahead), (momentum, mean_square)) in
            gradient.numbers().iter_mut().zip(orthogonal.numbers()).zip(history)
        {
            *momentum = MOMENTUM * *momentum + (1.0 - MOMENTUM) * *slope + 1e-15;
            *mean_square = 0.99 * *mean_square + 0.01 * *slope * *slope + 1e-15;
            *ahead = MOMENTUM * *momentum + (1.0 - MOMENTUM) * *slope;
            *slope = ADAM_SHARE * *momentum / mean_square.sqrt();
        }
        for (direction, ahead) in matrices(&mut gradient).zip(matrices(&mut orthogonal)) {
            *direction = dispatch!(Level::new(), simd => orthogonalise(simd, ahead));
        }
        for ((weight, average), direction) in
            self.weights.numbers().iter_mut().zip(self.average.numbers()).zip(gradient.numbers())
        {
            *weight -= rate * (*direction + WEIGHT_DECAY * *weight);
            *average += (*weight - *average) / AVERAGED_STEPS;
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let parts =
            [&self.weights, &self.average, &self.momentum, &self.mean_squares].map(|part| bytemuck::bytes_of(&**part));
        [&(self.rounds as u32).to_le_bytes(), &parts.concat()[..]].concat()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (rounds, parts) = bytes.split_first_chunk()?;
        let mut parts =
            parts.chunks(size_of::<Weights>()).map(|part| (part.len() == size_of::<Weights>()).then(|| boxed(part)));
        Some(Self {
            weights: parts.next()??,
            average: parts.next()??,
            momentum: parts.next()??,
            mean_squares: parts.next()??,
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
    let scaled = |matrix: &Matrix, factor: f32| matrix.map(|row| row.map(|unit| unit * factor));
    let norm = matrix.as_flattened().iter().map(|unit| unit * unit).sum::<f32>().sqrt();
    let mut x = scaled(matrix, (norm + 1e-7).recip());
    for _ in 0..5 {
        // With G = X Xᵀ, the next X is 3.4445 X + (2.0315 G² - 4.775 G) X.
        let mut gram = [[0.0; WIDTH]; WIDTH];
        add_product(simd, &mut gram, &x, &transpose(&x));
        let mut polynomial = scaled(&gram, -4.775);
        add_product(simd, &mut polynomial, &scaled(&gram, 2.0315), &gram);
        let mut next = scaled(&x, 3.4445);
        add_product(simd, &mut next, &polynomial, &x);
        x = next;
    }
    x
}
