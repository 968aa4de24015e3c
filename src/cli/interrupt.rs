//! Ctrl-C lets the running games end, and a second one drops them.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::output;
use crate::runner::Control;

static CURRENT: Mutex<Weak<Control>> = Mutex::new(Weak::new());

/// From now on Ctrl-C goes to this run. Between runs it ends the program.
pub fn stops(control: &Arc<Control>) {
    let current = || CURRENT.lock().unwrap_or_else(PoisonError::into_inner);
    *current() = Arc::downgrade(control);
    // Only the first call sets it. Without a handler, Ctrl-C still loses no stored game.
    let _ = ctrlc::set_handler(move || match current().upgrade() {
        Some(control) if control.is_stopping() || control.is_cancelled_at_once => control.cancel(),
        Some(control) => {
            control.stop();
            output::tell("\nStopping after the running games. Press Ctrl-C again to drop them.");
        }
        None => std::process::exit(1),
    });
}
