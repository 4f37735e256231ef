//! Why the solution of a Connect Four exercise works.

use fourfold::connect4::{Cell, Column, Grid, Position};
use fourfold::{Game, Outcome, Player};
use fourfold_render::GameNotation;
use fourfold_render::cells::at;
use fourfold_render::english::{all_of, capitalised};

use super::{Idea, Tactic, above, column_of, wins, words};
use crate::game::after;
use crate::oracle::Oracle;
use crate::{Answer, Exercise, Explanation, Figure, Goal, Mark, Term, Theme};

/// Explains `moves`, which reach the goal of `exercise`.
pub fn find(exercise: &Exercise<Position>, moves: &[Column], oracle: &mut Oracle<'_, Position>) -> Answer<Position> {
    let solution = Solution { exercise, moves };
    let visible = match exercise.goal {
        Goal::FourIn(_) => Some(solution.finish()),
        // A forcing move may only put the danger off.
        Goal::StopThreat => solution.block().or_else(|| solution.prevention().filter(|_| !solution.forces_a_block(0))),
        Goal::StaySafe => solution.avoidance(),
        Goal::OneTurn | Goal::PlayOut => None,
    };
    visible.unwrap_or_else(|| solution.long_run(oracle))
}

struct Solution<'a> {
    exercise: &'a Exercise<Position>,
    moves: &'a [Column],
}

