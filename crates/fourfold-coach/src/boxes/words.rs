//! Dots and Boxes' explanations in English.

use fourfold::boxes::{Chain, Notation, Position};
use fourfold::{Game, Player};
use fourfold_render::english::{all_of, capitalised, count};
use fourfold_render::{Describe, GameNotation, Margin};

use super::kinds::Point;
use super::regions::{given_by, on_offer};
use super::{Comparison, Ending, Gain, Idea, Mistake, Purpose, Turn, control_words};
use crate::reason::Wording;
use crate::{Outlook, Reason};

/// Begins a sentence that is known to hold for only one variation.
const IN_ONE_VARIATION: &str = "In the variation shown";
/// An ending with more long chains and loops than this only counts them.
const MOST_NAMED_CHAINS: usize = 6;

pub(super) fn name(player: Player) -> &'static str {
    Position::player_id(player)
}

/// For example, `a chain of 3` or `a loop of 4`.
fn chain_name(chain: &Chain) -> String {
    let noun = if chain.is_loop() { "loop" } else { "chain" };
    format!("a {noun} of {}", chain.boxes.len())
}

/// Lists the `chains` that `is_such` picks, as in `a chain of 3` or `loops of 4 and 6`.
fn listed(noun: &str, chains: &[Chain], is_such: fn(&Chain) -> bool) -> Option<String> {
    let lengths: Vec<usize> = chains.iter().filter(|chain| is_such(chain)).map(|chain| chain.boxes.len()).collect();
    with_lengths(noun, &lengths)
}

/// Names chains or loops by their `lengths`, unless there are none.
pub(super) fn with_lengths(noun: &str, lengths: &[usize]) -> Option<String> {
    match lengths {
        [] => None,
        [length] => Some(format!("a {noun} of {length}")),
        _ => Some(format!("{noun}s of {}", all_of(lengths))),
    }
}

/// The chains that nobody has opened, and then the loops.
fn unopened(chains: &[Chain]) -> Vec<String> {
    let open_ended = listed("chain", chains, |chain| chain.capturable_ends == 0 && !chain.is_loop());
    open_ended.into_iter().chain(listed("loop", chains, Chain::is_loop)).collect()
}

pub fn survey(position: &Position) -> String {
    let mut chains = position.chains();
    chains.sort_by_key(|chain| chain.boxes.len());
    let mut groups = unopened(&chains);
    groups.extend(listed("chain", &chains, |chain| chain.capturable_ends > 0).map(|offered| offered + " on offer"));

    let found = if groups.is_empty() { "No chain".to_owned() } else { capitalised(&groups.join("; ")) };
    match position.safe_lines().len() {
        0 => format!("{found}. No safe line left."),
        safe => format!("{found}. {} left.", count(safe, "safe line")),
    }
}

pub fn outlook(Outlook { kind, position, notation, .. }: &Outlook<Position>) -> String {
    let Idea::Ending { ending, turn, controller } = kind;
    let mut sentences = vec![format!("It is best for {} to {}.", name(position.to_move()), deeds(turn, notation))];
    if let Some(controller) = controller.filter(|_| !ending.regions.is_empty()) {
        let is_counting = !position.safe_lines().is_empty();
        let aim = if is_counting { format!(" {}.", control_words::aim(position, controller)) } else { String::new() };
        sentences.push(format!("{} has control.{aim}", name(controller)));
    }
    sentences.push(format!("{IN_ONE_VARIATION}, {}.", course(ending, None)));
    sentences.join(" ")
}

/// Completes the sentence "It is best for A to …".
fn deeds(&Turn { taken, last }: &Turn, notation: &Notation) -> String {
    let takes = format!("take {}", count(taken, "box"));
    let Some((line, purpose)) = last else { return takes };
    let line = notation.phrase(&[line]);
    let deed = match purpose {
        Purpose::Safe => format!("draw the safe {line}"),
        Purpose::DoubleDeal(boxes) => format!("double-deal with {line}, which declines {}", count(boxes, "box")),
        Purpose::Sacrifice(boxes) => format!("sacrifice {} with {line}", count(boxes, "box")),
        Purpose::HardHeartedHandout => format!("open a chain of 2 in the middle with {line}, so that it must be taken"),
        Purpose::Handout(boxes) => format!("offer {} with {line}", count(boxes, "box")),
    };
    if taken == 0 { deed } else { format!("{takes}, and then {deed}") }
}

