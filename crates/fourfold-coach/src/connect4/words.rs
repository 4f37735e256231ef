//! Connect Four's explanations in English.

use fourfold::connect4::{Cell, Claimeven, Column, Notation, Position};
use fourfold::{Game, Outcome, Player, Verdict};
use fourfold_render::GameNotation;
use fourfold_render::cells::{at, cell};
use fourfold_render::english::{all_of, capitalised, count};
use fourfold_render::scores::horizon;

use super::plan_words::PlanInWords;
use super::{Clue, Idea, Mistake, Tactic, Win, column_of};
use crate::game::after;
use crate::reason::Wording;
use crate::{Outlook, Reason, Survey};

/// A forcing run with more blocks than this names only its first move.
const MOST_NAMED_BLOCKS: usize = 4;

pub fn survey(Survey { position, notation }: &Survey<Position>) -> String {
    let threats_of = |player| position.grid().threats(player);
    if threats_of(Player::First).is_empty() && threats_of(Player::Second).is_empty() {
        return "Neither side has a threat.".to_owned();
    }
    let with_parity = |threat: Cell| format!("{} ({})", cell(notation, threat), parity(threat));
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

/// Whether a cell's row is `odd` or `even`.
pub fn parity((_, row): Cell) -> &'static str {
    if row % 2 == 1 { "odd" } else { "even" }
}

pub fn mistake(reason: &Reason<Position>) -> Wording {
    let Reason { notation, rating, .. } = reason;
    let player = notation.player_name(rating.player);
    let opponent = notation.player_name(!rating.player);
    let column = |threat| notation.phrase_in(&reason.position, &[column_of(threat)]);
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
        Mistake::Plan { plan, contested, clue, .. } => {
            let words = plan_of_mistake(reason).expect("this kind has a plan");
            if plan.player == rating.player {
                missed_plan(reason, &words, *contested)
            } else {
                allowed_plan(reason, &words, *contested, *clue)
            }
        }
        Mistake::Opening { loses, holding } => {
            let cost = if *loses { "loses against perfect play" } else { "gives up the win" };
            Wording::new(format!("This opening mistake {cost}."), &instead(reason, holding, None))
        }
        Mistake::Deep { loses, moves_away, clue } => {
            let cost = match (loses, moves_away) {
                (true, Some(moves)) => format!("This loses, but only {moves} moves from now"),
                (true, None) => "This loses, but only much later".to_owned(),
                (false, Some(moves)) => format!("This gives up a win that was {moves} moves away"),
                (false, None) => "This gives up a distant win".to_owned(),
            };
            let effect = clue.map(|clue| effect(reason, clue));
            let better = if clue.is_some() { &reason.better } else { best };
            let fault = format!("{cost}, and there is no short tactic behind it.");
            Wording::new(fault, &instead(reason, better, effect.as_deref()))
        }
    }
}

/// The plan that explains a mistake, on the board for which it was proven.
pub fn plan_of_mistake(reason: &Reason<Position>) -> Option<PlanInWords<'_>> {
    let Mistake::Plan { plan, .. } = &reason.kind else { return None };
    let first = if plan.player == reason.rating.player { &reason.better } else { &reason.line };
    Some(PlanInWords::new(plan, after(&reason.position, &first[..1]), &reason.notation))
}

pub fn plan_of_outlook(Outlook { kind, position, line, notation, .. }: &Outlook<Position>) -> Option<PlanInWords<'_>> {
    let Idea::Plan { plan, .. } = kind else { return None };
    let first = if plan.player == position.to_move() { &line[..1] } else { &[] };
    Some(PlanInWords::new(plan, after(position, first), notation))
}

fn allowed_plan(
    reason: &Reason<Position>,
    plan: &PlanInWords<'_>,
    uncovered: Option<Cell>,
    clue: Option<Clue>,
) -> Wording {
    let opponent = reason.notation.player_name(!reason.rating.player);
    let mut fault = vec![format!("This leaves {opponent} a win with {}.", plan.parts())];
    fault.extend(plan.workings());
    fault.extend(uncovered.map(|uncovered| {
        format!("The move also opens a cell that {opponent} needs, {}.", at(&reason.notation, uncovered))
    }));
    let effect = clue.map(|clue| match clue {
        Clue::TakesCell(taken) => format!("blocks {}", plan.part_with(taken)),
        _ => effect(reason, clue),
    });
    Wording::new(fault.join(" "), &instead(reason, &reason.better, effect.as_deref()))
}

fn missed_plan(reason: &Reason<Position>, plan: &PlanInWords<'_>, blocked: Option<Cell>) -> Wording {
    let Reason { notation, rating, position, better, .. } = reason;
    let player = notation.player_name(rating.player);
    let better = notation.phrase_in(position, &better[..1]);
    let mut answer = vec![format!("After {better}, {player} wins with {}.", plan.parts())];
    answer.extend(plan.workings());
    if let Some(blocked) = blocked {
        let opponent = notation.player_name(!rating.player);
        let reply = notation.phrase_in(&after(position, &[rating.played]), &[column_of(blocked)]);
        answer.push(if blocked == position.grid().landing(reason.better[0]) {
            format!("Now {opponent} can play {better} first.")
        } else {
            format!("Now {opponent} can block {} with {reply}.", plan.part_with(blocked))
        });
    }
    let loses = rating.after.outcome() == Some(Outcome::Loss);
    let fault = if loses { "This turns a win into a loss." } else { "This misses a win." };
    Wording::new(fault.to_owned(), &answer.join(" "))
}

