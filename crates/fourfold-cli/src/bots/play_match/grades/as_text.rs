//! The report of a match, for people.

use fourfold::Outcome;
use fourfold_render::english::count;
use fourfold_render::scores::value;
use fourfold_render::{Draw, GameNotation};
use fourfold_training::intervals;

use super::{Difference, Grades, Mistake, Opponent};

impl<G: Draw> Grades<G> {
    pub fn text(&self, opponent: Opponent<'_, G>, seed: u64) -> String {
        let Some(difference) = self.difference() else { return "No game was finished.".to_owned() };
        let name = self.name.as_deref().unwrap_or("The bot");
        let games = format!("{} (--seed {seed})", count(self.games.len(), "game"));

        match opponent {
            Opponent::Level(level) => format!("{name} against level {level}, {games}\n{}", self.own_text()),
            Opponent::Bot(rival) => {
                let other = rival.name.as_deref().unwrap_or("another bot");
                let sections = [
                    format!("{name} against {other}, {games}\n{}", describe_difference(difference)),
                    format!("The first, {name}\n{}", self.own_text()),
                    format!("The second, {other}\n{}", rival.own_text()),
                ];
                sections.join("\n\n")
            }
        }
    }

    fn own_text(&self) -> String {
        let mut sections = vec![self.figures()];
        if !self.worst.is_empty() {
            sections.push("The worst positions".to_owned());
        }
        sections.extend(self.worst.iter().map(|mistake| self.describe_mistake(mistake)));
        sections.join("\n\n")
    }

    fn figures(&self) -> String {
        let wins = self.games_with(Outcome::Win);
        let draws = self.games_with(Outcome::Draw);
        let losses = self.games_with(Outcome::Loss);
        let mut lines = vec![format!("Result:     {wins} won, {draws} drawn, {losses} lost")];

        let score = self.score().unwrap_or(0.0);
        let [low, high] = intervals::wilson(score, self.games.len()).map(percent);
        lines.push(format!("Score:      {} (95% interval: {low} to {high})", percent(score)));

        let lost = self.games.iter().filter(|played| played.outcome() == Outcome::Loss);
        let forfeits: Vec<_> = lost.filter_map(|played| played.forfeit.as_ref()).collect();
        if let Some(first) = forfeits.first() {
            lines.push(format!("Forfeits:   {}, the first by {}", forfeits.len(), first.reason));
        }

        lines.push(match self.best_moves.share() {
            Some(share) => format!(
                "Best moves: {} of {}; a random player would find {}",
                percent(share.value),
                self.best_moves.positions,
                percent(share.random)
            ),
            None => "Best moves: no move was graded".to_owned(),
        });
        if self.ungraded > 0 {
            lines.push(format!("Ungraded:   {}, not proven in the time", count(self.ungraded, "move")));
        }
        lines.push(format!("Blunders:   {}", self.blunders));
        lines.join("\n")
    }

    /// A sentence about the mistake, and the board on which it was made.
    fn describe_mistake(&self, Mistake { game_index, move_index, reviewed }: &Mistake<G>) -> String {
        let place = format!("Game {}, move {}", game_index + 1, move_index + 1);
        let player = G::PLAYERS[reviewed.player as usize];
        let played = self.notation.phrase(&[reviewed.played]);
        let change = format!("from {} to {}", value(reviewed.before), value(reviewed.after));
        let better = match &reviewed.best {
            Some(best) => format!("; best was {}", self.notation.phrase(best)),
            None => String::new(),
        };
        let record = self.games[*game_index].record.up_to(*move_index);
        let board = record.position().picture(&self.notation, None);
        format!("{place}: as {player}, {played} took the score {change}{better}.\n{board}")
    }
}

fn describe_difference(difference: Difference) -> String {
    let [low, high] = difference.interval;
    let reading = if low > 0.0 {
        "the first is stronger"
    } else if high < 0.0 {
        "the second is stronger"
    } else {
        "these games do not show which is stronger"
    };
    format!(
        "Difference: {} of the points (95% interval: {} to {}); {reading}",
        signed_percent(difference.value),
        signed_percent(low),
        signed_percent(high)
    )
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

fn signed_percent(share: f64) -> String {
    format!("{:+}%", (100.0 * share).round() as i32)
}
