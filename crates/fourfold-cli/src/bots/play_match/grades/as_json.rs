//! The report of a match, as JSON.

use super::*;

#[derive(Serialize)]
pub struct GradesJson {
    /// Null against a bot.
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
    forfeit: Option<Forfeit>,
    record: String,
}

impl<N: Pictures + Json> Grades<N> {
    pub fn json(&self, opponent: Opponent<'_, N>, seed: u64) -> GradesJson {
        let played = |played: &Played<N>| PlayedJson {
            side: N::id(played.side),
            outcome: played.outcome.to_string(),
            forfeit: played.forfeit.clone(),
            record: self.notation.write(&played.record),
        };
        let (difference, difference_interval) = self.difference().unzip();
        let (level, comparison) = match opponent {
            Opponent::Level(level) => (Some(level.to_string()), None),
            Opponent::Bot(rival) => {
                (None, Some(ComparisonJson { difference, difference_interval, against: rival.own_json() }))
            }
        };
        GradesJson { level, seed, bot: self.own_json(), comparison, games: self.games.iter().map(played).collect() }
    }

    fn own_json(&self) -> BotJson {
        let [wins, draws, losses] = self.results();
        let mistake = |Mistake { game, index, reviewed }: &Mistake<N>| MistakeJson {
            game: game + 1,
            number: index + 1,
            r#move: self.notation.move_json(reviewed.played),
            before: reviewed.before.score(),
            after: reviewed.after.score(),
            best: reviewed.best.as_ref().map(|best| self.notation.moves_json(best)),
        };
        BotJson {
            wins,
            draws,
            losses,
            score: self.score(),
            interval: self.score().map(|score| intervals::wilson(score, self.games.len())),
            graded: self.best_moves.positions,
            ungraded: self.ungraded,
            best_share: self.best_moves.share().map(|share| share.value),
            random_share: self.best_moves.share().map(|share| share.random),
            blunders: self.blunders,
            worst: self.worst.iter().map(mistake).collect(),
        }
    }
}
