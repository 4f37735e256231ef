//! `judge --export`, which writes the test cases to files.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fourfold_render::english::count;
use fourfold_tasks::Task;

use super::Case;
use super::report::printable;
use crate::console::interrupt;
use crate::console::output::note;
use crate::output_file::{self, Replacement};
use crate::overwriting;

/// Writes `NAME.in` and `NAME.ans` for each case. Other files in `folder` are kept, and a note warns the user if they
/// include older cases. No case is replaced until all are written, so a failure or Ctrl-C leaves the old set.
/// It returns whether the export is complete.
pub fn export<T: Task>(folder: &Path, cases: &[Case<T>], program: &[OsString]) -> Result<bool> {
    let cannot_write = || format!("cannot write to {}", folder.display());
    output_file::make_folder(folder)?;
    let mut others = case_names(folder).with_context(cannot_write)?;
    let mut replaced = BTreeSet::new();
    let mut replacements = Vec::new();
    for Case { name, task } in cases {
        for (extension, text) in [("in", task.input()), ("ans", task.answer())] {
            let path = folder.join(name).with_extension(extension);
            overwriting::refuse_inputs(&path, program)?;
            ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
            if path.is_file() && std::fs::read(&path).is_ok_and(|old| old != text.as_bytes()) {
                replaced.insert(name.clone());
            }
            replacements.push(Replacement::new(&path, &text)?);
        }
        others.remove(name);
        if interrupt::requested() {
            note(&format!("stopped before the export was complete, so {} is unchanged", printable(folder)));
            return Ok(false);
        }
    }
    for replacement in replacements {
        replacement.commit().with_context(|| format!("{} now has a mix of old and new files", folder.display()))?;
    }

    let folder = printable(folder);
    if let Some(first) = replaced.first() {
        note(&format!("this run replaced {} in {folder}, such as {first}", count(replaced.len(), "older case")));
    }
    if let Some(first) = others.first() {
        note(&format!(
            "{folder} is now a mix: it also holds {} that this run did not write, such as {first}. \
             For a clean set, export to an empty folder",
            count(others.len(), "older case")
        ));
    }
    Ok(true)
}

/// The names of the `.in` and `.ans` files in `folder`, without their extensions.
fn case_names(folder: &Path) -> std::io::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let is_case = path.extension().is_some_and(|extension| extension == "in" || extension == "ans");
        if is_case && let Some(name) = path.file_stem() {
            names.insert(printable(name.as_ref()));
        }
    }
    Ok(names)
}
