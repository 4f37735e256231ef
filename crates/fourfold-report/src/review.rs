//! A review for people: the story, the moves, and each player's accuracy.

use anstyle::AnsiColor;
use fourfold::{Ending, Game, Outcome, Player, Record, ReviewedMove, Verdict};

use crate::format::Move;
use crate::pictures::chart;
use crate::style::{FAINT, STRONG, painted};
use crate::words::{Words, count, either, value};

pub fn last_blunder<M>(moves: &[ReviewedMove<M>]) -> Option<usize> {
    moves.iter().rposition(|reviewed| reviewed.verdict == Verdict::Blunder)
}

/// Who stood how, in words that follow the player's name: `was winning`.
fn standing<N: Words>(player: Player, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => format!("{} was winning", N::player(player)),
        Outcome::Loss => format!("{} was winning", N::player(!player)),
        Outcome::Draw => "the game was level".to_owned(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}

/// Who was winning, the move that decided it, and what would have held.
pub fn story<N: Words>(notation: &N, record: &Record<N::Position>, moves: &[ReviewedMove<Move<N>>]) -> String {
    let Some(last) = moves.last() else { return "There are no moves to review.".to_owned() };
    let tally = N::tally(record.position()).map(|tally| format!(" ({tally})")).unwrap_or_default();
    let end = match (record.position().ending(), last.after.outcome()) {
        (Some(Ending::Won(winner)), _) => format!("{} won{tally}.", N::player(winner)),
        (Some(Ending::Draw), _) => format!("The game was drawn{tally}."),
        (None, Some(outcome)) => format!("When the record stops, {}.", standing::<N>(last.player, outcome)),
        (None, None) => "The record stops before the result is proven.".to_owned(),
    };
    // From here on every outcome is proven, so no blunder can hide.
    let sure_from = moves.iter().rposition(|reviewed| reviewed.before.outcome().is_none()).map_or(0, |index| index + 1);
    let turn = match last_blunder(moves) {
        Some(index) => {
            let blunder = &moves[index];
            let (player, rival) = (N::player(blunder.player), N::player(!blunder.player));
            let stood = blunder.before.outcome().map_or_else(
                || format!("{player} had at least a draw"),
                |outcome| standing::<N>(blunder.player, outcome),
            );
            let gave = if blunder.after.outcome() == Some(Outcome::Loss) {
                format!("gave {rival} the win")
            } else {
                "let the win go".to_owned()
            };
            let held = blunder
                .best
                .as_ref()
                .map(|best| format!("; {} would have held", notation.phrase(best)))
                .unwrap_or_default();
            format!(
                "{stood} until move {}, when {player}'s {} {gave}{held}.",
                index + 1,
                notation.phrase(&[blunder.played])
            )
        }
        None => match moves.get(sure_from).and_then(|first| Some(standing::<N>(first.player, first.before.outcome()?)))
        {
            Some(stood) if sure_from == 0 => format!("{stood} from start to finish, with no blunder."),
            Some(stood) => format!("{stood} from move {} on; the moves before that are not proven.", sure_from + 1),
            None => "no blunder is proven.".to_owned(),
        },
    };
    format!("{} {end}", capitalised(&turn))
}

/// What there is to say about a move beyond its verdict.
pub fn remark<N: Words>(notation: &N, reviewed: &ReviewedMove<Move<N>>) -> String {
    let labels = |moves: &[Move<N>]| moves.iter().map(|&choice| notation.listed(choice)).collect::<Vec<_>>();
    let better = reviewed
        .best
        .as_ref()
        .filter(|_| reviewed.verdict != Verdict::Best)
        .map(|best| format!("best was {}", either(labels(best).into_iter())));
    let refutation =
        (!reviewed.refutation.is_empty()).then(|| format!("refuted by {}", labels(&reviewed.refutation).join(" ")));
    let punished = reviewed.punished.map(|punished| if punished { "punished" } else { "not punished" }.to_owned());
    [better, refutation, punished].into_iter().flatten().collect::<Vec<_>>().join("; ")
}

pub fn accuracy<N: Words>(player: Player, moves: &[ReviewedMove<Move<N>>]) -> String {
    let with =
        |verdict| moves.iter().filter(|reviewed| reviewed.player == player && reviewed.verdict == verdict).count();
    let [best, inaccuracies, blunders, unproven] =
        [Verdict::Best, Verdict::Inaccuracy, Verdict::Blunder, Verdict::Unproven].map(with);
    let judged = best + inaccuracies + blunders;
    let open = if unproven > 0 { format!(", {unproven} unproven") } else { String::new() };
    if judged == 0 {
        return format!("{}: no move judged{open}", N::player(player));
    }
    let (share, slips) = (100.0 * best as f64 / judged as f64, count(inaccuracies, "inaccuracy"));
    format!(
        "{}: accuracy {share:.0}% ({best} best of {judged}), {slips}, {}{open}",
        N::player(player),
        count(blunders, "blunder")
    )
}

pub fn text<N: Words>(notation: &N, record: &Record<N::Position>, moves: &[ReviewedMove<Move<N>>]) -> String {
    let story = painted(STRONG, &story(notation, record, moves).replace(". ", ".\n"));
    if moves.is_empty() {
        return story;
    }
    let width = moves.iter().map(|reviewed| notation.label(reviewed.played).len()).fold("move".len(), usize::max);
    let row = |[number, player, label, before, after]: [&str; 5]| {
        format!("{number:>4}  {player:<4}  {label:<width$}  {before:>6}  {after:>5}  ")
    };
    let mut lines = vec![story, String::new(), chart::draw(moves, N::NAMES), String::new()];
    lines.push(painted(FAINT, &(row(["#", "by", "move", "before", "after"]) + "verdict")));
    for (index, reviewed) in moves.iter().enumerate() {
        let style = match reviewed.verdict {
            Verdict::Best => anstyle::Style::new(),
            Verdict::Inaccuracy => AnsiColor::Yellow.on_default(),
            Verdict::Blunder => AnsiColor::Red.on_default().bold(),
            Verdict::Unproven => FAINT,
        };
        let remark = Some(remark(notation, reviewed))
            .filter(|remark| !remark.is_empty())
            .map(|remark| format!(": {remark}"))
            .unwrap_or_default();
        let cells = row([
            &(index + 1).to_string(),
            N::player(reviewed.player),
            &notation.label(reviewed.played),
            &value(reviewed.before),
            &value(reviewed.after),
        ]);
        lines.push(format!("{cells}{}{remark}", painted(style, &reviewed.verdict.to_string())));
    }
    lines.extend([String::new(), accuracy::<N>(Player::First, moves), accuracy::<N>(Player::Second, moves)]);
    lines.join("\n")
}
