//! `GAME match`.

mod bot;
mod client;
mod grades;
mod openings;
mod played;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use fourfold::{Player, Record, Solver};
use fourfold_coach::{Coach, Coached, Depth};
use fourfold_render::GameNotation;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::console::interrupt;
use crate::console::output::{Out, note, say};
use crate::console::status::Status;
use crate::options::{Effort, GameOptions, LevelName, Seed, number_between, seconds};
use crate::output_file::{self, OutputFile};
use crate::{child, overwriting};
use bot::Bot;
use grades::{Grades, Opponent};
use openings::openings;
use played::{Forfeit, Played};

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    /// The command that runs your bot, which must use the Universal Game Interface (UGI)
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
    #[command(flatten)]
    board: G::EmptyBoardArgs,
    /// The number of games; each random opening is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = number_between(1, 100_000))]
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
    /// The time limit for grading the moves of each game; on a small board, 0 sets no limit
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
    // On Windows a backslash separates folders, so it must not escape the next character.
    let text = if cfg!(windows) { &text.replace('\\', "\\\\") } else { text };
    let words = shlex::split(text).ok_or("the command has an unclosed quotation mark")?;
    if words.is_empty() {
        return Err("expected a command, such as 'python3 bot.py'");
    }
    Ok(Words(words.into_iter().map(OsString::from).collect()))
}

/// A bot in the match, and how it has done so far.
struct Contestant<G: Coached> {
    bot: Bot,
    grades: Grades<G>,
}

struct Match<'a, G: GameOptions> {
    args: &'a Args<G>,
    notation: G::Notation,
    solver: Solver<G>,
    /// The bot under test.
    tested: Contestant<G>,
    /// The `--against` bot. Without one, the solver plays the other side.
    rival: Option<Contestant<G>>,
    file: Option<OutputFile>,
    seed: u64,
    rng: Pcg64,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    ensure!(!args.time.is_zero(), "--time must be greater than 0, because a match needs a time limit per move");
    let mut contest = Match::new(args);
    let start = contest.notation.start();
    contest.solver.check(start.position())?;
    ensure!(
        !args.review_time.is_zero() || start.position().can_be_reviewed_in_full(),
        "--review-time 0 sets no limit, and a review on this board would never end: give a number of seconds"
    );
    let openings = openings(&start, args.games.div_ceil(2), &mut contest.rng)?;
    child::defer_termination()?;
    contest.file = open_games_file(args)?;

    for index in 0..args.games {
        let side = if index % 2 == 0 { Player::First } else { Player::Second };
        let played = contest.play(&openings[index / 2], side)?;
        if interrupt::requested() {
            note(&format!("the match was stopped after {index} of its {} games", args.games));
            break;
        }
        contest.publish(index + 1, &played, out)?;
        if out.is_closed() {
            break;
        }
        contest.grade(played)?;
    }

    contest.finish();
    contest.report(out)?;
    Ok(Status::Answered)
}

fn open_games_file<G: GameOptions>(args: &Args<G>) -> Result<Option<OutputFile>> {
    let Some(path) = &args.out else { return Ok(None) };
    ensure!(
        !(args.json && output_file::is_stdout(path)),
        "--out - and --json cannot both print: the JSON has the games"
    );
    overwriting::refuse_inputs(path, &args.program)?;
    if let Some(Words(rival)) = &args.against {
        overwriting::refuse_inputs(path, rival)?;
    }
    Ok(Some(OutputFile::open(path)?))
}

impl<'a, G: GameOptions> Match<'a, G> {
    fn new(args: &'a Args<G>) -> Self {
        let notation = G::empty_board_notation(&args.board);
        let seed = args.seed.get();
        let contestant = |program: &[OsString]| {
            let bot = Bot::new(program);
            Contestant { grades: Grades::new(notation, bot.command()), bot }
        };
        Self {
            args,
            notation,
            solver: Solver::new(&args.effort.settings()),
            tested: contestant(&args.program),
            rival: args.against.as_ref().map(|Words(program)| contestant(program)),
            file: None,
            seed,
            rng: Pcg64::seed_from_u64(seed),
        }
    }

