//! A plan, in the answers of `solve` and `review`.

use fourfold::connect4::{self, Cell};
use serde::Serialize;

use crate::Coached;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Plan {
    #[cfg_attr(feature = "typescript", ts(type = "Player"))]
    player: &'static str,
    fours: Vec<[Cell; 4]>,
}

impl Plan {
    /// The field `plan`. It is absent unless one was sought, and null if none was found.
    #[expect(clippy::option_option, reason = "absent and null differ")]
    pub fn field<G: Coached>(plan: Option<&connect4::Plan>, was_sought: bool) -> Option<Option<Self>> {
        let written = plan.map(|plan| Self { player: G::player_id(plan.player), fours: plan.fours.clone() });
        (was_sought && G::HAS_PLANS).then_some(written)
    }
}
