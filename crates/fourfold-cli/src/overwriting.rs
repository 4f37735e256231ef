//! Keeps a command from writing over what it reads.

use std::path::Path;

use anyhow::{Result, ensure};
use same_file::Handle;

use crate::input::is_stdin;
use crate::output_file::is_stdout;

/// Fails if `output` is the same file as one of the `inputs`, even through a link. `-` is standard input.
pub fn refuse_inputs(output: &Path, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
    let Some(written) = open_regular_file(output).filter(|_| !is_stdout(output)) else { return Ok(()) };
    for input in inputs {
        let input = input.as_ref();
        let read = if is_stdin(input) { Handle::stdin().ok() } else { open_regular_file(input) };
        ensure!(
            read.as_ref() != Some(&written),
            "cannot overwrite {} because this command reads it: choose another output file",
            output.display()
        );
    }
    Ok(())
}

/// Fails if standard output or standard error goes to the file `input`. A batch would then read its own answers, and
/// never end.
pub fn refuse_reading_own_output(input: &Path) -> Result<()> {
    let is_regular = |handle: &Handle| handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file());
    let read = if is_stdin(input) { Handle::stdin().ok().filter(is_regular) } else { open_regular_file(input) };
    ensure!(
        read.is_none() || (read != Handle::stdout().ok() && read != Handle::stderr().ok()),
        "the output goes to the file that this batch reads: send it to another file"
    );
    Ok(())
}

/// Leaves pipes and devices alone. Opening one could block, or disturb its real reader.
pub fn open_regular_file(path: &Path) -> Option<Handle> {
    if !path.is_file() {
        return None;
    }
    Handle::from_path(path).ok()
}
