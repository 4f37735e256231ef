//! Draws a Dots and Boxes board as SVG.

use fourfold::Record;
use fourfold::boxes::{Line, Notation, Position};

use super::axes::Axes;
use super::{Labels, Role};
use crate::Describe;
use crate::pictures::drawing::{Drawing, INK, LABEL_SIZE, Point, STEP, WHITE, colour, tint};

/// The distance from the edge to the first dot, and to the labels before it.
const FIRST_DOT: usize = 46;
const AXIS: usize = 18;
/// The room after the last dot.
const MARGIN: usize = 24;
const DOT_RADIUS: usize = 6;
const OWNER_SIZE: usize = 24;
const BADGE_RADIUS: usize = 13;
const BADGE_TEXT_SIZE: usize = 13;
const CHAIN_TINT: &str = "#f3eed9";
const MISTAKE: &str = "#a3410b";
const BETTER: &str = "#1a7f37";

fn dot(x: usize, y: usize) -> Point {
    Point { x: FIRST_DOT + (x - 1) * STEP, y: FIRST_DOT + (y - 1) * STEP }
}

fn ends(line: Line) -> (Point, Point) {
    let [x1, y1, x2, y2] = line.ends();
    (dot(x1, y1), dot(x2, y2))
}

fn between(one: Point, other: Point) -> Point {
    Point { x: one.x.midpoint(other.x), y: one.y.midpoint(other.y) }
}

/// Draws the position at the end of `record`. Each line of the record has its player's colour.
pub(super) fn board(record: &Record<Position>, notation: &Notation, labels: &Labels) -> Drawing {
    let size = record.position().size();
    let (across, down) = size.in_dots();
    let last = dot(across, down);
    let mut drawing = Drawing::new(last.x + MARGIN, last.y + MARGIN);

    let axes = Axes::new(size, notation);
    for tick in axes.columns {
        drawing.label(Point { x: FIRST_DOT + tick.place * STEP / 2, y: AXIS }, LABEL_SIZE, INK, tick.name);
    }
    for tick in axes.rows {
        drawing.label(Point { x: AXIS, y: FIRST_DOT + tick.place * STEP / 2 }, LABEL_SIZE, INK, tick.name);
    }

    draw_boxes(&mut drawing, record.position(), labels);
    for line in record.start().lines() {
        draw_line(&mut drawing, line, INK);
    }
    for &(player, line) in record.moves() {
        if !labels.lines.contains_key(&line) {
            draw_line(&mut drawing, line, colour(player));
        }
    }
    for (&line, (text, role)) in &labels.lines {
        draw_labelled_line(&mut drawing, line, text, *role);
    }
    for y in 1..=down {
        for x in 1..=across {
            drawing.disc(dot(x, y), DOT_RADIUS, INK);
        }
    }
    drawing
}

fn draw_boxes(drawing: &mut Drawing, position: &Position, labels: &Labels) {
    let (across, down) = position.size().in_boxes();
    for y in 1..=down {
        for x in 1..=across {
            let centre = between(dot(x, y), dot(x + 1, y + 1));
            if let Some(owner) = position.owner((x, y)) {
                drawing.square(dot(x, y), tint(owner));
                drawing.label(centre, OWNER_SIZE, colour(owner), Position::player_id(owner));
            } else if let Some(text) = labels.boxes.get(&(x, y)) {
                drawing.square(dot(x, y), CHAIN_TINT);
                drawing.label(centre, LABEL_SIZE, INK, text);
            }
        }
    }
}

fn draw_line(drawing: &mut Drawing, line: Line, colour: &str) {
    let (from, to) = ends(line);
    drawing.line(from, to, colour);
}

fn draw_labelled_line(drawing: &mut Drawing, line: Line, text: &str, role: Role) {
    let colour = match role {
        Role::Valued(_) => INK,
        Role::PlayedBy(player) => colour(player),
        Role::Mistake => MISTAKE,
        Role::Better => BETTER,
    };
    let (from, to) = ends(line);
    drawing.line(from, to, colour);
    drawing.disc(between(from, to), BADGE_RADIUS, colour);
    drawing.label(between(from, to), BADGE_TEXT_SIZE, WHITE, text);
}
