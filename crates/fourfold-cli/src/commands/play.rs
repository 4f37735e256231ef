//! `GAME play`. Boards and prompts go to standard error. Only the game's record goes to standard output.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use crate::console::output::{Out, say};
use crate::console::status::Status;
use crate::console::{interrupt, lines};
use anyhow::{Result, bail, ensure};
use fourfold::{Choice, Detail, Game, Level, Limits, Player, Query, Record, Solver};
use fourfold_report::format::Format;
use fourfold_report::json::Json;
use fourfold_report::pictures::Pictures;
use fourfold_report::words::{Words, proven, status};

use crate::console::progress::Progress;
use crate::input;
use crate::options::{Effort, GameOptions, InputArgs, LevelName, Position, Seed, seconds};

/// The time limit for pondering (searching during the human's turn), in case the player has walked away.
const LONGEST_PONDERING: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    #[command(flatten)]
    input: InputArgs<G>,
    /// Your side: red or blue in Connect Four, a or b in Dots and Boxes [default: the side to move]
    #[arg(long, value_parser = side::<G>, conflicts_with = "two_players")]
    side: Option<Player>,
    /// Play against another person instead of the computer
    #[arg(long)]
    two_players: bool,
    /// The computer's strength; full plays perfectly when it has enough time
    #[arg(long, value_enum, default_value = "club")]
    level: LevelName,
    #[command(flatten)]
    seed: Seed,
    /// The time limit per computer move or hint, or 0 for none [default: 10 in Connect Four, 2 in Dots and Boxes]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    effort: Effort,
}

fn side<G: GameOptions>(text: &str) -> Result<Player, String> {
    let named = [Player::First, Player::Second]
        .into_iter()
        .find(|&player| G::Notation::player(player).eq_ignore_ascii_case(text));
    named.ok_or_else(|| format!("expected {} or {}", G::Notation::IDS[0], G::Notation::IDS[1]))
}

struct Conversation<G: GameOptions> {
    notation: G::Notation,
    record: Record<Position<G>>,
    /// The side that the computer plays, if any.
    computer: Option<Player>,
    solver: Solver<Position<G>>,
    limits: Limits,
    level: Level,
    seed: u64,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    ensure!(
        args.input.file.as_deref() != Some("-".as_ref()),
        "play reads your moves from standard input, so give the position as a file or with --moves"
    );
    let notation = args.input.board.notation();
    let (record, notation) = match args.input.is_given() {
        true => input::read_record(args.input.open(false)?.1, notation)?,
        false => (notation.start(), notation),
    };
    let human = args.side.unwrap_or(record.position().to_move());
    let mut conversation = Conversation::<G> {
        notation,
        record,
        computer: (!args.two_players).then_some(!human),
        solver: Solver::new(&args.effort.settings()),
        limits: args.effort.limits(args.time.unwrap_or(G::Notation::THINKING_TIME)),
        level: args.level.level(),
        seed: args.seed.get(),
    };
    if conversation.computer.is_some() {
        conversation.solver.check(conversation.record.position())?;
        say(&format!(
            "You are {}. The computer plays at level {} (--seed {}).\n",
            G::Notation::player(human),
            conversation.level,
            conversation.seed
        ));
    }
    say(&format!("To move, type {}. You can also type undo, hint or quit.\n", G::MOVE_HELP));
    interrupt::defer_termination(|| {})?;
    let played = conversation.play();
    say(&format!("\nHere is the game. To find its mistakes, give it to `fourfold {} review`:\n", G::Notation::GAME));
    out.line(&conversation.notation.write(&conversation.record))?;
    played.map(|()| Status::Answered)
}

