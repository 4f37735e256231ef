//! The one field that may follow a position on a line of a batch, such as the score in `4453 -2`.

use std::ops::RangeInclusive;

use super::formats::{self, Found};
use super::settings::Item;
use super::writing::needs_separators;
use super::{Notation, turn};
use crate::connect4::Grid;
use crate::text::{Notes, TextLine, is_blank, is_separator, quoted};
use crate::{Player, ReadError};

/// Splits a line into its position and its second field, if it has one.
pub(super) fn split<'a>(item: &Item<'a>) -> Option<(TextLine<'a>, TextLine<'a>)> {
    let line = item.only_line()?;
    let (position, rest) = line.data.split_at(position_length(&item.settings.notation, line.data)?);
    let field = rest.trim_matches(|c| is_blank(c) || matches!(c, ',' | ';' | '"'));
    if field.chars().all(is_separator)
        || field.contains(|c| is_blank(c) || matches!(c, ',' | ';'))
        || formats::has_own_spaces(item)
    {
        return None;
    }
    Some((line.narrowed(position), line.narrowed(field)))
}

fn position_length(notation: &Notation, data: &str) -> Option<usize> {
    if data.trim_start_matches('"').starts_with(['[', '(']) && !data.starts_with("(1),") {
        return closing_bracket(data).map(|at| at + 1);
    }
    if let Some((word, _)) = data.split_once(is_blank)
        && !word.ends_with([',', ';'])
    {
        return Some(word.len());
    }
    // A spreadsheet saves the two fields as `4453,1` or `4,-1`, which cannot be a list of single moves.
    let (first, second) = data.split_once([',', ';'])?;
    let is_run = first.len() > 1 && !first.contains('.') && !needs_separators(notation.size);
    let is_board = first.len() >= notation.size.cells().max(4);
    let is_scored = is_run || is_board || first == "-" || second.trim_start().starts_with('-');
    if is_scored && !second.contains([',', ';']) { Some(first.len()) } else { None }
}

/// Where the first bracket is closed.
fn closing_bracket(data: &str) -> Option<usize> {
    let mut depth = 0;
    data.find(|c| {
        depth += i32::from(matches!(c, '[' | '(')) - i32::from(matches!(c, ']' | ')'));
        depth == 0 && matches!(c, ']' | ')')
    })
}

/// The scores that a position could have, by its numbers of discs alone.
pub(super) fn possible_scores(grid: &Grid) -> RangeInclusive<i64> {
    let discs = (grid.count(Player::First) + grid.count(Player::Second)) as i64;
    let empty = grid.size().cells() as i64 - discs;
    // A win scores 1 with the winner's last disc, and a four takes four discs.
    let best = |turns: i64, discs: i64| (turns + 1 - (4 - discs).max(1)).max(0);
    -best(empty / 2, (discs + 1) / 2)..=best((empty + 1) / 2, discs / 2)
}

fn could_be_score(grid: &Grid, text: &str) -> bool {
    let Some(number) = text.parse::<f64>().ok().filter(|number| number.fract() == 0.0) else { return false };
    let scores = possible_scores(grid);
    if !scores.contains(&(number as i64)) && is_over(grid) {
        // A finished game has the winner's score, or the winner's number.
        return number.abs() <= (*scores.end() + 1).max(2) as f64;
    }
    scores.contains(&(number as i64))
}

fn is_over(grid: &Grid) -> bool {
    let is_full = grid.count(Player::First) + grid.count(Player::Second) == grid.size().cells();
    is_full || grid.has_four(Player::First) || grid.has_four(Player::Second)
}

/// Checks that `field` can be ignored. `found` is the position before it.
pub(super) fn check(item: &Item<'_>, found: &Found, field: TextLine<'_>, notes: &mut Notes) -> Result<(), ReadError> {
    let line = item.first();
    if could_be_score(found.grid(), field.data) {
        if is_one_move(found) && is_column(item, field) {
            let first = line.words().next().unwrap_or_default();
            let note =
                format!("is read as the move {first} and a score; for two moves, write [{first}, {}]", field.data);
            notes.add_at(line, format!("{} {note}", quoted(line.data)), None);
        }
        return Ok(());
    }

    let shown = quoted(field.data);
    if formats::could_be_position(&Item { lines: &[field], ..*item }) {
        let advice = "write one game without spaces, or add a header that names the position's column `moves`";
        return Err(field.refuse(format!("{shown} cannot be this position's score, and could be moves: {advice}")));
    }
    if let Found::Board(board) = found
        && turn::named(&item.settings.notation, field.data).is_some_and(|turn| !turn.is_numbered)
    {
        return Err(field
            .refuse(format!("{shown} seems to name a player: write {} above the board", turn::captions(Some(board)))));
    }
    Ok(())
}

/// Notes that a line such as `1,2` is two moves, since it could also be a move and its score.
pub(super) fn note_two_moves(line: TextLine<'_>, found: &Found, notes: &mut Notes) {
    if let Some((first, second)) = line.data.split_once([',', ';', ' ', '\t'])
        && matches!(found, Found::Game(record) if record.moves().len() == 2)
        && first.parse::<u8>().is_ok()
        && second.trim_start().parse::<u8>().is_ok()
    {
        let note = format!("is read as two moves, not as the move {first} with the score {}", second.trim_start());
        notes.add_at(line, format!("{} {note}", quoted(line.data)), None);
    }
}

fn is_one_move(found: &Found) -> bool {
    matches!(found, Found::Game(record) if record.moves().len() == 1)
}

fn is_column(item: &Item<'_>, field: TextLine<'_>) -> bool {
    let is_one_number = field.data.len() == 1 || needs_separators(item.settings.notation.size);
    let begins_with_digit = item.first().data.starts_with(|c: char| c.is_ascii_digit());
    is_one_number && begins_with_digit && formats::could_be_position(&Item { lines: &[field], ..*item })
}
