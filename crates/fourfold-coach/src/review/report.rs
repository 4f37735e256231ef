//! A review as text for a terminal.

use fourfold::{Player, Verdict};
use fourfold_render::GameNotation;
use fourfold_render::english::{count, one_sentence_per_line};
use fourfold_render::ratings::{remark, value_or_chance};
use fourfold_render::style::{FAINT, STRONG, painted, verdict_style};

use super::{AnnotatedMove, Review, chart};
use crate::{Coached, Styled, terms};

impl<G: Coached> Review<G> {
    /// The story, a chart, a table of the moves and each player's accuracy, as the command's `review` prints them.
    pub fn report(&self) -> Styled {
        let mut sections = vec![painted(STRONG, &one_sentence_per_line(&self.story()))];
        if !self.moves.is_empty() {
            sections.push(chart::draw(&self.moves, &self.notation));
            sections.push(self.table());
            sections.push(format!("{}\n{}", self.accuracy(Player::First), self.accuracy(Player::Second)));
        }
        Styled::from_ansi(sections.join("\n\n"))
    }

    /// Each mistake with its reason and its picture, and then a glossary. This is what `review --explain` adds. The
    /// decisive move comes first, and the opening mistakes come last.
    pub fn explanation(&self) -> Styled {
        let decisive = self.decisive().map(|decisive| decisive.number);
        let mut moves: Vec<&AnnotatedMove<G>> = self.moves.iter().collect();
        moves.sort_by_key(|annotated| Some(annotated.number) != decisive);

        let mut sections = Vec::new();
        let mut opening = Vec::new();
        let mut terms = Vec::new();
        for annotated in moves {
            let is_decisive = Some(annotated.number) == decisive;
            let heading = self.heading(annotated) + if is_decisive { ", and the decisive move" } else { "" };
            match &annotated.reason {
                Some(reason) if reason.is_opening_mistake() && !is_decisive => {
                    opening.push(format!("{}: {}", self.name(annotated), reason.text()));
                }
                Some(reason) => {
                    let text = one_sentence_per_line(&reason.text());
                    sections.push(format!("{}\n{text}\n\n{}", painted(STRONG, &heading), reason.picture().ansi()));
                    terms.extend(reason.terms());
                }
                None if annotated.is_blunder() => {
                    let best = annotated.rating.best.as_ref().map(|best| self.phrase(annotated, best));
                    let best = best.map(|best| format!(" The best move was {best}.")).unwrap_or_default();
                    sections.push(format!("{}\nNo reason was found in time.{best}", painted(STRONG, &heading)));
                }
                None => {}
            }
        }
        if !opening.is_empty() {
            let heading = painted(STRONG, "Opening mistakes, which are too deep for a short reason");
            sections.push(format!("{heading}\n{}", opening.join("\n")));
        }
        if sections.is_empty() {
            sections.push("No blunder is proven, and no smaller mistake has a simple reason.".to_owned());
        }
        Styled::from_ansi(terms::with_glossary(sections, terms))
    }

    /// Names one of the moves and its verdict, as in `Move 4, Blue's column 5: blunder`.
    pub fn heading(&self, annotated: &AnnotatedMove<G>) -> String {
        format!("{}: {}", self.name(annotated), annotated.rating.verdict)
    }

    fn name(&self, annotated: &AnnotatedMove<G>) -> String {
        let player = self.notation.player_name(annotated.rating.player);
        format!("Move {}, {player}'s {}", annotated.number, self.phrase(annotated, &[annotated.rating.played]))
    }

    /// Names moves that could be made in place of `annotated`.
    pub(super) fn phrase(&self, annotated: &AnnotatedMove<G>, moves: &[G::Move]) -> String {
        self.notation.phrase_in(self.record.up_to(annotated.number - 1).position(), moves)
    }

    /// Counts a player's verdicts, as in `Red: accuracy 75% (3 best of 4), 0 inaccuracies, 1 blunder`.
    pub fn accuracy(&self, player: Player) -> String {
        let ratings = || self.moves.iter().map(|annotated| &annotated.rating).filter(|rating| rating.player == player);
        let rated = |verdict| ratings().filter(|rating| rating.verdict == verdict).count();
        let best = rated(Verdict::Best);
        let unproven = rated(Verdict::Unproven);
        let judged = ratings().count() - unproven;

        let name = self.notation.player_name(player);
        let inaccuracies = count(rated(Verdict::Inaccuracy), "inaccuracy");
        let blunders = count(rated(Verdict::Blunder), "blunder");
        match (judged, unproven) {
            (0, 0) => format!("{name}: no move judged"),
            (0, _) => format!("{name}: no move judged, {unproven} unproven"),
            (_, 0) => {
                let percentage = 100.0 * best as f64 / judged as f64;
                format!("{name}: accuracy {percentage:.0}% ({best} best of {judged}), {inaccuracies}, {blunders}")
            }
            // Give no percentage, since a reader would take it to cover the unproven moves too.
            _ => format!("{name}: {best} best, {inaccuracies}, {blunders}, {unproven} unproven"),
        }
    }

    fn table(&self) -> String {
        let positions: Vec<G> = self.record.positions().collect();
        let label = |annotated: &AnnotatedMove<G>| {
            self.notation.label_in(&positions[annotated.number - 1], annotated.rating.played)
        };
        let width = self.moves.iter().map(|annotated| label(annotated).len()).fold("move".len(), usize::max);
        let name_width = [Player::First, Player::Second].map(|player| self.notation.player_name(player).len());
        let name_width = name_width.into_iter().fold("Blue".len(), usize::max);
        let row = |[number, player, label, before, after, verdict]: [&str; 6]| {
            format!("{number:>4}  {player:<name_width$}  {label:<width$}  {before:>6}  {after:>5}  {verdict}")
        };

        let mut lines = vec![painted(FAINT, &row(["#", "by", "move", "before", "after", "verdict"]))];
        for annotated in &self.moves {
            let rating = &annotated.rating;
            let mut verdict = painted(verdict_style(rating.verdict), &rating.verdict.to_string());
            let remark = remark::<G>(&self.notation, rating);
            if !remark.is_empty() {
                verdict += &format!(": {remark}");
            }
            lines.push(row([
                &annotated.number.to_string(),
                self.notation.player_name(rating.player),
                &label(annotated),
                &value_or_chance(rating.before, rating.estimate.map(|estimate| estimate.before)),
                &value_or_chance(rating.after, rating.estimate.map(|estimate| estimate.after)),
                &verdict,
            ]));
        }
        lines.join("\n")
    }
}
