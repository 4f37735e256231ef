//! The judge's cases decide every four, length, place and size: a right solution that is broken in
//! any one of those ways fails.

use fourfold::Reader;
use fourfold_tasks::Task;
use fourfold_tasks::cheat::Cheat;
use fourfold_tasks::replay::Replay;

use crate::common::*;

/// The seeded cases of `judge`, as it gives them to a solution.
fn cases<T: Task>(game: &str, options: &str) -> Vec<(String, T)> {
    let read = |input: &str| T::read(&T::standard(), &mut Reader::new(input.as_bytes())).unwrap();
    exported(&format!("{game} judge{options}")).iter().map(|(input, _)| (input.clone(), read(input))).collect()
}

/// Cells as columns and rows from the top left, from 0.
type Four = [(usize, usize); 4];

fn every_four() -> Vec<Four> {
    let fours = (0..42).flat_map(|at: isize| {
        [(0, 1), (1, 0), (1, 1), (1, -1)]
            .map(|(right, down)| [0, 1, 2, 3].map(|step| (at % 7 + step * right, at / 7 + step * down)))
    });
    fours
        .filter(|four| four[3].0 < 7 && (0..6).contains(&four[3].1))
        .map(|four| four.map(|(x, y)| (x as usize, y as usize)))
        .collect()
}

/// A solution that sees only `fours`, and overlooks an answer of the length `blind`.
fn cheat(input: &str, fours: impl Iterator<Item = Four>, blind: usize) -> String {
    let cell = |x: usize, y: usize| input.as_bytes()[8 * y + x];
    let drops = |four: Four| {
        let in_column = |x| {
            four.iter()
                .filter(|cell| cell.0 == x)
                .map(|&(_, top)| (top..6).filter(|&y| cell(x, y) == b'.').count())
                .max()
        };
        (0..7).flat_map(|x| vec![(x + 1).to_string(); in_column(x).unwrap_or(0)]).collect::<Vec<_>>()
    };
    let open = fours.filter(|four| four.iter().all(|&(x, y)| cell(x, y) != b'B'));
    open.map(drops)
        .filter(|drops| drops.len() != blind)
        .min_by_key(Vec::len)
        .map_or("-1".to_owned(), |drops| drops.join(" "))
}

#[test]
fn every_four_and_every_length_decides_a_case() {
    let fours = every_four();
    assert_eq!(fours.len(), 69);
    for options in ["", " --seed 2"] {
        let cases = cases::<Cheat>("connect4", options);
        let passes = |ignored: Option<Four>, blind| {
            let seen = || fours.iter().copied().filter(|&four| Some(four) != ignored);
            cases
                .iter()
                .all(|(input, case)| case.find_error_in_output(cheat(input, seen(), blind).as_bytes()).is_none())
        };
        assert!(passes(None, 0));
        assert_eq!(fours.iter().find(|&&four| passes(Some(four), 0)), None);
        assert_eq!((1..=10).find(|&length| passes(None, length)), None);
    }
}

/// A solution that, for the move written as `ends`, overlooks the boxes that it closes when they
/// are just those in `blind`: before the line, and after it.
fn replay(moves: &[[usize; 4]], ends: [usize; 4], blind: [bool; 2]) -> String {
    let (mut sides, mut movers, mut boxes, mut player) = ([[0; 11]; 11], String::new(), [0; 2], 0);
    for &[x1, y1, x2, y2] in moves {
        let (x, y) = (x1.min(x2), y1.min(y2));
        let closes = [(x - usize::from(x1 == x2), y - usize::from(y1 == y2)), (x, y)].map(|(x, y)| {
            sides[x][y] += 1;
            sides[x][y] == 4
        });
        let closed = if ([x1, y1, x2, y2], closes) == (ends, blind) {
            0
        } else {
            usize::from(closes[0]) + usize::from(closes[1])
        };
        movers.push(['A', 'B'][player]);
        boxes[player] += closed;
        player ^= usize::from(closed == 0);
    }
    format!("{movers}\n{} {}\n", boxes[0], boxes[1])
}

#[test]
fn every_place_on_every_size_decides_a_case() {
    let (cases, mut mutants) = (cases::<Replay>("boxes", ""), 0);
    for dots in 3..=10 {
        let moves_of = |input: &str| {
            input
                .split_whitespace()
                .skip(1)
                .map(|word| word.parse().unwrap())
                .collect::<Vec<usize>>()
                .as_chunks()
                .0
                .to_vec()
        };
        let of_size = cases.iter().filter(|(input, _)| input.starts_with(&format!("{dots}\n")));
        let games: Vec<(Vec<[usize; 4]>, String)> =
            of_size.map(|(input, case)| (moves_of(input), case.answer())).collect();
        let passes = |ends, blind| games.iter().all(|(moves, answer)| replay(moves, ends, blind) == *answer);
        assert!(passes([0; 4], [true; 2]));
        for &[x1, y1, x2, y2] in &games[0].0 {
            let place = if x1 == x2 { x1 } else { y1 };
            let possible = [[true, false], [false, true], [true, true]]
                .into_iter()
                .filter(|[before, after]| (!before || place > 1) && (!after || place < dots));
            for (blind, ends) in possible.flat_map(|blind| [(blind, [x1, y1, x2, y2]), (blind, [x2, y2, x1, y1])]) {
                assert!(!passes(ends, blind), "{dots} dots, {ends:?}, {blind:?}");
                mutants += 1;
            }
        }
    }
    assert_eq!(mutants, 3232);
}
