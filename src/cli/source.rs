//! What `check` and `bots add` are pointed at: a script, an engine's file, or a command line.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::arguments::{self, GameArgument, Speech};
use super::{Globals, output};
use crate::formats::bot_source;
use crate::games;
use crate::games::PlayerKind;
use crate::league::Entrant;
use crate::players::engine::{self, Engine};
use crate::players::oneshot::Oneshot;
use crate::players::oneshot::entry::{Entry, Prepared};
use crate::players::script::Runtime;
use crate::players::{Program, Waiter, files};
use crate::store::Store;

/// The file, the player, and the games that it plays.
pub type Found = (Option<PathBuf>, Entrant, Vec<GameArgument>);

/// A player for a league or a club that exists.
#[derive(clap::Args)]
pub struct Who {
    /// A file, or a name in the library
    source: String,
    /// [default: the file's or the library's]
    #[arg(long)]
    name: Option<String>,
    #[arg(long)]
    author: Option<String>,
}

impl Who {
    pub fn named(source: String) -> Who {
        Who { source, name: None, author: None }
    }

    /// `None` for a name in the library.
    pub fn file(&self) -> Option<PathBuf> {
        Some(PathBuf::from(&self.source)).filter(|file| file.exists())
    }

    pub fn entrant(self, store: &Store, game: GameArgument, globals: &Globals) -> anyhow::Result<Entrant> {
        let mut entrant = match self.file().as_deref() {
            file @ Some(_) => {
                Source { file, command: &[], protocol: None, game: Some(game), globals }.identify(Runtime::default())?.0
            }
            None => store.entrant(store.find_bot(Some(game), &self.source)?.id)?,
        };
        entrant.name = self.name.unwrap_or(entrant.name);
        entrant.terms.author = self.author;
        Ok(entrant)
    }
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub file: Option<&'a Path>,
    /// Used if there is no file.
    pub command: &'a [String],
    pub protocol: Option<Speech>,
    pub globals: &'a Globals,
    pub game: Option<GameArgument>,
}

impl Source<'_> {
    /// The player and its games, of which there is at least one.
    pub fn identify(self, runtime: Runtime) -> anyhow::Result<(Entrant, Vec<GameArgument>)> {
        let protocol = match self.protocol {
            Some(Speech::Engine(protocol)) => Some(protocol),
            None if !self.is_oneshot() => None,
            _ => return self.identify_oneshot(runtime),
        };
        let (command, folder) = match self.file {
            Some(file) if self.protocol.is_none() && !engine::looks_like_engine(file) => {
                let entrant = arguments::script_entrant(file, runtime)?;
                let guess =
                    || bot_source::guess_game(entrant.program.script().map_or("", |script| &script.source), None);
                let game = self.game.unwrap_or_else(guess);
                return Ok((entrant, vec![game]));
            }
            Some(file) => (engine::command_for_file(file), None),
            None => engine::anchor(self.command.to_vec(), Path::new(".")),
        };
        let name = bot_source::name_from(Path::new(&command[0]));
        let bare = |protocol| Engine::new(command.clone(), folder.clone(), protocol);
        if let (Some(protocol), Some(game)) = (protocol, self.game) {
            return Ok((Entrant::new(name, Program::Engine(bare(protocol))), vec![game]));
        }
        let profile =
            engine::probe(&command, folder.as_deref(), protocol, &Waiter::default()).map_err(|why| anyhow!(why))?;
        let games: Vec<GameArgument> =
            profile.games.iter().copied().filter(|&game| self.game.is_none_or(|wanted| wanted == game)).collect();
        ensure!(!games.is_empty(), "{} does not play that game over {}", profile.name, profile.protocol.title());
        Ok((
            Entrant::new(profile.name, Program::Engine(Engine { quirks: profile.quirks, ..bare(profile.protocol) })),
            games,
        ))
    }

    /// No engine plays a game of one-shot programs, and none is run from a source that needs compiling.
    fn is_oneshot(self) -> bool {
        let ends_in = |endings: &[&str]| self.file.is_some_and(|file| files::ends_in(file, endings));
        match self.game {
            Some(game) => {
                !game.abilities().takes(PlayerKind::Engine)
                    && game.abilities().takes(PlayerKind::Oneshot)
                    && !ends_in(&files::SCRIPT_ENDINGS)
            }
            None => ends_in(&["c", "cc", "cpp", "java"]),
        }
    }

    fn identify_oneshot(self, runtime: Runtime) -> anyhow::Result<(Entrant, Vec<GameArgument>)> {
        let entrant = match self.file {
            Some(file) => {
                let entry = Entry { name: bot_source::name_from(file), path: file.into() };
                match entry
                    .prepare(&self.globals.home()?, &Waiter::default())
                    .1
                    .map_err(|why| anyhow!("{}: {why}", file.display()))?
                {
                    Prepared::Program(program) => Entrant::new(entry.name, program),
                    Prepared::Script(file) => arguments::script_entrant(&file, runtime)?,
                }
            }
            None => {
                let program =
                    Oneshot::from_command(self.command.to_vec(), Path::new(".")).map_err(|why| anyhow!(why))?;
                Entrant::new(bot_source::name_from(program.main_file()), Program::Oneshot(program))
            }
        };
        Ok((entrant, vec![self.game.unwrap_or(games::first_taking(PlayerKind::Oneshot))]))
    }

    /// Each of `paths`, or the command if there are none. In a folder, what is no player is passed over with a word.
    pub fn identify_all(self, paths: &[PathBuf], runtime: Runtime) -> anyhow::Result<Vec<Found>> {
        let identify = |file: Option<&Path>| {
            Source { file, ..self }.identify(runtime).map(|(entrant, games)| (file.map(Path::to_owned), entrant, games))
        };
        let mut found = if paths.is_empty() { vec![identify(None)?] } else { Vec::new() };
        for path in paths {
            let Some(entries) = std::fs::read_dir(path).ok().filter(|_| self.protocol != Some(Speech::Oneshot)) else {
                found.push(identify(Some(path))?);
                continue;
            };
            let is_player = |file: &PathBuf| engine::looks_like_engine(file) || files::ends_in(file, &["js"]);
            let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(is_player).collect();
            files.sort();
            ensure!(!files.is_empty(), "{} holds no bot or engine", path.display());
            let bar = output::progress_bar(files.len() as u64, "files");
            for file in bar.wrap_iter(files.iter()) {
                match identify(Some(file)) {
                    Ok(player) => found.push(player),
                    Err(why) => bar.suspend(|| output::tell(&format!("Passed over: {why}"))),
                }
            }
        }
        Ok(found)
    }
}
