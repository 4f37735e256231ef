//! The sentences that say what the signs in a figure mean.

use fourfold::connect4::{Notation, Position};
use fourfold::{Game, Player};

use crate::english::count;
use crate::{Describe, Figure, GameNotation, Mark};

/// How a key refers to the signs that look different in text and in SVG.
pub(super) struct Medium {
    winning_cell: &'static str,
    unmarked_cells: &'static str,
}

pub(super) const FOR_TEXT: Medium =
    Medium { winning_cell: "A cell in brackets", unmarked_cells: "The cells that are left as dots" };
pub(super) const FOR_SVG: Medium =
    Medium { winning_cell: "A cell with a dark ring", unmarked_cells: "The blank cells" };

pub(super) fn sentences(figure: &Figure<Position>, notation: &Notation, medium: &Medium) -> Vec<String> {
    let has = |is_such: &dyn Fn(Mark) -> bool| figure.marks.iter().any(|&mark| is_such(mark));
    let has_threat = |owner| has(&|mark| matches!(mark, Mark::Threat { player, .. } if player == owner));

    let mut sentences: Vec<String> = numbering(figure, notation).into_iter().collect();
    match (has_threat(Player::First), has_threat(Player::Second)) {
        (true, true) => sentences.push("r is a threat of Red's, b one of Blue's, and * one of both.".to_owned()),
        (true, false) => sentences.push("r marks where Red would make four.".to_owned()),
        (false, true) => sentences.push("b marks where Blue would make four.".to_owned()),
        (false, false) => {}
    }
    if has(&|mark| matches!(mark, Mark::Claimed { .. })) {
        sentences.push("r and b are the cells that Red and Blue get.".to_owned());
    }
    if has(&|mark| matches!(mark, Mark::Claimed { wins: true, .. })) {
        sentences.push(format!("{} completes a four, and the other side cannot make one first.", medium.winning_cell));
    }
    if has(&|mark| matches!(mark, Mark::Spare(_))) {
        sentences.push(format!("{} are paired with each other.", medium.unmarked_cells));
    }
    sentences
}

/// Says whose the numbered discs are.
fn numbering(figure: &Figure<Position>, notation: &Notation) -> Option<String> {
    let skipped = figure.numbered.start;
    let first = notation.phrase(&[*figure.moves.get(skipped)?]);
    let player = Position::player_name(figure.board_after(skipped).to_move());

    let mut sentence = format!("1 is {player}'s {first}");
    if skipped > 0 {
        sentence = format!("After the first {}, {sentence}", count(skipped, "move"));
    }
    if figure.numbered.len() > 1 {
        sentence += &format!(", and {player} has the odd numbers");
    }
    Some(sentence + ".")
}
