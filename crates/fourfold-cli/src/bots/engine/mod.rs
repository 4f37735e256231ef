//! `GAME engine`. Searches run on another thread, so this thread can handle each UGI command at once.

mod go;
mod replies;
mod search;
mod thinker;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use fourfold::{Ending, Level, Player, Solver};
use fourfold_render::GameNotation;
use fourfold_render::style::sanitised;

use crate::console::lines;
use crate::console::status::Status;
use crate::options::{Effort, GameOptions, LevelName, MOST_THREADS, Seed, memory_limit, most_memory};
use crate::ugi::{LONGEST_QUOTED_COMMAND, Ugi};
use go::Go;
use replies::{complain, send};
use search::Search;
use thinker::Thinker;

/// How long searches may continue after the input ends, so that a piped-in script still gets its answers.
const LAST_THOUGHTS: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    #[command(flatten)]
    board: G::EmptyBoardArgs,
    /// The engine's strength; full plays perfectly when it has enough time
    #[arg(long, value_enum, default_value = "full")]
    level: LevelName,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    effort: Effort,
}

/// What `query` reports after an invalid position or move. A match runner that does not know the rules relies on
/// `query`, and can end the game only if the engine says that it is over.
#[derive(Clone, Copy)]
struct Refused {
    to_move: Player,
    ending: Option<Ending>,
}

struct Engine<G: Ugi> {
    notation: G::Notation,
    position: Result<G, Refused>,
    effort: Effort,
    level: Level,
    seed: u64,
    solver: Arc<Solver<G>>,
    thinker: Thinker<G>,
}

pub fn run<G: GameOptions>(args: &Args<G>) -> Result<Status> {
    let notation = G::empty_board_notation(&args.board);
    let mut engine = Engine {
        notation,
        position: Ok(notation.start().position().clone()),
        effort: args.effort.clone(),
        level: args.level.level(),
        seed: args.seed.get(),
        solver: Arc::new(Solver::new(&args.effort.settings())),
        thinker: Thinker::start()?,
    };

    let mut patience = LAST_THOUGHTS;
    for line in lines::spawn_reader(std::io::stdin())? {
        if line == "quit" {
            patience = Duration::ZERO;
            break;
        }
        if let Err(error) = engine.obey(&line) {
            complain(&error);
        }
    }
    engine.thinker.finish(patience);
    Ok(Status::Answered)
}

