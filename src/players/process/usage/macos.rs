//! macOS tells a process's CPU time, and how many of its threads want a core. It has no way to pin them.
#![expect(unsafe_code, reason = "no safe wrapper reads another process's times")]

use std::time::Duration;

use super::Usage;
use super::estimate::Estimate;
use crate::players::process::platform::Family;

pub struct Meter {
    process: u32,
    cpu_time: Duration,
    estimate: Estimate,
}

impl Meter {
    pub fn new(process: u32) -> Meter {
        Meter { process, cpu_time: Duration::ZERO, estimate: Estimate::default() }
    }

    pub fn look(&mut self, span: Duration, _: Option<&Family>) -> Usage {
        let Some((cpu_time, is_runnable)) = task_state(self.process) else { return Usage { span, ..Usage::default() } };
        let ran = cpu_time.saturating_sub(std::mem::replace(&mut self.cpu_time, cpu_time));
        self.estimate.usage(span, ran, if is_runnable { Duration::ZERO } else { span })
    }

    pub fn processes(&self) -> Vec<u32> {
        vec![self.process]
    }

    pub fn wants_a_core(&self) -> bool {
        task_state(self.process).is_some_and(|(_, is_runnable)| is_runnable)
    }

    pub fn keep_to(&self, _: &[usize], _: Option<&Family>) {}
}

#[expect(deprecated, reason = "the one value is not worth another crate")]
fn task_state(process: u32) -> Option<(Duration, bool)> {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    let mut base = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the structure is plain numbers, and each call fills no more than the one that it is pointed to.
    let task = unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        libc::mach_timebase_info(&raw mut base);
        let filled = libc::proc_pidinfo(process.cast_signed(), libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        (filled == size).then_some(task)?
    };
    let ticks = task.pti_total_user + task.pti_total_system;
    Some((Duration::from_nanos(ticks) * base.numer / base.denom, task.pti_numrunning > 0))
}

pub fn arena_queued() -> Duration {
    Duration::ZERO
}

pub fn allowed_cores() -> Vec<usize> {
    (0..std::thread::available_parallelism().map_or(1, usize::from)).collect()
}