pub fn mistake(reason: &Reason<Position>) -> Wording {
    let player = name(reason.rating.player);
    let opponent = name(!reason.rating.player);
    let better = reason.notation.phrase(&reason.better[..1]);
    let achieves = |score: &Option<i32>| achievement(&reason.position, *score);

    match &reason.kind {
        Mistake::MissedDoubleDeal { chain, score } => Wording::new(
            format!("After taking {}, {player} has to move again.", last_boxes(chain)),
            &format!(
                "Double-dealing with {better} leaves them to {opponent}, who then has to move, and {player} {}.",
                achieves(score)
            ),
        ),
        Mistake::NeedlessDoubleDeal { chain, score } => {
            let is_last = reason.position.lines_left() == chain.lines.len();
            let why = if is_last { "there is nothing left to win in return" } else { "control is not worth that here" };
            Wording::new(
                format!("Double-dealing gives {opponent} {}, and {why}.", last_boxes(chain)),
                &format!("Taking a box with {better} {}.", achieves(score)),
            )
        }
        Mistake::LostControlUnseen => Wording::new(
            format!(
                "{}. This line gives {opponent} control.",
                control_words::aim(&reason.position, reason.rating.player)
            ),
            &format!("{} keeps control, and does better.", capitalised(&better)),
        ),
        Mistake::MissedBox { score, .. } => Wording::new(
            format!(
                "{player} could have taken {}, and left that chance to {opponent}.",
                count(on_offer(&reason.position).len(), "box")
            ),
            &format!("Starting to take with {better} {}.", achieves(score)),
        ),
        Mistake::HalfHeartedHandout { score, .. } => Wording::new(
            format!("Opening this chain of 2 at its end lets {opponent} choose between taking it and double-dealing."),
            &format!("Opening it in the middle, with {better}, leaves no choice, and {}.", achieves(score)),
        ),
        Mistake::WrongChain { opened, other, score } => {
            let wrong = chain_name(opened);
            let right = if chain_name(other) == wrong { "the other one".to_owned() } else { chain_name(other) };
            let result = if other.is_loop() && !opened.is_loop() {
                format!("makes {opponent} pay four boxes to keep control, and {}", achieves(score))
            } else if given_by(&reason.position, reason.better[0]) < given_by(&reason.position, reason.line[0]) {
                format!("gives away less, and {}", achieves(score))
            } else {
                achieves(score)
            };
            let answer = format!("Opening {right} first, with {better}, {result}.");
            Wording::new(format!("This opens {wrong} for {opponent}."), &answer)
        }
        Mistake::MissedSacrifice(comparison)
        | Mistake::NeedlessSacrifice(comparison)
        | Mistake::LostControl(comparison)
        | Mistake::WorseChains(comparison) => {
            compared(&reason.position, comparison, &better, &achieves(&comparison.score))
        }
    }
}

/// What a better move with this score achieves, such as `wins 9-7`.
fn achievement(position: &Position, score: Option<i32>) -> String {
    let Some(score) = score else { return "scores more".to_owned() };
    let verb = match score {
        ..0 => "loses only",
        0 => "draws",
        1.. => "wins",
    };
    format!("{verb} {}", tally(position, score))
}

/// The boxes of the winner and of the loser, such as `9-7`.
fn tally(position: &Position, score: i32) -> String {
    match position.margin(score) {
        Margin::Boxes { more, fewer } => format!("{more}-{fewer}"),
        Margin::FullBoard | Margin::Moves(_) => unreachable!("Dots and Boxes is won by boxes"),
    }
}

fn last_boxes(chain: &Chain) -> &'static str {
    if chain.capturable_ends == 2 { "the last four boxes of the loop" } else { "the last two boxes of the chain" }
}

