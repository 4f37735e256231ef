//! Checks the data of every Connect Four reason against a board of the tests' own.

mod board;
mod restricted;

use std::collections::HashSet;
use std::ops::ControlFlow;

use board::Board;
use fourfold::connect4::{Cell, Claimeven, Column, Plan, Position, Size};
use fourfold::{Ending, Game, Limits, Player, Record};
use fourfold_coach::connect4::{Clue, Idea, Mistake, Tactic, Win};
use fourfold_coach::{Coach, Depth, Reason};
use restricted::{MOST_EMPTY_CELLS, check_plan};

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
        Clue::TakesCell(cell) => assert_eq!(board.next_cell(x), cell),
        Clue::TakesReply => {}
        other => panic!("{other:?} is unchecked"),
    }
}

/// The reason's line for `plan` ends with the winner's four, and the plan holds after its first move.
fn check_planned_line(reason: &Reason<Position>, plan: &Plan) {
    let line = if plan.player == reason.position.to_move() { &reason.better } else { &reason.line };
    assert_eq!(after(&reason.position, line).ending(), Some(Ending::Won(plan.player)));
    for made in 1..line.len() - 1 {
        let position = after(&reason.position, &line[..made]);
        assert!(position.wins_with(plan.player, &plan.fours, &Limits::default(), || ControlFlow::Continue(())));
    }
}

