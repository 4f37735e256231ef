//! A reviewed game's summary in a few sentences, which claim only what is proven or is called an estimate.

use fourfold::{Ending, Game, Outcome, Player, Record, ReviewedMove, Verdict};

use crate::estimates::last_likely_mistake;
use crate::format::Move;
use crate::words::{Words, all_of, capitalised, count, horizon};

pub fn last_blunder<M>(moves: &[ReviewedMove<M>]) -> Option<usize> {
    moves.iter().rposition(|reviewed| reviewed.verdict == Verdict::Blunder)
}

/// The index of the move that lost the game in practice. It is the loser's last blunder, or in Connect Four a later
/// move that let the winner finish within three moves when the best defence lasted at least three moves longer.
pub fn decisive<N: Words>(record: &Record<N::Position>, moves: &[ReviewedMove<Move<N>>]) -> Option<usize> {
    let Ending::Won(winner) = record.position().ending()? else { return None };
    let positions: Vec<_> = record.positions().collect();
    let collapses = |index: usize| {
        let [best, played] =
            [moves[index].before, moves[index].after].map(|bounds| horizon::<N>(&positions[index], bounds));
        best.zip(played).is_some_and(|(best, played)| played <= 3 && best >= played + 3)
    };
    let is_decisive = |&index: &usize| moves[index].verdict == Verdict::Blunder || collapses(index);
    // A move that may hide a blunder could be the decisive one, so nothing before it is proven to be.
    let losers = (0..moves.len()).rev().filter(|&index| moves[index].player != winner);
    losers.take_while(|&index| !may_hide_blunder(&moves[index])).find(is_decisive)
}

/// Tells where the game was lost in practice and in theory, how it ended, and which moves are not proven.
pub fn story<N: Words>(notation: &N, record: &Record<N::Position>, moves: &[ReviewedMove<Move<N>>]) -> String {
    let Some(last) = moves.last() else { return "There are no moves to review.".to_owned() };
    let theory = || match last_blunder(moves) {
        Some(index) => story_of_last_blunder(notation, moves, index),
        None => story_without_blunder::<N>(moves),
    };
    let course = match decisive::<N>(record, moves) {
        None => theory(),
        Some(index) if moves[index].verdict != Verdict::Blunder => {
            format!("{} In theory, {}", story_of_collapse(notation, record, &moves[index], index), theory())
        }
        Some(index) => {
            let at_least = if first_settled_move(moves) == 0 { "" } else { "at least " };
            let (loser, times) = (N::player(moves[index].player), lead_changes(moves));
            format!(
                "{loser} lost at move {}, {} The lead changed {at_least}{times}.",
                index + 1,
                effect_of(notation, &moves[index])
            )
        }
    };
    let tally = N::tally(record.position()).map(|tally| format!(" ({tally})")).unwrap_or_default();
    let end = match (record.position().ending(), last.after.outcome()) {
        (Some(Ending::Won(winner)), _) => {
            format!("{} won{tally}.{}", N::player(winner), loss_without_blunder::<N>(!winner, moves))
        }
        (Some(Ending::Draw), _) => format!("The game was drawn{tally}."),
        (None, Some(outcome)) => format!("When the record stops, {}.", standing::<N>(last.player, outcome)),
        (None, None) => "The record stops before the result is proven.".to_owned(),
    };
    format!("{} {end}{}{}", capitalised(&course), unproven_note(moves), last_likely_mistake(notation, moves))
}

/// Says who was winning, given the `outcome` for `player`. For example, `Red was winning`.
fn standing<N: Words>(player: Player, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => format!("{} was winning", N::player(player)),
        Outcome::Loss => format!("{} was winning", N::player(!player)),
        Outcome::Draw => "the game was level".to_owned(),
    }
}

/// Whether too little is proven about this move to rule out a blunder.
fn may_hide_blunder<M>(reviewed: &ReviewedMove<M>) -> bool {
    reviewed.verdict == Verdict::Unproven && (reviewed.before.outcome().is_none() || reviewed.after.outcome().is_none())
}

/// The index just after the last move that may hide a blunder, or 0 if no move may.
fn first_settled_move<M>(moves: &[ReviewedMove<M>]) -> usize {
    moves.iter().rposition(may_hide_blunder).map_or(0, |index| index + 1)
}

