//! What a Dots and Boxes explanation is about, as data.

use std::fmt;

use fourfold::Player;
use fourfold::boxes::{Chain, Position};

use super::{Ending, Purpose, Turn};
use crate::Term;

/// An ending that is more moves away than this is described only if it changes who has control.
const FARTHEST: usize = 10;
/// An ending that is more moves away than this is described only if the better move changes something in it.
pub(super) const NEAR: usize = 5;

/// What a Dots and Boxes mistake gave away. Each kind has the `score` of the better move, if that is proven.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each kind describes its fields")]
pub enum Mistake {
    /// The player took the last boxes of `chain`, when double-dealing scored more.
    #[non_exhaustive]
    MissedDoubleDeal { chain: Chain, score: Option<i32> },
    /// The player double-dealt in `chain`, when taking its boxes scored more.
    #[non_exhaustive]
    NeedlessDoubleDeal { chain: Chain, score: Option<i32> },
    /// The player left the boxes of `chain`, which should have been taken.
    #[non_exhaustive]
    MissedBox { chain: Chain, score: Option<i32> },
    /// The player opened a `chain` of two at its end, which let the opponent double-deal.
    #[non_exhaustive]
    HalfHeartedHandout { chain: Chain, score: Option<i32> },
    /// The player `opened` one chain, when it was best to open the `other`.
    #[non_exhaustive]
    WrongChain { opened: Chain, other: Chain, score: Option<i32> },
    /// The player drew a safe line, when only a sacrifice was best.
    MissedSacrifice(Box<Comparison>),
    /// The player gave boxes away, when a safe line was best.
    NeedlessSacrifice(Box<Comparison>),
    /// The player gave away control. Where that was not searched for, they open the first long chain after the mistake,
    /// and do not after the better move.
    LostControl(Box<Comparison>),
    /// The mistake is proven to give away control, but best play after it was not found in time.
    LostControlUnseen,
    /// The player gets fewer boxes after the mistake than after the better move.
    WorseChains(Box<Comparison>),
}

/// One variation of best play after a mistake, beside one after a best move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// Who made the mistake.
    pub player: Player,
    /// The variation that begins with the mistake.
    pub worse: Ending,
    /// The variation that begins with the best move.
    pub better: Ending,
    /// The score of the best move, if it is proven.
    pub score: Option<i32>,
    /// The boxes that the best move gives away, if the mistake was a safe line.
    pub sacrificed: Option<Chain>,
    /// The boxes that the mistake gives away, if the best move is a safe line.
    pub given: Option<Chain>,
    /// Whether the player wants an even number of long chains, if both variations go as the long chain rule says.
    pub wants_even: Option<bool>,
    /// Who is proven to have control after the mistake, and after the best move. It is only sought at
    /// [`Depth::Explanation`](crate::Depth).
    pub controllers: Option<[Player; 2]>,
}

/// What the better variation of a [`Comparison`] changes for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gain {
    /// The opponent has to open the first long chain.
    Control,
    /// The player has control in both, and the long chains hold more boxes.
    LongerChains,
    /// The opponent has control in both, and the long chains hold fewer boxes.
    ShorterChains,
    /// The player has control in both, and has fewer chains to double-deal on.
    FewerChains,
    /// The opponent has control in both, and has more chains to double-deal on.
    MoreChains,
    /// The player gives up control, and gets more boxes before the long chains.
    BoxesForControl,
    /// No long chain is opened, where the opponent would have had control.
    NoLongChains,
    /// The same player has control in both, and the player gets more boxes before the long chains.
    ShortChains,
}

/// How the result of a Dots and Boxes position comes about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// One variation of best play ends like this.
    #[non_exhaustive]
    Ending {
        /// The variation.
        ending: Ending,
        /// What its first turn does.
        turn: Turn,
        /// Who is proven to have control.
        controller: Option<Player>,
    },
}

