//! Games for testing a solution of the Dots and Boxes task.
//!
//! Each board size has sixteen targeted games. Between them, every line closes each of its boxes alone and both
//! boxes at once, and is written with either end first. Four more games are extremes: A takes every box, B takes
//! every box, the players share the boxes by rows, and the lines come in sorted order. The other games are random.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use fourfold::boxes::{Line, Position, Size};
use fourfold::{Game, Record};
use rand::Rng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

/// The numbers of dots on a side that the task's statement allows.
pub const DOTS: RangeInclusive<usize> = 3..=10;
/// The number of games to try on each smaller board, when shrinking a failure that was found on a large one.
const SMALLER_GAMES: usize = 12;
/// The chances that a random game writes a line with its larger end first.
const REVERSED_SHARES: [f64; 3] = [0.0, 0.5, 1.0];
/// A targeted game draws its lines in the order of random times from this range.
const TIMES: Range<u32> = 0..1000;
/// How long after the other sides of a box its closing line is drawn.
const CLOSING_DELAYS: Range<u32> = 1..50;

/// A case of the task.
#[derive(Clone)]
pub struct Replay {
    pub record: Record<Position>,
    /// For each move, whether the input writes its larger end first.
    pub reversed: Vec<bool>,
}

impl Replay {
    /// A case whose input writes the smaller end of each line first.
    pub(crate) fn new(record: Record<Position>) -> Self {
        Self { reversed: vec![false; record.moves().len()], record }
    }

    /// The game in which `lines` are drawn in order, on a square board.
    fn from_lines(dots: usize, lines: Vec<Line>) -> Self {
        let mut record = Record::new(empty_board(dots));
        for line in lines {
            record.play(line).expect("each line of the board is drawn once");
        }
        Self::new(record)
    }
}

fn empty_board(dots: usize) -> Position {
    Position::new(Size::dots(dots, dots).expect("the size is within the limits"))
}

fn shuffled_lines(dots: usize, rng: &mut Pcg64) -> Vec<Line> {
    let mut lines = empty_board(dots).moves();
    lines.shuffle(rng);
    lines
}

/// The order in which a random game draws its lines.
#[derive(Clone, Copy)]
enum Order {
    Any,
    /// Horizontal lines come first, then every other vertical line, so that the remaining lines close two boxes each.
    PairsLast,
    /// The border comes last, so that lines on all four edges of the board close boxes.
    BorderLast,
}

/// A random game. Successive values of `style` cycle through the orders, and through the shares of reversed lines.
fn random_game(dots: usize, style: usize, rng: &mut Pcg64) -> Replay {
    const ORDERS: [Order; 4] = [Order::Any, Order::PairsLast, Order::BorderLast, Order::Any];

    let mut lines = shuffled_lines(dots, rng);
    match ORDERS[style % ORDERS.len()] {
        Order::Any => {}
        Order::PairsLast => lines.sort_by_key(|line| {
            let [x1, _, x2, _] = line.ends();
            let is_vertical = x1 == x2;
            (is_vertical, is_vertical && x1 % 2 == 0)
        }),
        Order::BorderLast => lines.sort_by_key(|line| {
            let [x1, y1, x2, y2] = line.ends();
            let is_on_border = |x, y| x == 1 || x == dots || y == 1 || y == dots;
            is_on_border(x1, y1) && is_on_border(x2, y2)
        }),
    }

    let reversed_share = REVERSED_SHARES[style % REVERSED_SHARES.len()];
    let mut case = Replay::from_lines(dots, lines);
    case.reversed.fill_with(|| rng.random_bool(reversed_share));
    case
}

/// How the boxes of a targeted game are closed. With every field false, each box is closed by its right side.
struct Pattern {
    /// Whether rows and columns are swapped.
    transposed: bool,
    /// Whether single boxes are closed from the opposite side, or pairs start one box in from the edge.
    other_way: bool,
    /// Whether the boxes are closed two at a time, by the line between them.
    in_pairs: bool,
    /// Whether each line's larger end is written first.
    reversed: bool,
}

impl Pattern {
    const COUNT: usize = 16;
    /// Steps of this size visit all the patterns, and put dissimilar ones first.
    const STEP: usize = 7;

    /// The pattern of the targeted game at `index`, among those of one board size.
    fn nth(index: usize) -> Self {
        let bits = index * Self::STEP % Self::COUNT;
        Self { transposed: bits & 1 != 0, other_way: bits & 2 != 0, in_pairs: bits & 4 != 0, reversed: bits & 8 != 0 }
    }

    /// The line with these ends, after it is mirrored or transposed to suit this pattern.
    fn line(&self, dots: usize, [mut x1, y1, mut x2, y2]: [usize; 4]) -> Line {
        if self.other_way && !self.in_pairs {
            x1 = dots + 1 - x1;
            x2 = dots + 1 - x2;
        }
        let ends = if self.transposed { [y1, x1, y2, x2] } else { [x1, y1, x2, y2] };
        Line::new(ends).expect("the ends are neighbours")
    }
}

