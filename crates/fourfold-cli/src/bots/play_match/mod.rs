//! `GAME match`.

mod bot;
mod client;
mod games_file;
mod grades;
mod openings;
mod played;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::console::interrupt;
use crate::console::output::{Out, note, say};
use crate::console::status::Status;
use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;
use fourfold::{Game, Player, Record, Solver};
use fourfold_report::format::Format;
use fourfold_report::style::sanitised;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::options::{Effort, GameOptions, LevelName, Position, Seed, seconds};
use crate::{child, overwriting};
use bot::Bot;
use games_file::GamesFile;
use grades::{Grades, Opponent};
use openings::openings;
use played::{Forfeit, Played};

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    /// The command that runs your bot, which must use the Universal Game Interface (UGI)
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
    #[command(flatten)]
    board: G,
    /// The number of games; each random opening is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = RangedU64ValueParser::<usize>::new().range(1..=100_000))]
    games: usize,
    /// The strength of the built-in opponent
    #[arg(long, value_enum, default_value = "club")]
    level: LevelName,
    /// Play against another UGI bot instead of the built-in opponent; put its command in quotes
    #[arg(long, value_name = "COMMAND", value_parser = command, conflicts_with = "level")]
    against: Option<Words>,
    #[command(flatten)]
    seed: Seed,
    /// The time limit per move, for both sides
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "1")]
    time: Duration,
    /// The time limit for grading the moves of each game, or 0 for none
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "5")]
    review_time: Duration,
    /// Write each game to this file when it ends [default: print the games before the report]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print the report and the games as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    effort: Effort,
}

#[derive(Clone)]
struct Words(Vec<OsString>);

/// Splits a command into words with a Unix shell's quoting rules, without running a shell.
fn command(text: &str) -> Result<Words, &'static str> {
    let text = if cfg!(windows) { &text.replace('\\', "\\\\") } else { text };
    let words = shlex::split(text).ok_or("the command has an unclosed quotation mark")?;
    if words.is_empty() {
        Err("expected a command, such as 'python3 bot.py'")
    } else {
        Ok(Words(words.into_iter().map(OsString::from).collect()))
    }
}

/// The two sides of a match.
struct Match<'a, G: GameOptions> {
    args: &'a Args<G>,
    solver: Solver<Position<G>>,
    /// The bot under test, followed by the `--against` bot if there is one.
    bots: Vec<Bot>,
    rng: Pcg64,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    ensure!(!args.time.is_zero(), "--time must be greater than 0, because a match needs a time limit per move");
    let (notation, seed) = (args.board.notation(), args.seed.get());
    let programs: Vec<&Vec<OsString>> =
        [&args.program].into_iter().chain(args.against.as_ref().map(|words| &words.0)).collect();
    let bots = programs.iter().map(|program| Bot::new(program)).collect();
    let mut sides = Match { args, solver: Solver::new(&args.effort.settings()), bots, rng: Pcg64::seed_from_u64(seed) };
    sides.solver.check(notation.start().position())?;
    let openings = openings(&notation.start(), args.games.div_ceil(2), &mut sides.rng)?;
    child::defer_termination()?;
    let open = |path: &PathBuf| {
        overwriting::refuse_inputs(path, programs.iter().copied().flatten()).and_then(|()| GamesFile::open(path))
    };
    let mut file = args.out.as_ref().map(open).transpose()?;

    let mut grades = [(); 2].map(|()| Grades::new(notation));
    for number in 0..args.games {
        let (mut record, side) = (openings[number / 2].clone(), [Player::First, Player::Second][number % 2]);
        let opening = record.moves().len();
        let forfeit = sides.play(&mut record, side)?;
        if interrupt::requested() {
            break;
        }
        let played = [side, !side].map(|side| Played::new(record.clone(), side, opening, forfeit.clone()));
        let summary = format!("game {}: {}", number + 1, played[0].summary());
        let text = format!("# {}\n{}\n", summary.replace('\n', " "), notation.write(&record));
        match &mut file {
            Some(file) => file.add(&text, sides.bots.iter().all(|bot| bot.has_answered))?,
            None if args.json => {}
            None => out.bytes(text.as_bytes()).and_then(|()| out.flush())?,
        }
        if out.is_closed() {
            break;
        }
        if file.is_some() || args.json {
            say(&format!("{summary}\n"));
        }
        let review = sides.solver.review(&record, &args.effort.limits(args.review_time), |_| interrupt::flow())?;
        for ((grades, played), bot) in grades.iter_mut().zip(played).zip(&sides.bots) {
            grades.name = bot.name.as_deref().map(|name| sanitised(name, 60));
            grades.add(played, &review);
        }
    }
    if let Some(bot) = sides.bots.iter().find(|bot| !bot.has_answered && !interrupt::requested()) {
        note(&format!("`{}` never became ready, so this match says nothing about how it plays", bot.command()));
    }
    sides.bots.into_iter().for_each(Bot::quit);
    if file.as_ref().is_some_and(GamesFile::is_untouched) {
        note("no game was played, so the --out file was not changed");
    }
    let opponent = if args.against.is_some() { Opponent::Bot(&grades[1]) } else { Opponent::Level(args.level.level()) };
    if args.json {
        out.json(&grades[0].json(opponent, seed))
    } else {
        out.line(&format!("{}{}", if file.is_none() { "\n" } else { "" }, grades[0].text(opponent, seed)))
    }?;
    Ok(Status::Answered)
}

impl<G: GameOptions> Match<'_, G> {
    /// Plays `record` to its end with the bot on `side`, unless somebody forfeits or Ctrl-C comes.
    fn play(&mut self, record: &mut Record<Position<G>>, side: Player) -> Result<Option<(Player, Forfeit)>> {
        self.bots.iter_mut().try_for_each(Bot::start)?;
        for (bot, player) in self.bots.iter_mut().zip([side, !side]) {
            if let Some(forfeit) = bot.new_game()? {
                return Ok(Some((player, forfeit)));
            }
        }
        let (args, limits) = (self.args, self.args.effort.limits(self.args.time));
        while record.position().ending().is_none() && !interrupt::requested() {
            let mover = record.position().to_move();
            match self
                .bots
                .get_mut(usize::from(mover != side))
                .map(|bot| bot.make_move(args.board.notation(), record, args.time))
            {
                Some(Ok(())) => {}
                Some(Err(forfeit)) => return Ok(Some((mover, forfeit))),
                None => {
                    let choice = self.solver.choose(
                        record.position(),
                        args.level.level(),
                        self.rng.random(),
                        &limits,
                        |_| interrupt::flow(),
                    )?;
                    record.play(choice.get())?;
                }
            }
        }
        Ok(None)
    }
}
