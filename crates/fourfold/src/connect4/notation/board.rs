//! Builds a grid from its written cells. Every form of board ends here, so all of them get the same checks.

use super::reading::Reading;
use super::symbols::{Cell, ROLES, is_same};
use crate::connect4::flat::floats;
use crate::connect4::{Grid, Size};
use crate::text::{TextLine, quoted};
use crate::{Player, ReadError, Remedy, RuleErrorKind};

/// One cell as the input writes it.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    /// This is `None` if the text is not a known symbol.
    pub cell: Option<Cell>,
    pub text: &'a str,
}

/// Builds the grid of `written`, which begins with the top row. `line_of` gives the line of the cell at an index.
pub(super) fn build<'a>(
    reading: &mut Reading<'_>,
    written: &[Written<'a>],
    line_of: &dyn Fn(usize) -> TextLine<'a>,
) -> Result<Grid, ReadError> {
    let (size, fault) =
        (reading.size(), |index: usize, message: String| line_of(index).error(written[index].text, message));
    if written.len() != size.cells() {
        let message = format!("this board has {} cells, but the {size} board has {}", written.len(), size.cells());
        return Err(line_of(0).refuse(message));
    }
    // The first text that is seen for each role.
    let mut used: [Option<&str>; 3] = [None; 3];
    for (index, &Written { cell, text }) in written.iter().enumerate() {
        let role = ROLES.iter().position(|&role| Some(role) == cell);
        let role = role.ok_or_else(|| unknown_symbol(reading, line_of(index), text))?;
        let earlier = *used[role].get_or_insert(text);
        if !earlier.eq_ignore_ascii_case(text) && !is_same(earlier, text) {
            let [earlier, text] = [earlier, text].map(shown);
            let role = ["an empty cell", "the first player's disc", "the second player's disc"][role];
            let message = format!("this board has both {earlier} and {text}, and each would be read as {role}");
            return Err(fault(index, message).remedied_by(Remedy::Symbols));
        }
    }
    let cells: Vec<Cell> = written.iter().map(|written| written.cell.flatten()).collect();
    let is_guessed = reading.notation.symbols.is_none()
        && !used.iter().zip([".", "R", "B"]).all(|(used, plain)| used.is_none_or(|used| used == plain));
    let grid = by_rows(size, &cells);
    // Some programs use `O` or `-1` for an empty cell. The board then seems to have floating discs, or to be full.
    let is_suspect = is_guessed && (grid.is_err() || used[0].is_none() && size.cells() >= 16);
    if let Some(role) = (1..3).find(|&role| is_suspect && may_mean_empty(size, &cells, ROLES[role])) {
        let message =
            format!("{} is read as a disc, but it seems to mean an empty cell", quoted(used[role].unwrap_or("")));
        return Err(line_of(0).refuse(message).remedied_by(Remedy::Symbols));
    }
    reading.guessed_symbols = is_guessed;
    reading.uses_noughts = is_guessed && matches!(used, [_, Some("X" | "x"), Some("O" | "o")]);
    grid.map_err(|index| {
        fault(index, format!("this disc {}", floats(size, &cells))).breaking(RuleErrorKind::Impossible)
    })
}

fn shown(symbol: &str) -> String {
    if symbol.is_empty() { "a blank".to_owned() } else { quoted(symbol) }
}

fn by_rows(size: Size, cells: &[Cell]) -> Result<Grid, usize> {
    Grid::arrange(size, cells, |x, y| y * size.width() + x)
}

/// Whether the board would be a position from a game if the discs of `role` were empty cells, and the reverse.
fn may_mean_empty(size: Size, cells: &[Cell], role: Cell) -> bool {
    let swapped: Vec<Cell> = cells.iter().map(|&cell| if cell == role { None } else { cell.or(role) }).collect();
    let count = |player| swapped.iter().filter(|&&cell| cell == Some(player)).count();
    cells.contains(&role)
        && count(Player::First).abs_diff(count(Player::Second)) <= 1
        && by_rows(size, &swapped).is_ok()
}

pub(super) fn unknown_symbol(reading: &Reading<'_>, line: TextLine<'_>, text: &str) -> ReadError {
    let [empty, first, second] =
        reading.notation.symbols.as_ref().map_or([".", "R", "B"], |given| given.names()).map(shown);
    let expected = format!("a cell is {first} or {second} for a disc, or {empty} if it is empty");
    if text.chars().count() == 1 || text.starts_with('#') {
        let rest = &line.text[text.as_ptr().addr() - line.text.as_ptr().addr()..];
        return line
            .unknown_character(rest, &expected)
            .remedied_by((!text.starts_with('#')).then_some(Remedy::Symbols));
    }
    line.error(text, format!("{} is not a cell: {expected}", quoted(text))).remedied_by(Remedy::Symbols)
}