/// The ends of the four sides of the box whose top left dot is (`x`, `y`).
fn sides(x: usize, y: usize) -> [[usize; 4]; 4] {
    [[x, y, x + 1, y], [x, y + 1, x + 1, y + 1], [x, y, x, y + 1], [x + 1, y, x + 1, y + 1]]
}

/// A game whose boxes are closed in a given `pattern`.
fn targeted_game(dots: usize, pattern: &Pattern, rng: &mut Pcg64) -> Replay {
    let mut times = BTreeMap::new();
    for line in empty_board(dots).moves() {
        times.insert(line, rng.random_range(TIMES));
    }

    // A group is one box or a pair. The right side of its first box is put after all its other lines.
    let group_width = if pattern.in_pairs { 2 } else { 1 };
    let first_x = if pattern.in_pairs && pattern.other_way { 2 } else { 1 };
    for x in (first_x..=dots - group_width).step_by(group_width) {
        for y in 1..dots {
            let group_sides = (x..x + group_width).flat_map(|x| sides(x, y));
            let latest = group_sides.map(|ends| times[&pattern.line(dots, ends)]).max().unwrap_or(0);
            let closing_line = pattern.line(dots, [x + 1, y, x + 1, y + 1]);
            times.insert(closing_line, latest + rng.random_range(CLOSING_DELAYS));
        }
    }

    let mut lines: Vec<Line> = times.keys().copied().collect();
    lines.sort_by_key(|line| times[line]);
    let mut case = Replay::from_lines(dots, lines);
    case.reversed.fill(pattern.reversed);
    case
}

/// A game that ends with a sweep of the board, row by row from the left.
#[derive(Clone, Copy)]
enum Extreme {
    /// No box is closed until as late as possible, and one player then takes them all.
    OneTakesAll,
    /// One more line is drawn before the sweep, which gives it to the other player.
    OtherTakesAll,
    /// The sweep includes the left side of the middle row. That closes nothing, so the turn passes there.
    SharedByRows,
    /// The sweep includes every line, which closes boxes early.
    Sorted,
}

const EXTREMES: [Extreme; 4] = [Extreme::OneTakesAll, Extreme::OtherTakesAll, Extreme::SharedByRows, Extreme::Sorted];

fn extreme_game(dots: usize, extreme: Extreme, rng: &mut Pcg64) -> Replay {
    let is_swept = |line: &Line| {
        let [x, y, other_x, _] = line.ends();
        let is_vertical = x == other_x;
        match extreme {
            Extreme::OneTakesAll => is_vertical && x > 1,
            Extreme::OtherTakesAll => is_vertical && x > 1 && (x, y) != (dots, 1),
            Extreme::SharedByRows => is_vertical && (x > 1 || y == dots.div_ceil(2)),
            Extreme::Sorted => true,
        }
    };
    let (mut sweep, mut lines): (Vec<Line>, Vec<Line>) = shuffled_lines(dots, rng).into_iter().partition(is_swept);

    sweep.sort_by_key(|line| {
        let [x, y, other_x, _] = line.ends();
        (y, x, other_x)
    });
    lines.extend(sweep);
    Replay::from_lines(dots, lines)
}

/// Generates `count` games, the shortest first.
///
/// A round has one game of each size. Two rounds in every three are targeted. The third is an extreme until those
/// run out, and then it is random.
pub fn generate(count: usize, rng: &mut Pcg64) -> Vec<Replay> {
    /// How much further each round shifts the random styles, so that a size does not always get the same one.
    const STYLE_STEP: usize = 5;

    let mut cases = Vec::new();
    // The largest board comes first, so that even a few cases include it.
    for (index, dots) in DOTS.rev().cycle().take(count).enumerate() {
        let round = index / DOTS.count();
        let earlier_untargeted_rounds = round / 3;
        let case = if round % 3 < 2 {
            targeted_game(dots, &Pattern::nth(round - earlier_untargeted_rounds), rng)
        } else if let Some(&extreme) = EXTREMES.get(earlier_untargeted_rounds) {
            extreme_game(dots, extreme, rng)
        } else {
            random_game(dots, index + round * STYLE_STEP, rng)
        };
        cases.push(case);
    }

    cases.sort_by_key(|case| case.record.moves().len());
    cases
}

/// Simpler cases: games on smaller boards, then this game with fewer of its lines reversed.
pub fn simpler(case: &Replay, rng: &mut Pcg64) -> Vec<Replay> {
    let mut cases = Vec::new();
    let (dots, _) = case.record.position().size().in_dots();
    for fewer_dots in *DOTS.start()..dots {
        for style in 0..SMALLER_GAMES {
            cases.push(random_game(fewer_dots, style, rng));
        }
    }

    let reversed: Vec<usize> = (0..case.reversed.len()).filter(|&index| case.reversed[index]).collect();
    let (early, late) = reversed.split_at(reversed.len() / 2);
    for indices in [&reversed, early, late] {
        if indices.is_empty() {
            continue;
        }
        let mut straightened = case.clone();
        for &index in indices {
            straightened.reversed[index] = false;
        }
        cases.push(straightened);
    }
    cases
}
