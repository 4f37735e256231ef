//! Finds what a Dots and Boxes mistake gave away. The first reason that applies is given.

use fourfold::boxes::{Chain, Line, Position};
use fourfold::{Player, Query, ReviewedMove, Verdict};

use super::kinds::{NEAR, Point, wants_even};
use super::{Comparison, Ending, Mistake};
use crate::game::{after, starting_with};
use crate::oracle::Oracle;
use crate::reason::Finding;

pub fn find(
    position: &Position,
    rating: &ReviewedMove<Line>,
    oracle: &mut Oracle<'_, Position>,
) -> Option<Finding<Position>> {
    let best = match &rating.best {
        Some(best) => best.clone(),
        None => {
            // This takes far less than best play does, so it goes first in case the time runs out.
            let unseen = lost_control_unseen(position, rating, oracle);
            let Some(variation) = oracle.principal_variation(position) else { return unseen };
            variation[..1].to_vec()
        }
    };
    let mut case = Case { position, rating, oracle, best, chain: position.chain_of(rating.played) };
    let visible = if position.has_capturable_box() { case.capture() } else { case.handout() };
    visible.or_else(|| case.fight_for_control())
}

/// A blunder that is proven to give away control, with a move that keeps both control and the outcome.
fn lost_control_unseen(
    position: &Position,
    rating: &ReviewedMove<Line>,
    oracle: &mut Oracle<'_, Position>,
) -> Option<Finding<Position>> {
    if !oracle.is_thorough || rating.verdict != Verdict::Blunder || position.has_capturable_box() {
        return None;
    }
    let better = oracle.ask(position, Query::default().with_weak(true))?.best?.get();
    let kind = Mistake::LostControlUnseen;
    (controllers(position, [rating.played, better], oracle)? == [!rating.player, rating.player]).then(|| Finding {
        depth: depth(&kind),
        kind,
        line: starting_with(rating.played, &rating.refutation),
        better: vec![better],
        plan: None,
    })
}

/// Who has control after each of two `lines`.
fn controllers(position: &Position, lines: [Line; 2], oracle: &mut Oracle<'_, Position>) -> Option<[Player; 2]> {
    let [first, second] = lines.map(|line| oracle.control(&after(position, &[line])));
    Some([first?, second?])
}

/// Roughly how many moves ahead one must look to see a mistake.
fn depth(kind: &Mistake) -> usize {
    match kind {
        Mistake::MissedBox { .. } => 1,
        Mistake::MissedDoubleDeal { chain, .. } => chain.boxes.len() + 1,
        Mistake::HalfHeartedHandout { .. } => 4,
        Mistake::NeedlessDoubleDeal { .. } => 5,
        Mistake::WrongChain { .. } => 6,
        Mistake::LostControlUnseen => 40,
        Mistake::MissedSacrifice(comparison)
        | Mistake::NeedlessSacrifice(comparison)
        | Mistake::LostControl(comparison)
        | Mistake::WorseChains(comparison) => match comparison.point() {
            Point::Gift => 2,
            _ => 4 + comparison.worse.distance(),
        },
    }
}

/// A move that is proven to score more than the mistake.
struct Improvement {
    line: Line,
    /// Its score, if the exact score is proven too.
    score: Option<i32>,
}

/// A mistake, and the best moves that it is compared with.
struct Case<'a, 'b> {
    position: &'a Position,
    rating: &'a ReviewedMove<Line>,
    oracle: &'a mut Oracle<'b, Position>,
    /// All the best moves. If the review has not found them, this holds only one.
    best: Vec<Line>,
    /// The chain that the played line belongs to, or `None` if the line is safe.
    chain: Option<Chain>,
}

impl Case<'_, '_> {
    fn improvement(&mut self, line: Line) -> Option<Improvement> {
        let is_best = self.best.contains(&line);
        let known = if is_best { self.rating.before.score() } else { None };
        let score = known.or_else(|| self.oracle.score(self.position, line));
        let is_better = score.map_or(is_best, |score| score > self.rating.after.upper());
        is_better.then_some(Improvement { line, score })
    }

    /// A finding that the board shows as it stands.
    fn on_the_board(&self, kind: Mistake, better: Line) -> Finding<Position> {
        let line = starting_with(self.rating.played, &self.rating.refutation);
        Finding { depth: depth(&kind), kind, line, better: vec![better], plan: None }
    }

