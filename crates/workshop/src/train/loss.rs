//! Compares the network's forecasts with an example's labels.

use fourfold::boxes::workshop::{Example, Label, Row, THRESHOLDS, WIDTH};

/// The search relies on the graph's forecast more than on any one move's.
const GRAPH_WEIGHT: f32 = 4.0;
/// The search labels one threshold, where an exact label covers them all.
const SEARCHED_WEIGHT: f32 = 4.0;
/// Most games are close until the end, so a threshold more than `NEAR_THRESHOLDS` from a net of 0 matters less.
const NEAR_THRESHOLDS: usize = 2;
const FAR_WEIGHT: f32 = 0.25;
/// Log-odds are clamped to this size, which keeps their exponentials finite.
const MOST_LOG_ODDS: f32 = 30.0;

/// What a label asks of one threshold.
struct Target {
    threshold: usize,
    chance: f32,
    weight: f32,
}

/// Returns the weighted cross-entropy. `forecasts` has the graph's log-odds and then each move's, and each of them
/// is replaced with the derivative of the loss.
pub fn loss_and_errors(example: &Example, forecasts: &mut [Row]) -> f32 {
    let graph_label = (example.label, GRAPH_WEIGHT);
    let move_labels = example.move_labels.iter().map(|&label| (label, 1.0));
    let labels = std::iter::once(graph_label).chain(move_labels);

    let mut loss = 0.0;
    for (row, (label, row_weight)) in forecasts.iter_mut().zip(labels) {
        let mut errors = [0.0; WIDTH];
        for target in targets(label) {
            let log_odds = row[target.threshold].clamp(-MOST_LOG_ODDS, MOST_LOG_ODDS);
            let chance = 1.0 / (1.0 + (-log_odds).exp());
            let weight = target.weight * row_weight;
            loss += weight * ((1.0 - target.chance) * log_odds - chance.ln());
            errors[target.threshold] = weight * (chance - target.chance);
        }
        *row = errors;
    }
    loss
}

fn targets(label: Label) -> Vec<Target> {
    match label {
        Label::Missing => Vec::new(),
        Label::Exact { reached } => {
            (0..THRESHOLDS as usize).map(|threshold| exact_target(threshold, reached)).collect()
        }
        Label::Searched { threshold, chance } => {
            let chance = f32::from(chance) / f32::from(u8::MAX);
            vec![Target { threshold: threshold.into(), chance, weight: SEARCHED_WEIGHT }]
        }
    }
}

fn exact_target(threshold: usize, reached: u8) -> Target {
    let is_reached = threshold < usize::from(reached);
    let is_near = threshold.abs_diff(THRESHOLDS as usize / 2) <= NEAR_THRESHOLDS;
    Target { threshold, chance: f32::from(is_reached), weight: if is_near { 1.0 } else { FAR_WEIGHT } }
}
