//! What a player would do at some point of a game. The referee asks it, so it is judged as in a league.

use std::sync::mpsc::channel;

use crate::games::{Game, PerSide, Position, Side};
use crate::league::{Entrant, Settings, Terms};
use crate::players::script::turn_input;
use crate::players::{Clock, Limits, Person, Player, PlayerPool, Program, Request, TimeControl, Waiter};
use crate::referee::{self, Conditions, Interruption, Scoresheet, Turn, Verdict};

pub enum Answer {
    Played(Turn),
    /// It forfeited or resigned, or the game was already over.
    Ended(Verdict),
}

/// This much time a move. An engine may be seconds late, since no result is at stake.
pub fn limits(game: &'static dyn Game, program: &Program, ms: u64) -> Limits {
    Terms { time: Some(TimeControl::PerMove { ms }), ..Terms::default() }
        .limits(&Settings { margin_ms: 5000, ..Settings::new("", game) }, program)
}

/// A player that keeps its process from one question to the next.
pub struct Adviser {
    entrant: Entrant,
    ms: u64,
    pool: PlayerPool,
}

impl Adviser {
    pub fn new(entrant: Entrant, ms: u64) -> Adviser {
        Adviser { entrant, ms, pool: PlayerPool::default() }
    }

    /// A script's worker is kept for the new player. Any other program that is left behind ends.
    pub fn replace(&mut self, entrant: Entrant, ms: u64) {
        if self.entrant.program.script().is_none() && self.entrant.program != entrant.program {
            self.pool = PlayerPool::default();
        }
        self.entrant = entrant;
        self.ms = ms;
    }

    /// About the position after `turns` turns, in which `side` is to move.
    pub fn ask(
        &mut self,
        sheet: &Scoresheet,
        turns: usize,
        side: Side,
        waiter: &Waiter,
    ) -> Result<Answer, Interruption> {
        match self.ask_once(sheet, turns, side, waiter) {
            // As in a league. A bot that has turned out heavy gets Node this way.
            Err(Interruption::Arena(_)) => self.ask_once(sheet, turns, side, waiter),
            outcome => outcome,
        }
    }

    fn ask_once(
        &mut self,
        sheet: &Scoresheet,
        turns: usize,
        side: Side,
        waiter: &Waiter,
    ) -> Result<Answer, Interruption> {
        let Entrant { name, program, .. } = &self.entrant;
        let limits = PerSide([limits(sheet.game, program, self.ms); 2]);
        let conditions = Conditions {
            max_turns: Some(turns as u32 + 1),
            ..Conditions::new(sheet.game, sheet.setup.clone(), limits)
        };
        // The game ends before the other seat is asked.
        let empty_seat = || -> Box<dyn Player> { Box::new(Person(channel().1)) };
        let mut players = PerSide::from_fn(|seat| if seat == side { self.pool.take(program) } else { empty_seat() });
        let mut names = sheet.names.clone();
        names[side] = name.clone();
        let record = referee::resume(&conditions, &sheet.turns[..turns], names, &mut players, waiter, &mut ());
        self.pool.put_back(program.clone(), std::mem::replace(&mut players[side], empty_seat()));
        let record = record?;
        Ok(record.sheet.turns.into_iter().nth(turns).map_or(Answer::Ended(record.verdict), Answer::Played))
    }
}

/// The `input` that a script got, or would have got, in `position`, which came after `turns` turns.
pub fn input(sheet: &Scoresheet, turns: usize, start: &dyn Position, position: &dyn Position) -> String {
    let time = sheet.time.unwrap_or_default();
    let played = &sheet.turns[..turns];
    let mut clocks = PerSide(time.0.map(Clock::new));
    for turn in played {
        if let Some(ms) = turn.ms_left {
            clocks[turn.side].remaining = std::time::Duration::from_millis(ms);
        }
    }
    let moves: &Vec<_> = &played.iter().map(|turn| turn.action.clone()).collect();
    let limits = Limits { time: time[position.side_to_move()], ..Limits::default() };
    turn_input(
        sheet.game,
        &Request { start, moves, position, clocks: &clocks, limits, banned: &[], draw_offered: false },
    )
}
