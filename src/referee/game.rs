use std::sync::Arc;
use std::time::Duration;

use super::adjudication::Streaks;
use super::fastchess::{self, Audit};
use super::thinker::Thinker;
use super::{Conditions, Explanation, Forfeit, Grounds, Objection, Record, Scoresheet, Turn, Verdict, printable};
use crate::games::random::{Random, Stream};
use crate::games::{Ending, GameResult, PerSide, Position, Reason, Setup, Side};
use crate::players::console::Console;
use crate::players::{
    ArenaFault, Clock, Failure, Fault, FaultCause, Limits, Player, Reply, Request, Seating, TimeControl, Waiter,
    Waiting,
};

/// A late answer loses all the same, but waiting a moment for it may tell where the player was stuck.
const TIME_TO_EXPLAIN: Duration = Duration::from_millis(150);

/// Why a game has no result. It costs nobody a point.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Interruption {
    #[error("{0}")]
    Arena(ArenaFault),
    #[error("{}", say!("game-cancelled"))]
    Cancelled,
}

/// Follows a game while it is played.
pub trait Spectator {
    fn began(&mut self, _sheet: &Scoresheet, _console: &Arc<Console>) {}
    /// After each turn on a clock, however it ended.
    fn timed(&mut self, _side: Side, _waiting: Waiting) {}
    fn played(&mut self, _turn: &Turn) {}
    /// A sentence about a player, which the user should see although the game goes on.
    fn warned(&mut self, _warning: String) {}
    fn objected(&mut self, _objection: Objection) {}
}

impl Spectator for () {}

pub fn play(
    conditions: &Conditions,
    names: PerSide<String>,
    players: &mut PerSide<Box<dyn Player>>,
    waiter: &Waiter,
    spectator: &mut dyn Spectator,
) -> Result<Record, Interruption> {
    let mut book = Vec::new();
    if !conditions.book.is_empty() {
        let mut position =
            conditions.game.start(&conditions.setup).map_err(|error| Interruption::Arena(error.into()))?;
        for action in &conditions.book {
            let side = position.side_to_move();
            let played = position.play(action).map_err(|error| Interruption::Arena(ArenaFault::BadOpening(error)))?;
            book.push(Turn { book: true, ..Turn::new(side, played) });
        }
    }
    resume(conditions, &book, names, players, waiter, spectator)
}

/// Plays on after the `earlier` turns, with the clocks as they left them.
pub fn resume(
    conditions: &Conditions,
    earlier: &[Turn],
    names: PerSide<String>,
    players: &mut PerSide<Box<dyn Player>>,
    waiter: &Waiter,
    spectator: &mut dyn Spectator,
) -> Result<Record, Interruption> {
    let game = conditions.game;
    let mut position = game.start(&conditions.setup).map_err(|error| Interruption::Arena(error.into()))?;
    let setup = Setup { position: Some(position.text()), ..conditions.setup.clone() };
    let start = position.duplicate();
    let moves = earlier.iter().map(|turn| turn.action.clone()).collect();
    for turn in earlier {
        position
            .replay(&turn.action, turn.effect.as_deref())
            .map_err(|error| Interruption::Arena(ArenaFault::BadMove(error)))?;
    }
    let time = PerSide(conditions.limits.0.map(|limits| limits.time));
    let sheet = Scoresheet { game, setup, names, turns: earlier.to_vec(), time: Some(time) };
    let console = Arc::default();
    spectator.began(&sheet, &console);
    let clocks = PerSide::from_fn(|side| match conditions.fastchess {
        Some(_) if earlier.iter().all(|turn| turn.book) => fastchess::first_clock(time[side]),
        _ => clock_after(earlier, side, time[side]),
    });
    let audit = conditions.fastchess.as_ref().and_then(|rules| Audit::new(rules, &*start));
    let state = GameState { start, moves, position, clocks, draw_offered: false };
    let mut refereed =
        GameInProgress { conditions, players, waiter, console, state, sheet, audit, thought: Duration::ZERO };
    let verdict = refereed.play_out(spectator);
    refereed.pass_on_warnings(spectator);
    refereed.console.set_turn(refereed.sheet.turns.len(), false);
    let result = verdict.as_ref().ok().map(|verdict| verdict.result);
    refereed.players.0.iter_mut().for_each(|player| player.finish(result));
    let verdict = verdict?;
    // The engines' chatter is worth its room only where it may explain a forfeit.
    let with_chatter = verdict.forfeit.is_some();
    let console = Arc::try_unwrap(refereed.console)
        .map_or_else(|watched| watched.lines(with_chatter), |console| console.into_lines(with_chatter));
    Ok(Record { console, ..Record::new(refereed.sheet, verdict) })
}

