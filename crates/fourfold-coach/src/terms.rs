//! The glossary that goes with an explanation.

use fourfold_render::style::{FAINT, painted};

/// A term that an explanation uses, and that a beginner may not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`definition` documents each")]
pub enum Term {
    MovesFromNow,
    Threat,
    DoubleThreat,
    Pair,
    Plan,
    Zugzwang,
    OddAndEven,
    Claimeven,
    Chain,
    Loop,
    SafeLine,
    Sacrifice,
    DoubleDealing,
    Control,
    VariationShown,
}

impl Term {
    /// What the term means, in one to three sentences.
    pub fn definition(self) -> &'static str {
        match self {
            Self::MovesFromNow => "Moves from now are counted in the winner's own moves, against the best defence.",
            Self::Threat => "A threat is an empty cell where a player would make four.",
            Self::DoubleThreat => {
                "Only one of two threats can be blocked. If one is above the other, blocking it allows the other."
            }
            Self::Pair => "A pair is two discs in a line that has room for four. A third disc makes it a threat.",
            Self::Plan => {
                "The fours that are drawn are a plan: the winner is proven to win even if no other four counts."
            }
            Self::Zugzwang => {
                "A player is in zugzwang when they would like to pass, because every move gives something away."
            }
            Self::OddAndEven => {
                "When the players wait and the board fills, the one who began tends to get the odd rows (3, 5), and \
                 the other the even rows (2, 4, 6). So each should build threats on their own rows."
            }
            Self::Claimeven => {
                "Answering every disc is called claimeven. It decides who gets each cell as the board fills."
            }
            Self::Chain => {
                "A chain is a string of boxes that each have two sides drawn. Drawing a third side opens it, and \
                 offers them all. A long chain has three boxes or more."
            }
            Self::Loop => "A loop is a chain that closes on itself.",
            Self::SafeLine => "A safe line gives no box its third side.",
            Self::Sacrifice => "A sacrifice gives boxes away while a safe line is left.",
            Self::DoubleDealing => {
                "Double-dealing leaves the last two boxes of a chain, or four of a loop, so that the other player \
                 has to move next."
            }
            Self::Control => {
                "The player with control makes the other one open the long chains and loops, and keeps it by \
                 double-dealing. That costs 2 boxes for each chain and 4 for each loop, except the last, so the player \
                 gives control up when too little is left to win."
            }
            Self::VariationShown => {
                "The variation shown is one way for both sides to play perfectly. Others end with the same score."
            }
        }
    }
}

/// Each term once, in the glossary's order.
pub(crate) fn sorted(mut terms: Vec<Term>) -> Vec<Term> {
    terms.sort_unstable();
    terms.dedup();
    terms
}

/// Joins the sections of an explanation, and adds the definitions of its terms.
pub(crate) fn with_glossary(mut sections: Vec<String>, terms: Vec<Term>) -> String {
    let definitions: Vec<&str> = sorted(terms).into_iter().map(Term::definition).collect();
    if !definitions.is_empty() {
        sections.push(painted(FAINT, &definitions.join("\n")));
    }
    sections.join("\n\n")
}
