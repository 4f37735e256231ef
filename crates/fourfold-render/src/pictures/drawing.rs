//! The SVG shapes that both games use. No text in them comes from the user, so nothing needs escaping.

use std::fmt::Display;

use fourfold::Player;

/// The distance between neighbouring cells or dots.
pub(super) const STEP: usize = 60;
pub(super) const INK: &str = "#2b2f3a";
pub(super) const WHITE: &str = "#fff";
pub(super) const LABEL_SIZE: usize = 16;

const CAPTION_SIZE: usize = 15;
const CAPTION_LINE_HEIGHT: usize = 21;
const CAPTION_MARGIN: usize = 12;
/// A generous width for one character of a caption, since SVG cannot wrap text.
const CAPTION_CHAR_WIDTH: usize = 8;
/// A caption widens a drawing that is narrower than this.
const LEAST_CAPTIONED_WIDTH: usize = 320;

pub(super) fn colour(player: Player) -> &'static str {
    match player {
        Player::First => "#c9372c",
        Player::Second => "#1d5fc4",
    }
}

pub(super) fn tint(player: Player) -> &'static str {
    match player {
        Player::First => "#fbdfdb",
        Player::Second => "#dbe8fb",
    }
}

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: usize,
    pub y: usize,
}

/// Shapes, and the room that they take.
#[derive(Default)]
pub struct Drawing {
    width: usize,
    height: usize,
    shapes: Vec<String>,
}

impl Drawing {
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    /// Writes `text` with its centre at the point.
    pub(super) fn label(&mut self, Point { x, y }: Point, size: usize, colour: &str, text: impl Display) {
        let baseline = y + size * 7 / 20;
        self.shapes.push(format!(r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{colour}">{text}</text>"#));
    }

    pub(super) fn disc(&mut self, Point { x, y }: Point, radius: usize, colour: &str) {
        self.shapes.push(format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#));
    }

    pub(super) fn ring(&mut self, Point { x, y }: Point, radius: usize, colour: &str) {
        let paint = format!(r#"fill="none" stroke="{colour}" stroke-width="3""#);
        self.shapes.push(format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#));
    }

    pub(super) fn line(&mut self, from: Point, to: Point, colour: &str) {
        let path = format!("M{} {}L{} {}", from.x, from.y, to.x, to.y);
        self.shapes.push(format!(r#"<path d="{path}" stroke="{colour}" stroke-width="5"/>"#));
    }

    /// Draws around the straight run of circles from one centre to the other.
    pub(super) fn outline(&mut self, from: Point, to: Point, radius: usize, colour: &str) {
        let (across, down) = (to.x as f64 - from.x as f64, to.y as f64 - from.y as f64);
        let place = format!("translate({} {}) rotate({:.0})", from.x, from.y, down.atan2(across).to_degrees());
        let size = format!(r#"width="{:.0}" height="{}""#, across.hypot(down) + 2.0 * radius as f64, 2 * radius);
        let paint = format!(r#"fill="none" stroke="{colour}" stroke-width="3""#);
        self.shapes
            .push(format!(r#"<rect transform="{place}" x="-{radius}" y="-{radius}" {size} rx="{radius}" {paint}/>"#));
    }

    pub(super) fn square(&mut self, Point { x, y }: Point, colour: &str) {
        self.shapes.push(format!(r#"<rect x="{x}" y="{y}" width="{STEP}" height="{STEP}" fill="{colour}"/>"#));
    }

    /// A rectangle with round corners.
    pub(super) fn panel(&mut self, Point { x, y }: Point, width: usize, height: usize, colour: &str) {
        self.shapes
            .push(format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="16" fill="{colour}"/>"#));
    }

    /// Adds sentences below the shapes, each on a line of its own.
    pub(super) fn caption(&mut self, sentences: &[String]) {
        if sentences.is_empty() {
            return;
        }
        self.width = self.width.max(LEAST_CAPTIONED_WIDTH);
        let most_chars = (self.width - 2 * CAPTION_MARGIN) / CAPTION_CHAR_WIDTH;
        let style = format!(r#"font-size="{CAPTION_SIZE}" fill="{INK}" text-anchor="start""#);
        for line in sentences.iter().flat_map(|sentence| textwrap::wrap(sentence, most_chars)) {
            self.height += CAPTION_LINE_HEIGHT;
            self.shapes.push(format!(r#"<text x="{CAPTION_MARGIN}" y="{}" {style}>{line}</text>"#, self.height));
        }
        self.height += CAPTION_MARGIN;
    }

    pub(super) fn side_by_side(drawings: impl IntoIterator<Item = Self>) -> Self {
        let mut whole = Self::default();
        for drawing in drawings {
            whole.shapes.push(format!(r#"<g transform="translate({})">"#, whole.width));
            whole.shapes.extend(drawing.shapes);
            whole.shapes.push("</g>".to_owned());
            whole.width += drawing.width;
            whole.height = whole.height.max(drawing.height);
        }
        whole
    }

    pub fn into_document(self, title: &str) -> String {
        let Self { width, height, shapes } = self;
        let size = format!(r#"width="{width}" height="{height}""#);
        let shapes = shapes.join("\n");
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" text-anchor="middle">
<title>{title}</title>
<rect {size} fill="{WHITE}"/>
{shapes}
</svg>
"#
        )
    }
}
