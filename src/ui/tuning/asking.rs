//! Asks a bot about the position on show, off the frame. Of the questions that wait, only the last is asked.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::sliders::Sliders;
use crate::analysis::ask::{Adviser, Answer};
use crate::games::Side;
use crate::league::Entrant;
use crate::players::script::parameters::Values;
use crate::players::{Program, Waiter};
use crate::referee::Scoresheet;
use crate::store::{Bot, BotId, Store};
use crate::ui::Backend;
use crate::ui::job::Job;
use crate::ui::views::Moment;

/// An answer that takes longer is said to be on its way, and a newer question does not wait for it.
const SLOW: Duration = Duration::from_millis(400);
/// After this long without a question, the bot's process ends.
const KEPT_FOR: Duration = Duration::from_secs(30);

#[derive(Clone, PartialEq)]
pub struct Subject {
    pub place: (u64, usize),
    bot: BotId,
    pub name: String,
    pub version: u32,
    /// Those that differ from the version's own.
    pub values: Values,
    ms: u64,
}

struct Request {
    subject: Subject,
    variant: Option<Program>,
    sheet: Scoresheet,
    side: Side,
    waiter: Waiter,
}

/// An error says why the bot could not be asked.
pub type Reply = (Subject, Result<Answer, String>);

#[derive(Default)]
pub struct Asking {
    thread: Option<(Sender<Request>, Job<Reply>)>,
    asked: Option<Subject>,
    /// Since when a reply is awaited.
    waiting: Option<Instant>,
    waiter: Waiter,
    reply: Option<Reply>,
}

impl Asking {
    /// Call it in each frame.
    pub fn keep_up(&mut self, about: Option<(&Bot, Moment<'_>)>, sliders: &Sliders, ms: u64, backend: &Backend) {
        let context = &backend.command_sender.context;
        let about = about.filter(|(_, moment)| moment.is_resting && moment.position().ending().is_none());
        let Some((bot, moment)) = about else {
            self.cancel();
            self.asked = None;
            self.reply = None;
            return;
        };
        let place = moment.place();
        let is_here = |subject: &Subject| (subject.place, subject.bot) == (place, bot.id);
        if let Some(values) = sliders.moved_for(bot) {
            let values = values.clone();
            let subject = Subject { place, bot: bot.id, name: bot.name.clone(), version: bot.version, values, ms };
            if self.asked.as_ref() != Some(&subject) {
                if self.is_slow() || !self.asked.as_ref().is_some_and(is_here) {
                    self.cancel();
                }
                self.asked = Some(subject.clone());
                self.waiting.get_or_insert_with(Instant::now);
                let sheet = moment.replay.sheet_after(moment.reached());
                let side = moment.position().side_to_move();
                let request = Request { subject, variant: sliders.variant(), sheet, side, waiter: self.waiter.clone() };
                self.send(request, backend, context);
            }
        }
        while let Some(reply) = self.thread.as_mut().and_then(|(_, job)| job.take_report()) {
            self.waiting = (self.asked.as_ref() != Some(&reply.0)).then(Instant::now);
            self.reply = Some(reply);
        }
        if self.thread.take_if(|(_, job)| !job.is_running).is_some() {
            self.waiting = None;
        }
        // The last reply stays until the next one comes, so that nothing flickers.
        self.reply.take_if(|(subject, _)| !is_here(subject));
        if self.waiting.is_some() && !self.is_slow() {
            context.request_repaint_after(SLOW);
        }
    }

    fn send(&mut self, request: Request, backend: &Backend, context: &Context) {
        let (requests, _) = self.thread.get_or_insert_with(|| {
            let (requests, queue) = channel();
            let job = Job::start(backend, context, move |store, _, report| {
                serve(store, &queue, report);
                Ok(())
            });
            (requests, job)
        });
        // A thread that has ended has said why.
        let _ = requests.send(request);
    }

    fn cancel(&mut self) {
        if self.waiting.take().is_some() {
            std::mem::take(&mut self.waiter).signals.cancelled.store(true, Ordering::Relaxed);
        }
    }

    pub fn is_asked(&self) -> bool {
        self.asked.is_some()
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn is_slow(&self) -> bool {
        self.waiting.is_some_and(|since| since.elapsed() >= SLOW)
    }

    pub fn reply(&self) -> Option<&Reply> {
        self.reply.as_ref()
    }

    /// The bot's name and its action.
    pub fn suggestion(&self, place: (u64, usize)) -> Option<(String, String)> {
        let (subject, Ok(Answer::Played(turn))) = self.reply.as_ref()? else { return None };
        (subject.place == place).then(|| (subject.name.clone(), turn.action.clone()))
    }
}

impl Drop for Asking {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn serve(store: &Store, queue: &Receiver<Request>, report: &(dyn Fn(Reply) + Sync)) {
    let mut adviser = None;
    loop {
        let request = match queue.recv_timeout(KEPT_FOR) {
            Ok(first) => queue.try_iter().last().unwrap_or(first),
            Err(RecvTimeoutError::Timeout) => {
                adviser = None;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let answer = ask(store, &mut adviser, &request).map_err(|error| error.to_string());
        if !request.waiter.is_cancelled() {
            report((request.subject, answer));
        }
    }
}

fn ask(store: &Store, adviser: &mut Option<Adviser>, request: &Request) -> anyhow::Result<Answer> {
    let Request { subject, variant, sheet, side, waiter } = request;
    let entrant = match variant {
        Some(program) => Entrant::new(subject.name.clone(), program.clone()),
        None => store.entrant_at(subject.bot, subject.version)?,
    };
    let adviser = adviser.get_or_insert_with(|| Adviser::new(entrant.clone(), subject.ms));
    adviser.replace(entrant, subject.ms);
    Ok(adviser.ask(sheet, sheet.turns.len(), *side, waiter)?)
}