impl Solution<'_> {
    fn player(&self) -> Player {
        self.exercise.start.to_move()
    }

    fn opponent(&self) -> &'static str {
        self.exercise.notation.player_name(!self.player())
    }

    /// Whether the player's move at `index` leaves a threat that must be blocked at once.
    fn forces_a_block(&self, index: usize) -> bool {
        let next = after(&self.exercise.start, &self.moves[..=index]);
        !next.grid().playable_threats(self.player()).is_empty()
    }

    /// One of the moves, as the subject of a sentence.
    fn subject(&self, index: usize) -> String {
        capitalised(&self.exercise.notation.phrase(&[self.moves[index]]))
    }

    /// An answer with no theme, whose picture has the first `shown` moves.
    fn answer(&self, text: String, shown: usize, marks: Vec<Mark>) -> Answer<Position> {
        let figure = Figure::new(&self.exercise.start, &self.moves[..shown], marks);
        Answer { theme: None, depth: self.moves.len(), text, terms: vec![Term::Threat], figure }
    }

    /// A win that was played out to its four.
    fn finish(&self) -> Answer<Position> {
        let Exercise { start, notation, .. } = self.exercise;
        // The last two moves are the loser's, which no longer matters, and the four.
        let Some(shown) = self.moves.len().checked_sub(2) else {
            return Answer {
                terms: Vec::new(),
                ..self.answer(format!("{} makes four.", self.subject(0)), 1, Vec::new())
            };
        };
        let cornered = after(start, &self.moves[..shown]);
        let grid = cornered.grid();
        let Some(threats) = wins::double_threat(grid, self.player()) else { return self.zugzwang(&cornered, shown) };

        let leading: Vec<usize> = (0..shown - 1).step_by(2).collect();
        let (theme, lead) = match leading[..] {
            [] => (Theme::DoubleThreat, String::new()),
            [only] if self.forces_a_block(only) => {
                (Theme::ForcingRun, format!("{} forces a block. ", self.subject(only)))
            }
            _ if leading.iter().all(|&index| self.forces_a_block(index)) => {
                let columns = all_of(leading.iter().map(|&index| notation.label(self.moves[index])));
                (Theme::ForcingRun, format!("Columns {columns} each force a block. "))
            }
            _ => (Theme::DoubleThreat, format!("{} prepares the attack. ", self.subject(0))),
        };
        let why = if threats[0].0 == threats[1].0 {
            format!("When {} blocks the lower one, the upper one makes four", self.opponent())
        } else {
            format!("{} can block only one of them", self.opponent())
        };
        let then = if lead.is_empty() { "" } else { " then" };
        let text =
            format!("{lead}{}{then} leaves {}. {why}.", self.subject(shown - 1), words::two_threats(notation, threats));
        let answer = self.answer(text, shown, threat_marks(grid, self.player(), &threats));
        Answer { theme: Some(theme), ..answer }
    }

    /// A win in which the loser, in `cornered`, has no threat to block.
    fn zugzwang(&self, cornered: &Position, shown: usize) -> Answer<Position> {
        let grid = cornered.grid();
        let threat = after(cornered, &self.moves[shown..=shown]).grid().landing(self.moves[shown + 1]);
        let parity = words::parity(threat);
        let text = format!(
            "{} runs out of safe moves, which is zugzwang, and has to play beneath the {parity} threat {}.",
            self.opponent(),
            at(&self.exercise.notation, threat)
        );
        let answer = self.answer(text, shown, threat_marks(grid, self.player(), &[threat]));
        Answer { theme: Some(Theme::Zugzwang), terms: vec![Term::Threat, Term::Zugzwang, Term::OddAndEven], ..answer }
    }

    /// A move that blocks a four.
    fn block(&self) -> Option<Answer<Position>> {
        let grid = self.exercise.start.grid();
        let &threat = grid.playable_threats(!self.player()).first()?;
        let four = wins::four_through(grid, !self.player(), threat)?;
        let place = words::place(&self.exercise.notation, &four);
        let text = format!("{} had three {place}. {} takes the fourth cell.", self.opponent(), self.subject(0));
        Some(self.answer(text, 1, vec![Mark::Four { cells: four, player: !self.player() }]))
    }

    /// A move that stops a forcing run before it begins.
    fn prevention(&self) -> Option<Answer<Position>> {
        let Exercise { start, notation, .. } = self.exercise;
        let passed = wins::after_a_pass(start);
        let run = wins::by_force(&passed)?;
        let Tactic::ForcingRun(threats) = run.tactic else { return None };
        let way = words::way(notation, !self.player(), &run);
        let text = format!("{} threatened to {way}. {} prevents that.", self.opponent(), self.subject(0));

        let cornered = after(&passed, &run.variation[..run.variation.len() - 2]);
        let mut marks = threat_marks(cornered.grid(), !self.player(), &threats);
        marks.retain(|mark| matches!(mark, Mark::Four { .. }));
        let answer = self.answer(text, 1, marks);
        let terms = vec![Term::Threat, Term::DoubleThreat];
        Some(Answer { theme: Some(Theme::Defence), depth: run.depth() + 1, terms, ..answer })
    }

    /// A move that stays out from under the opponent's threats.
    fn avoidance(&self) -> Option<Answer<Position>> {
        let Exercise { start, notation, .. } = self.exercise;
        let grid = start.grid();
        let uncovered = start.moves().into_iter().map(|column| above(grid.landing(column)));
        let threats: Vec<Cell> = uncovered.filter(|&cell| grid.is_threat(!self.player(), cell)).collect();
        if threats.is_empty() {
            return None;
        }
        let columns: Vec<Column> = threats.iter().copied().map(column_of).collect();
        let danger = notation.phrase(&columns);
        let text = format!(
            "{} is safe. After {danger}, {} would play on top and make four.",
            self.subject(0),
            self.opponent()
        );
        Some(self.answer(text, 1, threat_marks(grid, !self.player(), &threats)))
    }

    /// A move whose point is in the position that it leaves.
    fn long_run(&self, oracle: &mut Oracle<'_, Position>) -> Answer<Position> {
        let Exercise { start, notation, .. } = self.exercise;
        let next = after(start, self.moves);
        let Some(outlook) = Explanation::find(&next, *notation, oracle).outlook else {
            let text = format!("{} is proven to be right.", self.subject(0));
            return Answer { terms: Vec::new(), ..self.answer(text, 1, Vec::new()) };
        };
        let marks = outlook.figure().filter(|figure| figure.moves.is_empty()).map(|figure| figure.marks);
        let result = match self.exercise.outcome {
            Outcome::Win => "wins",
            Outcome::Draw => "holds the draw",
            Outcome::Loss => "resists",
        };
        let text = format!("{} {result}. {}", self.subject(0), outlook.text());
        let answer = Answer { terms: outlook.terms(), ..self.answer(text, 1, marks.unwrap_or_default()) };
        match outlook.kind {
            Idea::FacesClaimeven(_) => Answer { theme: Some(Theme::Claimeven), depth: wins::CLAIMEVEN_DEPTH, ..answer },
            _ => answer,
        }
    }
}

/// Each of the `threats`, and a four that it would complete.
fn threat_marks(grid: &Grid, player: Player, threats: &[Cell]) -> Vec<Mark> {
    let fours = threats.iter().filter_map(|&cell| wins::four_through(grid, player, cell));
    let fours = fours.map(|cells| Mark::Four { cells, player });
    fours.chain(threats.iter().map(|&cell| Mark::Threat { cell, player })).collect()
}
