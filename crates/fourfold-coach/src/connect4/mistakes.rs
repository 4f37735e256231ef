//! Finds what a Connect Four mistake allowed or missed. The simplest reason that applies is given.

use fourfold::connect4::{Cell, Column, Plan, Position};
use fourfold::{Bounds, Detail, Game, Outcome, Player, Query, ReviewedMove, Verdict};
use fourfold_render::scores::horizon;

use super::plans::{self, Blunder, Tied};
use super::wins::{self, SHORT_WIN};
use super::{Clue, Mistake, Tactic, Win, above, column_of};
use crate::game::{after, starting_with};
use crate::oracle::Oracle;
use crate::reason::Finding;

/// A reason with no tactic counts as this many moves deeper than its horizon, so that it ranks after any tactic.
const NO_TACTIC_DEPTH: usize = 20;
/// The horizon that is assumed when only the outcome is proven.
const UNKNOWN_HORIZON: usize = 20;

pub fn find(
    position: &Position,
    rating: &ReviewedMove<Column>,
    oracle: &mut Oracle<'_, Position>,
) -> Option<Finding<Position>> {
    let case = Case { position, rating, next: after(position, &[rating.played]) };
    let mut finding = case.simplest(oracle)?;
    if oracle.is_thorough {
        case.deepen(&mut finding, oracle);
    }
    Some(finding)
}

/// A tactic that a losing move overlooked, and that another move would have avoided. It needs no search.
pub fn oversight(position: &Position, rating: &ReviewedMove<Column>) -> Option<Finding<Position>> {
    let case = Case { position, rating, next: after(position, &[rating.played]) };
    let is_safe = |next: &Position| next.grid().playable_threats(!rating.player).is_empty();
    let others: Vec<Position> = position.moves().into_iter().map(|column| after(position, &[column])).collect();
    if !is_safe(&case.next) {
        return case.immediate().filter(|_| others.iter().any(is_safe));
    }
    let win = wins::by_force(&case.next)?;
    others.iter().any(|next| is_safe(next) && wins::by_force(next).is_none()).then(|| case.allowed(win))
}

/// A mistake, with the positions before and after it.
struct Case<'a> {
    position: &'a Position,
    rating: &'a ReviewedMove<Column>,
    next: Position,
}

