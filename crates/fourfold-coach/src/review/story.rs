//! A reviewed game's summary in a few sentences, which claim only what is proven or is called an estimate.

use fourfold::{Ending, Outcome, Player, Verdict};
use fourfold_render::GameNotation;
use fourfold_render::english::{all_of, capitalised, count};
use fourfold_render::ratings::change_of_chance;
use fourfold_render::scores::{horizon, with_tally};

use super::{AnnotatedMove, Review};
use crate::{Coached, Reason};

impl<G: Coached> Review<G> {
    /// Tells where the game was lost in practice and in theory, how it ended, and which moves are not proven.
    pub fn story(&self) -> String {
        let Some(last) = self.moves.last() else { return "There are no moves to review.".to_owned() };
        let mut sentences = vec![capitalised(&self.course()), self.end(last)];
        sentences.extend(self.loss_without_blunder());
        sentences.extend(self.unproven_moves());
        sentences.extend(self.last_oversight());
        sentences.extend(self.last_likely_mistake());
        sentences.join(" ")
    }

    fn course(&self) -> String {
        match self.decisive() {
            None => self.theory(),
            Some(blunder) if blunder.is_blunder() => {
                let loser = self.notation.player_name(blunder.rating.player);
                let at_least = if self.first_settled_index() == 0 { "" } else { "at least " };
                let lost = format!("{loser} lost at move {}, {}", blunder.number, self.effect_of(blunder));
                format!("{lost} The lead changed {at_least}{}.", self.lead_changes())
            }
            Some(collapse) => format!("{} In theory, {}", self.collapse(collapse), self.theory()),
        }
    }

    fn theory(&self) -> String {
        match self.last_blunder() {
            Some(blunder) => self.theory_up_to(blunder),
            None => self.theory_without_blunder(),
        }
    }

    /// The index just after the last move that may hide a blunder, or 0 if no move may.
    fn first_settled_index(&self) -> usize {
        self.moves.iter().rposition(AnnotatedMove::may_hide_blunder).map_or(0, |index| index + 1)
    }

    fn theory_without_blunder(&self) -> String {
        let from = self.first_settled_index();
        let first = self.moves.get(from).map(|first| &first.rating);
        match first.and_then(|first| Some(standing(&self.notation, first.player, first.before.outcome()?))) {
            Some(stood) if from == 0 => format!("{stood} from start to finish, with no blunder."),
            Some(stood) => format!("{stood} from move {} on.", from + 1),
            None => "no blunder is proven.".to_owned(),
        }
    }

    /// Describes the game up to its last proven blunder.
    fn theory_up_to(&self, blunder: &AnnotatedMove<G>) -> String {
        let number = blunder.number;
        let times = self.lead_changes();
        let opening = match (self.first_settled_index(), blunder.rating.before.outcome()) {
            (0, Some(outcome)) if self.blunders().count() == 1 => {
                format!("{} until move {number}", standing(&self.notation, blunder.rating.player, outcome))
            }
            (0, _) => format!("the lead changed {times}, last at move {number}"),
            (from, _) if from < number => format!("the lead changed at least {times}, last at move {number}"),
            _ => format!("the lead changed at least {times}; the last that is proven is at move {number}"),
        };
        format!("{opening}, {}", self.effect_of(blunder))
    }

    /// Every blunder counts as a change of lead, even a change to or from a draw.
    fn lead_changes(&self) -> String {
        match self.blunders().count() {
            1 => "once".to_owned(),
            2 => "twice".to_owned(),
            changes => count(changes, "time"),
        }
    }

    /// Describes a move in a lost position that let the winner finish far sooner.
    fn collapse(&self, mistake @ AnnotatedMove { number, rating, .. }: &AnnotatedMove<G>) -> String {
        let before = self.record.up_to(number - 1);
        let moves_to_end = |bounds| horizon(before.position(), bounds).unwrap_or_default();
        let soon = match moves_to_end(rating.after) {
            1 => "at once".to_owned(),
            moves => format!("in {moves} moves"),
        };
        let loser = self.notation.player_name(rating.player);
        let winner = self.notation.player_name(!rating.player);
        let played = self.phrase(mistake, &[rating.played]);
        let best = rating.best.as_ref().map_or("another move".to_owned(), |best| self.phrase(mistake, best));
        format!(
            "{loser} lost in practice at move {number}, when {played} let {winner} win {soon}; {best} would have held \
             out for {} moves.",
            moves_to_end(rating.before)
        )
    }

