//! Board sizes and lines.

use std::fmt;
use std::str::FromStr;

use crate::rules::{dimensions, quoted};
use crate::{RuleError, RuleErrorKind};

/// The most dots along one side.
pub(super) const LIMIT: usize = 32;

/// The size of a board. It prints with its unit, as `6x6 dots`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    across: u8,
    down: u8,
}

impl Size {
    /// The tournament board: six dots a side, or 5x5 boxes.
    pub const USUAL: Self = Self { across: 6, down: 6 };

    /// A board of `across` by `down` dots.
    ///
    /// # Errors
    /// Unless both are from 2 to 32.
    pub fn dots(across: usize, down: usize) -> Result<Self, RuleError> {
        if [across, down].iter().all(|side| (2..=LIMIT).contains(side)) {
            Ok(Self { across: across as u8, down: down as u8 })
        } else {
            Err(RuleError::new(
                RuleErrorKind::Size,
                format!("a board has 2 to {LIMIT} dots a side, not {across}x{down} dots"),
            ))
        }
    }

    /// A board of `across` by `down` boxes, which has one more dot in each direction.
    ///
    /// # Errors
    /// Unless both are from 1 to 31.
    pub fn boxes(across: usize, down: usize) -> Result<Self, RuleError> {
        Self::dots(across.saturating_add(1), down.saturating_add(1)).map_err(|_| {
            RuleError::new(
                RuleErrorKind::Size,
                format!("a board has 1 to {} boxes a side, not {across}x{down} boxes", LIMIT - 1),
            )
        })
    }

    /// The dots across and down.
    pub fn in_dots(self) -> (usize, usize) {
        (self.across.into(), self.down.into())
    }

    /// The number of lines, which is the number of moves in a whole game.
    pub fn lines(self) -> usize {
        let (across, down) = self.in_dots();
        2 * across * down - across - down
    }

    /// The line with this index in OpenSpiel's order. Indices start from 0 at the top left, and count the
    /// horizontal lines row by row, then the vertical lines.
    pub fn line_at(self, index: usize) -> Option<Line> {
        let (across, down) = self.in_dots();
        let per_row = across - 1;
        let horizontal_lines = per_row * down;
        if index < horizontal_lines {
            Some(Line::at(index % per_row, index / per_row, true))
        } else if index < self.lines() {
            let among_vertical = index - horizontal_lines;
            Some(Line::at(among_vertical % across, among_vertical / across, false))
        } else {
            None
        }
    }

    /// The index of a line on this board. This is the inverse of [`line_at`](Self::line_at).
    pub fn index_of(self, line: Line) -> usize {
        let (across, down) = self.in_dots();
        let per_row = across - 1;
        let horizontal_lines = per_row * down;
        let x = usize::from(line.x);
        let y = usize::from(line.y);
        if line.horizontal { y * per_row + x } else { horizontal_lines + y * across + x }
    }

    /// The boxes across and down.
    pub fn in_boxes(self) -> (usize, usize) {
        (usize::from(self.across) - 1, usize::from(self.down) - 1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} dots", self.across, self.down)
    }
}

/// Reads `6x6 dots` or `5x5 boxes`. Without a unit the size is in dots, and `6` is `6x6`.
impl FromStr for Size {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        const EXAMPLE: &str = "6x6 dots or 5x5 boxes";
        let text = text.trim();
        if let Some(sides) = text.strip_suffix("boxes") {
            let (across, down) = dimensions(sides, EXAMPLE)?;
            return Self::boxes(across, down);
        }
        let (across, down) = dimensions(text.trim_end_matches("dots"), EXAMPLE)?;
        Self::dots(across, down)
    }
}

/// A move: a line between two neighbouring dots. It prints as `x1 y1 x2 y2`, smaller end first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    /// `x` and `y` give the line's top or left end, counted from 0.
    pub(super) x: u8,
    pub(super) y: u8,
    pub(super) horizontal: bool,
}

impl Line {
    /// The line `[x1, y1, x2, y2]`, with either end first.
    ///
    /// # Errors
    /// Unless the dots are neighbours, with coordinates from 1 to 32.
    #[inline]
    pub fn new(ends: [usize; 4]) -> Result<Self, RuleError> {
        let [x1, y1, x2, y2] = ends;
        let is_in_range = ends.iter().all(|number| (1..=LIMIT).contains(number));
        if is_in_range && x1.abs_diff(x2) + y1.abs_diff(y2) == 1 {
            Ok(Self::at(x1.min(x2) - 1, y1.min(y2) - 1, y1 == y2))
        } else {
            Err(invalid_line_error(ends))
        }
    }

    /// `[x1, y1, x2, y2]`, smaller end first.
    pub fn ends(self) -> [usize; 4] {
        let x = usize::from(self.x) + 1;
        let y = usize::from(self.y) + 1;
        [x, y, x + usize::from(self.horizontal), y + usize::from(!self.horizontal)]
    }

    pub(super) fn parse_ends(text: &str) -> Result<[usize; 4], RuleError> {
        let words = text.split([' ', '\t', ',', ';', '(', ')', '[', ']']).filter(|word| !word.is_empty());
        let numbers: Result<Vec<usize>, _> = words.map(str::parse).collect();
        let Ok(&[x1, y1, x2, y2]) = numbers.as_deref() else {
            let message = format!("{} is not the four numbers of a line", quoted(text));
            return Err(RuleError::new(RuleErrorKind::Unknown, message));
        };
        Ok([x1, y1, x2, y2])
    }

    pub(super) fn at(x: usize, y: usize, horizontal: bool) -> Self {
        Self { x: x as u8, y: y as u8, horizontal }
    }
}

#[cold]
fn invalid_line_error([x1, y1, x2, y2]: [usize; 4]) -> RuleError {
    let (kind, cause) = match (x1.abs_diff(x2), y1.abs_diff(y2)) {
        (0, 0) => (RuleErrorKind::NotALine, "joins a dot to itself"),
        (1.., 1..) => (RuleErrorKind::NotALine, "is diagonal: a line goes across or down"),
        (2.., _) | (_, 2..) => (RuleErrorKind::NotALine, "is too long: a line joins two neighbouring dots"),
        _ => (RuleErrorKind::OffBoard, "is off every board: dots count from 1 to 32"),
    };
    RuleError::new(kind, format!("the line {x1} {y1} {x2} {y2} {cause}"))
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x1, y1, x2, y2] = self.ends();
        write!(f, "{x1} {y1} {x2} {y2}")
    }
}

/// Reads `x1 y1 x2 y2`. Commas, semicolons and brackets also separate the numbers.
impl FromStr for Line {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::new(Self::parse_ends(text)?)
    }
}
