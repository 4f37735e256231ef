//! The report of a match, as JSON.

use fourfold::Outcome;
use fourfold_render::json;
use fourfold_render::{Describe, GameNotation};
use fourfold_training::intervals;
use serde::Serialize;

use super::{Grades, Mistake, Opponent, Played};

#[derive(Serialize)]
pub struct GradesJson {
    /// This is null against a bot.
    level: Option<String>,
    seed: u64,
    #[serde(flatten)]
    bot: BotJson,
    #[serde(flatten)]
    comparison: Option<ComparisonJson>,
    games: Vec<PlayedJson>,
}

#[derive(Serialize)]
struct ComparisonJson {
    difference: Option<f64>,
    difference_interval: Option<[f64; 2]>,
    against: BotJson,
}

#[derive(Serialize)]
struct BotJson {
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
    worst: Vec<MistakeJson>,
}

#[derive(Serialize)]
struct MistakeJson {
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
    forfeit: Option<String>,
    record: String,
}

impl<G: Describe> Grades<G> {
    pub fn json(&self, opponent: Opponent<'_, G>, seed: u64) -> GradesJson {
        let games = self.games.iter().map(|played| self.game_json(played)).collect();
        let mut report = GradesJson { level: None, seed, bot: self.own_json(), comparison: None, games };
        match opponent {
            Opponent::Level(level) => report.level = Some(level.to_string()),
            Opponent::Bot(rival) => report.comparison = Some(self.comparison_json(rival)),
        }
        report
    }

    fn game_json(&self, played: &Played<G>) -> PlayedJson {
        PlayedJson {
            side: G::player_id(played.side),
            outcome: played.outcome().to_string(),
            forfeit: played.forfeit.as_ref().map(|forfeit| forfeit.reason.clone()),
            record: self.notation.write(&played.record),
        }
    }

    fn comparison_json(&self, rival: &Self) -> ComparisonJson {
        let difference = self.difference();
        ComparisonJson {
            difference: difference.map(|difference| difference.value),
            difference_interval: difference.map(|difference| difference.interval),
            against: rival.own_json(),
        }
    }

    fn mistake_json(&self, Mistake { game_index, move_index, reviewed }: &Mistake<G>) -> MistakeJson {
        MistakeJson {
            game: game_index + 1,
            number: move_index + 1,
            r#move: self.notation.move_json(reviewed.played),
            before: reviewed.before.score(),
            after: reviewed.after.score(),
            best: reviewed.best.as_ref().map(|best| self.notation.moves_json(best)),
        }
    }

    fn own_json(&self) -> BotJson {
        BotJson {
            wins: self.games_with(Outcome::Win),
            draws: self.games_with(Outcome::Draw),
            losses: self.games_with(Outcome::Loss),
            score: self.score(),
            interval: self.score().map(|score| intervals::wilson(score, self.games.len())),
            graded: self.best_moves.positions,
            ungraded: self.ungraded,
            best_share: self.best_moves.share().map(|share| share.value),
            random_share: self.best_moves.share().map(|share| share.random),
            blunders: self.blunders,
            worst: self.worst.iter().map(|mistake| self.mistake_json(mistake)).collect(),
        }
    }
}
