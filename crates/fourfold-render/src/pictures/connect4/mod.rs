//! Pictures of Connect Four boards.

mod key;
pub mod svg;
pub mod text;

use fourfold::connect4::{Cell, Column, Grid, Notation, Position};
use fourfold::{Analysis, Bounds, Player, Record};

use super::drawing::Drawing;
use super::{Draw, side_by_side};
use crate::{Figure, Mark};

/// What to point out on a grid.
#[derive(Default)]
pub struct Marks<'a> {
    /// Discs to number 1, 2, 3 and so on, in this order.
    pub drops: Vec<Cell>,
    /// The empty cell of the move that is not shown as a disc, with its sign: `!` for a better move or `?` for a mistake.
    pub alternative: Option<(Cell, &'static str)>,
    /// Marks on empty cells, and the fours of a plan.
    pub cells: &'a [Mark],
    /// Scores to write beneath their columns. Only a text picture shows them.
    pub values: &'a [(Column, Bounds)],
}

/// The name that a picture gives to a cell. Both kinds of picture use the same names, so that they can share a key.
enum Sign {
    Empty,
    /// A disc, with its letter or its number.
    Disc(Player, String),
    /// An empty cell that belongs to one player, with that player's small letter.
    Claim(Player, String),
    /// A threat of both players.
    Shared,
    /// A move that could be played in place of disc 1.
    Alternative(&'static str),
}

impl<'a> Marks<'a> {
    fn of(figure: &'a Figure<Position>) -> Self {
        let drop = |made: usize| figure.board_after(made).grid().landing(figure.moves[made]);
        let drops = figure.numbered.clone().map(drop).collect();
        let alternative = figure.mistake.zip(figure.better).map(|(mistake, better)| {
            let (column, sign) = if figure.moves[0] == mistake { (better, "!") } else { (mistake, "?") };
            (figure.start.grid().landing(column), sign)
        });
        Self { drops, alternative, cells: &figure.marks, values: &[] }
    }

    fn fours(&self) -> impl Iterator<Item = ([Cell; 4], Player)> {
        self.cells.iter().filter_map(|&mark| match mark {
            Mark::Four { cells, player } => Some((cells, player)),
            _ => None,
        })
    }

    fn sign(&self, grid: &Grid, notation: &Notation, cell: Cell) -> Sign {
        if let Some(player) = grid.disc(cell) {
            let name = match self.drops.iter().position(|&drop| drop == cell) {
                Some(index) => (index + 1).to_string(),
                None if self.drops.is_empty() && self.cells.is_empty() => notation.disc(player).to_owned(),
                None => letter(notation, player).to_owned(),
            };
            return Sign::Disc(player, name);
        }
        if let Some((_, sign)) = self.alternative.filter(|&(at, _)| at == cell) {
            return Sign::Alternative(sign);
        }
        let is_claimed_by = |claimant| {
            self.cells.iter().any(|mark| match *mark {
                Mark::Threat { cell: at, player } | Mark::Claimed { cell: at, player, .. } => {
                    at == cell && player == claimant
                }
                Mark::Four { cells, player } => cells.contains(&cell) && player == claimant,
                Mark::Spare(_) | Mark::Chain { .. } | Mark::Region { .. } => false,
            })
        };
        match (is_claimed_by(Player::First), is_claimed_by(Player::Second)) {
            (true, true) => Sign::Shared,
            (true, false) => Sign::Claim(Player::First, letter(notation, Player::First).to_lowercase()),
            (false, true) => Sign::Claim(Player::Second, letter(notation, Player::Second).to_lowercase()),
            (false, false) => Sign::Empty,
        }
    }

    /// The cells of a four that is on the board, or that the marks promise.
    fn winning_cells(&self, grid: &Grid) -> Vec<Cell> {
        let mut cells = grid.winning_cells(Player::First);
        cells.extend(grid.winning_cells(Player::Second));
        for mark in self.cells {
            if let Mark::Claimed { cell, wins: true, .. } = *mark {
                cells.push(cell);
            }
        }
        cells
    }
}

/// A player's letter in a picture that has marks. A disc that is written as a digit would look like a numbered move.
fn letter(notation: &Notation, player: Player) -> &'static str {
    let disc = notation.disc(player);
    if disc.parse::<i8>().is_ok() { ["R", "B"][player as usize] } else { disc }
}

fn columns(grid: &Grid) -> impl Iterator<Item = Column> {
    (1..=grid.size().width()).filter_map(|number| Column::new(number).ok())
}

impl Draw for Position {
    fn picture(&self, notation: &Notation, analysis: Option<&Analysis<Column>>) -> String {
        let values = analysis.map_or(&[][..], |analysis| &analysis.moves);
        text::board(self.grid(), notation, &Marks { values, ..Marks::default() })
    }

    fn svg(record: &Record<Self>, notation: &Notation, title: &str) -> String {
        svg::board(record.position().grid(), notation, &Marks::default()).into_document(title)
    }

    fn figures_picture(figures: &[Figure<Self>], notation: &Notation) -> String {
        let draw = |figure: &Figure<Self>| {
            let mut lines = vec![text::board(figure.board().grid(), notation, &Marks::of(figure))];
            lines.extend(key::sentences(figure, notation, &key::FOR_TEXT));
            lines.join("\n")
        };
        side_by_side(&figures.iter().map(draw).collect::<Vec<_>>())
    }

    fn figures_svg(figures: &[Figure<Self>], notation: &Notation, title: &str) -> String {
        let draw = |figure: &Figure<Self>| {
            let mut drawing = svg::board(figure.board().grid(), notation, &Marks::of(figure));
            drawing.caption(&key::sentences(figure, notation, &key::FOR_SVG));
            drawing
        };
        Drawing::side_by_side(figures.iter().map(draw)).into_document(title)
    }
}
