//! Parses the arguments of UGI's `go`, and decides how much time to spend on a move.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use fourfold::{Limits, Player};
use fourfold_report::style::sanitised;

/// Time reserved for stopping the search and sending the reply.
const MARGIN: Duration = Duration::from_millis(50);
/// The remaining time is divided among at most this many moves, because later moves need less.
const HORIZON: usize = 20;

#[derive(Default)]
pub struct Go {
    pub infinite: bool,
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    move_time: Option<Duration>,
    nodes: Option<u64>,
}

impl Go {
    pub fn parse<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Self> {
        let mut go = Self::default();
        while let Some(word) = words.next() {
            let mut number = || {
                let number = words.next().and_then(|number| number.parse::<i64>().ok());
                // A referee may send a clock that has just run below zero.
                number.map(|number| number.max(0) as u64).with_context(|| format!("`{word}` needs a number"))
            };
            match word {
                "infinite" => go.infinite = true,
                "p1time" | "p2time" => {
                    go.clocks[usize::from(word == "p2time")] = Some(Duration::from_millis(number()?))
                }
                "p1inc" | "p2inc" => go.increments[usize::from(word == "p2inc")] = Duration::from_millis(number()?),
                "movetime" => go.move_time = Some(Duration::from_millis(number()?)),
                "nodes" => go.nodes = Some(number()?),
                // The solver has no depth limit, so a depth D is approximated by a limit of 3^D nodes.
                "depth" => go.nodes = Some(3u64.saturating_pow(number()?.min(40) as u32).max(100)),
                _ => bail!("`go` has no `{}`", sanitised(word, 20)),
            }
        }
        Ok(go)
    }

    /// Sets `limits` for a move by `mover`, in a game that can last `moves_left` more moves.
    pub fn limit(&self, limits: &mut Limits, mover: Player, moves_left: usize) {
        let safely = |time: Duration| time - MARGIN.min(time / 2);
        let share = self.clocks[mover as usize].map(|clock| {
            let usable = clock.saturating_sub(4 * MARGIN).max(clock / 8);
            (usable / (moves_left / 2).clamp(2, HORIZON) as u32)
                .saturating_add(self.increments[mover as usize] / 2)
                .min(usable / 2)
        });
        let time = [share, self.move_time.map(safely)].into_iter().flatten().min();
        if self.infinite || time.is_some() || self.nodes.is_some() {
            (limits.time, limits.nodes) = (time, self.nodes);
        }
    }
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
