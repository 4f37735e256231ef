//! The report of a match, for people.

use std::cmp::Reverse;

use fourfold::Outcome;
use fourfold_coach::Coached;
use fourfold_render::GameNotation;
use fourfold_render::english::count;
use fourfold_render::scores::value;
use fourfold_training::intervals;

use super::{Grades, Mistake, Opponent};

impl<G: Coached> Grades<G> {
    pub fn text(&self, opponent: &Opponent<'_, G>, seed: u64) -> String {
        let Some((score, interval)) = self.score().zip(self.interval(opponent)) else {
            return "No game was finished.".to_owned();
        };
        let games = format!("{} (--seed {seed})", count(self.games.len(), "game"));
        let [low, high] = interval.map(percent);
        let results = format!("{}\nScore:      {} (95% interval: {low} to {high})", self.results(), percent(score));

        match opponent {
            Opponent::Level(level) => {
                let name = self.name.as_deref().unwrap_or("The bot");
                format!("{name} against level {level}, {games}\n{results}\n{}", self.own_text())
            }
            Opponent::Bot(rival) => {
                let [first, second] = self.names_beside(rival);
                let elo = elo(score);
                let sections = [
                    format!(
                        "{first} against {second}, {games}\n{results}, {elo}\n{}",
                        verdict(interval, &first, &second)
                    ),
                    format!("{first}\nCommand:    {}\n{}", self.command, self.own_text()),
                    format!("{second}\nCommand:    {}\n{}", rival.command, rival.own_text()),
                ];
                sections.join("\n\n")
            }
        }
    }

    /// Two versions of one bot have the same name, so they are numbered.
    fn names_beside(&self, rival: &Self) -> [String; 2] {
        let [first, second] = [self, rival].map(|grades| grades.name.as_deref().unwrap_or("Bot"));
        if first == second {
            [format!("{first} #1"), format!("{second} #2")]
        } else {
            [first, second].map(str::to_owned)
        }
    }

    fn results(&self) -> String {
        let [wins, draws, losses] =
            [Outcome::Win, Outcome::Draw, Outcome::Loss].map(|outcome| self.games_with(outcome));
        format!("Result:     {wins} won, {draws} drawn, {losses} lost")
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
        let mut lines = Vec::new();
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
        if !self.kinds.is_empty() {
            let mut kinds: Vec<_> = self.kinds.iter().collect();
            kinds.sort_by_key(|&(_, &times)| Reverse(times));
            let counts: Vec<String> = kinds.into_iter().map(|(kind, times)| format!("{times} {kind}")).collect();
            lines.push(format!("Mistakes:   {}", counts.join(", ")));
        }
        lines.join("\n")
    }

    /// A sentence about the mistake, its reason, and the board on which it was made.
    fn describe_mistake(&self, Mistake { game_index, move_index, reviewed, reason }: &Mistake<G>) -> String {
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
        let why = reason.as_ref().map(|reason| format!("{}\n", reason.text())).unwrap_or_default();
        format!("{place}: as {player}, {played} took the score {change}{better}.\n{why}{board}")
    }
}

fn elo(score: f64) -> String {
    let elo = intervals::elo(score);
    if elo.is_finite() {
        format!("an Elo difference of {:+}", elo.round() as i32)
    } else {
        "too one-sided for an Elo difference".to_owned()
    }
}

fn verdict([low, high]: [f64; 2], first: &str, second: &str) -> String {
    if low > 0.5 {
        format!("{first} is stronger.")
    } else if high < 0.5 {
        format!("{second} is stronger.")
    } else {
        "The interval includes 50%, so these games do not show which is stronger.".to_owned()
    }
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}
