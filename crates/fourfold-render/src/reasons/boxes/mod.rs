//! Dots and Boxes' reasons: chains, sacrifices and control, in Berlekamp's terms.

mod control;
mod ending;
mod mistakes;
mod names;

use fourfold::boxes::chains::{Chain, chains};
use fourfold::boxes::{Line, Notation, Position};
use fourfold::{Game, ReviewedMove};

use super::{Explain, Figure, IN_ONE_VARIATION, Oracle, Outlook, Reason, Survey, after};
use crate::pictures::boxes::{Labels, labelled};
use crate::pictures::side_by_side;
use crate::style::{STRONG, player_style};
use crate::words::{Words, capitalised, count};
use ending::Ending;

impl Explain for Notation {
    const TERMS: &[(&str, &str)] = &[
        (
            "chain",
            "A chain is a string of boxes that each have two sides drawn. Drawing a third side opens it, and offers \
             them all. A long chain has three boxes or more.",
        ),
        ("loop", "A loop is a chain that closes on itself."),
        ("safe line", "A safe line gives no box its third side."),
        ("sacrific", "A sacrifice gives boxes away while a safe line is left."),
        (
            "double-deal",
            "Double-dealing leaves the last two boxes of a chain, or four of a loop, so that the other player has to \
             move next.",
        ),
        (
            "control",
            "The player with control makes the other one open the long chains and loops, and keeps it by \
             double-dealing.",
        ),
        (
            "variation shown",
            "The variation shown is one way for both sides to play perfectly. Others end with the same score.",
        ),
    ];
    const SURVEY_KEY: &str = "";

    fn survey(&self, position: &Position) -> Survey {
        let (mut chains, safe) = chains(position);
        chains.sort_by_key(|chain| chain.boxes.len());
        let listed =
            |noun, is_such: fn(&Chain) -> bool| names::listed(noun, chains.iter().filter(|chain| is_such(chain)));
        let offered = listed("chain", |chain| chain.capturable_ends > 0).map(|chains| chains + " on offer");
        let kinds = [
            listed("chain", |chain| chain.capturable_ends == 0 && !chain.is_loop()),
            listed("loop", Chain::is_loop),
            offered,
        ];
        let found = kinds.into_iter().flatten().collect::<Vec<_>>().join("; ");
        let safe = if safe == 0 { "No safe line".to_owned() } else { count(safe, "safe line") };
        let text =
            format!("{}. {safe} left.", if found.is_empty() { "No chain".to_owned() } else { capitalised(&found) });
        Survey { text, marks: ending::marks(&chains) }
    }

    fn draw(&self, position: &Position, figure: &Figure<Line>) -> String {
        let panel = |Figure { moves, numbered, marks, key, choice, .. }: &Figure<Line>| {
            let label = |made: usize| {
                let player = after(position, &moves[..made]).to_move();
                (moves[made], (format!("{}{}", made + 1, Self::player(player)), player_style(player)))
            };
            let boxes = marks.iter().map(|mark| (mark.at, format!("({})", mark.label))).collect();
            let mut labels = Labels { lines: numbered.clone().map(label).collect(), boxes };
            let mut keys = Vec::new();
            for (line, (sign, name)) in choice.iter().zip([("X", "mistake"), ("OK", "better line")]) {
                labels.lines.extend(line.map(|line| (line, (sign.to_owned(), STRONG))));
                keys.extend(line.map(|line| format!("{sign} is the {name}, {}.", self.listed(line))));
            }
            if let ([first, ..], []) = (&moves[..], &keys[..]) {
                keys.push(format!("1{} is {}.", Self::player(position.to_move()), self.phrase(&[*first])));
            }
            format!("{}\n{}\n{key}", labelled(&after(position, moves), self, &labels), keys.join("\n"))
                .trim_end()
                .to_owned()
        };
        let panels =
            figure.beside.as_ref().map_or_else(|| panel(figure), |beside| side_by_side(&panel(figure), &panel(beside)));
        let has_marks =
            !figure.marks.is_empty() || figure.beside.as_ref().is_some_and(|beside| !beside.marks.is_empty());
        panels + if has_marks { "\nEach number in brackets is the length of that box's chain or loop." } else { "" }
    }

    fn reason(
        &self,
        position: &Position,
        mistake: &ReviewedMove<Line>,
        oracle: &mut Oracle<'_, Position>,
    ) -> Option<Reason<Line>> {
        mistakes::reason(self, position, mistake, oracle)
    }

    fn outlook(&self, position: &Position, oracle: &mut Oracle<'_, Position>) -> Option<Outlook<Line>> {
        let ending = Ending::of(position, oracle.principal_variation(position)?);
        Some(Outlook {
            text: format!("{IN_ONE_VARIATION}, {}.", ending.describe(None)),
            figure: Some(ending.figure(position)),
        })
    }
}
