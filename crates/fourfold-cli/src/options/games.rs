//! Each game's command-line options, samples and help texts.

use std::io::Read;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fourfold::{Player, ReadError, Reader, RuleError, boxes, connect4};
use fourfold_coach::Coached;
use fourfold_render::show::Shown;
use fourfold_tasks::Task;
use fourfold_tasks::cheat::{Cheat, MaxDrops};
use fourfold_tasks::replay::Replay;

use super::examples::{self, Examples};
use crate::commands::solve::BatchLine;
use crate::ugi::Ugi;

/// What differs between the two games on the command line. The shared commands are generic over this trait.
pub trait GameOptions: Coached + Ugi + BatchLine {
    type Task: Task<Notation = Self::Notation>;
    /// The options of a command that reads a board.
    type BoardArgs: clap::Args;
    /// The options of a command that starts from an empty board, and reads none.
    type EmptyBoardArgs: clap::Args;
    /// The options of `judge` and `validate` that choose a subtask.
    type SubtaskArgs: clap::Args;

    const EXAMPLES: Examples;
    /// The inputs of the contest task's published samples.
    const SAMPLES: &[&str];
    /// Tells the player in `play` how to type a move.
    const MOVE_HELP: &str;

    fn notation(args: &Self::BoardArgs) -> Self::Notation;
    fn empty_board_notation(args: &Self::EmptyBoardArgs) -> Self::Notation;
    fn subtask(args: &Self::SubtaskArgs) -> <Self::Task as Task>::Subtask;
    /// Whether to treat `argument` as a move list, such as `4453`, when no file has that name.
    fn is_move_list(argument: &str) -> bool;
    /// Reads all of `reader`, and draws it.
    fn show(notation: &Self::Notation, reader: &mut Reader<impl Read>) -> Result<Shown, ReadError>;
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Connect4Size {
    /// The board size as columns x rows [default: 7x6, unless an input states another size]
    #[arg(long, value_name = "WxH")]
    size: Option<connect4::Size>,
    /// Number the columns from 0 instead of 1, in both input and output
    #[arg(long)]
    zero_based: bool,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Connect4Board {
    #[command(flatten)]
    size: Connect4Size,
    /// Who is to move on a board: red, blue, or its own symbol such as X or 2 [default: from its caption or discs]
    #[arg(long, value_name = "PLAYER", value_parser = turn, allow_negative_numbers = true)]
    turn: Option<Turn>,
    /// The symbols that a board uses for an empty cell and for each player's discs, such as .,0,1
    #[arg(long, value_name = "EMPTY,FIRST,SECOND", allow_hyphen_values = true)]
    symbols: Option<connect4::Symbols>,
    /// The order of a board's cells; columns-up lists each column from its bottom cell [default: rows-down]
    #[arg(long, value_parser = PossibleValuesParser::new(ORDERS).try_map(|name| name.parse::<connect4::Order>()))]
    order: Option<connect4::Order>,
}

const ORDERS: [&str; 4] = ["rows-down", "rows-up", "columns-down", "columns-up"];

#[derive(Clone, Copy)]
enum Turn {
    Colour(Player),
    /// What it stands for is known only once the board is read.
    Symbol(connect4::Symbol),
}

fn turn(text: &str) -> Result<Turn, RuleError> {
    match text.to_lowercase().as_str() {
        "red" => Ok(Turn::Colour(Player::First)),
        "blue" => Ok(Turn::Colour(Player::Second)),
        _ => text.parse().map(Turn::Symbol),
    }
}

#[derive(clap::Args)]
pub struct CheatSubtask {
    /// Allow only boards on which Red can win in at most N moves
    #[arg(long, value_name = "N", value_parser = drop_limit)]
    max_drops: Option<usize>,
}

fn drop_limit(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&drops| drops > 0).ok_or("expected a whole number that is at least 1")
}

impl GameOptions for connect4::Position {
    type BoardArgs = Connect4Board;
    type Task = Cheat;
    type EmptyBoardArgs = Connect4Size;
    type SubtaskArgs = CheatSubtask;