/// `line` names the better move, and `achieves` is its result.
fn compared(position: &Position, comparison: &Comparison, line: &str, achieves: &str) -> Wording {
    let Comparison { player, worse, better, .. } = comparison;
    let instead = match (&comparison.sacrificed, &comparison.given) {
        (Some(_), _) => format!("sacrificing {} with {line}", count(given_by(position, better.variation[0]), "box")),
        (None, Some(_)) => format!("the safe {line}"),
        (None, None) => line.to_owned(),
    };
    let bare = format!("{} {achieves}.", capitalised(&instead));
    // The gain is known of only one variation, which the word "can" conveys.
    let with_gain = match comparison.gain() {
        Some(gain) => format!("{} can {}, and {achieves}.", capitalised(&instead), gained(comparison, gain)),
        None => bare.clone(),
    };

    match comparison.point() {
        Point::LostControl => control_words::lost(position, comparison, &instead, achieves),
        Point::DearControl => control_words::too_dear(comparison, &instead, achieves),
        Point::SameControl(controller) => control_words::unchanged(comparison, controller, &instead, achieves),
        Point::LongChainRule { wants_even } => {
            let parity = if wants_even { "even" } else { "odd" };
            let has_loops = worse.long().iter().chain(better.long()).any(Chain::is_loop);
            let loops = if has_loops { ", not counting loops" } else { "" };
            let rule =
                format!("Here {} wants an {parity} number of long chains{loops}, to get control.", name(*player));
            Wording::continued(
                &format!("{rule} {IN_ONE_VARIATION}, this move leaves {}", worse.long_chains()),
                &format!("; {instead} can leave {}, and {achieves}", better.long_chains()),
            )
        }
        Point::Gift => {
            let boxes = count(given_by(position, worse.variation[0]), "box");
            Wording::new(format!("This gives {} {boxes} for too little in return.", name(!*player)), &with_gain)
        }
        Point::TooFarOff => {
            let cost = format!("in one variation of best play, the cost does not show until {}", worse.distance());
            Wording::new(format!("There is no short reason for this: {cost} moves later."), &bare)
        }
        Point::Endings => Wording::new(format!("{IN_ONE_VARIATION}, {}.", course(worse, Some(*player))), &with_gain),
    }
}

/// Completes the sentence "The better move can …".
fn gained(Comparison { player, worse, better, .. }: &Comparison, gain: Gain) -> String {
    let opponent = name(!*player);
    match gain {
        Gain::Control => format!("take control, by forcing {opponent} to open first"),
        Gain::LongerChains => format!("grow the long chains from {} boxes to {}", worse.prize(), better.prize()),
        Gain::ShorterChains => format!("shrink the long chains from {} boxes to {}", worse.prize(), better.prize()),
        Gain::FewerChains => "leave fewer chains to double-deal on".to_owned(),
        Gain::MoreChains => format!("leave {opponent} more chains to double-deal on"),
        Gain::BoxesForControl => "trade control for more of the short chains".to_owned(),
        Gain::NoLongChains => "avoid long chains".to_owned(),
        Gain::ShortChains => "win more of the short chains before that".to_owned(),
    }
}

/// How a finished game ends, such as `B wins 7-2`. If the player who `erred` still wins, it says `only`.
pub(super) fn result(end: &Position, erred: Option<Player>) -> String {
    let firsts_lead = end.boxes(Player::First) as i32 - end.boxes(Player::Second) as i32;
    let boxes = tally(end, firsts_lead);
    match end.ending() {
        Some(fourfold::Ending::Won(winner)) if erred == Some(winner) => format!("{} wins only {boxes}", name(winner)),
        Some(fourfold::Ending::Won(winner)) => format!("{} wins {boxes}", name(winner)),
        _ => format!("it is a draw {boxes}"),
    }
}

/// For example, `A opens a chain of 4, and B wins 7-2`.
pub(super) fn course(Ending { regions, end, .. }: &Ending, erred: Option<Player>) -> String {
    let result = result(end, erred);
    if regions.len() > MOST_NAMED_CHAINS {
        return format!(
            "{} opens the first of {} long chains and loops, and {result}",
            name(regions[0].opener),
            regions.len()
        );
    }
    format!("{}, and {result}", control_words::openings(regions))
}
