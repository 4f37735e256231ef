//! The page's questions that take a search, each answered by a stream of updates.

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::time::Duration;

use fourfold::connect4::Cell;
use fourfold::{Analysis, BestMovesFor, Detail, Estimate, Level, Limits, Query, Record, RuleError, Solver};
use fourfold_coach::{Coach, PuzzleQuery, Theme};
use fourfold_render::GameNotation;
use web_time::Instant;

use super::moves::Notations;
use super::request::Loaded;
use super::{Choice, KeptSolver, Outlook, Page, Puzzle, Refusal, Request, Review, Solution, Step, to_json};

const SOLVING_TIME: Duration = Duration::from_secs(20);
/// A proof that takes longer than this pauses for a quick estimate, so that every move has something to show.
const FIRST_ESTIMATE_DELAY: Duration = Duration::from_millis(150);
const FIRST_ESTIMATE_TIME: Duration = Duration::from_millis(150);
/// The time for proving who has control, once the scores are proven.
const CONTROL_TIME: Duration = Duration::from_secs(5);
const REVIEWING_TIME: Duration = Duration::from_secs(30);

pub(crate) const NO_PUZZLE: &str = "no such puzzle was found: try another theme, difficulty or size";

#[derive(Clone, Copy)]
pub enum SearchKind {
    Solve,
    Explain,
    Review,
    Choose,
    Puzzle,
    Exercise,
}

/// Called about every 10 ms, and can stop the search. Its argument gives the update so far as JSON, if this kind
/// of search has updates.
pub type Progress<'a> = &'a mut dyn FnMut(&dyn Fn() -> Option<String>) -> ControlFlow<()>;

/// A request that has been read, and is ready to run.
pub trait Search: Send {
    fn game(&self) -> &'static str;
    /// Whether it is the computer's move, for which a player is waiting.
    fn is_a_move(&self) -> bool;
    /// Whether it uses the transposition table. Only the moves of the lower levels do not.
    fn needs_tables(&self) -> bool;
    /// Returns the last update as JSON.
    fn run(&self, solver: &mut KeptSolver, threads: usize, progress: Progress<'_>) -> String;
}

pub struct GameSearch<G: Page> {
    kind: SearchKind,
    notations: Notations<G>,
    record: Record<G>,
    position: G,
    level: Level,
    seed: u64,
    best_moves: BestMovesFor,
    puzzles: PuzzleQuery,
    plan: Vec<[Cell; 4]>,
}

impl<G: Page> GameSearch<G> {
    pub fn new(kind: SearchKind, request: &Request) -> Result<Self, Refusal> {
        let Loaded { notation, record, .. } = request.load::<G>()?;
        let level = request.level.as_deref().map_or(Ok(Level::Full), str::parse)?;
        let position = request.so_far(&record).position().clone();
        // Once a search has begun, its answer has a status that says all is well.
        Solver::default().check(&position)?;
        if matches!(kind, SearchKind::Puzzle) {
            Coach::new(&Solver::default()).check_puzzles(&position)?;
        }
        if matches!(kind, SearchKind::Choose) && position.ending().is_some() {
            return Err(Refusal::new("the game is over, so there is no move to choose"));
        }

        let mut reviewed = Record::new(record.up_to(request.skip).position().clone());
        for &(_, choice) in record.moves().iter().skip(request.skip) {
            reviewed.play(choice)?;
        }
        let notations = Notations::new(notation, &record);
        let seed = request.seed.unwrap_or(0);
        Ok(Self {
            kind,
            notations,
            record: reviewed,
            position,
            level,
            seed,
            best_moves: if request.brief { BestMovesFor::Mistakes } else { BestMovesFor::EveryMove },
            puzzles: puzzle_query::<G>(seed, request.theme.as_deref(), request.difficulty)?,
            plan: request.plan.clone(),
        })
    }

    fn solve(&self, solver: &Solver<G>, limits: Limits, progress: Progress<'_>) -> Result<String, RuleError> {
        let start = Instant::now();
        let first_estimate = OnceCell::new();
        let update = |analysis: &Analysis<G::Move>, done| {
            let estimate = analysis.estimate.as_ref().or(first_estimate.get().and_then(Option::as_ref));
            Solution::new(&self.notations, &self.position, analysis, estimate, done)
        };

        let mut report = |so_far: &Analysis<G::Move>| {
            let lacks_a_value = so_far.moves.iter().any(|(_, bounds)| bounds.outcome().is_none());
            if lacks_a_value && start.elapsed() >= FIRST_ESTIMATE_DELAY {
                first_estimate.get_or_init(|| self.estimate(solver, limits, progress));
            }
            progress(&|| Some(to_json(&update(so_far, false))))
        };
        let query = Query::default().with_detail(Detail::EveryMove).with_limits(limits.with_time(SOLVING_TIME));
        let analysis = solver.solve(&self.position, &query, &mut report)?;
        let mut control = None;
        if G::HAS_CONTROL && analysis.bounds.score().is_some() {
            let limits = limits.with_time(CONTROL_TIME);
            control = Coach::new(solver)
                .explain_with_progress(&self.position, &limits, || report(&analysis))?
                .control_that_matters();
        }
        Ok(to_json(&update(&analysis, true).with_control(control)))
    }

