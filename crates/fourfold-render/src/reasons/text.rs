//! The text of `--explain`.

use fourfold::{Game, Record, ReviewedMove, Verdict};

use super::{Explain, Figure, Oracle, Outlook, Reason};
use crate::format::Move;
use crate::style::{FAINT, STRONG, painted};
use crate::words::one_sentence_per_line;

/// The meanings of the terms that `text` uses.
pub fn terms<N: Explain>(text: &str) -> Vec<&'static str> {
    N::TERMS.iter().filter(|(term, _)| text.to_lowercase().contains(term)).map(|&(_, meaning)| meaning).collect()
}

fn with_terms<N: Explain>(text: String) -> String {
    match terms::<N>(&text).join("\n") {
        terms if terms.is_empty() => text,
        terms => format!("{text}\n\n{}", painted(FAINT, &terms)),
    }
}

/// Explains each mistake of a review, with its reason and a board.
pub fn of_review<N: Explain>(
    notation: &N,
    record: &Record<N::Position>,
    moves: &[ReviewedMove<Move<N>>],
    reasons: &[Option<Reason<Move<N>>>],
) -> String {
    let mut sections = Vec::new();
    for (index, (reviewed, position)) in moves.iter().zip(record.positions()).enumerate() {
        let (player, played) = (N::player(reviewed.player), notation.phrase(&[reviewed.played]));
        let heading = painted(STRONG, &format!("Move {}, {player}'s {played}: {}", index + 1, reviewed.verdict));
        if let Some(Reason { text, figure, .. }) = &reasons[index] {
            sections.push(format!(
                "{heading}\n{}\n\n{}",
                one_sentence_per_line(text),
                notation.draw(&position, figure)
            ));
        } else if reviewed.verdict == Verdict::Blunder {
            sections.push(format!("{heading}\nNo reason was found in time."));
        }
    }
    if sections.is_empty() {
        return "No blunder is proven, and no smaller mistake has a simple reason.".to_owned();
    }
    with_terms::<N>(sections.join("\n\n"))
}

/// Explains a position: its threats or chains, and how its result comes about.
pub fn of_position<N: Explain>(notation: &N, position: &N::Position, oracle: &mut Oracle<'_, N::Position>) -> String {
    if position.ending().is_some() {
        return "The game is over, so there is nothing to explain.".to_owned();
    }
    let survey = notation.survey(position);
    let mut sections = vec![one_sentence_per_line(&survey.text)];
    let outlook = notation.outlook(position, oracle);
    if !survey.marks.is_empty() && outlook.as_ref().is_none_or(|outlook| outlook.figure.is_none()) {
        sections.push(notation.draw(position, &Figure::new(&[], survey.marks, N::SURVEY_KEY.to_owned())));
    }
    match outlook {
        Some(Outlook { text, figure }) => {
            sections.push(one_sentence_per_line(&text));
            sections.extend(figure.map(|figure| notation.draw(position, &figure)));
        }
        None => sections.push("Best play to the end is not proven, so there is no line to show.".to_owned()),
    }
    with_terms::<N>(sections.join("\n\n"))
}
