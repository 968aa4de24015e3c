//! Keeps a judge at work on the position on show, for as long as the panel is drawn.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use eframe::egui::{Context, ViewportId};

use crate::analysis::judge::{Judge, Opinion, Question};
use crate::games::{Position, to_json_text};
use crate::players::Waiter;
use crate::referee::Scoresheet;
use crate::store::{BotId, Store};
use crate::ui::job::Job;
use crate::ui::views::Moment;
use crate::ui::{Backend, widgets};

/// Stepping back to one of these shows its lines at once.
const KEPT_POSITIONS: usize = 256;
const LOOK_EVERY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    /// With its version. `None` is the built-in search.
    pub judge: Option<(BotId, u32)>,
    pub lines: usize,
}

/// Tells any thread whether the panel is still drawn. A panel that is not drawn is not called, and cannot say so.
#[derive(Clone)]
struct Presence {
    context: Context,
    viewport: ViewportId,
    last_pass: Arc<AtomicU64>,
}

impl Presence {
    fn new(context: &Context) -> Presence {
        let last_pass = Arc::new(context.cumulative_pass_nr().into());
        Presence { context: context.clone(), viewport: context.viewport_id(), last_pass }
    }

    fn renew(&self) {
        self.last_pass.store(self.context.cumulative_pass_nr_for(self.viewport), Ordering::Relaxed);
    }

    fn is_drawn(&self) -> bool {
        self.context.cumulative_pass_nr_for(self.viewport) <= self.last_pass.load(Ordering::Relaxed) + 1
    }

    /// Cancels `waiter` once the panel is gone. It also returns when the sender of `done` is dropped.
    fn watch(&self, waiter: &Waiter, done: &Receiver<()>) {
        while !waiter.is_cancelled() && done.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
            if !self.is_drawn() {
                waiter.signals.cancelled.store(true, Ordering::Relaxed);
            }
        }
    }
}

enum Report {
    Deeper(Opinion),
    /// Nothing more can be found.
    Finished,
    Failed(String),
    /// The panel was away.
    Stopped,
}

/// It keeps its process from one position to the next.
type SharedJudge = Arc<Mutex<Option<Judge>>>;

struct Task {
    settings: Settings,
    judge: SharedJudge,
    presence: Presence,
    sheet: Scoresheet,
    position: Box<dyn Position>,
    is_finished: bool,
}

impl Task {
    fn analyse(&self, store: &Store, waiter: &Waiter, report: &dyn Fn(Report)) -> anyhow::Result<()> {
        let mut kept = self.judge.lock().unwrap_or_else(PoisonError::into_inner);
        let judge = match (kept.take(), self.settings.judge) {
            (Some(judge), _) => judge,
            (None, Some((bot, _))) => Judge::player(store.entrant(bot)?, widgets::USUAL_MOVE_MS),
            (None, None) => Judge::built_in(),
        };
        let question = Question { sheet: &self.sheet, turns: self.sheet.turns.len(), position: &*self.position };
        kept.insert(judge)
            .analyse(question, self.settings.lines, waiter, &mut |opinion| report(Report::Deeper(opinion)))
    }

    fn run(self, store: &Store, waiter: &Waiter, report: &dyn Fn(Report)) {
        let presence = &self.presence;
        let outcome = std::thread::scope(|scope| {
            let (_running, done) = channel();
            scope.spawn(move || presence.watch(waiter, &done));
            if self.is_finished { Ok(()) } else { self.analyse(store, waiter, report) }
        });
        if !waiter.is_cancelled() {
            report(outcome.map_or_else(|error| Report::Failed(error.to_string()), |()| Report::Finished));
        }
        let (_idle, never) = channel();
        presence.watch(waiter, &never);
        if !presence.is_drawn() {
            // A judge that is busy has been taken over by the next position.
            drop(self.judge.try_lock().map(|mut judge| judge.take()));
        }
        report(Report::Stopped);
    }
}

/// All that has been found out about one position.
#[derive(Default)]
pub struct Findings {
    key: u64,
    pub opinion: Opinion,
    pub is_finished: bool,
    pub trouble: Option<String>,
}

/// The same for the same game so far, whichever branch shows it.
fn key_of(sheet: &Scoresheet) -> u64 {
    let mut hasher = DefaultHasher::new();
    (sheet.game.id(), to_json_text(&sheet.setup)).hash(&mut hasher);
    sheet.turns.iter().for_each(|turn| turn.action.hash(&mut hasher));
    hasher.finish()
}

struct Running {
    place: (u64, usize),
    job: Job<Report>,
    /// What an earlier visit reached. Its lines stay until this search is as deep.
    depth_to_reach: Option<u32>,
}

pub struct Analysis {
    pub settings: Settings,
    judge: SharedJudge,
    presence: Presence,
    running: Option<Running>,
    /// The position on show is the last.
    known: VecDeque<Findings>,
}

impl Analysis {
    pub fn new(settings: Settings, context: &Context) -> Analysis {
        let presence = Presence::new(context);
        Analysis { settings, judge: SharedJudge::default(), presence, running: None, known: VecDeque::new() }
    }

    pub fn is_drawn(&self) -> bool {
        self.presence.is_drawn()
    }

    /// Call it in each frame.
    pub fn keep_up(&mut self, moment: Moment<'_>, backend: &Backend) {
        self.presence.renew();
        self.take_reports();
        if self.running.as_ref().is_none_or(|running| running.place != moment.place()) {
            self.start(moment, backend);
        }
    }

    fn take_reports(&mut self) {
        let (Some(running), Some(findings)) = (&mut self.running, self.known.back_mut()) else { return };
        while let Some(report) = running.job.take_report() {
            match report {
                Report::Deeper(opinion) if opinion.depth < running.depth_to_reach => {}
                Report::Deeper(opinion) => {
                    findings.opinion = opinion;
                    running.depth_to_reach = None;
                }
                Report::Finished => findings.is_finished = true,
                Report::Failed(why) => findings.trouble = Some(why),
                Report::Stopped => return self.running = None,
            }
        }
    }

    fn start(&mut self, moment: Moment<'_>, backend: &Backend) {
        let sheet = moment.replay.sheet_after(moment.reached());
        let key = key_of(&sheet);
        let earlier = self.known.iter().position(|known| known.key == key).and_then(|place| self.known.remove(place));
        let findings = Findings { key, trouble: None, ..earlier.unwrap_or_default() };
        let task = Task {
            settings: self.settings,
            judge: self.judge.clone(),
            presence: self.presence.clone(),
            sheet,
            position: moment.position().duplicate(),
            is_finished: findings.is_finished,
        };
        let job = Job::start(backend, &self.presence.context, move |store, waiter, report| {
            task.run(store, waiter, report);
            Ok(())
        });
        self.running = Some(Running { place: moment.place(), job, depth_to_reach: findings.opinion.depth });
        if self.known.len() == KEPT_POSITIONS {
            self.known.pop_front();
        }
        self.known.push_back(findings);
    }

    pub fn findings(&self, moment: Moment<'_>) -> Option<&Findings> {
        self.running.as_ref().filter(|running| running.place == moment.place()).and(self.known.back())
    }
}
