//! What the pictures of Connect Four's explanations show.

use fourfold::connect4::{Cell, Claimeven, Column, Plan, Position};
use fourfold::{Game, Player};

use super::plans::SMALL_PLAN;
use super::{Clue, Idea, Mistake, Tactic, Win, column_of};
use crate::game::after;
use crate::{Figure, Mark, Outlook, Reason};

fn threat_marks(player: Player, threats: &[Cell]) -> Vec<Mark> {
    threats.iter().map(|&cell| Mark::Threat { cell, player }).collect()
}

pub fn all_threats(position: &Position) -> Vec<Mark> {
    let marks = |player| threat_marks(player, &position.grid().threats(player));
    [marks(Player::First), marks(Player::Second)].concat()
}

/// The fours that matter most.
fn plan_marks(plan: &Plan) -> Vec<Mark> {
    plan.fours.iter().take(SMALL_PLAN).map(|&cells| Mark::Four { cells, player: plan.player }).collect()
}

/// The picture begins with either the mistake or the better move, and says which. If it has no other move, it shows both.
pub fn mistake(reason: &Reason<Position>) -> Figure<Position> {
    let mut figure = variation(reason);
    match figure.moves.first() {
        Some(&first) if first == reason.rating.played => figure.mistake = Some(first),
        first => figure.better = first.copied(),
    }
    if matches!(reason.kind, Mistake::Plan { .. } | Mistake::Opening { .. } | Mistake::Deep { .. }) {
        figure.mistake = Some(reason.rating.played);
        figure.better = reason.better.first().copied();
    }
    figure
}

fn variation(Reason { kind, position, rating, better, .. }: &Reason<Position>) -> Figure<Position> {
    let player = rating.player;
    let played = [rating.played];
    match kind {
        Mistake::MissedWin { threat } | Mistake::SpentThreat { threat } => {
            Figure::new(position, &played, threat_marks(player, &[*threat]))
        }
        Mistake::MissedBlock { threat, .. } | Mistake::UnderThreat { threat } => {
            Figure::new(position, &played, threat_marks(!player, &[*threat]))
        }
        Mistake::Allowed { win, .. } => of_win(position, &played, win),
        Mistake::Missed { win } => of_win(position, &[], win),
        Mistake::Deep { clue: Some(Clue::MakesThreat(threat)), .. } => {
            Figure::new(position, better, threat_marks(player, &[*threat]))
        }
        Mistake::Plan { plan, .. } => {
            Figure::new(position, if plan.player == player { &better[..1] } else { &played }, plan_marks(plan))
        }
        Mistake::Opening { .. } | Mistake::Deep { .. } => Figure::new(position, &played, Vec::new()),
    }
}

pub fn outlook(Outlook { kind, position, line, .. }: &Outlook<Position>) -> Option<Figure<Position>> {
    let mover = position.to_move();
    match kind {
        Idea::Four(threat) => Some(Figure::new(position, &[], threat_marks(mover, &[*threat]))),
        Idea::Wins(win) => Some(of_win(position, &[], win)),
        Idea::LosesToFour(threat) => Some(Figure::new(position, &line[..1], threat_marks(!mover, &[*threat]))),
        Idea::LosesTo(win) => Some(of_win(position, &line[..1], win)),
        Idea::FacesClaimeven(strategy) => Some(Figure::new(position, &[], claimed_cells(position, strategy))),
        Idea::Plan { plan, .. } => {
            let first = if plan.player == mover { &line[..1] } else { &[] };
            Some(Figure::new(position, first, plan_marks(plan)))
        }
        Idea::Deep { .. } => None,
    }
}

/// A picture of `win`, which begins after the moves `lead` in `position`.
fn of_win(position: &Position, lead: &[Column], win: &Win) -> Figure<Position> {
    let winner = after(position, lead).to_move();
    let mut moves = [lead, &win.variation].concat();
    let threats = match &win.tactic {
        Tactic::ForcingRun(threats) | Tactic::DoubleThreat(threats) => &threats[..],
        Tactic::Zugzwang(threats) => threats,
        Tactic::Claimeven(strategy) => {
            return Figure::new(position, &moves, claimed_cells(&after(position, &moves), strategy));
        }
    };
    // The picture stops before the loser's last move, while the threats can still be seen.
    moves.truncate(moves.len() - 2);
    Figure::new(position, &moves, threat_marks(winner, threats))
}

/// The cells that each side gets when the player who has just moved follows `strategy`.
fn claimed_cells(position: &Position, strategy: &Claimeven) -> Vec<Mark> {
    let grid = position.grid();
    let leader = position.to_move();
    let mut marks: Vec<Mark> = strategy.spares.iter().copied().map(Mark::Spare).collect();
    for x in 1..=grid.size().width() {
        let lowest = grid.landing(column_of((x, 1)));
        let first_paired = if strategy.spares.contains(&lowest) { lowest.1 + 1 } else { lowest.1 };
        for (y, player) in (first_paired..=grid.size().height()).zip([leader, !leader].into_iter().cycle()) {
            marks.push(Mark::Claimed { cell: (x, y), player, wins: strategy.winning_cells.contains(&(x, y)) });
        }
    }
    marks
}
