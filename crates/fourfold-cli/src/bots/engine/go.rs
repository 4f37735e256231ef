//! Parses the arguments of UGI's `go`, and decides how much time to spend on a move.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use fourfold::{Limits, Player};
use fourfold_render::style::sanitised;

use crate::ugi::LONGEST_QUOTED_WORD;

/// This much of a move's time is reserved for stopping the search and sending the reply.
const MOVE_MARGIN: Duration = Duration::from_millis(50);
/// This much of a game's clock is left alone, but an eighth of the clock can always be used.
const CLOCK_MARGIN: Duration = Duration::from_millis(200);
/// The remaining time is divided among at most this many moves, because later moves need less.
const HORIZON: usize = 20;
/// The solver has no depth limit, so each ply of a depth multiplies a limit on the nodes by this.
const NODES_PER_PLY: u64 = 3;
/// A greater depth would overflow the limit on the nodes.
const GREATEST_DEPTH: u64 = 40;
const FEWEST_NODES_FOR_A_DEPTH: u64 = 100;

#[derive(Default)]
pub struct Go {
    pub infinite: bool,
    first_clock: Clock,
    second_clock: Clock,
    move_time: Option<Duration>,
    nodes: Option<u64>,
}

#[derive(Default)]
struct Clock {
    left: Option<Duration>,
    increment: Duration,
}

impl Clock {
    /// The time to spend on one move, in a game that can last `moves_left` more moves.
    fn share(&self, moves_left: usize) -> Option<Duration> {
        let left = self.left?;
        let usable = left.saturating_sub(CLOCK_MARGIN).max(left / 8);
        let own_moves = (moves_left / 2).clamp(2, HORIZON) as u32;
        let share = (usable / own_moves).saturating_add(self.increment / 2);
        Some(share.min(usable / 2))
    }
}

impl Go {
    pub fn parse<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Self> {
        let mut go = Self::default();
        while let Some(word) = words.next() {
            let mut number = || -> Result<u64> {
                let number = words.next().and_then(|number| number.parse::<i64>().ok());
                let number = number.with_context(|| format!("`{word}` needs a number"))?;
                // A referee may send a clock that has just run below zero.
                Ok(number.max(0) as u64)
            };
            match word {
                "infinite" => go.infinite = true,
                "p1time" => go.first_clock.left = Some(Duration::from_millis(number()?)),
                "p2time" => go.second_clock.left = Some(Duration::from_millis(number()?)),
                "p1inc" => go.first_clock.increment = Duration::from_millis(number()?),
                "p2inc" => go.second_clock.increment = Duration::from_millis(number()?),
                "movetime" => go.move_time = Some(Duration::from_millis(number()?)),
                "nodes" => go.nodes = Some(number()?),
                "depth" => go.nodes = Some(nodes_for_depth(number()?)),
                _ => bail!("`go` has no `{}`", sanitised(word, LONGEST_QUOTED_WORD)),
            }
        }
        Ok(go)
    }

    /// Sets `limits` for a move by `mover`, in a game that can last `moves_left` more moves. A bare `go` leaves them as
    /// they are.
    pub fn limit(&self, limits: &mut Limits, mover: Player, moves_left: usize) {
        let clock = match mover {
            Player::First => &self.first_clock,
            Player::Second => &self.second_clock,
        };
        let move_time = self.move_time.map(|time| time - MOVE_MARGIN.min(time / 2));
        let time = [clock.share(moves_left), move_time].into_iter().flatten().min();

        if self.infinite || time.is_some() || self.nodes.is_some() {
            limits.time = time;
            limits.nodes = self.nodes;
        }
    }
}

fn nodes_for_depth(depth: u64) -> u64 {
    NODES_PER_PLY.pow(depth.min(GREATEST_DEPTH) as u32).max(FEWEST_NODES_FOR_A_DEPTH)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(go: &str, mover: Player) -> Option<Duration> {
        let mut limits = Limits::default();
        Go::parse(go.split(' ')).unwrap().limit(&mut limits, mover, 40);
        limits.time
    }

    #[test]
    fn a_move_takes_at_most_half_of_the_movers_clock() {
        for clock in [0, 1, 30, 400, 60_000] {
            let time = time(&format!("p1time 999999 p2time {clock} p1inc 0 p2inc 5000"), Player::Second).unwrap();
            assert!(time <= Duration::from_millis(clock) / 2, "{time:?} of {clock} ms");
        }
    }

    #[test]
    fn a_move_time_keeps_a_margin() {
        assert_eq!(time("movetime 1000", Player::First), Some(Duration::from_millis(950)));
        assert_eq!(time("movetime 20", Player::First), Some(Duration::from_millis(10)));
        assert_eq!(time("infinite", Player::First), None);
    }
}
