use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::arguments::{self, GameArgument, Speech};
use super::source::Source;
use super::{FaultFound, Globals, output};
use crate::analysis::check::{self, Finding, Severity};
use crate::players::Waiter;
use crate::players::script::Runtime;

use crate::referee::printable;

#[derive(Args)]
pub struct Check {
    /// A bot's source in any language, or an engine's program
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// [default: an engine's own, or the game that a bot seems to be written for]
    #[arg(long, value_parser = arguments::game(), ignore_case = true)]
    game: Option<GameArgument>,
    /// [default: found by trying each]
    #[arg(long, value_parser = arguments::speech(), ignore_case = true)]
    protocol: Option<Speech>,
    /// An engine's or a program's command line
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<String>,
    #[arg(long, value_parser = arguments::variant::<Runtime>(), ignore_case = true, default_value = "auto")]
    runtime: Runtime,
}

impl Check {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let spinner = output::spinner("Trying it out");
        let source = Source {
            file: self.file.as_deref(),
            command: &self.command,
            protocol: self.protocol,
            game: self.game,
            globals,
        };
        let checked = source.identify(self.runtime).and_then(|(entrant, games)| {
            Ok((check::check(games[0], &entrant.program, &Waiter::default())?, games[0], entrant))
        });
        spinner.finish_and_clear();
        let (report, game, entrant) = checked?;
        let passed = report.worst() != Severity::Fault;
        if globals.json {
            let findings: Vec<_> = report.findings.iter().map(finding_as_json).collect();
            output::print_json(
                &json!({ "name": entrant.name, "game": game.id(), "kind": entrant.program.kind(), "ok": passed, "findings": findings, "runtime": report.runtime }),
            )?;
        } else {
            report.findings.iter().try_for_each(print_finding)?;
            output::print(&format!("{} {}.", entrant.name, if passed { "is ready to play" } else { "has a fault" }))?;
        }
        if passed { Ok(()) } else { Err(FaultFound.into()) }
    }
}

fn finding_as_json(Finding { severity, line, message, .. }: &Finding) -> serde_json::Value {
    json!({ "severity": severity, "line": line, "message": message.to_string() })
}

fn print_finding(Finding { severity, line, message, .. }: &Finding) -> anyhow::Result<()> {
    let mark = match severity {
        Severity::Fault => "FAULT",
        Severity::Warning => "warning",
        Severity::Passed => "ok",
    };
    let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
    let lines: Vec<String> = message.to_string().lines().map(printable).collect();
    output::print(&format!("{mark:<8} {place}{}", lines.join("\n           ")))
}
