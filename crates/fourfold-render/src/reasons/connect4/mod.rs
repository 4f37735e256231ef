//! Connect Four's reasons: threats, forcing moves and zugzwang.

mod mistakes;
mod wins;

use fourfold::connect4::tactics::claimeven::claimeven;
use fourfold::connect4::tactics::threats::{Cell, landing, playable_threats, threats};
use fourfold::connect4::{Column, Notation, Position};
use fourfold::{Ending, Game, Player, ReviewedMove};

use super::{Explain, Figure, Mark, Oracle, Outlook, Reason, Survey, after};
use crate::pictures::connect4::{Marks, picture};
use crate::words::{Words, count, one_sentence_per_line};
use wins::{Win, following, name, parity, with_strategy, with_threats};

const PLAYERS: [Player; 2] = [Player::First, Player::Second];

impl Explain for Notation {
    const TERMS: &[(&str, &str)] = &[
        ("moves from now", "Moves from now are counted in the winner's own moves, against the best defence."),
        ("threat", "A threat is an empty cell where a player would make four."),
        (
            "two threats",
            "Only one of two threats can be blocked. If one is above the other, blocking it allows the other.",
        ),
        (
            "answer every disc",
            "Answering every disc is called claimeven. It decides who gets each cell as the board fills.",
        ),
    ];
    const SURVEY_KEY: &str = "r is a threat of Red's, b one of Blue's, and * one of both.";

    fn survey(&self, position: &Position) -> Survey {
        let cells = PLAYERS.map(|player| threats(position.grid(), player));
        let sentence = |player: Player| {
            let named = cells[player as usize].iter().map(|&cell| format!("{} ({})", name(self, cell), parity(cell)));
            match named.collect::<Vec<_>>().join("; ") {
                named if named.is_empty() => format!("{} has no threat.", Self::player(player)),
                named => format!("{} threatens {named}.", Self::player(player)),
            }
        };
        let marks = |player: usize| {
            cells[player].iter().map(move |&at| Mark {
                at,
                label: parity(at).to_owned(),
                player: Some(player),
                long: false,
            })
        };
        let marks: Vec<Mark> = marks(0).chain(marks(1)).collect();
        let text =
            if marks.is_empty() { "Neither side has a threat.".to_owned() } else { PLAYERS.map(sentence).join(" ") };
        Survey { text, marks }
    }

    fn draw(&self, position: &Position, Figure { moves, numbered, marks, key, .. }: &Figure<Column>) -> String {
        let drops: Vec<Cell> =
            numbered.clone().map(|made| landing(after(position, &moves[..made]).grid(), moves[made])).collect();
        let cells = |is_wanted: &dyn Fn(&Mark) -> bool| {
            marks.iter().filter(|mark| is_wanted(mark)).map(|mark| mark.at).collect::<Vec<_>>()
        };
        let ([red, blue], four) =
            ([0, 1].map(|player| cells(&|mark| mark.player == Some(player))), cells(&|mark| mark.long));
        let marks = Marks { drops: &drops, threats: [&red, &blue], four: &four, ..Marks::default() };
        let first = moves.get(numbered.start).map(|&first| {
            let player = Self::player(after(position, &moves[..numbered.start]).to_move());
            let skipped = if numbered.start > 0 {
                format!("After the first {}, ", count(numbered.start, "move"))
            } else {
                String::new()
            };
            let turns = if numbered.len() > 1 { format!(", and {player} has the odd numbers") } else { String::new() };
            format!("{skipped}1 is {player}'s {}{turns}. ", self.phrase(&[first]))
        });
        let caption = one_sentence_per_line((first.unwrap_or_default() + key).trim_end());
        format!("{}\n{caption}", picture(after(position, moves).grid(), self, &marks))
    }

    fn reason(
        &self,
        position: &Position,
        mistake: &ReviewedMove<Column>,
        oracle: &mut Oracle<'_, Position>,
    ) -> Option<Reason<Column>> {
        mistakes::reason(self, position, mistake, oracle)
    }

    fn outlook(&self, position: &Position, oracle: &mut Oracle<'_, Position>) -> Option<Outlook<Column>> {
        let (mover, outlook) = (position.to_move(), |text, figure| Some(Outlook { text, figure: Some(figure) }));
        let [player, opponent] = [mover, !mover].map(Self::player);
        if let Some(&win) = playable_threats(position.grid(), mover).first() {
            return outlook(
                format!("{player} makes four at once, in {}.", name(self, win)),
                with_threats(&[], mover, &[win]),
            );
        } else if let Some(Win { plan, figure, .. }) = wins::by_force(self, position) {
            return outlook(format!("{player} can {plan}."), figure);
        }
        // The rest of the reasons go from the shortest to the deepest. Only the tactics need a line of best play.
        let variation = oracle.principal_variation(position);
        let line = variation.as_deref().unwrap_or_default();
        let winner = if let Some(Ending::Won(winner)) = after(position, line).ending() { Some(winner) } else { None };
        if let Some(Win { plan, figure, .. }) = wins::in_variation(self, position, line) {
            return outlook(format!("{player} can {plan}."), figure);
        } else if let ([defence, rest @ ..], true) = (line, winner == Some(!mover)) {
            let (next, lead) = (
                after(position, &[*defence]),
                format!("{player} has nothing better than {}.", self.phrase(&[*defence])),
            );
            if let [four] = *rest {
                let cell = landing(next.grid(), four);
                return outlook(
                    format!("{lead} {opponent} then makes four, in {}.", name(self, cell)),
                    with_threats(&[*defence], !mover, &[cell]),
                );
            } else if let Some(win) = wins::by_force(self, &next).or_else(|| wins::in_variation(self, &next, rest)) {
                return outlook(format!("{lead} {opponent} can then {}.", win.plan), win.figure.preceded_by(*defence));
            }
        }
        if let Some(Win { plan, figure, .. }) = wins::by_claimeven(self, position, true) {
            return outlook(format!("{player} can {plan}."), figure);
        }
        if let Some(found) = claimeven(position).filter(|found| !found.winning_cells.is_empty() || winner.is_none()) {
            return outlook(
                format!("{opponent} can {}.", following(!mover, &found)),
                with_strategy(position, &[], &found),
            );
        }
        let result = match winner {
            Some(winner) => {
                format!("{} wins, but only {} moves from now", Self::player(winner), line.len().div_ceil(2))
            }
            None => variation.map(|_| "The game is a draw with best play".to_owned())?,
        };
        Some(Outlook { text: format!("{result}, and there is no short tactic behind it."), figure: None })
    }
}