    /// The bot under test, followed by its rival if there is one.
    fn bots(&mut self) -> impl Iterator<Item = &mut Bot> {
        std::iter::once(&mut self.tested).chain(&mut self.rival).map(|contestant| &mut contestant.bot)
    }

    /// Plays one game from `opening`, with the bot under test on `side`.
    fn play(&mut self, opening: &Record<G>, side: Player) -> Result<Played<G>> {
        let mut record = opening.clone();
        let forfeit = match self.get_ready(side)? {
            Some(forfeit) => Some(forfeit),
            None => self.play_out(&mut record, side)?,
        };
        Ok(Played { record, side, opening: opening.moves().len(), forfeit })
    }

    fn get_ready(&mut self, side: Player) -> Result<Option<Forfeit>> {
        for bot in self.bots() {
            bot.start()?;
        }
        for (bot, player) in self.bots().zip([side, !side]) {
            if let Some(failure) = bot.new_game()? {
                return Ok(Some(Forfeit { loser: player, reason: failure.to_string() }));
            }
        }
        Ok(None)
    }

    /// Plays `record` to its end, unless somebody forfeits or Ctrl-C comes.
    fn play_out(&mut self, record: &mut Record<G>, side: Player) -> Result<Option<Forfeit>> {
        while record.position().ending().is_none() && !interrupt::requested() {
            let mover = record.position().to_move();
            let contestant = if mover == side { Some(&mut self.tested) } else { self.rival.as_mut() };
            let Some(contestant) = contestant else {
                self.computer_moves(record)?;
                continue;
            };
            if let Err(failure) = contestant.bot.make_move(self.notation, record, self.args.time) {
                return Ok(Some(Forfeit { loser: mover, reason: failure.to_string() }));
            }
        }
        Ok(None)
    }

    fn computer_moves(&mut self, record: &mut Record<G>) -> Result<()> {
        let level = self.args.level.level();
        let limits = self.args.effort.limits(self.args.time);
        let choice = self.solver.choose(record.position(), level, self.rng.random(), &limits, |_| interrupt::flow())?;
        Ok(record.play(choice.get())?)
    }

    /// Saves or prints a game. If it is not printed, its summary goes to standard error to show the progress.
    fn publish(&mut self, number: usize, played: &Played<G>, out: &Out) -> Result<()> {
        let summary = format!("game {number}: {}", played.summary());
        let text = format!("# {}\n{}\n", summary.replace('\n', " "), self.notation.write(&played.record));
        if self.file.is_none() && !self.args.json {
            out.bytes(text.as_bytes())?;
            return out.flush();
        }

        if let Some(file) = &mut self.file {
            file.add(&text, out)?;
        }
        say(&format!("{summary}\n"));
        Ok(())
    }

    fn grade(&mut self, played: Played<G>) -> Result<()> {
        let limits = self.args.effort.limits(self.args.review_time);
        let coach = Coach::new(&self.solver).with_notation(self.notation).with_depth(Depth::Reasons);
        let review = coach.review_with_progress(&played.record, &limits, |_| interrupt::flow())?;
        if let Some(rival) = &mut self.rival {
            rival.grades.name = rival.bot.name.clone();
            rival.grades.add(played.for_opponent(), &review);
        }
        self.tested.grades.name = self.tested.bot.name.clone();
        self.tested.grades.add(played, &review);
        Ok(())
    }

    /// Ends the bots.
    fn finish(&mut self) {
        for bot in self.bots() {
            bot.quit();
        }
        if self.bots().any(|bot| bot.has_used_numbers) {
            note("a bot gave its moves as numbers, which were counted from 1: if it counts from 0, pass --zero-based");
        }
        if self.file.as_ref().is_some_and(OutputFile::is_untouched) {
            note("no game was played, so the --out file was not changed");
        }
    }

    fn report(&self, out: &Out) -> Result<()> {
        let opponent = match &self.rival {
            Some(rival) => Opponent::Bot(&rival.grades),
            None => Opponent::Level(self.args.level.level()),
        };
        if self.args.json {
            return out.json(&self.tested.grades.json(&opponent, self.seed));
        }
        if self.file.is_none() {
            // A blank line separates the report from the games above it.
            out.line("")?;
        }
        out.line(&self.tested.grades.text(&opponent, self.seed))
    }
}
