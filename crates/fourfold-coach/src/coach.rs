//! The entry point.

use std::ops::ControlFlow;

use fourfold::connect4::Cell;
use fourfold::{Analysis, BestMovesFor, Limits, Query, Record, RuleError, Solver};
use fourfold_render::GameNotation;

use crate::oracle::{Oracle, deadline, leaving_time_to_explain, remembering_break};
use crate::{
    Coached, Exercise, Explanation, Puzzle, PuzzleQuery, Review, Solution, Standing, exercise, puzzle, review,
};

/// How much a [`Coach`] explains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Depth {
    /// Only scores and verdicts, which is the fastest.
    Scores,
    /// A review also gets the reasons that are quick to find. This is what the command's `--json` gives.
    Reasons,
    /// Everything that the command's `--explain` gives.
    #[default]
    Explanation,
}

/// Reviews games, explains positions and makes puzzles, with the searches of one [`Solver`].
///
/// Each method fails only if [`Solver::check`] or [`check_puzzles`](Self::check_puzzles) refuses the board.
/// Each has a twin that calls `progress` about every
/// 10 ms, and stops if that returns `Break`. The result then holds what was proven so far.
///
/// A time limit covers the whole call. An explanation takes several searches, and a node limit applies to each.
#[derive(Debug)]
pub struct Coach<'a, G: Coached> {
    solver: &'a Solver<G>,
    notation: G::Notation,
    depth: Depth,
    best_moves: BestMovesFor,
}

impl<'a, G: Coached> Coach<'a, G> {
    /// Creates a coach that explains everything, in the game's default notation.
    pub fn new(solver: &'a Solver<G>) -> Self {
        Self { solver, notation: G::Notation::default(), depth: Depth::default(), best_moves: BestMovesFor::EveryMove }
    }

    /// Returns this coach with the game's `Notation` in which its results name moves.
    #[must_use]
    pub fn with_notation(self, notation: G::Notation) -> Self {
        Self { notation, ..self }
    }

    /// Returns this coach with a new [`Depth`].
    #[must_use]
    pub fn with_depth(self, depth: Depth) -> Self {
        Self { depth, ..self }
    }

    /// For the page. Not a stable interface.
    #[doc(hidden)]
    #[must_use]
    pub fn with_best_moves_for(self, best_moves: BestMovesFor) -> Self {
        Self { best_moves, ..self }
    }

    /// Judges each move of a game, and explains the mistakes.
    pub fn review(&self, record: &Record<G>, limits: &Limits) -> Result<Review<G>, RuleError> {
        self.review_with_progress(record, limits, |_| ControlFlow::Continue(()))
    }

    /// As [`review`](Self::review). `progress` is given the review so far.
    pub fn review_with_progress(
        &self,
        record: &Record<G>,
        limits: &Limits,
        progress: impl FnMut(&Review<G>) -> ControlFlow<()>,
    ) -> Result<Review<G>, RuleError> {
        let review = Review::new(record, self.notation.for_board(record.start()), self.depth);
        review::search::fill_in(review, self.solver, *limits, self.best_moves, &mut remembering_break(progress))
    }

    /// Proves what `query` asks. At [`Depth::Explanation`] it also explains the position.
    pub fn solve(&self, position: &G, query: &Query) -> Result<Solution<G>, RuleError> {
        self.solve_with_progress(position, query, |_| ControlFlow::Continue(()))
    }

    /// As [`solve`](Self::solve). `progress` is given what is proven so far.
    pub fn solve_with_progress(
        &self,
        position: &G,
        query: &Query,
        progress: impl FnMut(&Analysis<G::Move>) -> ControlFlow<()>,
    ) -> Result<Solution<G>, RuleError> {
        let notation = self.notation.for_board(position);
        if self.depth < Depth::Explanation {
            let analysis = self.solver.solve(position, query, progress)?;
            return Ok(Solution { position: position.clone(), query: *query, analysis, explanation: None, notation });
        }

        let mut progress = remembering_break(progress);
        let end = deadline(&query.limits);
        let shorter = query.with_limits(leaving_time_to_explain(query.limits, self.depth));
        let analysis = self.solver.solve(position, &shorter, &mut progress)?;
        let mut keep_going = || progress(&analysis);
        let mut oracle = Oracle::new(self.solver, query.limits, end, &mut keep_going).thorough(true);
        let explanation = Some(Explanation::find(position, notation, &mut oracle));
        Ok(Solution { position: position.clone(), query: *query, analysis, explanation, notation })
    }