/// Turns without a reading, such as an opening's, have cost no time but count in a period of moves.
fn clock_after(turns: &[Turn], side: Side, control: TimeControl) -> Clock {
    let own = || turns.iter().filter(|turn| turn.side == side);
    let mut clock = Clock::after_given_moves(control, own().count() as u32);
    if let Some(ms) = own().next_back().and_then(|turn| turn.ms_left).filter(|_| clock.runs_on()) {
        clock.remaining = Duration::from_millis(ms);
    }
    clock
}

struct GameState {
    start: Box<dyn Position>,
    moves: Vec<String>,
    position: Box<dyn Position>,
    clocks: PerSide<Clock>,
    /// With the last move.
    draw_offered: bool,
}

impl GameState {
    fn ending(&self) -> Option<Ending<Grounds>> {
        let Ending { result, reason, cause } = self.position.ending()?;
        Some(Ending { result, reason, cause: Grounds::Rules(cause) })
    }

    fn request<'a>(&'a self, limits: Limits, banned: &'a [String]) -> Request<'a> {
        let GameState { start, moves, position, clocks, draw_offered } = self;
        Request { start: &**start, moves, position: &**position, clocks, limits, banned, draw_offered: *draw_offered }
    }
}

struct GameInProgress<'a> {
    conditions: &'a Conditions,
    players: &'a mut PerSide<Box<dyn Player>>,
    waiter: &'a Waiter,
    console: Arc<Console>,
    state: GameState,
    sheet: Scoresheet,
    audit: Option<Audit<'a>>,
    /// How long the current turn has taken.
    thought: Duration,
}

