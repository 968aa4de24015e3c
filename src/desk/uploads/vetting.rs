//! Builds and checks an upload, and runs none of it where it could not be confined.

use std::path::Path;

use anyhow::{Context, bail};

use super::opening::{self, Opened};
use super::private_paths::PrivatePaths;
use super::unpacked::Unpacked;
use crate::analysis::check::{self, Rejection, Vetting, VettingVerdict};
use crate::formats::bot_source::{self, ScriptError};
use crate::formats::text::ReadError;
use crate::league::{Entrant, Settings};
use crate::players::oneshot::{Clearance, Obstacle, Recognised, Standalone};
use crate::players::script::{self, BuildCause, BuildError, Lint, Runtime, Script, SourceFile};
use crate::players::{Program, Waiter, sandbox};
use crate::referee::Record;

/// With this variable set, uploads are treated as on a system without the sandbox. It switches nothing off.
const ASSUME_NO_SANDBOX: &str = "RINGSIDE_ASSUME_NO_SANDBOX";
const TYPESCRIPT: &str = "TypeScript";

pub struct Vetted {
    pub vetting: Vetting,
    /// Only if it is ready.
    pub program: Option<Program>,
    /// Against a house bot: the game that it forfeited, or else its first.
    pub trial: Option<Record>,
}

/// Whether an upload in any language can be taken without the organizer's approval.
pub fn can_confine() -> bool {
    sandbox::unenforced().is_empty() && std::env::var_os(ASSUME_NO_SANDBOX).is_none_or(|value| value.is_empty())
}

/// `name` is the entrant's, and `home` the data folder. An error is the arena's fault, and never the entrant's.
pub fn vet(
    home: &Path,
    settings: &Settings,
    name: &str,
    file_name: &str,
    bytes: &[u8],
    is_approved: bool,
    waiter: &Waiter,
) -> anyhow::Result<Vetted> {
    Vetter { home, settings, name, can_confine: can_confine(), is_approved, waiter }.vet(file_name, bytes)
}

pub(super) struct Vetter<'a> {
    pub home: &'a Path,
    pub settings: &'a Settings,
    pub name: &'a str,
    pub can_confine: bool,
    pub is_approved: bool,
    pub waiter: &'a Waiter,
}

enum Built {
    Program(Program),
    Rejected(Rejection),
    NeedsApproval,
}

type Language = Option<&'static str>;

impl Vetter<'_> {
    pub fn vet(&self, file_name: &str, bytes: &[u8]) -> anyhow::Result<Vetted> {
        let (language, built) = match opening::open(file_name, bytes) {
            Ok(opened) => self.build(&opened)?,
            Err(error) => (None, Built::Rejected(Rejection::Refused(error.to_string()))),
        };
        let (vetting, program, trial) = match built {
            Built::Program(program) => {
                let entrant = Entrant::new(self.name.into(), program);
                let (report, trial) = check::check_entry(self.settings, &entrant, self.waiter)?;
                (Vetting::checked(language, report), Some(entrant.program), trial)
            }
            Built::Rejected(rejection) => (Vetting::rejected(language, rejection), None, None),
            Built::NeedsApproval => (Vetting::awaiting_approval(language), None, None),
        };
        let paths = PrivatePaths::new(self.home);
        Ok(Vetted {
            program: program.filter(|_| vetting.verdict == VettingVerdict::Ready),
            vetting: paths.hide_in(&vetting)?,
            trial: paths.hide_in(&trial)?,
        })
    }

    fn build(&self, opened: &Opened) -> anyhow::Result<(Language, Built)> {
        let unpacked = Unpacked::new(&opened.name, &opened.files).context(say!("desk-upload-not-unpacked"))?;
        let folder = unpacked.path();
        let only_file = opened.files.files.keys().next().filter(|_| opened.files.files.len() == 1);
        if let Some(file) = bot_source::typescript_entry(&only_file.map_or(folder.into(), |file| folder.join(file))) {
            return Ok((Some(TYPESCRIPT), self.script(bot_source::read_entry(&file, folder))?));
        }
        let found = match Recognised::of(&unpacked.entry) {
            Ok(found) => found,
            Err(obstacle) => return Ok((None, rejected(obstacle)?)),
        };
        let language = Some(found.language());
        if found.is_meant_as_bot() {
            let script = bot_source::read_entry(&found.main_file(), folder);
            return Ok(match script.as_ref().ok().filter(|_| opened.is_pasted).and_then(|js| self.as_typescript(js)) {
                Some(built) => (Some(TYPESCRIPT), self.script(Ok(built))?),
                None => (language, self.script(script)?),
            });
        }
        if found.names_its_own_command() {
            return Ok((None, Built::Rejected(Rejection::OwnCommand)));
        }
        if !self.can_confine && !self.is_approved {
            return Ok((language, Built::NeedsApproval));
        }
        Ok((language, self.standalone(found)?))
    }

    /// For pasted text that does not parse as JavaScript.
    fn as_typescript(&self, script: &Script) -> Option<Script> {
        let findings = script::lint_in_worker(&script.source, self.waiter).ok()?;
        findings.iter().find(|finding| matches!(finding.message, Lint::Syntax(_)))?;
        script.with_files(vec![SourceFile { name: "bot.ts".into(), text: script.source.clone() }]).ok()
    }

    fn script(&self, read: Result<Script, ScriptError>) -> anyhow::Result<Built> {
        let runtime = if self.can_confine { Runtime::Auto } else { Runtime::QuickJs };
        Ok(match read {
            Ok(script) => Built::Program(Program::Script(Script { runtime, ..script })),
            Err(ScriptError::Build(BuildError { cause: BuildCause::NoWorker(why), .. })) => bail!(why),
            Err(ScriptError::Build(error)) => Built::Rejected(Rejection::Script(error)),
            Err(ScriptError::Read(ReadError::TooLarge(_, limit))) => Built::Rejected(Rejection::SourceTooLarge(limit)),
            Err(error) => bail!(error),
        })
    }

    fn standalone(&self, found: Recognised<'_>) -> anyhow::Result<Built> {
        let home = self.home.canonicalize().unwrap_or(self.home.into());
        if let Some(folder) = sandbox::SYSTEM_FOLDERS.iter().find(|folder| home.starts_with(folder)) {
            bail!(say!("desk-upload-home-is-readable", folder));
        }
        let upload = Some(if self.can_confine { Clearance::WholeSandbox } else { Clearance::Approved });
        match found.build(self.home, self.name, self.waiter) {
            Ok(program) => {
                let program = Standalone { upload, ..program };
                Ok(Built::Program(check::find_protocol(self.settings.game, program, self.waiter)?))
            }
            Err(obstacle) => rejected(obstacle),
        }
    }
}

fn rejected(obstacle: Obstacle) -> anyhow::Result<Built> {
    match obstacle {
        Obstacle::Arena(why) => bail!(why),
        obstacle => Ok(Built::Rejected(Rejection::Program(obstacle))),
    }
}
