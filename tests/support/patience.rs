//! How a test waits: it gives up when nothing moves, and never because work is slow.
//! Both the window's tests and the product's include this file.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Looks are counted and not seconds, so a machine that stood still uses up only one.
const STILL_LOOKS: u32 = 60;
/// A second of processor time. Idle threads use far less than that in a minute.
const WORK_TICKS: u64 = 100;

/// What all tests have spent on waiting. It is no work, or two broken tests would keep each other alive.
static WAITING_TICKS: AtomicU64 = AtomicU64::new(0);

pub struct Patience {
    looked: Instant,
    still_looks: u32,
    signs: HashSet<u64>,
    /// The work that had been done at the last movement.
    work_ticks: u64,
    own_ticks: u64,
}

impl Patience {
    pub fn new() -> Patience {
        let own_ticks = thread_ticks();
        Patience { looked: Instant::now(), still_looks: 0, signs: HashSet::new(), work_ticks: 0, own_ticks }
    }

    /// Whether to wait on. Movement is a `sign` that was not seen before, or work by any thread or child process.
    pub fn lasts<S: Hash>(&mut self, sign: impl FnOnce() -> S) -> bool {
        if self.looked.elapsed() >= LOOK_EVERY {
            let own_ticks = thread_ticks();
            WAITING_TICKS.fetch_add(own_ticks.saturating_sub(self.own_ticks), Ordering::Relaxed);
            self.own_ticks = own_ticks;
            let work_ticks = family_ticks().saturating_sub(WAITING_TICKS.load(Ordering::Relaxed));
            if work_ticks >= self.work_ticks + WORK_TICKS {
                self.work_ticks = work_ticks;
                self.still_looks = 0;
            }
        }
        self.lasts_by_sign_alone(sign)
    }

    /// For a wait in which work is no progress, as when a looping bot ought to be killed.
    pub fn lasts_by_sign_alone<S: Hash>(&mut self, sign: impl FnOnce() -> S) -> bool {
        if self.looked.elapsed() >= LOOK_EVERY {
            let is_new = self.signs.insert(self.signs.hasher().hash_one(sign()));
            self.still_looks = if is_new { 0 } else { self.still_looks + 1 };
            self.looked = Instant::now();
        }
        self.still_looks < STILL_LOOKS
    }
}

/// What Linux tells of a process or a thread. On other systems only signs count as movement.
pub struct Usage {
    parent: u32,
    /// Processor time, in hundredths of a second.
    pub ticks: u64,
    ended_children_ticks: u64,
}

impl Usage {
    /// `name` is a folder of `/proc`.
    pub fn of(name: &str) -> Option<Usage> {
        let stat = std::fs::read_to_string(format!("/proc/{name}/stat")).ok()?;
        let after_command: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        // Numbered as in `man proc_pid_stat`.
        let field = |number: usize| after_command.get(number - 3)?.parse::<u64>().ok();
        Some(Usage {
            parent: field(4)? as u32,
            ticks: field(14)? + field(15)?,
            ended_children_ticks: field(16)? + field(17)?,
        })
    }
}

fn thread_ticks() -> u64 {
    Usage::of("thread-self").map_or(0, |usage| usage.ticks)
}

/// The processor time of this process and all that descend from it.
fn family_ticks() -> u64 {
    let read = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        Some((name.parse().ok()?, Usage::of(&name)?))
    };
    let mut others: HashMap<u32, Usage> =
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect();
    let mut family = vec![std::process::id()];
    let mut ticks = 0;
    while let Some(member) = family.pop() {
        ticks += others.remove(&member).map_or(0, |usage| usage.ticks + usage.ended_children_ticks);
        family.extend(others.iter().filter(|(_, usage)| usage.parent == member).map(|(pid, _)| pid));
    }
    ticks
}

#[test]
fn patience_ends_only_after_a_long_stillness() {
    let mut patience = Patience::new();
    let mut look = |sign: u32| {
        patience.looked -= LOOK_EVERY;
        patience.lasts_by_sign_alone(|| sign)
    };
    assert!((0..10 * STILL_LOOKS).all(|number| look(number / STILL_LOOKS)), "slow progress is progress");
    assert!(!(0..STILL_LOOKS).all(|number| look(number % 2)), "going to and fro is none");
}
