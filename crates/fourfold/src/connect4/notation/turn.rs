//! Decides whose turn it is. The caller's word comes first, then the input's, and then the numbers of discs.

use super::board::{Board, StatedTurn};
use super::settings::{Settings, TurnCaption};
use super::{Notation, symbols};
use crate::connect4::Position;
use crate::text::{Notes, TextLine, quoted};
use crate::{Game, Player, ReadError, Record, Remedy};

/// Counts of discs that differ by more than this suggest that the symbols mean something else.
const PLAUSIBLE_DIFFERENCE: usize = 3;

/// The turn that `name` gives, if it names a player.
pub(super) fn named(notation: &Notation, name: &str) -> Option<StatedTurn> {
    let player = symbols::player(notation.symbols.as_ref(), name)?;
    Some(StatedTurn { player, is_numbered: name.parse::<i32>().is_ok() })
}

/// The two captions that give the turn on `board`, or on a board of colours.
pub(super) fn captions(board: Option<&Board>) -> String {
    let name = |player| board.map_or(symbols::player_name(None, player), |board| board.name(player));
    format!("`{} to move` or `{} to move`", name(Player::First), name(Player::Second))
}

fn look_up(caption: &TurnCaption, notation: &Notation, board: Option<&Board>) -> Result<StatedTurn, ReadError> {
    let Some(turn) = named(notation, &caption.name) else {
        let message = format!("{} names neither player: write {}", quoted(&caption.name), captions(board));
        return Err(caption.place.clone().saying(message));
    };
    Ok(if caption.moved_last { StatedTurn { player: !turn.player, ..turn } } else { turn })
}

/// Gives the board the turns that the caller and the captions name.
pub(super) fn settle(board: &mut Board, settings: &Settings) -> Result<(), ReadError> {
    for caption in &settings.turns {
        let turn = look_up(caption, &settings.notation, Some(board))?;
        if board.stated.replace(turn).is_some_and(|other| other.player != turn.player) {
            return Err(caption.place.clone().saying("another part of the input gives the other player the move"));
        }
    }
    board.asked = asked(&settings.notation, board.discs).map_err(|message| board.refuse(message))?;
    Ok(())
}

/// The turn that the caller asks for, on a board that shows these `discs`.
fn asked(notation: &Notation, discs: [Option<&str>; 2]) -> Result<Option<Player>, String> {
    let (None, Some(symbol)) = (notation.turn, &notation.turn_symbol) else { return Ok(notation.turn) };
    let spelling = symbols::usual(symbol.text()).map(|(spelling, _)| spelling);
    // `1` on a board of `X` and `O` could count the players from 0 or from 1.
    let is_on_board = |turn: &StatedTurn| discs[turn.player as usize].is_none_or(|shown| Some(shown) == spelling);
    match named(notation, symbol.text()).filter(is_on_board) {
        Some(turn) => Ok(Some(turn.player)),
        None => Err(format!("the turn was given to {}, which is not one of this board's discs", quoted(symbol.text()))),
    }
}

/// Checks the turn that was given for a game, whose moves decide it anyway. It may be for the start or for the end.
pub(super) fn check_game(
    record: &Record<Position>,
    settings: &Settings,
    line: TextLine<'_>,
    notes: &mut Notes,
) -> Result<(), ReadError> {
    let fits = |player| record.start().to_move() == player || record.position().to_move() == player;
    let name = |player| symbols::player_name(None, player);
    let first = name(record.start().to_move());
    for caption in &settings.turns {
        let player = look_up(caption, &settings.notation, None)?.player;
        if !fits(player) {
            let advice = "to let the other player begin, give a grid and then a line `moves: …`";
            let message =
                format!("{first} begins these moves, so {} is not to move after them: {advice}", name(player));
            return Err(caption.place.clone().saying(message));
        }
    }
    let asked = asked(&settings.notation, [None, None]).map_err(|message| line.refuse(message))?;
    if let Some(player) = asked.filter(|&player| !fits(player)) {
        let note = format!("{first} begins a move list, so the turn that was given to {} is not used", name(player));
        notes.add_at(line, note, None);
    }
    Ok(())
}

pub(super) fn position(board: &Board, notes: &mut Notes) -> Result<Position, ReadError> {
    let to_move = match (board.asked, board.stated) {
        (Some(asked), Some(stated)) if asked != stated.player => {
            let note =
                format!("the input gives {} the move, but {} was asked for", board.name(!asked), board.name(asked));
            notes.add(note, None);
            asked
        }
        (Some(asked), _) => asked,
        (None, Some(stated)) => checked(board, stated)?,
        (None, None) => by_counts(board, notes)?,
    };
    Position::from_grid(board.grid.clone(), to_move)
        .map_err(|error| board.refuse(error.to_string()).breaking(error.kind()))
}

fn counts(board: &Board) -> String {
    let [first, second] = [Player::First, Player::Second].map(|player| board.grid.count(player));
    match symbols::names_for(board.discs) {
        None => format!("this grid has {first} red and {second} blue discs"),
        Some([one, other]) => format!("this grid has {first} of `{one}` and {second} of `{other}`"),
    }
}

fn checked(board: &Board, StatedTurn { player, is_numbered }: StatedTurn) -> Result<Player, ReadError> {
    if is_numbered && board.grid.count(player) > board.grid.count(!player) {
        let cause = format!("{}, so {} cannot be the player to move", counts(board), board.name(player));
        return Err(board.refuse(format!("{cause}: are the players numbered from 0?")).remedied_by(Remedy::Turn));
    }
    Ok(player)
}

fn by_counts(board: &Board, notes: &mut Notes) -> Result<Player, ReadError> {
    let first = board.grid.count(Player::First);
    let second = board.grid.count(Player::Second);
    if let Some(player) = board.grid.turn_by_counts() {
        // Some programs let `O` begin.
        if first == second && board.discs == [Some("X"), Some("O")] {
            let note = "X and O have equally many discs, so X is assumed to have begun and to be the one to move";
            notes.add(note, Some(Remedy::Turn));
        }
        return Ok(player);
    }

    let is_plain = !board.has_guessed_symbols && first.min(second) > 0;
    if is_plain || first.abs_diff(second) <= PLAUSIBLE_DIFFERENCE {
        let message = format!("{}, which does not show whose turn it is", counts(board));
        return Err(board.refuse(message).remedied_by(Remedy::Turn));
    }
    let error = board.refuse(format!("{}, which cannot happen when the players take turns", counts(board)));
    Err(if board.has_guessed_symbols { error.remedied_by(Remedy::Symbols) } else { error })
}
