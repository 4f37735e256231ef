//! Keeps the training examples, in files and in memory.
//!
//! An example is stored as a row for the graph, followed by a row for each of its moves. A row is 10 bytes:
//!
//! | bytes | a graph's row | a move's row |
//! |---|---|---|
//! | 0-5 | its six features | its three features, its two joints (255 for none), and 0 |
//! | 6 | its number of moves | 0 |
//! | 7-9 | its label | its label |

use fourfold::boxes::workshop::{Example, Features, Label, MoveFeatures};
use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

type Row = [u8; 10];
const NO_JOINT: u8 = u8::MAX;
/// The share of a batch that has exact labels.
const EXACT_SHARE: f64 = 0.3;

/// The examples of every round so far.
#[derive(Default)]
pub struct Store {
    rows: Vec<Row>,
    /// The first row of each example with exact labels, and of each with the search's labels.
    exact: Vec<usize>,
    searched: Vec<usize>,
}

impl Store {
    /// Adds the examples in a file that `encode` made.
    pub fn add_round(&mut self, file: &[u8]) {
        let mut start = self.rows.len();
        self.rows.extend(file.as_chunks().0);
        while let Some(row) = self.rows.get(start) {
            let is_exact = matches!(read_label(row), Label::Exact { .. });
            if is_exact { &mut self.exact } else { &mut self.searched }.push(start);
            start += 1 + usize::from(row[6]);
        }
    }

    /// A random example, if there is any. The search's labels improve with the network, so the oldest are not used.
    pub fn draw(&self, rng: &mut Pcg64) -> Option<Example> {
        let recent = &self.searched[self.searched.len() * 2 / 5..];
        // A few examples would be learnt by heart, so they get a smaller share at first.
        let searched_share = (1.0 - EXACT_SHARE).min(recent.len() as f64 / 25_000.0);
        let &start = if rng.random_bool(searched_share) { recent } else { &self.exact }.choose(rng)?;
        let (graph, rest) = self.rows[start..].split_first()?;
        Some(decode(graph, rest.get(..graph[6].into())?))
    }
}

/// The file for examples whose graphs have fewer than 255 moves.
pub fn encode(examples: &[Example]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Example { features, label, move_labels } in examples {
        bytes.extend(features.whole.into_iter().chain([move_labels.len() as u8]).chain(write_label(*label)));
        for (described, &label) in features.moves.iter().zip(move_labels) {
            let joints = described.joints.map(|joint| joint.map_or(NO_JOINT, |joint| joint as u8));
            bytes.extend(described.features.into_iter().chain(joints).chain([0, 0]).chain(write_label(label)));
        }
    }
    bytes
}

fn decode(graph: &Row, rows: &[Row]) -> Example {
    let describe = |&[a, b, c, near, far, ..]: &Row| MoveFeatures {
        features: [a, b, c],
        joints: [near, far].map(|joint| (joint != NO_JOINT).then_some(joint.into())),
    };
    let moves: Vec<_> = rows.iter().map(describe).collect();
    let joints = moves.iter().flat_map(|described| described.joints).flatten().max().map_or(0, |last| last + 1);
    Example {
        features: Features { whole: std::array::from_fn(|index| graph[index]), moves, joints },
        label: read_label(graph),
        move_labels: rows.iter().map(read_label).collect(),
    }
}

fn write_label(label: Label) -> [u8; 3] {
    match label {
        Label::Missing => [0, 0, 0],
        Label::Exact { reached } => [1, reached, 0],
        Label::Searched { threshold, chance } => [2, threshold, chance],
    }
}

fn read_label(row: &Row) -> Label {
    match *row {
        [.., 1, reached, _] => Label::Exact { reached },
        [.., 2, threshold, chance] => Label::Searched { threshold, chance },
        _ => Label::Missing,
    }
}
