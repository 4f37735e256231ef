//! Tells one game's input that was given to the other, whose own errors would only puzzle.

use super::tokens::{Token, tokens};
use super::{AnyLines, ReadError, Remedy, TextLine};

/// Replaces the error of an input that does not read.
pub(crate) type Cause = Option<ReadError>;

fn among_first_lines(lines: &mut AnyLines<'_>, game: &str, mut is_of_game: impl FnMut(TextLine<'_>) -> bool) -> Cause {
    lines.look_ahead(|lines| {
        (0..4).find_map(|_| {
            let line = lines.advance().ok().filter(|&more| more).map(|_| lines.line())?;
            is_of_game(line)
                .then(|| line.error(line.data, format!("this looks like {game}")).remedied_by(Some(Remedy::OtherGame)))
        })
    })
}

/// A size above a line's four numbers, a row of joined dots, or lines by their letters.
pub(crate) fn boxes(lines: &mut AnyLines<'_>) -> Cause {
    let mut after_size = false;
    among_first_lines(lines, "a Dots and Boxes record, not Connect Four", |line| {
        let numbers: Vec<Option<usize>> = line.words().take(5).map(|word| word.parse().ok()).collect();
        let is_move =
            matches!(numbers[..], [Some(x1), Some(y1), Some(x2), Some(y2)] if x1.abs_diff(x2) + y1.abs_diff(y2) == 1);
        let named: Vec<_> =
            tokens(line.data).filter(|(token, _)| !matches!(token, Token::MoveNumber(_))).take(2).collect();
        let is_named = match named[..] {
            [(Token::Square(..), from), (Token::Square(..), to)] => line.data.contains(&format!("{from}-{to}")),
            [(Token::Square(..), _), (Token::Letter(side), _)] => b"TBLR".contains(&side),
            _ => false,
        };
        let follows_size =
            std::mem::replace(&mut after_size, matches!(numbers[..], [Some(2..=32)] | [Some(2..=32), Some(2..=32)]));
        is_move && follows_size
            || is_named
            || ["o---o", "o   o   o", "+-+ ", "+ + +", "+ . +", "╴ ╶"].iter().any(|drawn| line.data.contains(drawn))
    })
}

/// A run of columns, or a row of cells.
pub(crate) fn connect4(lines: &mut AnyLines<'_>) -> Cause {
    let mut first = true;
    among_first_lines(lines, "a Connect Four position, not a Dots and Boxes record", |line| {
        let word = line.words().next().unwrap_or_default();
        let all_of = |set: &str, text: &str| text.chars().all(|c| set.contains(c));
        let is_list = word.len() >= 2
            && word.parse::<u8>().map_or(true, |size| size > 32)
            && line.words().count() <= 2
            && (all_of("1234567", word) && word.len() > 2 || all_of("abcdefg", word));
        let is_row = line.data.len() >= 7
            && all_of("RBXOY./ ", line.data)
            && (!line.data.contains(' ') || line.data.contains(['R', 'X']));
        let first = std::mem::take(&mut first);
        first && (is_list || line.data.ends_with(" cells")) || is_row
    })
}
