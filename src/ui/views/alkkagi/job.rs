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
}

impl<K, T> Default for Job<K, T> {
    fn default() -> Self {
        Job { asked: None, latest: None }
    }
}

impl<K: PartialEq, T: Send + 'static> Job<K, T> {
    pub fn key(&self) -> Option<&K> {
        self.asked.as_ref().map(|(key, _)| key)
    }

    /// Begins `work` in place of any other, unless it has already been begun for `key`.
    pub fn ask(&mut self, context: &Context, key: K, work: impl FnOnce(ProgressSink<'_, T>) + Send + 'static) {
        if self.key() != Some(&key) {
            let (sender, receiver) = mpsc::channel();
            let context = context.clone();
            std::thread::spawn(move || {
                let report = |result| sender.send(result).map(|()| context.request_repaint()).is_ok();
                background::guard(&context, || work(&|result| report(Ok(result)))).map_err(|panic| report(Err(panic)))
            });
            *self = Job { asked: Some((key, receiver)), latest: None };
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
