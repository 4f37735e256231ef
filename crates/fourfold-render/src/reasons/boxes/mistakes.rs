//! Explains a Dots and Boxes mistake. The first reason that applies is given.

use fourfold::ReviewedMove;
use fourfold::boxes::chains::{Chain, chain_of, has_capturable_box, takes_a_box};
use fourfold::boxes::{Line, Notation, Position};

use super::ending::marks;
use super::names::name;
use crate::reasons::{Figure, Oracle, Reason};
use crate::words::{Margin, Words, count};

/// A mistake, and the best moves that it is compared with.
pub(super) struct Case<'a, 'b> {
    pub notation: &'a Notation,
    pub position: &'a Position,
    pub mistake: &'a ReviewedMove<Line>,
    pub oracle: &'a mut Oracle<'b, Position>,
    /// All the best moves. If the review has not found them, this holds only one.
    best: &'a [Line],
    /// The chain that the played line belongs to, or `None` if the line is safe.
    pub chain: Option<Chain>,
    pub player: &'static str,
    pub opponent: &'static str,
}

pub fn reason(
    notation: &Notation,
    position: &Position,
    mistake: &ReviewedMove<Line>,
    oracle: &mut Oracle<'_, Position>,
) -> Option<Reason<Line>> {
    let (player, opponent) = (Notation::player(mistake.player), Notation::player(!mistake.player));
    let one_best = || oracle.principal_variation(position).map(|variation| variation[..1].to_vec());
    let (best, chain) = (mistake.best.clone().or_else(one_best)?, chain_of(position, mistake.played));
    let mut case = Case { notation, position, mistake, oracle, best: &best, chain, player, opponent };
    let visible = if has_capturable_box(position) { case.capture() } else { case.handout() };
    visible.or_else(|| case.fight_for_control())
}

impl Case<'_, '_> {
    pub fn phrase(&self, line: Line) -> String {
        self.notation.phrase(&[line])
    }

    /// What `line` achieves, such as `wins 9-7`, if it scores more than the mistake.
    pub fn gain(&mut self, line: Line) -> Option<String> {
        let known = self.mistake.before.score().filter(|_| self.best.contains(&line));
        let Some(score) = known.or_else(|| self.oracle.score(self.position, line)) else {
            return self.best.contains(&line).then(|| "scores more".to_owned());
        };
        let Margin::Boxes(more, fewer) = Notation::margin(self.position, score) else { return None };
        let verb = ["loses only", "draws", "wins"][(score.signum() + 1) as usize];
        (score > self.mistake.after.upper()).then(|| format!("{verb} {more}-{fewer}"))
    }

    /// A reason that the board shows as it stands. The picture has both moves, and the chains that matter.
    pub fn on_the_board(&self, kind: &'static str, text: String, better: Line, depth: usize) -> Reason<Line> {
        let other = chain_of(self.position, better);
        let marks = marks(self.chain.iter().chain(&other));
        let choice = [Some(self.mistake.played), Some(better)];
        let figure = Figure { choice, ..Figure::new(&[better], marks, String::new()) };
        let variation = [&[self.mistake.played], &self.mistake.refutation[..]].concat();
        Reason { kind, text, variation, better: vec![better], figure, depth }
    }

    /// Explains a mistake that was made while a box could be taken.
    fn capture(&mut self) -> Option<Reason<Line>> {
        let Self { position, player, opponent, .. } = *self;
        let double_deal = self.chain.as_ref().and_then(|chain| chain.double_dealing_move(position));
        let is_loop = self.chain.as_ref().is_some_and(|chain| chain.capturable_ends == 2);
        let last = if is_loop { "the last four boxes of the loop" } else { "the last two boxes of the chain" };
        if takes_a_box(position, self.mistake.played) {
            let better = double_deal?;
            let (gain, line) = (self.gain(better)?, self.phrase(better));
            let text = format!(
                "After taking {last}, {player} has to move again. Double-dealing with {line} leaves them to \
                 {opponent}, who then has to move, and {player} {gain}."
            );
            return Some(self.on_the_board("missed-hand-back", text, better, if is_loop { 5 } else { 3 }));
        }
        let better = *self.best.iter().find(|&&line| takes_a_box(position, line))?;
        let (gain, line) = (self.gain(better)?, self.phrase(better));
        Some(if double_deal.is_some() {
            let text = format!(
                "Double-dealing gives {opponent} {last}, and control is not worth that here. Taking a box with {line} \
                 {gain}."
            );
            self.on_the_board("needless-hand-back", text, better, 5)
        } else {
            let offered = count(chain_of(position, better)?.boxes.len(), "box");
            let text = format!(
                "{player} could have taken {offered}, and left that chance to {opponent}. Starting to take with \
                 {line} {gain}."
            );
            self.on_the_board("missed-box", text, better, 1)
        })
    }

    /// Explains a move that opened the wrong chain, or the right one in the wrong place.
    fn handout(&mut self) -> Option<Reason<Line>> {
        let Self { position, opponent, .. } = *self;
        let chain = chain_of(position, self.mistake.played)?;
        let middle = chain.middle(position).filter(|&middle| middle != self.mistake.played);
        if let Some((better, gain)) = middle.and_then(|line| Some((line, self.gain(line)?))) {
            let text = format!(
                "Opening this chain of 2 at its end lets {opponent} choose between taking it and double-dealing. \
                 Opening it in the middle, with {}, leaves no choice, and {gain}.",
                self.phrase(better)
            );
            return Some(self.on_the_board("half-hearted-handout", text, better, 4));
        }
        let (better, other) = self.cheapest_best();
        let other = other.filter(|other| !other.lines.contains(&self.mistake.played))?;
        let (gain, opened) = (self.gain(better)?, name(&chain));
        let (right, why) = match (other.is_loop(), chain.is_loop()) {
            _ if name(&other) == opened => ("the other one".to_owned(), String::new()),
            (true, false) => (name(&other), format!("makes {opponent} pay four boxes to keep control, and ")),
            _ if other.boxes.len() < chain.boxes.len() => (name(&other), "gives away less, and ".to_owned()),
            _ => (name(&other), String::new()),
        };
        let text = format!(
            "This opens {opened} for {opponent}. Opening {right} first, with {}, {why}{gain}.",
            self.phrase(better)
        );
        Some(self.on_the_board("wrong-chain", text, better, 6))
    }

    /// The best move that gives away the fewest boxes, and the chain that it opens.
    pub fn cheapest_best(&self) -> (Line, Option<Chain>) {
        let opened = self.best.iter().map(|&line| (line, chain_of(self.position, line)));
        opened
            .min_by_key(|(_, chain)| chain.as_ref().map_or(0, |chain| chain.boxes.len()))
            .expect("a mistake has a best move")
    }
}
