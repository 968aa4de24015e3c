//! The thread that reads a player's games, and reviews those that lack a review.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use eframe::egui::Context;

use crate::analysis::variations::spellings::Spellings;
use crate::competition::Tally;
use crate::desk::reviews::player::{Advance, PlayerReport, Scope, Subject};
use crate::games::Game;
use crate::players::Waiter;
use crate::store::Store;
use crate::system::language::Language;
use crate::ui::backend::Backend;
use crate::ui::background;
use crate::ui::views::portrait::{self, Portrait};

/// The first games of a schedule have every opponent and both sides in equal measure.
const MOST_GAMES_READ: u32 = 500;
/// Turns are reviewed much faster than a progress bar needs frames.
const BETWEEN_FRAMES: Duration = Duration::from_millis(200);

pub struct Findings {
    pub report: PlayerReport,
    /// One for each worst turn. They are made here, since that of a shot tries other shots.
    pub sentences: Vec<Spellings>,
}

impl Findings {
    fn of(report: &PlayerReport, game: &dyn Game) -> Box<Findings> {
        let worst = report.sums.worst.iter();
        let sentences =
            worst.map(|turn| Spellings::of(game, |notation| turn.mistake.sentence(&*turn.before, notation))).collect();
        Box::new(Findings { report: report.clone(), sentences })
    }
}

pub enum News {
    Portrait(Option<Box<dyn Portrait>>),
    Findings(Box<Findings>),
    /// This share of the game at hand is reviewed.
    Progress(f32),
    Ended(Result<(), String>),
}

#[derive(Clone, Copy)]
pub struct Order {
    pub subject: Subject,
    pub game: &'static dyn Game,
    pub scope: Scope,
    /// Without it, only stored reviews are summed.
    pub reviews: bool,
    /// The player's results when it was given.
    pub tally: Tally,
    /// Of the findings' sentences.
    pub language: Language,
}

/// Dropping it ends its thread.
pub struct Reading {
    pub order: Order,
    pub news: Receiver<News>,
    waiter: Waiter,
}

fn work(store: &Store, order: Order, waiter: &Waiter, tell: &dyn Fn(News)) -> anyhow::Result<()> {
    let Order { subject, scope, .. } = order;
    let mut portrait = portrait::for_game(order.game);
    let mut report = subject.read(store, scope, MOST_GAMES_READ, waiter, &mut |record, side| {
        portrait.iter_mut().for_each(|portrait| portrait.add(record, side));
    })?;
    tell(News::Portrait(portrait));
    tell(News::Findings(Findings::of(&report, order.game)));
    if !order.reviews {
        return Ok(());
    }
    subject.review_waiting(store, &mut report, scope.reviewer, waiter, &mut |advance| match advance {
        Advance::Turn { done, of } => tell(News::Progress(done as f32 / of as f32)),
        Advance::Game(report) => tell(News::Findings(Findings::of(report, order.game))),
    })
}

fn tell(sender: &Sender<News>, context: &Context, news: News) {
    let delay = if matches!(news, News::Progress(_)) { BETWEEN_FRAMES } else { Duration::ZERO };
    if sender.send(news).is_ok() {
        context.request_repaint_after(delay);
    }
}

impl Reading {
    pub fn start(order: Order, backend: &Backend) -> Reading {
        let (sender, news) = channel();
        let reading = Reading { order, news, waiter: Waiter::default() };
        let waiter = reading.waiter.clone();
        let context = backend.command_sender.context.clone();
        backend.spawn(move |store| {
            let tell = |news| tell(&sender, &context, news);
            let read = || order.language.speak(|| work(store, order, &waiter, &tell));
            tell(News::Ended(match background::guard(&context, read) {
                Ok(outcome) => outcome.map_err(|error| format!("{error:#}")),
                Err(panic) => Err(panic.to_string()),
            }));
            Ok(vec![])
        });
        reading
    }
}

impl Drop for Reading {
    fn drop(&mut self) {
        self.waiter.signals.cancelled.store(true, Ordering::Relaxed);
    }
}
