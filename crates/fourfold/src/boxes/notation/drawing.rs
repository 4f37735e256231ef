//! Finds the lines of text that make up a diagram: its rows, and the labels or settings around them.

use super::Naming;
use super::settings::player;
use crate::Player;
use crate::text::tokens::column_letters;
use crate::text::{Place, ReadError, TextLine, is_blank};

/// The widest diagram is far narrower. A longer line is cut short, with a mark that no diagram has.
const MOST_MARKS: usize = 1024;
/// Twice as many lines as the largest board has.
const MOST_LINES: usize = 130;

/// The mark that a character makes as a dot. All of the box-drawing corners are one mark.
pub(super) fn dot(c: char) -> Option<char> {
    match c {
        'o' | 'O' | '+' | '*' | '.' | '•' | '·' | '●' => Some(c),
        '┌'..='╋' | '╭'..='╰' => Some('┼'),
        _ => None,
    }
}

pub(super) fn is_across(c: char) -> bool {
    matches!(c, '-' | '─' | '━' | '—' | '–' | '_' | '=')
}

/// OpenSpiel draws these on each side of a dot.
pub(super) fn is_stub(c: char) -> bool {
    matches!(c, '╴' | '╶')
}

pub(super) fn is_down(c: char) -> bool {
    matches!(c, '|' | '│' | '┃')
}

pub(super) fn owner(c: char) -> Option<Player> {
    player(c.encode_utf8(&mut [0; 4]))
}

/// A line's characters with their text, and with any number in front of them blanked out.
pub(super) struct Drawn<'a> {
    pub line: TextLine<'a>,
    pub marks: Vec<(char, &'a str)>,
    pub label: Option<usize>,
    /// The characters up to the end of the label.
    pub label_width: usize,
}

impl<'a> Drawn<'a> {
    pub fn of(line: TextLine<'a>) -> Self {
        let line = line.with_indent();
        let text = line.data.trim_start_matches('\u{FEFF}');
        let unindented = text.trim_start_matches(is_blank);
        let first_word = unindented.split(is_blank).next().unwrap_or_default();
        let label = first_word.parse().ok();
        let label_end = if label.is_some() { text.len() - unindented.len() + first_word.len() } else { 0 };

        let mut marks = Vec::new();
        for (at, c) in text.char_indices().take(MOST_MARKS) {
            let mark = if at < label_end || is_blank(c) { ' ' } else { c };
            marks.push((mark, &text[at..at + c.len_utf8()]));
        }
        if marks.len() == MOST_MARKS {
            marks.push(('…', text));
        }
        Self { line, marks, label, label_width: text[..label_end].chars().count() }
    }

    pub fn ink(&self) -> impl Iterator<Item = char> {
        self.marks.iter().map(|&(c, _)| c).filter(|&c| c != ' ')
    }

    pub fn indent(&self) -> usize {
        self.marks.iter().take_while(|(c, _)| *c == ' ').count()
    }

    /// The mark that its dots have, if it could be a row of them. One character may be damaged.
    pub fn dot(&self) -> Option<char> {
        let mark = dot(self.ink().next()?)?;
        let strays = self.ink().filter(|&c| dot(c).is_none() && !is_across(c) && !is_stub(c)).count();
        if self.columns(mark).len() >= 2 && strays <= 1 { Some(mark) } else { None }
    }

    /// Where the dots with this `mark` are.
    pub fn columns(&self, mark: char) -> Vec<usize> {
        (0..self.marks.len()).filter(|&at| dot(self.marks[at].0) == Some(mark)).collect()
    }

    /// Whether it could be a row of boxes. One character may be damaged.
    pub fn has_sides(&self) -> bool {
        let strays = self.ink().filter(|&c| c.is_alphanumeric() && owner(c).is_none()).count();
        self.ink().next().is_some_and(is_down) && strays <= 1
    }

    pub fn stray(&self, at: usize, message: &str) -> ReadError {
        self.line.error(self.marks[at].1, message)
    }
}

pub(super) fn is_drawing(line: TextLine<'_>) -> bool {
    // A size or a move has no marks to draw with.
    if !line.data.contains(|c: char| !c.is_ascii_digit() && c != ' ') {
        return false;
    }
    let drawn = Drawn::of(line);
    drawn.dot().is_some() || drawn.has_sides()
}

