//! The report of a match, for people.

use super::*;

impl<N: Pictures + Json> Grades<N> {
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
}
