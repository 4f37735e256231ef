//! Checks the data of every Connect Four reason against a board of the tests' own.

mod board;

use std::collections::HashSet;

use board::Board;
use fourfold::connect4::{Cell, Claimeven, Column, Position, Size};
use fourfold::{Ending, Game, Limits};
use fourfold_coach::connect4::{Clue, Idea, Mistake, Tactic, Win};
use fourfold_coach::{Coach, Reason};

use crate::common::{Scorer, after, check_reviews, games, solver};

/// How many moves the winner needs, if the mover of `position` scores `score`.
fn horizon(position: &Position, score: i32) -> usize {
    (position.empty_cells() + usize::from(score > 0)) / 2 + 1 - score.unsigned_abs() as usize
}

/// The mover of `position` cannot stop both of the opponent's `threats`.
fn check_double_threat(position: &Position, [first, second]: [Cell; 2]) {
    let board = Board::of(position);
    assert!(board.wins_now(true).is_empty() && board.wins_now(false).contains(&first));
    assert!(board.wins_at(false, second) && second != first);
    assert!(board.playable().contains(&second) || second == (first.0, first.1 + 1));
}

/// The mover of `position` cannot beat the `strategy`.
fn check_strategy(position: &Position, strategy: &Claimeven) {
    let has_to_win = !strategy.winning_cells.is_empty();
    assert!(Board::of(position).holds_by_following(&strategy.spares, has_to_win, &mut HashSet::new()));
}

/// `win` is for the mover of the scorer's position.
fn check_win(win: &Win, scorer: &Scorer<'_, Position>) {
    let variation = &win.variation;
    let after_moves = |made: usize| after(scorer.position, &variation[..made]);
    let cornered = || after_moves(variation.len() - 2);
    match &win.tactic {
        Tactic::Claimeven(strategy) => return check_strategy(&after_moves(1), strategy),
        Tactic::ForcingRun(threats) => {
            for made in (1..variation.len() - 3).step_by(2) {
                let faced = Board::of(&after_moves(made));
                assert!(faced.wins_now(true).is_empty());
                assert_eq!(faced.wins_now(false), [faced.next_cell(variation[made].number())]);
            }
            check_double_threat(&cornered(), *threats);
        }
        Tactic::DoubleThreat(threats) => {
            assert!(scorer.is_best(variation[0]) && scorer.is_best_play(variation));
            check_double_threat(&cornered(), *threats);
        }
        Tactic::Zugzwang(threats) => {
            assert!(scorer.is_best(variation[0]) && scorer.is_best_play(variation));
            let board = Board::of(&cornered());
            let uncovered: Vec<Cell> = board.playable().into_iter().map(|(x, y)| (x, y + 1)).collect();
            assert!(*threats == uncovered && threats.iter().all(|&threat| board.wins_at(false, threat)));
        }
        other => panic!("{other:?} is unchecked"),
    }
    assert_eq!(after_moves(variation.len()).ending(), Some(Ending::Won(scorer.position.to_move())));
}

/// The first of the three simplest kinds that fits, since a reason must prefer these.
fn simplest_kind(board: &Board, (x, y): Cell) -> Option<&'static str> {
    if !board.wins_now(true).is_empty() {
        Some("missed-win")
    } else if board.wins_now(false).iter().any(|&open| open != (x, y)) {
        Some("missed-block")
    } else if board.wins_at(false, (x, y + 1)) {
        Some("under-threat")
    } else {
        None
    }
}

fn check_clue(board: &Board, better: Column, clue: Clue) {
    let x = better.number();
    match clue {
        Clue::MakesThreat(threat) => assert!(board.after(x).wins_at(false, threat) && !board.wins_at(true, threat)),
        Clue::StopsThreat => {
            let theirs = board.with_disc(x, false);
            assert!(board.cells().any(|cell| theirs.wins_at(false, cell) && !board.wins_at(false, cell)));
        }
        other => panic!("{other:?} is unchecked"),
    }
}

