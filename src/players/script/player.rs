use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::connection::Connection;
use super::messages::{self, Cost, HarnessOptions, Load};
use super::weight::{self, HEAVY_MS, Subject, Weight};
use super::{Runtime, Script, fault};
use crate::games::random::{Random, Stream};
use crate::games::{Game, GameResult, PerSide, Reason, Setup, Side, to_json_text};
use crate::players::process::Process;
use crate::players::{
    ArenaFault, Failure, Fault, Player, Program, Reply, Request, ScriptFault, Seating, TimeControl, Timed, Waiter,
};

/// For loading the source, where no time a move is set.
const LOAD_LIMIT: Duration = Duration::from_millis(2000);

/// Loading includes the making of a runtime, which a very short time a move would not cover.
const SHORTEST_LOAD_LIMIT: Duration = Duration::from_millis(250);

/// A worker stops its bot at the limit and names the line. This is how long it gets to say so.
const TIME_TO_REPORT: Duration = Duration::from_millis(150);

/// How a script ran in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub runtime: Runtime,
    /// Whether an action was an instance of a class.
    pub gave_instance: bool,
}

pub type Notes = Rc<RefCell<PerSide<Option<Note>>>>;

/// Of a player's calls so far, under QuickJS.
#[derive(Clone, Copy, Default)]
pub struct TotalCost {
    pub heaviest: Weight,
    pub cpu_ms: u32,
}

pub struct ScriptPlayer {
    script: Script,
    worker: Option<Worker>,
    log: Vec<String>,
    notes: Notes,
    cost: TotalCost,
    /// Set while QuickJS plays by Ringside's own choice.
    candidate: Option<Candidate>,
}

/// A bot that moves to Node if a game shows it to be heavy.
struct Candidate {
    subject: Subject,
    weight: Weight,
    time: TimeControl,
}

/// A connection with a game loaded, or on its way to that.
struct Worker {
    connection: Connection,
    game: &'static dyn Game,
    side: Side,
    script: Script,
    limit: Duration,
    next_turn: String,
    asked: Instant,
    /// Of the last request, as far as the worker has told.
    cost: Cost,
    gave_instance: bool,
    /// Whether a call took long enough to have filled much memory.
    has_reported_cost: bool,
    has_given_up: bool,
    /// From a request until its proper answer. A worker that ends a game this way is not used again.
    busy: bool,
}

impl ScriptPlayer {
    pub fn new(script: Script, notes: Notes) -> Self {
        ScriptPlayer { script, worker: None, log: Vec::new(), notes, cost: TotalCost::default(), candidate: None }
    }

    pub(super) fn cost(&self) -> TotalCost {
        self.cost
    }

    /// Its time ran out without a word from the worker, so it was at work inside a built-in.
    pub(super) fn note_silence(&mut self) {
        self.note_work(HEAVY_MS);
    }

    fn note_work(&mut self, work_ms: u32) {
        self.cost.heaviest = self.cost.heaviest.max(Weight(work_ms));
        if let Some(candidate) = self.candidate.as_mut().filter(|candidate| Weight(work_ms) > candidate.weight) {
            candidate.weight = candidate.subject.note(Weight(work_ms));
        }
    }

    fn choose_runtime(&mut self, seating: &Seating<'_>, waiter: &Waiter) -> Result<Runtime, Failure> {
        self.candidate = None;
        let is_open = self.script.runtime == Runtime::Auto;
        let subject = is_open.then(|| Subject::new(&self.script, seating.game, seating.offer_simulate));
        let Some(subject) = subject.flatten() else { return Ok(self.script.first_runtime()) };
        let weight = subject.weigh(seating.game, &Setup::default(), waiter)?;
        let time = seating.limits.time;
        let runtime = weight::runtime_for(weight, time);
        self.candidate = (runtime == Runtime::QuickJs).then_some(Candidate { subject, weight, time });
        Ok(runtime)
    }

    /// Whether Node plays its next game, though QuickJS plays this one.
    fn has_outgrown_quickjs(&self) -> bool {
        self.candidate.as_ref().is_some_and(|bot| weight::runtime_for(bot.weight, bot.time) == Runtime::Node)
    }

