//! What the page asks, and the answers. Every request carries its whole game, so whoever answers
//! keeps no state of it. These types are the schema of the `/api` routes, so add to them only.

mod board;
mod open;
mod request;
mod search;
mod updates;
mod view;

pub use board::Page;
pub use open::{Opened, open};
pub use request::{Refusal, Request};
pub use search::{Progress, Search, SearchKind};
pub use updates::Update;
pub use view::{View, view};
