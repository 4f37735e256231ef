//! Keeps a command from writing over what it reads.

use std::path::Path;

use anyhow::{Result, ensure};
use same_file::Handle;

/// Fails if `output` is the same file as one of the `inputs`, even through a link. `-` is standard input.
pub fn refuse_inputs(output: &Path, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
    // Open only regular files. Opening a pipe or a device could block, or disturb its real reader.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let Some(written) = open(output) else { return Ok(()) };
    for input in inputs {
        let read = if input.as_ref() == Path::new("-") { Handle::stdin().ok() } else { open(input.as_ref()) };
        ensure!(
            read.as_ref() != Some(&written),
            "cannot overwrite {} because this command reads it: choose another output file",
            output.display()
        );
    }
    Ok(())
}
