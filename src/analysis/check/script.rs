//! What is checked of a script alone.

use super::{CheckReport, Severity};
use crate::games::{Game, Setup};
use crate::league::SlowedBot;
use crate::players::script::{self, Note, Runtime, SLOWDOWN, Script, Subject};
use crate::players::{Failure, TimeControl, Waiter};
use crate::referee::Interruption;

fn interruption(failure: Failure) -> Interruption {
    match failure {
        Failure::Player(fault) => Interruption::Arena(fault.cause),
        Failure::Arena(why) => Interruption::Arena(why),
        Failure::Cancelled => Interruption::Cancelled,
    }
}

pub fn read(report: &mut CheckReport, script: &Script, waiter: &Waiter) -> Result<(), Interruption> {
    match script::lint_in_worker(&script.source, waiter) {
        Ok(findings) => report.findings = findings,
        Err(Failure::Player(_)) => report.add(Severity::Fault, None, "the source is nested too deeply to be read"),
        Err(failure) => return Err(interruption(failure)),
    }
    Ok(())
}

pub fn judge_note(report: &mut CheckReport, note: &Note) {
    const INSTANCE: &str = "its action is an instance of a class, and the Bot Brawl site asks for a plain object; \
                            return { ...action } instead";
    report.runtime = Some(note.runtime);
    if note.gave_instance && !report.findings.iter().any(|finding| finding.message == INSTANCE) {
        report.add(Severity::Warning, None, INSTANCE);
    }
}

/// After the trial games, which may have shown more than the first look.
pub fn weigh(
    report: &mut CheckReport,
    game: &'static dyn Game,
    script: &Script,
    waiter: &Waiter,
) -> Result<(), Interruption> {
    if script.runtime == Runtime::Node {
        return Ok(());
    }
    let weigh = |offer_simulate| match Subject::new(script, game, offer_simulate) {
        Some(subject) => subject.weigh(game, &Setup::default(), waiter).map_err(interruption),
        None => Ok(Default::default()),
    };
    let weight = weigh(true)?;
    let weight_without_arena = if script.source.contains("arena") { weigh(false)? } else { weight };
    let time = TimeControl::default();
    if script.runtime == Runtime::QuickJs {
        if weight.is_heavy(time) {
            let advice =
                format!("it is heavy, and its runtime is set to QuickJS; Node is up to {SLOWDOWN} times faster");
            report.add(Severity::Warning, None, advice);
        }
        return Ok(());
    }
    if let Some(slowed) = SlowedBot::find("this", weight.max(weight_without_arena), time, time) {
        // A table of entries shows only the fault, so the likely cause must stand there too.
        if let Some(fault) = report.findings.iter_mut().find(|finding| finding.severity == Severity::Fault) {
            fault.message += &format!("\nIt is heavy and ran under QuickJS, since {}.", slowed.cause);
        }
        report.add(Severity::Warning, None, format!("{slowed} {}", slowed.advice()));
    } else if weight.is_heavy(time) {
        report.add(Severity::Passed, None, "it is heavy, so it plays under Node, in the sandbox");
    } else if weight_without_arena.is_heavy(time) {
        report.add(Severity::Passed, None, "in a league without `arena` it is heavy, and plays under Node");
    }
    Ok(())
}
