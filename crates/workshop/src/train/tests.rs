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

/// The loss as the library's inference gives it.
fn total_loss(weights: &Weights, examples: &[Example]) -> f32 {
    examples.iter().map(|example| loss_and_errors(example, &mut example.forecasts(weights))).sum()
}

#[test]
fn the_trainer_and_the_library_compute_the_same_network() {
    let weights = Weights::available().unwrap();
    let examples = examples(weights);
    for some in examples.chunks(3) {
        let (trainer, library) = (loss_and_gradient(weights, some).0 * some.len() as f32, total_loss(weights, some));
        assert!((trainer - library).abs() < 1e-3 * library, "{trainer} against {library}");
    }
}

#[test]
fn the_gradient_predicts_how_the_loss_changes() {
    let mut rng = Pcg64::seed_from_u64(2);
    let weights = Optimiser::new(&mut rng).weights;
    let examples = &examples(&weights)[..4];
    let mut gradient = loss_and_gradient(&weights, examples).1;
    let slopes = gradient.numbers();
    for _ in 0..40 {
        // A random stretch of the weights moves along its own gradient.
        let first = rng.random_range(0..slopes.len() - 4096);
        let stretch = &slopes[first..][..4096];
        let steepness = stretch.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let loss_at = |distance: f32| {
            let mut moved = weights.clone();
            for (weight, slope) in moved.numbers()[first..].iter_mut().zip(stretch) {
                *weight += distance * slope / steepness;
            }
            total_loss(&moved, examples)
        };
        let measured = (loss_at(0.01) - loss_at(-0.01)) / 0.02;
        assert!((measured - steepness).abs() < 0.03 * steepness + 0.1, "at {first}: {measured} against {steepness}");
    }
}

#[test]
fn a_checkpoint_and_stored_examples_give_the_same_next_step() {
    let mut rng = Pcg64::seed_from_u64(3);
    let mut optimiser = Optimiser::new(&mut rng);
    let (original, mut store) = (&examples(&optimiser.weights)[..1], Store::default());
    store.add_round(&encode(original));
    optimiser.step(loss_and_gradient(&optimiser.weights, original).1, 0.01);

    let mut resumed = Optimiser::decode(&optimiser.encode()).unwrap();
    resumed.step(loss_and_gradient(&resumed.weights, &[store.draw(&mut rng).unwrap()]).1, 0.01);
    optimiser.step(loss_and_gradient(&optimiser.weights, original).1, 0.01);
    assert!(resumed.encode() == optimiser.encode());
    assert!(Optimiser::decode(&optimiser.encode()[1..]).is_none());
}