/// Which point of a comparison its sentence and its picture make.
#[derive(Clone, Copy)]
pub(super) enum Point {
    LostControl,
    /// The mistake gets control, and the better move does not.
    DearControl,
    /// This player has control after both moves.
    SameControl(Player),
    LongChainRule {
        wants_even: bool,
    },
    /// The mistake gives boxes away.
    Gift,
    /// The cost shows so late that counting boxes there would only restate the score.
    TooFarOff,
    Endings,
}

impl Comparison {
    /// What the better variation changes, if it is one of the usual things.
    pub fn gain(&self) -> Option<Gain> {
        let Self { player, worse, better, .. } = self;
        let has_control = |ending: &Ending| ending.controller().map(|controller| controller == *player);
        let leads_by_more = better.lead(*player) > worse.lead(*player);
        match (has_control(worse), has_control(better)) {
            (Some(false) | None, Some(true)) => Some(Gain::Control),
            (Some(true), Some(true)) if better.prize() > worse.prize() => Some(Gain::LongerChains),
            (Some(false), Some(false)) if better.prize() < worse.prize() => Some(Gain::ShorterChains),
            (Some(true), Some(true)) if better.long().len() < worse.long().len() => Some(Gain::FewerChains),
            (Some(false), Some(false)) if better.long().len() > worse.long().len() => Some(Gain::MoreChains),
            (Some(true), Some(false)) if leads_by_more => Some(Gain::BoxesForControl),
            (Some(false), None) if better.opening.is_none() => Some(Gain::NoLongChains),
            (Some(before), Some(now)) if before == now && leads_by_more => Some(Gain::ShortChains),
            _ => None,
        }
    }

    /// Who has control after each move, if that is proven and means something: a long chain or a loop will form.
    pub(super) fn control(&self) -> Option<[Player; 2]> {
        self.controllers.filter(|_| !self.worse.regions.is_empty())
    }

    pub(super) fn loses_control(&self) -> bool {
        self.control() == Some([!self.player, self.player])
    }

    pub(super) fn point(&self) -> Point {
        match self.control() {
            _ if self.loses_control() => return Point::LostControl,
            Some([worse, better]) if worse != better => return Point::DearControl,
            Some([controller, _]) if self.given.is_none() => return Point::SameControl(controller),
            _ => {}
        }
        if let Some(wants_even) = self.wants_even.filter(|_| self.controllers.is_none()) {
            return Point::LongChainRule { wants_even };
        }
        if self.given.is_some() {
            return Point::Gift;
        }
        let distance = self.worse.distance();
        let keeps_controller = self.worse.controller() == self.better.controller();
        // A chain that is opened while safe lines are left would need an explanation of its own.
        let is_telling = self.gain().is_some() && self.worse.opening.as_ref().is_none_or(|opening| opening.is_forced);
        if (distance > FARTHEST && keeps_controller) || (distance > NEAR && !is_telling) {
            return Point::TooFarOff;
        }
        Point::Endings
    }

    fn terms(&self) -> Vec<Term> {
        let mut terms = vec![Term::Chain];
        if self.sacrificed.is_some() {
            terms.extend([Term::Sacrifice, Term::SafeLine]);
        }
        let of_gain = match self.gain() {
            Some(Gain::Control | Gain::BoxesForControl) => Some(Term::Control),
            Some(Gain::FewerChains | Gain::MoreChains) => Some(Term::DoubleDealing),
            Some(Gain::LongerChains | Gain::ShorterChains | Gain::NoLongChains | Gain::ShortChains) | None => None,
        };
        match self.point() {
            Point::TooFarOff => return terms,
            Point::Gift => terms.push(Term::SafeLine),
            Point::LostControl | Point::DearControl | Point::SameControl(_) => {
                return [terms, vec![Term::Loop, Term::Control, Term::DoubleDealing, Term::VariationShown]].concat();
            }
            Point::LongChainRule { .. } | Point::Endings => {
                terms.extend(self.worse.terms());
                terms.extend(self.better.terms());
            }
        }
        terms.extend(of_gain);
        terms
    }
}

