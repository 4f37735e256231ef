//! Connect Four's explanations in English.

use fourfold::connect4::{Cell, Claimeven, Column, Notation, Position};
use fourfold::{Game, Outcome, Player, Verdict};
use fourfold_render::GameNotation;
use fourfold_render::english::{all_of, capitalised, count};
use fourfold_render::scores::horizon;

use super::{Clue, Idea, Mistake, Tactic, Win, column_of};
use crate::reason::Wording;
use crate::{Outlook, Reason, Survey};

/// A forcing run with more blocks than this names only its first move.
const MOST_NAMED_BLOCKS: usize = 4;

fn cell(notation: &Notation, cell: Cell) -> String {
    format!("column {}, row {}", notation.number(column_of(cell)), cell.1)
}

pub fn survey(Survey { position, notation }: &Survey<Position>) -> String {
    let threats_of = |player| position.grid().threats(player);
    if threats_of(Player::First).is_empty() && threats_of(Player::Second).is_empty() {
        return "Neither side has a threat.".to_owned();
    }
    let with_parity = |threat: Cell| {
        let parity = if threat.1 % 2 == 1 { "odd" } else { "even" };
        format!("{} ({parity})", cell(notation, threat))
    };
    let sentence = |player| {
        let threats: Vec<String> = threats_of(player).into_iter().map(with_parity).collect();
        if threats.is_empty() {
            format!("{} has no threat.", notation.player_name(player))
        } else {
            format!("{} threatens {}.", notation.player_name(player), threats.join("; "))
        }
    };
    format!("{} {}", sentence(Player::First), sentence(Player::Second))
}

pub fn mistake(reason: &Reason<Position>) -> Wording {
    let Reason { notation, rating, .. } = reason;
    let player = notation.player_name(rating.player);
    let opponent = notation.player_name(!rating.player);
    let column = |threat| notation.phrase(&[column_of(threat)]);
    let best = rating.best.as_deref().unwrap_or_default();

    match &reason.kind {
        Mistake::MissedWin { threat } => Wording::continued(
            &format!("{player} could have made four at once"),
            &format!(", with {}", column(*threat)),
        ),
        Mistake::MissedBlock { threat, four } => Wording::continued(
            &format!("{opponent} had three {}", place(notation, four)),
            &format!(", and only {} blocks it", column(*threat)),
        ),
        Mistake::UnderThreat { threat } => Wording::new(
            format!("This lets {opponent} play on top of it, in {}, and make four.", cell(notation, *threat)),
            &instead(reason, best, None),
        ),
        Mistake::SpentThreat { threat } => Wording::new(
            format!("This lets {opponent} block {player}'s threat in {}, by playing on top.", cell(notation, *threat)),
            &instead(reason, best, None),
        ),
        Mistake::Allowed { win, is_prevented_by_best } => Wording::new(
            format!("This lets {opponent} {}.", way(notation, !rating.player, win)),
            &instead(reason, best, is_prevented_by_best.then_some("prevents that")),
        ),
        Mistake::Missed { win } => {
            let missed = if rating.verdict == Verdict::Blunder { "a win" } else { "a quicker win" };
            let answer = format!("{player} could {}.", way(notation, rating.player, win));
            Wording::new(format!("This misses {missed}."), &answer)
        }
        Mistake::Deep { loses, moves_away, clue } => {
            let cost = match (loses, moves_away) {
                (true, Some(moves)) => format!("This loses, but only {moves} moves from now"),
                (true, None) => "This loses, but only much later".to_owned(),
                (false, Some(moves)) => format!("This gives up a win that was {moves} moves away"),
                (false, None) => "This gives up a distant win".to_owned(),
            };
            let effect = clue.map(|clue| match clue {
                Clue::MakesThreat(threat) => format!("makes a threat in {}", cell(notation, threat)),
                Clue::StopsThreat => format!("takes the cell with which {opponent} could make a threat"),
            });
            let better = if clue.is_some() { &reason.better } else { best };
            let fault = format!("{cost}, and there is no short tactic behind it.");
            Wording::new(fault, &instead(reason, better, effect.as_deref()))
        }
    }
}

/// Where a four lies: `in column 4`, `in row 1` or `on a diagonal`.
fn place(notation: &Notation, &[first, second, ..]: &[Cell; 4]) -> String {
    if first.0 == second.0 {
        format!("in {}", notation.phrase(&[column_of(first)]))
    } else if first.1 == second.1 {
        format!("in row {}", first.1)
    } else {
        "on a diagonal".to_owned()
    }
}

