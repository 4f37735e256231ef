//! What each kind of search has found so far, as the page shows it.

mod choice;
mod outlook;
mod puzzle;
mod review;
mod solution;
mod step;

pub use choice::Choice;
pub use outlook::Outlook;
pub use puzzle::Puzzle;
pub use review::Review;
pub use solution::Solution;
pub use step::Step;