    /// A mistake that was made while a box could be taken.
    fn capture(&mut self) -> Option<Finding<Position>> {
        let position = self.position;
        let double_deal = self.chain.as_ref().and_then(|chain| chain.double_dealing_move(position));
        if position.takes_a_box(self.rating.played) {
            let Improvement { line, score } = self.improvement(double_deal?)?;
            return Some(self.on_the_board(Mistake::MissedDoubleDeal { chain: self.chain.clone()?, score }, line));
        }

        let &capture = self.best.iter().find(|&&line| position.takes_a_box(line))?;
        let Improvement { line, score } = self.improvement(capture)?;
        let kind = match double_deal {
            Some(_) => Mistake::NeedlessDoubleDeal { chain: self.chain.clone()?, score },
            None => Mistake::MissedBox { chain: position.chain_of(line)?, score },
        };
        Some(self.on_the_board(kind, line))
    }

    /// A move that opened the wrong chain, or the right one in the wrong place.
    fn handout(&mut self) -> Option<Finding<Position>> {
        let opened = self.chain.clone()?;
        if let Some(middle) = opened.middle(self.position)
            && middle != self.rating.played
            && let Some(Improvement { line, score }) = self.improvement(middle)
        {
            return Some(self.on_the_board(Mistake::HalfHeartedHandout { chain: opened, score }, line));
        }

        let cheapest = self.cheapest_best();
        let other = self.position.chain_of(cheapest).filter(|other| !other.lines.contains(&self.rating.played))?;
        let Improvement { line, score } = self.improvement(cheapest)?;
        Some(self.on_the_board(Mistake::WrongChain { opened, other, score }, line))
    }

    /// The best move that gives away the fewest boxes.
    fn cheapest_best(&self) -> Line {
        let cost = |&line: &Line| self.position.chain_of(line).map_or(0, |chain| chain.boxes.len());
        self.best.iter().copied().min_by_key(cost).expect("a mistake has a best move")
    }

    /// A mistake that the board does not show yet. It is explained by how the game goes on.
    fn fight_for_control(&mut self) -> Option<Finding<Position>> {
        let comparison = Box::new(self.compare_with(self.cheapest_best())?);
        // A long review is no help, so a small mistake with a distant cost is left unexplained.
        let is_faint = match comparison.point() {
            Point::TooFarOff => true,
            Point::DearControl | Point::SameControl(_) => comparison.worse.distance() > NEAR,
            _ => false,
        };
        if is_faint && self.oracle.is_thorough && self.rating.verdict != Verdict::Blunder {
            return None;
        }
        let line = comparison.worse.variation.clone();
        let better = comparison.better.variation.clone();

        let player = self.rating.player;
        let loses_control = match comparison.controllers {
            Some(_) => comparison.loses_control(),
            None => comparison.worse.is_opened_by(player) && !comparison.better.is_opened_by(player),
        };
        // Unless every best move is known, a safe line could be among them.
        let kind = if comparison.sacrificed.is_some() && self.rating.best.is_some() {
            Mistake::MissedSacrifice(comparison)
        } else if comparison.given.is_some() {
            Mistake::NeedlessSacrifice(comparison)
        } else if loses_control {
            Mistake::LostControl(comparison)
        } else {
            Mistake::WorseChains(comparison)
        };
        Some(Finding { depth: depth(&kind), kind, line, better, plan: None })
    }

    fn compare_with(&mut self, best: Line) -> Option<Comparison> {
        let worse = self.ending_after(self.rating.played)?;
        let better = self.ending_after(best)?;
        let score = self.improvement(best)?.score;

        let mut sacrificed = None;
        let mut given = None;
        if !self.position.has_capturable_box() {
            match (self.chain.clone(), self.position.chain_of(best)) {
                (None, opened) => sacrificed = opened,
                (opened, None) => given = opened,
                (Some(_), Some(_)) => {}
            }
        }
        let wants_even = self.follows_long_chain_rule(&worse, &better).then(|| wants_even(self.position));
        let lines = [self.rating.played, best];
        let controllers = if self.oracle.is_thorough { controllers(self.position, lines, self.oracle) } else { None };
        Some(Comparison {
            player: self.rating.player,
            worse,
            better,
            score,
            sacrificed,
            given,
            wants_even,
            controllers,
        })
    }

    fn ending_after(&mut self, first: Line) -> Option<Ending> {
        let rest = self.oracle.principal_variation(&after(self.position, &[first]))?;
        Some(Ending::of(self.position, &starting_with(first, &rest)))
    }

    /// Whether the player gets control only in the `better` ending, which alone has the right number of long chains.
    fn follows_long_chain_rule(&self, worse: &Ending, better: &Ending) -> bool {
        let player = self.rating.player;
        let has_right_number = |ending: &Ending| ending.long_chains().is_multiple_of(2) == wants_even(self.position);
        worse.controller() == Some(!player)
            && better.controller() == Some(player)
            && has_right_number(better)
            && !has_right_number(worse)
    }
}
