//! Explains a Dots and Boxes mistake. The first reason that applies is given.

use fourfold::ReviewedMove;
use fourfold::boxes::chains::{Chain, chain_of, has_capturable_box, takes_a_box};
use fourfold::boxes::{Line, Notation, Position};

use super::ending::{Ending, marks, wants_even};
use super::names::name;
use crate::reasons::{Figure, IN_ONE_VARIATION, Oracle, Reason, after};
use crate::words::{Margin, Words, capitalised, count};

/// A mistake, and the best moves that it is compared with.
struct Case<'a, 'b> {
    notation: &'a Notation,
    position: &'a Position,
    mistake: &'a ReviewedMove<Line>,
    oracle: &'a mut Oracle<'b, Position>,
    /// All the best moves. If the review has not found them, this holds only one.
    best: &'a [Line],
    /// The chain that the played line belongs to, or `None` if the line is safe.
    chain: Option<Chain>,
    player: &'static str,
    opponent: &'static str,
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
    fn phrase(&self, line: Line) -> String {
        self.notation.phrase(&[line])
    }

    /// What `line` achieves, such as `wins 9-7`, if it scores more than the mistake.
    fn gain(&mut self, line: Line) -> Option<String> {
        let known = self.mistake.before.score().filter(|_| self.best.contains(&line));
        let Some(score) = known.or_else(|| self.oracle.score(self.position, line)) else {
            return self.best.contains(&line).then(|| "scores more".to_owned());
        };
        let Margin::Boxes(more, fewer) = Notation::margin(self.position, score) else { return None };
        let verb = ["loses only", "draws", "wins"][(score.signum() + 1) as usize];
        (score > self.mistake.after.upper()).then(|| format!("{verb} {more}-{fewer}"))
    }

    /// A reason that the board shows as it stands. The picture has the better move, and the chains that matter.
    fn on_the_board(&self, kind: &'static str, text: String, better: Line, depth: usize) -> Reason<Line> {
        let other = chain_of(self.position, better);
        let marks = marks(self.chain.iter().chain(&other));
        let key = format!("The mistake was {}.", self.phrase(self.mistake.played));
        let variation = [&[self.mistake.played], &self.mistake.refutation[..]].concat();
        Reason { kind, text, variation, better: vec![better], figure: Figure::new(&[better], marks, key), depth }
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
    fn cheapest_best(&self) -> (Line, Option<Chain>) {
        let opened = self.best.iter().map(|&line| (line, chain_of(self.position, line)));
        opened
            .min_by_key(|(_, chain)| chain.as_ref().map_or(0, |chain| chain.boxes.len()))
            .expect("a mistake has a best move")
    }

    fn ending_after(&mut self, first: Line) -> Option<Ending> {
        let rest = self.oracle.principal_variation(&after(self.position, &[first]))?;
        Some(Ending::of(self.position, [vec![first], rest].concat()))
    }

    /// When the board shows no reason yet, compares one line of best play after the mistake with one after a best move.
    fn fight_for_control(&mut self) -> Option<Reason<Line>> {
        let Self { position, player, opponent, .. } = *self;
        let (mover, is_quiet) = (self.mistake.player, !has_capturable_box(position));
        let (better, sacrificed) = self.cheapest_best();
        let sacrificed = sacrificed.filter(|_| is_quiet && self.chain.is_none());
        let (worse, good, gain) =
            (self.ending_after(self.mistake.played)?, self.ending_after(better)?, self.gain(better)?);
        let opener = |ending: &Ending| ending.opening.as_ref().map(|opening| opening.player);
        let given = self.chain.as_ref().filter(|_| is_quiet && chain_of(position, better).is_none());
        let kind = match (&sacrificed, given) {
            (Some(_), _) if self.mistake.best.is_some() => "missed-sacrifice",
            (_, Some(_)) => "needless-sacrifice",
            _ if opener(&worse) == Some(mover) && opener(&good) != Some(mover) => "lost-control",
            _ => "worse-chains",
        };
        let instead = match &sacrificed {
            Some(chain) => format!("sacrificing {} with {}", count(chain.boxes.len(), "box"), self.phrase(better)),
            None if given.is_some() => format!("the safe {}", self.phrase(better)),
            None => self.phrase(better),
        };
        let wants_even = wants_even(position, mover);
        let follows_rule = |ending: &Ending, has_control: bool| {
            let is_wanted = |chains: &usize| chains.is_multiple_of(2) == wants_even;
            ending.long_chains().filter(|chains| {
                is_wanted(chains) == has_control && (ending.controller() == Some(mover)) == has_control
            })
        };
        let text = if let Some((wrong, right)) = follows_rule(&worse, false).zip(follows_rule(&good, true)) {
            let has_loop = |ending: &Ending| ending.opening.iter().flat_map(|it| &it.long).any(Chain::is_loop);
            let loops = if has_loop(&worse) || has_loop(&good) { ", not counting loops" } else { "" };
            let parity = if wants_even { "even" } else { "odd" };
            format!(
                "Here {player} wants an {parity} number of long chains{loops}, to get control. {IN_ONE_VARIATION}, this move \
                 leaves {wrong}; {instead} can leave {right}, and {gain}."
            )
        } else {
            let prize = |ending: &Ending| {
                ending.opening.iter().flat_map(|it| &it.long).map(|chain| chain.boxes.len()).sum::<usize>()
            };
            let early_lead =
                |ending: &Ending| ending.opening.as_ref().map(|it| if it.player == mover { it.lead } else { -it.lead });
            // Each of these is true of the better move's variation, which "can" conveys.
            let effect = match (worse.controller(), good.controller()) {
                (before, Some(after)) if before != Some(mover) && after == mover => {
                    format!("can make {opponent} open first instead, and ")
                }
                (Some(before), Some(after)) if before == after && after == mover && prize(&good) > prize(&worse) => {
                    format!("can raise those {} boxes to {}, and ", prize(&worse), prize(&good))
                }
                (Some(before), Some(after)) if before == after && after != mover && prize(&good) < prize(&worse) => {
                    format!("can cut those {} boxes to {}, and ", prize(&worse), prize(&good))
                }
                (Some(before), None) if before != mover && good.opening.is_none() => {
                    "can avoid long chains, and ".to_owned()
                }
                (Some(before), Some(after)) if before == after && early_lead(&good) > early_lead(&worse) => {
                    "can get more boxes before the long chains open, and ".to_owned()
                }
                _ => String::new(),
            };
            if let Some(chain) = given {
                let text = format!(
                    "This gives {opponent} {} for too little in return. {} {effect}{gain}.",
                    count(chain.boxes.len(), "box"),
                    capitalised(&instead)
                );
                return Some(Reason {
                    variation: worse.variation,
                    better: good.variation,
                    ..self.on_the_board(kind, text, better, 2)
                });
            }
            format!("{IN_ONE_VARIATION}, {}. {} {effect}{gain}.", worse.describe(Some(mover)), capitalised(&instead))
        };
        let depth = 4 + worse.opening.as_ref().map_or(worse.variation.len(), |opening| opening.index);
        Some(Reason {
            kind,
            text,
            figure: Figure { beside: Some(Box::new(good.figure(position))), ..worse.figure(position) },
            variation: worse.variation,
            better: good.variation,
            depth,
        })
    }
}
