//! Reviews, explanations and puzzles for Connect Four and Dots and Boxes, built on the solvers of [`fourfold`].
//!
//! A [`Coach`] makes a [`Review`] of a game, a [`Solution`] of a position, or a set of [`Puzzle`]s. It can also
//! set an [`Exercise`] in any position, and judge an attempt at it.
//!
//! ```
//! use fourfold::{Limits, Player, Record, Solver};
//! use fourfold_coach::Coach;
//!
//! let game: Record<fourfold::connect4::Position> = "4455667".parse()?;
//! let solver = Solver::default();
//! let review = Coach::new(&solver).review(&game, &Limits::default())?;
//!
//! let worst = review.worst_move(Player::Second).expect("Blue made a mistake");
//! let reason = worst.reason.as_ref().expect("a blunder has a reason");
//! assert_eq!((worst.number, reason.kind.to_string()), (4, "forcing-run".to_owned()));
//! println!("{}\n{}", reason.text(), reason.picture());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Reason`] is data: its kind is a [`connect4::Mistake`] or a [`boxes::Mistake`], which holds the cells or chains
//! that it is about. Its sentences, pictures and glossary terms are all derived from that. Later releases may add
//! kinds and fields, and may change any wording.

#![deny(missing_docs)]

pub mod boxes;
mod coach;
pub mod connect4;
mod exercise;
mod explanation;
mod game;
pub mod json;
mod oracle;
mod puzzle;
mod reason;
mod review;
mod solution;
mod terms;

pub use coach::{Coach, Depth};
pub use exercise::{Answer, Exercise, Goal, Refutation, Standing};
pub use explanation::{Explanation, Outlook, Survey};
pub use fourfold_render::style::Styled;
pub use fourfold_render::{Figure, Mark};
pub use game::{Coached, svg};
pub use puzzle::{Puzzle, PuzzleQuery, Theme};
pub use reason::Reason;
pub use review::{AnnotatedMove, Review};
pub use solution::Solution;
pub use terms::Term;
