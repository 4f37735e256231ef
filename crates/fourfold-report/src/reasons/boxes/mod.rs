//! Dots and Boxes' reasons: chains, sacrifices and control, in Berlekamp's terms.

mod ending;
mod mistakes;
mod names;

use fourfold::boxes::chains::{Chain, chains};
use fourfold::boxes::{Line, Notation, Position};
use fourfold::{Game, ReviewedMove};

use super::{Explain, IN_ONE_VARIATION, Mark, Oracle, Outlook, Reason, Survey, after};
use crate::pictures::boxes::{Labels, labelled};
use crate::style::player_style;
use crate::words::{Words, capitalised, count};
use ending::{ending, first_long_opening};

impl Explain for Notation {
    const TERMS: &[(&str, &str)] = &[
        (
            "hain",
            "A chain is a string of boxes with two sides drawn each. To open it is to draw a third side, which offers them all. It is long from three boxes up.",
        ),
        ("oop", "A loop is a chain that closes on itself."),
        ("safe line", "A safe line gives no box its third side."),
        ("sacrifice", "A sacrifice gives boxes away while a safe line is left."),
        (
            "hand ",
            "To hand back, or double-deal, is to leave the last two boxes of a chain, or four of a loop, so that the other player must move next.",
        ),
        (
            "handout",
            "A half-hearted handout offers two boxes so that they can be handed back. A hard-hearted one, in their middle, does not.",
        ),
        ("control", "Control is making the other player open the long chains and loops. It is kept by handing back."),
    ];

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
        let marks = |chain: &Chain| {
            let (label, long) = (chain.boxes.len().to_string(), chain.is_long());
            chain.boxes.iter().map(|&at| Mark { at, label: label.clone(), player: None, long }).collect::<Vec<_>>()
        };
        Survey { text, marks: chains.iter().flat_map(marks).collect() }
    }

    fn survey_picture(&self, position: &Position) -> String {
        let boxes = self.survey(position).marks.into_iter().map(|mark| (mark.at, mark.label)).collect();
        let board = labelled(position, self, &Labels { boxes, ..Labels::default() });
        format!("{board}\nEach box of a chain or a loop has its length.")
    }

    /// Shows the variation only until the next long chain is opened, so that the chain's shape is visible.
    fn variation_picture(&self, position: &Position, variation: &[Line]) -> String {
        let later =
            variation.split_first().and_then(|(&first, rest)| first_long_opening(&after(position, &[first]), rest));
        let shown = later.as_ref().map_or(variation.len(), |opening| opening.index + 2);
        let label = |made: usize| {
            let player = after(position, &variation[..made]).to_move();
            (variation[made], (format!("{}{}", made + 1, Self::player(player)), player_style(player)))
        };
        let lengths = |chain: Chain| chain.boxes.iter().map(|&at| (at, format!("({})", chain.boxes.len()))).collect();
        let (key, boxes) = match later {
            Some(opening) => (" The last opens the boxes in brackets.", lengths(opening.chain)),
            None => ("", Default::default()),
        };
        let board = labelled(position, self, &Labels { lines: (0..shown).map(label).collect(), boxes });
        format!("{board}\nEach move has its number and its player.{key}")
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
        let variation = oracle.principal_variation(position)?;
        Some(Outlook { text: format!("{IN_ONE_VARIATION}, {}", ending(position, &variation)), variation })
    }
}
