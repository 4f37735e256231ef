//! Explains a mistake in the fight for control, when the board shows no reason yet. It compares one variation of best
//! play after the mistake with one after a best move.

use fourfold::Player;
use fourfold::boxes::chains::{Chain, chain_of, has_capturable_box};
use fourfold::boxes::{Line, Position};

use super::ending::Ending;
use super::mistakes::Case;
use crate::reasons::{Figure, IN_ONE_VARIATION, Reason, after};
use crate::words::{capitalised, count};

/// An ending that is more moves away than this is described only if it changes who has control.
const FARTHEST: usize = 10;
/// An ending that is more moves away than this is described only if the better move changes something in it.
const NEAR: usize = 5;

/// Whether the player to move wants an even number of long chains, by the long chain rule.
///
/// The number of turns that are left is the lines, minus the boxes, plus the long chains: each chain but the last ends
/// with a line that closes two boxes. The player in control has the last turn, so the mover wants that number to be odd.
fn wants_even(position: &Position) -> bool {
    let (across, down) = position.size().in_boxes();
    let boxes_left = across * down - position.boxes(Player::First) - position.boxes(Player::Second);
    !(position.lines_left() + boxes_left).is_multiple_of(2)
}

impl Case<'_, '_> {
    fn ending_after(&mut self, first: Line) -> Option<Ending> {
        let rest = self.oracle.principal_variation(&after(self.position, &[first]))?;
        Some(Ending::of(self.position, [vec![first], rest].concat()))
    }

    pub fn fight_for_control(&mut self) -> Option<Reason<Line>> {
        let (position, mover, (better, opened)) = (self.position, self.mistake.player, self.cheapest_best());
        let (worse, good, gain) =
            (self.ending_after(self.mistake.played)?, self.ending_after(better)?, self.gain(better)?);
        let boxes = |chain: &Chain| count(chain.boxes.len(), "box");
        let is_quiet = !has_capturable_box(position);
        let sacrificed = opened.filter(|_| is_quiet && self.chain.is_none());
        let given = self.chain.as_ref().filter(|_| is_quiet && chain_of(position, better).is_none());
        let opens = |ending: &Ending| ending.opening.as_ref().is_some_and(|opening| opening.player == mover);
        let kind = match (&sacrificed, given) {
            (Some(_), _) if self.mistake.best.is_some() => "missed-sacrifice",
            (_, Some(_)) => "needless-sacrifice",
            _ if opens(&worse) && !opens(&good) => "lost-control",
            _ => "worse-chains",
        };
        let instead = match (&sacrificed, given) {
            (Some(chain), _) => format!("sacrificing {} with {}", boxes(chain), self.phrase(better)),
            (_, Some(_)) => format!("the safe {}", self.phrase(better)),
            _ => self.phrase(better),
        };
        let (effect, distance) = (self.effect(&worse, &good), worse.distance());
        // A chain that is opened while safe lines are left would need an explanation of its own.
        let is_telling = !effect.is_empty() && worse.opening.as_ref().is_none_or(|opening| opening.is_forced);
        let second = |effect: &str| format!("{} {effect}{gain}.", capitalised(&instead));
        let beside = || Some(Box::new(Figure { choice: [None, Some(better)], ..good.figure(position) }));
        let with_endings = |text| Reason {
            figure: Figure { choice: [Some(self.mistake.played), None], beside: beside(), ..worse.figure(position) },
            ..self.on_the_board(kind, text, better, 4 + distance)
        };
        let reason = if let Some((rule, wrong, right)) = self.long_chain_rule(&worse, &good) {
            with_endings(format!(
                "{rule} {IN_ONE_VARIATION}, this move leaves {wrong}; {instead} can leave {right}, and {gain}."
            ))
        } else if let Some(chain) = given {
            let lead = format!("This gives {} {} for too little in return.", self.opponent, boxes(chain));
            self.on_the_board(kind, format!("{lead} {}", second(&effect)), better, 2)
        } else if distance > FARTHEST && worse.controller() == good.controller() || distance > NEAR && !is_telling {
            // Counting boxes in a far-off ending would only restate the score.
            let lead = "There is no short reason for this: in one variation of best play, the cost does not show until";
            self.on_the_board(kind, format!("{lead} {distance} moves later. {}", second("")), better, 4 + distance)
        } else {
            with_endings(format!("{IN_ONE_VARIATION}, {}. {}", worse.describe(Some(mover)), second(&effect)))
        };
        Some(Reason { variation: worse.variation, better: good.variation, ..reason })
    }

    /// States the rule, with the number of long chains in each ending, if both endings go as the rule says.
    fn long_chain_rule(&self, worse: &Ending, good: &Ending) -> Option<(String, usize, usize)> {
        let (mover, wants_even, wrong, right) =
            (self.mistake.player, wants_even(self.position), worse.long_chains()?, good.long_chains()?);
        let is_decisive = (worse.controller(), good.controller()) == (Some(!mover), Some(mover));
        (is_decisive && right.is_multiple_of(2) == wants_even && wrong.is_multiple_of(2) != wants_even).then_some(())?;
        let has_loops =
            [worse, good].iter().flat_map(|ending| &ending.opening).flat_map(|it| &it.long).any(Chain::is_loop);
        let (parity, loops) =
            (if wants_even { "even" } else { "odd" }, if has_loops { ", not counting loops" } else { "" });
        Some((
            format!("Here {} wants an {parity} number of long chains{loops}, to get control.", self.player),
            wrong,
            right,
        ))
    }

    /// What the better move changes. It is known only of one variation, which the word "can" conveys.
    fn effect(&self, worse: &Ending, good: &Ending) -> String {
        let (mover, prizes) = (self.mistake.player, [worse.prize(), good.prize()]);
        let lead =
            |ending: &Ending| ending.opening.as_ref().map(|it| if it.player == mover { it.lead } else { -it.lead });
        let has_control = |ending: &Ending| ending.controller().map(|player| player == mover);
        let effect = match (has_control(worse), has_control(good), prizes) {
            (Some(false) | None, Some(true), _) => format!("take control, by forcing {} to open first", self.opponent),
            (Some(true), Some(true), [before, now]) if now > before => {
                format!("grow the long chains from {before} boxes to {now}")
            }
            (Some(false), Some(false), [before, now]) if now < before => {
                format!("shrink the long chains from {before} boxes to {now}")
            }
            (Some(true), Some(true), _) if good.components() < worse.components() => {
                "leave fewer chains to double-deal on".to_owned()
            }
            (Some(false), Some(false), _) if good.components() > worse.components() => {
                format!("leave {} more chains to double-deal on", self.opponent)
            }
            (Some(true), Some(false), _) if lead(good) > lead(worse) => {
                "trade control for more of the short chains".to_owned()
            }
            (Some(false), None, _) if good.opening.is_none() => "avoid long chains".to_owned(),
            (Some(before), Some(now), _) if before == now && lead(good) > lead(worse) => {
                "win more of the short chains before that".to_owned()
            }
            _ => return String::new(),
        };
        format!("can {effect}, and ")
    }
}
