//! Games for trying a solution of the Dots and Boxes task.

use std::ops::RangeInclusive;

use fourfold::boxes::{Line, Position, Size};
use fourfold::{Game, Record};
use rand::Rng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

const DOTS: RangeInclusive<usize> = 3..=10;
/// Games to try on each smaller board, for a failure that was found on a large one.
const SMALLER_GAMES: usize = 12;

pub struct Replay {
    pub record: Record<Position>,
    /// For each move, whether the input writes its larger end first.
    pub reversed: Vec<bool>,
}

/// `style` chooses the order of the lines and the way round that they are written.
fn game(dots: usize, style: usize, rng: &mut Pcg64) -> Option<Replay> {
    let mut record = Record::new(Position::new(Size::dots(dots, dots).ok()?));
    let mut lines = record.position().moves();
    lines.shuffle(rng);
    let is_upright = |line: &Line| line.ends()[0] == line.ends()[2];
    match style % 4 {
        // Rows first, then every other upright: the rest each close two boxes.
        1 => lines.sort_by_key(|line| (is_upright(line), is_upright(line) && line.ends()[0] % 2 == 0)),
        // The border last, so that boxes are closed from every side of it.
        2 => lines.sort_by_key(|line| {
            line.ends().as_chunks::<2>().0.iter().all(|end| end.contains(&1) || end.contains(&dots))
        }),
        _ => {}
    }
    let reversed = lines.iter().map(|_| rng.random_bool([0.0, 0.5, 1.0][style % 3])).collect();
    lines.into_iter().try_for_each(|line| record.play(line)).ok()?;
    Some(Replay { record, reversed })
}

pub fn generate(count: usize, rng: &mut Pcg64) -> Vec<Replay> {
    // The largest board comes first, so that even a few cases include it.
    let sizes = DOTS.rev().cycle().take(count).enumerate();
    let mut cases: Vec<Replay> =
        sizes.filter_map(|(index, dots)| game(dots, index + index / DOTS.count() * 5, rng)).collect();
    cases.sort_by_key(|case| case.reversed.len());
    cases
}

/// Games on smaller boards, then this game with fewer of its lines reversed.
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
