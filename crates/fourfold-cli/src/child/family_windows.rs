//! The fallback for systems without process groups. It kills only the program itself, and not its descendants.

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

/// Does nothing, because the console already sends Ctrl-C to every program that is attached to it.
pub fn kill_all() {}
