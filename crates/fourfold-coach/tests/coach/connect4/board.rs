//! A plain Connect Four board that shares no code with the library.

use std::collections::HashSet;

use fourfold::Game;
use fourfold::connect4::{Cell, Position};

/// Each column's discs from the bottom, true for the mover's.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    columns: Vec<Vec<bool>>,
    height: usize,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let grid = position.grid();
        let column = |x| (1..).map_while(|y| grid.disc((x, y))).map(|player| player == position.to_move()).collect();
        Self { columns: (1..=grid.size().width()).map(column).collect(), height: grid.size().height() }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (1..=self.columns.len()).flat_map(|x| (1..=self.height).map(move |y| (x, y)))
    }

    pub fn next_cell(&self, x: usize) -> Cell {
        (x, self.columns[x - 1].len() + 1)
    }

    pub fn playable(&self) -> Vec<Cell> {
        (1..=self.columns.len()).map(|x| self.next_cell(x)).filter(|&(_, y)| y <= self.height).collect()
    }

    fn disc(&self, x: isize, y: isize) -> Option<bool> {
        let column = self.columns.get(usize::try_from(x - 1).ok()?)?;
        column.get(usize::try_from(y - 1).ok()?).copied()
    }

    /// Whether the disc in a cell is the mover's, if there is one.
    pub fn owner(&self, (x, y): Cell) -> Option<bool> {
        self.disc(x as isize, y as isize)
    }

    /// Whether the mover, or else the opponent, would make four in an empty cell.
    pub fn wins_at(&self, mover: bool, (x, y): Cell) -> bool {
        let run = |right: isize, up: isize| {
            (1..).take_while(|step| self.disc(x as isize + right * step, y as isize + up * step) == Some(mover)).count()
        };
        let is_empty = (self.next_cell(x).1..=self.height).contains(&y);
        is_empty && [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(right, up)| run(right, up) + run(-right, -up) >= 3)
    }

    pub fn wins_now(&self, mover: bool) -> Vec<Cell> {
        self.playable().into_iter().filter(|&cell| self.wins_at(mover, cell)).collect()
    }

    /// The board with one more disc of the mover's, or else of the opponent's, and the same mover.
    pub fn with_disc(&self, x: usize, mover: bool) -> Self {
        let mut next = self.clone();
        next.columns[x - 1].push(mover);
        next
    }

    /// The board after a move in column `x`, from the other player's side.
    pub fn after(&self, x: usize) -> Self {
        self.with_disc(x, true).turned()
    }

    /// The same discs, from the other player's side.
    pub fn turned(mut self) -> Self {
        for disc in self.columns.iter_mut().flatten() {
            *disc = !*disc;
        }
        self
    }

    /// Whether the mover wins with moves that each threaten to make four at once.
    pub fn wins_by_force(&self) -> bool {
        if !self.wins_now(true).is_empty() {
            return true;
        }
        self.playable().into_iter().any(|(x, _)| {
            let faced = self.after(x);
            let Some(&(block, _)) = faced.wins_now(false).first() else { return false };
            faced.wins_now(true).is_empty() && faced.after(block).wins_by_force()
        })
    }

    /// Plays out all that the mover can do against answers on top, and between `spares`. The follower must never
    /// lose, and must win if it `has_to_win`.
    pub fn holds_by_following(&self, spares: &[Cell], has_to_win: bool, seen: &mut HashSet<Self>) -> bool {
        let leads = self.playable();
        if leads.is_empty() {
            return !has_to_win;
        }
        if !seen.insert(self.clone()) {
            return true;
        }
        leads.into_iter().all(|lead| {
            let next = self.after(lead.0);
            let other_spare = spares.iter().copied().find(|&spare| spare == next.next_cell(spare.0));
            let answer = if spares.contains(&lead) { other_spare } else { Some(next.next_cell(lead.0)) };
            let Some(answer) = answer.filter(|answer| answer.1 <= self.height) else { return false };
            if self.wins_at(true, lead) {
                return false;
            }
            next.wins_at(true, answer) || next.after(answer.0).holds_by_following(spares, has_to_win, seen)
        })
    }
}
