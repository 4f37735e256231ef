//! Parses the arguments.

use super::*;

impl Cli {
    /// Parses the arguments. The error holds the text to print instead of running a command, which may be the help.
    ///
    /// Contest judges (testlib and Kattis) have their own conventions for arguments and exit codes, so their calls are
    /// parsed separately.
    pub fn from_words(words: Vec<OsString>) -> Result<Self, Usage> {
        let is_called = |commands: &[&str], flag: &str| {
            words.get(2).is_some_and(|word| commands.iter().any(|command| word == command))
                && words.iter().any(|word| word == flag)
        };
        if is_called(&["check"], "--testlib") {
            Self::for_testlib(words)
        } else if is_called(&["check", "validate"], "--kattis") {
            Self::for_kattis(&words)
        } else {
            Self::parse_words(&words)
        }
    }

    fn parse_words(words: &[OsString]) -> Result<Self, Usage> {
        Self::try_parse_from(words).map_err(|error| Usage::new(error, words))
    }

    /// Gives testlib's FAIL code for a usage error. Clap's own code, 2, would tell testlib that the contestant's
    /// output is malformed.
    fn for_testlib(mut words: Vec<OsString>) -> Result<Self, Usage> {
        let appes =
            words.iter().rposition(|word| word == "-appes" || word == "-APPES").map(|at| words.remove(at)).is_some();
        let mut cli = Self::parse_words(&words).map_err(|usage| match usage {
            Usage::Error(text, _) => Usage::Error(format!("FAIL {text}"), Status::Judge(commands::check::TESTLIB_FAIL)),
            help => help,
        })?;
        match &mut cli {
            Self::Connect4(Connect4Command::Other(GameCommand::Check(args))) => args.appes = appes,
            Self::Boxes(BoxesCommand::Other(GameCommand::Check(args))) => args.appes = appes,
            _ => {}
        }
        Ok(cli)
    }

    /// Ignores unknown flags after `--kattis`, because a Kattis problem may append its own. A bad value for a known
    /// flag is still an error, since ignoring it would silently drop a limit.
    fn for_kattis(words: &[OsString]) -> Result<Self, Usage> {
        let (ours, mut rest) = words.split_at(words.iter().position(|word| word == "--kattis").map_or(0, |at| at + 1));
        let mut kept = ours.to_vec();
        if matches!(rest, [word] if word == "--help" || word == "-h") {
            return Self::parse_words(words);
        }
        while !rest.is_empty() {
            let is_ours = |&count: &usize| match Self::try_parse_from(kept.iter().chain(rest.iter().take(count))) {
                Ok(_) => true,
                Err(error) if error.kind() == ErrorKind::InvalidValue => count == 2,
                Err(error) => error.kind() == ErrorKind::ValueValidation,
            };
            let taken = [1, 2].into_iter().find(is_ours);
            kept.extend(rest.iter().take(taken.unwrap_or(0)).cloned());
            rest = &rest[taken.unwrap_or(1).min(rest.len())..];
        }
        Self::parse_words(&kept)
    }
}
