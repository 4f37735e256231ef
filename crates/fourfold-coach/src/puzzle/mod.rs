//! A position with one right move, and a reason why it works.

pub(crate) mod search;
mod theme;

use fourfold::{Outcome, Record, RuleError};
use fourfold_render::GameNotation;
use fourfold_render::english::capitalised;
use fourfold_render::json::to_json;
use fourfold_render::scores::with_tally;
pub use theme::Theme;

use crate::{Answer, Coached, Exercise, Styled};

/// A position with one right move, and at least three wrong ones. With serde, it is written as a line of the command's
/// `puzzles --json`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle<G: Coached> {
    /// The game up to the puzzle's position.
    pub record: Record<G>,
    /// The moves that keep the outcome, which are all the same move in effect.
    pub best: Vec<G::Move>,
    /// The best of the other moves.
    pub wrong: G::Move,
    /// The position and its goal. Its outcome is a win or a draw.
    pub exercise: Exercise<G>,
    /// Best play to the end of the game.
    pub line: Vec<G::Move>,
    /// The idea that the puzzle is about.
    pub theme: Theme,
    /// From 1 to 5, by how far ahead one must look to see the reason.
    pub difficulty: u8,
    /// Why the solution works.
    pub answer: Answer<G>,
}

/// Which puzzles to find.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PuzzleQuery {
    /// How many.
    pub count: usize,
    /// The same seed gives the same puzzles, within one release.
    pub seed: u64,
    /// The only theme to accept, if any.
    pub theme: Option<Theme>,
    /// The only difficulty to accept, if any.
    pub difficulty: Option<u8>,
}

impl PuzzleQuery {
    /// Asks for `count` puzzles of mixed themes and difficulties.
    pub fn new(count: usize, seed: u64) -> Self {
        Self { count, seed, theme: None, difficulty: None }
    }
}

/// What makes a position of one game a good puzzle.
pub(crate) trait MakePuzzles<G: Coached> {
    /// Whether the position is near enough to the end to solve in a moment, and is not a matter of one look.
    fn is_promising(position: &G) -> bool;
    /// Whether a puzzle here could have this theme, as far as that shows without a search.
    fn may_have_theme(position: &G, theme: Theme) -> bool;
    /// Refuses a board on which a puzzle is too rare to look for.
    fn check_puzzle_board(_start: &G) -> Result<(), RuleError> {
        Ok(())
    }
    /// Whether `moves`, of which there is at least one, are all the same move in effect.
    fn are_one_move(position: &G, moves: &[G::Move]) -> bool;
    /// Equal for two positions that would feel like the same puzzle, such as mirror images.
    fn fingerprint(position: &G) -> Vec<u8>;
}

impl<G: Coached> Puzzle<G> {
    /// For example, `Red to move and win`.
    pub fn question(&self) -> String {
        let position = self.record.position();
        let goal = if self.exercise.outcome == Outcome::Win { "win" } else { "draw" };
        with_tally(&format!("{} to move and {goal}", self.exercise.notation.player_name(position.to_move())), position)
    }

    /// The moves of both sides that reach the goal. They are the start of [`line`](Self::line).
    pub fn solution(&self) -> &[G::Move] {
        self.exercise.solution_in(&self.line)
    }

    /// The right move, and why it works.
    pub fn explanation(&self) -> String {
        let notation = &self.exercise.notation;
        let text = &self.answer.text;
        let rest = text.strip_prefix(&capitalised(&notation.phrase(&self.line[..1])));
        format!("Play {}. {}", notation.phrase(&self.best), rest.map_or(text.clone(), |rest| format!("That{rest}")))
    }

    /// The solution as an SVG document, with its key.
    pub fn answer_svg(&self) -> String {
        G::figures_svg(std::slice::from_ref(&self.answer.figure), &self.exercise.notation, &self.answer.text)
    }

    /// The position as text. It needs a font of fixed width.
    pub fn picture(&self) -> Styled {
        Styled::from_ansi(self.record.position().picture(&self.exercise.notation, None))
    }

    /// The position as an SVG document.
    pub fn svg(&self) -> String {
        G::svg(&self.record, &self.exercise.notation, &self.exercise.instruction())
    }

    /// The line that the command's `puzzles --json` prints.
    pub fn to_json(&self) -> String {
        to_json(self)
    }
}