    /// For example, `when Blue's column 5 gave Red the win; column 3 would have held the draw.`
    fn effect_of(&self, blunder @ AnnotatedMove { rating, .. }: &AnnotatedMove<G>) -> String {
        let player = self.notation.player_name(rating.player);
        let played = self.phrase(blunder, &[rating.played]);
        let effect = match rating.after.outcome() {
            Some(Outcome::Loss) => format!("gave {} the win", self.notation.player_name(!rating.player)),
            _ => "let the win go".to_owned(),
        };
        let result = match rating.before.outcome() {
            Some(Outcome::Win) => "won",
            Some(Outcome::Draw) => "held the draw",
            Some(Outcome::Loss) | None => "held",
        };
        match &rating.best {
            Some(best) => {
                format!("when {player}'s {played} {effect}; {} would have {result}.", self.phrase(blunder, best))
            }
            None => format!("when {player}'s {played} {effect}."),
        }
    }

    fn end(&self, last: &AnnotatedMove<G>) -> String {
        let position = self.record.position();
        match (position.ending(), last.rating.after.outcome()) {
            (Some(Ending::Won(winner)), _) => {
                with_tally(&format!("{} won", self.notation.player_name(winner)), position) + "."
            }
            (Some(Ending::Draw), _) => with_tally("The game was drawn", position) + ".",
            (None, Some(outcome)) => {
                format!("When the record stops, {}.", standing(&self.notation, last.rating.player, outcome))
            }
            (None, None) => "The record stops before the result is proven.".to_owned(),
        }
    }

    /// Explains the loss if the loser made no proven blunder.
    fn loss_without_blunder(&self) -> Option<String> {
        let Some(Ending::Won(winner)) = self.record.position().ending() else { return None };
        let has_reason = |annotated: &AnnotatedMove<G>| annotated.may_hide_blunder() && annotated.reason.is_some();
        let mut faults = self.moves.iter().filter(|annotated| annotated.is_blunder() || has_reason(annotated));
        if faults.any(|fault| fault.rating.player != winner) {
            return None;
        }
        let loser = self.notation.player_name(!winner);
        let winner = self.notation.player_name(winner);
        Some(match self.first_settled_index() {
            0 => format!("{loser} never had a chance: the start is a win for {winner}, who never let it go."),
            from => format!("No blunder of {loser}'s is proven: the game was already lost after move {from}."),
        })
    }

    /// For example, `Moves 1 to 15 and 17 are not proven.`
    fn unproven_moves(&self) -> Option<String> {
        let unproven = self.moves.iter().filter(|annotated| annotated.rating.verdict == Verdict::Unproven);
        let numbers: Vec<usize> = unproven.map(|annotated| annotated.number).collect();
        let mut runs = Vec::new();
        for run in numbers.chunk_by(|one, next| one + 1 == *next) {
            match run {
                [first, _, .., last] => runs.push(format!("{first} to {last}")),
                _ => runs.extend(run.iter().map(usize::to_string)),
            }
        }
        match numbers[..] {
            [] => None,
            [number] => Some(format!("Move {number} is not proven.")),
            _ => Some(format!("Moves {} are not proven.", all_of(runs))),
        }
    }

    /// If too little is proven to say which move was decisive, the last one that lost to a tactic.
    fn last_oversight(&self) -> Option<String> {
        if self.first_settled_index() == 0 || self.decisive().is_some() {
            return None;
        }
        self.moves.iter().rev().find_map(|AnnotatedMove { number, rating, .. }| {
            let is_suspect = matches!(rating.verdict, Verdict::Inaccuracy | Verdict::Unproven);
            if !is_suspect || rating.after.outcome() != Some(Outcome::Loss) {
                return None;
            }
            let reason = Reason::find_oversight(self.record.up_to(number - 1).position(), rating, self.notation)?;
            Some(format!("Move {number} overlooked a tactic. {}", reason.text()))
        })
    }

    fn last_likely_mistake(&self) -> Option<String> {
        let mistake = self.moves.iter().rfind(|annotated| annotated.is_likely_mistake())?;
        let change = change_of_chance::<G>(&self.notation, &mistake.rating)?;
        Some(format!("The last likely mistake is move {}: {change}.", mistake.number))
    }
}

/// Says who was winning, given the `outcome` for `player`. For example, `Red was winning`.
fn standing(notation: &impl GameNotation, player: Player, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => format!("{} was winning", notation.player_name(player)),
        Outcome::Loss => format!("{} was winning", notation.player_name(!player)),
        Outcome::Draw => "the game was level".to_owned(),
    }
}
