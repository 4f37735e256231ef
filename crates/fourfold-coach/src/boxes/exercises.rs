//! The goals of Dots and Boxes' exercises, and why a try fails.

use fourfold::boxes::{Line, Position};
use fourfold::{Game, Outcome, Player};
use fourfold_render::english::count;

use super::kinds::Point;
use super::regions::given_by;
use super::words::{name, result};
use super::{Mistake, answers};
use crate::exercise::{SetExercises, WrongTry, least_score_to_keep};
use crate::game::{after, starting_with};
use crate::oracle::Oracle;
use crate::{Answer, Exercise, Goal, Reason, Refutation, Term};

/// With at most this many lines left, an exercise is played to its end.
const FEW_LINES: usize = 16;
/// A refutation waits for the opponent to take a box, if that comes within this many moves.
const LONGEST_WAIT: usize = 8;

impl SetExercises<Self> for Position {
    fn find_goal(start: &Self, outcome: Outcome, oracle: &mut Oracle<'_, Self>) -> Option<(Goal, i32)> {
        let goal = if start.lines_left() <= FEW_LINES { Goal::PlayOut } else { Goal::OneTurn };
        Some((goal, least_score_to_keep(start, outcome, oracle)?))
    }

    fn has_won_on_points(position: &Self, player: Player) -> bool {
        let (across, down) = position.size().in_boxes();
        2 * position.boxes(player) > across * down
    }

    fn refute(wrong: &WrongTry<'_, Self>, oracle: &mut Oracle<'_, Self>) -> Refutation<Self> {
        let WrongTry { exercise, position, tried, outcome, reply } = wrong;
        let Some(rest) = oracle.principal_variation(&after(position, &[*tried])) else {
            let text = match outcome {
                Outcome::Loss => format!("With best play from here, {} wins.", name(!position.to_move())),
                Outcome::Draw | Outcome::Win => "With best play from here, the game is only a draw.".to_owned(),
            };
            return Refutation { line: starting_with(*tried, reply.as_slice()), text, terms: Vec::new() };
        };
        let variation = starting_with(*tried, &rest);
        let result = format!("With best play from here, {}.", result(&after(position, &variation), None));

        let line = through_the_reply(position, &variation).to_vec();
        let is_needless_gift = !position.has_capturable_box() && !position.safe_lines().is_empty();
        if is_needless_gift && position.chain_of(*tried).is_some() {
            let boxes = count(given_by(position, *tried), "box");
            let text =
                format!("This gives a box its third side, so {} can take {boxes}. {result}", name(!position.to_move()));
            return Refutation { line, text, terms: vec![Term::SafeLine, Term::Chain] };
        }

        let rating = oracle.rate(position, *tried);
        let reason = rating.and_then(|rating| Reason::find(position, &rating, exercise.notation, oracle));
        let (text, terms) = match reason.filter(|reason| is_telling(&reason.kind)) {
            Some(reason) => (format!("{} {result}", reason.text_without_answer()), reason.terms()),
            None => (result, Vec::new()),
        };
        Refutation { line, text, terms }
    }

    fn explain_solution(exercise: &Exercise<Self>, moves: &[Line], oracle: &mut Oracle<'_, Self>) -> Answer<Self> {
        answers::find(exercise, moves, oracle)
    }
}

/// Whether a reason says more than the result does.
fn is_telling(kind: &Mistake) -> bool {
    kind.comparison().is_none_or(|comparison| !matches!(comparison.point(), Point::TooFarOff | Point::Endings))
}

/// The start of `variation`, to the end of the opponent's first turn that takes a box soon, or else of their first turn.
fn through_the_reply<'a>(start: &Position, variation: &'a [Line]) -> &'a [Line] {
    let mut position = start.clone();
    let mut is_opponents = Vec::new();
    let mut first_capture = None;
    for (index, &line) in variation.iter().enumerate() {
        is_opponents.push(position.to_move() != start.to_move());
        if is_opponents[index] && position.takes_a_box(line) && index <= LONGEST_WAIT {
            first_capture.get_or_insert(index);
        }
        position = after(&position, &[line]);
    }
    let Some(within) = first_capture.or_else(|| is_opponents.iter().position(|&is| is)) else { return variation };
    let rest_of_turn = is_opponents[within..].iter().take_while(|&&is| is).count();
    &variation[..within + rest_of_turn]
}
