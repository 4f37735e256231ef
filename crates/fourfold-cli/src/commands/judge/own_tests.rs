//! `judge --tests`, which runs the user's own inputs.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use fourfold_tasks::Task;

use super::Case;
use super::report::printable;
use crate::commands::validate;

/// The `.in` files in `folder`, with `2.in` before `10.in`.
pub fn paths(folder: &Path) -> Result<Vec<PathBuf>> {
    let cannot_read = || format!("cannot read the folder {}", folder.display());
    let mut paths = Vec::new();
    for entry in folder.read_dir().with_context(cannot_read)? {
        let path = entry.with_context(cannot_read)?.path();
        if path.extension().is_some_and(|extension| extension == "in") {
            paths.push(path);
        }
    }
    ensure!(!paths.is_empty(), "{} has no test: each is a file whose name ends in .in", folder.display());

    paths.sort_by_cached_key(|path| {
        let name = path.with_extension("").to_string_lossy().into_owned();
        (name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(), name.len(), name)
    });
    Ok(paths)
}

/// Reads and validates every test, so that no solution is blamed for an input that the task forbids.
pub fn read<T: Task>(paths: &[PathBuf], subtask: T::Subtask) -> Result<Vec<Case<T>>> {
    let mut cases = Vec::new();
    for path in paths {
        let task = validate::read(path, subtask)?
            .map_err(|fault| anyhow!("{} is not a valid test: {fault}", path.display()))?;
        cases.push(Case { name: printable(path), task });
    }
    Ok(cases)
}
