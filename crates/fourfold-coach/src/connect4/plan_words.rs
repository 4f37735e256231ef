//! A plan in the players' terms: threats, pairs, odd and even rows, and zugzwang.

use fourfold::Game;
use fourfold::connect4::{Cell, Grid, Notation, Plan, Position};
use fourfold_render::cells::{at, span};
use fourfold_render::english::all_of;

use super::plans::SMALL_PLAN;
use super::{above, column_of};
use crate::Term;

/// How many of a plan's lines a sentence names.
const MOST_NAMED: usize = 2;

/// How two fours work together.
#[derive(Clone, Copy)]
enum Meeting {
    /// Both need this cell.
    Crossing(Cell),
    /// One needs this cell, and the other the cell above it.
    Stack(Cell),
}

/// A plan on the board for which it was proven.
pub struct PlanInWords<'a> {
    plan: &'a Plan,
    position: Position,
    notation: &'a Notation,
}

impl<'a> PlanInWords<'a> {
    pub fn new(plan: &'a Plan, position: Position, notation: &'a Notation) -> Self {
        Self { plan, position, notation }
    }

    fn grid(&self) -> &Grid {
        self.position.grid()
    }

    fn needed(&self, four: &[Cell; 4]) -> Vec<Cell> {
        four.iter().copied().filter(|&cell| self.grid().disc(cell).is_none()).collect()
    }

