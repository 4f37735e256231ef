//! A position to play, with a goal that the solver can judge. Puzzles, lessons and practice are all exercises.

pub(crate) mod judge;

use fourfold::{Outcome, Player};
use fourfold_render::GameNotation;
use fourfold_render::english::count;
use fourfold_render::scores::with_tally;

use crate::oracle::Oracle;
use crate::{Coached, Figure, Term, Theme};

/// A position, and what the player to move must achieve in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercise<G: Coached> {
    /// The position to play from.
    pub start: G,
    /// What must be done, which also decides when the exercise ends.
    pub goal: Goal,
    /// The outcome of `start` with best play.
    pub outcome: Outcome,
    /// A move is right if it scores at least this.
    pub least_score: i32,
    pub(crate) notation: G::Notation,
}

/// What an [`Exercise`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Make four within this many moves.
    FourIn(usize),
    /// Stop a quick win that the opponent threatens.
    StopThreat,
    /// Avoid the moves that would give the opponent a quick win.
    StaySafe,
    /// Play one turn that keeps the outcome.
    OneTurn,
    /// Keep the outcome until the boxes on the board decide the game.
    PlayOut,
}

/// How an attempt at an [`Exercise`] stands.
#[derive(Clone, Debug)]
pub enum Standing<G: Coached> {
    /// Every move so far is right, and there is more to do.
    Open {
        /// The opponent's moves, until it is the player's turn again.
        replies: Vec<G::Move>,
        /// A right move after those, unless they end the game.
        answer: Option<G::Move>,
    },
    /// A move is wrong.
    Wrong {
        /// How many right moves and replies come before it.
        kept: usize,
        /// Why it fails.
        refutation: Refutation<G>,
    },
    /// The goal is reached.
    Solved(Answer<G>),
}

/// Why a try fails. It does not give the right move away.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Refutation<G: Coached> {
    /// The try, and the moves that answer it.
    pub line: Vec<G::Move>,
    /// What goes wrong, in a few sentences.
    pub text: String,
    /// The terms in the text that a beginner may not know.
    pub terms: Vec<Term>,
}

/// Why a solution works.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer<G: Coached> {
    /// The idea behind it, if it has one that can be seen on the board.
    pub theme: Option<Theme>,
    /// Roughly how many moves ahead one must look to see that idea.
    pub depth: usize,
    /// The idea in a few sentences.
    pub text: String,
    /// The terms in the text that a beginner may not know.
    pub terms: Vec<Term>,
    /// The solution, with its fours or its chains.
    pub figure: Figure<G>,
}

/// How one game sets an exercise, and explains its tries.
pub(crate) trait SetExercises<G: Coached> {
    /// The goal for a position with this `outcome`, and the least score of a right move.
    fn find_goal(start: &G, outcome: Outcome, oracle: &mut Oracle<'_, G>) -> Option<(Goal, i32)>;
    /// Whether `player` has so many points that the rest of the game does not matter.
    fn has_won_on_points(_position: &G, _player: Player) -> bool {
        false
    }
    /// Explains a wrong try, even if the oracle has no time left.
    fn refute(wrong: &WrongTry<'_, G>, oracle: &mut Oracle<'_, G>) -> Refutation<G>;
    /// Explains the moves that solved an exercise.
    fn explain_solution(exercise: &Exercise<G>, moves: &[G::Move], oracle: &mut Oracle<'_, G>) -> Answer<G>;
}

/// A try that is proven to be wrong.
pub(crate) struct WrongTry<'a, G: Coached> {
    pub exercise: &'a Exercise<G>,
    /// The position before it.
    pub position: G,
    pub tried: G::Move,
    /// Its outcome for the player who tried it.
    pub outcome: Outcome,
    /// The next move of best play, unless the game is over.
    pub reply: Option<G::Move>,
}

impl<G: Coached> Exercise<G> {
    /// What is left of the goal once both sides together have `made` some moves, such as `Win in 3 moves`.
    pub fn aim(&self, made: usize) -> String {
        let opponent = self.notation.player_name(!self.start.to_move());
        let turn = if self.start.points().is_some() { "Play a turn" } else { "Find a move" };
        match (self.goal, self.outcome) {
            (Goal::FourIn(moves), _) => format!("Win in {}", count(moves.saturating_sub(made / 2), "move")),
            (Goal::StopThreat, _) => format!("Stop {opponent}'s threat"),
            (Goal::StaySafe, _) => "Avoid a quick defeat".to_owned(),
            (Goal::OneTurn, Outcome::Win) => format!("{turn} that wins in the end"),
            (Goal::OneTurn, Outcome::Draw) => format!("{turn} that holds the draw"),
            (Goal::OneTurn, Outcome::Loss) => format!("{turn} that resists best"),
            (Goal::PlayOut, Outcome::Win) => "Win the game".to_owned(),
            (Goal::PlayOut, Outcome::Draw) => "Draw the game".to_owned(),
            (Goal::PlayOut, Outcome::Loss) => "Get as many boxes as you can".to_owned(),
        }
    }

    /// Who is to move, and the goal, as in `Red to move. Win in 3 moves.`
    pub fn instruction(&self) -> String {
        let turn = format!("{} to move", self.notation.player_name(self.start.to_move()));
        format!("{}. {}.", with_tally(&turn, &self.start), self.aim(0))
    }

    /// Whether right moves that lead to `position` have reached the goal.
    pub(crate) fn is_solved_at(&self, position: &G) -> bool {
        let player = self.start.to_move();
        let has_turn_passed = position.to_move() != player;
        position.ending().is_some()
            || match self.goal {
                Goal::FourIn(_) => false,
                Goal::StopThreat | Goal::StaySafe | Goal::OneTurn => has_turn_passed,
                Goal::PlayOut => has_turn_passed && G::has_won_on_points(position, player),
            }
    }
}

/// The least score that keeps `outcome`. In a lost position only the best moves count, which takes a search.
pub(crate) fn least_score_to_keep<G: Coached>(start: &G, outcome: Outcome, oracle: &mut Oracle<'_, G>) -> Option<i32> {
    match outcome {
        Outcome::Win => Some(1),
        Outcome::Draw => Some(0),
        Outcome::Loss => oracle.value(start),
    }
}
