//! A plan in the players' terms: threats, pairs, odd and even rows, and zugzwang.

use fourfold::Game;
use fourfold::connect4::{Cell, Grid, Notation, Plan, Position};
use fourfold_render::cells::{cell, span};
use fourfold_render::english::{all_of, count};

use super::plans::SMALL_PLAN;
use super::{above, column_of};
use crate::Term;

/// How many of a plan's lines a sentence names.
const MOST_NAMED: usize = 2;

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

    /// The most complete four of each row, column or diagonal. A player sees the others there as the same pair.
    fn lines(&self) -> Vec<&'a [Cell; 4]> {
        let mut lines: Vec<&[Cell; 4]> = Vec::new();
        for four in &self.plan.fours {
            if !lines.iter().any(|line| overlap(line, four)) {
                lines.push(four);
            }
        }
        lines
    }

    /// What the plan is made of. It completes the sentence "Red wins with …".
    pub fn parts(&self) -> String {
        let lines = self.lines();
        let named = &lines[..lines.len().min(MOST_NAMED)];
        let mut parts: Vec<String> = named.iter().map(|four| self.part(four)).collect();
        if let [first, second] = &mut parts[..]
            && first == second
        {
            "another like it".clone_into(second);
        }
        let others = self.plan.fours.iter().filter(|four| !named.iter().any(|line| overlap(line, four))).count();
        if others > 0 {
            parts.push(count(others, "other four"));
        }
        // A cell's name has a comma in it, so a comma must also end it.
        match &parts[..] {
            [first, second] if first.contains(',') => format!("{first}, and {second}"),
            [first, second, third] => format!("{first}, {second}, and {third}"),
            _ => all_of(parts),
        }
    }

    fn part(&self, four: &[Cell; 4]) -> String {
        let needed = self.needed(four);
        let parity = self.favourable_parity(&needed).filter(|_| self.plan.needs_zugzwang == Some(true));
        match (&needed[..], parity) {
            (&[threat], Some(parity)) => format!("an {parity} threat in {}", cell(self.notation, threat)),
            (&[threat], None) => format!("a threat in {}", cell(self.notation, threat)),
            ([_, _], Some(parity)) if !is_level(four) => {
                format!("a pair {} whose empty cells are on {parity} rows", self.place(four, None))
            }
            ([_, _], _) => format!("a pair {}", self.place(four, parity)),
            _ => format!("a four {}", self.place(four, parity)),
        }
    }

    /// `odd` or `even`, if all the `cells` are on the rows that the winner tends to get as the board fills.
    fn favourable_parity(&self, cells: &[Cell]) -> Option<&'static str> {
        // With an even number of rows, the player who fills the last cell gets the even ones.
        let moves_last = (self.position.to_move() == self.plan.player) == (self.position.empty_cells() % 2 == 1);
        let is_favourable = |&(_, row): &Cell| row > 1 && row.is_multiple_of(2) == moves_last;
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
            _ => format!("a four {}", self.place(four, None)),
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
        match (self.meeting(), ending) {
            (Some(meeting), Some(ending)) => vec![format!("{meeting}, and {ending}.")],
            (meeting, ending) => meeting.or(ending).map(|sentence| sentence + ".").into_iter().collect(),
        }
    }

    /// Where two of the drawn fours work together. Those with the most discs are considered first.
    fn meeting(&self) -> Option<String> {
        let shown = self.shown();
        let subject = if self.lines().len() == 2 { "They" } else { "Two of the fours" };
        let mut couples =
            (0..shown.len()).flat_map(|later| (0..later).map(move |earlier| (shown[earlier], shown[later])));
        couples.find_map(|(one, other)| {
            let (these, those) = (self.needed(&one), self.needed(&other));
            if overlap(&one, &other) || these.len() + those.len() > 5 {
                return None;
            }
            if let Some(&shared) = these.iter().find(|cell| those.contains(cell)) {
                return Some(format!("{subject} cross in {}", cell(self.notation, shared)));
            }
            let beneath =
                |lower: &[Cell], upper: &[Cell]| lower.iter().copied().find(|&cell| upper.contains(&above(cell)));
            let stacked = beneath(&these, &those).or_else(|| beneath(&those, &these))?;
            let column = self.notation.column_name(column_of(stacked));
            Some(format!("{subject} need cells in column {column} that are one above the other"))
        })
    }

    pub fn terms(&self) -> Vec<Term> {
        let lines = self.lines();
        let needs: Vec<Vec<Cell>> = lines.iter().take(MOST_NAMED).map(|four| self.needed(four)).collect();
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
