//! Arithmetic on rows. The network spends nearly all its time in `add_product`.

use fearless_simd::prelude::*;

/// The length of the vector that the network keeps for each move and each joint.
pub const WIDTH: usize = 64;
/// One such vector.
pub type Row = [f32; WIDTH];
/// Row `i` is what one unit of input `i` adds to the output.
pub type Matrix = [Row; WIDTH];

/// Adds `inputs` times `matrix` to `outputs`.
#[inline(always)]
pub fn add_product<V: Simd>(simd: V, outputs: &mut [Row], inputs: &[Row], matrix: &Matrix) {
    simd.vectorize(
        #[inline(always)]
        || {
            // Working on four rows at once uses each loaded weight four times.
            let (output_tiles, last_outputs) = outputs.as_chunks_mut::<4>();
            let (input_tiles, last_inputs) = inputs.as_chunks::<4>();
            for (outputs, [a, b, c, d]) in output_tiles.iter_mut().zip(input_tiles) {
                add_weighted_rows(simd, outputs, matrix, |index| [a[index], b[index], c[index], d[index]]);
            }
            for (output, input) in last_outputs.iter_mut().zip(last_inputs) {
                add_weighted_rows(simd, std::array::from_mut(output), matrix, |index| [input[index]]);
            }
        },
    );
}

/// Adds each of `rows` to each of `outputs`. `factors(i)` says what to multiply row `i` by, for each output.
#[inline(always)]
pub fn add_weighted_rows<V: Simd, const OUTPUTS: usize>(
    simd: V,
    outputs: &mut [Row; OUTPUTS],
    rows: &[Row],
    factors: impl Fn(usize) -> [f32; OUTPUTS],
) {
    // The sums stay in registers, so that each number that is loaded is used several times. AVX-512 has 32
    // registers, and the other instruction sets may have only 16.
    let lanes = V::f32s::LEN;
    let is_avx512 = lanes == 16;
    let vectors = if is_avx512 || OUTPUTS == 1 { 4 } else { 2 };
    for first in (0..WIDTH).step_by(vectors * lanes) {
        let mut sums = [[V::f32s::splat(simd, 0.0); 4]; OUTPUTS];
        for (index, row) in rows.iter().enumerate() {
            let factors = factors(index);
            for vector in 0..vectors {
                let part = V::f32s::from_slice(simd, &row[first + vector * lanes..][..lanes]);
                for (sums, factor) in sums.iter_mut().zip(factors) {
                    sums[vector] = part.mul_add(factor, sums[vector]);
                }
            }
        }

        for (sums, output) in sums.iter().zip(outputs.iter_mut()) {
            for (&sum, output) in sums[..vectors].iter().zip(output[first..].chunks_exact_mut(lanes)) {
                (sum + V::f32s::from_slice(simd, output)).store_slice(output);
            }
        }
    }
}

/// Returns `inputs` times `matrix`.
#[inline(always)]
pub fn product<V: Simd>(simd: V, inputs: &[Row], matrix: &Matrix) -> Vec<Row> {
    let mut outputs = vec![[0.0; WIDTH]; inputs.len()];
    add_product(simd, &mut outputs, inputs, matrix);
    outputs
}

/// Adds `row` to `sum`.
#[inline(always)]
pub fn add(sum: &mut Row, row: &Row) {
    *sum = std::array::from_fn(|unit| sum[unit] + row[unit]);
}

/// The mean of the products of the units of two rows.
#[inline(always)]
pub fn mean_product(a: &Row, b: &Row) -> f32 {
    // The compiler may not reorder one long sum, but it can make 16 short ones at once.
    let mut sums = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    let quarters: [f32; 4] = std::array::from_fn(|lane| sums[lane] + sums[lane + 4] + sums[lane + 8] + sums[lane + 12]);
    quarters.iter().sum::<f32>() / WIDTH as f32
}
