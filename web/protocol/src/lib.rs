//! The requests that the page makes, and their answers. `fourfold serve` and the WebAssembly build both answer
//! through [`ask`].
//!
//! Every request carries its whole game, so the host keeps no state for a visitor. The serialised types are the
//! schema of the `/api` routes: a field may be added, but not changed or removed.
//!
//! The JavaScript package asks through [`commands`] instead, and gets the command's JSON.
//!
//! The example `typescript` declares the same types for the page. A field that may be left out needs serde's
//! `default` to be declared optional, or `ts(optional)` to be declared optional and never null.

mod board;
pub mod commands;
mod lessons;
mod marks;
mod moves;
mod open;
mod request;
mod search;
mod solver;
mod updates;
mod view;

use fourfold::{boxes, connect4};
use fourfold_render::Describe;
use fourfold_render::json::to_json;

use board::Page;
pub use open::Opened;
pub use request::{Refusal, Request};
use search::{GameSearch, SearchKind};
pub use search::{Progress, Search};
pub use solver::KeptSolver;
pub use updates::{Choice, Outlook, Puzzle, Review, Solution, Step};
pub use view::View;

/// There is a route `/api/GAME/ACTION` for each game and each action.
pub const GAMES: [&str; 2] = [connect4::Position::NAME, boxes::Position::NAME];
pub const ACTIONS: [&str; 8] = ["view", "open", "solve", "explain", "review", "choose", "puzzle", "exercise"];

pub enum Answer {
    /// The answer as JSON.
    Ready(String),
    /// The request is valid, and this search will answer it.
    Search(Box<dyn Search>),
}

pub fn ask(game: &str, action: &str, request: &Request) -> Result<Answer, Refusal> {
    match game {
        connect4::Position::NAME => ask_about::<connect4::Position>(action, request),
        boxes::Position::NAME => ask_about::<boxes::Position>(action, request),
        _ => Err(Refusal::new("there is no such game")),
    }
}

fn ask_about<G: Page>(action: &str, request: &Request) -> Result<Answer, Refusal> {
    let kind = match action {
        "view" => return Ok(Answer::Ready(to_json(&view::view::<G>(request)?))),
        "open" => return Ok(Answer::Ready(to_json(&open::open::<G>(request)?))),
        "solve" => SearchKind::Solve,
        "explain" => SearchKind::Explain,
        "review" => SearchKind::Review,
        "choose" => SearchKind::Choose,
        "puzzle" => SearchKind::Puzzle,
        "exercise" => SearchKind::Exercise,
        _ => return Err(Refusal::new("there is no such action")),
    };
    Ok(Answer::Search(Box::new(GameSearch::<G>::new(kind, request)?)))
}
