//! Finds puzzles in seeded games. A puzzle is a position with one right move, and a reason why the others fail.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;

use fourfold::boxes::chains::{beside, chain_of};
use fourfold::connect4::tactics::threats::playable_threats;
use fourfold::{Detail, Game, Level, Limits, Outcome, Query, Record, RuleError, Solver, boxes, connect4};

use crate::format::Move;
use crate::reasons::{Explain, Oracle, Reason};
use crate::show::{Show, rows};
use crate::words::status;

const FEWEST_WRONG_MOVES: usize = 3;
/// The search gives up after this many games in a row have had no suitable puzzle.
const MOST_BARREN_GAMES: usize = 300;
/// How many games in a row may offer only sorts of puzzle that the set has enough of, before one is taken anyway.
const PATIENCE: usize = 3;

pub struct Puzzle<N: Puzzles> {
    /// The game up to the puzzle's position.
    pub record: Record<N::Position>,
    /// The moves that keep the outcome, which are all the same move in effect.
    pub best: Vec<Move<N>>,
    pub outcome: Outcome,
    /// Best play to the end of the game.
    pub line: Vec<Move<N>>,
    pub theme: &'static str,
    /// From 1 to 5, by how far ahead one must look to see the reason.
    pub difficulty: u8,
    /// Why the best of the wrong moves fails. Its variation begins with that move.
    pub reason: Reason<Move<N>>,
}

/// Which puzzles are wanted.
#[derive(Clone, Copy, Default)]
pub struct Choice<'a> {
    pub theme: Option<&'a str>,
    pub difficulty: Option<u8>,
}

pub trait Puzzles: Explain + Show {
    /// The kinds of reason that make a puzzle, each with its theme.
    const THEMES: &[(&str, &str)];

    /// Whether the position is near enough to the end to solve in a moment, and is not a matter of one look.
    fn is_promising(position: &Self::Position) -> bool;
    fn are_one_move(position: &Self::Position, moves: &[Move<Self>]) -> bool;
    /// Text that is the same for positions that are mirror images or rotations. Some other positions share it too.
    fn fingerprint(&self, position: &Self::Position) -> String;
}

impl Puzzles for connect4::Notation {
    const THEMES: &[(&str, &str)] = &[
        ("missed-forcing-run", "forcing-run"),
        ("missed-double-threat", "double-threat"),
        ("missed-zugzwang", "zugzwang"),
        ("missed-follow-up", "claimeven"),
        ("forcing-run", "defence"),
    ];

    fn is_promising(position: &connect4::Position) -> bool {
        let has_threat = |player| !playable_threats(position.grid(), player).is_empty();
        position.empty_cells() <= 28 && !has_threat(position.to_move()) && !has_threat(!position.to_move())
    }

    fn are_one_move(_: &connect4::Position, moves: &[connect4::Column]) -> bool {
        moves.len() == 1
    }

    fn fingerprint(&self, position: &connect4::Position) -> String {
        let rows = rows(position.grid());
        let mirrored: Vec<String> = rows.iter().map(|row| row.chars().rev().collect()).collect();
        rows.min(mirrored).concat()
    }
}

impl Puzzles for boxes::Notation {
    const THEMES: &[(&str, &str)] = &[
        ("missed-hand-back", "double-dealing"),
        ("needless-hand-back", "take-everything"),
        ("half-hearted-handout", "hard-hearted-handout"),
        ("missed-sacrifice", "sacrifice"),
        ("lost-control", "control"),
        ("wrong-chain", "which-chain"),
    ];

    fn is_promising(position: &boxes::Position) -> bool {
        // A small board is still wide open with as many lines left as a large one has in its ending.
        position.lines_left() <= (position.size().lines() / 2).clamp(24, 32)
    }

    /// Two outer sides of a corner box are one move, and so are the lines of a chain that is not 2 boxes long.
    fn are_one_move(position: &boxes::Position, moves: &[boxes::Line]) -> bool {
        let chain = chain_of(position, moves[0]).filter(|chain| chain.capturable_ends == 0 && chain.boxes.len() != 2);
        moves.iter().all(|&line| beside(position, line).eq(beside(position, moves[0])))
            || chain.is_some_and(|chain| moves.iter().all(|line| chain.lines.contains(line)))
    }

    fn fingerprint(&self, position: &boxes::Position) -> String {
        let mut lengths: Vec<_> = self.survey(position).marks.into_iter().map(|mark| mark.label).collect();
        lengths.sort();
        format!("{} {} {lengths:?}", status::<Self>(position), position.lines_left())
    }
}

