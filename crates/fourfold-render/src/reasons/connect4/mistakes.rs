//! Explains what a Connect Four mistake allowed or missed. The simplest reason that applies is given.

use fourfold::connect4::tactics::forcing::forcing_run;
use fourfold::connect4::tactics::threats::{
    Cell, above, column_of, fours_through, is_threat, landing, playable_threats, threats,
};
use fourfold::connect4::{Column, Notation, Position};
use fourfold::{Bounds, Outcome, Player, ReviewedMove, Verdict};

use super::wins::{self, SHORT_WIN, Win, WinMethod, name, with_threats};
use crate::reasons::{Oracle, Reason, after};
use crate::words::{Words, capitalised, count, horizon};

/// How many moves ahead a reason with no tactic counts as, on top of its horizon.
const DEEP: usize = 20;

struct Case<'a> {
    notation: &'a Notation,
    position: &'a Position,
    mistake: &'a ReviewedMove<Column>,
    next: Position,
    player: &'static str,
    opponent: &'static str,
}

pub fn reason(
    notation: &Notation,
    position: &Position,
    mistake: &ReviewedMove<Column>,
    oracle: &mut Oracle<'_, Position>,
) -> Option<Reason<Column>> {
    let (player, opponent) = (Notation::player(mistake.player), Notation::player(!mistake.player));
    let case = Case { notation, position, mistake, next: after(position, &[mistake.played]), player, opponent };
    let tactic = case.immediate().or_else(|| case.tactic(oracle));
    // A slower win, or a sooner loss with no tactic behind it, needs no reason.
    tactic.or_else(|| (mistake.verdict == Verdict::Blunder).then(|| case.strategy().unwrap_or_else(|| case.deep())))
}

