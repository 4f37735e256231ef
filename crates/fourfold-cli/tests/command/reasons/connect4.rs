//! Connect Four's claims.

use std::collections::HashSet;

use fourfold::Game;
use fourfold::connect4::{Column, Notation, Position, Size};

use super::{Claim, after, check_reviews, following, games, numbers, solver};

type Cell = (usize, usize);

/// Each column's discs from the bottom, true for the mover's.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Board {
    columns: Vec<Vec<bool>>,
    height: usize,
}

impl Board {
    fn of(position: &Position) -> Self {
        let (grid, size) = (position.grid(), position.grid().size());
        let column = |x| (1..).map_while(|y| grid.disc((x, y))).map(|player| player == position.to_move()).collect();
        Self { columns: (1..=size.width()).map(column).collect(), height: size.height() }
    }

    fn next_cell(&self, x: usize) -> Cell {
        (x, self.columns[x - 1].len() + 1)
    }

    fn playable(&self) -> Vec<Cell> {
        (1..=self.columns.len()).map(|x| self.next_cell(x)).filter(|&(_, y)| y <= self.height).collect()
    }

    fn wins_at(&self, mover: bool, (x, y): Cell) -> bool {
        let has = |x: isize, y: isize| {
            x >= 1
                && y >= 1
                && self.columns.get(x as usize - 1).and_then(|discs| discs.get(y as usize - 1)) == Some(&mover)
        };
        let run =
            |dx: isize, dy: isize| (1..).take_while(|step| has(x as isize + dx * step, y as isize + dy * step)).count();
        (self.next_cell(x).1..=self.height).contains(&y)
            && [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
    }

    fn wins_now(&self, mover: bool) -> Vec<Cell> {
        self.playable().into_iter().filter(|&cell| self.wins_at(mover, cell)).collect()
    }

    /// How many lines of four through a cell do not have discs of both players.
    fn open_fours(&self, (x, y): Cell) -> usize {
        let disc = |x: isize, y: isize| {
            let column = self.columns.get(usize::try_from(x - 1).ok()?)?;
            (1..=self.height as isize).contains(&y).then(|| column.get(y as usize - 1).copied())
        };
        let lines = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().flat_map(|(dx, dy)| {
            (-3..=0).filter_map(move |first| {
                (first..first + 4).map(|at| disc(x as isize + dx * at, y as isize + dy * at)).collect()
            })
        });
        lines.filter(|four: &Vec<_>| !four.contains(&Some(true)) || !four.contains(&Some(false))).count()
    }

    /// The board after a disc in column `x`, from the other player's side.
    fn after(&self, x: usize) -> Self {
        let mut next = self.clone();
        next.columns[x - 1].push(true);
        next.columns.iter_mut().flatten().for_each(|disc| *disc = !*disc);
        next
    }

    /// Whether the mover wins with moves that each threaten to make four at once.
    fn wins_by_force(&self) -> bool {
        !self.wins_now(true).is_empty()
            || self.playable().into_iter().map(|(x, _)| self.after(x)).any(|faced| {
                let blocked = faced.wins_now(false).first().map(|&(x, _)| faced.after(x));
                faced.wins_now(true).is_empty() && blocked.is_some_and(|blocked| blocked.wins_by_force())
            })
    }

    /// Plays out all that the mover can do against answers on top, and between `spares`. The follower must never
    /// lose, and must win if it `has_to_win`.
    fn holds_by_following(&self, spares: &[Cell], has_to_win: bool, seen: &mut HashSet<Self>) -> bool {
        let leads = self.playable();
        if leads.is_empty() || !seen.insert(self.clone()) {
            return !leads.is_empty() || !has_to_win;
        }
        leads.into_iter().all(|lead| {
            let next = self.after(lead.0);
            let other_spare = spares.iter().copied().find(|&spare| spare == next.next_cell(spare.0));
            let answer = if spares.contains(&lead) { other_spare } else { Some(next.next_cell(lead.0)) };
            answer.filter(|answer| answer.1 <= self.height && !self.wins_at(true, lead)).is_some_and(|answer| {
                next.wins_at(true, answer) || next.after(answer.0).holds_by_following(spares, has_to_win, seen)
            })
        })
    }
}

fn cells(text: &str) -> Vec<Cell> {
    let cell = |piece: &str| piece.split_once(", row ").map(|(x, y)| (x.parse().unwrap(), numbers(y)[0]));
    text.split("column ")
        .skip(1)
        .filter(|piece| piece.split(", row ").next().unwrap().parse::<u8>().is_ok())
        .filter_map(cell)
        .collect()
}

fn name(position: &Position, is_mover: bool) -> &'static str {
    ["Red", "Blue"][if is_mover { position.to_move() } else { !position.to_move() } as usize]
}