/// What a better move does on the board.
fn effect(reason: &Reason<Position>, clue: Clue) -> String {
    let opponent = reason.notation.player_name(!reason.rating.player);
    match clue {
        Clue::MakesThreat(threat) => format!("makes a threat in {}", cell(&reason.notation, threat)),
        Clue::StopsThreat => format!("takes the cell with which {opponent} could make a threat"),
        Clue::TakesCell(_) => "takes a cell of the plan".to_owned(),
        Clue::TakesReply => format!("takes the cell that {opponent} wants next"),
    }
}

/// Where a four lies: `in column 4`, `in row 1` or `on a diagonal`.
pub fn place(notation: &Notation, &[first, second, ..]: &[Cell; 4]) -> String {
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
    if reason.rating.verdict == Verdict::Unproven {
        return String::new();
    }
    let before = reason.rating.before;
    let result = match (before.outcome(), horizon(&reason.position, before)) {
        (Some(Outcome::Win), _) => "wins".to_owned(),
        (Some(Outcome::Draw), _) => "holds the draw".to_owned(),
        (_, Some(moves)) => format!("holds out for {}", count(moves, "move")),
        _ => "does better".to_owned(),
    };
    let moves = match reason.notation.phrase_in(&reason.position, better) {
        _ if better.is_empty() => "Another move".to_owned(),
        cells if reason.notation.names_cells => format!("Playing {cells}"),
        columns => capitalised(&columns),
    };
    match effect {
        Some(effect) => format!("{moves} {effect}, and {result}."),
        None => format!("{moves} {result}."),
    }
}

pub fn outlook(outlook @ Outlook { kind, position, line, notation, .. }: &Outlook<Position>) -> String {
    let mover = position.to_move();
    let player = notation.player_name(mover);
    let opponent = notation.player_name(!mover);
    let defence = || format!("{player} has nothing better than {}.", notation.phrase_in(position, &line[..1]));
    let forced = |block: &Option<Cell>| {
        let block = block.map(|cell| notation.phrase_in(position, &[column_of(cell)]));
        block.map(|block| format!("{player} must block {block} at once. ")).unwrap_or_default()
    };

    match kind {
        Idea::Four(threat) => format!("{player} makes four at once, in {}.", cell(notation, *threat)),
        Idea::Wins(win) => format!("{player} can {}.{}", way(notation, mover, win), quicker(notation, win)),
        Idea::LosesToFour(threat) => {
            format!("{} {opponent} then makes four, in {}.", defence(), cell(notation, *threat))
        }
        Idea::LosesTo(win) => {
            format!("{} {opponent} can then {}.{}", defence(), way(notation, !mover, win), quicker(notation, win))
        }
        Idea::FacesClaimeven(strategy) => format!("{opponent} can {}.", following(notation, !mover, strategy)),
        Idea::Plan { plan, block } => {
            let words = plan_of_outlook(outlook).expect("this kind has a plan");
            let lead = if plan.player == mover {
                format!("After {}, {player}", notation.phrase_in(position, &line[..1]))
            } else {
                opponent.to_owned()
            };
            let sentences = [vec![format!("{lead} wins with {}.", words.parts())], words.workings()].concat();
            forced(block) + &sentences.join(" ")
        }
        Idea::Deep { winner, moves_away, block } => {
            let result = match winner {
                Some(winner) => format!("{} wins, though it takes {moves_away} moves", notation.player_name(*winner)),
                None => "The game is a draw with best play".to_owned(),
            };
            let tactic = if block.is_some() { "no other short tactic" } else { "no short tactic" };
            format!("{}{result}, and there is {tactic} behind it.", forced(block))
        }
    }
}

/// A sentence to add if `win` is not the quickest.
fn quicker(notation: &Notation, win: &Win) -> String {
    let Some((first, moves)) = win.quicker else { return String::new() };
    format!(" That is the easiest win to see, but {} wins sooner, in {moves} moves.", notation.phrase(&[first]))
}

/// Completes the sentence "Red can …" with the way in which `winner` wins.
pub fn way(notation: &Notation, winner: Player, win: &Win) -> String {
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
    let finish = format!("play {}, which leaves {}", notation.phrase(&ending[..1]), two_threats(notation, threats));
    let columns = all_of(forcing.iter().step_by(2).map(|&column| notation.label(column)));
    match forcing.len() / 2 {
        0 => finish,
        1 => format!("force a block with column {columns}, and then {finish}"),
        2..=MOST_NAMED_BLOCKS => format!("force blocks with columns {columns}, and then {finish}"),
        blocks => format!("force {blocks} blocks, starting with {}, and then {finish}", notation.phrase(&forcing[..1])),
    }
}

pub fn two_threats(notation: &Notation, threats: [Cell; 2]) -> String {
    match threats.map(|threat| notation.label(column_of(threat))) {
        [lower, upper] if lower == upper => format!("two threats in column {lower}, one above the other"),
        [one, other] => format!("two threats at once, in columns {one} and {other}"),
    }
}

/// Completes the sentence "Blue can …" for the player who follows `strategy`.
fn following(notation: &Notation, follower: Player, strategy: &Claimeven) -> String {
    let spares = all_of(strategy.spares.iter().map(|&spare| notation.label(column_of(spare))));
    let place = match strategy.spares.len() {
        0 => "the same column".to_owned(),
        2 => format!("the same column (the next discs in columns {spares} answer each other)"),
        _ => format!("the same column (the next discs in columns {spares} answer one another)"),
    };
    if strategy.winning_cells.is_empty() {
        format!("answer every disc in {place}, so {} never makes four", notation.player_name(!follower))
    } else {
        format!("answer every disc in {place}, which makes four as the board fills")
    }
}