/// The sentence that says what the `better` moves achieve. `effect` is what they do on the board, if it is known.
fn instead(reason: &Reason<Position>, better: &[Column], effect: Option<&str>) -> String {
    let before = reason.rating.before;
    let result = match (before.outcome(), horizon(&reason.position, before)) {
        (Some(Outcome::Win), _) => "wins".to_owned(),
        (Some(Outcome::Draw), _) => "holds the draw".to_owned(),
        (_, Some(moves)) => format!("holds out for {}", count(moves, "move")),
        _ => "does better".to_owned(),
    };
    let moves =
        if better.is_empty() { "Another move".to_owned() } else { capitalised(&reason.notation.phrase(better)) };
    match effect {
        Some(effect) => format!("{moves} {effect}, and {result}."),
        None => format!("{moves} {result}."),
    }
}

pub fn outlook(Outlook { kind, position, line, notation }: &Outlook<Position>) -> String {
    let mover = position.to_move();
    let player = notation.player_name(mover);
    let opponent = notation.player_name(!mover);
    let defence = || format!("{player} has nothing better than {}.", notation.phrase(&line[..1]));

    match kind {
        Idea::Four(threat) => format!("{player} makes four at once, in {}.", cell(notation, *threat)),
        Idea::Wins(win) => format!("{player} can {}.", way(notation, mover, win)),
        Idea::LosesToFour(threat) => {
            format!("{} {opponent} then makes four, in {}.", defence(), cell(notation, *threat))
        }
        Idea::LosesTo(win) => format!("{} {opponent} can then {}.", defence(), way(notation, !mover, win)),
        Idea::FacesClaimeven(strategy) => format!("{opponent} can {}.", following(notation, !mover, strategy)),
        Idea::Deep { winner: Some(winner), moves_away } => format!(
            "{} wins, but only {moves_away} moves from now, and there is no short tactic behind it.",
            notation.player_name(*winner)
        ),
        Idea::Deep { winner: None, .. } => {
            "The game is a draw with best play, and there is no short tactic behind it.".to_owned()
        }
    }
}

/// Completes the sentence "Red can …" with the way in which `winner` wins.
fn way(notation: &Notation, winner: Player, win: &Win) -> String {
    let first = notation.phrase(&win.variation[..1]);
    let in_one_variation =
        |how: String| format!("play {first} and win in {}, in the variation shown {how}", count(win.moves(), "move"));
    match &win.tactic {
        Tactic::ForcingRun(threats) => forcing_run(notation, &win.variation, *threats),
        Tactic::Claimeven(strategy) => format!("play {first} and then {}", following(notation, winner, strategy)),
        Tactic::DoubleThreat(threats) => in_one_variation(format!("with {}", two_threats(notation, *threats))),
        Tactic::Zugzwang(_) => {
            in_one_variation(format!("when {} has to play beneath a threat", notation.player_name(!winner)))
        }
    }
}

fn forcing_run(notation: &Notation, variation: &[Column], threats: [Cell; 2]) -> String {
    // The variation ends with the double threat, a block and the four.
    let (forcing, ending) = variation.split_at(variation.len() - 3);
    let finish = format!("play {}, which makes {}", notation.phrase(&ending[..1]), two_threats(notation, threats));
    let columns = all_of(forcing.iter().step_by(2).map(|&column| notation.label(column)));
    match forcing.len() / 2 {
        0 => finish,
        1 => format!("force a block with column {columns}, and then {finish}"),
        2..=MOST_NAMED_BLOCKS => format!("force blocks with columns {columns}, and then {finish}"),
        blocks => format!("force {blocks} blocks, starting with {}, and then {finish}", notation.phrase(&forcing[..1])),
    }
}

fn two_threats(notation: &Notation, threats: [Cell; 2]) -> String {
    match threats.map(|threat| notation.number(column_of(threat))) {
        [lower, upper] if lower == upper => format!("two threats in column {lower}, one above the other"),
        [one, other] => format!("two threats at once, in columns {one} and {other}"),
    }
}

/// Completes the sentence "Blue can …" for the player who follows `strategy`.
fn following(notation: &Notation, follower: Player, strategy: &Claimeven) -> String {
    let place = if strategy.spares.is_empty() { "the same column" } else { "the same column or in a paired one" };
    if strategy.winning_cells.is_empty() {
        format!("answer every disc in {place}, so {} never makes four", notation.player_name(!follower))
    } else {
        format!("answer every disc in {place}, which makes four as the board fills")
    }
}
