//! Which of the page's lessons teaches the idea of a reason or a puzzle.

use fourfold_coach::boxes::Mistake as BoxesMistake;
use fourfold_coach::connect4::{Mistake as Connect4Mistake, Tactic};
use fourfold_coach::{Reason, Term, Theme};
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum LessonId {
    Blocking,
    UnderThreat,
    DoubleThreats,
    StackedThreats,
    ForcingRuns,
    OddAndEven,
    Zugzwang,
    SafeLines,
    ShortestChain,
    DoubleDealing,
    TakeEverything,
    Handout,
    LongChainRule,
    Sacrifices,
}

impl LessonId {
    pub(crate) fn of_theme(theme: Theme) -> Option<Self> {
        Some(match theme {
            Theme::ForcingRun => Self::ForcingRuns,
            Theme::DoubleThreat | Theme::Defence => Self::DoubleThreats,
            Theme::Zugzwang => Self::Zugzwang,
            Theme::Claimeven => Self::OddAndEven,
            Theme::DoubleDealing => Self::DoubleDealing,
            Theme::TakeEverything => Self::TakeEverything,
            Theme::HardHeartedHandout => Self::Handout,
            Theme::Sacrifice => Self::Sacrifices,
            Theme::Control => Self::LongChainRule,
            Theme::WhichChain => Self::ShortestChain,
            _ => return None,
        })
    }

    pub(crate) fn of_connect4(reason: &Reason<fourfold::connect4::Position>) -> Option<Self> {
        let win = match &reason.kind {
            Connect4Mistake::MissedWin { .. } => return None,
            Connect4Mistake::MissedBlock { .. } => return Some(Self::Blocking),
            Connect4Mistake::UnderThreat { .. } | Connect4Mistake::SpentThreat { .. } => {
                return Some(Self::UnderThreat);
            }
            Connect4Mistake::Allowed { win, .. } | Connect4Mistake::Missed { win, .. } => win,
            _ if reason.terms().contains(&Term::OddAndEven) => return Some(Self::OddAndEven),
            _ => return reason.terms().contains(&Term::Zugzwang).then_some(Self::Zugzwang),
        };
        Some(match win.tactic {
            // A double threat by itself takes three moves: the threats, a block and the four.
            Tactic::ForcingRun(_) if win.variation.len() > 3 => Self::ForcingRuns,
            Tactic::ForcingRun([one, other]) | Tactic::DoubleThreat([one, other]) if one.0 == other.0 => {
                Self::StackedThreats
            }
            Tactic::ForcingRun(_) | Tactic::DoubleThreat(_) => Self::DoubleThreats,
            Tactic::Claimeven(_) => Self::OddAndEven,
            _ => Self::Zugzwang,
        })
    }

    pub(crate) fn of_boxes(reason: &Reason<fourfold::boxes::Position>) -> Option<Self> {
        Some(match reason.kind {
            BoxesMistake::MissedBox { .. } | BoxesMistake::NeedlessSacrifice(_) => Self::SafeLines,
            BoxesMistake::WrongChain { .. } => Self::ShortestChain,
            BoxesMistake::MissedDoubleDeal { .. } => Self::DoubleDealing,
            BoxesMistake::NeedlessDoubleDeal { .. } => Self::TakeEverything,
            BoxesMistake::HalfHeartedHandout { .. } => Self::Handout,
            BoxesMistake::MissedSacrifice(_) => Self::Sacrifices,
            BoxesMistake::LostControl(_) | BoxesMistake::LostControlUnseen => Self::LongChainRule,
            _ => return None,
        })
    }
}
