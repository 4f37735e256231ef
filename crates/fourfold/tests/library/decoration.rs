//! A random position, printed with random symbols and decoration, reads back as itself or is refused.

use fourfold::Reader;
use fourfold::connect4::{Grid, Notation};
use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::common::*;

/// For an empty cell, the first player and the second. Those at the start need not be named.
const SYMBOLS: [[&str; 3]; 18] = [
    [".", "R", "B"],
    [".", "X", "O"],
    ["-", "x", "o"],
    ["_", "R", "Y"],
    ["0", "1", "2"],
    ["⚪", "🔴", "🟡"],
    [" ", "X", "O"],
    ["0", "1", "-1"],
    ["⚪", "🔵", "🟡"],
    ["O", "X", "Y"],
    [".", "0", "1"],
    ["-1", "0", "1"],
    ["2", "0", "1"],
    ["b", "x", "o"],
    [".", "R", "X"],
    ["+", "@", "*"],
    ["E", "W", "K"],
    ["none", "red", "yellow"],
];
const USUAL: usize = 8;
/// What stands before a row's cells, between them, and after them.
const WALLS: [[&str; 3]; 9] = [
    ["", "", ""],
    ["", " ", ""],
    ["", ",", ""],
    ["[", ", ", "]"],
    ["|", "|", "|"],
    ["│ ", " │ ", " │"],
    ["║ ", " ", " ║"],
    ["[", "][", "]"],
    ["['", "', '", "']"],
];
const RULES: [&str; 6] = ["-------------", "+---+---+", "=======", "└─┴─┴─┘", "_______________", "|---|---|---|"];
const LABELS: [&str; 4] = ["1234567", "0 1 2 3 4 5 6", "| a | b | c | d | e | f | g |", " 1  2  3  4  5  6  7"];

fn maybe<'a>(choices: &[&'a str], rng: &mut Pcg64) -> Option<&'a str> {
    choices.choose(rng).copied().filter(|_| rng.random())
}

fn decorated(grid: &Grid, symbols: [&str; 3], rng: &mut Pcg64) -> String {
    // Blank cells need a frame, and a run such as `0-11` needs separators.
    let first_walls = if symbols[0] == " " { 4 } else { usize::from(symbols.contains(&"-1")) };
    let [left, between, right] = WALLS[first_walls..].choose(rng).unwrap();
    let (is_numbered, rule_between) = (rng.random_bool(0.3), maybe(&RULES, rng).filter(|_| rng.random()));
    let mut lines = vec![maybe(&["Position:", "Game 12"], rng), maybe(&LABELS, rng), maybe(&RULES, rng)];
    let rows = [6, 5, 4, 3, 2, 1].map(|y| {
        let cells = (1..=7).map(|x| symbols[grid.disc((x, y)).map_or(0, |player| 1 + player as usize)]);
        let label = if is_numbered { format!("{y} ") } else { String::new() };
        format!("{label}{left}{}{right}", cells.collect::<Vec<_>>().join(between))
    });
    lines.extend(rows.iter().flat_map(|row| [Some(row.as_str()), rule_between]));
    lines.extend([maybe(&RULES, rng), maybe(&LABELS, rng)]);
    lines.into_iter().flatten().map(|line| format!("{line}\n")).collect()
}

#[test]
fn a_decorated_board_is_itself_or_is_refused() {
    let mut rng = rng(5);
    for (index, symbols) in SYMBOLS.into_iter().enumerate().cycle().take(1800) {
        // With fewer than two moves, a board does not show all three of its symbols.
        let game = random_game(empty_connect4(7, 6), rng.random_range(2..42), &mut rng);
        let (grid, text) = (game.position().grid(), decorated(game.position().grid(), symbols, &mut rng));
        let named = Notation::default().with_symbols(symbols.join(",").parse().unwrap());
        assert_eq!(named.read_grid(&mut Reader::new(text.as_bytes())).as_ref(), Ok(grid), "{symbols:?}\n{text}");
        let twice = format!("{text}\n{text}");
        let mut batch = Reader::new(twice.as_bytes());
        let grids: Vec<_> = std::iter::from_fn(|| named.next_grid(&mut batch)).collect();
        assert_eq!(grids, vec![Ok(grid.clone()); 2], "{symbols:?}\n{twice}");
        match text.parse::<Grid>() {
            Ok(read) => assert_eq!(&read, grid, "{text}"),
            Err(error) => assert!(index >= USUAL, "{error}\n{text}"),
        }
    }
}
