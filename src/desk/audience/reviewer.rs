//! Reviews that entrants ask for, made one at a time on one core, and stored.

use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use serde_json::{Value, json};

use super::{Audience, Refusal, Result};
use crate::analysis::judge::judge_title;
use crate::analysis::review::Review;
use crate::analysis::variations::spellings::Spellings;
use crate::desk::night::Hosting;
use crate::desk::reviews;
use crate::formats::html;
use crate::games::Side;
use crate::players::Waiter;
use crate::referee::Scoresheet;
use crate::store::nights::EntrantId;
use crate::store::{GameId, Store};
use crate::system::log;

const ORDERS_EACH: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Waiting,
    /// With the share of the turns that is done.
    Working(f32),
    Failed,
}

struct Order {
    game: GameId,
    by: EntrantId,
    stage: Stage,
}

/// Those that are not done.
#[derive(Default)]
struct Orders(Mutex<Vec<Order>>);

impl Orders {
    fn lock(&self) -> MutexGuard<'_, Vec<Order>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns whether the order is new. One that has failed is forgotten, so that it can be tried again.
    fn add(&self, game: GameId, by: EntrantId) -> Result<bool> {
        let mut orders = self.lock();
        orders.retain(|order| order.stage != Stage::Failed || (order.by != by && order.game != game));
        if orders.iter().any(|order| order.game == game) {
            return Ok(false);
        }
        if orders.iter().filter(|order| order.by == by).count() >= ORDERS_EACH {
            return Err(Refusal::wait(10));
        }
        orders.push(Order { game, by, stage: Stage::Waiting });
        Ok(true)
    }

    fn set(&self, game: GameId, stage: Stage) {
        self.lock().iter_mut().filter(|order| order.game == game).for_each(|order| order.stage = stage);
    }
}

pub struct Reviewer {
    orders: Arc<Orders>,
    waiter: Waiter,
    running: Option<(Sender<GameId>, JoinHandle<()>)>,
}

impl Reviewer {
    pub fn start(home: &Path) -> anyhow::Result<Reviewer> {
        let store = Store::reopen(home)?;
        let orders = Arc::<Orders>::default();
        let waiter = Waiter::default();
        let (queue, games) = mpsc::channel();
        let work = {
            let orders = orders.clone();
            let waiter = waiter.clone();
            move || work_through(&games, &store, &orders, &waiter)
        };
        let thread = std::thread::Builder::new().name("web-reviews".into()).spawn(work)?;
        Ok(Reviewer { orders, waiter, running: Some((queue, thread)) })
    }

    pub fn state(&self, store: &Store, hosting: &Hosting, me: EntrantId, game: GameId) -> Result<Value> {
        // Before the store is read: an order goes only once its review is there.
        let stage = self.orders.lock().iter().find(|order| order.game == game).map(|order| order.stage);
        Audience::read(store, hosting, |audience| {
            let (record, _) = audience.own_record(me, game)?;
            Ok(match (reviews::stored(store, game)?, stage) {
                (Some(review), _) => describe(&record.sheet, &review).map_err(Refusal::failed)?,
                (None, None) => json!({ "state": "none" }),
                (None, Some(Stage::Waiting)) => json!({ "state": "waiting" }),
                (None, Some(Stage::Working(share))) => json!({ "state": "working", "share": rounded(share) }),
                (None, Some(Stage::Failed)) => json!({ "state": "failed" }),
            })
        })
    }

    pub fn order(&self, store: &Store, hosting: &Hosting, me: EntrantId, game: GameId) -> Result<Value> {
        let state = self.state(store, hosting, me, game)?;
        if state["state"] == "done" {
            return Ok(state);
        }
        if !self.orders.add(game, me)? {
            return self.state(store, hosting, me, game);
        }
        self.running.as_ref().and_then(|(queue, _)| queue.send(game).ok()).ok_or(Refusal::Failed)?;
        Ok(json!({ "state": "waiting" }))
    }
}

impl Drop for Reviewer {
    fn drop(&mut self) {
        self.waiter.signals.cancelled.store(true, Ordering::Relaxed);
        if let Some((queue, thread)) = self.running.take() {
            drop(queue);
            drop(thread.join());
        }
    }
}

