//! Engines that have been told to quit get time to save what they have learnt, while the games go on.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::players::process::{Heard, Process};
use crate::players::sandbox::Sandbox;

/// After that it is killed.
pub const TIME_TO_QUIT: Duration = Duration::from_secs(5);

/// Beyond this the games do wait, or an engine that ignores `quit` and restarts for each game would fill the memory.
const MOST_AT_ONCE: usize = 32;

const INSPECT_EVERY: Duration = Duration::from_millis(50);

static DEPARTING: Mutex<usize> = Mutex::new(0);
static ONE_HAS_GONE: Condvar = Condvar::new();

/// Counts one departure for as long as it lives.
struct Place;

impl Place {
    fn take() -> Place {
        let count = DEPARTING.lock().unwrap_or_else(PoisonError::into_inner);
        *ONE_HAS_GONE.wait_while(count, |count| *count >= MOST_AT_ONCE).unwrap_or_else(PoisonError::into_inner) += 1;
        Place
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        *DEPARTING.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        ONE_HAS_GONE.notify_all();
    }
}

/// Returns at once. It must be called on the thread that started the process.
pub fn see_off(mut process: Process, sandbox: Option<Sandbox>) {
    let place = Place::take();
    let attend = move || {
        let deadline = Instant::now() + TIME_TO_QUIT;
        // Its last lines are read, so that a full pipe does not keep it from its work.
        while Instant::now() < deadline && sandbox.as_ref().is_none_or(|sandbox| sandbox.inspect(&process).is_none()) {
            let until = deadline.min(Instant::now() + INSPECT_EVERY);
            if process.hear(until) == Heard::Closed && process.exit_status(INSPECT_EVERY).is_some() {
                break;
            }
        }
        drop(process);
        drop(sandbox);
        drop(place);
    };
    // Without a thread the process is dropped, and so killed at once.
    let _attendant = std::thread::Builder::new().name("departure".into()).spawn(attend);
    #[cfg(target_os = "linux")]
    if let Ok(attendant) = _attendant {
        parent::outlive(attendant);
    }
}

/// For the end of the program, which ends every engine.
pub fn wait_for_departures() {
    let count = DEPARTING.lock().unwrap_or_else(PoisonError::into_inner);
    drop(ONE_HAS_GONE.wait_while(count, |count| *count > 0));
}

/// Linux kills a player when the thread that started it ends. So that thread lingers after its work is done, which
/// holds up nobody: a scope does not wait for the locals of its threads.
#[cfg(target_os = "linux")]
mod parent {
    use std::cell::RefCell;
    use std::thread::JoinHandle;

    struct Attendant(Option<JoinHandle<()>>);

    impl Drop for Attendant {
        fn drop(&mut self) {
            self.0.take().map(JoinHandle::join);
        }
    }

    thread_local! {
        static ATTENDANTS: RefCell<Vec<Attendant>> = const { RefCell::new(Vec::new()) };
    }

    pub fn outlive(thread: JoinHandle<()>) {
        let attendant = Attendant(Some(thread));
        // If this thread is ending already, the closure is dropped and waits here.
        let _ = ATTENDANTS.try_with(|attendants| {
            let mut attendants = attendants.borrow_mut();
            attendants.retain(|known| known.0.as_ref().is_some_and(|thread| !thread.is_finished()));
            attendants.push(attendant);
        });
    }
}
