//! Tests a player against its contract: reads it, then lets it play.

mod engine;
mod entry;
mod json;
mod oneshot;
mod report;
mod script;
mod vetting;

use std::time::Duration;

pub use entry::check_entry;
pub use json::find_protocol;
pub use report::{CheckReport, EngineTest, Finding, Observation, Shortcoming, TrialRole};
pub use vetting::{Rejection, Vetting, VettingVerdict};

use crate::games::{Game, PerSide, Setup, Side};
pub use crate::players::script::Severity;
use crate::players::script::{Note, Script};
use crate::players::{Limits, PlayerPool, Program, TimeControl, Waiter};
use crate::referee::{self, Conditions, Interruption, Record};

/// Enough to reach an Alkkagi endgame, and to keep the check of a slow bot within a minute.
const TRIAL_TURNS: u32 = 30;
const SHOWN_LOG_LINES: usize = 12;

pub fn check(game: &'static dyn Game, program: &Program, waiter: &Waiter) -> Result<CheckReport, Interruption> {
    check_for(game, program, true, waiter)
}

/// For a league that offers scripts `arena`, or does not.
pub fn check_for(
    game: &'static dyn Game,
    program: &Program,
    offer_simulate: bool,
    waiter: &Waiter,
) -> Result<CheckReport, Interruption> {
    let mut report = CheckReport::default();
    if let Some(script) = program.script() {
        script::read(&mut report, script, waiter)?;
        if report.worst() == Severity::Fault {
            return Ok(report);
        }
        report.add(Severity::Passed, None, Observation::SourceIsSound);
    }
    if program.oneshot().is_some() {
        oneshot::examine(&mut report, game, program, oneshot::TRIAL_MS, f64::INFINITY, waiter)?;
        return Ok(report);
    }
    let setup = program
        .engine()
        .map(|engine| engine::examine(&mut report, game, engine, waiter))
        .transpose()?
        .unwrap_or_default();
    for side in Side::BOTH {
        if report.worst() != Severity::Fault {
            let (record, note) = match play_trial(game, program, &setup, side, offer_simulate, waiter) {
                // As in a league. A bot that has turned out heavy gets Node this way.
                Err(Interruption::Arena(_)) => play_trial(game, program, &setup, side, offer_simulate, waiter),
                outcome => outcome,
            }?;
            judge_trial(&mut report, program, side, &record);
            note.inspect(|note| script::judge_note(&mut report, note));
        }
    }
    if let Some(script) = program.script() {
        script::weigh(&mut report, game, script, TimeControl::default(), waiter)?;
    }
    Ok(report)
}

/// An engine ponders in its second game.
fn trial_limits(program: &Program, side: Side) -> Limits {
    let usual = Limits { sandbox: program.standalone().is_some(), ..Limits::default() };
    program.engine().map_or(usual, |_| Limits { ponder: side == Side::Second, ..engine::TRIAL_LIMITS })
}

/// So that a trial game can be played again.
pub fn trial_seed(side: Side) -> u64 {
    1 + side as u64
}

fn play_trial(
    game: &'static dyn Game,
    program: &Program,
    setup: &Setup,
    side: Side,
    offer_simulate: bool,
    waiter: &Waiter,
) -> Result<(Record, Option<Note>), Interruption> {
    let house = &game.house_bots()[0];
    let opponent = Program::Script(Script::new(house.source));
    let setup = Setup { seed: trial_seed(side), ..setup.clone() };
    let limits = PerSide::from_fn(|seat| if seat == side { trial_limits(program, side) } else { Limits::default() });
    let conditions =
        Conditions { max_turns: Some(TRIAL_TURNS), offer_simulate, ..Conditions::new(game, setup, limits) };
    let mut pool = PlayerPool::default();
    let mut players = PerSide::from_fn(|seat| pool.take(if seat == side { program } else { &opponent }));
    let names = PerSide::from_fn(|seat| if seat == side { "it" } else { house.name }.to_owned());
    let record = referee::play(&conditions, names, &mut players, waiter, &mut ())?;
    Ok((record, pool.take_script_notes()[side]))
}

fn judge_trial(
    report: &mut CheckReport,
    program: &Program,
    side: Side,
    Record { sheet, verdict, console, .. }: &Record,
) {
    let role = TrialRole { game: sheet.game, side, ponders: trial_limits(program, side).ponder };
    if let Some(forfeit) = verdict.forfeit.as_ref().filter(|forfeit| forfeit.side == side) {
        let last_logged = || forfeit.log[forfeit.log.len().saturating_sub(SHOWN_LOG_LINES)..].to_vec();
        let console = if program.standalone().is_some() { last_logged() } else { engine::last_lines(console, side) };
        let forfeited = Observation::ForfeitedTrial { role, explanation: verdict.detail.clone(), console };
        return report.findings.push(Finding::of_forfeit(forfeit, forfeited));
    }
    let times: Vec<f64> = sheet.turns.iter().filter(|turn| turn.side == side).map(|turn| turn.ms).collect();
    let slowest = times.iter().copied().fold(0.0, f64::max);
    let summary = Observation::PlayedTrial { role, turns: times.len(), slowest_ms: slowest };
    report.add(Severity::Passed, None, summary);
    let limit = crate::players::Clock::new(sheet.time.unwrap_or_default()[side]).remaining;
    if program.engine().is_none() && Duration::from_secs_f64(slowest / 1000.0) > limit.mul_f64(0.8) {
        report.add(Severity::Warning, None, Observation::CloseToLimit { ms: limit.as_millis() as u64 });
    }
}