    fn estimate(&self, solver: &Solver<G>, limits: Limits, progress: Progress<'_>) -> Option<Estimate<G::Move>> {
        let positions = std::slice::from_ref(&self.position);
        let limits = limits.with_time(FIRST_ESTIMATE_TIME);
        solver.estimate_batch(positions, &limits, |_| progress(&|| None)).ok()?.pop()?
    }

    fn explain(&self, solver: &Solver<G>, limits: Limits, progress: Progress<'_>) -> Result<String, RuleError> {
        let coach = Coach::new(solver).with_notation(self.notations.people);
        let explanation =
            coach.explain_with_progress(&self.position, &limits.with_time(SOLVING_TIME), || progress(&|| None))?;
        Ok(to_json(&Outlook::new(&explanation)))
    }

    fn review(&self, solver: &Solver<G>, limits: Limits, progress: Progress<'_>) -> Result<String, RuleError> {
        let update = |review: &_, done| to_json(&Review::new(&self.notations, review, done));
        let coach = Coach::new(solver).with_notation(self.notations.people).with_best_moves_for(self.best_moves);
        let review = coach.review_with_progress(&self.record, &limits.with_time(REVIEWING_TIME), |so_far| {
            progress(&|| Some(update(so_far, false)))
        })?;
        Ok(update(&review, true))
    }

    fn choose(&self, solver: &Solver<G>, limits: Limits, progress: Progress<'_>) -> Result<String, RuleError> {
        let limits = limits.with_time(G::THINKING_TIME);
        if !self.plan.is_empty()
            && let Some(planned) =
                Coach::new(solver).follow_plan(&self.position, &self.plan, &limits, || progress(&|| None))
        {
            return Ok(to_json(&Choice::new(&self.notations, fourfold::Choice::Proven(planned))));
        }
        let choice = solver.choose(&self.position, self.level, self.seed, &limits, |_| progress(&|| None))?;
        Ok(to_json(&Choice::new(&self.notations, choice)))
    }

    fn puzzle(&self, solver: &Solver<G>, progress: Progress<'_>) -> Result<String, RuleError> {
        let coach = Coach::new(solver).with_notation(self.notations.people);
        let start = self.notations.people.start();
        let found = coach.puzzles_with_progress(start.position(), &self.puzzles, |_| progress(&|| None))?;
        Ok(match found.first() {
            Some(puzzle) => to_json(&Puzzle::new(&self.notations, puzzle)),
            None => Refusal::new(NO_PUZZLE).to_json(),
        })
    }

    fn exercise(&self, solver: &Solver<G>, limits: Limits, progress: Progress<'_>) -> Result<String, RuleError> {
        let coach = Coach::new(solver).with_notation(self.notations.people);
        let limits = limits.with_time(SOLVING_TIME);
        let Some(exercise) = coach.exercise(self.record.start(), &limits, || progress(&|| None))? else {
            return Ok(to_json(&Step::unproven()));
        };
        let moves: Vec<G::Move> = self.record.moves().iter().map(|&(_, choice)| choice).collect();
        let standing = coach.judge(&exercise, &moves, &limits, || progress(&|| None))?;
        Ok(to_json(&Step::new(&self.notations, &exercise, &moves, standing)))
    }
}

pub(crate) fn puzzle_query<G: Page>(
    seed: u64,
    theme: Option<&str>,
    difficulty: Option<u8>,
) -> Result<PuzzleQuery, Refusal> {
    if let Some(difficulty) = difficulty.filter(|difficulty| !(1..=5).contains(difficulty)) {
        return Err(Refusal::new(format!("difficulty must be from 1 to 5, not {difficulty}")));
    }
    let mut query = PuzzleQuery::new(1, seed);
    query.theme = theme.map(Theme::named::<G>).transpose().map_err(Refusal::new)?;
    query.difficulty = difficulty;
    Ok(query)
}

impl<G: Page> Search for GameSearch<G> {
    fn game(&self) -> &'static str {
        G::NAME
    }

    fn is_a_move(&self) -> bool {
        matches!(self.kind, SearchKind::Choose)
    }

    fn needs_tables(&self) -> bool {
        !self.is_a_move() || self.level == Level::Full
    }

    fn run(&self, solver: &mut KeptSolver, threads: usize, progress: Progress<'_>) -> String {
        let solver = G::solver(solver);
        let limits = Limits::default().with_threads(threads);
        let last = match self.kind {
            SearchKind::Solve => self.solve(solver, limits, progress),
            SearchKind::Explain => self.explain(solver, limits, progress),
            SearchKind::Review => self.review(solver, limits, progress),
            SearchKind::Choose => self.choose(solver, limits, progress),
            SearchKind::Puzzle => self.puzzle(solver, progress),
            SearchKind::Exercise => self.exercise(solver, limits, progress),
        };
        last.unwrap_or_else(|error| Refusal::new(error).to_json())
    }
}
