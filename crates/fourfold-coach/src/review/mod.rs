//! A game with a verdict on each move, and a reason for each mistake.

mod chart;
mod report;
pub(crate) mod search;
mod story;

use fourfold::{Ending, Outcome, Player, Record, ReviewedMove, Verdict};
use fourfold_render::json::to_json;
use fourfold_render::scores::horizon;

use crate::{Coached, Depth, Reason};

/// A move in a lost game is decisive if it lets the winner make four within this many moves, when the best defence
/// lasts at least this many moves longer.
const COLLAPSE_MOVES: usize = 3;

/// A game with a verdict on each move, and a reason for each mistake. With serde, it is written as the command's
/// `review --json`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review<G: Coached> {
    /// The game.
    pub record: Record<G>,
    /// One entry for each of its moves.
    pub moves: Vec<AnnotatedMove<G>>,
    pub(crate) notation: G::Notation,
    pub(crate) depth: Depth,
}

/// One move of a [`Review`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AnnotatedMove<G: Coached> {
    /// The move's number in the record, from 1.
    pub number: usize,
    /// The move, its scores, its verdict and the best moves.
    pub rating: ReviewedMove<G::Move>,
    /// Why the move was a mistake. It is `None` for a best move, for a small mistake with no simple reason, and if the
    /// time ran out. An unproven move has one only if it loses to a tactic that needs no search.
    pub reason: Option<Reason<G>>,
    /// For a Dots and Boxes mistake at [`Depth::Explanation`], who has control before it, if that was proven in time.
    pub control_before: Option<Player>,
    /// The same after it.
    pub control_after: Option<Player>,
    /// For a mistake with no reason, the move and then best play.
    pub(crate) line: Vec<G::Move>,
}

impl<G: Coached> AnnotatedMove<G> {
    /// Whether the move is proven to be an inaccuracy or a blunder.
    pub fn is_mistake(&self) -> bool {
        matches!(self.rating.verdict, Verdict::Inaccuracy | Verdict::Blunder)
    }

    /// Whether an estimate says that this unproven move was a mistake.
    pub fn is_likely_mistake(&self) -> bool {
        self.rating.estimate.is_some_and(|estimate| estimate.better.is_some())
    }

    /// A mistake, followed by the moves that refute it. It is empty if none are known. At
    /// [`Depth::Explanation`], every Connect Four mistake has them, time permitting.
    pub fn refuting_line(&self) -> &[G::Move] {
        self.reason.as_ref().map_or(&self.line, |reason| &reason.line)
    }

    fn is_blunder(&self) -> bool {
        self.rating.verdict == Verdict::Blunder
    }

    /// Whether too little is proven about this move to rule out a blunder.
    fn may_hide_blunder(&self) -> bool {
        let ReviewedMove { verdict, before, after, .. } = self.rating;
        verdict == Verdict::Unproven && (before.outcome().is_none() || after.outcome().is_none())
    }
}

impl<G: Coached> Review<G> {
    /// A review that has no moves until a search reports them.
    pub(crate) fn new(record: &Record<G>, notation: G::Notation, depth: Depth) -> Self {
        Self { record: record.clone(), moves: Vec::new(), notation, depth }
    }

    /// The last move that is proven to be a blunder.
    pub fn last_blunder(&self) -> Option<&AnnotatedMove<G>> {
        self.moves.iter().rfind(|annotated| annotated.is_blunder())
    }

    /// The move that lost the game in practice. It is the loser's last blunder, or in Connect Four a later move that
    /// let the winner finish within three moves when the best defence lasted at least three moves longer.
    pub fn decisive(&self) -> Option<&AnnotatedMove<G>> {
        let Some(Ending::Won(winner)) = self.record.position().ending() else { return None };
        let positions: Vec<G> = self.record.positions().collect();
        for (annotated, position) in self.moves.iter().zip(&positions).rev() {
            if annotated.rating.player == winner {
                continue;
            }
            if annotated.may_hide_blunder() {
                return None; // It could be the decisive move, so no earlier one is proven to be.
            }
            if annotated.is_blunder() || collapses(position, &annotated.rating) {
                return Some(annotated);
            }
        }
        None
    }

    /// The proven mistake that cost `player` most. It is the [`decisive`](Self::decisive) move if they made it.
    /// Otherwise it is the one that lowered their outcome most, and among those their score.
    pub fn worst_move(&self, player: Player) -> Option<&AnnotatedMove<G>> {
        let is_theirs = |annotated: &&AnnotatedMove<G>| annotated.rating.player == player;
        let cost = |annotated: &&AnnotatedMove<G>| {
            let ReviewedMove { before, after, .. } = annotated.rating;
            let turns_the_game = before.outcome() == Some(Outcome::Win) && after.outcome() == Some(Outcome::Loss);
            (turns_the_game, annotated.is_blunder(), before.lower() - after.upper())
        };
        let mistakes = self.moves.iter().filter(is_theirs).filter(|annotated| annotated.is_mistake());
        self.decisive().filter(is_theirs).or(mistakes.max_by_key(cost))
    }

    /// The line that the command's `review --json` prints.
    pub fn to_json(&self) -> String {
        to_json(self)
    }

    fn blunders(&self) -> impl Iterator<Item = &AnnotatedMove<G>> {
        self.moves.iter().filter(|annotated| annotated.is_blunder())
    }
}

fn collapses<G: Coached>(position: &G, rating: &ReviewedMove<G::Move>) -> bool {
    match (horizon(position, rating.before), horizon(position, rating.after)) {
        (Some(best), Some(played)) => played <= COLLAPSE_MOVES && best >= played + COLLAPSE_MOVES,
        _ => false,
    }
}
