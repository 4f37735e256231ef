//! What differs between the two games in the package's calls.

use fourfold::{ReadError, Reader, boxes, connect4};
use fourfold_render::show::Shown;
use fourfold_tasks::{cheat, replay};

use crate::Page;

/// How far beyond a position a call needs exact scores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    NextMove,
    WholeGame,
}

pub trait Scripted: Page {
    /// The names of the books and weights that a search from `position` would use.
    fn files(position: &Self, reach: Reach) -> Vec<&'static str>;
    fn counting_from_zero(notation: Self::Notation, zero_based: bool) -> Self::Notation;
    fn show(notation: Self::Notation, reader: &mut Reader<&[u8]>) -> Result<Shown, ReadError>;
    /// The answer of the contest task, as JSON.
    fn task(notation: Self::Notation, reader: &mut Reader<&[u8]>) -> Result<String, ReadError>;
}

/// The first file of Connect Four's book has every position up to this many discs.
const KEYED_DISCS: usize = 8;
/// Neither file is of any use beyond this many.
const BOOK_DISCS: usize = 14;

impl Scripted for connect4::Position {
    fn files(position: &Self, reach: Reach) -> Vec<&'static str> {
        let size = position.grid().size();
        let discs = size.width() * size.height() - position.empty_cells();
        if size != connect4::Size::STANDARD || discs > BOOK_DISCS {
            Vec::new()
        } else if discs < KEYED_DISCS && reach == Reach::NextMove {
            vec!["connect4-keyed"]
        } else {
            vec!["connect4-keyed", "connect4-twelve"]
        }
    }

    fn counting_from_zero(notation: connect4::Notation, zero_based: bool) -> connect4::Notation {
        notation.with_zero_based(zero_based)
    }

    fn show(notation: connect4::Notation, reader: &mut Reader<&[u8]>) -> Result<Shown, ReadError> {
        let (grid, position) = notation.read_board(reader)?;
        Ok(Shown::connect4(&grid, position.as_ref(), &notation.as_last_read(reader)))
    }

    fn task(notation: connect4::Notation, reader: &mut Reader<&[u8]>) -> Result<String, ReadError> {
        let grid = notation.read_grid(reader)?;
        Ok(cheat::json(cheat::admit(grid, reader)?.cheat().as_deref(), &notation, None))
    }
}

/// The book of Dots and Boxes has boards of up to this many dots each way.
const BOOK_DOTS: usize = 5;
/// With at most this many lines left, a proof takes a moment, so neither the book nor an estimate is needed.
const FEW_LINES: usize = 20;

impl Scripted for boxes::Position {
    fn files(position: &Self, _: Reach) -> Vec<&'static str> {
        let (across, down) = position.size().in_dots();
        if position.lines_left() <= FEW_LINES {
            Vec::new()
        } else if across.max(down) <= BOOK_DOTS {
            vec!["boxes-openings", "network"]
        } else {
            vec!["network"]
        }
    }

    fn counting_from_zero(notation: boxes::Notation, zero_based: bool) -> boxes::Notation {
        notation.with_zero_based(zero_based)
    }

    fn show(notation: boxes::Notation, reader: &mut Reader<&[u8]>) -> Result<Shown, ReadError> {
        let record = notation.read_record(reader)?;
        Ok(Shown::boxes(&record, &notation.as_last_read(reader)))
    }

    fn task(notation: boxes::Notation, reader: &mut Reader<&[u8]>) -> Result<String, ReadError> {
        Ok(replay::json(&notation.read_record(reader)?, None))
    }
}
