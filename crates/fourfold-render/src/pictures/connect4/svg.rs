//! Draws a Connect Four board as SVG.

use fourfold::connect4::{Cell, Grid, Notation};

use super::{Marks, Sign, columns};
use crate::pictures::drawing::{Drawing, INK, LABEL_SIZE, Point, STEP, WHITE, colour, tint};

const FRAME: &str = "#dfe3ec";
/// The frame's top left corner. The row numbers go to the left of it.
const CORNER: Point = Point { x: 34, y: 10 };
/// The width of the frame around the cells.
const BORDER: usize = 6;
const RADIUS: usize = 24;
const LETTER_SIZE: usize = 22;

pub fn board(grid: &Grid, notation: &Notation, marks: &Marks<'_>) -> Drawing {
    let rows = grid.size().height();
    let frame_width = grid.size().width() * STEP + 2 * BORDER;
    let frame_height = rows * STEP + 2 * BORDER;
    let centre = |(x, y): Cell| Point {
        x: CORNER.x + BORDER + (x - 1) * STEP + STEP / 2,
        y: CORNER.y + BORDER + (rows - y) * STEP + STEP / 2,
    };

    let mut drawing = Drawing::new(CORNER.x + frame_width + CORNER.y, CORNER.y + frame_height + 36);
    drawing.panel(CORNER, frame_width, frame_height, FRAME);
    for y in 1..=rows {
        drawing.label(Point { x: CORNER.x / 2, ..centre((1, y)) }, LABEL_SIZE, INK, y);
    }
    for column in columns(grid) {
        let x = column.number();
        let beneath = Point { y: CORNER.y + frame_height + 18, ..centre((x, 1)) };
        drawing.label(beneath, LABEL_SIZE, INK, notation.column_name(column));
        for y in 1..=rows {
            draw_cell(&mut drawing, centre((x, y)), marks.sign(grid, notation, (x, y)));
        }
    }
    for (cells, _) in marks.fours() {
        drawing.outline(centre(cells[0]), centre(cells[3]), RADIUS + 3, INK);
    }
    for cell in marks.winning_cells(grid) {
        drawing.ring(centre(cell), RADIUS + 3, INK);
    }
    drawing
}

fn draw_cell(drawing: &mut Drawing, centre: Point, sign: Sign) {
    match sign {
        Sign::Empty => drawing.disc(centre, RADIUS, WHITE),
        Sign::Disc(player, name) => {
            drawing.disc(centre, RADIUS, colour(player));
            drawing.label(centre, LETTER_SIZE, WHITE, name);
        }
        Sign::Claim(player, letter) => {
            drawing.disc(centre, RADIUS, tint(player));
            drawing.label(centre, LETTER_SIZE, colour(player), letter);
        }
        Sign::Alternative(sign) => {
            drawing.disc(centre, RADIUS, WHITE);
            drawing.label(centre, LETTER_SIZE, INK, sign);
        }
        Sign::Shared => {
            drawing.disc(centre, RADIUS, WHITE);
            drawing.label(centre, LETTER_SIZE, INK, "*");
        }
    }
}
