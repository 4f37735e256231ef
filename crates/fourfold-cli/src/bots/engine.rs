//! `GAME engine`.

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use fourfold::{Choice, Ending, Game, Level, Player, Solver};
use fourfold_report::format::Format;
use fourfold_report::style::harmless;

use super::go::Go;
use crate::input;
use crate::options::{Effort, GameOptions, LevelName, MOST_MEMORY, MOST_THREADS, Position, Seed};
use crate::output::Out;
use crate::status::Status;
use crate::ugi::Ugi;

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    #[command(flatten)]
    board: G,
    /// How well it plays
    #[arg(long, value_enum, default_value = "full")]
    level: LevelName,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    effort: Effort,
}

/// Answers at once, from whichever thread. If nobody is listening there is nothing left to do.
fn send(line: &str) {
    let mut stdout = std::io::stdout().lock();
    if writeln!(stdout, "{line}").and_then(|()| stdout.flush()).is_err() {
        std::process::exit(0);
    }
}

struct Search {
    thread: JoinHandle<()>,
    stop: Arc<AtomicBool>,
    infinite: bool,
}

struct Engine<G: GameOptions> {
    start: Position<G>,
    /// None after a `position` that was refused, so that no move is made for the wrong board.
    position: Option<Position<G>>,
    effort: Effort,
    level: Level,
    seed: u64,
    solver: Arc<Solver<Position<G>>>,
    search: Option<Search>,
}

pub fn run<G: GameOptions>(args: &Args<G>, _: &Out) -> Result<Status> {
    let start = args.board.notation().start().position().clone();
    let mut engine = Engine::<G> {
        position: Some(start.clone()),
        start,
        effort: args.effort.clone(),
        level: args.level.level(),
        seed: args.seed.get(),
        solver: Arc::new(Solver::new(&args.effort.settings())),
        search: None,
    };
    for line in input::lines(std::io::stdin()) {
        if line == "quit" {
            engine.finish_search(true);
            break;
        }
        if let Err(error) = engine.obey(&line) {
            send(&format!("info string error: {error:#}"));
        }
    }
    engine.finish_search(false);
    Ok(Status::Answered)
}

impl<G: GameOptions> Engine<G> {
    fn obey(&mut self, line: &str) -> Result<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            [] => {}
            ["ugi"] => {
                send(concat!("id name fourfold ", env!("CARGO_PKG_VERSION"), "\nid author the fourfold developers"));
                send(&format!("option name hash type spin default {} min 1 max {MOST_MEMORY}", self.effort.memory));
                send(&format!(
                    "option name threads type spin default {} min 1 max {MOST_THREADS}",
                    self.effort.threads()
                ));
                send("ugiok");
            }
            ["isready"] => send("readyok"),
            ["uginewgame"] => self.position = Some(self.start.clone()),
            ["setoption", "name", name, "value", value] => self.set_option(name, value)?,
            ["position", ref setup @ ..] => {
                self.position = None;
                self.position = Some(self.set_up(setup)?);
            }
            ["query", question] => send(&format!("response {}", self.answer(question)?)),
            ["go", ref limits @ ..] => self.go(limits).inspect_err(|_| send("bestmove none"))?,
            ["stop"] => self.finish_search(true),
            _ => bail!("unknown command `{}`", harmless(line, 40)),
        }
        Ok(())
    }

    fn position(&self) -> Result<&Position<G>> {
        self.position.as_ref().context("the last position was refused")
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<()> {
        let within = |most: u64| {
            value
                .parse()
                .ok()
                .filter(|number| (1..=most as usize).contains(number))
                .with_context(|| format!("the value must be from 1 to {most}"))
        };
        match name.to_lowercase().as_str() {
            "threads" => self.effort.threads = Some(within(MOST_THREADS)?),
            "hash" => self.effort.memory = within(MOST_MEMORY)?,
            _ => bail!("unknown option `{}`", harmless(name, 40)),
        }
        self.solver = Arc::new(Solver::new(&self.effort.settings()));
        Ok(())
    }

    fn set_up(&self, words: &[&str]) -> Result<Position<G>> {
        let (setup, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let mut position = match setup {
            ["startpos"] => self.start.clone(),
            ["fen", fen @ ..] => G::Notation::parse_fen(&fen.join(" "))?,
            _ => bail!("`position` takes `startpos` or `fen`"),
        };
        for (number, word) in moves.iter().enumerate().skip(1) {
            G::Notation::parse_word(&position, word)
                .and_then(|choice| Ok(position.play(choice)?))
                .with_context(|| format!("move {number}"))?;
        }
        Ok(position)
    }

    fn answer(&self, question: &str) -> Result<String> {
        let position = self.position()?;
        Ok(match (question, position.ending()) {
            ("p1turn", _) => (position.to_move() == Player::First).to_string(),
            ("gameover", ending) => ending.is_some().to_string(),
            ("result", None) => "none".to_owned(),
            ("result", Some(Ending::Draw)) => "draw".to_owned(),
            ("result", Some(Ending::Won(player))) => format!("p{}win", player as usize + 1),
            _ => bail!("unknown query `{}`", harmless(question, 40)),
        })
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        let start = Instant::now();
        self.finish_search(false);
        let (go, position) = (Go::parse(words.iter().copied())?, self.position()?.clone());
        ensure!(position.ending().is_none(), "the game is over");
        let mut limits = self.effort.limits(G::Notation::THINKING_TIME);
        go.limit(&mut limits, position.to_move(), G::Notation::moves_left(&position));
        self.seed = self.seed.wrapping_add(1);
        let (solver, level, seed, stop) =
            (Arc::clone(&self.solver), self.level, self.seed, Arc::new(AtomicBool::new(false)));
        let (stopped, infinite) = (Arc::clone(&stop), go.infinite);
        let search = move || {
            let choice = solver.choose(&position, level, seed, &limits, |_| {
                if stopped.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            match &choice {
                Ok(Choice::Proven(_)) => send(&format!("info time {} string proven", start.elapsed().as_millis())),
                Ok(Choice::Estimate(_)) => send(&format!("info time {} string estimate", start.elapsed().as_millis())),
                Err(error) => send(&format!("info string error: {error}")),
            }
            while infinite && !stopped.load(Relaxed) {
                std::thread::park();
            }
            send(&format!(
                "bestmove {}",
                choice.map_or_else(|_| "none".to_owned(), |choice| G::Notation::word(choice.get()))
            ));
        };
        self.search = Some(Search { thread: std::thread::Builder::new().spawn(search)?, stop, infinite });
        Ok(())
    }

    /// Waits for the search's move. One with no limit is always told to stop.
    fn finish_search(&mut self, stop: bool) {
        if let Some(search) = self.search.take() {
            search.stop.store(stop || search.infinite, Relaxed);
            search.thread.thread().unpark();
            let _ = search.thread.join();
        }
    }
}
