//! Reads checkpoints, and writes files safely.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

/// What an earlier run saved, or nothing if there was none.
pub fn read_checkpoint<T: Default>(path: &Path, decode: fn(&[u8]) -> Option<T>) -> Result<T> {
    match std::fs::read(path) {
        Ok(bytes) => decode(&bytes).with_context(|| format!("{} is damaged, or of another version", path.display())),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(T::default()),
        Err(error) => Err(error.into()),
    }
}

/// Leaves either the old file or the whole new one, whenever the program is cut off.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("part");
    write_and_rename(&draft, path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn write_and_rename(draft: &Path, path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = std::fs::File::create(draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    std::fs::rename(draft, path)
}
