//! Long work on a thread, which reports as it goes and stops once nobody listens.

use std::sync::mpsc::{self, Receiver};

use eframe::egui::Context;

use crate::system::log::Panic;
use crate::ui::background;

/// Hands over the result so far, and returns whether the work is still wanted.
pub type ProgressSink<'a, T> = &'a dyn Fn(T) -> bool;

pub struct Job<K, T> {
    asked: Option<(K, Receiver<Result<T, Panic>>)>,
    latest: Option<Result<T, Panic>>,
    is_blocking: bool,
}

impl<K, T> Default for Job<K, T> {
    fn default() -> Self {
        Job { asked: None, latest: None, is_blocking: false }
    }
}

impl<K: PartialEq, T: Send + 'static> Job<K, T> {
    /// For a picture, which has no later frame: `ask` returns when the work is done.
    pub fn blocking() -> Self {
        Job { is_blocking: true, ..Job::default() }
    }

    pub fn forget(&mut self) {
        self.asked = None;
        self.latest = None;
    }

    /// Begins `work` in place of any other, unless it has already been begun for `key`.
    pub fn ask(&mut self, context: &Context, key: K, work: impl FnOnce(ProgressSink<'_, T>) + Send + 'static) {
        if self.asked.as_ref().is_none_or(|(asked, _)| *asked != key) {
            let (sender, receiver) = mpsc::channel();
            let context = context.clone();
            let run = move || {
                let report = |result| sender.send(result).map(|()| context.request_repaint()).is_ok();
                background::guard(&context, || work(&|result| report(Ok(result)))).map_err(|panic| report(Err(panic)))
            };
            if self.is_blocking {
                _ = run();
            } else {
                std::thread::spawn(run);
            }
            self.asked = Some((key, receiver));
            self.latest = None;
        }
    }

    pub fn latest(&mut self) -> Option<&T> {
        if let Some(newer) = self.asked.as_ref().and_then(|(_, receiver)| receiver.try_iter().last()) {
            self.latest = Some(newer);
        }
        self.latest.as_ref()?.as_ref().ok()
    }

    pub fn has_failed(&mut self) -> bool {
        self.latest().is_none() && self.latest.is_some()
    }
}
