//! Tests of the network and its weights.

use super::features::Features;
use super::network::forecast;
use super::weights::{BUILT_IN_WEIGHTS, Weights, is_intact};
use crate::Game;
use crate::boxes::search::graph::board::Board;
use crate::boxes::{Position, Size};
use crate::platform::InstructionSet;

#[test]
fn the_built_in_weights_are_intact_and_small() {
    assert!(is_intact(BUILT_IN_WEIGHTS));
    assert!(BUILT_IN_WEIGHTS.len() < 1_000_000);

    let mut damaged = BUILT_IN_WEIGHTS.to_vec();
    damaged[1000] ^= 1;
    assert!(!is_intact(&damaged));
    assert!(!is_intact(&BUILT_IN_WEIGHTS[..1000]));
}

/// Every number that the network gives for a graph and its moves.
fn outputs(instructions: InstructionSet, features: &Features) -> Vec<f32> {
    let forecasts = forecast(instructions, Weights::available().unwrap(), features);
    forecasts.moves.into_iter().chain([forecasts.graph]).flat_map(|forecast| forecast.0).collect()
}

#[test]
fn every_instruction_set_gives_nearly_the_same_forecasts() {
    let mut position = Position::new(Size::boxes(5, 4).unwrap());
    for ply in 0..20 {
        position.play(position.moves()[ply * 7 % position.lines_left()]).unwrap();
        let features = Features::of(&Board::new(&position).reduce().graph.compacted());
        let expected = outputs(InstructionSet::fastest(), &features);
        for instructions in InstructionSet::all() {
            let found = outputs(instructions, &features);
            assert!(found.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 0.01), "{instructions:?}");
        }
    }
}
