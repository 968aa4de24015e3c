//! From a file or a command line to a player.

use std::path::{Path, PathBuf};

use super::paths::{PathKind, kind_of};
use crate::formats::bot_source;
use crate::formats::text::ReadError;
use crate::games::{self, Game, PlayerKind};
use crate::league::Entrant;
use crate::players::engine::{self, Engine};
use crate::players::oneshot::Oneshot;
use crate::players::oneshot::entry::{Entry, Prepared};
use crate::players::script::{Runtime, Script};
use crate::players::{Program, Waiter};
use crate::protocols::Protocol;

#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error(transparent)]
    Read(#[from] ReadError),
    /// A one-shot program that does not compile, or cannot be started.
    #[error("{}: {why}", file.display())]
    Unprepared { file: PathBuf, why: String },
    /// A command that cannot be run, or speaks no protocol.
    #[error("{0}")]
    Command(String),
    #[error("{name} does not play that game over {}", protocol.title())]
    OtherGame { name: String, protocol: Protocol },
}

/// What the user says that a source is, over what it looks like.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// Without a protocol, each is tried.
    Engine(Option<Protocol>),
    Oneshot,
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub file: Option<&'a Path>,
    /// Used if there is no file.
    pub command: &'a [String],
    pub claim: Option<Claim>,
    pub game: Option<&'static dyn Game>,
    /// For a script.
    pub runtime: Runtime,
}

/// A player and its games, of which there is at least one.
pub type Identified = (Entrant, Vec<&'static dyn Game>);

pub fn script_entrant(path: &Path, runtime: Runtime) -> Result<Entrant, ReadError> {
    let script = Script { runtime, ..Script::new(bot_source::read(path)?) };
    Ok(Entrant::new(bot_source::name_from(path), Program::Script(script)))
}

impl<'a> Source<'a> {
    pub fn of_file(file: &'a Path, game: &'static dyn Game) -> Source<'a> {
        Source { file: Some(file), command: &[], claim: None, game: Some(game), runtime: Runtime::default() }
    }

    /// An engine is started and a one-shot program compiled. `home` gives the data folder, which only that needs.
    pub fn identify<E: From<SourceError>>(self, home: impl FnOnce() -> Result<PathBuf, E>) -> Result<Identified, E> {
        let takes_programs = self.game.is_some_and(|game| game.abilities().takes(PlayerKind::Oneshot));
        let kind = self.file.map(|file| (file, kind_of(file, self.game)));
        Ok(match (self.claim, kind) {
            (Some(Claim::Engine(protocol)), _) => self.engine(protocol),
            (None, Some((file, PathKind::Script))) => self.script(file),
            (Some(Claim::Oneshot), _) | (None, Some((_, PathKind::Program(_)))) => self.oneshot(&home()?),
            _ if takes_programs => self.oneshot(&home()?),
            (None, None | Some((_, PathKind::Engine))) => self.engine(None),
            (None, Some((file, _))) => self.script(file),
        }?)
    }

    fn script(self, file: &Path) -> Result<Identified, SourceError> {
        let entrant = script_entrant(file, self.runtime)?;
        let guess = || bot_source::guess_game(entrant.program.script().map_or("", |script| &script.source), None);
        let game = self.game.unwrap_or_else(guess);
        Ok((entrant, vec![game]))
    }

    fn engine(self, protocol: Option<Protocol>) -> Result<Identified, SourceError> {
        let (command, folder) = match self.file {
            Some(file) => (engine::command_for_file(file), None),
            None => engine::anchor(self.command.to_vec(), Path::new(".")),
        };
        let bare = |protocol| Engine::new(command.clone(), folder.clone(), protocol);
        if let (Some(protocol), Some(game)) = (protocol, self.game) {
            let name = bot_source::name_from(Path::new(&command[0]));
            return Ok((Entrant::new(name, Program::Engine(bare(protocol))), vec![game]));
        }
        let mut profile =
            engine::probe(&command, folder.as_deref(), protocol, &Waiter::default()).map_err(SourceError::Command)?;
        profile.games.retain(|&game| self.game.is_none_or(|wanted| wanted == game));
        if profile.games.is_empty() {
            return Err(SourceError::OtherGame { name: profile.name, protocol: profile.protocol });
        }
        let engine = Engine { quirks: profile.quirks, ..bare(profile.protocol) };
        Ok((Entrant::new(profile.name, Program::Engine(engine)), profile.games))
    }

    fn oneshot(self, home: &Path) -> Result<Identified, SourceError> {
        let entrant = match self.file {
            Some(file) => {
                let entry = Entry { name: bot_source::name_from(file), path: file.into() };
                let (_, prepared) = entry.prepare(home, &Waiter::default());
                match prepared.map_err(|why| SourceError::Unprepared { file: file.into(), why })? {
                    Prepared::Program(program) => Entrant::new(entry.name, program),
                    Prepared::Script(file) => script_entrant(&file, self.runtime)?,
                }
            }
            None => {
                let program =
                    Oneshot::from_command(self.command.to_vec(), Path::new(".")).map_err(SourceError::Command)?;
                Entrant::new(bot_source::name_from(program.main_file()), Program::Oneshot(program))
            }
        };
        Ok((entrant, vec![self.game.unwrap_or(games::first_taking(PlayerKind::Oneshot))]))
    }
}
