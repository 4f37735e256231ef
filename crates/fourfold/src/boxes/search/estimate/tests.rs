use super::features::Features;
use super::network::forecast;
use super::weights::{BUILT_IN_WEIGHTS, Weights, is_intact};
use crate::Game;
use crate::boxes::search::graph::board::Board;
use crate::boxes::{Position, Size};
use crate::platform::InstructionSet;

#[test]
fn the_built_in_weights_are_intact_and_small() {
    assert!(is_intact(BUILT_IN_WEIGHTS) && BUILT_IN_WEIGHTS.len() < 1_000_000);
    let mut damaged = BUILT_IN_WEIGHTS.to_vec();
    damaged[1000] ^= 1;
    assert!(!is_intact(&damaged) && !is_intact(&BUILT_IN_WEIGHTS[..1000]));
}

#[test]
fn every_instruction_set_gives_nearly_the_same_forecasts() {
    let (weights, mut position) = (Weights::available().unwrap(), Position::new(Size::boxes(5, 4).unwrap()));
    for ply in 0..20 {
        position.play(position.moves()[ply * 7 % position.lines_left()]).unwrap();
        let features = Features::of(&Board::new(&position).reduce().graph.compacted());
        let numbers = |instructions| {
            let (whole, moves) = forecast(instructions, weights, &features);
            moves.into_iter().chain([whole]).flat_map(|forecast| forecast.0).collect::<Vec<_>>()
        };
        let fastest = numbers(InstructionSet::fastest());
        for instructions in InstructionSet::all() {
            assert!(numbers(instructions).iter().zip(&fastest).all(|(a, b)| (a - b).abs() < 0.01), "{instructions:?}");
        }
    }
}
