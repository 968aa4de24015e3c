use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::arguments::{self, GameArgument};
use super::{FaultFound, Globals, output};
use crate::analysis::check::{self, Finding, Severity};
use crate::games;
use crate::players::Watch;
use crate::players::script::Runtime;
use crate::referee::printable;

#[derive(Args)]
pub struct Check {
    file: PathBuf,
    #[arg(long, value_parser = arguments::game(), ignore_case = true, default_value = games::ALL[0].id())]
    game: GameArgument,
    #[arg(long, value_parser = arguments::variant::<Runtime>(), ignore_case = true, default_value = "quickjs")]
    runtime: Runtime,
}

impl Check {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let entrant = arguments::script_entrant(&self.file, self.runtime)?;
        let spinner = indicatif::ProgressBar::new_spinner().with_message("Playing trial games");
        spinner.enable_steady_tick(std::time::Duration::from_millis(200));
        let report = check::check(self.game, &entrant.program, &Watch::default());
        spinner.finish_and_clear();
        let report = report?;
        let passed = report.worst() != Severity::Fault;
        if globals.json {
            output::print_json(&json!({ "name": entrant.name, "ok": passed, "findings": report.findings }))?;
        } else {
            report.findings.iter().try_for_each(print_finding)?;
            output::print(&format!("{} {}.", entrant.name, if passed { "is ready to play" } else { "has a fault" }))?;
        }
        if passed { Ok(()) } else { Err(FaultFound.into()) }
    }
}

fn print_finding(Finding { severity, line, message }: &Finding) -> anyhow::Result<()> {
    let mark = match severity {
        Severity::Fault => "FAULT",
        Severity::Warning => "warning",
        Severity::Passed => "ok",
    };
    let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
    output::print(&format!("{mark:<8} {place}{}", printable(message)))
}
