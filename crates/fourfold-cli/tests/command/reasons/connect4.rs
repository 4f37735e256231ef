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

    /// Plays out all that the mover can do against answers on top, and between `spares`. The
    /// follower must never lose, and if it has `gains` must win, by them if by nothing sooner.
    fn holds_by_following(&self, spares: &[Cell], gains: &[Cell], seen: &mut HashSet<Self>) -> bool {
        let leads = self.playable();
        if leads.is_empty() || !seen.insert(self.clone()) {
            return !leads.is_empty() || gains.is_empty();
        }
        leads.into_iter().all(|lead| {
            let mut next = self.clone();
            next.columns[lead.0 - 1].push(true);
            let other_spare = spares.iter().find(|&&spare| spare == next.next_cell(spare.0));
            let answer = if spares.contains(&lead) { *other_spare.unwrap() } else { next.next_cell(lead.0) };
            let wins = next.wins_at(false, answer);
            next.columns[answer.0 - 1].push(false);
            let has_gains = !gains.is_empty() && gains.iter().all(|&(x, y)| next.columns[x - 1].len() >= y);
            !self.wins_at(true, lead)
                && !gains.contains(&lead)
                && answer.1 <= self.height
                && (wins || !has_gains && next.holds_by_following(spares, gains, seen))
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

/// The mover of `position` cannot stop both of the named cells.
fn faces_double_threat(position: &Position, text: &str) {
    let (board, named) = (Board::of(position), cells(text));
    let [first, second] = named[..] else { panic!("two cells") };
    assert!(board.wins_now(true).is_empty() && board.wins_now(false).contains(&first) && board.wins_at(false, second));
    assert!(first != second && (board.playable().contains(&second) || second == (first.0, first.1 + 1)));
}

fn check_strategy(position: &Position, text: &str) {
    let (board, strategy) = (Board::of(position), following(text, "only has to answer on top").unwrap());
    assert!(["now", "then"].iter().any(|when| text.contains(&format!("{} {when} only has", name(position, false)))));
    let spares: Vec<Cell> = numbers(strategy).into_iter().map(|x| board.next_cell(x)).collect();
    let gains = following(text, "As the board fills").map(cells).unwrap_or_default();
    assert_eq!(gains.is_empty(), text.contains(&format!("{} can never make four", name(position, true))));
    assert!(board.holds_by_following(&spares, &gains, &mut HashSet::new()));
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
    let board = Board::of(position);
    let (landing, named) = (board.next_cell(claim.played.number()), cells(text));
    for (words, parity) in [("an odd row", 1), ("an even row", 0)] {
        assert!(text.split_once(words).is_none_or(|(before, _)| cells(before).last().unwrap().1 % 2 == parity));
    }
    if let Some(fixed) = fixed_kind(&board, landing) {
        assert!(
            *kind == fixed && text.starts_with(name(position, true)) && board.wins_at(fixed == "missed-win", named[0])
        );
        assert!(if fixed == "under-threat" {
            named[0] == (landing.0, landing.1 + 1)
        } else {
            board.playable().contains(&named[0])
        });
        return assert!(named[0] != landing);
    }
    let is_missed = kind.starts_with("missed-");
    let (line, sign) = if is_missed { (&claim.better, 1) } else { (&claim.line, -1) };
    let at = |from_end: usize| after(position, &line[..line.len() - from_end]);
    assert!(!is_missed || claim.score(&line[..1]) > claim.score(&[claim.played]));
    if text.contains("In one line of best play") {
        assert!(claim.is_best_play(line) && sign * claim.score(line) > 0);
        assert!(!is_missed || claim.score(&line[..1]) == claim.score(&[]));
        assert!(following(text, "begins with column").is_none_or(|first| numbers(first) == [line[0].number()]));
    }
    match kind.trim_start_matches("missed-") {
        "" => {}
        "spent-threat" => assert!(named == [(landing.0, landing.1 + 1)] && board.wins_at(true, named[0])),
        "forcing-run" => {
            let attack = usize::from(!is_missed);
            for made in (attack + 1..line.len() - 3).step_by(2) {
                let faced = Board::of(&after(position, &line[..made]));
                assert!(
                    faced.wins_now(true).is_empty() && faced.wins_now(false) == [faced.next_cell(line[made].number())]
                );
            }
            let (moves, threats) = text.split_once("makes a double threat").unwrap();
            let attacks: Vec<_> =
                line[attack..line.len() - 1].iter().step_by(2).map(|column| column.number()).collect();
            assert!(numbers(moves) == attacks && moves.contains(name(&at(2), false)));
            faces_double_threat(&at(2), threats);
            assert!(at(0).ending().is_some() && sign * claim.score(line) > 0);
            assert!(!text.contains("quicker") || claim.is_best_play(line));
        }
        "follow-up" => {
            assert_eq!(numbers(following(text, "plays column").unwrap()), [line.last().unwrap().number()]);
            check_strategy(&at(0), text);
        }
        "zugzwang" if text.contains("only has to") => check_strategy(&at(0), text),
        "zugzwang" => {
            let cornered = Board::of(&at(2));
            assert!(
                cornered.wins_now(false).is_empty()
                    && cornered.playable().iter().all(|&(x, y)| cornered.wins_at(false, (x, y + 1)))
            );
            assert_eq!(Board::of(&at(1)).next_cell(line[line.len() - 2].number()), named[0]);
            let start = Board::of(&after(position, &line[..usize::from(!is_missed)]));
            assert_eq!(text.contains(&format!("{} has a threat", name(&at(2), false))), start.wins_at(true, named[0]));
        }
        "double-threat" => faces_double_threat(&at(2), following(text, "double threat").unwrap()),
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
    assert_eq!(kinds.keys().filter(|kind| !kind.is_empty()).count(), 12, "{kinds:?}");
}