/// Describes a game with no proven blunder.
fn story_without_blunder<N: Words>(moves: &[ReviewedMove<Move<N>>]) -> String {
    let from = first_settled_move(moves);
    match moves.get(from).and_then(|first| Some(standing::<N>(first.player, first.before.outcome()?))) {
        Some(stood) if from == 0 => format!("{stood} from start to finish, with no blunder."),
        Some(stood) => format!("{stood} from move {} on.", from + 1),
        None => "no blunder is proven.".to_owned(),
    }
}

/// Describes a game whose last proven blunder is at `index`. Every blunder counts as a change of lead, even a
/// change to or from a draw.
fn story_of_last_blunder<N: Words>(notation: &N, moves: &[ReviewedMove<Move<N>>], index: usize) -> String {
    let (blunder, number) = (&moves[index], index + 1);
    let times = lead_changes(moves);
    let opening = match (first_settled_move(moves), blunder.before.outcome()) {
        (0, Some(outcome)) if times == "once" => {
            format!("{} until move {number}", standing::<N>(blunder.player, outcome))
        }
        (0, _) => format!("the lead changed {times}, last at move {number}"),
        (from, _) if from <= index => format!("the lead changed at least {times}, last at move {number}"),
        _ => format!("the lead changed at least {times}; the last that is proven is at move {number}"),
    };
    format!("{opening}, {}", effect_of(notation, blunder))
}

fn lead_changes<M>(moves: &[ReviewedMove<M>]) -> String {
    match moves.iter().filter(|reviewed| reviewed.verdict == Verdict::Blunder).count() {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        changes => count(changes, "time"),
    }
}

/// Describes a move in a lost position that let the winner finish far sooner.
fn story_of_collapse<N: Words>(
    notation: &N,
    record: &Record<N::Position>,
    reviewed: &ReviewedMove<Move<N>>,
    index: usize,
) -> String {
    let moves = |bounds| horizon::<N>(record.up_to(index).position(), bounds).unwrap_or_default();
    let soon =
        if moves(reviewed.after) == 1 { "at once".to_owned() } else { format!("in {} moves", moves(reviewed.after)) };
    let (loser, winner, played) =
        (N::player(reviewed.player), N::player(!reviewed.player), notation.phrase(&[reviewed.played]));
    let best = reviewed.best.as_ref().map_or("another move".to_owned(), |best| notation.phrase(best));
    format!(
        "{loser} lost in practice at move {}, when {played} let {winner} win {soon}; {best} would have held out for \
         {} moves.",
        index + 1,
        moves(reviewed.before)
    )
}

/// For example, `when Blue's column 5 gave Red the win; column 3 would have held.`
fn effect_of<N: Words>(notation: &N, blunder: &ReviewedMove<Move<N>>) -> String {
    let (player, played) = (N::player(blunder.player), notation.phrase(&[blunder.played]));
    let gave = match blunder.after.outcome() {
        Some(Outcome::Loss) => format!("gave {} the win", N::player(!blunder.player)),
        _ => "let the win go".to_owned(),
    };
    let held = blunder.best.as_ref().map(|best| format!("; {} would have held", notation.phrase(best)));
    format!("when {player}'s {played} {gave}{}.", held.unwrap_or_default())
}

/// Explains the loss if `loser` made no proven blunder, and is otherwise empty.
fn loss_without_blunder<N: Words>(loser: Player, moves: &[ReviewedMove<Move<N>>]) -> String {
    if moves.iter().any(|reviewed| reviewed.player == loser && reviewed.verdict == Verdict::Blunder) {
        return String::new();
    }
    let (name, winner) = (N::player(loser), N::player(!loser));
    match first_settled_move(moves) {
        0 => format!(" {name} never had a chance: the start is a win for {winner}, who never let it go."),
        from => format!(" No blunder of {name}'s is proven: the game was already lost after move {from}."),
    }
}

/// Lists the unproven moves, for example ` Moves 1 to 15 and 17 are not proven.`
fn unproven_note<M>(moves: &[ReviewedMove<M>]) -> String {
    let numbers: Vec<usize> =
        (1..=moves.len()).filter(|number| moves[number - 1].verdict == Verdict::Unproven).collect();
    let run = |run: &[usize]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    };
    match (numbers.len(), all_of(numbers.chunk_by(|a, b| a + 1 == *b).flat_map(run))) {
        (0, _) => String::new(),
        (1, number) => format!(" Move {number} is not proven."),
        (_, runs) => format!(" Moves {runs} are not proven."),
    }
}
