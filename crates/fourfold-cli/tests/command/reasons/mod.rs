//! Every claim of every reason, read from its text and checked against boards of the tests' own.

mod boxes;
mod connect4;

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use fourfold::{Detail, Game, Level, Limits, Query, Record, Settings, Solver};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::Value;

use crate::common::*;

const GAMES: usize = 200;

fn solver<G: Game>() -> Solver<G> {
    Solver::new(&Settings::default().with_memory_bytes(32 << 20))
}

/// Games between players who mostly know what they do, and now and then do not.
fn games<G: Game>(solver: &Solver<G>, starts: &[G]) -> Vec<Record<G>> {
    let mut rng = Pcg64::seed_from_u64(14);
    let game = |start: &G| {
        let mut record = Record::new(start.clone());
        while record.position().ending().is_none() {
            let level =
                *[Level::Beginner, Level::Casual, Level::Club, Level::Full, Level::Full].choose(&mut rng).unwrap();
            let chosen = solver
                .choose(record.position(), level, rng.random(), &Limits::default(), |_| ControlFlow::Continue(()));
            let slip = *record.position().moves().choose(&mut rng).unwrap();
            record.play(if rng.random_ratio(1, 12) { slip } else { chosen.unwrap().get() }).unwrap();
        }
        record
    };
    starts.iter().flat_map(|start| std::iter::repeat_n(start, GAMES / starts.len())).map(game).collect()
}

/// A mistake, and the reason that the command gave for it.
struct Claim<'a, G: Game> {
    solver: &'a Solver<G>,
    position: G,
    played: G::Move,
    kind: &'a str,
    text: &'a str,
    line: Vec<G::Move>,
    better: Vec<G::Move>,
}

fn after<G: Game>(position: &G, moves: &[G::Move]) -> G {
    let mut next = position.clone();
    moves.iter().for_each(|&choice| next.play(choice).unwrap());
    next
}

impl<G: Game> Claim<'_, G> {
    /// The score after `moves`, for the player who made the mistake.
    fn score(&self, moves: &[G::Move]) -> i32 {
        let position = after(&self.position, moves);
        let analysis = self.solver.analyse(&position, &Query::default().with_detail(Detail::Score)).unwrap();
        analysis.bounds.score().unwrap() * if position.to_move() == self.position.to_move() { 1 } else { -1 }
    }

    /// Whether both players keep the score at each move of `line` after its first.
    fn is_best_play(&self, line: &[G::Move]) -> bool {
        let score = self.score(&line[..1]);
        (2..=line.len()).all(|moves| self.score(&line[..moves]) == score)
    }
}

/// The numbers in `text`.
fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// The rest of the sentence that has `words`.
fn following<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    text.split_once(words).map(|(_, rest)| rest.split('.').next().unwrap())
}

/// Reviews `games`, and has `check` try each reason, or the lack of one. Returns how often each kind came.
fn check_reviews<G: Game>(
    game: &str,
    solver: &Solver<G>,
    games: &[(Record<G>, String)],
    read_move: impl Fn(&Value) -> G::Move,
    check: impl Fn(&Claim<'_, G>),
) -> BTreeMap<String, usize> {
    let input: String = games.iter().map(|(_, text)| format!("{text}\n")).collect();
    let ran = run(&format!("{game} review --batch --json --time 0 --memory 32 --threads 1"), &input);
    assert_eq!(ran.out.lines().count(), GAMES, "{}", ran.err);
    let (mut kinds, mut blunders, mut unexplained) = (BTreeMap::new(), 0, 0);
    for ((record, typed), answer) in games.iter().zip(ran.out.lines()) {
        let answer: Value = serde_json::from_str(answer).unwrap();
        for (reviewed, position) in answer["moves"].as_array().unwrap().iter().zip(record.positions()) {
            let Some(reason) = reviewed.get("reason") else {
                assert_eq!(reviewed["verdict"], "best");
                continue;
            };
            let moves = |field: &str| reason[field].as_array().into_iter().flatten().map(&read_move).collect();
            let [kind, text] = ["kind", "text"].map(|field| reason[field].as_str().unwrap_or_default());
            let claim = Claim {
                solver,
                position,
                played: read_move(&reviewed["move"]),
                kind,
                text,
                line: moves("line"),
                better: moves("better"),
            };
            let checked = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                assert!(claim.score(&[claim.played]) < claim.score(&[]));
                assert!(kind.is_empty() || claim.line[0] == claim.played);
                assert!(text.split(' ').count() <= 45 && text.matches(". ").count() < 2);
                check(&claim);
            }));
            assert!(checked.is_ok(), "{typed}\n{reviewed}");
            *kinds.entry(kind.to_owned()).or_default() += 1;
            blunders += usize::from(reviewed["verdict"] == "blunder");
            unexplained += usize::from(reviewed["verdict"] == "blunder" && kind.is_empty());
        }
    }
    assert!(blunders > GAMES && 10 * unexplained <= blunders, "{unexplained} of {blunders}");
    kinds
}

#[test]
fn the_decisive_move_is_the_one_that_lost_in_practice() {
    for (game, decisive) in [("4314742464", Some(9)), ("4455667", Some(4)), ("4142434", Some(6)), ("445", None)] {
        let review = run(&format!("connect4 review --json {game}"), "").json();
        assert_eq!(review["decisive"], serde_json::json!(decisive), "{game}");
    }
    let shown = run("connect4 review --explain 4314742464", "").out;
    assert!(shown.starts_with("Red lost in practice at move 9, when column 6 let Blue win at once;"), "{shown}");
    assert!(
        shown.contains("In theory, ") && shown.contains("Blue had three in column 4, and only column 4 blocks it.")
    );
    let stacked = run("connect4 solve --explain 11157553453744416645331422", "").out;
    assert!(stacked.contains("one above the other"), "{stacked}");
}

#[test]
fn the_story_is_true_of_the_whole_game() {
    let story = |words: &str, input: &str| run(&format!("{words} review --batch"), input).out;
    let swings = std::fs::read_to_string(format!("{CRATE}/samples/boxes-2.in")).unwrap();
    assert!(story("boxes", &swings).starts_with("A lost at move 20, when A's line"));
    assert!(story("boxes", &swings).contains("The lead changed 8 times."));
    assert!(story("connect4", "43\n").starts_with("Red was winning from start to finish"));
    assert!(story("connect4", "1\n").starts_with("Red was winning until move 1,"));
    assert!(
        story("connect4", "4142434\n")
            .ends_with("Blue never had a chance: the start is a win for Red, who never let it go.\n")
    );

    let open = run("connect4 review --size 11x10 --time 1", "1 2 1 2 1 2 1").out;
    assert!(open.contains("Moves 1 to ") && open.contains(" are not proven.") && !open.contains('%'), "{open}");
}
