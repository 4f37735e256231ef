//! Keeps a command from writing over what it reads.

use std::path::Path;

use anyhow::{Result, ensure};
use same_file::Handle;

use crate::input::is_stdin;

/// Fails if `output` is the same file as one of the `inputs`, even through a link. `-` is standard input.
pub fn refuse_inputs(output: &Path, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
    let Some(written) = open_regular_file(output) else { return Ok(()) };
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

/// Leaves pipes and devices alone. Opening one could block, or disturb its real reader.
fn open_regular_file(path: &Path) -> Option<Handle> {
    if !path.is_file() {
        return None;
    }
    Handle::from_path(path).ok()
}
