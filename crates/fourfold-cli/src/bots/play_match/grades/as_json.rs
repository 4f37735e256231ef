//! The report of a match, as JSON.

use std::collections::BTreeMap;

use fourfold::Outcome;
use fourfold_coach::Coached;
use fourfold_render::GameNotation;
use fourfold_render::json;
use fourfold_training::intervals;
use serde::Serialize;

use super::{Grades, Mistake, Opponent, Played, lead};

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
    /// This is null if one bot has all the points.
    elo: Option<f64>,
    against: BotJson,
}

#[derive(Serialize)]
struct BotJson {
    name: Option<String>,
    command: String,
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
    mistakes: BTreeMap<String, usize>,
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
    reason: Option<ReasonJson>,
}

#[derive(Serialize)]
struct ReasonJson {
    kind: String,
    text: String,
}

#[derive(Serialize)]
struct PlayedJson {
    side: &'static str,
    outcome: String,
    forfeit: Option<String>,
    record: String,
}

impl<G: Coached> Grades<G> {
    pub fn json(&self, opponent: &Opponent<'_, G>, seed: u64) -> GradesJson {
        let games = self.games.iter().map(|played| self.game_json(played)).collect();
        let mut report = GradesJson { level: None, seed, bot: self.own_json(opponent), comparison: None, games };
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
        ComparisonJson {
            difference: self.score().map(lead),
            difference_interval: self.interval(&Opponent::Bot(rival)).map(|interval| interval.map(lead)),
            elo: self.score().map(intervals::elo).filter(|elo| elo.is_finite()),
            against: rival.own_json(&Opponent::Bot(self)),
        }
    }

    fn mistake_json(&self, Mistake { game_index, move_index, reviewed, reason }: &Mistake<G>) -> MistakeJson {
        MistakeJson {
            game: game_index + 1,
            number: move_index + 1,
            r#move: self.notation.move_json(reviewed.played),
            before: reviewed.before.score(),
            after: reviewed.after.score(),
            best: reviewed.best.as_ref().map(|best| self.notation.moves_json(best)),
            reason: reason.as_ref().map(|reason| ReasonJson { kind: reason.kind.to_string(), text: reason.text() }),
        }
    }

    fn own_json(&self, opponent: &Opponent<'_, G>) -> BotJson {
        BotJson {
            name: self.name.clone(),
            command: self.command.clone(),
            wins: self.games_with(Outcome::Win),
            draws: self.games_with(Outcome::Draw),
            losses: self.games_with(Outcome::Loss),
            score: self.score(),
            interval: self.interval(opponent),
            graded: self.best_moves.positions,
            ungraded: self.ungraded,
            best_share: self.best_moves.share().map(|share| share.value),
            random_share: self.best_moves.share().map(|share| share.random),
            blunders: self.blunders,
            mistakes: self.kinds.clone(),
            worst: self.worst.iter().map(|mistake| self.mistake_json(mistake)).collect(),
        }
    }
}