    const EXAMPLES: Examples = examples::CONNECT4;
    const SAMPLES: &[&str] = &[
        include_str!("../../samples/connect4-1.in"),
        include_str!("../../samples/connect4-2.in"),
        include_str!("../../samples/connect4-3.in"),
    ];
    const MOVE_HELP: &str = "a column number";

    fn notation(args: &Connect4Board) -> connect4::Notation {
        let mut notation = Self::empty_board_notation(&args.size);
        match args.turn {
            Some(Turn::Colour(player)) => notation.turn = Some(player),
            Some(Turn::Symbol(symbol)) => notation.turn_symbol = Some(symbol),
            None => {}
        }
        notation.order = args.order;
        notation.symbols = args.symbols;
        notation
    }

    fn empty_board_notation(args: &Connect4Size) -> connect4::Notation {
        args.size.map(connect4::Notation::new).unwrap_or_default().with_zero_based(args.zero_based)
    }

    fn subtask(args: &CheatSubtask) -> MaxDrops {
        MaxDrops(args.max_drops)
    }

    fn is_move_list(argument: &str) -> bool {
        argument.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Also draws a grid that is not a legal position.
    fn show(notation: &connect4::Notation, reader: &mut Reader<impl Read>) -> Result<Shown, ReadError> {
        let (grid, position) = notation.read_board(reader)?;
        Ok(Shown::connect4(&grid, position.as_ref(), &notation.as_last_read(reader)))
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct BoxesSize {
    /// The board size in dots [default: 6x6, unless an input states another size]
    #[arg(long, value_name = "NxM", conflicts_with = "boxes")]
    dots: Option<boxes::Size>,
    /// The board size in boxes; for example, --boxes 5x5 is the same as --dots 6x6
    #[arg(long, value_name = "NxM", value_parser = in_boxes)]
    boxes: Option<boxes::Size>,
    /// Number the dots from 0 instead of 1, in both input and output
    #[arg(long)]
    zero_based: bool,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct BoxesBoard {
    #[command(flatten)]
    size: BoxesSize,
    /// Whose turn it is, if the input is a diagram [default: from its caption or line count]
    #[arg(long, value_enum, ignore_case = true)]
    turn: Option<Letter>,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Letter {
    A,
    B,
}

fn in_boxes(text: &str) -> Result<boxes::Size, RuleError> {
    format!("{text} boxes").parse()
}

#[derive(clap::Args)]
pub struct NoSubtask {}

impl GameOptions for boxes::Position {
    type BoardArgs = BoxesBoard;
    type Task = Replay;
    type EmptyBoardArgs = BoxesSize;
    type SubtaskArgs = NoSubtask;

    const EXAMPLES: Examples = examples::BOXES;
    const SAMPLES: &[&str] = &[include_str!("../../samples/boxes-1.in"), include_str!("../../samples/boxes-2.in")];
    const MOVE_HELP: &str = "a line as `x1 y1 x2 y2` or as `a1-b1` (a1 is the bottom left dot)";

    fn notation(args: &BoxesBoard) -> boxes::Notation {
        let mut notation = Self::empty_board_notation(&args.size);
        notation.turn = args.turn.map(|letter| match letter {
            Letter::A => Player::First,
            Letter::B => Player::Second,
        });
        notation
    }

    fn empty_board_notation(args: &BoxesSize) -> boxes::Notation {
        let mut notation = boxes::Notation::default().with_zero_based(args.zero_based);
        notation.size = args.dots.or(args.boxes);
        notation
    }

    fn subtask(_: &NoSubtask) {}

    fn is_move_list(_: &str) -> bool {
        false
    }

    fn show(notation: &boxes::Notation, reader: &mut Reader<impl Read>) -> Result<Shown, ReadError> {
        let record = notation.read_record(reader)?;
        Ok(Shown::boxes(&record, &notation.as_last_read(reader)))
    }
}
