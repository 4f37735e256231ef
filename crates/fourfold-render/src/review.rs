//! A review as text for people: a summary, a table of the moves, and each player's accuracy.

use anstyle::AnsiColor;
use fourfold::{Player, Record, ReviewedMove, Verdict};

use crate::estimates::value_or_chance;
use crate::format::Move;
use crate::pictures::chart;
use crate::story::story;
use crate::style::{FAINT, STRONG, painted};
use crate::words::{Words, count, one_sentence_per_line};

/// The remark after a move's verdict: the best moves, the refutation, and whether a blunder was punished.
/// An unproven move has a remark if it is a likely mistake.
pub fn remark<N: Words>(notation: &N, reviewed: &ReviewedMove<Move<N>>) -> String {
    let labels = |moves: &[Move<N>]| moves.iter().map(|&choice| notation.listed(choice)).collect::<Vec<_>>();
    let better = reviewed
        .best
        .as_ref()
        .filter(|_| reviewed.verdict != Verdict::Best)
        .map(|best| format!("best was {}", notation.alternatives(best)));
    let refutation =
        (!reviewed.refutation.is_empty()).then(|| format!("refuted by {}", labels(&reviewed.refutation).join(" ")));
    let punished = reviewed.punished.map(|punished| if punished { "punished" } else { "not punished" }.to_owned());
    let likely = reviewed.estimate.and_then(|estimate| estimate.better);
    let likely = likely.map(|better| format!("a likely mistake; {} looks better", notation.listed(better)));
    [likely, better, refutation, punished].into_iter().flatten().collect::<Vec<_>>().join("; ")
}

pub fn accuracy<N: Words>(player: Player, moves: &[ReviewedMove<Move<N>>]) -> String {
    let with =
        |verdict| moves.iter().filter(|reviewed| reviewed.player == player && reviewed.verdict == verdict).count();
    let [best, inaccuracies, blunders, unproven] =
        [Verdict::Best, Verdict::Inaccuracy, Verdict::Blunder, Verdict::Unproven].map(with);
    let judged = best + inaccuracies + blunders;
    let (name, slips) =
        (N::player(player), format!("{}, {}", count(inaccuracies, "inaccuracy"), count(blunders, "blunder")));
    match (judged, unproven) {
        (0, 0) => format!("{name}: no move judged"),
        (0, _) => format!("{name}: no move judged, {unproven} unproven"),
        (_, 0) => {
            format!("{name}: accuracy {:.0}% ({best} best of {judged}), {slips}", 100.0 * best as f64 / judged as f64)
        }
        // Give no percentage, since a reader would take it to cover the unproven moves too.
        _ => format!("{name}: {best} best, {slips}, {unproven} unproven"),
    }
}

pub fn text<N: Words>(notation: &N, record: &Record<N::Position>, moves: &[ReviewedMove<Move<N>>]) -> String {
    let story = painted(STRONG, &one_sentence_per_line(&story(notation, record, moves)));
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
            &value_or_chance(reviewed.before, reviewed.estimate.map(|estimate| estimate.before)),
            &value_or_chance(reviewed.after, reviewed.estimate.map(|estimate| estimate.after)),
        ]);
        lines.push(format!("{cells}{}{remark}", painted(style, &reviewed.verdict.to_string())));
    }
    lines.extend([String::new(), accuracy::<N>(Player::First, moves), accuracy::<N>(Player::Second, moves)]);
    lines.join("\n")
}
