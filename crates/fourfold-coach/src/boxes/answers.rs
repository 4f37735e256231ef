//! Why the solution of a Dots and Boxes exercise works. Its point is in its first turn.

use fourfold::Game;
use fourfold::boxes::{Chain, Line, Position};
use fourfold_render::GameNotation;
use fourfold_render::english::{capitalised, count};

use super::kinds::wants_even;
use super::regions::{self, given_by};
use super::words::{course, name};
use super::{Ending, Purpose, Turn, control_words, figures};
use crate::game::after;
use crate::oracle::Oracle;
use crate::puzzle::MakePuzzles;
use crate::{Answer, Exercise, Figure, Goal, Term, Theme};

/// What the first turn of a solution is about.
#[derive(Clone, Copy)]
enum Point {
    /// It takes the last boxes of a chain or a loop, where declining this many is proven to be wrong.
    TakesAll(usize),
    /// It takes every box that is left.
    Finishes,
    DoubleDeals(Line, usize),
    HardHeartedHandout(Line),
    Sacrifices(Line, usize),
    Safe(Line),
    /// It gives this many boxes, and no line gives fewer.
    GivesLeast(Line, usize),
    /// It opens a loop, though a chain is left.
    OpensLoop(Line),
    Gives(Line, usize),
}

/// Explains `moves`, which reach the goal of `exercise`.
pub fn find(exercise: &Exercise<Position>, moves: &[Line], oracle: &mut Oracle<'_, Position>) -> Answer<Position> {
    let start = &exercise.start;
    let turn = &moves[..turn_length(start, moves)];
    let point = Point::of(exercise, turn, oracle);
    let rest = oracle.principal_variation(&after(start, moves));
    let ending = rest.map(|rest| Ending::of(start, &[moves, &rest].concat()));
    let fights_for_control = match point {
        // Where every safe line is the same move, there is no count to choose.
        Point::Safe(_) => !start.has_capturable_box() && !Position::are_one_move(start, &start.safe_lines()),
        Point::Sacrifices(..) => true,
        _ => false,
    };
    let wins_count =
        fights_for_control && ending.as_ref().is_some_and(|ending| wins_the_count(start, turn, ending, oracle));

    let mut sentences = vec![point.sentence(exercise, ending.as_ref())];
    let mut terms = point.terms();
    let mut marks = Vec::new();
    if let Some(ending) = &ending {
        if wins_count {
            sentences.push(rule(start, ending));
            terms.extend([Term::Control, Term::DoubleDealing]);
        }
        let scope = if exercise.goal == Goal::PlayOut { "In this game" } else { "In one way of playing on" };
        sentences.push(format!("{scope}, {}.", course(ending, None)));
        terms.extend(ending.regions.iter().any(|region| region.is_loop).then_some(Term::Loop));
        marks = figures::of_regions(start, ending).marks;
    }

    let figure = Figure::new(start, turn, marks);
    let (theme, depth) = ending.and_then(|ending| point.theme(start, turn, &ending, wins_count)).unzip();
    let terms = crate::terms::sorted(terms);
    Answer { theme, depth: depth.unwrap_or(turn.len()), text: sentences.join(" "), terms, figure }
}

fn turn_length(start: &Position, moves: &[Line]) -> usize {
    let mut lengths = 1..moves.len();
    lengths.find(|&length| after(start, &moves[..length]).to_move() != start.to_move()).unwrap_or(moves.len())
}

/// Whether the turn is proven to get control, and the long chains of `ending` show why.
fn wins_the_count(start: &Position, turn: &[Line], ending: &Ending, oracle: &mut Oracle<'_, Position>) -> bool {
    let player = start.to_move();
    let chains = regions::chains(&ending.regions).count();
    turn.len() == 1
        && chains > 0
        && chains.is_multiple_of(2) == wants_even(start)
        && ending.regions.iter().all(|region| region.opener != player)
        && oracle.control(&after(start, turn)) == Some(player)
}

/// The long chain rule, as it works out in `ending`.
fn rule(start: &Position, ending: &Ending) -> String {
    let player = start.to_move();
    let chains = regions::chains(&ending.regions).count();
    format!("{}, and gets {chains} here, so {} has control.", control_words::aim(start, player), name(player))
}

/// The double-deal that the capture `line` passes up, and how many boxes it would decline.
fn passed_double_deal(position: &Position, line: Line) -> Option<(Line, usize)> {
    let chain = position.chain_of(line).filter(|_| position.takes_a_box(line))?;
    Some((chain.double_dealing_move(position)?, chain.boxes.len()))
}

impl Point {
    fn of(exercise: &Exercise<Position>, turn: &[Line], oracle: &mut Oracle<'_, Position>) -> Self {
        let start = &exercise.start;
        let Some((line, purpose)) = Turn::first_of(start, turn).last else { return Self::Finishes };
        let position = after(start, &turn[..turn.len() - 1]);
        let is_least = |boxes| position.moves().into_iter().all(|line| given_by(&position, line) >= boxes);
        let taken_for_good = match purpose {
            Purpose::DoubleDeal(_) => None,
            _ => Self::takes_all(exercise, turn, oracle),
        };
        taken_for_good.unwrap_or_else(|| match purpose {
            Purpose::DoubleDeal(boxes) => Self::DoubleDeals(line, boxes),
            Purpose::HardHeartedHandout => Self::HardHeartedHandout(line),
            Purpose::Sacrifice(boxes) => Self::Sacrifices(line, boxes),
            Purpose::Safe => Self::Safe(line),
            Purpose::Handout(boxes) if is_least(boxes) => Self::GivesLeast(line, boxes),
            Purpose::Handout(_) if position.chain_of(line).as_ref().is_some_and(Chain::is_loop) => {
                Self::OpensLoop(line)
            }
            Purpose::Handout(boxes) => Self::Gives(line, boxes),
        })
    }