/// The mover of `position` cannot stop both of the threats that `text` names.
fn faces_two_threats(position: &Position, text: &str) {
    let (board, named) = (Board::of(position), following(text, "two threats").unwrap());
    let [first, second] = match numbers(named)[..] {
        [x] if named.contains("one above the other") => [board.next_cell(x), (x, board.next_cell(x).1 + 1)],
        [one, other] if one != other => [board.next_cell(one), board.next_cell(other)],
        _ => panic!("two cells"),
    };
    assert!(board.wins_now(true).is_empty() && board.wins_at(false, first) && board.wins_at(false, second));
}

/// The columns with an odd number of empty cells are paired. A column with the follower's threat may be the exception.
fn check_strategy(position: &Position, text: &str) {
    let board = Board::of(position);
    let is_odd = |(_, y): Cell| (board.height - y).is_multiple_of(2);
    let has_to_win = !text.contains(&format!("so {} never makes four", name(position, true)));
    assert!((0..=board.columns.len()).any(|exception| {
        let spares: Vec<Cell> =
            board.playable().into_iter().filter(|&cell| is_odd(cell) != (cell.0 == exception)).collect();
        spares.is_empty() != text.contains("paired")
            && board.holds_by_following(&spares, has_to_win, &mut HashSet::new())
    }));
}

/// How many moves the winner needs, if the mover of `position` scores `score`.
fn horizon(position: &Position, score: i32) -> usize {
    (position.empty_cells() + usize::from(score > 0)) / 2 + 1 - score.unsigned_abs() as usize
}

/// Checks the sentence that says what the better moves do.
fn check_better(claim: &Claim<'_, Position>, sentence: &str) {
    let (board, names) = (Board::of(&claim.position), sentence.strip_prefix("Column ").unwrap());
    let end = ["wins", "holds", "prevents", "makes", "takes", "lies"]
        .iter()
        .filter_map(|verb| names.find(verb))
        .min()
        .unwrap();
    for x in numbers(&names[..end]) {
        let score = claim.score(&[Column::new(x).unwrap()]);
        assert_eq!(score, claim.score(&[]));
        assert!(sentence.contains(&match score {
            0 => "holds the draw".to_owned(),
            1.. => "wins".to_owned(),
            _ => format!("holds out for {} move", horizon(&claim.position, score)),
        }));
        assert!(!sentence.contains("prevents that") || !board.after(x).wins_by_force());
        for threat in following(sentence, "makes a threat in").map(cells).unwrap_or_default() {
            assert!(board.after(x).wins_at(false, threat) && !board.wins_at(true, threat));
        }
        if let Some(counts) = following(sentence, "lies on") {
            assert_eq!(numbers(counts), [x, claim.played.number()].map(|x| board.open_fours(board.next_cell(x))));
        }
        let mut theirs = board.clone();
        theirs.columns[x - 1].push(false);
        let mut all = (1..=board.columns.len()).flat_map(|x| (1..=board.height).map(move |y| (x, y)));
        assert!(
            !sentence.contains("takes the cell")
                || all.any(|at| theirs.wins_at(false, at) && !board.wins_at(false, at))
        );
    }
}

/// The kinds that the contract fixes, in its order.
fn fixed_kind(board: &Board, (x, y): Cell) -> Option<&'static str> {
    let fits = [
        !board.wins_now(true).is_empty(),
        board.wins_now(false).iter().any(|&open| open != (x, y)),
        board.wins_at(false, (x, y + 1)),
    ];
    ["missed-win", "missed-block", "under-threat"].into_iter().zip(fits).find(|&(_, fits)| fits).map(|(kind, _)| kind)
}

