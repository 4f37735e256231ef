//! What a mistake allowed, or missed. The first reason that fits is given.

use fourfold::connect4::tactics::threats::{above, column_of, is_threat, landing, open_threats};
use fourfold::connect4::{Column, Notation, Position};
use fourfold::{Game, Outcome, ReviewedMove, Verdict};

use super::wins::{Way, Win, along, by_claimeven, by_force, name};
use crate::reasons::{Oracle, Reason, after};
use crate::words::Words;

pub fn reason(
    notation: &Notation,
    position: &Position,
    mistake: &ReviewedMove<Column>,
    oracle: &mut Oracle<'_, Position>,
) -> Option<Reason<Column>> {
    if let Some(reason) = at_once(notation, position, mistake.played) {
        return Some(reason);
    }
    let (played, next) = (mistake.played, after(position, &[mistake.played]));
    let forced_win = if mistake.verdict == Verdict::Inaccuracy { "a quicker win" } else { "a forced win" };
    let (allowed, missed) = (|win| allowed(played, win, forced_win), |win| missed(played, win, forced_win));
    if mistake.verdict == Verdict::Inaccuracy {
        // The outcome stands, so a run only explains the score if it is best play.
        let quickest = |position, score: Option<i32>| {
            by_force(notation, position).filter(|win| score == Some(score_of(position, win)))
        };
        return quickest(&next, (-mistake.after).score())
            .map(allowed)
            .or_else(|| quickest(position, mistake.before.score()).map(missed));
    }
    let (loses, was_won) =
        (mistake.after.outcome() == Some(Outcome::Loss), mistake.before.outcome() == Some(Outcome::Win));
    let proof = |position| by_force(notation, position).or_else(|| by_claimeven(notation, position, true));
    let proven = (loses.then(|| proof(&next)).flatten().map(allowed))
        .or_else(|| was_won.then(|| proof(position)).flatten().map(missed))
        .or_else(|| spent_threat(notation, position, played))
        .or_else(|| (mistake.after.score() == Some(0)).then(|| held(notation, &next, played)).flatten());
    proven.or_else(|| {
        let won = if loses { &next } else { position };
        let win = along(notation, won, &oracle.line(won)?)?;
        Some(if loses { allowed(win) } else { missed_along(notation, played, win) })
    })
}

fn score_of(position: &Position, win: &Win) -> i32 {
    (position.empty_cells() - win.line.len() + 2) as i32 / 2
}

/// The mistakes that the next move shows.
fn at_once(notation: &Notation, position: &Position, played: Column) -> Option<Reason<Column>> {
    let (grid, mover) = (position.grid(), position.to_move());
    let (player, rival, cell) = (Notation::player(mover), Notation::player(!mover), landing(grid, played));
    if let Some(&win) = open_threats(grid, mover).first() {
        let text = format!("{player} could have made four at once, on {}.", name(notation, win));
        return Some(Reason { kind: "missed-win", text, line: vec![played], better: vec![column_of(win)] });
    }
    if let Some(open) = open_threats(grid, !mover).into_iter().find(|&threat| threat != cell) {
        let text = format!("{player} left {} open, where {rival} makes four.", name(notation, open));
        return Some(Reason { kind: "missed-block", text, line: vec![played, column_of(open)], better: Vec::new() });
    }
    is_threat(grid, !mover, above(cell)).then(|| {
        let text = format!("{player} played right beneath {}, where {rival} makes four.", name(notation, above(cell)));
        Reason { kind: "under-threat", text, line: vec![played; 2], better: Vec::new() }
    })
}

fn spent_threat(notation: &Notation, position: &Position, played: Column) -> Option<Reason<Column>> {
    let (mover, threat) = (position.to_move(), above(landing(position.grid(), played)));
    is_threat(position.grid(), mover, threat).then(|| {
        let (player, rival, threat) = (Notation::player(mover), Notation::player(!mover), name(notation, threat));
        let text = format!(
            "{player} played right beneath {player}'s own threat on {threat}. {rival} blocks it, and it is gone."
        );
        Reason { kind: "spent-threat", text, line: vec![played; 2], better: Vec::new() }
    })
}

fn held(notation: &Notation, next: &Position, played: Column) -> Option<Reason<Column>> {
    let Win { text, line, .. } = by_claimeven(notation, next, false)?;
    let text = format!("It allows a draw. {text}");
    Some(Reason { kind: "follow-up", text, line: [vec![played], line].concat(), better: Vec::new() })
}

/// `forced_win` is what to call a win by forcing moves.
fn allowed(played: Column, Win { way, text, line }: Win, forced_win: &str) -> Reason<Column> {
    let (kind, lead) = match way {
        Way::ForcingRun => ("forcing-run", format!("It allows {forced_win}.")),
        Way::Claimeven => ("follow-up", "It allows a win by zugzwang.".to_owned()),
        Way::Zugzwang => ("zugzwang", "It loses slowly.".to_owned()),
        Way::DoubleThreat => ("double-threat", "It loses slowly.".to_owned()),
    };
    Reason { kind, text: format!("{lead} {text}"), line: [vec![played], line].concat(), better: Vec::new() }
}

fn missed(played: Column, Win { way, text, line }: Win, forced_win: &str) -> Reason<Column> {
    let (kind, lead) = match way {
        Way::ForcingRun => ("missed-forcing-run", format!("It misses {forced_win}.")),
        _ => ("missed-follow-up", "It misses a win by zugzwang.".to_owned()),
    };
    Reason { kind, text: format!("{lead} {text}"), line: vec![played], better: line }
}

fn missed_along(notation: &Notation, played: Column, Win { way, text, line }: Win) -> Reason<Column> {
    let kind = if way == Way::Zugzwang { "missed-zugzwang" } else { "missed-double-threat" };
    let text = format!("It misses the win that begins with {}. {text}", notation.phrase(&line[..1]));
    Reason { kind, text, line: vec![played], better: line }
}
