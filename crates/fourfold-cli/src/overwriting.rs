//! Keeps a command from writing over what it reads.

use std::path::Path;

use anyhow::{Result, ensure};
use same_file::Handle;

/// Refuses an `output` that is one of the `inputs`, under any name. `-` is standard input.
pub fn refuse_inputs(output: &Path, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
    // To open anything but a plain file might wait, or take what is meant for its reader.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let Some(written) = open(output) else { return Ok(()) };
    for input in inputs {
        let read = if input.as_ref() == Path::new("-") { Handle::stdin().ok() } else { open(input.as_ref()) };
        ensure!(
            read.as_ref() != Some(&written),
            "{} is an input of this command, so it is not written over",
            output.display()
        );
    }
    Ok(())
}
