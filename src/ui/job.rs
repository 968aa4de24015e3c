//! Work on a thread that reports as it goes, and is cancelled when nobody holds it any more.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use eframe::egui::Context;

use super::Backend;
use crate::players::Waiter;
use crate::store::Store;

pub struct Job<T> {
    waiter: Waiter,
    reports: Receiver<T>,
    pub is_running: bool,
}

impl<T: Send + 'static> Job<T> {
    /// An error becomes a complaint, unless the job was cancelled.
    pub fn start(
        backend: &Backend,
        context: &Context,
        work: impl FnOnce(&Store, &Waiter, &(dyn Fn(T) + Sync)) -> anyhow::Result<()> + Send + 'static,
    ) -> Job<T> {
        let (sender, reports) = channel();
        let waiter = Waiter::default();
        let context = context.clone();
        let job = Job { waiter: waiter.clone(), reports, is_running: true };
        backend.spawn(move |store| {
            let report = |value| {
                let _ = sender.send(value);
                context.request_repaint();
            };
            match work(store, &waiter, &report) {
                Err(error) if !waiter.is_cancelled() => Err(error),
                _ => Ok(Vec::new()),
            }
        });
        job
    }

    pub fn take_report(&mut self) -> Option<T> {
        let report = self.reports.try_recv();
        self.is_running = !matches!(report, Err(TryRecvError::Disconnected));
        report.ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.waiter.signals.cancelled.store(true, Ordering::Relaxed);
    }
}
