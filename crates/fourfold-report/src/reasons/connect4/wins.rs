//! How a won position is won, in words.

use fourfold::connect4::tactics::claimeven::{Claimeven, claimeven};
use fourfold::connect4::tactics::forcing::forcing_run;
use fourfold::connect4::tactics::threats::{Cell, column_of, double_threat, is_threat, landing, open_threats};
use fourfold::connect4::{Column, Notation, Position};
use fourfold::{Ending, Game, Player};

use crate::reasons::{IN_ONE_LINE, after};
use crate::words::{Words, all_of};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    /// Forcing moves, if any, and then a double threat.
    ForcingRun,
    Claimeven,
    /// The last two are only known of one line.
    Zugzwang,
    DoubleThreat,
}

pub struct Win {
    pub way: Way,
    pub text: String,
    pub line: Vec<Column>,
}

pub fn name(notation: &Notation, cell: Cell) -> String {
    format!("column {}, row {}", notation.number(column_of(cell)), cell.1)
}

pub fn parity((_, row): Cell) -> &'static str {
    if row % 2 == 1 { "odd" } else { "even" }
}

/// Cells have commas of their own.
fn names(notation: &Notation, cells: &[Cell]) -> String {
    cells.iter().map(|&cell| name(notation, cell)).collect::<Vec<_>>().join(" and ")
}

/// `Blue now only has to answer on top…`, with what that gives.
pub fn strategy(notation: &Notation, follower: Player, when: &str, Claimeven { spares, gains }: &Claimeven) -> String {
    let (player, rival) = (Notation::player(follower), Notation::player(!follower));
    let columns: Vec<_> = spares.iter().map(|&cell| notation.number(column_of(cell)).to_string()).collect();
    let pairing = columns.split_last().map_or_else(String::new, |(last, rest)| {
        let other = if rest.len() == 1 { "the other" } else { "another" };
        format!(
            ", except that the first disc in column {} or {last} is answered with the first in {other} of them",
            rest.join(", ")
        )
    });
    let prize = match gains[..] {
        [] => format!("{rival} can never make four"),
        [threat] => {
            format!(
                "As the board fills, that gives {player} four on {}, an {} row",
                name(notation, threat),
                parity(threat)
            )
        }
        _ => format!("As the board fills, that gives {player} four through {}", names(notation, gains)),
    };
    format!("{player} {when} only has to answer on top{pairing}. {prize}.")
}

/// A win by forcing moves, for the player to move.
pub fn by_force(notation: &Notation, position: &Position) -> Option<Win> {
    let (run, player) = (forcing_run(position)?, Notation::player(position.to_move()));
    let (forcing, rest) = run.line.split_at(run.line.len() - 3);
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
    Some(Win { way: Way::ForcingRun, text, line: run.line })
}

/// A move after which its player can follow up, to win or else only to draw.
pub fn by_claimeven(notation: &Notation, position: &Position, wins: bool) -> Option<Win> {
    position.moves().into_iter().find_map(|column| {
        let found = claimeven(&after(position, &[column])).filter(|found| found.gains.is_empty() != wins)?;
        let (player, played) = (position.to_move(), notation.phrase(&[column]));
        let text =
            format!("{} plays {played}. {}", Notation::player(player), strategy(notation, player, "now", &found));
        Some(Win { way: Way::Claimeven, text, line: vec![column] })
    })
}

/// What decides a `line` of best play that somebody wins, in two moves or more.
pub fn along(notation: &Notation, position: &Position, line: &[Column]) -> Option<Win> {
    let Ending::Won(winner) = after(position, line).ending()? else { return None };
    let (player, rival, moves) = (Notation::player(winner), Notation::player(!winner), line.len().checked_sub(2)?);
    // Only the loser's turns, before the last.
    for made in (moves % 2..moves).step_by(2).filter(|&made| made > 0) {
        if let Some(found) = claimeven(&after(position, &line[..made])).filter(|found| !found.gains.is_empty()) {
            let text =
                format!("{IN_ONE_LINE}, {rival} ends up in zugzwang. {}", strategy(notation, winner, "then", &found));
            return Some(Win { way: Way::Zugzwang, text, line: line[..made].to_vec() });
        }
    }
    let cornered = after(position, &line[..moves]);
    let (way, text) = if open_threats(cornered.grid(), winner).is_empty() {
        let threat = landing(after(&cornered, &line[moves..=moves]).grid(), line[moves + 1]);
        let has = if is_threat(position.grid(), winner, threat) { "has" } else { "gets" };
        let text = format!(
            "{IN_ONE_LINE}, {player} {has} a threat on {}, an {} row, which decides by zugzwang. {rival} runs out of safe moves, and plays beneath it.",
            name(notation, threat),
            parity(threat)
        );
        (Way::Zugzwang, text)
    } else {
        let threats = names(notation, &double_threat(cornered.grid(), winner)?);
        let text = match moves {
            0 => format!("{player} has a double threat, on {threats}."),
            _ => format!("{IN_ONE_LINE}, {player} builds up a double threat, on {threats}."),
        };
        (Way::DoubleThreat, text)
    };
    Some(Win { way, text, line: line.to_vec() })
}
