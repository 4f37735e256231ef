//! Connect Four's reasons: threats, forcing moves and zugzwang.

mod mistakes;
mod wins;

use fourfold::connect4::tactics::claimeven::claimeven;
use fourfold::connect4::tactics::threats::{Cell, column_of, landing, playable_threats, threats};
use fourfold::connect4::{Column, Notation, Position};
use fourfold::{Game, Player, ReviewedMove};

use super::{Explain, IN_ONE_VARIATION, Mark, Oracle, Outlook, Reason, Survey, after};
use crate::pictures::connect4::{Marks, picture};
use crate::words::Words;
use wins::{Win, name, parity, strategy, win_by_claimeven, win_by_force, win_in_variation};

const PLAYERS: [Player; 2] = [Player::First, Player::Second];

impl Explain for Notation {
    const TERMS: &[(&str, &str)] = &[
        ("threat", "A threat is an empty cell where a player would make four."),
        (
            "double threat",
            "A double threat is two of them that can be played at once, or one right after the other. Only one can be blocked.",
        ),
        (
            "zugzwang",
            "Zugzwang is having to move when every move harms. Whether a cell's row is odd or even decides who gets it then.",
        ),
    ];

    fn survey(&self, position: &Position) -> Survey {
        let cells = PLAYERS.map(|player| threats(position.grid(), player));
        let sentence = |player: Player| {
            let named = cells[player as usize].iter().map(|&cell| format!("{} ({})", name(self, cell), parity(cell)));
            match named.collect::<Vec<_>>().join("; ") {
                named if named.is_empty() => format!("{} has no threat.", Self::player(player)),
                named => format!("{} threatens {named}.", Self::player(player)),
            }
        };
        let marks = |player: usize| {
            cells[player].iter().map(move |&at| Mark {
                at,
                label: parity(at).to_owned(),
                player: Some(player),
                long: false,
            })
        };
        let marks: Vec<Mark> = marks(0).chain(marks(1)).collect();
        let text =
            if marks.is_empty() { "Neither side has a threat.".to_owned() } else { PLAYERS.map(sentence).join(" ") };
        Survey { text, marks }
    }

    fn survey_picture(&self, position: &Position) -> String {
        let [red, blue] = PLAYERS.map(|player| threats(position.grid(), player));
        let board = picture(position.grid(), self, &Marks { threats: [&red, &blue], ..Marks::default() });
        format!("{board}\nr is a threat of Red's, b one of Blue's, and * one of both.")
    }

    fn variation_picture(&self, position: &Position, variation: &[Column]) -> String {
        let drops: Vec<Cell> = (0..variation.len())
            .map(|made| landing(after(position, &variation[..made]).grid(), variation[made]))
            .collect();
        let board = picture(after(position, variation).grid(), self, &Marks { drops: &drops, ..Marks::default() });
        let (player, first) = (Self::player(position.to_move()), self.phrase(&variation[..1]));
        let turns = if variation.len() > 1 { format!(", and {player} has the odd numbers") } else { String::new() };
        format!("{board}\n1 is {player}'s {first}{turns}.")
    }

    fn reason(
        &self,
        position: &Position,
        mistake: &ReviewedMove<Column>,
        oracle: &mut Oracle<'_, Position>,
    ) -> Option<Reason<Column>> {
        mistakes::reason(self, position, mistake, oracle)
    }

    fn outlook(&self, position: &Position, oracle: &mut Oracle<'_, Position>) -> Option<Outlook<Column>> {
        let (mover, of_win) = (position.to_move(), |Win { text, variation, .. }| Outlook { text, variation });
        if let Some(&win) = playable_threats(position.grid(), mover).first() {
            let text = format!("{} makes four at once, on {}.", Self::player(mover), name(self, win));
            return Some(Outlook { text, variation: vec![column_of(win)] });
        }
        if let Some(win) = win_by_force(self, position).or_else(|| win_by_claimeven(self, position, true)) {
            return Some(of_win(win));
        }
        let opponent_strategy = claimeven(position);
        if let Some(found) = opponent_strategy.as_ref().filter(|found| !found.winning_cells.is_empty()) {
            return Some(Outlook { text: strategy(self, !mover, "now", found), variation: Vec::new() });
        }
        let variation = oracle.principal_variation(position)?;
        Some(win_in_variation(self, position, &variation).map_or_else(
            || {
                let proof =
                    opponent_strategy.map(|found| strategy(self, !mover, "now", &found) + " ").unwrap_or_default();
                Outlook {
                    text: format!("{proof}{IN_ONE_VARIATION}, the board fills with no four."),
                    variation: variation.clone(),
                }
            },
            of_win,
        ))
    }
}