impl Case<'_> {
    fn best(&self) -> &[Column] {
        self.mistake.best.as_deref().unwrap_or_default()
    }

    fn horizon(&self, bounds: Bounds) -> Option<usize> {
        horizon::<Notation>(self.position, bounds)
    }

    /// The sentence that says what the `better` moves achieve. `effect` is what they do on the board, if it is known.
    fn instead(&self, better: &[Column], effect: Option<String>) -> String {
        let result = match (self.mistake.before.outcome(), self.horizon(self.mistake.before)) {
            (Some(Outcome::Win), _) => "wins".to_owned(),
            (Some(Outcome::Draw), _) => "holds the draw".to_owned(),
            (_, Some(moves)) => format!("holds out for {}", count(moves, "move")),
            _ => "does better".to_owned(),
        };
        let moves = if better.is_empty() { "another move".to_owned() } else { self.notation.phrase(better) };
        format!("{} {}{result}.", capitalised(&moves), effect.map(|effect| effect + ", and ").unwrap_or_default())
    }

    fn with_text(&self, kind: &'static str, text: String, rest: &[Column], marked: (Player, Cell)) -> Reason<Column> {
        let (played, better) = (self.mistake.played, self.best().iter().take(1).copied().collect());
        let figure = with_threats(&[played], marked.0, &[marked.1]);
        Reason { kind, text, variation: [&[played], rest].concat(), better, figure, depth: 1 + rest.len() }
    }

    /// Explains a mistake that shows within one move: a missed win, a missed block, or a move beneath a threat.
    fn immediate(&self) -> Option<Reason<Column>> {
        let Self { notation, player, opponent, .. } = *self;
        let (grid, mover, played) = (self.position.grid(), self.mistake.player, self.mistake.played);
        let (cell, column) = (landing(grid, played), |cell| notation.phrase(&[column_of(cell)]));
        if let Some(&win) = playable_threats(grid, mover).first() {
            let text = format!("{player} could have made four at once, with {}.", column(win));
            return Some(Reason {
                better: vec![column_of(win)],
                ..self.with_text("missed-win", text, &[], (mover, win))
            });
        }
        if let Some(open) = playable_threats(grid, !mover).into_iter().find(|&threat| threat != cell) {
            let is_theirs = |&other: &Cell| other == open || grid.disc(other) == Some(!mover);
            let place = match fours_through(grid, open).find(|four| four.iter().all(is_theirs))? {
                [(x, _), (other, _), ..] if x == other => format!("in {}", column(open)),
                [(_, y), (_, other), ..] if y == other => format!("in row {y}"),
                _ => "on a diagonal".to_owned(),
            };
            let text = format!("{opponent} had three {place}, and only {} blocks it.", column(open));
            return Some(self.with_text("missed-block", text, &[column_of(open)], (!mover, open)));
        }
        is_threat(grid, !mover, above(cell)).then(|| {
            let instead = self.instead(self.best(), None);
            let text = format!(
                "This lets {opponent} play on top of it, in {}, and make four. {instead}",
                name(notation, above(cell))
            );
            self.with_text("under-threat", text, &[played], (!mover, above(cell)))
        })
    }

    /// Explains a mistake that allowed or missed a run of forcing moves, or another win in a few moves.
    fn tactic(&self, oracle: &mut Oracle<'_, Position>) -> Option<Reason<Column>> {
        let ReviewedMove { before, after, verdict, .. } = *self.mistake;
        let mut win = |position: &Position, bounds: Bounds, outcome: Outcome| {
            (bounds.outcome() == Some(outcome)).then_some(())?;
            let horizon = self.horizon(bounds);
            // If the outcome has not changed, a forcing run explains the score only if it is the quickest win.
            let explains = |win: &Win| verdict == Verdict::Blunder || horizon == Some(win.variation.len().div_ceil(2));
            wins::by_force(self.notation, position).filter(explains).or_else(|| {
                horizon.filter(|&moves| moves <= SHORT_WIN)?;
                wins::in_variation(self.notation, position, &oracle.principal_variation(position)?)
            })
        };
        let allowed = win(&self.next, after, Outcome::Loss).map(|win| self.allowed(win));
        let missed = win(self.position, before, Outcome::Win).map(|win| self.missed(win));
        allowed.into_iter().chain(missed).min_by_key(|reason| reason.depth)
    }

    /// Explains a blunder by a threat that it gave up, or by the claimeven strategy that it allowed or missed.
    fn strategy(&self) -> Option<Reason<Column>> {
        let Self { notation, position, mistake, player, opponent, .. } = *self;
        let (threat, loses) =
            (above(landing(position.grid(), mistake.played)), mistake.after.outcome() == Some(Outcome::Loss));
        if is_threat(position.grid(), mistake.player, threat) {
            let (cell, instead) = (name(notation, threat), self.instead(self.best(), None));
            let text = format!("This lets {opponent} block {player}'s threat in {cell}, by playing on top. {instead}");
            return Some(self.with_text("spent-threat", text, &[mistake.played], (mistake.player, threat)));
        }
        let missed = || wins::by_claimeven(notation, position, true).map(|win| self.missed(win));
        (loses || mistake.after.score() == Some(0))
            .then(|| wins::by_claimeven(notation, &self.next, loses))
            .flatten()
            .map(|win| self.allowed(win))
            .or_else(|| (mistake.before.outcome() == Some(Outcome::Win)).then(missed)?)
    }

    /// How many fours that either player could still make go through the cell where a disc in `column` lands.
    fn open_fours(&self, column: Column) -> usize {
        let grid = self.position.grid();
        let lacks = |four: &[Cell; 4], player| four.iter().all(|&cell| grid.disc(cell) != Some(player));
        fours_through(grid, landing(grid, column))
            .filter(|four| lacks(four, Player::First) || lacks(four, Player::Second))
            .count()
    }

    /// Says that there is no short reason, and what can be seen of the better move.
    fn deep(&self) -> Reason<Column> {
        let Self { notation, position, mistake, opponent, .. } = *self;
        let (loses, mover) = (mistake.after.outcome() == Some(Outcome::Loss), mistake.player);
        let horizon = self.horizon(if loses { mistake.after } else { mistake.before });
        let lead = match (loses, horizon) {
            (true, Some(moves)) => format!("This loses, but only {moves} moves from now"),
            (true, None) => "This loses, but only much later".to_owned(),
            (false, Some(moves)) => format!("This gives up a win that was {moves} moves away"),
            (false, None) => "This gives up a distant win".to_owned(),
        };
        // A new threat, for the player who drops a disc in this column.
        let made_by = |player: Player, column: Column| {
            let start = Position::from_grid(position.grid().clone(), player).ok()?;
            let old = threats(position.grid(), player);
            threats(after(&start, &[column]).grid(), player).into_iter().find(|threat| !old.contains(threat))
        };
        let visible = [mover, !mover]
            .into_iter()
            .find_map(|player| self.best().iter().find_map(|&column| Some((column, player, made_by(player, column)?))));
        let first = self.best().iter().take(1).copied().collect::<Vec<_>>();
        let (instead, better, marks) = match visible {
            Some((column, player, threat)) if player == mover => {
                let effect = format!("makes a threat in {}", name(notation, threat));
                (self.instead(&[column], Some(effect)), vec![column], vec![threat])
            }
            Some((column, ..)) => {
                let effect = format!("takes the cell with which {opponent} could make a threat");
                (self.instead(&[column], Some(effect)), vec![column], Vec::new())
            }
            None => match self.best().iter().copied().max_by_key(|&column| self.open_fours(column)) {
                Some(column) if self.open_fours(column) >= self.open_fours(mistake.played) + 2 => {
                    let [more, fewer] = [column, mistake.played].map(|column| self.open_fours(column));
                    let effect = format!("lies on {more} fours that are still possible, against {fewer} for this move");
                    (self.instead(&[column], Some(effect)), vec![column], Vec::new())
                }
                _ => (self.instead(self.best(), None), first, Vec::new()),
            },
        };
        Reason {
            kind: if loses { "deep-loss" } else { "missed-deep-win" },
            text: format!("{lead}, and there is no short tactic behind it. {instead}"),
            variation: vec![mistake.played],
            figure: with_threats(
                if better.is_empty() { std::slice::from_ref(&mistake.played) } else { &better },
                mover,
                &marks,
            ),
            better,
            depth: DEEP + horizon.unwrap_or(DEEP),
        }
    }

    fn allowed(&self, Win { method, plan, variation, figure, depth }: Win) -> Reason<Column> {
        let kind = match method {
            WinMethod::ForcingRun => "forcing-run",
            WinMethod::Claimeven => "follow-up",
            WinMethod::Zugzwang => "zugzwang",
            WinMethod::DoubleThreat => "double-threat",
        };
        let (played, best) = (self.mistake.played, self.best());
        let prevents = |&column: &Column| forcing_run(&after(self.position, &[column])).is_none();
        let effect = (method == WinMethod::ForcingRun && !best.is_empty() && best.iter().all(prevents))
            .then(|| "prevents that".to_owned());
        let text = format!("This lets {} {plan}. {}", self.opponent, self.instead(best, effect));
        let (variation, better) = ([vec![played], variation].concat(), best.iter().take(1).copied().collect());
        Reason { kind, text, variation, better, figure: figure.preceded_by(played), depth: depth + 1 }
    }

    fn missed(&self, Win { method, plan, variation, figure, depth }: Win) -> Reason<Column> {
        let kind = match method {
            WinMethod::ForcingRun => "missed-forcing-run",
            WinMethod::Claimeven => "missed-follow-up",
            WinMethod::Zugzwang => "missed-zugzwang",
            WinMethod::DoubleThreat => "missed-double-threat",
        };
        let win = if self.mistake.verdict == Verdict::Blunder { "a win" } else { "a quicker win" };
        let text = format!("This misses {win}. {} could {plan}.", self.player);
        Reason { kind, text, variation: vec![self.mistake.played], better: variation, figure, depth }
    }
}
