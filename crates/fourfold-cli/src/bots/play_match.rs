//! `GAME match`.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;
use fourfold::{Ending, Game, Outcome, Player, Record, Solver};
use fourfold_report::format::Format;
use fourfold_report::grade::{Forfeit, Grades, Played};
use fourfold_report::style::harmless;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::client::Client;
use crate::interrupt;
use crate::options::{Effort, GameOptions, LevelName, Position, Seed, seconds};
use crate::output::{Out, say};
use crate::status::Status;
use crate::ugi::Ugi;

/// How often to draw an opening that was seen before, before making the openings longer.
const DRAWS_PER_LENGTH: usize = 50;

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    /// The bot to run, which speaks UGI
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
    #[command(flatten)]
    board: G,
    /// How many games to play; each opening is played from both sides
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = RangedU64ValueParser::<usize>::new().range(1..=100_000))]
    games: usize,
    /// How well the bot's opponent plays
    #[arg(long, value_enum, default_value = "club")]
    level: LevelName,
    #[command(flatten)]
    seed: Seed,
    /// The time for each move, of the bot's and of ours
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "1")]
    time: Duration,
    /// The most time for grading each game, or 0 for no limit
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "5")]
    review_time: Duration,
    /// Write the games to this file as they end [default: to standard output, above the report]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print the report as one JSON object, with the games in it
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    effort: Effort,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    ensure!(!args.time.is_zero(), "a match needs a time for each move that is more than 0");
    let (notation, seed) = (args.board.notation(), args.seed.get());
    let mut rng = Pcg64::seed_from_u64(seed);
    let solver = Solver::new(&args.effort.settings());
    solver.check(notation.start().position())?;
    let openings = openings(&notation.start(), args.games.div_ceil(2), &mut rng)?;
    let cannot_write = || format!("cannot write {}", args.out.clone().unwrap_or_default().display());
    let mut file = args.out.as_ref().map(File::create).transpose().with_context(cannot_write)?;
    interrupt::defer_termination()?;

    let (mut bot, mut grades) = (None, Grades::new(notation));
    for number in 0..args.games {
        let (mut record, side) = (openings[number / 2].clone(), [Player::First, Player::Second][number % 2]);
        let opening = record.moves().len();
        let (mut client, fresh) = match bot.take() {
            Some(client) => (client, false),
            None => (Client::spawn(&args.program)?, true),
        };
        let ready = if fresh { client.greet() } else { Ok(()) }.and_then(|()| client.new_game());
        let forfeit = match ready {
            Ok(()) => play(args, &solver, &mut client, &mut record, side, &mut rng)?,
            Err(forfeit) => Some(forfeit),
        };
        if interrupt::requested() {
            break;
        }
        grades.name = client.name.as_deref().map(|name| harmless(name, 60));
        bot = Some(client).filter(|_| forfeit.is_none());
        let outcome = match (&forfeit, record.position().ending()) {
            (None, Some(Ending::Won(winner))) if winner == side => Outcome::Win,
            (None, Some(Ending::Draw)) => Outcome::Draw,
            _ => Outcome::Loss,
        };
        let played = Played { record, side, opening, outcome, forfeit };
        let summary = format!("game {}: {}", number + 1, played.summary());
        let text = format!("# {summary}\n{}\n", notation.write(&played.record));
        match &mut file {
            Some(file) => file.write_all(text.as_bytes()).with_context(cannot_write)?,
            None if args.json => {}
            None => out.bytes(text.as_bytes()).and_then(|()| out.flush())?,
        }
        if file.is_some() || args.json {
            say(&format!("{summary}\n"));
        }
        let review = solver.review(&played.record, &args.effort.limits(args.review_time), |_| interrupt::flow())?;
        grades.add(played, &review);
    }
    if let Some(client) = bot {
        client.quit();
    }
    let level = args.level.level();
    if args.json {
        out.json(&grades.json(level, seed))
    } else {
        out.line(&format!("{}{}", if file.is_none() { "\n" } else { "" }, grades.text(level, seed)))
    }?;
    Ok(Status::Answered)
}

/// Plays `record` to its end, unless the bot forfeits or Ctrl-C comes.
fn play<G: GameOptions>(
    args: &Args<G>,
    solver: &Solver<Position<G>>,
    client: &mut Client,
    record: &mut Record<Position<G>>,
    side: Player,
    rng: &mut Pcg64,
) -> Result<Option<Forfeit>> {
    let limits = args.effort.limits(args.time);
    while record.position().ending().is_none() && !interrupt::requested() {
        if record.position().to_move() != side {
            let choice =
                solver.choose(record.position(), args.level.level(), rng.random(), &limits, |_| interrupt::flow())?;
            record.play(choice.get())?;
            continue;
        }
        let word = match client.best_move::<G::Notation>(record, args.time) {
            Ok(word) => word,
            Err(forfeit) => return Ok(Some(forfeit)),
        };
        if let Err(error) =
            G::Notation::parse_word(record.position(), &word).and_then(|choice| Ok(record.play(choice)?))
        {
            return Ok(Some(format!("illegal move `{}`: {error}", harmless(&word, 20))));
        }
    }
    Ok(None)
}

/// `count` different positions of random moves, as short as that many allow. Each has an even
/// number of moves, and none of them earns an extra turn or ends the game.
fn openings<P: Game>(start: &Record<P>, count: usize, rng: &mut Pcg64) -> Result<Vec<Record<P>>> {
    let (mut openings, mut seen) = (Vec::new(), HashSet::new());
    let (mut length, mut misses) = (2, 0);
    while openings.len() < count {
        let mut record = start.clone();
        let mut quiet_move = |_| {
            let mover = record.position().to_move();
            let played = record.position().moves().choose(rng).is_some_and(|&choice| record.play(choice).is_ok());
            played && record.position().to_move() != mover && record.position().ending().is_none()
        };
        if (0..length).all(&mut quiet_move) && seen.insert(record.position().clone()) {
            openings.push(record);
            misses = 0;
        } else if misses == DRAWS_PER_LENGTH {
            (length, misses) = (length + 2, 0);
            ensure!(
                length <= 20,
                "this board has too few openings for so many games: ask for at most {}",
                2 * openings.len()
            );
        } else {
            misses += 1;
        }
    }
    Ok(openings)
}