fn work_through(games: &Receiver<GameId>, store: &Store, orders: &Orders, waiter: &Waiter) {
    // As the only member of a pool, this thread does a review's parallel work by itself.
    let _one_core = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build();
    for game in games.iter().take_while(|_| !waiter.is_cancelled()) {
        match log::catch(|| make(store, game, orders, waiter)) {
            Ok(Ok(())) => orders.lock().retain(|order| order.game != game),
            Ok(Err(error)) => {
                tracing::warn!("game {} was not reviewed: {error:#}", game.0);
                orders.set(game, Stage::Failed);
            }
            Err(_) => orders.set(game, Stage::Failed),
        }
    }
}

fn make(store: &Store, game: GameId, orders: &Orders, waiter: &Waiter) -> anyhow::Result<()> {
    orders.set(game, Stage::Working(0.0));
    let sheet = store.game(game)?.1.sheet;
    let turns = sheet.turns.len().max(1) as f32;
    let mut report = |so_far: &Review| orders.set(game, Stage::Working(so_far.turns.len() as f32 / turns));
    reviews::review(store, Some(game), &sheet, None, waiter, &mut report)?;
    anyhow::ensure!(reviews::stored(store, game)?.is_some(), "the review could not be stored");
    Ok(())
}

fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}

fn describe(sheet: &Scoresheet, review: &Review) -> anyhow::Result<Value> {
    let mut position = sheet.start()?;
    let mut turns = Vec::new();
    for (number, (turn, judged)) in (1..).zip(sheet.turns.iter().zip(&review.turns)) {
        let mistake = judged.mistake.as_ref();
        let better = mistake.and_then(|mistake| mistake.better.actions.first()).and_then(|action| {
            let mut after = position.duplicate();
            after.play(action).ok()?;
            Some(html::turn_between(sheet.game, &*position, action, &*after))
        });
        let mut entry = json!({
            "turn": number,
            "side": turn.side,
            "share": judged.advantage.map(|advantage| rounded(advantage.share(Side::First))),
            "grade": mistake.map(|mistake| mistake.grade),
            "sentence": null,
            "better": better,
        });
        html::set_spellings(
            &mut entry,
            "label",
            Spellings::of(sheet.game, |notation| position.label(&turn.action, notation)),
        );
        if let Some(mistake) = mistake {
            let sentences = Spellings::of(sheet.game, |notation| mistake.sentence(&*position, notation));
            html::set_spellings(&mut entry, "sentence", sentences);
        }
        turns.push(entry);
        position.replay(&turn.action, turn.effect.as_deref())?;
    }
    let accuracy = Side::BOTH.map(|side| review.accuracy(side).map(rounded));
    Ok(json!({ "state": "done", "judge": judge_title(&review.judge), "accuracy": accuracy, "turns": turns }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_has_a_better_turn_to_draw_in_every_game() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        for game in crate::games::ALL {
            let sheet = reviews::tests::planted(game.id()).sheet;
            let review = reviews::review(&store, None, &sheet, None, &Waiter::default(), &mut |_| ()).unwrap();
            let described = describe(&sheet, &review).unwrap();
            let turns = described["turns"].as_array().unwrap();
            assert!(turns.iter().any(|turn| turn["grade"].is_string()), "{}", game.id());
            for turn in turns {
                let way = [&turn["better"]["path"], &turn["better"]["motion"]].into_iter().find_map(Value::as_array);
                let has_chinese = turn["sentences"]["Chinese"].as_str().is_some_and(|sentence| !sentence.is_ascii());
                assert_eq!(has_chinese, game.id() == "xiangqi" && turn["grade"].is_string(), "{turn}");
                assert_eq!(way.is_some_and(|way| !way.is_empty()), turn["grade"].is_string(), "{turn}");
            }
        }
    }

    #[test]
    fn three_reviews_may_wait_for_each_entrant() {
        let orders = Orders::default();
        let add = |game, entrant| orders.add(GameId(game), EntrantId(entrant)).ok();
        assert_eq!([1, 2, 3, 3, 4].map(|game| add(game, 1)), [Some(true), Some(true), Some(true), Some(false), None]);
        assert_eq!(add(4, 2), Some(true));
        orders.set(GameId(1), Stage::Failed);
        assert_eq!(add(5, 1), Some(true));
    }
}