impl<G: Ugi> Engine<G> {
    fn obey(&mut self, line: &str) -> Result<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            [] => {}
            ["ugi"] => self.introduce(),
            ["isready"] => send("readyok"),
            ["uginewgame"] => {
                self.position = Ok(self.notation.start().position().clone());
                self.forget();
            }
            ["setoption", "name", name, "value", value] => self.set_option(name, value)?,
            ["position", ref setup @ ..] => self.set_up(setup)?,
            ["moves", ref moves @ ..] => self.play(moves)?,
            ["query", ref question @ ..] => send(&format!("response {}", self.answer(question))),
            ["go", ref limits @ ..] => {
                let search = self.search(limits);
                self.thinker.go(search);
            }
            ["stop"] => self.thinker.stop(),
            _ => bail!("unknown command `{}`", sanitised(line, LONGEST_QUOTED_COMMAND)),
        }
        Ok(())
    }

    fn introduce(&self) {
        let levels: String = Level::ALL.iter().map(|level| format!(" var {level}")).collect();
        send(concat!("id name fourfold ", env!("CARGO_PKG_VERSION"), "\nid author the fourfold developers"));
        send(&format!("option name hash type spin default {} min 1 max {}", self.effort.memory, most_memory()));
        send(&format!("option name threads type spin default {} min 1 max {MOST_THREADS}", self.effort.threads()));
        send(&format!("option name level type combo default {}{levels}", self.level));
        send("ugiok");
    }

    /// Starts afresh with a solver that has the current settings.
    fn forget(&mut self) {
        self.solver = Arc::new(Solver::new(&self.effort.settings()));
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<()> {
        match name.to_lowercase().as_str() {
            "level" => self.level = value.parse()?,
            "threads" => match value.parse() {
                Ok(threads @ 1..=MOST_THREADS) => self.effort.threads = Some(threads),
                _ => bail!("the value must be from 1 to {MOST_THREADS}"),
            },
            "hash" => self.effort.memory = memory_limit(value).map_err(anyhow::Error::msg)?,
            _ => bail!("unknown option `{}`", sanitised(name, LONGEST_QUOTED_COMMAND)),
        }
        self.forget();
        Ok(())
    }

    fn set_up(&mut self, words: &[&str]) -> Result<()> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        let setup = parts.next().unwrap_or_default();
        let moves = parts.next().unwrap_or_default();

        // If the new position is refused, the old one must not stay in its place.
        self.position = Err(Refused { to_move: Player::First, ending: None });
        self.position = Ok(match setup {
            ["startpos"] => self.notation.start().position().clone(),
            ["fen", fen @ ..] => G::parse_fen(&fen.join(" "))?,
            _ => bail!("`position` takes `startpos` or `fen`"),
        });
        self.play(moves)
    }

    /// Plays `moves`. A player who makes an illegal move loses, unless the game was already over.
    fn play(&mut self, moves: &[&str]) -> Result<()> {
        for (number, word) in (1..).zip(moves) {
            let position = self.position.as_mut().ok().context("the last position was refused")?;
            if let Err(error) = play_word(self.notation, position, word) {
                let opponent = !position.to_move();
                let ending = position.ending().unwrap_or(Ending::Won(opponent));
                self.position = Err(Refused { to_move: opponent, ending: Some(ending) });
                return Err(error.context(format!("move {number}")));
            }
        }
        Ok(())
    }

    fn answer(&self, question: &[&str]) -> String {
        match question {
            ["p1turn"] => (self.to_move() == Player::First).to_string(),
            ["gameover"] => (self.position.is_err() || self.ending().is_some()).to_string(),
            ["result"] => result_word(self.ending()).to_owned(),
            _ => {
                complain(&anyhow!("unknown query `{}`", sanitised(&question.join(" "), LONGEST_QUOTED_COMMAND)));
                "none".to_owned()
            }
        }
    }

    fn to_move(&self) -> Player {
        match &self.position {
            Ok(position) => position.to_move(),
            Err(refused) => refused.to_move,
        }
    }

    fn ending(&self) -> Option<Ending> {
        match &self.position {
            Ok(position) => position.ending(),
            Err(refused) => refused.ending,
        }
    }

    fn search(&mut self, words: &[&str]) -> Result<Search<G>> {
        let go = Go::parse(words.iter().copied())?;
        let position = self.position.as_ref().ok().context("the last position was refused")?.clone();
        ensure!(position.ending().is_none(), "the game is over");

        let (moves_left, _) = position.moves_left();
        let mut limits = self.effort.limits(G::THINKING_TIME);
        go.limit(&mut limits, position.to_move(), moves_left);
        self.seed = self.seed.wrapping_add(1);
        Ok(Search {
            solver: Arc::clone(&self.solver),
            notation: self.notation,
            position,
            level: self.level,
            seed: self.seed,
            limits,
            infinite: go.infinite,
        })
    }
}

fn play_word<G: Ugi>(notation: G::Notation, position: &mut G, word: &str) -> Result<()> {
    let choice = position.parse_word(notation, word)?;
    Ok(position.play(choice)?)
}

fn result_word(ending: Option<Ending>) -> &'static str {
    match ending {
        None => "none",
        Some(Ending::Draw) => "draw",
        Some(Ending::Won(Player::First)) => "p1win",
        Some(Ending::Won(Player::Second)) => "p2win",
    }
}
