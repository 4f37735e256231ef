//! The judge's cases decide every four, length, place and size: a right solution that is broken in
//! any one of those ways fails.

use fourfold::Reader;
use fourfold_tasks::Task;
use fourfold_tasks::cheat::Cheat;
use fourfold_tasks::replay::Replay;

use crate::common::*;

struct Case<T> {
    input: String,
    task: T,
}

/// The seeded cases that this `judge` command gives to a solution.
fn cases<T: Task>(command: &str) -> Vec<Case<T>> {
    let mut cases = Vec::new();
    for (input, _) in exported(command) {
        let task = T::read(&T::standard(), &mut Reader::new(input.as_bytes())).unwrap();
        cases.push(Case { input, task });
    }
    cases
}

const COLUMNS: usize = 7;
const ROWS: usize = 6;

/// Cells as columns and rows from the top left, from 0.
type Four = [(usize, usize); 4];

fn every_four() -> Vec<Four> {
    let mut fours = Vec::new();
    for y in 0..ROWS as isize {
        for x in 0..COLUMNS as isize {
            for (right, down) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                if x + 3 * right < COLUMNS as isize && (0..ROWS as isize).contains(&(y + 3 * down)) {
                    fours.push([0, 1, 2, 3].map(|step| ((x + step * right) as usize, (y + step * down) as usize)));
                }
            }
        }
    }
    fours
}

/// What a solution of the cheat task overlooks.
#[derive(Clone, Copy, PartialEq)]
enum Overlooked {
    Nothing,
    Four(Four),
    AnswersOfLength(usize),
}

/// The drops with which Red makes `four`, unless it holds a blue disc.
fn drops_for(four: Four, rows: &[&[u8]]) -> Option<Vec<usize>> {
    let mut needed = [0; COLUMNS];
    for (x, y) in four {
        if rows[y][x] == b'B' {
            return None;
        }
        let empty_cells = rows[y..].iter().filter(|row| row[x] == b'.').count();
        needed[x] = needed[x].max(empty_cells);
    }
    Some((1..).zip(needed).flat_map(|(column, count)| std::iter::repeat_n(column, count)).collect())
}

fn cheat(input: &str, fours: &[Four], overlooked: Overlooked) -> String {
    let rows: Vec<&[u8]> = input.lines().map(str::as_bytes).collect();
    let shortest = fours
        .iter()
        .filter(|&&four| overlooked != Overlooked::Four(four))
        .filter_map(|&four| drops_for(four, &rows))
        .filter(|drops| overlooked != Overlooked::AnswersOfLength(drops.len()))
        .min_by_key(Vec::len);
    match shortest {
        Some(drops) => drops.iter().map(usize::to_string).collect::<Vec<_>>().join(" "),
        None => "-1".to_owned(),
    }
}

#[test]
fn every_four_and_every_length_decides_a_case() {
    let fours = every_four();
    assert_eq!(fours.len(), 69);
    for command in ["connect4 judge", "connect4 judge --seed 2"] {
        let cases = cases::<Cheat>(command);
        let passes = |overlooked| {
            cases.iter().all(|case| {
                let output = cheat(&case.input, &fours, overlooked);
                case.task.find_error_in_output(output.as_bytes()).is_none()
            })
        };

        assert!(passes(Overlooked::Nothing));
        for &four in &fours {
            assert!(!passes(Overlooked::Four(four)), "{command}: {four:?}");
        }
        for length in 1..=10 {
            assert!(!passes(Overlooked::AnswersOfLength(length)), "{command}: {length} drops");
        }
    }
}

/// A line as it is written: `x1 y1 x2 y2`.
type Ends = [usize; 4];

/// The boxes that a line closes. The one before it is above it or to its left.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Closed {
    before: bool,
    after: bool,
}

/// A bug that overlooks the boxes of the line `ends`, when it closes exactly the boxes `closed`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct BlindSpot {
    ends: Ends,
    closed: Closed,
}

fn replay(moves: &[Ends], blind_spot: Option<BlindSpot>) -> String {
    // The array has a margin all round the largest board.
    let mut sides = [[0; 11]; 11];
    let mut add_side = |x: usize, y: usize| {
        sides[x][y] += 1;
        sides[x][y] == 4
    };

    let mut movers = String::new();
    let mut boxes = [0; 2];
    let mut player = 0;
    for &ends in moves {
        let [x1, y1, x2, y2] = ends;
        let x = x1.min(x2);
        let y = y1.min(y2);
        let before = if x1 == x2 { add_side(x - 1, y) } else { add_side(x, y - 1) };
        let after = add_side(x, y);

        let is_overlooked = blind_spot == Some(BlindSpot { ends, closed: Closed { before, after } });
        let gained = if is_overlooked { 0 } else { usize::from(before) + usize::from(after) };
        movers.push(['A', 'B'][player]);
        boxes[player] += gained;
        if gained == 0 {
            player = 1 - player;
        }
    }
    format!("{movers}\n{} {}\n", boxes[0], boxes[1])
}

/// Every blind spot that a solution could have at this line, written either way round.
fn blind_spots([x1, y1, x2, y2]: Ends, dots: usize) -> Vec<BlindSpot> {
    let place = if x1 == x2 { x1 } else { y1 };
    let mut spots = Vec::new();
    for (before, after) in [(true, false), (false, true), (true, true)] {
        let is_off_the_board = (before && place == 1) || (after && place == dots);
        if is_off_the_board {
            continue;
        }
        for ends in [[x1, y1, x2, y2], [x2, y2, x1, y1]] {
            spots.push(BlindSpot { ends, closed: Closed { before, after } });
        }
    }
    spots
}

struct Game {
    dots: usize,
    moves: Vec<Ends>,
    answer: String,
}

impl Game {
    fn of(case: &Case<Replay>) -> Self {
        let numbers: Vec<usize> = case.input.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let (moves, _) = numbers[1..].as_chunks();
        Self { dots: numbers[0], moves: moves.to_vec(), answer: case.task.answer() }
    }
}

#[test]
fn every_place_on_every_size_decides_a_case() {
    let all_games: Vec<Game> = cases("boxes judge").iter().map(Game::of).collect();
    let mut mutants = 0;
    for dots in 3..=10 {
        let games: Vec<&Game> = all_games.iter().filter(|game| game.dots == dots).collect();
        let passes = |blind_spot| games.iter().all(|game| replay(&game.moves, blind_spot) == game.answer);
        assert!(passes(None));

        // Any whole game has every line of the board.
        for &line in &games[0].moves {
            for blind_spot in blind_spots(line, dots) {
                assert!(!passes(Some(blind_spot)), "{dots} dots: {blind_spot:?}");
                mutants += 1;
            }
        }
    }
    assert_eq!(mutants, 3232);
}
