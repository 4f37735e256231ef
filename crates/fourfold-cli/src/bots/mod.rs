//! The Universal Game Interface (UGI): our solver as a bot, and other people's bots as opponents.

pub mod engine;
pub mod play_match;