/// Whether the line would be a row of dots without its words. The dots of `*** Game ***` are too close together.
pub(super) fn has_dots_among_words(line: TextLine<'_>) -> bool {
    let is_word = |word: &&str| word.chars().any(|c| c.is_alphabetic() && dot(c).is_none());
    let rest = line.data.split(is_blank).filter(|word| !is_word(word)).collect::<Vec<_>>().join(" ");
    let drawn = Drawn::of(TextLine { text: &rest, data: &rest, ..line });
    drawn.dot().is_some_and(|mark| drawn.columns(mark).windows(2).all(|pair| pair[1] > pair[0] + 1))
}

/// The naming that the line implies, if it labels the columns.
pub(super) fn column_labels(line: TextLine<'_>) -> Option<Naming> {
    let first = line.words().next()?;
    let mut words = line.words().take(MOST_LINES).zip(0..);
    let are_labels = match first.parse::<usize>() {
        Ok(first @ 0..=1) => words.all(|(word, x)| word.parse() == Ok(first + x)),
        _ => words.all(|(word, x)| word.len() <= 2 && word.eq_ignore_ascii_case(&column_letters(x))),
    };
    if !are_labels {
        return None;
    }
    Some(match first {
        "a" => Naming::Dots,
        "A" => Naming::Sides,
        _ => Naming::Numbers,
    })
}

/// A line of David Wilson's settings, `penalty [RAM disk [A|B]]`.
pub(super) struct WilsonSettings {
    pub to_move: Option<Player>,
}

impl WilsonSettings {
    pub fn of(line: TextLine<'_>, place: Place) -> Option<Self> {
        let words: Vec<&str> = line.words().take(5).collect();
        let numbers = words.iter().take_while(|word| word.parse::<f64>().is_ok_and(f64::is_finite)).count();
        match (numbers, &words[numbers..]) {
            // In a batch, a lone number that can be a size is one.
            (1, []) if place == Place::Alone || matches!(words[0], "0" | "1") => Some(Self { to_move: None }),
            (3, []) => Some(Self { to_move: None }),
            (3, [name @ ("A" | "a" | "B" | "b")]) => Some(Self { to_move: player(name) }),
            _ => None,
        }
    }
}

/// Whether the line is one that may stand directly above a drawing.
pub(super) fn is_heading(line: TextLine<'_>, place: Place) -> bool {
    column_labels(line).is_some() || WilsonSettings::of(line, place).is_some()
}

/// Whether the line labels the columns below a drawing. `1 2 3 4` could be a move.
pub(super) fn is_footer(line: TextLine<'_>) -> bool {
    column_labels(line).is_some_and(|naming| naming != Naming::Numbers || line.words().count() > 4)
}

/// The index of the first row, if a diagram begins with these two lines.
pub(super) fn first_row(line: TextLine<'_>, next: Option<TextLine<'_>>, place: Place) -> Option<usize> {
    if is_drawing(line) {
        Some(0)
    } else if is_heading(line, place) && next.is_some_and(|next| Drawn::of(next).dot().is_some()) {
        Some(1)
    } else {
        None
    }
}

/// What a line is to the drawing above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Dots,
    Sides,
    /// The label of a row that has nothing drawn in it. It belongs only if the drawing goes on.
    Label,
    /// The same holds for a line that may be a damaged row.
    Doubtful,
    Outside,
}

impl Part {
    /// The drawing's first row has this `indent`. `is_other` says whether a line is known to be something else.
    pub fn of(line: TextLine<'_>, indent: usize, is_other: impl Fn(TextLine<'_>) -> bool) -> Self {
        let drawn = Drawn::of(line);
        if drawn.dot().is_some() {
            Self::Dots
        } else if drawn.has_sides() {
            Self::Sides
        } else if line.is_text() && drawn.ink().next().is_none() && line.text.trim_end().len() < indent {
            Self::Label
        } else if line.words().all(|word| word.parse::<u8>().is_ok())
            || is_heading(line, Place::Batch)
            || is_other(line)
        {
            Self::Outside
        } else {
            Self::Doubtful
        }
    }
}

/// Returns where a drawing ends whose first row is at `start`. `part_at` classifies the line at an index.
pub(super) fn end(start: usize, most_rows: Option<usize>, mut part_at: impl FnMut(usize) -> Option<Part>) -> usize {
    let mut end = start + 1;
    let mut rows = 1;
    for index in start + 1..MOST_LINES {
        if Some(rows) == most_rows || index > end + 1 {
            break;
        }
        match part_at(index) {
            Some(Part::Dots) => {
                rows += 1;
                end = index + 1;
            }
            Some(Part::Sides) => end = index + 1,
            Some(Part::Label | Part::Doubtful) => {}
            Some(Part::Outside) | None => break,
        }
    }
    end
}
