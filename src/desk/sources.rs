//! From a file or a command line to a player.

use std::path::{Path, PathBuf};

use super::paths::{PathKind, kind_of};
use super::uploads::Unpacked;
use crate::analysis::check;
use crate::formats::archive::{self, FOLDER_LIMITS};
use crate::formats::bot_source::{self, ScriptError};
use crate::games::{self, Game, PlayerKind};
use crate::league::Entrant;
use crate::players::engine::{self, Engine};
use crate::players::json::Signs;
use crate::players::oneshot::entry::{Entry, Prepared};
use crate::players::oneshot::{Standalone, is_program_file};
use crate::players::script::{Runtime, Script};
use crate::players::{Program, Waiter};
use crate::protocols::Protocol;

#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error(transparent)]
    Read(#[from] ScriptError),
    /// A standalone program that does not compile, or cannot be started.
    #[error("{}: {why}", file.display())]
    Unprepared { file: PathBuf, why: String },
    /// A command that cannot be run, or speaks no protocol.
    #[error("{0}")]
    Command(String),
    #[error("{}", say!("desk-other-game-over-protocol", name, protocol = protocol.title()))]
    OtherGame { name: String, protocol: Protocol },
}

/// What the user says that a source is, over what it looks like.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// Without a protocol, each is tried.
    Engine(Option<Protocol>),
    Oneshot,
    Json,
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

pub fn script_entrant(path: &Path, runtime: Runtime) -> Result<Entrant, ScriptError> {
    let script = Script { runtime, ..bot_source::read_script_to_play(path)? };
    Ok(Entrant::new(bot_source::name_from(path), Program::Script(script)))
}

/// Compiles a `json` program's file or folder if need be. `home` is the data folder.
pub(super) fn prepare_source(path: &Path, home: &Path, waiter: &Waiter) -> Result<Standalone, String> {
    match (Entry { name: bot_source::name_from(path), path: path.into() }).prepare(home, waiter).1? {
        Prepared::Program(program) => Ok(program),
        Prepared::Script(_) => Err(say!("desk-script-needs-no-protocol").into()),
    }
}

/// `words` were written in `folder`. One word may be a source or a folder, for which `home` gives the data folder.
pub fn json_entrant(
    words: Vec<String>,
    folder: &Path,
    home: impl FnOnce() -> anyhow::Result<PathBuf>,
) -> anyhow::Result<Entrant> {
    let path = folder.join(words.first().map_or("", String::as_str));
    if words.len() == 1 && (path.is_dir() || is_program_file(&path)) {
        let name = bot_source::name_from(&path);
        let program = prepare_source(&path, &home()?, &Waiter::default());
        let program = program.map_err(|why| SourceError::Unprepared { file: path, why })?;
        return Ok(Entrant::new(name, Program::Json(program.into())));
    }
    let program = Standalone::from_command(words, folder).map_err(SourceError::Command)?;
    Ok(Entrant::new(bot_source::name_from(program.main_file()), Program::Json(program.into())))
}

impl<'a> Source<'a> {
    pub fn of_file(file: &'a Path, game: &'static dyn Game) -> Source<'a> {
        Source { file: Some(file), command: &[], claim: None, game: Some(game), runtime: Runtime::default() }
    }

    /// An engine is started and a standalone program compiled. `home` gives the data folder, which only that needs.
    pub fn identify<E: From<SourceError>>(self, home: impl FnOnce() -> Result<PathBuf, E>) -> Result<Identified, E> {
        if let Some(file) = self.file.filter(|file| file.is_file() && archive::is_archive(file)) {
            return Ok(self.archive(file, &home()?)?);
        }
        let takes_programs = self.game.is_some_and(|game| game.abilities().takes(PlayerKind::Oneshot));
        let kind = self.file.map(|file| (file, kind_of(file, self.game)));
        Ok(match (self.claim, kind) {
            (Some(Claim::Engine(protocol)), _) => self.engine(protocol),
            (None, Some((file, PathKind::Script))) => self.script(file),
            (Some(Claim::Oneshot | Claim::Json), _) | (None, Some((_, PathKind::Program(_)))) => {
                self.standalone(&home()?)
            }
            _ if takes_programs => self.standalone(&home()?),
            (None, None | Some((_, PathKind::FolderOfEntries(_)))) if self.json_source().is_some() => {
                self.standalone(&home()?)
            }
            (None, None | Some((_, PathKind::Engine))) => self.engine(None),
            (None, Some((file, _))) => self.script(file),
        }?)
    }

    /// As one entry, so that an entrant can try at home what they will hand in.
    fn archive(self, file: &Path, home: &Path) -> Result<Identified, SourceError> {
        let unprepared = |why| SourceError::Unprepared { file: file.into(), why };
        let unpacked = Unpacked::of_archive(file, FOLDER_LIMITS).map_err(unprepared)?;
        let inside = Source { file: Some(unpacked.path()), ..self };
        let identified = match bot_source::typescript_entry(unpacked.path()) {
            Some(main) => inside.script(&main),
            None => inside.standalone(home),
        };
        let (entrant, games) = identified.map_err(|error| match error {
            SourceError::Unprepared { why, .. } => unprepared(why),
            other => other,
        })?;
        Ok((Entrant { name: bot_source::name_from(file), ..entrant }, games))
    }

    fn script(self, file: &Path) -> Result<Identified, SourceError> {
        let script = Script { runtime: self.runtime, ..bot_source::read_script(file)? };
        let game = self.game.unwrap_or_else(|| bot_source::guess_game(&script.source, None));
        Ok((Entrant::new(bot_source::name_from(file), Program::Script(script)), vec![game]))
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

    /// The text of the file, or of one in the command, if that is plainly a `json` program.
    fn json_source(self) -> Option<String> {
        let mut named = self.command.iter().map(Path::new).filter(|word| word.is_file());
        self.file.map_or_else(|| named.find_map(Signs::clear_source), Signs::clear_source)
    }

    fn standalone(self, home: &Path) -> Result<Identified, SourceError> {
        let waiter = &Waiter::default();
        let oneshot_game = self.game.unwrap_or(games::first_taking(PlayerKind::Oneshot));
        let lone_source = match self.command {
            [word] if self.claim == Some(Claim::Json) => Some(Path::new(word)).filter(|word| is_program_file(word)),
            _ => None,
        };
        let (name, standalone) = match self.file.or(lone_source) {
            Some(file) => {
                let entry = Entry { name: bot_source::name_from(file), path: file.into() };
                let (_, prepared) = entry.prepare(home, waiter);
                match prepared.map_err(|why| SourceError::Unprepared { file: file.into(), why })? {
                    Prepared::Program(program) => (entry.name, program),
                    Prepared::Script(file) => return self.script(&file),
                }
            }
            None => {
                let program =
                    Standalone::from_command(self.command.to_vec(), Path::new(".")).map_err(SourceError::Command)?;
                (bot_source::name_from(program.main_file()), program)
            }
        };
        let program = match self.claim {
            Some(Claim::Oneshot) => Program::Oneshot(standalone),
            Some(Claim::Json) => Program::Json(standalone.into()),
            _ => check::find_protocol(oneshot_game, standalone, waiter)
                .map_err(|why| SourceError::Command(why.to_string()))?,
        };
        let guess = || bot_source::guess_game(&self.json_source().unwrap_or_default(), None);
        let game = if program.json().is_some() { self.game.unwrap_or_else(guess) } else { oneshot_game };
        Ok((Entrant::new(name, program), vec![game]))
    }
}