    /// Returns false if the worker would rather be replaced.
    fn load(&mut self, runtime: Runtime, seating: &Seating<'_>, waiter: &Waiter) -> Result<bool, Failure> {
        let (connection, known_source) = match self.worker.take() {
            Some(worker) => (worker.connection, Some(worker.script.source)),
            None => (Connection::open(runtime, waiter)?, None),
        };
        let Seating { game, side, seed, limits, offer_simulate, .. } = *seating;
        let limit = match limits.time {
            TimeControl::PerMove { ms } => Duration::from_millis(ms).max(SHORTEST_LOAD_LIMIT),
            _ => LOAD_LIMIT,
        };
        let mut random = Random::new(seed, Stream::Script(side));
        let options = HarnessOptions {
            random_state: std::array::from_fn(|_| random.word()),
            action_keys: game.action_keys().iter().map(|&key| key.into()).collect(),
            offer_simulate,
        };
        let source = Some(self.script.source.clone());
        let new_source = if source == known_source { None } else { source };
        let load = Load { game, side, source: new_source, limit_ms: limit.as_millis() as u64, options };
        let worker = Worker {
            connection,
            game,
            side,
            script: self.script.clone(),
            limit,
            next_turn: String::new(),
            asked: Instant::now(),
            cost: Cost::default(),
            gave_instance: false,
            has_reported_cost: false,
            has_given_up: false,
            busy: true,
        };
        let worker = self.worker.insert(worker);
        worker.connection.say(&format!("load {}", to_json_text(&load)));
        let answer =
            waiter.wait(worker, limit + TIME_TO_REPORT, |worker, until| worker.answer(until, &mut self.log)).outcome;
        let Cost { work_ms, cpu_ms } = std::mem::take(&mut worker.cost);
        self.cost.cpu_ms += cpu_ms;
        // Loading has a limit of its own, which is never very short.
        if u128::from(work_ms) * 10 >= SHORTEST_LOAD_LIMIT.as_millis() {
            self.note_work(work_ms);
        }
        Ok(answer?.ok_or(Fault::timeout(limit))? == "loaded")
    }
}

impl Worker {
    /// Whether it has neither answered nor reported a fault.
    fn is_silent(&self) -> bool {
        self.busy && !self.has_given_up
    }