/// Finds up to `count` puzzles, and fewer only if `choice` is too rare or `keep_going` says to stop.
///
/// # Errors
/// Fails if the solver does not take the notation's board.
pub fn find<N: Puzzles>(
    notation: &N,
    solver: &Solver<N::Position>,
    (count, seed, choice): (usize, u64, Choice<'_>),
    keep_going: &mut dyn FnMut() -> ControlFlow<()>,
) -> Result<Vec<Puzzle<N>>, RuleError> {
    let (mut puzzles, mut seen, mut barren) = (Vec::new(), HashSet::new(), 0);
    let (mut used, mut passed_over) = (BTreeMap::<_, usize>::new(), 0);
    for game in 0u64.. {
        if puzzles.len() == count || barren == MOST_BARREN_GAMES || keep_going().is_break() {
            break;
        }
        let record =
            plausible_game(notation, solver, seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(game << 16))?;
        // Going backward lets the late positions fill the transposition table for the early ones.
        let mut found = Vec::new();
        for made in (0..record.moves().len()).rev() {
            found.extend(puzzle_at(notation, solver, record.up_to(made))?.filter(|puzzle| {
                choice.theme.is_none_or(|theme| theme == puzzle.theme)
                    && choice.difficulty.is_none_or(|difficulty| difficulty == puzzle.difficulty)
                    && !seen.contains(&notation.fingerprint(puzzle.record.position()))
            }));
        }
        // Each game gives one puzzle, of the sort that the set has least of.
        let alike = |puzzle: &Puzzle<N>| used.get(&(puzzle.theme, puzzle.difficulty)).copied().unwrap_or(0);
        let rarest = found.into_iter().min_by_key(alike);
        (barren, passed_over) = if rarest.is_some() { (0, passed_over + 1) } else { (barren + 1, passed_over) };
        let is_wanted = |puzzle: &Puzzle<N>| 5 * alike(puzzle) <= puzzles.len() || passed_over > PATIENCE;
        if let Some(puzzle) = rarest.filter(|puzzle| choice.theme.is_some() || is_wanted(puzzle)) {
            passed_over = 0;
            *used.entry((puzzle.theme, puzzle.difficulty)).or_default() += 1;
            seen.insert(notation.fingerprint(puzzle.record.position()));
            puzzles.push(puzzle);
        }
    }
    Ok(puzzles)
}

/// A game between two players who are mostly at club level.
fn plausible_game<N: Puzzles>(
    notation: &N,
    solver: &Solver<N::Position>,
    seed: u64,
) -> Result<Record<N::Position>, RuleError> {
    let mut record = notation.start();
    solver.check(record.position())?;
    while record.position().ending().is_none() {
        let made = record.moves().len() as u64;
        let level = if made < 4 {
            Level::Beginner
        } else if made.is_multiple_of(3) {
            Level::Casual
        } else {
            Level::Club
        };
        let choice = solver.choose(record.position(), level, seed.wrapping_add(made), &Limits::default(), |_| {
            ControlFlow::Continue(())
        })?;
        record.play(choice.get())?;
    }
    Ok(record)
}

fn puzzle_at<N: Puzzles>(
    notation: &N,
    solver: &Solver<N::Position>,
    record: Record<N::Position>,
) -> Result<Option<Puzzle<N>>, RuleError> {
    let position = record.position();
    if !N::is_promising(position) || position.moves().len() <= FEWEST_WRONG_MOVES {
        return Ok(None);
    }
    let analysis = solver.analyse(position, &Query::default().with_detail(Detail::EveryMove))?;
    let Some(outcome @ (Outcome::Win | Outcome::Draw)) = analysis.bounds.outcome() else { return Ok(None) };
    let (right, wrong): (Vec<_>, Vec<_>) =
        analysis.moves.iter().partition(|(_, bounds)| bounds.outcome() == Some(outcome));
    let best: Vec<_> = right.into_iter().map(|&(choice, _)| choice).collect();
    if wrong.len() < FEWEST_WRONG_MOVES || !N::are_one_move(position, &best) {
        return Ok(None);
    }
    // The puzzle is fair only if even the best of the wrong moves fails for a reason that can be seen.
    let (mut attempt, go_on) = (Record::new(position.clone()), || ControlFlow::Continue(()));
    wrong.iter().max_by_key(|(_, bounds)| bounds.lower()).map_or(Ok(()), |&&(choice, _)| attempt.play(choice))?;
    let reviewed = solver.review(&attempt, &Limits::default(), |_| go_on())?;
    let reason = notation.reason(position, &reviewed[0], &mut Oracle::new(solver, Limits::default(), go_on));
    let theme = N::THEMES.iter().find(|(kind, _)| reason.as_ref().is_some_and(|reason| reason.kind == *kind));
    let Some((reason, &(_, theme))) = reason.zip(theme) else { return Ok(None) };
    let line = solver.analyse(position, &Query::default().with_line(true))?.line;
    let difficulty = 1 + [3, 5, 7, 11].iter().filter(|&&most| reason.depth > most).count() as u8;
    Ok(Some(Puzzle { record, best, outcome, line, theme, difficulty, reason }))
}

impl<N: Puzzles> Puzzle<N> {
    /// For example, `Red to move and win`.
    pub fn question(&self) -> String {
        let position = self.record.position();
        let tally = N::tally(position).map(|tally| format!(" ({tally})")).unwrap_or_default();
        let goal = if self.outcome == Outcome::Win { "win" } else { "draw" };
        format!("{} to move and {goal}{tally}", N::player(position.to_move()))
    }

    pub fn answer(&self, notation: &N) -> String {
        let (best, wrong) = (notation.phrase(&self.best), notation.phrase(&self.reason.variation[..1]));
        format!("Play {best}. Why not {wrong}? {}", self.reason.text)
    }
}
