//! The steps of a tune. Their games are played at tables like any other, and only each step's result is stored.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use super::messages::TableMessage;
use super::table::{NoResult, Occupant, Pairing, Table};
use super::{Control, Event, RunError, starvation};
use crate::competition::spsa::Step;
use crate::competition::{Crosstable, Fixture, Tally, Twins};
use crate::games::PerSide;
use crate::league::League;
use crate::players::{PlayerPool, Program, Waiter};
use crate::referee::Verdict;
use crate::store::tunes::Tune;
use crate::store::{GameId, Store};

pub enum TuneNews<'a> {
    /// It is on the disk.
    Stepped(&'a Step),
    /// The first forfeit of this run, with the values of the player that made it.
    Forfeit(&'a [f64], &'a Verdict),
    /// Of the steps, only warnings. Of the test, all.
    Game(Event<'a>),
}

struct Assignment {
    fixture: Fixture,
    /// By seat.
    rivals: Arc<[Program; 2]>,
}

enum Report {
    Decided(Fixture, Result<Box<Verdict>, NoResult>),
    Table(TableMessage),
}

pub struct Stepper<'a> {
    pub store: &'a Store,
    pub tune: &'a Tune,
    /// A match of two. The games take their conditions from it, and not their programs.
    pub league: &'a League,
    /// The player that has these values.
    pub variant: &'a dyn Fn(&[f64]) -> Program,
    pub control: &'a Control,
}