impl Case<'_> {
    fn simplest(&self, oracle: &mut Oracle<'_, Position>) -> Option<Finding<Position>> {
        if let Some(finding) = self.immediate().or_else(|| self.tactic(oracle)) {
            return Some(finding);
        }
        // The reasons below say that there is no short tactic, which an unfinished search has not shown.
        if oracle.gave_up() {
            return None;
        }
        // A slower win, or a sooner loss with no tactic behind it, needs no reason.
        if self.rating.verdict != Verdict::Blunder {
            return None;
        }
        Some(self.spent_threat().or_else(|| self.claimeven()).unwrap_or_else(|| self.deep()))
    }

    /// Adds a refutation and a plan. A deep mistake is then explained by that plan.
    fn deepen(&self, finding: &mut Finding<Position>, oracle: &mut Oracle<'_, Position>) {
        let is_deep = matches!(finding.kind, Mistake::Deep { .. });
        if (is_deep || finding.line.len() == 1)
            && let Some(replies) = oracle.principal_variation(&self.next)
        {
            finding.line = starting_with(self.rating.played, &replies);
        }
        if !is_deep {
            finding.plan = self.plan_behind_tactic(finding, oracle);
            return;
        }

        let loses = self.loses();
        let blunder = Blunder {
            position: self.position,
            rating: self.rating,
            reply: finding.line.get(1).copied(),
            clue: self.clue(),
        };
        let tied = blunder.best_plan(oracle);
        if plans::is_opening(&self.next) && !tied.as_ref().is_some_and(Tied::is_small) {
            // A search that was stopped might have found a small plan.
            if oracle.gave_up() {
                return;
            }
            finding.kind = Mistake::Opening { loses, holding: self.holding(oracle) };
        } else if let Some(tied) = &tied {
            finding.kind = tied.mistake(loses);
            finding.better = tied.better.into_iter().collect();
            // The quickest win may use other fours than those in the picture.
            let shown = if tied.plan.player == self.rating.player { &mut finding.better } else { &mut finding.line };
            if let Some(line) = plans::line(self.position, shown[0], &tied.plan, oracle) {
                *shown = line;
            }
        }
        finding.plan = tied.map(|tied| tied.plan);
    }

    fn plan_behind_tactic(&self, finding: &Finding<Position>, oracle: &mut Oracle<'_, Position>) -> Option<Plan> {
        let is_missed = matches!(finding.kind, Mistake::Missed { .. } | Mistake::MissedWin { .. });
        if self.loses() && !is_missed {
            return plans::find(&self.next, !self.rating.player, oracle);
        }
        let &better = finding.better.first().filter(|_| self.rating.before.outcome() == Some(Outcome::Win))?;
        plans::beginning_with(self.position, better, oracle)
    }

    /// The moves that keep the outcome, or at least the best of them.
    fn holding(&self, oracle: &mut Oracle<'_, Position>) -> Vec<Column> {
        let query = Query::default().with_detail(Detail::EveryMove).with_weak(true);
        let Some(analysis) = oracle.ask(self.position, query) else { return self.best().to_vec() };
        let holding = analysis.moves.iter().filter(|(_, bounds)| bounds.outcome() == analysis.bounds.outcome());
        holding.map(|&(column, _)| column).collect()
    }

    fn best(&self) -> &[Column] {
        self.rating.best.as_deref().unwrap_or_default()
    }

    fn loses(&self) -> bool {
        self.rating.after.outcome() == Some(Outcome::Loss)
    }

    /// The cell that the mistake makes playable.
    fn uncovered(&self) -> Cell {
        above(self.position.grid().landing(self.rating.played))
    }

    /// A finding in which `replies` refute the mistake, and the better move is the first of the best.
    fn refuted_by(&self, replies: &[Column], kind: Mistake) -> Finding<Position> {
        let line = starting_with(self.rating.played, replies);
        Finding { kind, depth: line.len(), line, better: self.best().iter().take(1).copied().collect(), plan: None }
    }

    /// A mistake that shows within one move: a missed win, a missed block, or a move beneath a threat.
    fn immediate(&self) -> Option<Finding<Position>> {
        let grid = self.position.grid();
        let ReviewedMove { player, played, .. } = *self.rating;

        if let Some(&threat) = grid.playable_threats(player).first() {
            let finding = self.refuted_by(&[], Mistake::MissedWin { threat });
            return Some(Finding { better: vec![column_of(threat)], ..finding });
        }
        if let Some(threat) = grid.playable_threats(!player).into_iter().find(|&cell| cell != grid.landing(played)) {
            let four = wins::four_through(grid, !player, threat)?;
            return Some(self.refuted_by(&[column_of(threat)], Mistake::MissedBlock { threat, four }));
        }
        if grid.is_threat(!player, self.uncovered()) {
            return Some(self.refuted_by(&[played], Mistake::UnderThreat { threat: self.uncovered() }));
        }
        None
    }

    /// A mistake that allowed or missed a run of forcing moves, or another win in a few moves.
    fn tactic(&self, oracle: &mut Oracle<'_, Position>) -> Option<Finding<Position>> {
        let before = self.rating.before;
        let mut findings = Vec::new();
        if self.loses() {
            findings.extend(self.short_win(&self.next, self.rating.after, oracle).map(|win| self.allowed(win)));
        }
        if before.outcome() == Some(Outcome::Win) {
            findings.extend(self.short_win(self.position, before, oracle).map(|win| self.missed(win)));
        }
        findings.into_iter().min_by_key(|finding| finding.depth)
    }

    /// The tactic behind a win for the mover of `start`. `bounds` is that win's score as the review has it, for
    /// the player who made the mistake, and counted from before it.
    fn short_win(&self, start: &Position, bounds: Bounds, oracle: &mut Oracle<'_, Position>) -> Option<Win> {
        let quickest = horizon(self.position, bounds);
        // If the outcome has not changed, a forcing run explains the score only if it is the quickest win.
        if let Some(win) = wins::by_force(start)
            && (self.rating.verdict == Verdict::Blunder || quickest == Some(win.moves()))
        {
            return Some(win);
        }
        if quickest? > SHORT_WIN {
            return None;
        }
        wins::in_variation(start, &oracle.principal_variation(start)?)
    }

    fn spent_threat(&self) -> Option<Finding<Position>> {
        let threat = self.uncovered();
        if !self.position.grid().is_threat(self.rating.player, threat) {
            return None;
        }
        Some(self.refuted_by(&[self.rating.played], Mistake::SpentThreat { threat }))
    }

    /// A blunder that allowed or missed a claimeven strategy.
    fn claimeven(&self) -> Option<Finding<Position>> {
        let allowed = match self.rating.after.outcome() {
            Some(Outcome::Loss) => wins::by_claimeven(&self.next, Outcome::Win),
            Some(Outcome::Draw) => wins::by_claimeven(&self.next, Outcome::Draw),
            Some(Outcome::Win) | None => None,
        };
        if let Some(win) = allowed {
            return Some(self.allowed(win));
        }
        if self.rating.before.outcome() != Some(Outcome::Win) {
            return None;
        }
        Some(self.missed(wins::by_claimeven(self.position, Outcome::Win)?))
    }

    fn deep(&self) -> Finding<Position> {
        let loses = self.loses();
        let moves_away = horizon(self.position, if loses { self.rating.after } else { self.rating.before });
        let clued = self.clue();
        let kind = Mistake::Deep { loses, moves_away, clue: clued.map(|(_, clue)| clue) };
        let mut finding = self.refuted_by(&self.rating.refutation, kind);
        finding.depth = NO_TACTIC_DEPTH + moves_away.unwrap_or(UNKNOWN_HORIZON);
        if let Some((column, _)) = clued {
            finding.better = vec![column];
        }
        finding
    }

    /// A best move that makes a threat, or else one that stops the opponent from making one.
    fn clue(&self) -> Option<(Column, Clue)> {
        let player = self.rating.player;
        for &column in self.best() {
            if let Some(threat) = self.new_threat(player, column) {
                return Some((column, Clue::MakesThreat(threat)));
            }
        }
        let &column = self.best().iter().find(|&&column| self.new_threat(!player, column).is_some())?;
        Some((column, Clue::StopsThreat))
    }

    /// A threat that `player` would make by dropping a disc in `column`.
    fn new_threat(&self, player: Player, column: Column) -> Option<Cell> {
        let old = self.position.grid().threats(player);
        let mut grid = self.position.grid().clone();
        grid.drop_disc(column, player).ok()?;
        grid.threats(player).into_iter().find(|threat| !old.contains(threat))
    }

    fn allowed(&self, win: Win) -> Finding<Position> {
        let prevents = |&column: &Column| wins::by_force(&after(self.position, &[column])).is_none();
        let is_prevented_by_best =
            matches!(win.tactic, Tactic::ForcingRun(_)) && !self.best().is_empty() && self.best().iter().all(prevents);
        let depth = win.depth() + 1;
        let replies = win.variation.clone();
        Finding { depth, ..self.refuted_by(&replies, Mistake::Allowed { win, is_prevented_by_best }) }
    }

    fn missed(&self, win: Win) -> Finding<Position> {
        Finding {
            line: vec![self.rating.played],
            better: win.variation.clone(),
            depth: win.depth(),
            kind: Mistake::Missed { win },
            plan: None,
        }
    }
}
