//! What is proven about a position.

use fourfold::{Analysis, Choice, Query};
use fourfold_render::scores::{proven, status};
use fourfold_render::style::{STRONG, painted};
use fourfold_render::{GameNotation, json::to_json};

use crate::game::after;
use crate::{Coached, Explanation, Styled};

/// What is proven about a position. With serde, it is written as the command's `solve --json`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution<G: Coached> {
    /// The position.
    pub position: G,
    /// What was asked.
    pub query: Query,
    /// The score, the best move, and whatever else was asked.
    pub analysis: Analysis<G::Move>,
    /// How the result comes about, at [`Depth::Explanation`](crate::Depth).
    pub explanation: Option<Explanation<G>>,
    pub(crate) notation: G::Notation,
}

impl<G: Coached> Solution<G> {
    /// The line that the command's `solve --json` prints.
    pub fn to_json(&self) -> String {
        to_json(self)
    }

    /// The board and the result, as the command's `solve` prints them.
    pub fn report(&self) -> Styled {
        let Self { position, analysis, .. } = self;
        let picture = position.picture(&self.notation, Some(analysis));
        if position.ending().is_some() {
            return Styled::from_ansi(format!("{picture}\n\n{}.", status(position, &self.notation)));
        }

        let mut lines = vec![format!("{}.\n\n{picture}\n", status(position, &self.notation)), self.result()];
        lines.extend(self.chances());
        lines.extend(analysis.best.map(|best| self.advice(best)));
        lines.extend(self.best_play());
        Styled::from_ansi(lines.join("\n"))
    }

    fn mover(&self) -> &'static str {
        self.notation.player_name(self.position.to_move())
    }

    fn result(&self) -> String {
        let bounds = self.analysis.bounds;
        let score = if bounds.score().is_some() { "score" } else { "score from" };
        format!(
            "{} ({score} {bounds} for {}).",
            painted(STRONG, &proven(&self.position, &self.notation, bounds)),
            self.mover()
        )
    }

    fn chances(&self) -> Vec<String> {
        let Some(estimate) = &self.analysis.estimate else { return Vec::new() };
        let mover = self.mover();
        let mut sentences = Vec::new();
        if self.analysis.bounds.outcome().is_none() {
            sentences.push(format!("{mover} has an estimated {} chance of winning.", estimate.chance()));
            if estimate.is_too_early() {
                sentences.push("It is too early to rely on that, since all the lines look alike.".to_owned());
            }
        }
        if !self.analysis.moves.is_empty() {
            sentences
                .push(format!("Each percentage is {mover}'s estimated chance of winning after drawing that line."));
        }
        sentences
    }

    fn advice(&self, best: Choice<G::Move>) -> String {
        let phrase = |moves: &[G::Move]| self.notation.phrase_in(&self.position, moves);
        match best {
            Choice::Estimate(choice) => format!("Estimated best move, not proven: {}.", phrase(&[choice])),
            Choice::Proven(choice) if self.query.weak => {
                format!("A move that keeps this outcome: {}.", phrase(&[choice]))
            }
            Choice::Proven(choice) => format!("Best move: {}.", phrase(&self.equals_of(choice))),
        }
    }

    /// Every move that is known to be as good as `best`, which is among them.
    fn equals_of(&self, best: G::Move) -> Vec<G::Move> {
        let score = self.analysis.bounds.lower();
        let equals = self.analysis.moves.iter().filter(|(_, bounds)| bounds.lower() == score);
        let equals: Vec<G::Move> = equals.map(|&(choice, _)| choice).collect();
        if equals.is_empty() { vec![best] } else { equals }
    }

    fn best_play(&self) -> Option<String> {
        let line = &self.analysis.line;
        let label = |made: usize| self.notation.label_in(&after(&self.position, &line[..made]), line[made]);
        let labels: Vec<String> = (0..line.len()).map(label).collect();
        let separator = if labels.first()?.contains(' ') { ", " } else { " " };
        let cut = if self.analysis.complete { "" } else { " …" };
        Some(format!("Best play: {}{cut}", labels.join(separator)))
    }
}
