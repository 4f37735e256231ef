//! The ideas that puzzles are about.

use std::fmt;

use fourfold_render::english::one_of;

use crate::Coached;

/// The idea that a puzzle is about. Each game has its own, which are in [`Coached::THEMES`](crate::Coached::THEMES).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Win with moves that each force a block.
    ForcingRun,
    /// Make two threats that cannot both be blocked, with no forcing move before.
    DoubleThreat,
    /// Leave the opponent only moves beneath a threat.
    Zugzwang,
    /// Win by answering every disc in its own column.
    Claimeven,
    /// Stop the opponent's forcing run.
    Defence,
    /// Decline the last boxes of a chain or a loop.
    DoubleDealing,
    /// Take the last boxes, because control is not worth them.
    TakeEverything,
    /// Open a chain of two in the middle.
    HardHeartedHandout,
    /// Give boxes away while a safe line is left.
    Sacrifice,
    /// Make the opponent open the first long chain.
    Control,
    /// Open the right chain.
    WhichChain,
}

impl Theme {
    /// The game's theme with this [`name`](Self::name). The error lists the names that there are.
    pub fn named<G: Coached>(name: &str) -> Result<Self, String> {
        let theme = G::THEMES.iter().copied().find(|theme| theme.name() == name);
        theme.ok_or_else(|| format!("there is no theme {name:?}: choose {}", one_of(G::THEMES)))
    }

    /// The theme's name on the command line and in JSON, such as `double-threat`.
    pub fn name(self) -> &'static str {
        match self {
            Self::ForcingRun => "forcing-run",
            Self::DoubleThreat => "double-threat",
            Self::Zugzwang => "zugzwang",
            Self::Claimeven => "claimeven",
            Self::Defence => "defence",
            Self::DoubleDealing => "double-dealing",
            Self::TakeEverything => "take-everything",
            Self::HardHeartedHandout => "hard-hearted-handout",
            Self::Sacrifice => "sacrifice",
            Self::Control => "control",
            Self::WhichChain => "which-chain",
        }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