fn check(reason: &Reason<Position>, scorer: &Scorer<'_, Position>) {
    let position = &reason.position;
    let board = Board::of(position);
    let played = reason.line[0];
    let (x, y) = board.next_cell(played.number());
    assert!(simplest_kind(&board, (x, y)).is_none_or(|kind| kind == reason.kind.to_string()));

    match &reason.kind {
        Mistake::Plan { loses, plan, contested, clue, .. } => {
            assert!(*loses == (scorer.score(&[played]) < 0) && scorer.is_best(reason.better[0]));
            assert_eq!(reason.plan.as_ref(), Some(plan));
            check_planned_line(reason, plan);
            let is_planned = |cell: Cell| plan.fours.iter().any(|four| four.contains(&cell));
            if let Some(cell) = *contested {
                assert!(is_planned(cell) && board.after(x).playable().contains(&cell));
                let reply = Column::new(cell.0).unwrap();
                let is_own = plan.player == position.to_move();
                assert!(if is_own { scorer.is_best_play(&[played, reply]) } else { cell == (x, y + 1) });
            }
            match *clue {
                Some(Clue::TakesCell(cell)) => assert!(is_planned(cell)),
                Some(Clue::TakesReply) => assert!(scorer.is_best_play(&[played, reason.better[0]])),
                _ => {}
            }
            clue.iter().for_each(|&clue| check_clue(&board, reason.better[0], clue));
        }
        Mistake::Opening { loses, holding, .. } => {
            let holds = |column: &Column| scorer.score(&[*column]).signum() == scorer.score(&[]).signum();
            assert_eq!(*holding, position.moves().into_iter().filter(holds).collect::<Vec<_>>());
            assert!(
                *loses == (scorer.score(&[played]) < 0)
                    && board.cells().filter(|&c| board.owner(c).is_some()).count() < 10
            );
        }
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
    let kinds = check_reviews(&solver, &games(&solver, &starts(), 50), Depth::Reasons, check);
    assert_eq!(kinds.len(), 14, "{kinds:?}");
}

#[test]
fn every_reason_with_a_plan_is_true_and_has_a_refutation() {
    let solver = solver();
    let mut records = games(&solver, &starts(), 12);
    // The plans of an opening take longest, so most games begin after it.
    for record in &mut records[2..] {
        let mut later = Record::new(record.up_to(13).position().clone());
        record.moves().iter().skip(13).for_each(|&(_, column)| later.play(column).unwrap());
        *record = later;
    }
    let kinds = check_reviews(&solver, &records, Depth::Explanation, |reason, scorer| {
        check(reason, scorer);
        assert!(reason.line.len() > 1 || after(&reason.position, &reason.line).ending().is_some());
        assert!(reason.plan.is_some() || reason.is_opening_mistake());
    });
    assert!(["opening", "deep-loss", "missed-deep-win"].iter().all(|&kind| kinds.contains_key(kind)), "{kinds:?}");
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
                Idea::Wins(win) => {
                    check_win(win, &scorer);
                    assert!(win.quicker.is_some() || scorer.is_best(win.variation[0]));
                    assert!(win.quicker.is_none_or(|(first, _)| scorer.is_best(first)));
                }
                Idea::LosesToFour(threat) => assert!(Board::of(&defended()).wins_now(true).contains(threat)),
                Idea::LosesTo(win) => check_win(win, &Scorer { solver: &solver, position: &defended() }),
                Idea::FacesClaimeven(strategy) => check_strategy(&position, strategy),
                Idea::Plan { plan, block, .. } => {
                    assert_eq!(plan.player == position.to_move(), scorer.score(&[]) > 0);
                    assert_eq!(block.as_slice(), Board::of(&position).wins_now(false));
                }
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
    assert_eq!(kinds.len(), 7);
}

#[test]
fn a_plan_is_found_exactly_for_a_win_and_an_independent_search_agrees() {
    let solver = solver();
    let starts = [Size::STANDARD, Size::new(5, 4).unwrap(), Size::new(5, 5).unwrap()].map(Position::new);
    let mut sizes = HashSet::new();
    for record in games(&solver, &starts, 25) {
        let is_small = |position: &Position| position.empty_cells() <= MOST_EMPTY_CELLS && position.ending().is_none();
        for position in record.positions().filter(is_small).step_by(3) {
            let score = Scorer { solver: &solver, position: &position }.score(&[]);
            for (player, wins) in [(position.to_move(), score > 0), (!position.to_move(), score < 0)] {
                let plan = position.plan(player, &Limits::default(), || ControlFlow::Continue(()));
                assert_eq!(plan.is_some(), wins, "{position}");
                let Some(plan) = plan else { continue };
                check_plan(&position, &plan);
                sizes.insert((plan.fours.len().min(3), plan.needs_zugzwang));
            }
        }
    }
    assert_eq!(sizes.len(), 6, "{sizes:?}");
}

#[test]
fn the_plans_of_positions_from_the_literature_are_the_experts() {
    // The positions are from James D. Allen's "Expert Play in Connect-Four".
    for (moves, player, ends) in [
        ("444541155", Player::Second, vec![[(2, 2), (5, 2)], [(3, 2), (6, 2)], [(4, 2), (7, 2)]]),
        ("1444664466646", Player::Second, vec![[(1, 6), (4, 6)]]),
        ("45152322334144", Player::First, vec![[(2, 1), (5, 4)], [(4, 3), (7, 3)], [(4, 2), (7, 5)]]),
    ] {
        let position: Position = moves.parse().unwrap();
        let plan = position.plan(player, &Limits::default(), || ControlFlow::Continue(())).unwrap();
        assert_eq!(plan.fours.iter().map(|four| [four[0], four[3]]).collect::<Vec<_>>(), ends);
    }
}

#[test]
fn a_stopped_search_gives_only_a_plan_that_it_proved() {
    let position: Position = "45152322334144".parse().unwrap();
    let go_on = || ControlFlow::Continue(());
    let with_nodes = |nodes| position.plan(Player::First, &Limits::default().with_nodes(nodes), go_on);
    assert_eq!(with_nodes(10), None);
    let plans: Vec<Plan> = (1..8).filter_map(|step| with_nodes(step * 20_000)).collect();
    assert!(plans.iter().any(|plan| !plan.is_minimal));
    assert!(plans.iter().all(|plan| position.wins_with(Player::First, &plan.fours, &Limits::default(), go_on)));
}
