//! `GAME play`. Boards and prompts go to standard error. Only the game's record goes to standard output.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use fourfold::{Choice, Detail, Level, Limits, Player, Query, Record, Solver};
use fourfold_render::GameNotation;
use fourfold_render::scores::{proven, status};

use crate::console::output::{Out, say};
use crate::console::progress::Progress;
use crate::console::status::Status;
use crate::console::{interrupt, lines};
use crate::input::{self, is_stdin};
use crate::options::{Effort, GameOptions, InputArgs, LevelName, Seed, seconds};

/// Each move of a game has its own seed. No game has this many moves, so two games never share one.
const SEEDS_PER_GAME: u64 = 4096;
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
    /// The time limit per computer move or hint, or 0 for no limit [default: 10 in Connect Four, 2 in Dots and Boxes]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    effort: Effort,
}

fn side<G: GameOptions>(text: &str) -> Result<Player, String> {
    for player in [Player::First, Player::Second] {
        if G::player_id(player).eq_ignore_ascii_case(text) {
            return Ok(player);
        }
    }
    let [first, second] = G::PLAYER_IDS;
    Err(format!("expected {first} or {second}"))
}

fn instructions<G: GameOptions>() -> String {
    format!("To move, type {}. You can also type undo, hint or quit.\n", G::MOVE_HELP)
}

/// What a typed line did to the game.
#[derive(PartialEq)]
enum Effect {
    Changed,
    Unchanged,
    Quit,
}

struct Conversation<G: GameOptions> {
    notation: G::Notation,
    record: Record<G>,
    /// The side that the computer plays, if any.
    computer: Option<Player>,
    solver: Solver<G>,
    limits: Limits,
    level: Level,
    seed: u64,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    ensure!(
        !args.input.file.as_deref().is_some_and(is_stdin),
        "play reads your moves from standard input, so give the position as a file or with --moves"
    );
    let (record, notation) = read_start(&args.input)?;
    let human = args.side.unwrap_or(record.position().to_move());
    let mut conversation = Conversation::<G> {
        notation,
        record,
        computer: if args.two_players { None } else { Some(!human) },
        solver: Solver::new(&args.effort.settings()),
        limits: args.effort.limits(args.time.unwrap_or(G::THINKING_TIME)),
        level: args.level.level(),
        seed: args.seed.get(),
    };

    if conversation.computer.is_some() {
        conversation.solver.check(conversation.record.position())?;
        say(&format!(
            "You are {}. The computer plays at level {} (--seed {}).\n",
            conversation.notation.player_name(human),
            conversation.level,
            conversation.seed
        ));
    }
    say(&instructions::<G>());

    interrupt::defer_termination(|| {})?;
    let played = conversation.play();
    say(&format!("\nHere is the game. To find its mistakes, give it to `fourfold {} review`:\n", G::NAME));
    out.line(&conversation.notation.write(&conversation.record))?;
    // The record is printed even if the game ended with an error.
    played?;
    Ok(Status::Answered)
}

/// The game to continue, which is a new one if none is given, and its notation.
fn read_start<G: GameOptions>(input: &InputArgs<G>) -> Result<(Record<G>, G::Notation)> {
    let notation = input.notation();
    if !input.is_given() {
        return Ok((notation.start(), notation));
    }
    Ok(input::read_record(input.open()?, notation)?)
}

impl<G: GameOptions> Conversation<G> {
    fn play(&mut self) -> Result<()> {
        let typed = lines::spawn_reader(std::io::stdin())?;
        let mut redraw = true;
        while !interrupt::requested() {
            let position = self.record.position();
            let is_over = position.ending().is_some();
            if !is_over && self.computer == Some(position.to_move()) {
                self.computer_moves()?;
                continue;
            }

            if redraw {
                say(&format!("\n{}\n\n", position.picture(&self.notation, None)));
            }
            let status = status(position, &self.notation);
            if is_over {
                say(&format!("{status}.\n"));
                break;
            }

            say(&format!("{status}> "));
            let Some(line) = self.await_line(&typed) else { break };
            match self.obey(&line) {
                Ok(Effect::Quit) => break,
                Ok(effect) => redraw = effect == Effect::Changed,
                Err(error) => {
                    say(&format!("{error}. {}", instructions::<G>()));
                    redraw = false;
                }
            }
        }
        Ok(())
    }

    fn obey(&mut self, line: &str) -> Result<Effect> {
        match line.to_lowercase().as_str() {
            "quit" | "q" | "exit" => Ok(Effect::Quit),
            "" => Ok(Effect::Unchanged),
            "hint" | "?" => {
                self.hint()?;
                Ok(Effect::Unchanged)
            }
            "undo" | "u" => {
                self.undo()?;
                Ok(Effect::Changed)
            }
            _ => {
                self.human_moves(line)?;
                Ok(Effect::Changed)
            }
        }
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

    fn human_moves(&mut self, typed: &str) -> Result<()> {
        let choice = self.notation.parse_move(self.record.position(), typed)?;
        // The rules' own error message counts columns from 1, which would be wrong under `--zero-based`.
        if self.record.play(choice).is_err() {
            bail!("{} is taken or off the board", self.notation.phrase(&[choice]));
        }
        Ok(())
    }

    fn computer_moves(&mut self) -> Result<()> {
        let position = self.record.position();
        let mut progress = Progress::new();
        // The seed depends only on the move's number, so an undo or a hint does not change the computer's later moves.
        let seed = self.seed.wrapping_mul(SEEDS_PER_GAME).wrapping_add(self.record.moves().len() as u64);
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
            self.notation.player_name(position.to_move()),
            self.notation.phrase(&[choice.get()])
        ));
        Ok(self.record.play(choice.get())?)
    }

    fn hint(&self) -> Result<()> {
        let position = self.record.position();
        let mut progress = Progress::new();
        let query = Query::default().with_limits(self.limits);
        let analysis = self.solver.solve(position, &query, |_| progress.tick(|| "thinking".to_owned()))?;
        drop(progress);
        if let Some(best) = analysis.best {
            let estimate = if matches!(best, Choice::Estimate(_)) { " (an estimate)" } else { "" };
            say(&format!(
                "Try {}{estimate}. With perfect play from here: {}.\n",
                self.notation.phrase(&[best.get()]),
                proven(position, &self.notation, analysis.bounds)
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
