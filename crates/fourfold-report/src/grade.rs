//! What a match says about a bot: its result, and the quality of its moves.

use fourfold::{Game, Level, Outcome, Player, Record, ReviewedMove, Verdict};
use serde::Serialize;

use crate::format::{Format, Move};
use crate::json::{self, Json};
use crate::pictures::Pictures;
use crate::words::{Words, count, value};

/// Why a bot lost a game that it did not finish.
pub type Forfeit = String;

const WORST_SHOWN: usize = 3;

pub struct Played<N: Format> {
    pub record: Record<N::Position>,
    /// The bot's side.
    pub side: Player,
    /// How many moves were made for the players.
    pub opening: usize,
    pub outcome: Outcome,
    pub forfeit: Option<Forfeit>,
}

impl<N: Words> Played<N> {
    pub fn summary(&self) -> String {
        let forfeit = self.forfeit.as_ref().map(|reason| format!(" by {reason}")).unwrap_or_default();
        format!("a {} as {}{forfeit}", self.outcome, N::player(self.side))
    }
}

struct Slip<N: Format> {
    game: usize,
    index: usize,
    reviewed: ReviewedMove<Move<N>>,
}

pub struct Grades<N: Format> {
    notation: N,
    pub name: Option<String>,
    games: Vec<Played<N>>,
    /// The bot's moves in positions whose best moves are all proven.
    graded: usize,
    ungraded: usize,
    best: usize,
    /// How many of the graded moves a random player would expect to get right.
    best_by_chance: f64,
    blunders: usize,
    worst: Vec<Slip<N>>,
}

#[derive(Serialize)]
pub struct GradesJson {
    level: String,
    seed: u64,
    wins: usize,
    draws: usize,
    losses: usize,
    score: Option<f64>,
    interval: Option<[f64; 2]>,
    graded: usize,
    ungraded: usize,
    best_share: Option<f64>,
    random_share: Option<f64>,
    blunders: usize,
    worst: Vec<SlipJson>,
    games: Vec<PlayedJson>,
}

#[derive(Serialize)]
struct SlipJson {
    game: usize,
    number: usize,
    r#move: json::Move,
    before: Option<i32>,
    after: Option<i32>,
    best: Option<Vec<json::Move>>,
}

#[derive(Serialize)]
struct PlayedJson {
    side: &'static str,
    outcome: String,
    forfeit: Option<Forfeit>,
    record: String,
}

/// Wilson's 95% interval for a share. Draws make the true spread smaller, so it errs on the wide side.
fn interval(share: f64, games: usize) -> [f64; 2] {
    const Z: f64 = 1.96;
    let games = games as f64;
    let spread = Z * (games * share * (1.0 - share) + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|spread| ((games * share + Z * Z / 2.0 + spread) / (games + Z * Z)).clamp(0.0, 1.0))
}

impl<N: Pictures + Json> Grades<N> {
    pub fn new(notation: N) -> Self {
        Self {
            notation,
            name: None,
            games: Vec::new(),
            graded: 0,
            ungraded: 0,
            best: 0,
            best_by_chance: 0.0,
            blunders: 0,
            worst: Vec::new(),
        }
    }

    pub fn add(&mut self, played: Played<N>, review: &[ReviewedMove<Move<N>>]) {
        for (index, reviewed) in
            review.iter().enumerate().skip(played.opening).filter(|(_, reviewed)| reviewed.player == played.side)
        {
            self.blunders += usize::from(reviewed.verdict == Verdict::Blunder);
            if matches!(reviewed.verdict, Verdict::Blunder | Verdict::Inaccuracy) {
                self.worst.push(Slip { game: self.games.len(), index, reviewed: reviewed.clone() });
            }
            let Some(best) = &reviewed.best else {
                self.ungraded += 1;
                continue;
            };
            self.graded += 1;
            self.best += usize::from(best.contains(&reviewed.played));
            self.best_by_chance += best.len() as f64 / played.record.up_to(index).position().moves().len() as f64;
        }
        self.worst.sort_by_key(|Slip { reviewed, .. }| {
            (reviewed.verdict != Verdict::Blunder, reviewed.after.upper() - reviewed.before.lower())
        });
        self.worst.truncate(WORST_SHOWN);
        self.games.push(played);
    }