    /// Explains a position, and searches only as far as that needs.
    pub fn explain(&self, position: &G, limits: &Limits) -> Result<Explanation<G>, RuleError> {
        self.explain_with_progress(position, limits, || ControlFlow::Continue(()))
    }

    /// As [`explain`](Self::explain).
    pub fn explain_with_progress(
        &self,
        position: &G,
        limits: &Limits,
        mut progress: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Explanation<G>, RuleError> {
        self.solver.check(position)?;
        let mut oracle = Oracle::new(self.solver, *limits, deadline(limits), &mut progress).thorough(true);
        Ok(Explanation::find(position, self.notation.for_board(position), &mut oracle))
    }

    /// In Connect Four, the quickest winning move that keeps to a plan with these `fours`. It is `None` if the player
    /// to move is not proven to win with them. `progress` can stop the search.
    pub fn follow_plan(
        &self,
        position: &G,
        fours: &[[Cell; 4]],
        limits: &Limits,
        mut progress: impl FnMut() -> ControlFlow<()>,
    ) -> Option<G::Move> {
        G::follow_plan(position, fours, &mut Oracle::new(self.solver, *limits, deadline(limits), &mut progress))
    }

    /// Sets an exercise in `start`. It is `None` if the game is over, or if too little was proven in time. `progress`
    /// can stop the search.
    pub fn exercise(
        &self,
        start: &G,
        limits: &Limits,
        mut progress: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<Exercise<G>>, RuleError> {
        self.solver.check(start)?;
        if start.ending().is_some() {
            return Ok(None);
        }
        let mut oracle = Oracle::new(self.solver, *limits, deadline(limits), &mut progress);
        Ok(exercise::judge::set(start, self.notation.for_board(start), &mut oracle))
    }

    /// Judges an attempt at an exercise, given both sides' `moves` so far. It is `None` if too little was proven in
    /// time, and an error if a move is illegal. `progress` can stop the search.
    pub fn judge(
        &self,
        exercise: &Exercise<G>,
        moves: &[G::Move],
        limits: &Limits,
        mut progress: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<Standing<G>>, RuleError> {
        let mut end = exercise.start.clone();
        for &choice in moves {
            end.play(choice)?;
        }
        let mut oracle = Oracle::new(self.solver, *limits, deadline(limits), &mut progress).thorough(true);
        Ok(exercise::judge::standing(exercise, moves, &mut oracle))
    }

    /// Checks that puzzles can be made on the board of `start`. Dots and Boxes allows at most 225 boxes.
    pub fn check_puzzles(&self, start: &G) -> Result<(), RuleError> {
        self.solver.check(start)?;
        G::check_puzzle_board(start)
    }

    /// Finds puzzles in seeded games from `start`, which is usually an empty board. It finds fewer than `query` asks
    /// for only if they are too rare.
    pub fn puzzles(&self, start: &G, query: &PuzzleQuery) -> Result<Vec<Puzzle<G>>, RuleError> {
        self.puzzles_with_progress(start, query, |_| ControlFlow::Continue(()))
    }

    /// As [`puzzles`](Self::puzzles). `progress` is given the puzzles so far.
    pub fn puzzles_with_progress(
        &self,
        start: &G,
        query: &PuzzleQuery,
        progress: impl FnMut(&[Puzzle<G>]) -> ControlFlow<()>,
    ) -> Result<Vec<Puzzle<G>>, RuleError> {
        self.check_puzzles(start)?;
        Ok(puzzle::search::find(
            self.solver,
            self.notation.for_board(start),
            start,
            query,
            &mut remembering_break(progress),
        ))
    }
}
