//! The sentences that say what the signs in a figure mean.

use fourfold::connect4::{Notation, Position};
use fourfold::{Game, Player};

use super::letter;
use crate::english::count;
use crate::{Figure, GameNotation, Mark};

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

    let players = [Player::First, Player::Second];
    let [first, second] = players.map(|player| notation.player_name(player));
    let [first_mark, second_mark] = players.map(|player| letter(notation, player).to_lowercase());

    let mut sentences = Vec::new();
    for player in players.into_iter().filter(|&player| letter(notation, player) != notation.disc(player)) {
        sentences.push(format!("{} is a disc of {}'s.", letter(notation, player), notation.player_name(player)));
    }
    sentences.extend(numbering(figure, notation));
    match (has_threat(Player::First), has_threat(Player::Second)) {
        (true, true) => sentences.push(format!(
            "{first_mark} is a threat of {first}'s, {second_mark} one of {second}'s, and * one of both."
        )),
        (true, false) => sentences.push(format!("{first_mark} marks where {first} would make four.")),
        (false, true) => sentences.push(format!("{second_mark} marks where {second} would make four.")),
        (false, false) => {}
    }
    if has(&|mark| matches!(mark, Mark::Claimed { .. })) {
        sentences.push(format!("{first_mark} and {second_mark} are the cells that {first} and {second} get."));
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
    let player = notation.player_name(figure.board_after(skipped).to_move());

    let role = match (figure.mistake, figure.better) {
        (Some(_), _) => "the mistake",
        (None, Some(_)) => "the better move",
        (None, None) => "",
    };
    let mut sentence = match (skipped, role) {
        (0, "") => format!("1 is {player}'s {first}"),
        (0, _) => format!("1 is {role}, {player}'s {first}"),
        (_, "") => format!("After the first {}, 1 is {player}'s {first}", count(skipped, "move")),
        _ => format!("After {}, starting with {role}, 1 is {player}'s {first}", count(skipped, "move")),
    };
    if figure.numbered.len() > 1 {
        sentence += ", and the players take turns";
    }
    Some(sentence + ".")
}
