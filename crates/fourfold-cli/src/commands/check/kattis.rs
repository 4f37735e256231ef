//! `check --kattis`, an output validator for a Kattis problem.

use std::path::Path;

use anyhow::{Result, bail};

use super::{Args, RIGHT_ANSWER, find_flaw, read_test};
use crate::console::output::Out;
use crate::console::status::Status;
use crate::input::STDIN;
use crate::options::GameOptions;
use crate::{output_file, overwriting};

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    // A problem may pass flags of its own after the folder. This checker has none.
    let [input, answer, feedback, ..] = &args.files[..] else {
        bail!("--kattis needs INPUT ANSWER FEEDBACK_DIR as arguments, and the answer to check on standard input")
    };
    let output = Path::new(STDIN);
    let case = read_test::<G>(&args.board, input, answer)?;
    let flaw = find_flaw(&case, output)?;

    let report = feedback.join("judgemessage.txt");
    overwriting::refuse_inputs(&report, [input, answer, output])?;
    let message = flaw.as_deref().unwrap_or(RIGHT_ANSWER);
    output_file::write(&report, &format!("{message}\n"), out)?;
    Ok(Status::for_kattis(flaw.is_none()))
}
