use std::sync::Arc;
use std::time::{Duration, Instant};

use super::connection::Connection;
use super::messages::{self, HarnessOptions, Load};
use super::{Script, fault};
use crate::games::random::{Random, Stream};
use crate::games::{Game, GameResult, Reason, Side, to_json_text};
use crate::players::{Failure, Fault, Player, Program, Reply, Request, Seating, TimeControl, Watch};

/// For loading the source, where no time a move is set.
const LOAD_LIMIT: Duration = Duration::from_millis(2000);

/// Loading includes the making of a runtime, which a very short time a move would not cover.
const SHORTEST_LOAD_LIMIT: Duration = Duration::from_millis(250);

/// A worker stops its bot at the limit and names the line. This is how long it gets to say so.
const TIME_TO_REPORT: Duration = Duration::from_millis(150);

pub struct ScriptPlayer {
    script: Script,
    worker: Option<Worker>,
    log: Vec<String>,
}

/// A connection with a game loaded, or on its way to that.
struct Worker {
    connection: Connection,
    game: &'static dyn Game,
    side: Side,
    source: Option<Arc<str>>,
    limit: Duration,
    next_turn: String,
    /// From a request until its proper answer. A worker that ends a game this way is not used again.
    busy: bool,
}

impl ScriptPlayer {
    pub fn new(script: Script) -> Self {
        ScriptPlayer { script, worker: None, log: Vec::new() }
    }

    /// Returns false if the worker would rather be replaced.
    fn load(&mut self, seating: &Seating<'_>, watch: &Watch) -> Result<bool, Failure> {
        let (connection, known_source) = match self.worker.take() {
            Some(worker) => (worker.connection, worker.source),
            None => (Connection::open(self.script.runtime, watch)?, None),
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
        let new_source = if source == known_source { None } else { source.clone() };
        let load = Load { game, side, source: new_source, limit_ms: limit.as_millis() as u64, options };
        let worker = Worker { connection, game, side, source, limit, next_turn: String::new(), busy: true };
        let worker = self.worker.insert(worker);
        worker.connection.say(&format!("load {}", to_json_text(&load)));
        let answer = watch.wait(limit + TIME_TO_REPORT, |until| worker.answer(until, &mut self.log)).outcome?;
        Ok(answer.ok_or(Fault::timeout(limit))? == "loaded")
    }
}

impl Worker {
    /// Deals with one line. Returns it if it answers the last request.
    fn answer(&mut self, until: Instant, log: &mut Vec<String>) -> Result<Option<String>, Failure> {
        let Some(line) = self.connection.hear(until)? else { return Ok(None) };
        match messages::split(&line) {
            ("log", text) => log.push(serde_json::from_str(text).unwrap_or_else(|_| text.to_owned())),
            ("simulate", payload) => {
                let (state, action) = payload.split_once('\t').unwrap_or((payload, ""));
                self.connection.say(&messages::arena_answer(self.game.simulate(self.side, state, action)));
            }
            ("search", state) => self.connection.say(&messages::arena_answer(self.game.search(self.side, state))),
            ("fault", report) => {
                let report = serde_json::from_str(report).map_err(|_| garbled())?;
                return Err(fault::explain(&report, self.limit).into());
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
    Fault::new(Reason::IllegalMove, "its answer could not be read")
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
        state += &format!(
            r#","clocks":{{"myMs":{},"opponentMs":{},"incrementMs":{},"perMove":{}}}}}"#,
            time_left(request, side).as_millis(),
            time_left(request, !side).as_millis(),
            request.clocks[side].increment().as_millis(),
            !request.clocks[side].runs_on(),
        );
    }
    let (game, player, turn) = (game.id(), side.letter(), request.moves.len());
    format!(r#"{{"game":"{game}","playerId":"{player}","turn":{turn},"state":{state}}}"#)
}

impl Player for ScriptPlayer {
    fn adopt(&mut self, program: &Program) -> bool {
        let script = program.script().filter(|script| script.runtime == self.script.runtime);
        script.map(|script| self.script = script.clone()).is_some()
    }

    fn begin(&mut self, seating: &Seating<'_>, watch: &Watch) -> Result<(), Failure> {
        self.log.clear();
        let reused = self.worker.is_some();
        match self.load(seating, watch) {
            Ok(true) => return Ok(()),
            // What an earlier game left of a worker is not this bot's fault: only a new one can tell.
            Ok(false) | Err(Failure::Arena(_)) if reused => {}
            Err(Failure::Player(fault)) if reused && fault.reason == Reason::Crash && fault.line.is_none() => {}
            Ok(false) => return Err(garbled().into()),
            Err(failure) => return Err(failure),
        }
        self.worker = None;
        self.begin(seating, watch)
    }

    fn prepare(&mut self, request: &Request<'_>, _: &Watch) -> Result<(), Failure> {
        if let Some(worker) = &mut self.worker {
            worker.limit = time_left(request, worker.side);
            let limit = worker.limit + request.limits.margin;
            worker.next_turn = format!("turn {} {}", limit.as_millis(), turn_input(worker.game, request));
        }
        Ok(())
    }

    fn go(&mut self) {
        if let Some(worker) = &mut self.worker {
            worker.busy = true;
            worker.connection.say(&worker.next_turn);
        }
    }

    fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure> {
        let worker =
            self.worker.as_mut().ok_or_else(|| Failure::Arena("a bot was asked before it was loaded".into()))?;
        let Some(line) = worker.answer(until, &mut self.log)? else { return Ok(None) };
        let answer = serde_json::from_str(messages::split(&line).1).map_err(|_| garbled())?;
        let action = worker.game.action_from_json(&answer).map_err(|error| Fault::new(Reason::IllegalMove, error.0))?;
        Ok(Some(Reply::Action { action, offers_draw: false }))
    }

    fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.log)
    }

    fn finish(&mut self, _: Option<GameResult>) {
        self.worker.take_if(|worker| worker.busy);
        if let Some(worker) = &mut self.worker {
            worker.connection.say("end");
        }
    }
}
