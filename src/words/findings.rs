//! What `check` found, each as a clause about "it". Evidence follows on further lines.

use std::fmt::{Display, Formatter, Result};

use super::verdicts::placed;
use super::without_full_stop;
use crate::analysis::check::{EngineTest, Observation, Shortcoming, TrialRole};
use crate::games::{Reason, translated_title};
use crate::players::script::{Lint, SLOWDOWN};
use crate::referee::{Explanation, printable};
use crate::system::language::sentences;

fn below(lines: &[String]) -> String {
    lines.iter().flat_map(|line| ["\n", line]).collect()
}

/// With no full stop of a player's own at its end.
fn clause(text: impl ToString) -> String {
    without_full_stop(&text.to_string()).into()
}

/// The finding has the line, so it is repeated only to say that it is not exact.
fn forfeit(explanation: &Explanation) -> String {
    let Explanation::Forfeited { turn, fault, .. } = explanation else { return clause(explanation) };
    let is_exact = fault.line.is_some() && fault.reason() != Reason::Timeout;
    let cause = if is_exact { printable(&fault.cause.to_string()) } else { clause(placed(fault)) };
    match turn {
        Some(turn) => say!("finding-forfeit-on-turn", turn, cause),
        None => say!("finding-forfeit-at-start", cause),
    }
}

fn cause(explanation: &Explanation) -> String {
    match explanation {
        Explanation::Forfeited { fault, .. } => clause(placed(fault)),
        other => other.grounds().map_or_else(|| clause(other), clause),
    }
}

impl Display for Observation {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Lint(lint) => lint.fmt(out),
            Self::NestedTooDeeply => out.write_str(say!("finding-nested-too-deeply")),
            Self::SourceIsSound => out.write_str(say!("finding-source-is-sound")),
            Self::GaveInstance => out.write_str(&say!("finding-gave-instance", code = "return { ...action }")),
            Self::HeavyButPinned => out.write_str(&say!("finding-heavy-but-pinned", slowdown = SLOWDOWN)),
            Self::HeavyUnderNode => out.write_str(say!("finding-heavy-under-node")),
            Self::HeavyWithoutArena => out.write_str(say!("finding-heavy-without-arena")),
            Self::Slowed(slowed) => out.write_str(&sentences([slowed.to_string(), slowed.advice()])),
            Self::WhileSlowed { fault, cause } => write!(out, "{fault}\n{}", say!("finding-while-slowed", cause)),
            Self::Greeted { protocol, name: None, options } => {
                out.write_str(&say!("finding-greeted", protocol = protocol.title(), options))
            }
            Self::Greeted { protocol, name: Some(name), options } => {
                out.write_str(&say!("finding-greeted-by-name", protocol = protocol.title(), name, options))
            }
            Self::DoesNotStart { protocol, why, console } => {
                out.write_str(&(say!("finding-does-not-start", protocol = protocol.title(), why) + &below(console)))
            }
            Self::Quits => out.write_str(say!("finding-quits")),
            Self::DoesNotQuit => out.write_str(say!("finding-does-not-quit")),
            Self::Passed(test) => test.fmt(out),
            Self::Failed { test, why, console } => {
                out.write_str(&(say!("finding-failed-test", test, why) + &below(console)))
            }
            Self::TakesNoOneshot(game) => {
                out.write_str(&say!("finding-takes-no-oneshot", game = translated_title(game)))
            }
            Self::SolvedTask { task, action, ms } => {
                out.write_str(&say!("finding-solved-task", task, action, ms = format!("{ms:.0}")))
            }
            Self::FailedTask { task, explanation, given, log } => {
                let evidence: Vec<String> =
                    given.iter().map(|line| say!("finding-given", line)).chain(log.clone()).collect();
                let failure = say!("finding-failed-task", task, cause = cause(explanation));
                write!(out, "{failure}\n{}", evidence.join("\n"))
            }
            Self::PlayedTrial { role, turns, slowest_ms } => {
                let ms = format!("{slowest_ms:.1}");
                out.write_str(&say!("finding-played-trial", turns, side = role.side_name(), ponders = role.ponders, ms))
            }
            Self::ForfeitedTrial { role, explanation, console } => {
                let outcome = forfeit(explanation);
                let trial = say!("finding-forfeited-trial", side = role.side_name(), ponders = role.ponders, outcome);
                out.write_str(&(trial + &below(console)))
            }
            Self::CloseToLimit { ms } => out.write_str(&say!("finding-close-to-limit", ms)),
            Self::Sentence(sentence) => sentence.fmt(out),
        }
    }
}

impl Display for Lint {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Banned(what) => out.write_str(&say!("finding-banned", what)),
            Self::NotOnSite(what) => out.write_str(&say!("finding-not-on-site", what)),
            Self::ConsoleAliased => out.write_str(say!("finding-console-aliased")),
            Self::BannedVariableName(name) => out.write_str(&say!("finding-banned-variable-name", name)),
            Self::Syntax(error) => out.write_str(&say!("finding-syntax-error", error)),
            Self::NoDecide => out.write_str(say!("finding-no-decide")),
            Self::Parameters(fault) => fault.fmt(out),
        }
    }
}

impl TrialRole {
    fn side_name(&self) -> &'static str {
        self.game.side_name(self.side)
    }
}

impl Display for EngineTest {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::FromStart => out.write_str(say!("finding-test-from-start")),
            Self::MoveList => out.write_str(say!("finding-test-move-list")),
            Self::SetUpPosition => out.write_str(say!("finding-test-set-up-position")),
            Self::FixedTime => out.write_str(say!("finding-test-fixed-time")),
            Self::Stop => out.write_str(say!("finding-test-stop")),
            Self::BannedMoves => out.write_str(say!("finding-test-banned-moves")),
        }
    }
}

impl Display for Shortcoming {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Fault(cause) => cause.fmt(out),
            Self::GaveUp => out.write_str(say!("finding-gave-up")),
            Self::IgnoredStop { ms } => out.write_str(&say!("finding-ignored-stop", ms)),
            Self::PlayedBanned(action) => out.write_str(&say!("finding-played-banned", action)),
            Self::Arena(why) => why.fmt(out),
        }
    }
}
