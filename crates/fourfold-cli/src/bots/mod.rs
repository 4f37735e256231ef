//! The Universal Game Interface (UGI): our solver as a bot, and other people's bots as opponents.

mod client;
pub mod engine;
mod games_file;
mod go;
mod grades;
mod openings;
pub mod play_match;
mod thinker;
