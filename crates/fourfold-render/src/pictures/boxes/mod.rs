//! Pictures of Dots and Boxes boards.

pub mod axes;
mod svg;
mod text;

use std::collections::BTreeMap;

use fourfold::boxes::{Line, Notation, Position, Square};
use fourfold::{Analysis, Bounds, Game, Player, Record};

use super::drawing::Drawing;
use super::{Draw, side_by_side};
use crate::english::count;
use crate::ratings::value_or_chance;
use crate::scores::with_tally;
use crate::{Describe, Figure, GameNotation, Mark};

const CHAIN_KEY: &str = "Each number in brackets is the length of that box's chain or loop.";
const REGION_KEY: &str =
    "(3) marks a box that ends up in a chain of 3 in the variation shown, and {4} one in a loop of 4.";

/// What to write on lines and in unowned boxes.
#[derive(Default)]
struct Labels {
    lines: BTreeMap<Line, (String, Role)>,
    boxes: BTreeMap<Square, String>,
}

/// Why a line has a label.
#[derive(Clone, Copy)]
enum Role {
    Valued(Bounds),
    PlayedBy(Player),
    Mistake,
    Better,
}

impl Labels {
    fn of(figure: &Figure<Position>) -> Self {
        let mut labels = Self::default();
        for made in figure.numbered.clone() {
            let player = figure.board_after(made).to_move();
            let name = format!("{}{}", made + 1, Position::player_id(player));
            labels.lines.insert(figure.moves[made], (name, Role::PlayedBy(player)));
        }
        if let Some(line) = figure.mistake {
            labels.lines.insert(line, ("X".to_owned(), Role::Mistake));
        }
        if let Some(line) = figure.better {
            labels.lines.insert(line, ("OK".to_owned(), Role::Better));
        }
        for mark in &figure.marks {
            match *mark {
                Mark::Chain { square, length } | Mark::Region { square, length, is_loop: false } => {
                    labels.boxes.insert(square, format!("({length})"))
                }
                Mark::Region { square, length, is_loop: true } => labels.boxes.insert(square, format!("{{{length}}}")),
                _ => None,
            };
        }
        labels
    }
}

/// The sentences that say what the labels on a figure's lines mean, and how far the game has gone.
fn key(figure: &Figure<Position>, notation: &Notation) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(line) = figure.mistake {
        sentences.push(format!("X is the mistake, {}.", notation.listed(line)));
    }
    if let Some(line) = figure.better {
        sentences.push(format!("OK is the better line, {}.", notation.listed(line)));
    }
    if let Some(&first) = figure.moves.first()
        && sentences.is_empty()
    {
        sentences.push(format!("1{} is {}.", Position::player_id(figure.start.to_move()), notation.phrase(&[first])));
    }
    if figure.moves.len() > 1 {
        let board = figure.board();
        let is_stuck = board.safe_lines().is_empty() && !board.has_capturable_box();
        let state = if is_stuck { "has no safe line" } else { "is to move" };
        sentences.push(format!("This is {} later.", count(figure.moves.len() - 1, "move")));
        sentences.push(with_tally(&format!("{} {state}", Position::player_id(board.to_move())), &board) + ".");
    }
    sentences
}

/// The sentence that says what the labels on boxes mean, if there are any.
fn key_to_boxes(figures: &[Figure<Position>]) -> Option<&'static str> {
    let mark = figures.iter().find_map(|figure| figure.marks.first())?;
    Some(if matches!(mark, Mark::Region { .. }) { REGION_KEY } else { CHAIN_KEY })
}

impl Draw for Position {
    fn picture(&self, notation: &Notation, analysis: Option<&Analysis<Line>>) -> String {
        let mut labels = Labels::default();
        if let Some(analysis) = analysis {
            for &(line, bounds) in &analysis.moves {
                let chance = analysis.estimate.as_ref().and_then(|estimate| estimate.after(line));
                labels.lines.insert(line, (value_or_chance(bounds, chance), Role::Valued(bounds)));
            }
        }
        text::board(self, notation, &labels)
    }

    fn svg(record: &Record<Self>, notation: &Notation, title: &str) -> String {
        svg::board(record, notation, &Labels::default()).into_document(title)
    }

    fn figures_picture(figures: &[Figure<Self>], notation: &Notation) -> String {
        let draw = |figure: &Figure<Self>| {
            let mut lines = vec![text::board(&figure.board(), notation, &Labels::of(figure))];
            lines.extend(key(figure, notation));
            lines.join("\n")
        };
        let picture = side_by_side(&figures.iter().map(draw).collect::<Vec<_>>());
        key_to_boxes(figures).map(|key| format!("{picture}\n{key}")).unwrap_or(picture)
    }

    fn figures_svg(figures: &[Figure<Self>], notation: &Notation, title: &str) -> String {
        let draw = |figure: &Figure<Self>| {
            let mut record = Record::new(figure.start.clone());
            for &line in &figure.moves {
                record.play(line).expect("a figure's moves are legal");
            }
            let mut drawing = svg::board(&record, notation, &Labels::of(figure));
            drawing.caption(&key(figure, notation));
            drawing
        };
        let mut drawing = Drawing::side_by_side(figures.iter().map(draw));
        if let Some(key) = key_to_boxes(figures) {
            drawing.caption(&[key.to_owned()]);
        }
        drawing.into_document(title)
    }
}