    /// The point of a turn that passes up a double-deal, if that would have been wrong.
    fn takes_all(exercise: &Exercise<Position>, turn: &[Line], oracle: &mut Oracle<'_, Position>) -> Option<Self> {
        let start = &exercise.start;
        for (made, &line) in turn.iter().enumerate().rev() {
            let position = after(start, &turn[..made]);
            if let Some((double_deal, boxes)) = passed_double_deal(&position, line)
                && position.safe_lines().is_empty()
                && oracle.score(&position, double_deal).is_some_and(|score| score < exercise.least_score)
            {
                return Some(Self::TakesAll(boxes));
            }
        }
        None
    }

    /// The line that makes the point.
    fn line(self) -> Option<Line> {
        match self {
            Self::TakesAll(_) | Self::Finishes => None,
            Self::HardHeartedHandout(line) | Self::Safe(line) | Self::OpensLoop(line) => Some(line),
            Self::DoubleDeals(line, _)
            | Self::Sacrifices(line, _)
            | Self::GivesLeast(line, _)
            | Self::Gives(line, _) => Some(line),
        }
    }

    fn sentence(self, Exercise { start, notation, .. }: &Exercise<Position>, ending: Option<&Ending>) -> String {
        let player = name(start.to_move());
        let opponent = name(!start.to_move());
        let line = self.line().map(|line| capitalised(&notation.phrase(&[line]))).unwrap_or_default();
        match self {
            Self::TakesAll(boxes) => {
                let keeps_control = ending.is_some_and(|ending| ending.is_opened_by(!start.to_move()));
                let why = if keeps_control {
                    format!("{player} does not need it to make {opponent} open first")
                } else {
                    "control is not worth that here".to_owned()
                };
                format!("{player} takes every box on offer. Double-dealing would give {boxes} boxes away, and {why}.")
            }
            Self::Finishes => format!("{player} takes all the boxes that are left."),
            Self::DoubleDeals(_, boxes) => {
                format!("{line} double-deals. It gives {opponent} {boxes} boxes, but {opponent} then has to move.")
            }
            Self::HardHeartedHandout(_) => format!(
                "{line} opens a chain of 2 in the middle. {opponent} cannot double-deal there, and has to move after \
                 taking it."
            ),
            Self::Sacrifices(_, boxes) => {
                format!("{line} sacrifices {} while a safe line is left.", count(boxes, "box"))
            }
            Self::Safe(_) => format!("{line} is safe, since it gives no box a third side."),
            Self::GivesLeast(_, boxes) => {
                format!("No safe line is left. {line} gives away {}, and no line gives less.", count(boxes, "box"))
            }
            Self::OpensLoop(_) => format!(
                "{line} opens a loop. Double-dealing there costs {opponent} four boxes, where a chain would cost two."
            ),
            Self::Gives(_, boxes) => {
                format!("No safe line is left, and {} gives away {}.", line.to_lowercase(), count(boxes, "box"))
            }
        }
    }

    fn terms(self) -> Vec<Term> {
        let of_point: &[Term] = match self {
            Self::TakesAll(_) | Self::DoubleDeals(..) | Self::HardHeartedHandout(_) => &[Term::DoubleDealing],
            Self::OpensLoop(_) => &[Term::Loop, Term::DoubleDealing],
            Self::Sacrifices(..) => &[Term::SafeLine, Term::Sacrifice],
            Self::Safe(_) | Self::GivesLeast(..) | Self::Gives(..) => &[Term::SafeLine],
            Self::Finishes => &[],
        };
        [&[Term::Chain], of_point].concat()
    }

    /// The theme and the depth of a turn whose first line makes the point.
    fn theme(self, start: &Position, turn: &[Line], ending: &Ending, wins_count: bool) -> Option<(Theme, usize)> {
        // Each long chain that is still to come must be counted, and a loop is harder to see through.
        let to_count = ending.regions.iter().map(|region| if region.is_loop { 2 } else { 1 }).sum::<usize>();
        let to_foresee = 2 + ending.distance();
        match self {
            Self::TakesAll(boxes) if passed_double_deal(start, turn[0]).is_some() => {
                Some((Theme::TakeEverything, boxes + to_count))
            }
            _ if turn.len() > 1 => None,
            Self::DoubleDeals(_, boxes) if to_count > 0 => Some((Theme::DoubleDealing, boxes + to_count)),
            Self::HardHeartedHandout(_) if to_count > 0 => Some((Theme::HardHeartedHandout, 3 + to_count)),
            Self::Sacrifices(..) if wins_count => Some((Theme::Sacrifice, 2 + to_foresee)),
            Self::Safe(_) if wins_count => Some((Theme::Control, to_foresee)),
            Self::GivesLeast(..) => Some((Theme::WhichChain, 1 + to_count)),
            Self::OpensLoop(_) => Some((Theme::WhichChain, 4 + to_count)),
            _ => None,
        }
    }
}
