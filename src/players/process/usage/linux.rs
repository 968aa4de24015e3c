//! Linux counts for each thread how long it has run, and how long it has waited in a run queue.

use std::cell::Cell;
use std::collections::HashMap;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use rustix::process::Pid;
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

use super::Usage;
use super::estimate::Estimate;
use crate::players::process::platform::Family;

/// Finding descendants means listing every process of the system.
const BETWEEN_SEARCHES: Duration = Duration::from_millis(100);

/// Some kernels, and layers that stand in for one, keep none.
static HAS_COUNTERS: LazyLock<bool> = LazyLock::new(|| std::path::Path::new("/proc/self/schedstat").exists());

#[derive(Clone, Copy, Default, PartialEq)]
struct Counters {
    ran: Duration,
    queued: Duration,
}

impl Counters {
    fn read(schedstat: &File) -> Option<Counters> {
        let mut buffer = [0; 80];
        let length = schedstat.read_at(&mut buffer, 0).ok()?;
        let mut numbers = str::from_utf8(&buffer[..length]).ok()?.split(' ').map(|word| word.parse().ok());
        Some(Counters { ran: Duration::from_nanos(numbers.next()??), queued: Duration::from_nanos(numbers.next()??) })
    }
}

#[derive(Clone, Copy, Default)]
struct Thread {
    counters: Counters,
    is_runnable: bool,
    maybe_queued: Duration,
}

impl Thread {
    fn read(process: Pid, thread: Pid) -> Option<Thread> {
        let open = |name: &str| File::open(format!("/proc/{process}/task/{thread}/{name}")).ok();
        let counters = if *HAS_COUNTERS { Counters::read(&open("schedstat")?)? } else { Counters::default() };
        // The state follows the thread's name, which has at most 15 bytes of any kind.
        let mut stat = [0; 48];
        open("stat")?.read_at(&mut stat, 0).ok()?;
        let name_end = stat.iter().rposition(|&byte| byte == b')')?;
        Some(Thread { counters, is_runnable: stat.get(name_end + 2) == Some(&b'R'), maybe_queued: Duration::ZERO })
    }
}

pub struct Meter {
    searched: Option<Instant>,
    /// With the CPU time of each, which includes threads that have ended.
    processes: HashMap<Pid, Duration>,
    threads: HashMap<Pid, Thread>,
    estimate: Estimate,
}

impl Meter {
    pub fn new(process: u32) -> Meter {
        let processes = Pid::from_raw(process.cast_signed()).map(|pid| (pid, Duration::ZERO)).into_iter().collect();
        Meter { searched: None, processes, threads: HashMap::new(), estimate: Estimate::default() }
    }

    pub fn look(&mut self, span: Duration, family: Option<&Family>) -> Usage {
        let now = Instant::now();
        let mut usage = Usage { span, ..Usage::default() };
        if let Some(group) = family.and_then(Family::leader)
            && self.searched.is_none_or(|searched| now - searched >= BETWEEN_SEARCHES)
        {
            self.searched = Some(now);
            for member in numbers_in("/proc").filter(|&pid| group_of(pid) == group.as_raw_pid()) {
                self.processes.entry(member).or_default();
            }
        }
        self.processes.retain(|&process, before| {
            cpu_time(process).map(|time| usage.ran += time.saturating_sub(std::mem::replace(before, time))).is_some()
        });
        let mut earlier = std::mem::take(&mut self.threads);
        let mut ran_in_ended_threads = usage.ran;
        for &process in self.processes.keys() {
            for id in numbers_in(&format!("/proc/{process}/task")) {
                let Some(mut thread) = Thread::read(process, id) else { continue };
                let before = earlier.remove(&id).unwrap_or_default();
                let ran = thread.counters.ran.saturating_sub(before.counters.ran);
                if thread.is_runnable {
                    let is_in_same_wait = thread.counters == before.counters;
                    let carried = if is_in_same_wait { before.maybe_queued } else { Duration::ZERO };
                    thread.maybe_queued = carried + usage.span.saturating_sub(ran);
                    usage.cores_wanted += 1;
                }
                usage.queued += thread.counters.queued.saturating_sub(before.counters.queued);
                usage.busiest_thread = usage.busiest_thread.max(ran);
                usage.maybe_queued = usage.maybe_queued.max(thread.maybe_queued);
                ran_in_ended_threads = ran_in_ended_threads.saturating_sub(ran);
                self.threads.insert(id, thread);
            }
        }
        if !*HAS_COUNTERS {
            let resting = if usage.cores_wanted == 0 { usage.span } else { Duration::ZERO };
            return self.estimate.usage(usage.span, usage.ran, resting);
        }
        // A thread's counters end with it. One that was at work gets the benefit of the doubt for its last stretch.
        let last_stretch = earlier.values().filter(|thread| thread.is_runnable).map(|thread| thread.maybe_queued).max();
        usage.queued +=
            last_stretch.map(|wait| (wait + usage.span).saturating_sub(ran_in_ended_threads)).unwrap_or_default();
        usage
    }

    pub fn processes(&self) -> Vec<u32> {
        self.processes.keys().map(|pid| pid.as_raw_pid().cast_unsigned()).collect()
    }

    pub fn wants_a_core(&self) -> bool {
        self.processes.keys().any(|&process| {
            numbers_in(&format!("/proc/{process}/task"))
                .any(|id| Thread::read(process, id).is_some_and(|thread| thread.is_runnable))
        })
    }

    /// Threads that it starts later inherit the limit.
    pub fn keep_to(&self, cores: &[usize], _: Option<&Family>) {
        let mut set = CpuSet::new();
        cores.iter().for_each(|&core| set.set(core));
        for &thread in self.threads.keys() {
            // An error means that the thread has just ended.
            let _ = sched_setaffinity(Some(thread), &set);
        }
    }
}

fn numbers_in(folder: &str) -> impl Iterator<Item = Pid> + use<> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
}

#[expect(unsafe_code, reason = "rustix's cannot answer 0, which is the group of the kernel's own threads")]
fn group_of(process: Pid) -> i32 {
    // SAFETY: it takes no pointer.
    unsafe { libc::getpgid(process.as_raw_pid()) }
}

#[expect(unsafe_code, reason = "no safe wrapper reads another process's CPU clock")]
fn cpu_time(process: Pid) -> Option<Duration> {
    let mut clock = 0;
    let mut time = libc::timespec::default();
    // SAFETY: each call fills the one value that it is pointed to.
    let is_read = unsafe {
        libc::clock_getcpuclockid(process.as_raw_pid(), &raw mut clock) == 0
            && libc::clock_gettime(clock, &raw mut time) == 0
    };
    is_read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}

/// How long the calling thread has waited for a core since it last asked.
pub fn arena_queued() -> Duration {
    thread_local! {
        static SCHEDSTAT: Option<File> = File::open("/proc/thread-self/schedstat").ok();
        static BEFORE: Cell<Duration> = const { Cell::new(Duration::ZERO) };
    }
    let counters = SCHEDSTAT.with(|file| Counters::read(file.as_ref()?)).unwrap_or_default();
    counters.queued.saturating_sub(BEFORE.replace(counters.queued))
}

/// The numbers of the cores that the arena may use.
pub fn allowed_cores() -> Vec<usize> {
    let allowed = sched_getaffinity(None).unwrap_or_default();
    (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core)).collect()
}
