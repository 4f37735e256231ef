//! Writes every output file. A file is replaced by renaming a finished temporary file over it, so a failure or Ctrl-C
//! leaves the old one whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use tempfile::{NamedTempFile, TempPath};

use crate::console::interrupt::unless_stalled;
use crate::console::output::Out;
use crate::overwriting::open_regular_file;

/// The file name that stands for standard output.
const STDOUT: &str = "-";
/// Linux follows no longer a chain of symbolic links.
const MOST_LINKS: usize = 40;

/// Makes the folder for a command's files, unless it is there.
pub fn make_folder(folder: &Path) -> Result<()> {
    ensure!(!is_stdout(folder), "several files cannot go to standard output: give the name of a folder");
    ensure!(!folder.is_file(), "{} is a file: give the name of a folder", folder.display());
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))
}

pub fn is_stdout(path: &Path) -> bool {
    path == Path::new(STDOUT)
}

pub fn write(path: &Path, text: &str, out: &Out) -> Result<()> {
    OutputFile::open(path)?.add(text, out)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A file that is to be written. What it holds now stays until the first text is added.
pub struct OutputFile {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    Stdout,
    /// A regular file that has not been replaced yet.
    Untouched,
    /// A device, a pipe, or a file that has been replaced.
    Open(File),
}

impl OutputFile {
    /// Fails at once if the file cannot be written, so that no long work is done in vain.
    pub fn open(path: &Path) -> Result<Self> {
        let sink = Sink::open(path).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.to_owned(), sink })
    }

    /// The first text replaces a regular file, and each later one is appended.
    pub fn add(&mut self, text: &str, out: &Out) -> Result<()> {
        match &mut self.sink {
            Sink::Stdout => {
                out.bytes(text.as_bytes())?;
                out.flush()
            }
            Sink::Untouched => {
                let file = Replacement::new(&self.path, text)?.commit()?;
                self.sink = Sink::Open(file);
                Ok(())
            }
            Sink::Open(file) => append(file, text).with_context(|| cannot_write(&self.path)),
        }
    }

    pub fn is_untouched(&self) -> bool {
        matches!(self.sink, Sink::Untouched)
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        // The shell may have opened the file for appending, as in `--out /dev/stdout >> log.txt`.
        let handle = open_regular_file(path);
        if is_stdout(path) || (handle.is_some() && handle == Handle::stdout().ok()) {
            return Ok(Self::Stdout);
        }
        let is_descriptor = ["/dev/fd", "/proc"].iter().any(|folder| path.starts_with(folder));
        let is_stderr = handle.is_some() && handle == Handle::stderr().ok();
        if is_descriptor || is_stderr || (path.exists() && !path.is_file()) {
            return OpenOptions::new().append(true).open(path).map(Self::Open);
        }
        temporary_for(&target_of(path))?;
        Ok(Self::Untouched)
    }
}

/// If the write fails, a regular file is cut back, so that it never ends in half a game.
fn append(file: &mut File, text: &str) -> io::Result<()> {
    let before = file.metadata()?;
    let written = unless_stalled(|| file.write_all(text.as_bytes()));
    if written.is_err() && before.is_file() {
        file.set_len(before.len())?;
    }
    written
}

/// A file's new text, which is written but not yet in place. Dropping it leaves the file as it was.
pub struct Replacement {
    path: PathBuf,
    temporary: TempPath,
}

impl Replacement {
    pub fn new(path: &Path, text: &str) -> Result<Self> {
        let write = || -> io::Result<TempPath> {
            let mut temporary = temporary_for(&target_of(path))?;
            temporary.as_file_mut().write_all(text.as_bytes())?;
            Ok(temporary.into_temp_path())
        };
        Ok(Self { path: path.to_owned(), temporary: write().with_context(|| cannot_write(path))? })
    }

    /// Puts the text in place, and returns the file, open for appending.
    pub fn commit(self) -> Result<File> {
        let Self { path, temporary } = self;
        put_in_place(temporary, &target_of(&path)).with_context(|| cannot_write(&path))
    }
}

fn put_in_place(temporary: TempPath, target: &Path) -> io::Result<File> {
    if can_be_renamed_over(target) {
        temporary.persist(target)?;
    } else {
        io::copy(&mut File::open(&temporary)?, &mut File::create(target)?)?;
    }
    OpenOptions::new().append(true).open(target)
}

/// A rename would remove a device, or part a file from its other hard links.
fn can_be_renamed_over(target: &Path) -> bool {
    let Ok(metadata) = target.metadata() else { return true };
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::nlink(&metadata) > 1 {
        return false;
    }
    metadata.is_file()
}

/// The file that `path` leads to, which need not exist. A rename must replace that, and not a link to it.
fn target_of(path: &Path) -> PathBuf {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&target) else { break };
        target = target.with_file_name(link);
    }
    target
}

/// A temporary file beside `target`, with the permissions that `target` has or would get.
fn temporary_for(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // The library's own errors would name the temporary file, and its files are private.
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let temporary = tempfile::Builder::new().prefix(".fourfold-").make_in(folder, create)?;
    if target.is_file() {
        // A rename would replace even a file that is protected from writing.
        let old = OpenOptions::new().write(true).open(target)?;
        temporary.as_file().set_permissions(old.metadata()?.permissions())?;
    }
    Ok(temporary)
}
