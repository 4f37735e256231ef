//! Draws boards as SVG. No text in them comes from the user, so nothing needs escaping.

use fourfold::connect4::{Column, Grid, Notation};
use fourfold::{Player, Record, boxes};

use super::axes;

const STEP: usize = 60;
const COLOURS: [&str; 2] = ["#c9372c", "#1d5fc4"];
const TINTS: [&str; 2] = ["#fbdfdb", "#dbe8fb"];
const INK: &str = "#2b2f3a";

fn document(width: usize, height: usize, title: &str, shapes: &[String]) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\">\n<title>{title}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{}\n</svg>\n",
        shapes.join("\n")
    )
}

fn label(x: usize, y: usize, size: usize, colour: &str, text: impl std::fmt::Display) -> String {
    format!("<text x=\"{x}\" y=\"{}\" font-size=\"{size}\" fill=\"{colour}\">{text}</text>", y + size * 7 / 20)
}

fn circle(x: usize, y: usize, radius: usize, paint: &str) -> String {
    format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint}/>")
}

pub fn connect4(grid: &Grid, notation: &Notation, title: &str) -> String {
    let (width, height) = (grid.size().width(), grid.size().height());
    let centre = |(x, y): (usize, usize)| (x * STEP + 10, (height - y) * STEP + 46);
    let mut shapes = vec![format!(
        "<rect x=\"34\" y=\"10\" width=\"{}\" height=\"{}\" rx=\"16\" fill=\"#dfe3ec\"/>",
        width * STEP + 12,
        height * STEP + 12
    )];
    shapes.extend((1..=height).map(|y| label(17, centre((1, y)).1, 16, INK, y)));
    for column in (1..=width).filter_map(|number| Column::new(number).ok()) {
        shapes.push(label(centre((column.number(), 1)).0, height * STEP + 40, 16, INK, notation.number(column)));
        for cell in (1..=height).map(|y| (column.number(), y)) {
            let ((x, y), disc) = (centre(cell), grid.disc(cell));
            shapes.push(circle(
                x,
                y,
                24,
                &format!("fill=\"{}\"", disc.map_or("#fff", |player| COLOURS[player as usize])),
            ));
            shapes.extend(disc.map(|player| label(x, y, 22, "#fff", ["R", "B"][player as usize])));
        }
    }
    for (x, y) in [Player::First, Player::Second].into_iter().flat_map(|player| grid.winning_cells(player)).map(centre)
    {
        shapes.push(circle(x, y, 27, &format!("fill=\"none\" stroke=\"{INK}\" stroke-width=\"3\"")));
    }
    document(width * STEP + 56, height * STEP + 58, title, &shapes)
}

pub fn boxes(record: &Record<boxes::Position>, notation: &boxes::Notation, title: &str) -> String {
    let (across, down) = record.position().size().in_dots();
    let at = |number: usize| number * STEP - 14;
    let dots = || (1..=down).flat_map(|y| (1..=across).map(move |x| (x, y)));
    let [columns, rows] = axes::of(record.position().size(), notation);
    let columns = columns.into_iter().map(|(place, name)| label(at(1) + place * STEP / 2, 18, 16, INK, name));
    let mut shapes: Vec<String> = columns
        .chain(rows.into_iter().map(|(place, name)| label(18, at(1) + place * STEP / 2, 16, INK, name)))
        .collect();
    for ((x, y), owner) in dots().filter_map(|dot| Some((dot, record.position().owner(dot)? as usize))) {
        shapes.push(format!(
            "<rect x=\"{}\" y=\"{}\" width=\"{STEP}\" height=\"{STEP}\" fill=\"{}\"/>",
            at(x),
            at(y),
            TINTS[owner]
        ));
        shapes.push(label(at(x) + STEP / 2, at(y) + STEP / 2, 24, COLOURS[owner], ["A", "B"][owner]));
    }
    let set_up = record.start().lines().into_iter().map(|line| (INK, line));
    for (colour, line) in set_up.chain(record.moves().iter().map(|&(player, line)| (COLOURS[player as usize], line))) {
        let [x1, y1, x2, y2] = line.ends().map(at);
        shapes.push(format!("<path d=\"M{x1} {y1}L{x2} {y2}\" stroke=\"{colour}\" stroke-width=\"5\"/>"));
    }
    shapes.extend(dots().map(|(x, y)| circle(at(x), at(y), 6, &format!("fill=\"{INK}\""))));
    document(at(across) + 24, at(down) + 24, title, &shapes)
}
