//! Games for testing a solution of the Dots and Boxes task.
//!
//! Each board size has sixteen targeted games. Between them, every line closes each of its boxes alone and both
//! boxes at once, and is written with either end first. Four more games are extremes: A takes every box, B takes
//! every box, the players share the boxes by rows, and the lines come in sorted order. The other games are random.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use fourfold::boxes::{Line, Position, Size};
use fourfold::{Game, Record};
use rand::Rng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

pub const DOTS: RangeInclusive<usize> = 3..=10;
/// The number of games to try on each smaller board, when shrinking a failure that was found on a large one.
const SMALLER_GAMES: usize = 12;

#[derive(Clone)]
pub struct Replay {
    pub record: Record<Position>,
    /// For each move, whether the input writes its larger end first.
    pub reversed: Vec<bool>,
}

/// A random game. `style` chooses the order of the lines, and which end of each line is written first.
fn game(dots: usize, style: usize, rng: &mut Pcg64) -> Option<Replay> {
    let mut record = Record::new(Position::new(Size::dots(dots, dots).ok()?));
    let mut lines = record.position().moves();
    lines.shuffle(rng);
    let is_vertical = |line: &Line| line.ends()[0] == line.ends()[2];
    match style % 4 {
        // Horizontal lines come first, then every other vertical line, so that the remaining lines close two boxes
        // each.
        1 => lines.sort_by_key(|line| (is_vertical(line), is_vertical(line) && line.ends()[0] % 2 == 0)),
        // The border comes last, so that lines on all four edges of the board close boxes.
        2 => lines.sort_by_key(|line| {
            line.ends().as_chunks::<2>().0.iter().all(|end| end.contains(&1) || end.contains(&dots))
        }),
        _ => {}
    }
    let reversed = lines.iter().map(|_| rng.random_bool([0.0, 0.5, 1.0][style % 3])).collect();
    lines.into_iter().try_for_each(|line| record.play(line)).ok()?;
    Some(Replay { record, reversed })
}

/// A game whose boxes are closed in a given `pattern`. Patterns 0 to 3 close every box from the same side. Patterns
/// 4 to 7 close the boxes in horizontal or vertical pairs, starting at the edge or one box in. Patterns 8 to 15
/// repeat those, with each line's larger end written first.
fn targeted_game(dots: usize, pattern: usize, rng: &mut Pcg64) -> Option<Replay> {
    let mut record = Record::new(Position::new(Size::dots(dots, dots).ok()?));
    let mut times: BTreeMap<Line, u32> =
        record.position().moves().into_iter().map(|line| (line, rng.random_range(0..1000))).collect();
    // The game is built so that each box is closed by its right side, and is then mirrored or transposed.
    let (in_pairs, transposed, other_way) = (pattern & 4 != 0, pattern & 1 != 0, pattern & 2 != 0);
    let line = |x1: usize, y1, x2: usize, y2| {
        let [x1, x2] = [x1, x2].map(|x| if other_way && !in_pairs { dots + 1 - x } else { x });
        Line::new(if transposed { [y1, x1, y2, x2] } else { [x1, y1, x2, y2] }).ok()
    };
    let (first, width) = if in_pairs { (1 + usize::from(other_way), 2) } else { (1, 1) };
    for (x, y) in (first..=dots - width).step_by(width).flat_map(|x| (1..dots).map(move |y| (x, y))) {
        let sides = (x..x + width).flat_map(|x| {
            [line(x, y, x + 1, y), line(x, y + 1, x + 1, y + 1), line(x, y, x, y + 1), line(x + 1, y, x + 1, y + 1)]
        });
        let latest = sides.flatten().map(|side| times[&side]).max()?;
        times.insert(line(x + 1, y, x + 1, y + 1)?, latest + rng.random_range(1..50));
    }
    let mut lines: Vec<Line> = times.keys().copied().collect();
    lines.sort_by_key(|line| times[line]);
    lines.into_iter().try_for_each(|line| record.play(line)).ok()?;
    Some(Replay { reversed: vec![pattern & 8 != 0; record.moves().len()], record })
}

/// A game in which no box is closed until as late as possible, and one player then sweeps the board,
/// row by row from the left. `extreme` 0 and 1 give the sweep to different players, and 2 hands it
/// over half way. With 3, the lines come in sorted order instead, which closes boxes early.
fn extreme_game(dots: usize, extreme: usize, rng: &mut Pcg64) -> Option<Replay> {
    let mut record = Record::new(Position::new(Size::dots(dots, dots).ok()?));
    let mut lines = record.position().moves();
    lines.shuffle(rng);
    lines.sort_by_key(|line| {
        let [x, y, x2, _] = line.ends();
        let is_swept = match extreme {
            0 => x == x2 && x > 1,
            // Drawing one more line before the sweep changes whose turn it is.
            1 => x == x2 && x > 1 && (x, y) != (dots, 1),
            // The left side of the middle row closes nothing, so the turn passes there.
            2 => x == x2 && (x > 1 || y == dots.div_ceil(2)),
            _ => true,
        };
        is_swept.then_some((y, x, x2))
    });
    lines.into_iter().try_for_each(|line| record.play(line)).ok()?;
    Some(Replay { reversed: vec![false; record.moves().len()], record })
}

pub fn generate(count: usize, rng: &mut Pcg64) -> Vec<Replay> {
    // The largest board comes first, so that even a few cases include it.
    let sizes = DOTS.rev().cycle().take(count).enumerate();
    let case = |(index, dots): (usize, usize)| match index / DOTS.count() {
        round @ (2 | 5 | 8 | 11) => extreme_game(dots, round / 3, rng),
        round if round % 3 == 2 => game(dots, index + round * 5, rng),
        // Steps of 7 visit all 16 patterns, and put dissimilar patterns first.
        round => targeted_game(dots, (round - round / 3) * 7 % 16, rng),
    };
    let mut cases: Vec<Replay> = sizes.filter_map(case).collect();
    cases.sort_by_key(|case| case.reversed.len());
    cases
}

/// Simpler cases: games on smaller boards, then this game with fewer of its lines reversed.
pub fn simpler(case: &Replay, rng: &mut Pcg64) -> Vec<Replay> {
    let dots = case.record.position().size().in_dots().0;
    let smaller = (*DOTS.start()..dots).flat_map(|dots| (0..SMALLER_GAMES).map(move |style| (dots, style)));
    let mut cases: Vec<Replay> = smaller.filter_map(|(dots, style)| game(dots, style, rng)).collect();
    let reversed: Vec<usize> = (0..case.reversed.len()).filter(|&index| case.reversed[index]).collect();
    let (early, late) = reversed.split_at(reversed.len() / 2);
    for straightened in [&reversed[..], early, late].into_iter().filter(|part| !part.is_empty()) {
        let reversed =
            (0..case.reversed.len()).map(|index| case.reversed[index] && !straightened.contains(&index)).collect();
        cases.push(Replay { record: case.record.clone(), reversed });
    }
    cases
}