    /// Deals with one line. Returns it if it answers the last request.
    fn answer(&mut self, until: Instant, log: &mut Vec<String>) -> Result<Option<String>, Failure> {
        let Some(line) = self.connection.hear(until).inspect_err(|_| self.has_given_up = true)? else {
            return Ok(None);
        };
        match messages::split(&line) {
            ("log", text) => log.push(serde_json::from_str(text).unwrap_or_else(|_| text.to_owned())),
            ("simulate", payload) => {
                let (state, action) = payload.split_once('\t').unwrap_or((payload, ""));
                self.connection.say(&messages::arena_answer(self.game.simulate(self.side, state, action)));
            }
            ("search", state) => self.connection.say(&messages::arena_answer(self.game.search(self.side, state))),
            ("cost", cost) => {
                self.cost = serde_json::from_str(cost).map_err(|_| garbled())?;
                self.has_reported_cost = true;
            }
            ("instance", _) => self.gave_instance = true,
            ("fault", report) => {
                self.has_given_up = true;
                let report = serde_json::from_str(report).map_err(|_| garbled())?;
                return Err(fault::explain(&report, self.limit, &self.script).into());
            }
            _ => {
                self.busy = false;
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}

/// Only a bot that tampers with built-ins can spoil the harness's messages.
fn garbled() -> Fault {
    ScriptFault::Garbled.into()
}

fn time_left(request: &Request<'_>, side: Side) -> Duration {
    if request.limits.time == TimeControl::Unlimited {
        Duration::from_millis(super::UNTIMED_LIMIT_MS)
    } else {
        request.clocks[side].remaining
    }
}

/// The `input` of the bot contract for the side to move, as JSON text.
pub fn turn_input(game: &dyn Game, request: &Request<'_>) -> String {
    let side = request.position.side_to_move();
    let mut state = request.position.bot_state(side);
    if request.position.as_board().is_some() {
        // The rules know nothing of time, so the clocks join their object here.
        state.pop();
        let cap = request.limits.move_cap.map(|cap| format!(r#","maxMoveMs":{}"#, cap.as_millis())).unwrap_or_default();
        state += &format!(
            r#","clocks":{{"myMs":{},"opponentMs":{},"incrementMs":{},"perMove":{}{cap}}}}}"#,
            time_left(request, side).as_millis(),
            time_left(request, !side).as_millis(),
            request.clocks[side].increment().as_millis(),
            !request.clocks[side].runs_on(),
        );
    }
    let game = game.id();
    let player = side.letter();
    let turn = request.moves.len();
    [r#"{"game":""#, game, r#"","playerId":""#, player, r#"","turn":"#, &turn.to_string(), r#","state":"#, &state, "}"]
        .concat()
}

impl Timed for ScriptPlayer {
    fn process(&mut self) -> Option<&mut Process> {
        self.worker.as_mut()?.process()
    }
}

impl Timed for Worker {
    fn process(&mut self) -> Option<&mut Process> {
        self.connection.process()
    }
}

impl Player for ScriptPlayer {
    fn adopt(&mut self, program: &Program) -> bool {
        // A Node worker is slow to start, so it is not given to a bot that may not need it.
        let runtime = self.worker.as_ref().map(|worker| worker.connection.runtime());
        let script = program.script().filter(|script| runtime.is_none_or(|own| own == script.first_runtime()));
        script.map(|script| self.script = script.clone()).is_some()
    }

    fn begin(&mut self, seating: &Seating<'_>, waiter: &Waiter) -> Result<(), Failure> {
        self.log.clear();
        let runtime = self.choose_runtime(seating, waiter)?;
        self.notes.borrow_mut()[seating.side] = Some(Note { runtime, gave_instance: false });
        self.worker.take_if(|worker| worker.connection.runtime() != runtime);
        let reused = self.worker.is_some();
        match self.load(runtime, seating, waiter) {
            Ok(true) => return Ok(()),
            // What an earlier game left of a worker is not this bot's fault: only a new one can tell.
            Ok(false) | Err(Failure::Arena(_)) if reused => {}
            Err(Failure::Player(fault)) if reused && fault.reason() == Reason::Crash && fault.line.is_none() => {}
            Ok(false) => return Err(garbled().into()),
            Err(failure) => return Err(failure),
        }
        self.worker = None;
        self.begin(seating, waiter)
    }

    fn prepare(&mut self, request: &Request<'_>, _: &Waiter) -> Result<(), Failure> {
        if let Some(worker) = &mut self.worker {
            worker.limit =
                time_left(request, worker.side).min(request.limits.time_for_move(request.clocks[worker.side]));
            let limit = worker.limit + request.limits.margin;
            worker.next_turn = ["turn", &limit.as_millis().to_string(), &turn_input(worker.game, request)].join(" ");
        }
        Ok(())
    }

    fn go(&mut self) {
        if let Some(worker) = &mut self.worker {
            worker.busy = true;
            worker.asked = Instant::now();
            worker.cost = Cost::default();
            worker.connection.say(&worker.next_turn);
        }
    }

    fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure> {
        let worker = self.worker.as_mut().ok_or(Failure::Arena(ArenaFault::BotNotLoaded))?;
        let heard = worker.answer(until, &mut self.log);
        let game = worker.game;
        let Cost { work_ms, cpu_ms } = worker.cost;
        let is_late = match &heard {
            Ok(None) => worker.asked.elapsed() > worker.limit.mul_f64(0.9),
            Ok(Some(_)) => worker.asked.elapsed() > worker.limit,
            Err(failure) => matches!(failure, Failure::Player(fault) if fault.reason() == Reason::Timeout),
        };
        self.note_work(work_ms);
        if is_late && self.has_outgrown_quickjs() {
            return Err(Failure::Arena(ArenaFault::TooHeavyForQuickJs));
        }
        let Some(line) = heard? else { return Ok(None) };
        self.cost.cpu_ms += cpu_ms;
        let answer = serde_json::from_str(messages::split(&line).1).map_err(|_| garbled())?;
        let action = game.action_from_json(&answer).map_err(Fault::from)?;
        Ok(Some(Reply::Action { action, offers_draw: false }))
    }

    fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.log)
    }

    fn finish(&mut self, result: Option<GameResult>) {
        let Some(worker) = &mut self.worker else { return };
        if let Some(note) = &mut self.notes.borrow_mut()[worker.side] {
            note.gave_instance |= std::mem::take(&mut worker.gave_instance);
        }
        if result.is_some() && worker.is_silent() {
            self.note_silence();
        }
        self.worker.take_if(|worker| worker.busy);
        // The next game clears the worker in any case, and waking it twice would slow a fast league.
        if let Some(worker) = self
            .worker
            .as_mut()
            .filter(|worker| worker.has_reported_cost || worker.connection.runtime() == Runtime::Node)
        {
            worker.connection.say("end");
        }
    }
}
