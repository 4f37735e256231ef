//! Explains a Dots and Boxes mistake. The first reason that applies is given.

use fourfold::ReviewedMove;
use fourfold::boxes::chains::{Chain, chain_of, has_capturable_box, takes_a_box};
use fourfold::boxes::{Line, Notation, Position};

use super::ending::{controller, ending};
use super::names::name;
use crate::reasons::{IN_ONE_VARIATION, Oracle, Reason, after};
use crate::words::Words;

/// A mistake, and the best moves that it is compared with.
struct Case<'a> {
    notation: &'a Notation,
    position: &'a Position,
    mistake: &'a ReviewedMove<Line>,
    /// All the best moves. If the review has not found them, this holds only the first move of a principal
    /// variation.
    best: &'a [Line],
    /// The chain that the played line belongs to, or `None` if the line is safe.
    chain: Option<Chain>,
    player: &'static str,
    opponent: &'static str,
}

/// A reason that is visible on the board: its kind, its text and the better move.
type Diagnosis = (&'static str, String, Line);

pub fn reason(
    notation: &Notation,
    position: &Position,
    mistake: &ReviewedMove<Line>,
    oracle: &mut Oracle<'_, Position>,
) -> Option<Reason<Line>> {
    let (player, opponent) = (Notation::player(mistake.player), Notation::player(!mistake.player));
    let one_best = || oracle.principal_variation(position).map(|variation| variation[..1].to_vec());
    let (best, chain) =
        (mistake.best.clone().or_else(one_best).unwrap_or_default(), chain_of(position, mistake.played));
    let case = Case { notation, position, mistake, best: &best, chain, player, opponent };
    let diagnosis =
        if has_capturable_box(position) { case.diagnose_capture(oracle) } else { case.diagnose_sacrifice(oracle) };
    let mut variation_after =
        |first| oracle.principal_variation(&after(position, &[first])).map(|rest| [vec![first], rest].concat());
    let variation = variation_after(mistake.played);
    let Some((kind, text, better)) = diagnosis else {
        let better = *best.first()?;
        return Some(case.compare_variations(variation?, variation_after(better)?));
    };
    let end = variation
        .as_ref()
        .map(|variation| format!(" {IN_ONE_VARIATION} after the mistake, {}", ending(position, variation)));
    let variation = variation.unwrap_or_else(|| vec![mistake.played]);
    Some(Reason { kind, text: text + &end.unwrap_or_default(), variation, better: vec![better] })
}

impl Case<'_> {
    fn phrase(&self, line: Line) -> String {
        self.notation.phrase(&[line])
    }

    fn scores_more(&self, line: Line, oracle: &mut Oracle<'_, Position>) -> bool {
        self.best.contains(&line)
            || oracle.score(self.position, line).is_some_and(|score| score > self.mistake.after.upper())
    }

    /// Diagnoses a mistake that was made while a box was capturable.
    fn diagnose_capture(&self, oracle: &mut Oracle<'_, Position>) -> Option<Diagnosis> {
        let Self { position, player, opponent, .. } = *self;
        let double_dealing_move = self.chain.as_ref().and_then(|chain| chain.double_dealing_move(position));
        let last = if self.chain.as_ref().is_some_and(|chain| chain.capturable_ends == 2) {
            "four of a loop"
        } else {
            "two of a chain"
        };
        if takes_a_box(position, self.mistake.played) {
            let better = double_dealing_move.filter(|&line| self.scores_more(line, oracle))?;
            let text = format!(
                "{player} took a box of the last {last}. It scores more to hand them back with {}, so that {opponent} takes them and must then move.",
                self.phrase(better)
            );
            return Some(("missed-hand-back", text, better));
        }
        let better = *self.best.iter().find(|&&line| takes_a_box(position, line))?;
        Some(if double_dealing_move.is_some() {
            let text = format!(
                "{player} chose to hand back the last {last}, though it scores more to take a box with {}.",
                self.phrase(better)
            );
            ("needless-hand-back", text, better)
        } else {
            let offered = name(&chain_of(position, better)?);
            (
                "missed-box",
                format!(
                    "{player} took no box, though {offered} was on offer. It scores more to take from it with {}.",
                    self.phrase(better)
                ),
                better,
            )
        })
    }

    /// Diagnoses a mistake that was made while no box was capturable: a needless, missed or wrong sacrifice.
    fn diagnose_sacrifice(&self, oracle: &mut Oracle<'_, Position>) -> Option<Diagnosis> {
        let Self { position, player, opponent, .. } = *self;
        let length = |line: &&Line| chain_of(position, **line).map_or(0, |chain| chain.boxes.len());
        let cheapest = self.best.iter().min_by_key(length).map(|&line| (line, chain_of(position, line)));
        let Some(chain) = &self.chain else {
            let (better, given) = cheapest.filter(|_| self.mistake.best.is_some())?;
            let text = format!(
                "{player} drew a safe line, but only a sacrifice was best: {} opens {}.",
                self.phrase(better),
                name(&given?)
            );
            return Some(("missed-sacrifice", text, better));
        };
        let middle = chain.middle(position).filter(|&middle| middle != self.mistake.played);
        if let Some(better) = middle.filter(|&line| self.scores_more(line, oracle)) {
            let text = format!(
                "{player} offered a chain of 2 from its end, a half-hearted handout, which {opponent} can take or hand back. Its middle, {}, leaves no such choice and scores more.",
                self.phrase(better)
            );
            return Some(("half-hearted-handout", text, better));
        }
        let ((better, other), opened) = (cheapest?, name(chain));
        match other {
            None => Some((
                "needless-sacrifice",
                format!("{player} opened {opened}, a sacrifice, though the safe {} was best.", self.phrase(better)),
                better,
            )),
            Some(other) if other.lines.contains(&self.mistake.played) => None,
            Some(other) => {
                let right = if (other.is_loop(), other.boxes.len()) == (chain.is_loop(), chain.boxes.len()) {
                    "another of that length".to_owned()
                } else {
                    name(&other)
                };
                Some((
                    "wrong-chain",
                    format!("{player} opened {opened}, but it was best to open {right}, with {}.", self.phrase(better)),
                    better,
                ))
            }
        }
    }

    /// When the board shows no reason yet, compares the ending after the mistake with the ending after a best move.
    fn compare_variations(&self, variation: Vec<Line>, better: Vec<Line>) -> Reason<Line> {
        let Self { position, opponent, .. } = *self;
        let has_control = |variation| controller(position, variation).map(|player| player == self.mistake.player);
        let (kind, lead) = match (has_control(&variation), has_control(&better)) {
            (Some(false), Some(true) | None) => {
                ("lost-control", format!("{IN_ONE_VARIATION} after it, {opponent} gets control: "))
            }
            _ => ("worse-chains", format!("{IN_ONE_VARIATION} after it, ")),
        };
        let text = format!(
            "{lead}{} In another, after {}, {}",
            ending(position, &variation),
            self.phrase(better[0]),
            ending(position, &better)
        );
        Reason { kind, text, variation, better }
    }
}
