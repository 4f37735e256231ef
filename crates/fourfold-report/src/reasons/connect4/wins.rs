//! How a won position is won, in words.

use fourfold::connect4::tactics::claimeven::{Claimeven, claimeven};
use fourfold::connect4::tactics::forcing::forcing_run;
use fourfold::connect4::tactics::threats::{Cell, column_of, double_threat, is_threat, landing, playable_threats};
use fourfold::connect4::{Column, Notation, Position};
use fourfold::{Ending, Game, Player};

use crate::reasons::{IN_ONE_VARIATION, after};
use crate::words::{Words, all_of};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WinMethod {
    /// Forcing moves, if any, and then a double threat.
    ForcingRun,
    Claimeven,
    /// `Zugzwang` and `DoubleThreat` describe a single variation, and are not proven against every defence.
    Zugzwang,
    DoubleThreat,
}

pub struct Win {
    pub method: WinMethod,
    pub text: String,
    pub variation: Vec<Column>,
}

pub fn name(notation: &Notation, cell: Cell) -> String {
    format!("column {}, row {}", notation.number(column_of(cell)), cell.1)
}

pub fn parity((_, row): Cell) -> &'static str {
    if row % 2 == 1 { "odd" } else { "even" }
}

/// Joins the cells' names with "and", since each name already contains a comma.
fn names(notation: &Notation, cells: &[Cell]) -> String {
    cells.iter().map(|&cell| name(notation, cell)).collect::<Vec<_>>().join(" and ")
}

/// Describes a claimeven strategy and what it achieves, as in `Blue now only has to answer on top…`.
pub fn strategy(
    notation: &Notation,
    follower: Player,
    when: &str,
    Claimeven { spares, winning_cells }: &Claimeven,
) -> String {
    let (player, opponent) = (Notation::player(follower), Notation::player(!follower));
    let columns: Vec<_> = spares.iter().map(|&cell| notation.number(column_of(cell)).to_string()).collect();
    let pairing = columns.split_last().map_or_else(String::new, |(last, rest)| {
        let other = if rest.len() == 1 { "the other" } else { "another" };
        format!(
            ", except that the first disc in column {} or {last} is answered with the first in {other} of them",
            rest.join(", ")
        )
    });
    let prize = match winning_cells[..] {
        [] => format!("{opponent} can never make four"),
        [threat] => {
            format!(
                "As the board fills, that gives {player} four on {}, an {} row",
                name(notation, threat),
                parity(threat)
            )
        }
        _ => format!("As the board fills, that gives {player} four through {}", names(notation, winning_cells)),
    };
    format!("{player} {when} only has to answer on top{pairing}. {prize}.")
}

/// A win by forcing moves, for the player to move.
pub fn win_by_force(notation: &Notation, position: &Position) -> Option<Win> {
    let (run, player) = (forcing_run(position)?, Notation::player(position.to_move()));
    let (forcing, rest) = run.variation.split_at(run.variation.len() - 3);
    let (last, threats) = (notation.phrase(&rest[..1]), names(notation, &run.threats));
    let forcing: Vec<_> = forcing.iter().step_by(2).map(|&column| notation.phrase(&[column])).collect();
    let text = match forcing.len() {
        0 => format!("{player}'s {last} makes a double threat, on {threats}."),
        moves => format!(
            "{player} forces {} with {}, and then {last} makes a double threat, on {threats}.",
            if moves == 1 { "a block" } else { "each reply" },
            all_of(forcing.into_iter())
        ),
    };
    Some(Win { method: WinMethod::ForcingRun, text, variation: run.variation })
}

/// Finds a move after which the mover can play claimeven: for a win if `wins` is set, and otherwise for a draw.
pub fn win_by_claimeven(notation: &Notation, position: &Position, wins: bool) -> Option<Win> {
    position.moves().into_iter().find_map(|column| {
        let found = claimeven(&after(position, &[column])).filter(|found| found.winning_cells.is_empty() != wins)?;
        let (player, played) = (position.to_move(), notation.phrase(&[column]));
        let text =
            format!("{} plays {played}. {}", Notation::player(player), strategy(notation, player, "now", &found));
        Some(Win { method: WinMethod::Claimeven, text, variation: vec![column] })
    })
}

/// Explains what decides a principal `variation`. Returns `None` unless it has at least two moves and ends in a
/// win.
pub fn win_in_variation(notation: &Notation, position: &Position, variation: &[Column]) -> Option<Win> {
    let Ending::Won(winner) = after(position, variation).ending()? else { return None };
    let (player, opponent, moves) =
        (Notation::player(winner), Notation::player(!winner), variation.len().checked_sub(2)?);
    // Look for a claimeven win at each of the loser's turns, except the last.
    for made in (moves % 2..moves).step_by(2).filter(|&made| made > 0) {
        if let Some(found) =
            claimeven(&after(position, &variation[..made])).filter(|found| !found.winning_cells.is_empty())
        {
            let text = format!(
                "{IN_ONE_VARIATION}, {opponent} ends up in zugzwang. {}",
                strategy(notation, winner, "then", &found)
            );
            return Some(Win { method: WinMethod::Zugzwang, text, variation: variation[..made].to_vec() });
        }
    }
    let cornered = after(position, &variation[..moves]);
    let (method, text) = if playable_threats(cornered.grid(), winner).is_empty() {
        let threat = landing(after(&cornered, &variation[moves..=moves]).grid(), variation[moves + 1]);
        let has = if is_threat(position.grid(), winner, threat) { "has" } else { "gets" };
        let text = format!(
            "{IN_ONE_VARIATION}, {player} {has} a threat on {}, an {} row, which decides by zugzwang. {opponent} runs out of safe moves, and plays beneath it.",
            name(notation, threat),
            parity(threat)
        );
        (WinMethod::Zugzwang, text)
    } else {
        let threats = names(notation, &double_threat(cornered.grid(), winner)?);
        let text = match moves {
            0 => format!("{player} has a double threat, on {threats}."),
            _ => format!("{IN_ONE_VARIATION}, {player} builds up a double threat, on {threats}."),
        };
        (WinMethod::DoubleThreat, text)
    };
    Some(Win { method, text, variation: variation.to_vec() })
}