impl<G: GameOptions> Conversation<G> {
    fn play(&mut self) -> Result<()> {
        let typed = lines::spawn_reader(std::io::stdin())?;
        let mut redraw = true;
        while !interrupt::requested() {
            let position = self.record.position();
            let over = position.ending().is_some();
            if !over && self.computer == Some(position.to_move()) {
                self.computer_moves()?;
                continue;
            }
            if redraw {
                say(&format!("\n{}\n\n", self.notation.picture(position, None)));
            }
            say(&format!("{}{}", status::<G::Notation>(position), if over { ".\n" } else { "> " }));
            let Some(line) = (!over).then(|| self.await_line(&typed)).flatten() else { break };
            let done = match line.to_lowercase().as_str() {
                "quit" | "q" | "exit" => break,
                "" => Ok(false),
                "hint" | "?" => self.hint().map(|()| false),
                "undo" | "u" => self.undo().map(|()| true),
                _ => self.make(&line).map(|()| true),
            };
            redraw = done.unwrap_or_else(|error| {
                say(&format!("{error}. To move, type {}. You can also type undo, hint or quit.\n", G::MOVE_HELP));
                false
            });
        }
        Ok(())
    }

    /// Waits for the next typed line. At level `full` the solver ponders meanwhile, which fills its transposition
    /// table.
    fn await_line(&self, typed: &Receiver<String>) -> Option<String> {
        let mut heard = typed.try_recv();
        if heard == Err(TryRecvError::Empty) && self.computer.is_some() && self.level == Level::Full {
            let query = Query::default().with_detail(Detail::EveryMove).with_weak(true);
            let query = query.with_limits(self.limits.with_time(LONGEST_PONDERING));
            let _ = self.solver.solve(self.record.position(), &query, |_| {
                heard = typed.try_recv();
                if heard == Err(TryRecvError::Empty) { interrupt::flow() } else { ControlFlow::Break(()) }
            });
        }
        heard.or_else(|_| interrupt::receive(typed, None)).ok()
    }

    fn make(&mut self, typed: &str) -> Result<()> {
        let choice = self.notation.parse_move(self.record.position(), typed)?;
        // The rules' own error message counts columns from 1, which would be wrong under `--zero-based`.
        self.record.play(choice).or_else(|_| bail!("{} is taken or off the board", self.notation.phrase(&[choice])))
    }

    fn computer_moves(&mut self) -> Result<()> {
        let position = self.record.position();
        let mut progress = Progress::new();
        // Each move has its own seed, so that an undo or a hint does not change the computer's later moves.
        let seed = self.seed.wrapping_mul(4096).wrapping_add(self.record.moves().len() as u64);
        let choice = self
            .solver
            .choose(position, self.level, seed, &self.limits, |_| progress.tick(|| "thinking".to_owned()))?;
        drop(progress);
        if interrupt::requested() {
            return Ok(());
        }
        let estimate = if self.level == Level::Full && matches!(choice, Choice::Estimate(_)) {
            " (an estimate, not proven)"
        } else {
            ""
        };
        say(&format!(
            "{} plays {}{estimate}.\n",
            G::Notation::player(position.to_move()),
            self.notation.phrase(&[choice.get()])
        ));
        Ok(self.record.play(choice.get())?)
    }

    fn hint(&self) -> Result<()> {
        let (position, mut progress) = (self.record.position(), Progress::new());
        let query = Query::default().with_limits(self.limits);
        let analysis = self.solver.solve(position, &query, |_| progress.tick(|| "thinking".to_owned()))?;
        drop(progress);
        if let Some(best) = analysis.best {
            let estimate = if matches!(best, Choice::Estimate(_)) { " (an estimate)" } else { "" };
            say(&format!(
                "Try {}{estimate}. With perfect play from here: {}.\n",
                self.notation.phrase(&[best.get()]),
                proven::<G::Notation>(position, analysis.bounds)
            ));
        }
        Ok(())
    }

    /// Takes back the last human move, and any computer moves that followed it.
    fn undo(&mut self) -> Result<()> {
        let Some(index) = self.record.moves().iter().rposition(|&(player, _)| Some(player) != self.computer) else {
            bail!("there is no move to take back");
        };
        self.record = self.record.up_to(index);
        Ok(())
    }
}
