//! The window's threads. A panic in one is reported, so that nothing waits for it for ever.

use eframe::egui::{Context, Id};

use crate::system::log::{self, Panic};

fn panic_key() -> Id {
    Id::unique("panic in the background")
}

/// Runs `work` on this thread. A panic is also left for [`take_panic`].
pub fn guard<T>(context: &Context, work: impl FnOnce() -> T) -> Result<T, Panic> {
    log::catch(work).inspect_err(|&panic| report(context, panic))
}

/// Leaves a panic for [`take_panic`].
pub fn report(context: &Context, panic: Panic) {
    context.data_mut(|data| data.insert_temp(panic_key(), Some(panic)));
    context.request_repaint();
}

pub fn spawn(context: &Context, work: impl FnOnce() + Send + 'static) {
    let context = context.clone();
    std::thread::spawn(move || guard(&context, work));
}

/// Whether any guarded work has panicked since the last call.
pub fn take_panic(context: &Context) -> Option<Panic> {
    context.data_mut(|data| data.remove_temp::<Option<Panic>>(panic_key())).flatten()
}
