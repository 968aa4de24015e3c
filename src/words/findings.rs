//! What `check` found, each as a clause about "it". Evidence follows on further lines.

use std::fmt::{Display, Formatter, Result};

use super::verdicts::{placed, when};
use crate::analysis::check::{EngineTest, Observation, Shortcoming, TrialRole};
use crate::games::Reason;
use crate::players::script::{Lint, SLOWDOWN};
use crate::referee::{Explanation, printable};

fn below(lines: &[String]) -> String {
    lines.iter().flat_map(|line| ["\n", line]).collect()
}

/// With no full stop of a player's own at its end.
fn clause(text: impl ToString) -> String {
    text.to_string().trim_end_matches('.').into()
}

/// The finding has the line, so it is repeated only to say that it is not exact.
fn forfeit(explanation: &Explanation) -> String {
    let Explanation::Forfeited { turn, fault, .. } = explanation else { return clause(explanation) };
    let is_exact = fault.line.is_some() && fault.reason() != Reason::Timeout;
    let cause = if is_exact { printable(&fault.cause.to_string()) } else { clause(placed(fault)) };
    format!("it forfeits {}: {cause}", when(*turn))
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
            Self::NestedTooDeeply => write!(out, "the source is nested too deeply to be read"),
            Self::SourceIsSound => write!(out, "it parses, exports decide and uses nothing that is banned"),
            Self::GaveInstance => out.write_str(
                "its action is an instance of a class, and the Bot Brawl site asks for a plain object; \
                 return { ...action } instead",
            ),
            Self::HeavyButPinned => {
                write!(out, "it is heavy, and its runtime is set to QuickJS; Node is up to {SLOWDOWN} times faster")
            }
            Self::HeavyUnderNode => write!(out, "it is heavy, so it plays under Node, in the sandbox"),
            Self::HeavyWithoutArena => write!(out, "in a league without `arena` it is heavy, and plays under Node"),
            Self::Slowed(slowed) => write!(out, "{slowed} {}", slowed.advice()),
            Self::WhileSlowed { fault, cause } => {
                write!(out, "{fault}\nIt is heavy and ran under QuickJS, since {cause}.")
            }
            Self::Greeted { protocol, name, options } => {
                let name = name.as_ref().map(|name| format!(" as \"{name}\"")).unwrap_or_default();
                write!(out, "it starts and answers the {} greeting{name}; options offered: {options}", protocol.title())
            }
            Self::DoesNotStart { protocol, why, console } => {
                write!(out, "it does not start as a {} engine: {why}{}", protocol.title(), below(console))
            }
            Self::Quits => write!(out, "it quits when asked"),
            Self::DoesNotQuit => write!(out, "it does not quit when asked, so it will be killed"),
            Self::Passed(test) => write!(out, "it {test}"),
            Self::Failed { test, why, console } => {
                write!(out, "it fails the test that it {test}: {why}{}", below(console))
            }
            Self::TakesNoOneshot(game) => write!(out, "a one-shot program cannot play {game}"),
            Self::SolvedTask { task, action, ms } => write!(out, "for {task} it played {action} in {ms:.0} ms"),
            Self::FailedTask { task, explanation, given, log } => {
                let evidence: Vec<String> =
                    given.iter().map(|line| format!("given {line}")).chain(log.clone()).collect();
                write!(out, "asked for {task}, {}\n{}", cause(explanation), evidence.join("\n"))
            }
            Self::PlayedTrial { role, turns, slowest_ms } => {
                write!(out, "it played {turns} legal turns {role}; the slowest took {slowest_ms:.1} ms")
            }
            Self::ForfeitedTrial { role, explanation, console } => {
                write!(out, "in a trial game {role}, {}{}", forfeit(explanation), below(console))
            }
            Self::CloseToLimit { ms } => write!(out, "that is close to the limit of {ms} ms"),
            Self::Sentence(sentence) => sentence.fmt(out),
        }
    }
}

impl Display for Lint {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Banned(what) => write!(out, "`{what}` is banned"),
            Self::NotOnSite(what) => write!(out, "`{what}` is not offered on the Bot Brawl site"),
            Self::ConsoleAliased => write!(out, "of `console`, the Bot Brawl site offers only `console.log`"),
            Self::BannedVariableName(name) => write!(out, "the Bot Brawl site may refuse a variable called `{name}`"),
            Self::Syntax(error) => write!(out, "syntax error: {error}"),
            Self::NoDecide => write!(out, "there is no `export function decide(input)`"),
            Self::Parameters(fault) => fault.fmt(out),
        }
    }
}

impl Display for TrialRole {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        write!(out, "as {}{}", self.game.side_name(self.side), if self.ponders { ", pondering" } else { "" })
    }
}

impl Display for EngineTest {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::FromStart => write!(out, "moves from the start"),
            Self::MoveList => write!(out, "follows a list of moves"),
            Self::SetUpPosition => write!(out, "moves from a position that is set up"),
            Self::FixedTime => write!(out, "keeps to a fixed time a move"),
            Self::Stop => write!(out, "moves when told to stop"),
            Self::BannedMoves => write!(out, "avoids banned moves"),
        }
    }
}

impl Display for Shortcoming {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Fault(cause) => cause.fmt(out),
            Self::GaveUp => write!(out, "it gave up a game that has hardly begun"),
            Self::IgnoredStop { ms } => write!(out, "no move came within {ms} ms of being told to stop"),
            Self::PlayedBanned(action) => write!(out, "it played {action}"),
            Self::Arena(why) => why.fmt(out),
        }
    }
}
