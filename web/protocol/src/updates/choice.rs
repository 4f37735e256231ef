//! The computer's move.

use serde::Serialize;

use crate::Page;
use crate::moves::{MoveView, Notations};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    done: bool,
    r#move: MoveView,
    proven: bool,
}

impl Choice {
    pub(crate) fn new<G: Page>(notations: &Notations<G>, choice: fourfold::Choice<G::Move>) -> Self {
        Self { done: true, r#move: notations.view(choice.get()), proven: matches!(choice, fourfold::Choice::Proven(_)) }
    }
}
