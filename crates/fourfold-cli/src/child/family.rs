//! A program and all that it starts, ended together, and nothing else.
//!
//! Each program leads a process group. On Linux we also adopt the orphans that leave the group.
//! But a shell may have left us children of its own, such as the `tee` of `> >(tee log)`, and
//! their orphans come to us too. A mark in the environment tells whose an orphan is.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process, kill_process_group, waitid, waitpid,
};

#[derive(Default)]
struct Families {
    /// The leader and the mark of each program that has not been ended.
    running: Vec<(Pid, String)>,
    started: usize,
    /// We had children before we started any.
    has_strangers: bool,
}

/// Its name has our process number, so that a judge within a judge keeps the outer one's mark.
static MARK: LazyLock<String> = LazyLock::new(|| format!("FOURFOLD_CHILD_OF_{}", std::process::id()));

fn families() -> MutexGuard<'static, Families> {
    static FAMILIES: LazyLock<Mutex<Families>> = LazyLock::new(|| {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Mutex::new(Families { has_strangers: has_children(), ..Families::default() })
    });
    FAMILIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Asks after a child without collecting it, so that its number cannot pass to another process.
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

/// For a command that is about to exit without unwinding.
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
    /// Kills and collects the orphans of programs that have ended. Each death may hand us more.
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
        // The name in brackets may hold anything. After it come the state and the parent.
        (String::from_utf8_lossy(&stat).rsplit_once(')')?.1.split_whitespace().nth(1)? == me).then_some(pid)
    })
}
