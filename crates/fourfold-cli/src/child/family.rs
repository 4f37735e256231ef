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

#[derive(Default)]
struct Families {
    /// The process ID and the marker of each program that is still running.
    running: Vec<(Pid, String)>,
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
    families.running.push((Pid::from_child(&leader), mark));
    Ok(leader)
}

pub fn has_exited(leader: &mut Child) -> bool {
    peek(WaitId::Pid(Pid::from_child(leader))).unwrap_or(true)
}

pub fn end(leader: &mut Child) {
    let (mut families, pid) = (families(), Pid::from_child(leader));
    let _ = kill_process_group(pid, Signal::KILL);
    let _ = leader.kill();
    let _ = leader.wait();
    families.running.retain(|&(running, _)| running != pid);
    families.kill_orphans();
}

/// Kills every running program. Call it before an exit that skips destructors.
pub fn kill_all() {
    let mut families = families();
    for (leader, _) in std::mem::take(&mut families.running) {
        let _ = kill_process_group(leader, Signal::KILL);
        let _ = kill_process(leader, Signal::KILL);
        let _ = waitpid(Some(leader), WaitOptions::empty());
    }
    families.kill_orphans();
}

impl Families {
    /// Kills and reaps the orphans of programs that have ended. It loops, because each kill may create more orphans.
    fn kill_orphans(&self) {
        let is_leader = |child: &Pid| self.running.iter().any(|(leader, _)| leader == child);
        let collect = |child: Pid| {
            let is_ours = match mark_of(child) {
                Some(mark) => self.running.iter().all(|(_, running)| *running != mark),
                None => !self.has_strangers,
            };
            let killed = is_ours && kill_process(child, Signal::KILL).is_ok();
            matches!(waitpid(Some(child), if killed { WaitOptions::empty() } else { WaitOptions::NOHANG }), Ok(Some(_)))
        };
        while has_children() && children().filter(|child| !is_leader(child)).filter(|&child| collect(child)).count() > 0
        {
        }
    }
}

fn mark_of(process: Pid) -> Option<String> {
    let environment = std::fs::read(format!("/proc/{}/environ", process.as_raw_nonzero())).ok()?;
    let value = environment
        .split(|&byte| byte == 0)
        .find_map(|entry| entry.strip_prefix(MARK.as_bytes())?.strip_prefix(b"="))?;
    Some(String::from_utf8_lossy(value).into_owned())
}

fn children() -> impl Iterator<Item = Pid> {
    let me = std::process::id().to_string();
    std::fs::read_dir("/proc").into_iter().flatten().filter_map(move |entry| {
        let entry = entry.ok()?;
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The process name, in parentheses, may contain any character. The state and the parent's ID follow it.
        (String::from_utf8_lossy(&stat).rsplit_once(')')?.1.split_whitespace().nth(1)? == me).then_some(pid)
    })
}
