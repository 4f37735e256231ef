//! Tests of the parts of the search that the public interface cannot reach.

mod keys;
mod shortcuts;
mod values;
