//! Kills a child program together with all its descendants, on Windows.
//!
//! Each program is put in a job object, which its descendants inherit. Windows kills every process in the job when
//! the job's handle is closed.

use std::collections::HashMap;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use win32job::{ExtendedLimitInfo, Job, JobError};

fn new_job() -> Result<Job, JobError> {
    Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())
}

/// The job of each running program, by its process ID.
fn jobs() -> MutexGuard<'static, HashMap<u32, Job>> {
    static JOBS: LazyLock<Mutex<HashMap<u32, Job>>> = LazyLock::new(|| {
        // A program could start a child just before it joins its job. A job around this process kills that one at exit.
        let mut jobs = HashMap::new();
        if let Ok(job) = new_job()
            && job.assign_current_process().is_ok()
        {
            jobs.insert(std::process::id(), job);
        }
        Mutex::new(jobs)
    });
    JOBS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn start(command: &mut Command) -> std::io::Result<Child> {
    let mut jobs = jobs();
    let job = new_job()?;
    let leader = command.spawn()?;
    // This fails if the program has already exited, which is no error.
    let _ = job.assign_process(leader.as_raw_handle() as isize);
    jobs.insert(leader.id(), job);
    Ok(leader)
}

pub fn has_exited(leader: &mut Child) -> bool {
    !matches!(leader.try_wait(), Ok(None))
}

pub fn end(leader: &mut Child) {
    let _ = leader.kill();
    let _ = leader.wait();
    jobs().remove(&leader.id());
}

/// Does nothing, because Windows closes every job's handle when this process exits.
pub fn kill_all() {}