/// Whether the player to move wants an even number of long chains, by the long chain rule.
///
/// The number of turns that are left is the lines, minus the boxes, plus the long chains: each chain but the last ends
/// with a line that closes two boxes. The player in control has the last turn, so the mover wants that number to be odd.
pub(super) fn wants_even(position: &Position) -> bool {
    let (across, down) = position.size().in_boxes();
    let boxes_left = across * down - position.boxes(Player::First) - position.boxes(Player::Second);
    !(position.lines_left() + boxes_left).is_multiple_of(2)
}

pub(super) fn chain_terms<'a>(chains: impl IntoIterator<Item = &'a Chain>) -> Vec<Term> {
    // An opened loop can be taken from both ends.
    if chains.into_iter().any(|chain| chain.is_loop() || chain.capturable_ends == 2) {
        vec![Term::Chain, Term::Loop]
    } else {
        vec![Term::Chain]
    }
}

impl Mistake {
    pub(super) fn terms(&self) -> Vec<Term> {
        let with_chain = |chain: &Chain, more: &[Term]| [&chain_terms([chain]), more].concat();
        match self {
            Self::MissedDoubleDeal { chain, .. } | Self::HalfHeartedHandout { chain, .. } => {
                with_chain(chain, &[Term::DoubleDealing])
            }
            Self::NeedlessDoubleDeal { chain, .. } => with_chain(chain, &[Term::DoubleDealing, Term::Control]),
            Self::MissedBox { chain, .. } => chain_terms([chain]),
            Self::LostControlUnseen => vec![Term::Chain, Term::Control, Term::DoubleDealing],
            Self::WrongChain { opened, other, .. } if other.is_loop() && !opened.is_loop() => {
                with_chain(other, &[Term::Control])
            }
            Self::WrongChain { opened, other, .. } => chain_terms([opened, other]),
            Self::MissedSacrifice(comparison)
            | Self::NeedlessSacrifice(comparison)
            | Self::LostControl(comparison)
            | Self::WorseChains(comparison) => comparison.terms(),
        }
    }

    /// The two variations that the kind compares, if it does.
    pub fn comparison(&self) -> Option<&Comparison> {
        match self {
            Self::MissedSacrifice(comparison)
            | Self::NeedlessSacrifice(comparison)
            | Self::LostControl(comparison)
            | Self::WorseChains(comparison) => Some(comparison),
            _ => None,
        }
    }
}

impl Idea {
    pub(super) fn terms(&self) -> Vec<Term> {
        let Self::Ending { ending, turn, controller } = self;
        let mut terms = ending.terms();
        if controller.is_some() && !ending.regions.is_empty() {
            terms.extend([Term::Control, Term::DoubleDealing]);
        }
        terms.extend(turn.last.map(|(_, purpose)| match purpose {
            Purpose::Sacrifice(_) => Term::Sacrifice,
            Purpose::DoubleDeal(_) | Purpose::HardHeartedHandout => Term::DoubleDealing,
            Purpose::Safe | Purpose::Handout(_) => Term::SafeLine,
        }));
        terms
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::MissedDoubleDeal { .. } => "missed-hand-back",
            Self::NeedlessDoubleDeal { .. } => "needless-hand-back",
            Self::MissedBox { .. } => "missed-box",
            Self::HalfHeartedHandout { .. } => "half-hearted-handout",
            Self::WrongChain { .. } => "wrong-chain",
            Self::MissedSacrifice(_) => "missed-sacrifice",
            Self::NeedlessSacrifice(_) => "needless-sacrifice",
            Self::LostControl(_) | Self::LostControlUnseen => "lost-control",
            Self::WorseChains(_) => "worse-chains",
        })
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ending { .. } => "ending",
        })
    }
}
