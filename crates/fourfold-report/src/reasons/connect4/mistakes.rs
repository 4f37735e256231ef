//! Explains what a Connect Four mistake allowed or missed. The first reason that applies is given.

use fourfold::connect4::tactics::threats::{above, column_of, is_threat, landing, playable_threats};
use fourfold::connect4::{Column, Notation, Position};
use fourfold::{Game, Outcome, ReviewedMove, Verdict};

use super::wins::{Win, WinMethod, name, win_by_claimeven, win_by_force, win_in_variation};
use crate::reasons::{Oracle, Reason, after};
use crate::words::Words;

pub fn reason(
    notation: &Notation,
    position: &Position,
    mistake: &ReviewedMove<Column>,
    oracle: &mut Oracle<'_, Position>,
) -> Option<Reason<Column>> {
    if let Some(reason) = immediate_mistake(notation, position, mistake.played) {
        return Some(reason);
    }
    let (played, next) = (mistake.played, after(position, &[mistake.played]));
    let forced_win = if mistake.verdict == Verdict::Inaccuracy { "a quicker win" } else { "a forced win" };
    let (allowed, missed) = (|win| allowed(played, win, forced_win), |win| missed(played, win, forced_win));
    if mistake.verdict == Verdict::Inaccuracy {
        // The outcome has not changed, so a forcing run explains the score only if it is the quickest win.
        let quickest = |position, score: Option<i32>| {
            win_by_force(notation, position).filter(|win| score == Some(score_of(position, win)))
        };
        return quickest(&next, (-mistake.after).score())
            .map(allowed)
            .or_else(|| quickest(position, mistake.before.score()).map(missed));
    }
    let (loses, was_won) =
        (mistake.after.outcome() == Some(Outcome::Loss), mistake.before.outcome() == Some(Outcome::Win));
    let proof = |position| win_by_force(notation, position).or_else(|| win_by_claimeven(notation, position, true));
    let proven = (loses.then(|| proof(&next)).flatten().map(allowed))
        .or_else(|| was_won.then(|| proof(position)).flatten().map(missed))
        .or_else(|| spent_threat(notation, position, played))
        .or_else(|| (mistake.after.score() == Some(0)).then(|| allowed_draw(notation, &next, played)).flatten());
    proven.or_else(|| {
        let won = if loses { &next } else { position };
        let win = win_in_variation(notation, won, &oracle.principal_variation(won)?)?;
        Some(if loses { allowed(win) } else { missed_in_variation(notation, played, win) })
    })
}

fn score_of(position: &Position, win: &Win) -> i32 {
    (position.empty_cells() - win.variation.len() + 2) as i32 / 2
}

/// Explains a mistake that shows within one move: a missed win, a missed block, or a move beneath a threat.
fn immediate_mistake(notation: &Notation, position: &Position, played: Column) -> Option<Reason<Column>> {
    let (grid, mover) = (position.grid(), position.to_move());
    let (player, opponent, cell) = (Notation::player(mover), Notation::player(!mover), landing(grid, played));
    if let Some(&win) = playable_threats(grid, mover).first() {
        let text = format!("{player} could have made four at once, on {}.", name(notation, win));
        return Some(Reason { kind: "missed-win", text, variation: vec![played], better: vec![column_of(win)] });
    }
    if let Some(open) = playable_threats(grid, !mover).into_iter().find(|&threat| threat != cell) {
        let text = format!("{player} left {} open, where {opponent} makes four.", name(notation, open));
        return Some(Reason {
            kind: "missed-block",
            text,
            variation: vec![played, column_of(open)],
            better: Vec::new(),
        });
    }
    is_threat(grid, !mover, above(cell)).then(|| {
        let text =
            format!("{player} played right beneath {}, where {opponent} makes four.", name(notation, above(cell)));
        Reason { kind: "under-threat", text, variation: vec![played; 2], better: Vec::new() }
    })
}

fn spent_threat(notation: &Notation, position: &Position, played: Column) -> Option<Reason<Column>> {
    let (mover, threat) = (position.to_move(), above(landing(position.grid(), played)));
    is_threat(position.grid(), mover, threat).then(|| {
        let (player, opponent, threat) = (Notation::player(mover), Notation::player(!mover), name(notation, threat));
        let text = format!(
            "{player} played right beneath {player}'s own threat on {threat}. {opponent} blocks it, and it is gone."
        );
        Reason { kind: "spent-threat", text, variation: vec![played; 2], better: Vec::new() }
    })
}

fn allowed_draw(notation: &Notation, next: &Position, played: Column) -> Option<Reason<Column>> {
    let Win { text, variation, .. } = win_by_claimeven(notation, next, false)?;
    let text = format!("It allows a draw. {text}");
    Some(Reason { kind: "follow-up", text, variation: [vec![played], variation].concat(), better: Vec::new() })
}

/// The reason for a move that allows the opponent to win. `forced_win` is the phrase for a win by forcing moves.
fn allowed(played: Column, Win { method, text, variation }: Win, forced_win: &str) -> Reason<Column> {
    let (kind, lead) = match method {
        WinMethod::ForcingRun => ("forcing-run", format!("It allows {forced_win}.")),
        WinMethod::Claimeven => ("follow-up", "It allows a win by zugzwang.".to_owned()),
        WinMethod::Zugzwang => ("zugzwang", "It loses slowly.".to_owned()),
        WinMethod::DoubleThreat => ("double-threat", "It loses slowly.".to_owned()),
    };
    Reason { kind, text: format!("{lead} {text}"), variation: [vec![played], variation].concat(), better: Vec::new() }
}

fn missed(played: Column, Win { method, text, variation }: Win, forced_win: &str) -> Reason<Column> {
    let (kind, lead) = match method {
        WinMethod::ForcingRun => ("missed-forcing-run", format!("It misses {forced_win}.")),
        _ => ("missed-follow-up", "It misses a win by zugzwang.".to_owned()),
    };
    Reason { kind, text: format!("{lead} {text}"), variation: vec![played], better: variation }
}

fn missed_in_variation(notation: &Notation, played: Column, Win { method, text, variation }: Win) -> Reason<Column> {
    let kind = if method == WinMethod::Zugzwang { "missed-zugzwang" } else { "missed-double-threat" };
    let text = format!("It misses the win that begins with {}. {text}", notation.phrase(&variation[..1]));
    Reason { kind, text, variation: vec![played], better: variation }
}
