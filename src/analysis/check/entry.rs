//! Checks an entry under the settings of its league, briefly enough for its author to wait.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use super::{CheckReport, Observation, Severity, TRIAL_TURNS, judge_trial, oneshot, script, trial_seed};
use crate::games::{GameResult, PerSide, Setup, Side};
use crate::league::{Entrant, Settings, Terms};
use crate::players::console::Console;
use crate::players::process::Process;
use crate::players::script::{Lint, Note, Script, UNTIMED_LIMIT_MS};
use crate::players::{
    Clock, Failure, Limits, Player, PlayerPool, Program, Reply, Request, Seating, TimeControl, Timed, Waiter,
};
use crate::referee::{self, Conditions, Interruption, Record, Scoresheet, Spectator, Turn};

/// Once a player has thought for this long in all, its trial game ends. So do the positions that it is asked about.
const THINKING_MS: f64 = 2000.0;
/// As in a league, where a fault of the arena's replays the game.
const TRIES: usize = 4;

/// With the trial game that it forfeited, or else its first.
pub fn check_entry(
    settings: &Settings,
    entrant: &Entrant,
    waiter: &Waiter,
) -> Result<(CheckReport, Option<Record>), Interruption> {
    let program = &entrant.program;
    let mut report = CheckReport::default();
    if let Some(script) = program.script() {
        script::read(&mut report, script, waiter)?;
        if report.worst() == Severity::Fault {
            return Ok((report, None));
        }
        report.add(Severity::Passed, None, Observation::SourceIsSound);
    }
    let mut shown = None;
    for side in Side::BOTH {
        let mut outcome = play(settings, entrant, side, waiter);
        for _ in 1..TRIES {
            if matches!(outcome, Err(Interruption::Arena(_))) {
                outcome = play(settings, entrant, side, waiter);
            }
        }
        let (record, note) = outcome?;
        judge_trial(&mut report, program, side, &record);
        note.inspect(|note| script::judge_note(&mut report, note));
        if report.worst() == Severity::Fault {
            shown = Some(record);
            break;
        }
        shown.get_or_insert(record);
    }
    let time = Terms::default().limits(settings, program).time;
    if let Some(script) = program.script() {
        script::weigh(&mut report, settings.game, script, time, waiter)?;
    } else if program.oneshot().is_some() && report.worst() != Severity::Fault {
        let ms = Clock::new(time).remaining.as_millis() as u64;
        oneshot::examine(&mut report, settings.game, program, ms, THINKING_MS, waiter)?;
    }
    // A league that offers `arena` does not play by the rules of the site.
    report.findings.retain(|finding| !(settings.simulate && concerns_only_the_site(&finding.message)));
    Ok((report, shown))
}

fn concerns_only_the_site(observation: &Observation) -> bool {
    matches!(
        observation,
        Observation::Lint(Lint::NotOnSite(_) | Lint::ConsoleAliased | Lint::BannedVariableName(_))
            | Observation::GaveInstance
            | Observation::HeavyWithoutArena
    )
}

fn play(
    settings: &Settings,
    entrant: &Entrant,
    side: Side,
    waiter: &Waiter,
) -> Result<(Record, Option<Note>), Interruption> {
    let house = &settings.game.house_bots()[0];
    let opponent = Program::Script(Script::new(house.source));
    let opening = settings.openings.first().cloned().unwrap_or_default();
    let setup = Setup { seed: trial_seed(side), position: opening.position, ..settings.setup() };
    let own_limits = Limits { sandbox: true, ..Terms::default().limits(settings, &entrant.program) };
    // A house bot that lost on time would leave the entry untried.
    let house_limits = Limits { time: TimeControl::PerMove { ms: UNTIMED_LIMIT_MS }, ..Limits::default() };
    let limits = PerSide::from_fn(|seat| if seat == side { own_limits } else { house_limits });
    let turns = opening.moves.len() as u32 + TRIAL_TURNS.min(settings.max_turns.unwrap_or(TRIAL_TURNS)).max(2);
    let conditions = Conditions {
        book: opening.moves,
        clock: settings.clock,
        max_turns: Some(turns),
        offer_simulate: settings.simulate,
        ..Conditions::new(settings.game, setup, limits)
    };
    let names = PerSide::from_fn(|seat| if seat == side { &entrant.name } else { house.name }.to_owned());
    let mut pool = PlayerPool::default();
    let mut timekeeper = Timekeeper { side, turns: Vec::new(), is_enough: Rc::default() };
    let mut players = PerSide::from_fn(|seat| -> Box<dyn Player> {
        match seat == side {
            true => pool.take(&entrant.program),
            false => Box::new(Opponent { house: pool.take(&opponent), is_enough: timekeeper.is_enough.clone() }),
        }
    });
    let played = referee::play(&conditions, names.clone(), &mut players, waiter, &mut timekeeper);
    let note = pool.take_script_notes()[side];
    let record = match played {
        Err(Interruption::Cancelled) if !waiter.is_cancelled() => {
            // The referee closes the game where it stands, and asks nobody.
            let conditions = Conditions { max_turns: Some(timekeeper.turns.len() as u32), ..conditions };
            referee::resume(&conditions, &timekeeper.turns, names, &mut players, waiter, &mut ())
        }
        played => played,
    }?;
    Ok((record, note))
}

/// Adds up the entry's thinking time.
struct Timekeeper {
    side: Side,
    turns: Vec<Turn>,
    is_enough: Rc<Cell<bool>>,
}

impl Spectator for Timekeeper {
    fn began(&mut self, sheet: &Scoresheet, _: &Arc<Console>) {
        self.turns.clone_from(&sheet.turns);
    }

    fn played(&mut self, turn: &Turn) {
        self.turns.push(turn.clone());
        let own = self.turns.iter().filter(|turn| turn.side == self.side);
        self.is_enough.set(own.map(|turn| turn.ms).sum::<f64>() >= THINKING_MS);
    }
}

/// A house bot that breaks the game off when the entry has thought enough.
struct Opponent {
    house: Box<dyn Player>,
    is_enough: Rc<Cell<bool>>,
}

impl Timed for Opponent {
    fn process(&mut self) -> Option<&mut Process> {
        self.house.process()
    }
}

impl Player for Opponent {
    fn adopt(&mut self, _: &Program) -> bool {
        false
    }

    fn begin(&mut self, seating: &Seating<'_>, waiter: &Waiter) -> Result<(), Failure> {
        self.house.begin(seating, waiter)
    }

    fn prepare(&mut self, request: &Request<'_>, waiter: &Waiter) -> Result<(), Failure> {
        if self.is_enough.get() { Err(Failure::Cancelled) } else { self.house.prepare(request, waiter) }
    }

    fn go(&mut self) {
        self.house.go();
    }

    fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure> {
        self.house.listen(until)
    }

    fn take_log(&mut self) -> Vec<String> {
        self.house.take_log()
    }

    fn finish(&mut self, result: Option<GameResult>) {
        self.house.finish(result);
    }
}
