//! Compares the network's forecasts with an example's labels.

use fourfold::boxes::workshop::{Example, Label, Row, THRESHOLDS, WIDTH};

/// The search relies on the graph's forecast more than on any one move's.
const GRAPH_WEIGHT: f32 = 4.0;
/// The search labels one threshold, where an exact label covers them all.
const SEARCHED_WEIGHT: f32 = 4.0;

/// Returns the weighted cross-entropy. `forecasts` has the graph's log-odds and then each move's, and each of them
/// is replaced with the derivative of the loss.
pub fn loss_and_errors(example: &Example, forecasts: &mut [Row]) -> f32 {
    let labels =
        [(example.label, GRAPH_WEIGHT)].into_iter().chain(example.move_labels.iter().map(|&label| (label, 1.0)));
    let mut loss = 0.0;
    for (row, (label, row_weight)) in forecasts.iter_mut().zip(labels) {
        let log_odds = std::mem::replace(row, [0.0; WIDTH]);
        let mut compare = |threshold: usize, wanted: f32, weight: f32| {
            let (log_odds, weight) = (log_odds[threshold].clamp(-30.0, 30.0), weight * row_weight);
            let chance = 1.0 / (1.0 + (-log_odds).exp());
            loss += weight * ((1.0 - wanted) * log_odds - chance.ln());
            row[threshold] = weight * (chance - wanted);
        };
        match label {
            Label::Missing => {}
            Label::Exact { reached } => (0..THRESHOLDS as usize).for_each(|threshold| {
                // Most games are close until the end, so the thresholds near a net of 0 matter most.
                let is_near = threshold.abs_diff(THRESHOLDS as usize / 2) <= 2;
                compare(threshold, f32::from(threshold < reached.into()), if is_near { 1.0 } else { 0.25 });
            }),
            Label::Searched { threshold, chance } => {
                compare(threshold.into(), f32::from(chance) / 255.0, SEARCHED_WEIGHT)
            }
        }
    }
    loss
}
