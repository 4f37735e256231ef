//! Kills a child program together with all its descendants, and no other process.
//!
//! Each program leads its own process group. On Linux this process is also a subreaper, so it adopts orphaned
//! descendants that left the group. It may also have inherited unrelated children from a shell, such as the `tee` in
//! `> >(tee log)`, and it adopts their orphans too. To tell them apart, each program gets a marker in an environment
//! variable, which its descendants inherit.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process, kill_process_group, waitid, waitpid,
};

/// A program that is still running, with its descendants.
struct Family {
    leader: Pid,
    mark: String,
}

#[derive(Default)]
struct Families {
    running: Vec<Family>,
    started: usize,
    /// Whether this process inherited children that it did not start.
    has_strangers: bool,
}

/// The name of the marker variable. It includes our process ID, so that a nested `fourfold judge` does not overwrite
/// the outer one's marker.
static MARK: LazyLock<String> = LazyLock::new(|| format!("FOURFOLD_CHILD_OF_{}", std::process::id()));

fn families() -> MutexGuard<'static, Families> {
    static FAMILIES: LazyLock<Mutex<Families>> = LazyLock::new(|| {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Mutex::new(Families { has_strangers: has_children(), ..Families::default() })
    });
    FAMILIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Checks whether a child has exited without reaping it, so that its process ID cannot be reused yet.
fn peek(child: WaitId<'_>) -> rustix::io::Result<bool> {
    waitid(child, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT).map(|status| status.is_some())
}

fn has_children() -> bool {
    peek(WaitId::All).is_ok()
}

pub fn start(command: &mut Command) -> std::io::Result<Child> {
    let mut families = families();
    families.started += 1;
    let mark = families.started.to_string();
    let leader = command.process_group(0).env(&*MARK, &mark).spawn()?;
    families.running.push(Family { leader: Pid::from_child(&leader), mark });
    Ok(leader)
}

pub fn has_exited(leader: &mut Child) -> bool {
    peek(WaitId::Pid(Pid::from_child(leader))).unwrap_or(true)
}

pub fn end(leader: &mut Child) {
    let mut families = families();
    let pid = Pid::from_child(leader);
    let _ = kill_process_group(pid, Signal::KILL);
    let _ = leader.kill();
    let _ = leader.wait();
    families.running.retain(|family| family.leader != pid);
    families.kill_orphans();
}

/// Kills every running program. Call it before an exit that skips destructors.
pub fn kill_all() {
    let mut families = families();
    for Family { leader, .. } in std::mem::take(&mut families.running) {
        let _ = kill_process_group(leader, Signal::KILL);
        let _ = kill_process(leader, Signal::KILL);
        let _ = waitpid(Some(leader), WaitOptions::empty());
    }
    families.kill_orphans();
}

impl Families {
    /// Kills and reaps the orphans of programs that have ended. It loops, because each kill may create more orphans.
    fn kill_orphans(&self) {
        while has_children() {
            let mut reaped_any = false;
            for child in children() {
                if self.running.iter().all(|family| family.leader != child) {
                    reaped_any |= self.reap(child);
                }
            }
            if !reaped_any {
                break;
            }
        }
    }

    /// Kills `child` if its program has ended, and reaps it if it is dead. Returns whether it was reaped.
    fn reap(&self, child: Pid) -> bool {
        let should_end = match mark_of(child) {
            Some(mark) => self.running.iter().all(|family| family.mark != mark),
            None => !self.has_strangers,
        };
        let killed = should_end && kill_process(child, Signal::KILL).is_ok();
        let options = if killed { WaitOptions::empty() } else { WaitOptions::NOHANG };
        matches!(waitpid(Some(child), options), Ok(Some(_)))
    }
}

fn mark_of(process: Pid) -> Option<String> {
    let environment = std::fs::read(format!("/proc/{}/environ", process.as_raw_nonzero())).ok()?;
    let value = environment
        .split(|&byte| byte == 0)
        .find_map(|entry| entry.strip_prefix(MARK.as_bytes())?.strip_prefix(b"="))?;
    Some(String::from_utf8_lossy(value).into_owned())
}

/// The children of this process. It finds none on a system without `/proc`.
fn children() -> impl Iterator<Item = Pid> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten();
    let processes = entries.filter_map(|entry| {
        let name = entry.ok()?.file_name();
        Pid::from_raw(name.to_str()?.parse().ok()?)
    });
    processes.filter(|&process| parent_of(process) == Some(std::process::id()))
}

fn parent_of(process: Pid) -> Option<u32> {
    let stat = std::fs::read(format!("/proc/{}/stat", process.as_raw_nonzero())).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The process name, in parentheses, may contain any character. The state and the parent's ID follow it.
    let (_, after_name) = stat.rsplit_once(')')?;
    after_name.split_whitespace().nth(1)?.parse().ok()
}
