//! What a Connect Four explanation is about, as data.

use std::fmt;

use fourfold::Player;
use fourfold::connect4::{Cell, Claimeven, Column, Plan};

use crate::Term;

/// What a Connect Four mistake allowed or missed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// The player could have made four at once.
    #[non_exhaustive]
    MissedWin {
        /// The cell that makes four.
        threat: Cell,
    },
    /// The player did not block a four.
    #[non_exhaustive]
    MissedBlock {
        /// The cell that had to be taken.
        threat: Cell,
        /// The four that it completes.
        four: [Cell; 4],
    },
    /// The player moved directly below a cell where the opponent makes four.
    #[non_exhaustive]
    UnderThreat {
        /// The opponent's threat.
        threat: Cell,
    },
    /// The player moved directly below their own threat, which let the opponent block it.
    #[non_exhaustive]
    SpentThreat {
        /// The player's threat.
        threat: Cell,
    },
    /// The move gave the opponent a win that can be seen, or a draw by claimeven.
    #[non_exhaustive]
    Allowed {
        /// What the opponent can do after the mistake.
        win: Win,
        /// Whether the win is a forcing run, and the opponent has none after any best move.
        is_prevented_by_best: bool,
    },
    /// The player had a win that can be seen, and missed it.
    #[non_exhaustive]
    Missed {
        /// What the player could have done.
        win: Win,
    },
    /// The move left the opponent a plan, or gave up the player's own.
    #[non_exhaustive]
    Plan {
        /// Whether the move loses. If not, it turns a win into a draw.
        loses: bool,
        /// The opponent's plan after the mistake, or the player's own after the better move.
        plan: Plan,
        /// The cell of the opponent's plan that the mistake makes playable, or the cell of the player's own plan that
        /// the opponent's best reply takes.
        contested: Option<Cell>,
        /// What can be seen of the better move.
        clue: Option<Clue>,
    },
    /// The move changed the outcome in the opening, and no small plan was found.
    #[non_exhaustive]
    Opening {
        /// Whether the move loses. If not, it turns a win into a draw.
        loses: bool,
        /// The moves that would have kept the outcome.
        holding: Vec<Column>,
    },
    /// The move changed the outcome, but none of the other kinds explains it.
    #[non_exhaustive]
    Deep {
        /// Whether the move loses. If not, it turns a win into a draw.
        loses: bool,
        /// How many moves the winner needs, if that is proven.
        moves_away: Option<usize>,
        /// What can be seen of the better move.
        clue: Option<Clue>,
    },
}

/// What a better move does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue {
    /// It makes this new threat.
    MakesThreat(Cell),
    /// It takes the cell with which the opponent could make a new threat.
    StopsThreat,
    /// It takes this cell of the plan.
    TakesCell(Cell),
    /// It takes the cell of the opponent's best reply to the mistake.
    TakesReply,
}

/// A win that a player can see on the board, for the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// How it works.
    pub tactic: Tactic,
    /// The moves of both players. They end with the four, except in claimeven, which has only its first move.
    pub variation: Vec<Column>,
    /// The first move of the quickest win, and how many moves that win takes, if this one is known to be slower.
    pub quicker: Option<(Column, usize)>,
}

/// How a [`Win`] works.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tactic {
    /// Moves that each force a block, if any, and then these two threats, which cannot both be blocked.
    ForcingRun([Cell; 2]),
    /// One move, and then this strategy.
    Claimeven(Claimeven),
    /// A proven win in a few moves. Against the defence in the variation, it ends with these two threats.
    DoubleThreat([Cell; 2]),
    /// A proven win in a few moves. In the variation, the loser has to play beneath one of these threats.
    Zugzwang(Vec<Cell>),
}

/// How the result of a Connect Four position comes about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// The player to move makes four at once, in this cell.
    Four(Cell),
    /// The player to move has this win.
    Wins(Win),
    /// After the best defence, the opponent makes four in this cell.
    LosesToFour(Cell),
    /// After the best defence, the opponent has this win.
    LosesTo(Win),
    /// The opponent wins or draws with this strategy, whatever is played.
    FacesClaimeven(Claimeven),
    /// The winner has this plan. If that is the player to move, it begins with the best move.
    #[non_exhaustive]
    Plan {
        /// The plan.
        plan: Plan,
        /// The cell that the player to move must block at once, if there is one.
        block: Option<Cell>,
    },
    /// None of the other kinds explains the result.
    #[non_exhaustive]
    Deep {
        /// Who wins, or `None` for a draw.
        winner: Option<Player>,
        /// How many moves the winner needs.
        moves_away: usize,
        /// The cell that the player to move must block at once, if there is one.
        block: Option<Cell>,
    },
}

impl Tactic {
    fn name(&self) -> &'static str {
        match self {
            Self::ForcingRun(_) => "forcing-run",
            Self::Claimeven(_) => "follow-up",
            Self::DoubleThreat(_) => "double-threat",
            Self::Zugzwang(_) => "zugzwang",
        }
    }

    fn terms(&self) -> Vec<Term> {
        match self {
            Self::ForcingRun(_) | Self::DoubleThreat(_) => vec![Term::Threat, Term::DoubleThreat],
            Self::Claimeven(_) => vec![Term::Claimeven],
            Self::Zugzwang(_) => vec![Term::Threat],
        }
    }
}

impl Mistake {
    pub(super) fn terms(&self) -> Vec<Term> {
        match self {
            Self::MissedWin { .. } | Self::MissedBlock { .. } | Self::UnderThreat { .. } => Vec::new(),
            Self::SpentThreat { .. } | Self::Plan { clue: Some(Clue::MakesThreat(_) | Clue::StopsThreat), .. } => {
                vec![Term::Threat]
            }
            Self::Plan { .. } | Self::Opening { .. } => Vec::new(),
            Self::Allowed { win, .. } | Self::Missed { win } => win.tactic.terms(),
            Self::Deep { loses, moves_away, clue } => {
                let mut terms = Vec::new();
                if *loses && moves_away.is_some() {
                    terms.push(Term::MovesFromNow);
                }
                if clue.is_some() {
                    terms.push(Term::Threat);
                }
                terms
            }
        }
    }
}

impl Idea {
    pub(super) fn terms(&self) -> Vec<Term> {
        match self {
            Self::Four(_) | Self::LosesToFour(_) | Self::Plan { .. } | Self::Deep { winner: None, .. } => Vec::new(),
            Self::Wins(win) | Self::LosesTo(win) => win.tactic.terms(),
            Self::FacesClaimeven(_) => vec![Term::Claimeven],
            Self::Deep { winner: Some(_), .. } => vec![Term::MovesFromNow],
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MissedWin { .. } => f.pad("missed-win"),
            Self::MissedBlock { .. } => f.pad("missed-block"),
            Self::UnderThreat { .. } => f.pad("under-threat"),
            Self::SpentThreat { .. } => f.pad("spent-threat"),
            Self::Allowed { win, .. } => f.pad(win.tactic.name()),
            Self::Missed { win } => f.pad(&format!("missed-{}", win.tactic.name())),
            Self::Opening { .. } => f.pad("opening"),
            Self::Plan { loses, .. } | Self::Deep { loses, .. } => {
                f.pad(if *loses { "deep-loss" } else { "missed-deep-win" })
            }
        }
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Four(_) | Self::LosesToFour(_) => "four",
            Self::Wins(win) | Self::LosesTo(win) => win.tactic.name(),
            Self::FacesClaimeven(_) => "follow-up",
            Self::Plan { .. } | Self::Deep { .. } => "deep",
        })
    }
}