impl Stepper<'_> {
    /// Until the steps are over or `control` says stop. Its progress counts steps. Returns the last step.
    pub fn run(&self, tables: u32, announce: &mut dyn FnMut(TuneNews<'_>)) -> Result<Step, RunError> {
        let &Stepper { tune, league, control, .. } = self;
        let last = self.store.last_step(tune)?;
        let tables = tables.min(2 * tune.spsa.pairs) as usize;
        control.begin(last.number, tune.spsa.steps, tables);
        // A busy machine is told of, but a step keeps all its tables.
        control.load().want(1, league.settings().clock);
        let (assignments, queue) = channel();
        let queue = &Mutex::new(queue);
        std::thread::scope(|scope| {
            let (reports, inbox) = channel();
            let started = (0..tables).try_for_each(|index| {
                let waiter = Waiter { cores: control.waiter.cores.part(index, tables), ..control.waiter.clone() };
                let reports = reports.clone();
                let serve = move || {
                    let report = |message| reports.send(Report::Table(message)).ok();
                    serve(&Table { index, control, waiter, report: &report }, league, queue, &reports);
                };
                std::thread::Builder::new().name(format!("table {index}")).spawn_scoped(scope, serve).map(drop)
            });
            drop(reports);
            let stepped =
                started.map_err(RunError::Thread).and_then(|()| self.step_on(last, assignments, &inbox, announce));
            stepped.inspect_err(|_| control.cancel())
        })
    }

    /// The tables end when `assignments` is dropped.
    fn step_on(
        &self,
        mut last: Step,
        assignments: Sender<Assignment>,
        inbox: &Receiver<Report>,
        announce: &mut dyn FnMut(TuneNews<'_>),
    ) -> Result<Step, RunError> {
        let spsa = &self.tune.spsa;
        let mut has_told_of_forfeit = false;
        while !spsa.is_over(&last) && !self.control.is_stopping() {
            let values = spsa.rivals(&last);
            let rivals = Arc::new(values.each_ref().map(|values| (self.variant)(values)));
            for fixture in (last.number * spsa.pairs..).take(spsa.pairs as usize).flat_map(pair_of_games) {
                // The queue outlives this loop.
                let _ = assignments.send(Assignment { fixture, rivals: rivals.clone() });
            }
            let mut results = Crosstable::new(2);
            let mut twins = Twins::default();
            let mut forfeits = 0;
            for _ in 0..2 * spsa.pairs {
                let Some((fixture, verdict)) = next_verdict(inbox, announce)? else { return Ok(last) };
                twins.add(&mut results, fixture.number, fixture.twin, fixture.seats, Tally::of(verdict.result));
                if let Some(forfeit) = &verdict.forfeit {
                    forfeits += 1;
                    if !std::mem::replace(&mut has_told_of_forfeit, true) {
                        announce(TuneNews::Forfeit(&values[fixture.seats[forfeit.side]], &verdict));
                    }
                }
            }
            last = spsa.advance(&last, results.meeting(0, 1), forfeits);
            self.keep(&last, announce)?;
            self.control.count_game();
            announce(TuneNews::Stepped(&last));
        }
        Ok(last)
    }

    /// A finished step outwaits a lock.
    fn keep(&self, step: &Step, announce: &mut dyn FnMut(TuneNews<'_>)) -> Result<(), RunError> {
        loop {
            match self.store.add_step(self.tune.id, step) {
                Err(error) if error.is_busy() && !self.control.waiter.is_cancelled() => {
                    announce(TuneNews::Game(Event::Waiting(&error)));
                }
                outcome => return Ok(outcome?),
            }
        }
    }
}

/// Both from the same opening, with the sides swapped.
fn pair_of_games(pair: u32) -> [Fixture; 2] {
    let first = 2 * pair + 1;
    [
        Fixture { number: first, seats: PerSide([0, 1]), opening: pair, twin: Some(first + 1) },
        Fixture { number: first + 1, seats: PerSide([1, 0]), opening: pair, twin: Some(first) },
    ]
}

/// `None` if the run was cancelled.
fn next_verdict(
    inbox: &Receiver<Report>,
    announce: &mut dyn FnMut(TuneNews<'_>),
) -> Result<Option<(Fixture, Verdict)>, RunError> {
    let mut warn = |event: Event<'_>| announce(TuneNews::Game(event));
    for report in inbox {
        match report {
            Report::Decided(fixture, Ok(verdict)) => return Ok(Some((fixture, *verdict))),
            Report::Decided(_, Err(NoResult::Cancelled)) => break,
            Report::Decided(fixture, Err(cause)) => return Err(RunError::Arena(fixture.number, cause.to_string())),
            Report::Table(TableMessage::Replaying(number, why)) => warn(Event::Replaying(number, &why)),
            Report::Table(TableMessage::Warning(warning)) => warn(Event::Warning(&warning)),
            Report::Table(TableMessage::Crowded(crowding)) => warn(Event::Crowded(crowding)),
            Report::Table(_) => {}
        }
    }
    Ok(None)
}

fn serve(table: &Table<'_>, league: &League, queue: &Mutex<Receiver<Assignment>>, reports: &Sender<Report>) {
    let mut pool = PlayerPool::default();
    let mut seated = None;
    let next = || queue.lock().ok()?.recv().ok();
    while let Some(Assignment { fixture, rivals }) = next() {
        // A script's worker takes the next variant. The engines of past steps would only fill the memory.
        if rivals[0].script().is_none() && seated.replace(rivals.clone()).is_some_and(|before| before != rivals) {
            pool = PlayerPool::default();
        }
        let verdict = match table.waiter.is_cancelled() {
            true => Err(NoResult::Cancelled),
            false => decide(table, league, &fixture, &rivals, &mut pool),
        };
        if reports.send(Report::Decided(fixture, verdict.map(Box::new))).is_err() {
            return;
        }
    }
}

fn decide(
    table: &Table<'_>,
    league: &League,
    fixture: &Fixture,
    rivals: &[Program; 2],
    pool: &mut PlayerPool,
) -> Result<Verdict, NoResult> {
    let conditions = &league.conditions(fixture);
    let programs = PerSide(fixture.seats.0.map(|seat| &rivals[seat]));
    let mut faults = 0;
    let mut play = || {
        table.persist(fixture.number, &mut faults, || {
            let names = PerSide(fixture.seats.0.map(|seat| league.entrants()[seat].name.clone()));
            let pairing = Pairing { id: GameId(fixture.number.into()), conditions, names, earlier: None };
            table.play(pairing, &mut PerSide(programs.0.map(Occupant::Program)), pool)
        })
    };
    let mut played = play()?;
    let starved = starvation::find(conditions, programs, &played.waiting, &played.record.verdict);
    // As in a league, a loss on time that the machine may have caused gets one second chance.
    if starved.is_some_and(|engine| engine.lost_on_time) {
        played = play()?;
    }
    Ok(played.record.verdict)
}