    fn results(&self) -> [usize; 3] {
        [Outcome::Win, Outcome::Draw, Outcome::Loss]
            .map(|outcome| self.games.iter().filter(|played| played.outcome == outcome).count())
    }

    /// The share of the points, with a draw as half.
    fn score(&self) -> Option<f64> {
        let [wins, draws, _] = self.results();
        (!self.games.is_empty()).then(|| (wins as f64 + draws as f64 / 2.0) / self.games.len() as f64)
    }

    /// The share of graded moves that were best: the bot's, and a random player's.
    fn shares(&self) -> Option<[f64; 2]> {
        (self.graded > 0).then(|| [self.best as f64, self.best_by_chance].map(|best| best / self.graded as f64))
    }

    pub fn text(&self, level: Level, seed: u64) -> String {
        let Some(score) = self.score() else { return "No game was finished.".to_owned() };
        let percent = |share: f64| format!("{:.0}%", 100.0 * share);
        let ([wins, draws, losses], [low, high]) = (self.results(), interval(score, self.games.len()).map(percent));
        let mut lines = vec![
            format!(
                "{} against level {level}, {} (--seed {seed})",
                self.name.as_deref().unwrap_or("The bot"),
                count(self.games.len(), "game")
            ),
            format!("Result:     {wins} won, {draws} drawn, {losses} lost"),
            format!("Score:      {} (95% interval: {low} to {high})", percent(score)),
        ];
        let forfeits: Vec<&Forfeit> = self.games.iter().filter_map(|played| played.forfeit.as_ref()).collect();
        lines.extend(forfeits.first().map(|first| format!("Forfeits:   {}, the first by {first}", forfeits.len())));
        lines.push(match self.shares() {
            Some([own, random]) => format!(
                "Best moves: {} of {}; a random player would find {}",
                percent(own),
                self.graded,
                percent(random)
            ),
            None => "Best moves: no move was graded".to_owned(),
        });
        lines.extend(
            (self.ungraded > 0)
                .then(|| format!("Ungraded:   {}, not proven in the time", count(self.ungraded, "move"))),
        );
        lines.push(format!("Blunders:   {}", self.blunders));
        for (rank, Slip { game, index, reviewed }) in self.worst.iter().enumerate() {
            let better = reviewed
                .best
                .as_ref()
                .map(|best| format!("; best was {}", self.notation.phrase(best)))
                .unwrap_or_default();
            lines.push(format!(
                "{}\nGame {}, move {}: as {}, {} took the score from {} to {}{better}.\n{}",
                if rank == 0 { "\nThe worst positions\n" } else { "" },
                game + 1,
                index + 1,
                N::player(reviewed.player),
                self.notation.phrase(&[reviewed.played]),
                value(reviewed.before),
                value(reviewed.after),
                self.notation.picture(self.games[*game].record.up_to(*index).position(), &[])
            ));
        }
        lines.join("\n")
    }

    pub fn json(&self, level: Level, seed: u64) -> GradesJson {
        let [wins, draws, losses] = self.results();
        let played = |played: &Played<N>| PlayedJson {
            side: N::id(played.side),
            outcome: played.outcome.to_string(),
            forfeit: played.forfeit.clone(),
            record: self.notation.write(&played.record),
        };
        let slip = |Slip { game, index, reviewed }: &Slip<N>| SlipJson {
            game: game + 1,
            number: index + 1,
            r#move: self.notation.move_json(reviewed.played),
            before: reviewed.before.score(),
            after: reviewed.after.score(),
            best: reviewed.best.as_ref().map(|best| self.notation.moves_json(best)),
        };
        GradesJson {
            level: level.to_string(),
            seed,
            wins,
            draws,
            losses,
            score: self.score(),
            interval: self.score().map(|score| interval(score, self.games.len())),
            graded: self.graded,
            ungraded: self.ungraded,
            best_share: self.shares().map(|[own, _]| own),
            random_share: self.shares().map(|[_, random]| random),
            blunders: self.blunders,
            worst: self.worst.iter().map(slip).collect(),
            games: self.games.iter().map(played).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |share, games| super::interval(share, games).map(|end| (end * 1000.0).round() as i32);
        assert_eq!(rounded(0.5, 100), [404, 596]);
        assert_eq!(rounded(0.0, 20), [0, 161]);
    }
}
