//! Windows tells the CPU time of a job's processes, and for how long the machine's cores were idle.

use std::time::Duration;

use win32job::utils::{get_current_process, get_process_affinity_mask};
use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Threading::GetSystemTimes;

use super::Usage;
use super::estimate::Estimate;
use crate::players::process::platform::Family;

pub struct Meter {
    cpu_time: Duration,
    idle_time: Duration,
    estimate: Estimate,
}

impl Meter {
    pub fn new(_: u32) -> Meter {
        Meter { cpu_time: Duration::ZERO, idle_time: idle_time(), estimate: Estimate::default() }
    }

    pub fn look(&mut self, span: Duration, family: Option<&Family>) -> Usage {
        let totals = family.and_then(|job| job.query_basic_and_io_accounting_info().ok());
        let cpu_time = totals.map_or(self.cpu_time, |totals| totals.total_user_time + totals.total_kernel_time);
        let idle_time = idle_time();
        let ran = cpu_time.saturating_sub(std::mem::replace(&mut self.cpu_time, cpu_time));
        self.estimate.usage(span, ran, idle_time.saturating_sub(std::mem::replace(&mut self.idle_time, idle_time)))
    }

    /// Windows does not tell.
    pub fn wants_a_core(&self) -> bool {
        false
    }

    pub fn keep_to(&self, cores: &[usize], family: Option<&Family>) {
        if let Some(job) = family
            && let Ok(mut limits) = job.query_extended_limit_info()
        {
            // The neighbours' clocks are fair without it.
            let _ = job.set_extended_limit_info(limits.limit_affinity(cores.iter().map(|core| 1 << core).sum()));
        }
    }
}

/// Of all cores together.
#[expect(unsafe_code, reason = "the standard library does not tell it")]
fn idle_time() -> Duration {
    let mut idle = FILETIME::default();
    // SAFETY: it fills the one value that it is pointed to, and takes null for the others.
    unsafe { GetSystemTimes(&raw mut idle, std::ptr::null_mut(), std::ptr::null_mut()) };
    Duration::from_nanos((u64::from(idle.dwHighDateTime) << 32 | u64::from(idle.dwLowDateTime)) * 100)
}

pub fn arena_queued() -> Duration {
    Duration::ZERO
}

pub fn allowed_cores() -> Vec<usize> {
    let (allowed, _) = get_process_affinity_mask(get_current_process()).unwrap_or_default();
    (0..usize::BITS as usize).filter(|core| allowed >> core & 1 == 1).collect()
}