fn check(claim: &Claim<'_, Position>) {
    let Claim { position, kind, text, .. } = claim;
    let (board, is_missed) = (Board::of(position), kind.starts_with("missed-"));
    let (landing, (first, second)) =
        (board.next_cell(claim.played.number()), text.split_once(". ").unwrap_or((text, "")));
    assert!(fixed_kind(&board, landing).is_none_or(|fixed| fixed == *kind));
    if second.starts_with("Column") {
        check_better(claim, second);
    }
    let (line, plan, sign) = if is_missed { (&claim.better, second, 1) } else { (&claim.line, first, -1) };
    let at = |from_end: usize| after(position, &line[..line.len() - from_end]);
    let (attack, above) = (usize::from(!is_missed), (landing.0, landing.1 + 1));
    assert!(!is_missed || claim.score(&line[..1]) > claim.score(&[claim.played]));
    match kind.trim_start_matches("missed-") {
        "" => {}
        "win" => assert!(board.wins_at(true, board.next_cell(numbers(text)[0]))),
        "block" => {
            let (x, y) = board.next_cell(*numbers(text).last().unwrap());
            assert!(text.starts_with(name(position, false)) && board.wins_now(false) == [(x, y)]);
            assert!(following(text, "three in row").is_none_or(|row| numbers(row)[0] == y));
            assert!(!text.contains("three in column") || board.columns[x - 1].ends_with(&[false; 3]));
        }
        "under-threat" => assert!(cells(first) == [above] && board.wins_at(false, above)),
        "spent-threat" => assert!(cells(first) == [above] && board.wins_at(true, above)),
        "forcing-run" => {
            for made in (attack + 1..line.len() - 3).step_by(2) {
                let faced = Board::of(&after(position, &line[..made]));
                assert!(
                    faced.wins_now(true).is_empty() && faced.wins_now(false) == [faced.next_cell(line[made].number())]
                );
            }
            let moves = plan.split_once("which makes").unwrap().0;
            let attacks: Vec<_> =
                line[attack..line.len() - 1].iter().step_by(2).map(|column| column.number()).collect();
            let summary = [attacks.len() - 1, attacks[0], attacks[attacks.len() - 1]];
            assert_eq!(numbers(moves), if moves.contains("starting with") { &summary[..] } else { &attacks });
            assert!(moves.contains(name(&at(2), false)) && at(0).ending().is_some() && sign * claim.score(line) > 0);
            faces_two_threats(&at(2), plan);
            assert!(!text.contains("quicker") || claim.is_best_play(line));
        }
        "follow-up" => {
            assert_eq!(numbers(plan), [line.last().unwrap().number()]);
            check_strategy(&at(0), plan);
        }
        short @ ("zugzwang" | "double-threat") => {
            assert!(claim.is_best_play(line) && at(0).ending().is_some() && sign * claim.score(line) > 0);
            assert_eq!(numbers(plan)[..2], [line[attack].number(), (line.len() - attack).div_ceil(2)]);
            let cornered = Board::of(&at(2));
            match short {
                "zugzwang" => assert!(cornered.playable().iter().all(|&(x, y)| cornered.wins_at(false, (x, y + 1)))),
                _ => faces_two_threats(&at(2), plan),
            }
        }
        "deep-loss" | "deep-win" => {
            let score = if is_missed { claim.score(&[]) } else { claim.score(&[claim.played]) };
            let winner = if is_missed { board.clone() } else { board.after(landing.0) };
            assert!(numbers(first) == [horizon(position, score)] && numbers(first)[0] > 3 && sign * score > 0);
            assert!(!winner.wins_by_force());
        }
        other => panic!("{other} is unchecked"),
    }
}

#[test]
fn every_reason_is_true() {
    let solver = solver();
    let starts = [Size::STANDARD, Size::STANDARD, Size::STANDARD, Size::new(5, 5).unwrap()].map(Position::new);
    let written = |record| (Notation::default().write_captioned(&record), record);
    let games: Vec<_> = games(&solver, &starts).into_iter().map(written).map(|(text, record)| (record, text)).collect();
    let kinds = check_reviews(
        "connect4",
        &solver,
        &games,
        |number| Column::new(number.as_u64().unwrap() as usize).unwrap(),
        check,
    );
    assert_eq!(kinds.keys().filter(|kind| !kind.is_empty()).count(), 14, "{kinds:?}");
}
