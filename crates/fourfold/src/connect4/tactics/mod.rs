//! What a player sees on a board without a deep search. The explanations are built from it.

pub mod claimeven;
pub mod forcing;
pub mod threats;