    fn shown(&self) -> &'a [[Cell; 4]] {
        &self.plan.fours[..self.plan.fours.len().min(SMALL_PLAN)]
    }

    /// The fours that the text names: two that work together, or else the most complete ones on different lines.
    fn named(&self) -> Vec<[Cell; 4]> {
        if let Some((couple, _)) = self.meeting() {
            return couple.to_vec();
        }
        let mut named: Vec<[Cell; 4]> = Vec::new();
        for four in self.shown() {
            if named.len() < MOST_NAMED && !named.iter().any(|other| overlap(other, four)) {
                named.push(*four);
            }
        }
        named
    }

    /// What the plan is made of. It completes the sentence "Red wins with …".
    pub fn parts(&self) -> String {
        let named = self.named();
        let parts = match &named.iter().map(|four| self.part(four)).collect::<Vec<_>>()[..] {
            [first, second] if first == second => format!("{first} and another like it"),
            // A cell's name has a comma in it, so a comma must also end it.
            [first, second] if first.contains(',') => format!("{first}, and {second}"),
            parts => all_of(parts),
        };
        let has_others = self.plan.fours.iter().any(|four| !named.iter().any(|line| overlap(line, four)));
        match self.plan.fours.len() - self.shown().len() {
            0 if !has_others => parts,
            0 => format!("{parts}, helped by the rest of the fours that are drawn"),
            hidden => format!("{parts}, helped by other fours, {hidden} of them not drawn"),
        }
    }

    fn part(&self, four: &[Cell; 4]) -> String {
        let needed = self.needed(four);
        let parity = self.favourable_parity(&needed).filter(|_| self.plan.needs_zugzwang == Some(true));
        match (&needed[..], parity) {
            (&[threat], Some(parity)) => format!("an {parity} threat {}", at(self.notation, threat)),
            (&[threat], None) => format!("a threat {}", at(self.notation, threat)),
            ([_, _], Some(parity)) if !is_level(four) => {
                format!("a pair {} whose empty cells are on {parity} rows", self.place(four, None))
            }
            ([_, _], _) => format!("a pair {}", self.place(four, parity)),
            _ => format!("room for a four {}", self.place(four, parity)),
        }
    }

    /// `odd` or `even`, if all the `cells` are on the rows that the winner tends to get as the board fills.
    fn favourable_parity(&self, cells: &[Cell]) -> Option<&'static str> {
        // With an even number of rows, the player who fills the last cell gets the even ones.
        let moves_last = (self.position.to_move() == self.plan.player) == (self.position.empty_cells() % 2 == 1);
        let is_favourable = |&(x, row): &Cell| {
            let is_playable = row == 1 || self.grid().disc((x, row - 1)).is_some();
            row > 1 && row.is_multiple_of(2) == moves_last && !(is_playable && cells.len() == 1)
        };
        let applies = self.grid().size().height().is_multiple_of(2) && cells.iter().all(is_favourable);
        applies.then_some(if moves_last { "even" } else { "odd" })
    }

    fn place(&self, four: &[Cell; 4], parity: Option<&str>) -> String {
        let [first, second, ..] = *four;
        if is_level(four) {
            parity.map_or(format!("in row {}", first.1), |parity| format!("in the {parity} row {}", first.1))
        } else if first.0 == second.0 {
            format!("in column {}", self.notation.column_name(column_of(first)))
        } else if self.notation.names_cells {
            format!("on the diagonal {}", span(self.notation, four))
        } else {
            format!("on a {} diagonal", if second.1 > first.1 { "rising" } else { "falling" })
        }
    }

    /// The part of the plan that has this cell, as in `the pair in row 2`.
    pub fn part_with(&self, taken: Cell) -> String {
        let Some(four) = self.plan.fours.iter().find(|four| four.contains(&taken)) else { return "it".to_owned() };
        match self.needed(four).len() {
            1 => "the threat".to_owned(),
            2 => format!("the pair {}", self.place(four, None)),
            _ => format!("the line {}", self.place(four, None)),
        }
    }

    /// The sentences that say why the loser cannot stop it.
    pub fn workings(&self) -> Vec<String> {
        let loser = self.notation.player_name(!self.plan.player);
        if let [four] = &self.plan.fours[..]
            && self.needed(four).len() == 1
            && self.plan.needs_zugzwang == Some(true)
        {
            return vec![format!("{loser} will run out of other moves, and have to play beneath it.")];
        }

        let ending = self.plan.needs_zugzwang.map(|needs_zugzwang| match (needs_zugzwang, self.plan.fours.len()) {
            (true, _) => format!("{loser} will run out of safe moves, which is zugzwang"),
            (false, 1) => format!("{loser} cannot block it"),
            (false, _) => format!("{loser} cannot block them all"),
        });
        let meeting = self.meeting().map(|(_, meeting)| match meeting {
            Meeting::Crossing(shared) => {
                format!("The two cross {}, where one disc serves both", at(self.notation, shared))
            }
            Meeting::Stack(lower) => format!(
                "One needs the cell {} and the other the cell above it, so a block on the first opens the second",
                at(self.notation, lower)
            ),
        });
        meeting.into_iter().chain(ending).map(|sentence| sentence + ".").collect()
    }

    /// Two of the drawn fours that work together, and how. Those that need the fewest cells are preferred.
    fn meeting(&self) -> Option<([[Cell; 4]; 2], Meeting)> {
        let shown = self.shown();
        let couples = (0..shown.len()).flat_map(|later| (0..later).map(move |earlier| [shown[earlier], shown[later]]));
        let meetings = couples.filter(|[one, other]| !overlap(one, other)).filter_map(|couple| {
            let [these, those] = couple.map(|four| self.needed(&four));
            let beneath =
                |lower: &[Cell], upper: &[Cell]| lower.iter().copied().find(|&cell| upper.contains(&above(cell)));
            let crossing = these.iter().copied().find(|cell| those.contains(cell)).map(Meeting::Crossing);
            let stack = beneath(&these, &those).or_else(|| beneath(&those, &these)).map(Meeting::Stack);
            Some((these.len() + those.len(), couple, crossing.or(stack)?))
        });
        meetings.min_by_key(|&(needed, ..)| needed).map(|(_, couple, meeting)| (couple, meeting))
    }

    pub fn terms(&self) -> Vec<Term> {
        let needs: Vec<Vec<Cell>> = self.named().iter().map(|four| self.needed(four)).collect();
        let is_zugzwang = self.plan.needs_zugzwang == Some(true);
        let has_parity = needs.iter().any(|needed| self.favourable_parity(needed).is_some());
        let terms = [
            (Term::Plan, true),
            (Term::Threat, needs.iter().any(|needed| needed.len() <= 2)),
            (Term::Pair, needs.iter().any(|needed| needed.len() == 2)),
            (Term::Zugzwang, is_zugzwang),
            (Term::OddAndEven, is_zugzwang && has_parity),
        ];
        terms.into_iter().filter(|&(_, is_used)| is_used).map(|(term, _)| term).collect()
    }
}

fn is_level([first, second, ..]: &[Cell; 4]) -> bool {
    first.1 == second.1
}

/// Whether two fours share at least two cells, and so lie on one line.
fn overlap(one: &[Cell; 4], other: &[Cell; 4]) -> bool {
    one.iter().filter(|cell| other.contains(cell)).count() >= 2
}
