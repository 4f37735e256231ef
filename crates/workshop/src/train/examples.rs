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
/// The byte of a graph's row that has its number of moves.
const MOVE_COUNT: usize = 6;
const NO_JOINT: u8 = u8::MAX;

// The first byte of a label gives its kind.
const MISSING: u8 = 0;
const EXACT: u8 = 1;
const SEARCHED: u8 = 2;

/// The share of a batch that has exact labels.
const EXACT_SHARE: f64 = 0.3;
/// A few searched examples would be learnt by heart. So their share of a batch is at most their number divided by this.
const AMPLE_EXAMPLES: f64 = 25_000.0;
/// The search's labels improve with the network, so this many of the oldest in every hundred are not used.
const STALE_PERCENT: usize = 40;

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
            match read_label(row) {
                Label::Exact { .. } => self.exact.push(start),
                Label::Searched { .. } | Label::Missing => self.searched.push(start),
            }
            start += 1 + usize::from(row[MOVE_COUNT]);
        }
    }

    /// A random example, if there is any.
    pub fn draw(&self, rng: &mut Pcg64) -> Option<Example> {
        let recent = &self.searched[self.searched.len() * STALE_PERCENT / 100..];
        let searched_share = (1.0 - EXACT_SHARE).min(recent.len() as f64 / AMPLE_EXAMPLES);
        let starts = if rng.random_bool(searched_share) { recent } else { &self.exact };

        let &start = starts.choose(rng)?;
        let (graph, rest) = self.rows[start..].split_first()?;
        let moves = rest.get(..usize::from(graph[MOVE_COUNT]))?;
        Some(decode(graph, moves))
    }
}

/// The file for examples whose graphs have fewer than 255 moves.
pub fn encode(examples: &[Example]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Example { features, label, move_labels } in examples {
        debug_assert!(move_labels.len() < usize::from(u8::MAX));
        bytes.extend(features.whole);
        bytes.push(move_labels.len() as u8);
        bytes.extend(write_label(*label));

        for (described, &label) in features.moves.iter().zip(move_labels) {
            bytes.extend(described.features);
            bytes.extend(described.joints.map(|joint| joint.map_or(NO_JOINT, |joint| joint as u8)));
            bytes.extend([0, 0]);
            bytes.extend(write_label(label));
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
    let last_joint = moves.iter().flat_map(|described| described.joints).flatten().max();
    let joints = last_joint.map_or(0, |last| last + 1);
    Example {
        features: Features { whole: std::array::from_fn(|index| graph[index]), moves, joints },
        label: read_label(graph),
        move_labels: rows.iter().map(read_label).collect(),
    }
}

fn write_label(label: Label) -> [u8; 3] {
    match label {
        Label::Missing => [MISSING, 0, 0],
        Label::Exact { reached } => [EXACT, reached, 0],
        Label::Searched { threshold, chance } => [SEARCHED, threshold, chance],
    }
}

fn read_label(row: &Row) -> Label {
    match *row {
        [.., EXACT, reached, _] => Label::Exact { reached },
        [.., SEARCHED, threshold, chance] => Label::Searched { threshold, chance },
        _ => Label::Missing,
    }
}
