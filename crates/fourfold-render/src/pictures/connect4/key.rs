//! The sentences that say what the signs in a figure mean.

use fourfold::connect4::{Notation, Position};
use fourfold::{Game, Player};

use super::{Marks, letter};
use crate::cells::span;
use crate::english::count;
use crate::{Figure, GameNotation, Mark};

/// How a key refers to the signs that look different in text and in SVG.
pub(super) struct Medium {
    winning_cell: &'static str,
    unmarked_cells: &'static str,
    planned_cells: &'static str,
}

pub(super) const FOR_TEXT: Medium = Medium {
    winning_cell: "A cell in brackets",
    unmarked_cells: "The cells that are left as dots",
    planned_cells: "Brackets mark",
};
pub(super) const FOR_SVG: Medium = Medium {
    winning_cell: "A cell with a dark ring",
    unmarked_cells: "The blank cells",
    planned_cells: "Outlines mark",
};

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
    if let Some((mistake, better)) = figure.mistake.zip(figure.better) {
        let (sign, role, column) =
            if figure.moves[0] == mistake { ("!", "better move", better) } else { ("?", "mistake", mistake) };
        sentences.push(format!("{sign} marks the {role}, {}.", notation.phrase_in(&figure.start, &[column])));
    }
    sentences.extend(plan(figure, notation, medium));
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

/// Lists the fours of a plan, since they may cross and overlap.
fn plan(figure: &Figure<Position>, notation: &Notation, medium: &Medium) -> Vec<String> {
    let marks = Marks::of(figure);
    let Some((_, player)) = marks.fours().next() else { return Vec::new() };
    let name = notation.player_name(player);
    let mark = letter(notation, player).to_lowercase();
    let mut lines =
        vec![format!("{} these fours of {name}'s, and {mark} a cell that is still needed:", medium.planned_cells)];
    lines.extend(marks.fours().map(|(cells, _)| format!("- {}", span(notation, &cells))));
    lines
}

/// Says what the numbered discs are.
fn numbering(figure: &Figure<Position>, notation: &Notation) -> Option<String> {
    let skipped = figure.numbered.start;
    let board = figure.board_after(skipped);
    let first = notation.phrase_in(&board, &[*figure.moves.get(skipped)?]);
    let player = notation.player_name(board.to_move());

    let role = match figure.moves.first().copied() {
        first if first == figure.mistake => "the mistake",
        first if first == figure.better => "the better move",
        _ => "the next move",
    };
    let mut sentence = if skipped == 0 {
        format!("Disc 1 is {role}: {player} plays {first}.")
    } else {
        format!("Disc 1 comes {} after {role}: {player} plays {first}.", count(skipped, "move"))
    };
    if figure.numbered.len() > 1 {
        sentence += " The other numbered discs follow in turn.";
    }
    Some(sentence)
}
