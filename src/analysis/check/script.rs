//! What is checked of a script alone.

use super::{CheckReport, Finding, Observation, Severity};
use crate::games::{Game, Setup};
use crate::league::SlowedBot;
use crate::players::script::{self, Note, Runtime, Script, Subject};
use crate::players::{ArenaFault, Failure, TimeControl, Waiter};
use crate::referee::Interruption;

fn interruption(failure: Failure) -> Interruption {
    match failure {
        Failure::Player(fault) => Interruption::Arena(ArenaFault::BadInput(fault.cause.to_string())),
        Failure::Arena(why) => Interruption::Arena(why),
        Failure::Cancelled => Interruption::Cancelled,
    }
}

pub fn read(report: &mut CheckReport, script: &Script, waiter: &Waiter) -> Result<(), Interruption> {
    match script::lint_in_worker(&script.source, waiter) {
        Ok(findings) => report.findings.extend(findings.into_iter().map(|found| Finding::of_lint(found, script))),
        Err(Failure::Player(_)) => report.add(Severity::Fault, None, Observation::NestedTooDeeply),
        Err(failure) => return Err(interruption(failure)),
    }
    Ok(())
}

pub fn judge_note(report: &mut CheckReport, note: &Note) {
    report.runtime = Some(note.runtime);
    if note.gave_instance && !report.findings.iter().any(|finding| finding.message == Observation::GaveInstance) {
        report.add(Severity::Warning, None, Observation::GaveInstance);
    }
}

/// After the trial games, which may have shown more than the first look.
pub fn weigh(
    report: &mut CheckReport,
    game: &'static dyn Game,
    script: &Script,
    time: TimeControl,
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
    if script.runtime == Runtime::QuickJs {
        if weight.is_heavy(time) {
            report.add(Severity::Warning, None, Observation::HeavyButPinned);
        }
        return Ok(());
    }
    if let Some(slowed) = SlowedBot::find("this", weight.max(weight_without_arena), time, time) {
        // A table of entries shows only the fault, so the likely cause must stand there too.
        if let Some(Finding { message, .. }) =
            report.findings.iter_mut().find(|finding| finding.severity == Severity::Fault)
        {
            *message = Observation::WhileSlowed { fault: message.clone().into(), cause: slowed.cause };
        }
        report.add(Severity::Warning, None, Observation::Slowed(slowed));
    } else if weight.is_heavy(time) {
        report.add(Severity::Passed, None, Observation::HeavyUnderNode);
    } else if weight_without_arena.is_heavy(time) {
        report.add(Severity::Passed, None, Observation::HeavyWithoutArena);
    }
    Ok(())
}
