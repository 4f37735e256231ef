//! The network's weights, and their file.
//!
//! The file is a `book_file` with the magic `FFBN`, and its depth counts layers. An entry is one weight, as a
//! 16-bit number of 4096ths. The weights come in the order of the fields below.

#![allow(missing_docs, reason = "the fields are public only for the trainer, and `network` shows what each does")]

use std::sync::OnceLock;

use bytemuck::{Pod, Zeroable};

use super::features::FEATURES;
use super::matrix::{Matrix, Row};
use crate::search::book_file;

/// The built-in file. Tests verify its checksum, so that the program need not read it at startup.
pub(super) static BUILT_IN_WEIGHTS: &[u8] = include_bytes!("weights.bin");

#[cfg(any(test, feature = "workshop", feature = "supplied-book"))]
const MAGIC_AND_VERSION: &[u8; 6] = b"FFBN\x01\x00";
const UNIT: f32 = 4096.0;
const LAYERS: usize = 8;

/// All that the network has learnt. The alignment keeps each SIMD load within one cache line.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Weights {
    pub embeddings: [Row; FEATURES],
    pub layers: [Layer; LAYERS],
    pub move_head: Head,
    pub graph_head: Head,
}

/// A matrix and a bias. The network always follows one with a ReLU.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Dense {
    pub matrix: Matrix,
    pub bias: Row,
}

/// One round of message passing.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Layer {
    pub joint: Dense,
    pub joint_to_term: Matrix,
    pub joint_to_factor: Matrix,
    pub whole: Dense,
    pub whole_to_move: Matrix,
    pub hidden: Dense,
    pub output: Matrix,
}

/// Turns a vector into a forecast.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub hidden: Dense,
    pub output: Matrix,
}

static WEIGHTS: OnceLock<Box<Weights>> = OnceLock::new();

impl Weights {
    /// The page's build has no weights until they are supplied.
    const ARE_BUILT_IN: bool = !cfg!(all(feature = "supplied-book", target_family = "wasm"));

    /// Whether `available` gives any weights. This does not decode them.
    pub(crate) fn are_available() -> bool {
        Self::ARE_BUILT_IN || WEIGHTS.get().is_some()
    }

    /// The weights, which are decoded on first use.
    pub fn available() -> Option<&'static Self> {
        if !Self::ARE_BUILT_IN {
            return WEIGHTS.get().map(Box::as_ref);
        }
        Some(WEIGHTS.get_or_init(|| Self::decode(BUILT_IN_WEIGHTS)))
    }

    /// Every weight, in the order of the file.
    pub fn numbers(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// The file that holds these weights.
    #[cfg(feature = "workshop")]
    pub fn encode(&self) -> Vec<u8> {
        let numbers: &[f32] = bytemuck::cast_slice(std::slice::from_ref(self));
        let entries: Vec<_> = numbers.iter().map(|number| ((number * UNIT).round() as i16).to_le_bytes()).collect();
        book_file::encode(MAGIC_AND_VERSION, LAYERS as u16, &entries)
    }

    fn decode(file: &[u8]) -> Box<Self> {
        let mut weights = bytemuck::zeroed_box::<Self>();
        let (_, entries) = book_file::open(file);
        for (number, &entry) in weights.numbers().iter_mut().zip(entries) {
            *number = f32::from(i16::from_le_bytes(entry)) / UNIT;
        }
        weights
    }
}

/// Whether `file` is of this version and size, and is not damaged.
#[cfg(any(test, feature = "supplied-book"))]
pub(super) fn is_intact(file: &[u8]) -> bool {
    if !book_file::is_intact::<2>(MAGIC_AND_VERSION, file) {
        return false;
    }
    let (_, entries) = book_file::open::<2>(file);
    entries.len() == size_of::<Weights>() / size_of::<f32>()
}

/// Installs the weights that the web page downloads after it starts. Returns false if the file is damaged or of
/// another version.
#[cfg(feature = "supplied-book")]
pub fn supply_weights(file: &[u8]) -> bool {
    let is_intact = is_intact(file);
    if is_intact {
        WEIGHTS.get_or_init(|| Weights::decode(file));
    }
    is_intact
}