fn check(reason: &Reason<Position>, scorer: &Scorer<'_, Position>) {
    let position = &reason.position;
    let board = Board::of(position);
    let played = reason.line[0];
    let (x, y) = board.next_cell(played.number());
    assert!(simplest_kind(&board, (x, y)).is_none_or(|kind| kind == reason.kind.to_string()));

    match &reason.kind {
        Mistake::MissedWin { threat, .. } => assert!(board.wins_now(true).contains(threat)),
        Mistake::MissedBlock { threat, four, .. } => {
            assert_eq!(board.wins_now(false), [*threat]);
            let theirs = four.iter().filter(|&&cell| position.grid().disc(cell) == Some(!position.to_move()));
            assert!(four.contains(threat) && theirs.count() == 3);
        }
        Mistake::UnderThreat { threat, .. } => assert!(*threat == (x, y + 1) && board.wins_at(false, *threat)),
        Mistake::SpentThreat { threat, .. } => assert!(*threat == (x, y + 1) && board.wins_at(true, *threat)),
        Mistake::Allowed { win, is_prevented_by_best, .. } => {
            assert_eq!(reason.line[1..], win.variation);
            check_win(win, &Scorer { solver: scorer.solver, position: &after(position, &[played]) });
            let mut best = position.moves().into_iter().filter(|&column| scorer.is_best(column));
            assert!(!is_prevented_by_best || best.all(|column| !board.after(column.number()).wins_by_force()));
        }
        Mistake::Missed { win, .. } => {
            assert_eq!(reason.better, win.variation);
            check_win(win, scorer);
        }
        Mistake::Deep { loses, moves_away, clue, .. } => {
            let score = if *loses { scorer.score(&[played]) } else { scorer.score(&[]) };
            let winners_view = if *loses { board.after(x) } else { board.clone() };
            assert!((score < 0) == *loses && score != 0 && !winners_view.wins_by_force());
            assert!(*moves_away == Some(horizon(position, score)) && *moves_away > Some(3));
            assert!(scorer.is_best(reason.better[0]));
            if let Some(clue) = clue {
                check_clue(&board, reason.better[0], *clue);
            }
        }
        other => panic!("{other:?} is unchecked"),
    }
}

fn starts() -> [Position; 4] {
    [Size::STANDARD, Size::STANDARD, Size::STANDARD, Size::new(5, 5).unwrap()].map(Position::new)
}

#[test]
fn every_reason_is_true() {
    let solver = solver();
    let kinds = check_reviews(&solver, &games(&solver, &starts(), 50), check);
    assert_eq!(kinds.len(), 14, "{kinds:?}");
}

#[test]
fn every_outlook_is_true() {
    let solver = solver();
    let mut kinds = HashSet::new();
    for record in games(&solver, &starts(), 10) {
        for position in record.positions().skip(14).filter(|position| position.ending().is_none()) {
            let outlook = Coach::new(&solver).explain(&position, &Limits::default()).unwrap().outlook.unwrap();
            let scorer = Scorer { solver: &solver, position: &position };
            let defended = || {
                assert!(scorer.is_best(outlook.line[0]));
                after(&position, &outlook.line[..1])
            };
            match &outlook.kind {
                Idea::Four(threat) => assert!(Board::of(&position).wins_now(true).contains(threat)),
                Idea::Wins(win) => check_win(win, &scorer),
                Idea::LosesToFour(threat) => assert!(Board::of(&defended()).wins_now(true).contains(threat)),
                Idea::LosesTo(win) => check_win(win, &Scorer { solver: &solver, position: &defended() }),
                Idea::FacesClaimeven(strategy) => check_strategy(&position, strategy),
                Idea::Deep { winner: None, .. } => assert_eq!(scorer.score(&[]), 0),
                Idea::Deep { winner: Some(winner), moves_away, .. } => {
                    let score = scorer.score(&[]);
                    assert_eq!((*winner == position.to_move(), *moves_away), (score > 0, horizon(&position, score)));
                }
                other => panic!("{other:?} is unchecked"),
            }
            kinds.insert(std::mem::discriminant(&outlook.kind));
        }
    }
    assert_eq!(kinds.len(), 6);
}
