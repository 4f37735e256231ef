//! Tests of the search from inside.

mod keys;
mod shortcuts;
mod values;
