//! Tests of the trainer, against the library's network and against finite differences.

use fourfold::boxes::Size;
use fourfold::boxes::workshop::{Example, Label, Labeller, Recipe, Weights};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::examples::{Store, encode};
use super::gradient::loss_and_gradient;
use super::loss::loss_and_errors;
use super::optimiser::Optimiser;

/// The examples of one game, with labels of both kinds.
fn examples(weights: &Weights) -> Vec<Example> {
    let recipe = Recipe { exact_edges: 15, visits: 10, frontier: 40.0 };
    let examples =
        Labeller::new(weights, 1 << 20).examples(Size::boxes(4, 4).unwrap(), &recipe, &mut Pcg64::seed_from_u64(1));
    assert!(examples.iter().any(|example| matches!(example.label, Label::Exact { .. })));
    assert!(examples.iter().any(|example| matches!(example.label, Label::Searched { .. })));
    examples
}

fn gradient(weights: &Weights, examples: &[Example]) -> Box<Weights> {
    let (_, gradient) = loss_and_gradient(weights, examples);
    gradient
}

/// The loss as the library's inference gives it.
fn total_loss(weights: &Weights, examples: &[Example]) -> f32 {
    examples.iter().map(|example| loss_and_errors(example, &mut example.forecasts(weights))).sum()
}

#[test]
fn the_trainer_and_the_library_compute_the_same_network() {
    let weights = Weights::available().unwrap();
    let examples = examples(weights);
    for some in examples.chunks(3) {
        let (mean_loss, _) = loss_and_gradient(weights, some);
        let trainer = mean_loss * some.len() as f32;
        let library = total_loss(weights, some);
        assert!((trainer - library).abs() < 1e-3 * library, "{trainer} against {library}");
    }
}

#[test]
fn the_gradient_predicts_how_the_loss_changes() {
    const STRETCH: usize = 4096;
    const STEP: f32 = 0.01;

    let mut rng = Pcg64::seed_from_u64(2);
    let weights = Optimiser::new(&mut rng).weights;
    let examples = &examples(&weights)[..4];
    let mut gradient = gradient(&weights, examples);
    let slopes = gradient.numbers();
    for _ in 0..40 {
        // A random stretch of the weights moves along its own gradient.
        let first = rng.random_range(0..slopes.len() - STRETCH);
        let stretch = &slopes[first..][..STRETCH];
        let steepness = stretch.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let loss_at = |distance: f32| {
            let mut moved = weights.clone();
            for (weight, slope) in moved.numbers()[first..].iter_mut().zip(stretch) {
                *weight += distance * slope / steepness;
            }
            total_loss(&moved, examples)
        };
        let measured = (loss_at(STEP) - loss_at(-STEP)) / (2.0 * STEP);
        assert!((measured - steepness).abs() < 0.03 * steepness + 0.1, "at {first}: {measured} against {steepness}");
    }
}

#[test]
fn a_checkpoint_and_stored_examples_give_the_same_next_step() {
    let mut rng = Pcg64::seed_from_u64(3);
    let mut optimiser = Optimiser::new(&mut rng);
    let original = &examples(&optimiser.weights)[..1];
    optimiser.step(gradient(&optimiser.weights, original), 0.01);

    let mut store = Store::default();
    store.add_round(&encode(original));
    let stored = [store.draw(&mut rng).unwrap()];
    let mut resumed = Optimiser::decode(&optimiser.encode()).unwrap();

    resumed.step(gradient(&resumed.weights, &stored), 0.01);
    optimiser.step(gradient(&optimiser.weights, original), 0.01);
    assert!(resumed.encode() == optimiser.encode());
    assert!(Optimiser::decode(&optimiser.encode()[1..]).is_none());
}
