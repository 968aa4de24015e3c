//! An engine as its form holds it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::players::engine::{self, Engine, Profile};
use crate::protocols::{Protocol, Quirks};

/// What to try. An answer belongs to the draft that still asks the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub command: Vec<String>,
    pub folder: Option<PathBuf>,
    /// `None` tries each.
    pub protocol: Option<Protocol>,
}

#[derive(Default)]
pub enum Probe {
    #[default]
    Untried,
    Running(Trial),
    Found(Profile),
    Failed(String),
}

#[derive(Default)]
pub struct EngineDraft {
    pub name: String,
    pub command: String,
    pub folder: String,
    pub protocol: Option<Protocol>,
    /// Only those that differ from the engine's defaults.
    pub options: BTreeMap<String, String>,
    pub quirks: Quirks,
    pub manner: engine::Manner,
    pub probe: Probe,
    pub is_being_saved: bool,
}

impl EngineDraft {
    pub fn of(engine: &Engine) -> EngineDraft {
        EngineDraft {
            command: shell_words::join(&engine.command),
            folder: engine.folder.as_ref().map(|folder| folder.display().to_string()).unwrap_or_default(),
            protocol: Some(engine.protocol),
            options: engine.options.clone(),
            quirks: engine.quirks,
            manner: engine.manner.clone(),
            ..EngineDraft::default()
        }
    }

    fn trial(&self) -> Result<Trial, String> {
        let folder = Some(self.folder.trim()).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        Ok(Trial { command: engine::split_command(&self.command)?, folder, protocol: self.protocol })
    }

    pub fn begin_probe(&mut self) -> Option<Trial> {
        let trial = self.trial();
        self.probe = trial.clone().map_or_else(Probe::Failed, Probe::Running);
        trial.ok()
    }

    pub fn end_probe(&mut self, trial: &Trial, outcome: &Result<Profile, String>) {
        if !matches!(&self.probe, Probe::Running(asked) if asked == trial) {
            return;
        }
        if let Ok(profile) = outcome
            && self.name.is_empty()
        {
            self.name = profile.name.clone();
        }
        self.probe = outcome.clone().map_or_else(Probe::Failed, Probe::Found);
    }

    pub fn profile(&self) -> Option<&Profile> {
        if let Probe::Found(profile) = &self.probe { Some(profile) } else { None }
    }

    pub fn known_protocol(&self) -> Option<Protocol> {
        self.protocol.or(self.profile().map(|profile| profile.protocol))
    }

    pub fn engine(&self) -> Option<Engine> {
        let Trial { command, folder, .. } = self.trial().ok()?;
        let protocol = self.known_protocol()?;
        Some(Engine {
            command,
            folder,
            protocol,
            options: self.options.clone(),
            quirks: self.quirks,
            manner: self.manner.clone(),
        })
    }
}
