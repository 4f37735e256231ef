//! Parses the arguments. Contest judges (testlib and Kattis) have their own conventions for arguments and exit codes,
//! so their calls are parsed separately.

use std::ffi::OsString;

use clap::Parser;
use clap::error::ErrorKind;

use super::usage::Usage;
use super::{BoxesCommand, Cli, Connect4Command, GameCommand};
use crate::commands::check::TESTLIB_FAIL;
use crate::console::status::Status;

/// Parses the arguments. The error holds the text to print instead of running a command, which may be the help.
pub fn parse(words: Vec<OsString>) -> Result<Cli, Usage> {
    // The command follows the program's name and the game.
    let command = words.get(2).and_then(|word| word.to_str());
    let has_flag = |flag: &str| words.iter().any(|word| word == flag);
    match command {
        Some("check") if has_flag("--testlib") => parse_for_testlib(words),
        Some("check" | "validate") if has_flag("--kattis") => parse_for_kattis(&words),
        _ => parse_strictly(&words),
    }
}

fn parse_strictly(words: &[OsString]) -> Result<Cli, Usage> {
    Cli::try_parse_from(words).map_err(|error| Usage::new(error, words))
}

/// Takes testlib's `-appes`, which clap cannot parse, and gives testlib's FAIL code for a usage error. Clap's own
/// code, 2, would tell testlib that the contestant's output is malformed.
fn parse_for_testlib(mut words: Vec<OsString>) -> Result<Cli, Usage> {
    let appes = words.iter().rposition(|word| word == "-appes" || word == "-APPES");
    if let Some(index) = appes {
        words.remove(index);
    }

    let mut cli = parse_strictly(&words).map_err(|usage| match usage {
        Usage::Error(text, _) => Usage::Error(format!("FAIL {text}"), Status::Judge(TESTLIB_FAIL)),
        help => help,
    })?;
    match &mut cli {
        Cli::Connect4(Connect4Command::Other(GameCommand::Check(args))) => args.appes = appes.is_some(),
        Cli::Boxes(BoxesCommand::Other(GameCommand::Check(args))) => args.appes = appes.is_some(),
        _ => {}
    }
    Ok(cli)
}

/// Ignores unknown flags after `--kattis`, because a Kattis problem may append its own.
fn parse_for_kattis(words: &[OsString]) -> Result<Cli, Usage> {
    let after_flag = words.iter().position(|word| word == "--kattis").map_or(0, |index| index + 1);
    let (ours, mut rest) = words.split_at(after_flag);
    if matches!(rest, [word] if word == "--help" || word == "-h") {
        return parse_strictly(words);
    }

    let mut kept = ours.to_vec();
    while !rest.is_empty() {
        match known_argument(&kept, rest) {
            Some(argument) => {
                kept.extend_from_slice(argument);
                rest = &rest[argument.len()..];
            }
            None => rest = &rest[1..],
        }
    }
    parse_strictly(&kept)
}

/// The word, or the flag and its value, at the start of `rest`, if the command `kept` knows it.
///
/// A known flag with a bad or missing value counts, since ignoring it would silently drop a limit.
fn known_argument<'a>(kept: &[OsString], rest: &'a [OsString]) -> Option<&'a [OsString]> {
    let error_with = |argument: &[OsString]| {
        let parsed = Cli::try_parse_from(kept.iter().chain(argument));
        parsed.err().map(|error| error.kind())
    };

    let word = &rest[..1];
    if matches!(error_with(word), None | Some(ErrorKind::ValueValidation)) {
        return Some(word);
    }
    let with_value = rest.get(..2).unwrap_or(word);
    if matches!(error_with(with_value), None | Some(ErrorKind::ValueValidation | ErrorKind::InvalidValue)) {
        return Some(with_value);
    }
    None
}
