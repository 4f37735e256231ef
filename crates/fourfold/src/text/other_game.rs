//! Recognises one game's input when it was given to the other game, whose own errors would only confuse.

use super::tokens::{Token, move_tokens};
use super::{ReadError, Remedy, TextLine};

fn looks_like(game: &str, line: &TextLine<'_>) -> ReadError {
    line.refuse(format!("this looks like {game}")).remedied_by(Remedy::OtherGame)
}

/// Looks among the first `lines` for moves of four numbers, lines that are named by letters, or a row of dots.
pub(crate) fn boxes(lines: &[TextLine<'_>]) -> Option<ReadError> {
    let numbers = |line: &TextLine<'_>| line.words().take(5).map(|word| word.parse().ok()).collect::<Option<Vec<u8>>>();
    // A row of a Connect Four grid can be four numbers too, but not below a size, and seldom without a 0.
    let is_move_after = |above: &TextLine<'_>, line| match (numbers(above).as_deref(), numbers(line).as_deref()) {
        (Some(size @ ([_] | [_, _])), Some([_, _, _, _])) => size.iter().all(|&dots| dots >= 2),
        (Some(first @ &[x1, y1, x2, y2]), Some(second @ [_, _, _, _])) => {
            !first.contains(&0) && !second.contains(&0) && x1.abs_diff(x2) <= 1 && y1.abs_diff(y2) <= 1
        }
        _ => false,
    };
    let is_named = |line: &TextLine<'_>| match move_tokens(line.data).take(3).collect::<Vec<_>>()[..] {
        [(Token::Square(..), from), (Token::Square(..), to), ..] if line.data.contains(&format!("{from}-{to}")) => true,
        [(Token::Square(..), _), (Token::Letter(side), _), ..] => b"TBLR".contains(&side),
        [(Token::Square(_, 2..), _), (Token::Square(..), _), ..] if line.number == lines[0].number => true,
        ref all => {
            all.len() == 3 && all.iter().all(|(token, _)| matches!(token, Token::Square(x, y) if x % 2 == y % 2))
        }
    };
    let is_drawn = |line: &TextLine<'_>| {
        ["o---o", "o   o   o", "+-+ ", "+ + +", "+ . +", "╴ ╶"].iter().any(|dots| line.data.contains(dots))
    };
    let numbered = lines.windows(2).find(|pair| is_move_after(&pair[0], &pair[1])).map(|pair| &pair[1]);
    let line = numbered.or_else(|| lines.iter().find(|line| is_named(line) || is_drawn(line)))?;
    Some(looks_like("a Dots and Boxes record, not Connect Four", line))
}

/// Looks among the first `lines` for a run of columns, numbered cells, or a row of a grid.
pub(crate) fn connect4(lines: &[TextLine<'_>]) -> Option<ReadError> {
    let all_of = |set: &str, text: &str| text.chars().all(|c| set.contains(c));
    let is_moves = |line: &&TextLine<'_>| {
        let word = line.words().next().unwrap_or_default();
        let is_run = all_of("1234567", word) && word.len() > 2 || all_of("abcdefg", word) && word.len() > 1;
        let is_cells = line.data.starts_with("1)") && boxes(lines).is_none();
        is_run && line.words().count() <= 2 || is_cells || line.data.ends_with(" cells")
    };
    let is_row = |line: &&TextLine<'_>| {
        line.data.len() >= 7
            && all_of("RBXOY./ ", line.data)
            && (!line.data.contains(' ') || line.data.contains(['R', 'X']))
    };
    let line = lines.first().filter(is_moves).or_else(|| lines.iter().find(is_row))?;
    Some(looks_like("a Connect Four position, not a Dots and Boxes record", line))
}
