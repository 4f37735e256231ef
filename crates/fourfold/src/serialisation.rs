//! The feature `serde`, for the types that must check what they read. The other types derive their implementations.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Bounds, Chance, Estimate, Record, boxes, connect4};

/// Stores each type as the text that it prints and parses, so that only a legal value can be read back.
macro_rules! as_text {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

as_text!(connect4::Position, Record<connect4::Position>, connect4::Column, connect4::Size);
as_text!(boxes::Position, Record<boxes::Position>, boxes::Line, boxes::Size);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Bounds")]
struct StoredBounds {
    lower: i32,
    upper: i32,
}

impl Serialize for Bounds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredBounds { lower: self.lower(), upper: self.upper() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bounds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredBounds { lower, upper } = StoredBounds::deserialize(deserializer)?;
        if ![Self::ANY.lower(), lower, upper, Self::ANY.upper()].is_sorted() {
            return Err(D::Error::custom(format!("no score lies from {lower} to {upper}")));
        }
        Ok(Self::new(lower, upper))
    }
}

impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Chance {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let chance = f64::deserialize(deserializer)?;
        if !(0.0..=1.0).contains(&chance) {
            return Err(D::Error::custom(format!("a chance is from 0 to 1, not {chance}")));
        }
        Ok(Self::new(chance as f32))
    }
}

impl<'de, M: Copy + PartialEq + Deserialize<'de>> Deserialize<'de> for Estimate<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let moves = Vec::deserialize(deserializer)?;
        if moves.is_empty() {
            return Err(D::Error::custom("an estimate has at least one move"));
        }
        Ok(Self::new(moves))
    }
}
