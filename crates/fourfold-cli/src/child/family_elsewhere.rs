//! Without process groups, only the program itself is ended, and not what it started.

use std::process::{Child, Command};

pub fn start(command: &mut Command) -> std::io::Result<Child> {
    command.spawn()
}

pub fn has_exited(leader: &mut Child) -> bool {
    !matches!(leader.try_wait(), Ok(None))
}

pub fn end(leader: &mut Child) {
    let _ = leader.kill();
    let _ = leader.wait();
}

/// The console sends Ctrl-C to every program that shares it.
pub fn kill_all() {}