impl GameInProgress<'_> {
    fn play_out(&mut self, spectator: &mut dyn Spectator) -> Result<Verdict, Interruption> {
        for side in Side::BOTH {
            let Conditions { game, offer_simulate, limits, .. } = *self.conditions;
            let seed = self.sheet.setup.seed;
            let start = &*self.state.start;
            let console = &self.console;
            let seating = Seating { game, side, seed, start, limits: limits[side], offer_simulate, console };
            if let Err(failure) = self.players[side].begin(&seating, self.waiter) {
                return self.forfeit(side, failure, None);
            }
            self.players[side].follow_one_game();
        }
        let mut last_mover = None;
        let mut streaks = Streaks::default();
        let mut fastchess_streaks = self.conditions.fastchess.as_ref().map(|_| fastchess::Streaks::default());
        let mut book_draws = None;
        loop {
            self.pass_on_warnings(spectator);
            if let Some(ending) = self.state.ending().or_else(|| self.turn_limit()) {
                return Ok(self.verdict(ending));
            }
            let side = self.state.position.side_to_move();
            let rules = &self.conditions.adjudication;
            let judged = match &mut fastchess_streaks {
                Some(streaks) => streaks.judge(rules, &self.sheet, &*self.state.position, last_mover.is_some()),
                None if last_mover.is_some() => rules.judge(&mut streaks, &self.sheet, &*self.state.position),
                None => Ok(None),
            };
            if let Some(ending) = judged.map_err(|why| Interruption::Arena(ArenaFault::BadInput(why)))? {
                return Ok(self.verdict(ending));
            }
            if self.play_from_book(side, &mut book_draws, spectator)? {
                last_mover = None;
                continue;
            }
            if let Some(last) = last_mover.replace(side) {
                self.players[last].wait_for_opponent(&self.state.request(self.conditions.limits[last], &[]));
            }
            match self.ask(side, spectator).and_then(|reply| self.hear_out(side, reply, spectator)) {
                Ok(Some(ending)) => return Ok(self.verdict(ending)),
                Ok(None) => {}
                Err(failure) => return self.forfeit(side, failure, Some(self.sheet.turns.len() + 1)),
            }
        }
    }

    fn pass_on_warnings(&self, spectator: &mut dyn Spectator) {
        for (side, clause) in self.console.take_new_warnings() {
            spectator.warned(printable(&say!("game-warning", player = self.sheet.names[side], clause)));
        }
    }

    /// Returns whether the side's own book had a move. Twins draw alike, since they share their seed.
    fn play_from_book(
        &mut self,
        side: Side,
        draws: &mut Option<Random>,
        spectator: &mut dyn Spectator,
    ) -> Result<bool, Interruption> {
        let Some(own) =
            self.conditions.own_books[side].as_ref().filter(|own| self.sheet.turns.len() / 2 < own.depth as usize)
        else {
            return Ok(false);
        };
        let book = super::open_book(&own.file)
            .map_err(|why| Interruption::Arena(ArenaFault::BadInput(why).concerning(own.file.display())))?;
        let action = book
            .pick(&*self.state.position, draws.get_or_insert_with(|| Random::new(self.sheet.setup.seed, Stream::Book)));
        let Some(played) = action.and_then(|action| self.state.position.play(&action).ok()) else { return Ok(false) };
        self.state.moves.push(played.action.clone());
        self.state.clocks[side].charge(Duration::ZERO);
        self.state.draw_offered = false;
        let turn = Turn { book: true, ..Turn::new(side, played) };
        spectator.played(&turn);
        self.sheet.turns.push(turn);
        Ok(true)
    }

    fn turn_limit(&self) -> Option<Ending<Grounds>> {
        let limit = self.conditions.max_turns.filter(|&limit| self.sheet.turns.len() >= limit as usize)?;
        Some(Ending::draw(Reason::TurnLimit, Grounds::TurnLimit { turns: limit }))
    }

    fn ask(&mut self, side: Side, spectator: &mut dyn Spectator) -> Result<Reply, Failure> {
        self.thought = Duration::ZERO;
        self.waiter.hold_while_paused()?;
        let (player, opponent) = self.players.split(side);
        let banned = self.state.position.as_board().map(|board| board.banned_moves()).unwrap_or_default();
        let limits = self.conditions.limits[side];
        player.prepare(&self.state.request(limits, &banned), self.waiter)?;
        self.console.set_turn(self.sheet.turns.len(), true);
        let clock = self.state.clocks[side];
        let limit = limits.time_for_move(clock);
        let is_person = player.is_person();
        let mut thinker = Thinker::new(&mut **player, &mut **opponent, &self.console);
        let patience = limit + limits.margin + TIME_TO_EXPLAIN;
        let waited = self.waiter.wait_by(self.conditions.clock, &mut thinker, patience, Thinker::listen);
        if limits.time != TimeControl::Unlimited {
            spectator.timed(side, waited.waiting);
        }
        self.thought =
            if self.conditions.fastchess.is_some() { fastchess::charged(waited.elapsed) } else { waited.elapsed };
        let late = || match clock.runs_on() && limit == clock.remaining {
            _ if is_person => Fault::new(FaultCause::PersonOutOfTime),
            true => Fault::new(FaultCause::ClockRanOut { ms: limit.as_millis() as u64 }),
            false => Fault::timeout(limit),
        };
        Ok(waited.outcome?.filter(|_| self.thought <= limit + limits.margin).ok_or_else(late)?)
    }

    /// Returns an ending that the players chose. One that the rules force is found afterwards.
    fn hear_out(
        &mut self,
        side: Side,
        reply: Reply,
        spectator: &mut dyn Spectator,
    ) -> Result<Option<Ending<Grounds>>, Failure> {
        let agreement = || Some(Ending::draw(Reason::Agreement, Grounds::Agreement));
        let (action, offers_draw) = match reply {
            Reply::Action { action, offers_draw } => (action, offers_draw),
            Reply::AcceptDraw if self.state.draw_offered => return Ok(agreement()),
            Reply::AcceptDraw => {
                return Err(Fault::new(FaultCause::AcceptedUnofferedDraw).into());
            }
            Reply::Claim { is_draw } => {
                let result = if is_draw { GameResult::Draw } else { GameResult::win_for(side) };
                let cause = Grounds::TrustedClaim { player: self.sheet.names[side].clone() };
                return Ok(Some(Ending { result, reason: Reason::Adjudication, cause }));
            }
            Reply::Resign => return Ok(Some(self.resignation(side))),
        };
        let state = &mut self.state;
        if let Some(audit) = self.audit.as_ref().filter(|_| self.players[side].search_lines().is_some()) {
            audit.check_spelling(&action).map_err(Fault::from)?;
        }
        let played = state.position.play(&action).map_err(Fault::from)?;
        let clock = &mut state.clocks[side];
        clock.charge(self.thought);
        let mut turn = Turn {
            ms: milliseconds(self.thought),
            ms_left: clock.runs_on().then_some(clock.remaining.as_millis() as u64),
            log: self.players[side].take_log(),
            thought: self.console.thought(side),
            offers_draw,
            ..Turn::new(side, played)
        };
        if let Some((audit, lines)) = self.audit.as_mut().zip(self.players[side].search_lines()) {
            let objections = audit.examine(&mut turn, lines, &state.moves, &self.sheet);
            objections.into_iter().for_each(|objection| spectator.objected(objection));
        }
        state.moves.push(turn.action.clone());
        spectator.played(&turn);
        self.sheet.turns.push(turn);
        self.console.set_turn(self.sheet.turns.len(), false);
        let accepts = std::mem::replace(&mut state.draw_offered, offers_draw) && offers_draw;
        Ok(if accepts { state.ending().or_else(agreement) } else { None })
    }

    fn resignation(&self, side: Side) -> Ending<Grounds> {
        Ending::win(!side, Reason::Resignation, Grounds::Resigned { player: self.sheet.names[side].clone() })
    }

    fn verdict(&self, Ending { result, reason, cause }: Ending<Grounds>) -> Verdict {
        let detail = match result.winner() {
            Some(winner) => Explanation::Won { winner: self.sheet.names[winner].clone(), grounds: cause },
            None => Explanation::Drawn(cause),
        };
        Verdict { result, reason, detail, forfeit: None }
    }

    fn forfeit(&mut self, side: Side, failure: Failure, turn: Option<usize>) -> Result<Verdict, Interruption> {
        let mut fault = match failure {
            Failure::Player(fault) => fault,
            Failure::Arena(why) => return Err(Interruption::Arena(why)),
            Failure::Cancelled => {
                let resigned = Side::BOTH.into_iter().find(|&side| self.players[side].has_resigned());
                return resigned.map(|side| self.verdict(self.resignation(side))).ok_or(Interruption::Cancelled);
            }
        };
        let reason = fault.reason();
        let stack = std::mem::take(&mut fault.stack).into();
        let log = self.players[side].take_log();
        let forfeit = Forfeit { side, line: fault.line, ms: milliseconds(self.thought), log, stack };
        let is_drawn = self.conditions.adjudication.needs_mating_material
            && self.state.position.as_board().is_some_and(|board| !board.can_win(!side));
        let result = if is_drawn { GameResult::Draw } else { GameResult::win_for(!side) };
        let names = &self.sheet.names;
        let unable_to_mate = is_drawn.then(|| names[!side].clone());
        let detail = Explanation::Forfeited { player: names[side].clone(), turn, fault: fault.into(), unable_to_mate };
        Ok(Verdict { result, reason, detail, forfeit: Some(forfeit) })
    }
}

/// To the microsecond.
fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1000.0
}
