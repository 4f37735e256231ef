//! Seeded games, and the checks that hold for a reason in either game.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::str::FromStr;

use fourfold::{Detail, Game, Level, Limits, Query, Record, Settings, Solver, Verdict};
use fourfold_coach::{Coach, Coached, Depth, Reason, Review, Term};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub fn solver<G: Game>() -> Solver<G> {
    Solver::new(&Settings::default().with_memory_bytes(32 << 20))
}

pub fn review<G: Coached>(text: &str) -> Review<G>
where
    Record<G>: FromStr<Err: Debug>,
{
    Coach::new(&solver()).review(&text.parse().unwrap(), &Limits::default()).unwrap()
}

/// Games between players who mostly know what they do, and now and then do not.
pub fn games<G: Game>(solver: &Solver<G>, starts: &[G], from_each: usize) -> Vec<Record<G>> {
    const LEVELS: [Level; 5] = [Level::Beginner, Level::Casual, Level::Club, Level::Full, Level::Full];
    let mut rng = Pcg64::seed_from_u64(14);
    let play = |start: &G| {
        let mut record = Record::new(start.clone());
        while record.position().ending().is_none() {
            let level = *LEVELS.choose(&mut rng).unwrap();
            let go_on = |_| ControlFlow::Continue(());
            let chosen = solver.choose(record.position(), level, rng.random(), &Limits::default(), go_on).unwrap();
            let slip = *record.position().moves().choose(&mut rng).unwrap();
            record.play(if rng.random_ratio(1, 12) { slip } else { chosen.get() }).unwrap();
        }
        record
    };
    starts.iter().flat_map(|start| std::iter::repeat_n(start, from_each)).map(play).collect()
}

pub fn after<G: Game>(position: &G, moves: &[G::Move]) -> G {
    let mut next = position.clone();
    for &choice in moves {
        next.play(choice).unwrap();
    }
    next
}

/// Scores variations from one position, for its player to move.
pub struct Scorer<'a, G: Game> {
    pub solver: &'a Solver<G>,
    pub position: &'a G,
}

impl<G: Game> Scorer<'_, G> {
    pub fn score(&self, moves: &[G::Move]) -> i32 {
        let position = after(self.position, moves);
        let analysis = self.solver.analyse(&position, &Query::default().with_detail(Detail::Score)).unwrap();
        let score = analysis.bounds.score().unwrap();
        if position.to_move() == self.position.to_move() { score } else { -score }
    }

    pub fn is_best(&self, choice: G::Move) -> bool {
        self.score(&[choice]) == self.score(&[])
    }

    /// Whether both players keep the score at each move of `line` after its first.
    pub fn is_best_play(&self, line: &[G::Move]) -> bool {
        let score = self.score(&line[..1]);
        (2..=line.len()).all(|moves| self.score(&line[..moves]) == score)
    }
}

/// Reviews `games`, and has `check` try each reason. Returns how often each kind came.
pub fn check_reviews<G: Coached>(
    solver: &Solver<G>,
    games: &[Record<G>],
    depth: Depth,
    check: impl Fn(&Reason<G>, &Scorer<'_, G>),
) -> BTreeMap<String, usize> {
    let mut kinds = BTreeMap::new();
    for record in games {
        let review = Coach::new(solver).with_depth(depth).review(record, &Limits::default()).unwrap();
        for (annotated, position) in review.moves.iter().zip(record.positions()) {
            let Some(reason) = &annotated.reason else {
                assert_ne!(annotated.rating.verdict, Verdict::Blunder, "{position}");
                continue;
            };
            let scorer = Scorer { solver, position: &position };
            let checked = catch_unwind(AssertUnwindSafe(|| {
                assert_eq!((&reason.position, reason.line[0]), (&position, annotated.rating.played));
                assert!(scorer.score(&reason.line[..1]) < scorer.score(&reason.better[..1]));
                let is_deep = reason.terms().iter().any(|term| matches!(term, Term::Plan | Term::Control));
                let most_words = if is_deep { 95 } else { 50 };
                assert!(reason.text().split(' ').count() <= most_words);
                check(reason, &scorer);
            }));
            assert!(checked.is_ok(), "{position}\n{:?}\n{}", reason.kind, reason.text());
            *kinds.entry(reason.kind.to_string()).or_default() += 1;
        }
    }
    kinds
}
