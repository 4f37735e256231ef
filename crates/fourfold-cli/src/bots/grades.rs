//! The report of a match: a bot's results, and the quality of its moves.

use fourfold::{Ending, Game, Level, Outcome, Player, Record, ReviewedMove, Verdict};
use fourfold_agents::grading::{Share, Tally};
use fourfold_agents::intervals;
use fourfold_report::format::{Format, Move};
use fourfold_report::json::{self, Json};
use fourfold_report::pictures::Pictures;
use fourfold_report::words::{Words, count, value};
use serde::Serialize;

/// Why a bot lost a game that it did not finish.
pub type Forfeit = String;

const WORST_SHOWN: usize = 3;

pub struct Played<N: Format> {
    pub record: Record<N::Position>,
    /// The bot's side.
    pub side: Player,
    /// The number of moves in the random opening, which are not graded.
    pub opening: usize,
    pub outcome: Outcome,
    /// Why the game was forfeited, if it was. The loser is the side that forfeited.
    pub forfeit: Option<Forfeit>,
}

#[derive(Clone, Copy)]
pub enum Opponent<'a, N: Format> {
    Level(Level),
    /// Another bot, with its own grades for the same games.
    Bot(&'a Grades<N>),
}

impl<N: Words> Played<N> {
    /// A game that has ended, by the rules or by the `forfeit` of a player.
    pub fn new(record: Record<N::Position>, side: Player, opening: usize, forfeit: Option<(Player, Forfeit)>) -> Self {
        let outcome = match forfeit.as_ref().map(|&(loser, _)| Ending::Won(!loser)).or(record.position().ending()) {
            Some(Ending::Won(winner)) if winner == side => Outcome::Win,
            Some(Ending::Draw) => Outcome::Draw,
            _ => Outcome::Loss,
        };
        Self { record, side, opening, outcome, forfeit: forfeit.map(|(_, reason)| reason) }
    }

    fn points(&self) -> f64 {
        f64::from(self.outcome as u8) / 2.0
    }

    pub fn summary(&self) -> String {
        let whose = if self.outcome == Outcome::Win { "its opponent's " } else { "" };
        let forfeit = self.forfeit.as_ref().map(|reason| format!(" by {whose}{reason}")).unwrap_or_default();
        format!("a {} as {}{forfeit}", self.outcome, N::player(self.side))
    }
}

struct Mistake<N: Format> {
    game: usize,
    index: usize,
    reviewed: ReviewedMove<Move<N>>,
}

pub struct Grades<N: Format> {
    notation: N,
    pub name: Option<String>,
    games: Vec<Played<N>>,
    /// The bot's moves in positions whose best moves are all proven.
    best_moves: Tally,
    ungraded: usize,
    blunders: usize,
    worst: Vec<Mistake<N>>,
}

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
    pub fn new(notation: N) -> Self {
        Self {
            notation,
            name: None,
            games: Vec::new(),
            best_moves: Tally::default(),
            ungraded: 0,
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
                self.worst.push(Mistake { game: self.games.len(), index, reviewed: reviewed.clone() });
            }
            let Some(best) = &reviewed.best else {
                self.ungraded += 1;
                continue;
            };
            let legal_moves = played.record.up_to(index).position().moves().len();
            self.best_moves.add(best.contains(&reviewed.played), best.len(), legal_moves);
        }
        self.worst.sort_by_key(|Mistake { reviewed, .. }| {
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

    /// The bot's share of the points minus its opponent's, and a 95% confidence interval for that difference.
    fn difference(&self) -> Option<(f64, [f64; 2])> {
        let of_opening =
            |games: &[Played<N>]| 2.0 * games.iter().map(Played::points).sum::<f64>() / games.len() as f64 - 1.0;
        let differences: Vec<f64> = self.games.chunks(2).map(of_opening).collect();
        Some((2.0 * self.score()? - 1.0, intervals::paired(&differences)))
    }

    pub fn text(&self, opponent: Opponent<'_, N>, seed: u64) -> String {
        let Some((difference, [low, high])) = self.difference() else { return "No game was finished.".to_owned() };
        let name = self.name.as_deref().unwrap_or("The bot");
        let games = format!("{} (--seed {seed})", count(self.games.len(), "game"));
        let rival = match opponent {
            Opponent::Level(level) => return format!("{name} against level {level}, {games}\n{}", self.own_text()),
            Opponent::Bot(rival) => rival,
        };
        let other = rival.name.as_deref().unwrap_or("another bot");
        let reading = match (low > 0.0, high < 0.0) {
            (true, _) => "the first is stronger",
            (_, true) => "the second is stronger",
            _ => "these games do not show which is stronger",
        };
        let [difference, low, high] =
            [difference, low, high].map(|share| format!("{:+}%", (100.0 * share).round() as i32));
        format!(
            "{name} against {other}, {games}\nDifference: {difference} of the points (95% interval: {low} to {high}); \
             {reading}\n\n\
             The first, {name}\n{}\n\nThe second, {other}\n{}",
            self.own_text(),
            rival.own_text()
        )
    }

    fn own_text(&self) -> String {
        let (score, percent) = (self.score().unwrap_or(0.0), |share: f64| format!("{:.0}%", 100.0 * share));
        let ([wins, draws, losses], [low, high]) =
            (self.results(), intervals::wilson(score, self.games.len()).map(percent));
        let mut lines = vec![
            format!("Result:     {wins} won, {draws} drawn, {losses} lost"),
            format!("Score:      {} (95% interval: {low} to {high})", percent(score)),
        ];
        let lost = self.games.iter().filter(|played| played.outcome == Outcome::Loss);
        let forfeits: Vec<&Forfeit> = lost.filter_map(|played| played.forfeit.as_ref()).collect();
        lines.extend(forfeits.first().map(|first| format!("Forfeits:   {}, the first by {first}", forfeits.len())));
        lines.push(match self.best_moves.share() {
            Some(Share { value: own, random, .. }) => format!(
                "Best moves: {} of {}; a random player would find {}",
                percent(own),
                self.best_moves.positions,
                percent(random)
            ),
            None => "Best moves: no move was graded".to_owned(),
        });
        lines.extend(
            (self.ungraded > 0)
                .then(|| format!("Ungraded:   {}, not proven in the time", count(self.ungraded, "move"))),
        );
        lines.push(format!("Blunders:   {}", self.blunders));
        for (rank, Mistake { game, index, reviewed }) in self.worst.iter().enumerate() {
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
                self.notation.picture(self.games[*game].record.up_to(*index).position(), None)
            ));
        }
        lines.join("\n")
    }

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
