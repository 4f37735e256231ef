//! The ways to win that a player can see on the board, each with its words and its picture.

use fourfold::connect4::tactics::claimeven::{Claimeven, claimeven};
use fourfold::connect4::tactics::forcing::forcing_run;
use fourfold::connect4::tactics::threats::{Cell, above, cells, column_of, double_threat, landing};
use fourfold::connect4::{Column, Notation, Position};
use fourfold::{Ending, Game, Player};

use crate::reasons::{Figure, Mark, after};
use crate::words::{Words, all_of, count};

/// A win that takes more of the winner's moves than this is not a short tactic, unless every move is forcing.
pub const SHORT_WIN: usize = 3;
/// How many moves ahead a claimeven strategy counts as, when reasons are sorted by how hard they are to see.
const CLAIMEVEN_DEPTH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WinMethod {
    /// Forcing moves, if any, and then a double threat.
    ForcingRun,
    Claimeven,
    /// The win is proven, but `Zugzwang` and `DoubleThreat` describe only how it goes against one defence.
    Zugzwang,
    DoubleThreat,
}

/// A win for the player to move.
pub struct Win {
    pub method: WinMethod,
    /// Completes the sentence "Red can …".
    pub plan: String,
    pub variation: Vec<Column>,
    pub figure: Figure<Column>,
    pub depth: usize,
}

pub fn name(notation: &Notation, cell: Cell) -> String {
    format!("column {}, row {}", notation.number(column_of(cell)), cell.1)
}

pub fn parity((_, row): Cell) -> &'static str {
    if row % 2 == 1 { "odd" } else { "even" }
}

/// A picture of the board after `moves`, with `player`'s threats marked.
pub fn with_threats(moves: &[Column], player: Player, threats: &[Cell]) -> Figure<Column> {
    let mark = |&at: &Cell| Mark { at, label: parity(at).to_owned(), player: Some(player as usize), long: false };
    let name = Notation::player(player);
    let key = format!("{} marks where {name} would make four.", name[..1].to_lowercase());
    Figure::new(moves, threats.iter().map(mark).collect(), if threats.is_empty() { String::new() } else { key })
}

/// A picture of the cells that each side gets when `strategy` is played after `moves`.
pub fn with_strategy(position: &Position, moves: &[Column], strategy: &Claimeven) -> Figure<Column> {
    let position = after(position, moves);
    let (grid, leader) = (position.grid(), position.to_move());
    let mark = |at: Cell| {
        let lowest = landing(grid, column_of(at));
        let first_paired = lowest.1 + usize::from(strategy.spares.contains(&lowest));
        let player = if at.1.checked_sub(first_paired)? % 2 == 0 { leader } else { !leader };
        Some(Mark {
            at,
            label: String::new(),
            player: Some(player as usize),
            long: strategy.winning_cells.contains(&at),
        })
    };
    let four = if strategy.winning_cells.is_empty() {
        ""
    } else {
        " A cell in brackets completes a four, and the other side cannot make one first."
    };
    let spares =
        if strategy.spares.is_empty() { "" } else { " The cells that are left as dots are paired with each other." };
    let key = format!("r and b are the cells that Red and Blue get.{four}{spares}");
    Figure::new(moves, cells(grid).filter_map(mark).collect(), key)
}

/// Completes the sentence "Blue can …" for the player who follows `strategy`.
pub fn following(follower: Player, strategy: &Claimeven) -> String {
    let place = if strategy.spares.is_empty() { "" } else { " or in a paired one" };
    let prize = match strategy.winning_cells.len() {
        0 => format!("so {} never makes four", Notation::player(!follower)),
        _ => "which makes four as the board fills".to_owned(),
    };
    format!("answer every disc in the same column{place}, {prize}")
}

fn two_threats(notation: &Notation, threats: [Cell; 2]) -> String {
    match threats.map(|cell| notation.number(column_of(cell))) {
        [lower, upper] if lower == upper => format!("two threats in column {lower}, one above the other"),
        [one, other] => format!("two threats at once, in columns {one} and {other}"),
    }
}

pub fn by_force(notation: &Notation, position: &Position) -> Option<Win> {
    let run = forcing_run(position)?;
    let (forcing, rest) = run.variation.split_at(run.variation.len() - 3);
    let names = || all_of(forcing.iter().step_by(2).map(|&column| notation.number(column).to_string()));
    let lead = match forcing.len() / 2 {
        0 => String::new(),
        1 => format!("force a block with column {}, and then ", names()),
        2..=4 => format!("force blocks with columns {}, and then ", names()),
        moves => format!("force {moves} blocks, starting with {}, and then ", notation.phrase(&forcing[..1])),
    };
    let plan =
        format!("{lead}play {}, which makes {}", notation.phrase(&rest[..1]), two_threats(notation, run.threats));
    let figure = with_threats(&run.variation[..=forcing.len()], position.to_move(), &run.threats);
    Some(Win { method: WinMethod::ForcingRun, plan, depth: run.variation.len(), variation: run.variation, figure })
}

/// Finds a move after which the mover can play claimeven: for a win if `wins` is set, and otherwise for a draw.
pub fn by_claimeven(notation: &Notation, position: &Position, wins: bool) -> Option<Win> {
    position.moves().into_iter().find_map(|column| {
        let found = claimeven(&after(position, &[column])).filter(|found| found.winning_cells.is_empty() != wins)?;
        let plan = format!("play {} and then {}", notation.phrase(&[column]), following(position.to_move(), &found));
        let figure = with_strategy(position, &[column], &found);
        Some(Win { method: WinMethod::Claimeven, plan, variation: vec![column], figure, depth: CLAIMEVEN_DEPTH })
    })
}

/// Explains a principal `variation` in which the mover wins in a few moves, but not at once.
pub fn in_variation(notation: &Notation, position: &Position, variation: &[Column]) -> Option<Win> {
    let (winner, moves) = (position.to_move(), variation.len().div_ceil(2));
    let is_won = after(position, variation).ending() == Some(Ending::Won(winner));
    (is_won && (2..=SHORT_WIN).contains(&moves)).then_some(())?;
    let shown = &variation[..variation.len() - 2];
    let cornered = after(position, shown);
    let (method, how, threats) = match double_threat(cornered.grid(), winner) {
        Some(threats) => {
            (WinMethod::DoubleThreat, format!("with {}", two_threats(notation, threats)), threats.to_vec())
        }
        None => {
            let how = format!("when {} has to play beneath a threat", Notation::player(!winner));
            let threats = cornered.moves().into_iter().map(|column| above(landing(cornered.grid(), column)));
            (WinMethod::Zugzwang, how, threats.collect())
        }
    };
    let plan = format!(
        "play {} and win in {}, in the variation shown {how}",
        notation.phrase(&variation[..1]),
        count(moves, "move")
    );
    Some(Win {
        method,
        plan,
        variation: variation.to_vec(),
        figure: with_threats(shown, winner, &threats),
        depth: variation.len(),
    })
}
