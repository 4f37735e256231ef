//! Recognises one game's input when it was given to the other game, whose own errors would only confuse.

use super::tokens::{Token, move_tokens};
use super::{ReadError, Remedy, TextLine};

/// How many lines at the start of an input are looked at.
pub(crate) const LINES: usize = 4;

fn looks_like(game: &str, line: &TextLine<'_>) -> ReadError {
    line.refuse(format!("this looks like {game}")).remedied_by(Remedy::OtherGame)
}

/// Looks among the first `lines` for moves of four numbers, lines that are named by letters, or a row of dots.
pub(crate) fn boxes(lines: &[TextLine<'_>]) -> Option<ReadError> {
    let numbered = lines.windows(2).find(|pair| is_line_below(pair[0], pair[1])).map(|pair| &pair[1]);
    let line = numbered.or_else(|| lines.iter().find(|line| names_lines(**line) || has_dots(**line)))?;
    Some(looks_like("a Dots and Boxes record, not Connect Four", line))
}

/// The line's first few words, if they are numbers.
fn numbers(line: TextLine<'_>) -> Option<Vec<u8>> {
    line.words().filter(|&word| word != "-").take(5).map(|word| word.parse().ok()).collect()
}

/// A row of a Connect Four grid can be four numbers too, but not below a size, and seldom without a 0.
fn is_line_below(above: TextLine<'_>, line: TextLine<'_>) -> bool {
    match (numbers(above).as_deref(), numbers(line).as_deref()) {
        (Some(size @ ([_] | [_, _])), Some([_, _, _, _])) => size.iter().all(|&dots| dots >= 2),
        (Some(first @ &[x1, y1, x2, y2]), Some(second @ [_, _, _, _])) => {
            !first.contains(&0) && !second.contains(&0) && x1.abs_diff(x2) <= 1 && y1.abs_diff(y2) <= 1
        }
        _ => false,
    }
}

fn names_lines(line: TextLine<'_>) -> bool {
    let is_on_lattice = |(token, _)| matches!(token, Token::Square(x, y) if x % 2 == y % 2);
    match move_tokens(line.data).take(3).collect::<Vec<_>>()[..] {
        [(Token::Square(..), from), (Token::Square(..), to), ..] if line.data.contains(&format!("{from}-{to}")) => true,
        [(Token::Square(..), _), (Token::Letter(side), _), ..] => b"TBLR".contains(&side),
        // The first disc of a Connect Four game lands in row 1.
        [(Token::Square(_, 2..), _), _, _] => move_tokens(line.data).all(is_on_lattice),
        _ => false,
    }
}

fn has_dots(line: TextLine<'_>) -> bool {
    ["o---o", "o   o   o", "+-+ ", "+ + +", "+ . +", "╴ ╶"].iter().any(|dots| line.data.contains(dots))
}

/// Looks among the first `lines` for a run of columns, numbered cells, or a row of a grid.
pub(crate) fn connect4(lines: &[TextLine<'_>]) -> Option<ReadError> {
    let first = lines.first()?;
    let is_cells = first.data.starts_with("1)") && boxes(lines).is_none();
    let is_game = is_cells || is_run_of_columns(*first) || first.data.ends_with(" cells");
    let line = if is_game { first } else { lines.iter().find(|line| is_row(**line))? };
    Some(looks_like("a Connect Four position, not a Dots and Boxes record", line))
}

fn is_made_of(marks: &str, text: &str) -> bool {
    text.chars().all(|c| marks.contains(c))
}

fn is_run_of_columns(line: TextLine<'_>) -> bool {
    let word = line.words().next().unwrap_or_default();
    let is_run = (is_made_of("1234567", word) && word.len() > 2) || (is_made_of("abcdefg", word) && word.len() > 1);
    is_run && line.words().count() <= 2
}

fn is_row(line: TextLine<'_>) -> bool {
    // Spaced dots alone could be a row of a diagram.
    let could_be_dots = line.data.contains(' ') && !line.data.contains(['R', 'X']);
    line.data.len() >= 7 && is_made_of("RBXOY./ ", line.data) && !could_be_dots
}
