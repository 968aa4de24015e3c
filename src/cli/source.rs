//! What `check` and `bots add` are pointed at: a script, an engine's file, or a command line.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::arguments::{self, GameArgument};
use super::output;
use crate::formats::bot_source;
use crate::league::Entrant;
use crate::players::engine::{self, Engine};
use crate::players::script::Runtime;
use crate::players::{Program, Watch};
use crate::protocols::Protocol;

/// The file, the player, and the games that it plays.
pub type Found = (Option<PathBuf>, Entrant, Vec<GameArgument>);

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub file: Option<&'a Path>,
    /// Used if there is no file.
    pub command: &'a [String],
    pub protocol: Option<Protocol>,
    pub game: Option<GameArgument>,
}

impl Source<'_> {
    /// The player and its games, of which there is at least one.
    pub fn identify(self, runtime: Runtime) -> anyhow::Result<(Entrant, Vec<GameArgument>)> {
        let (command, folder) = match self.file {
            Some(file) if self.protocol.is_none() && !engine::looks_like_engine(file) => {
                let entrant = arguments::script_entrant(file, runtime)?;
                let guess = || bot_source::guess_game(entrant.program.script().map_or("", |script| &script.source));
                let game = self.game.unwrap_or_else(guess);
                return Ok((entrant, vec![game]));
            }
            Some(file) => (engine::command_for_file(file), None),
            None => engine::anchor(self.command.to_vec(), Path::new(".")),
        };
        let name = bot_source::name_from(Path::new(&command[0]));
        let bare = |protocol| Engine {
            command: command.clone(),
            folder: folder.clone(),
            protocol,
            options: Default::default(),
            quirks: Default::default(),
        };
        if let (Some(protocol), Some(game)) = (self.protocol, self.game) {
            return Ok((Entrant::new(name, Program::Engine(bare(protocol))), vec![game]));
        }
        let profile =
            engine::probe(&command, folder.as_deref(), self.protocol, &Watch::default()).map_err(|why| anyhow!(why))?;
        let games: Vec<GameArgument> =
            profile.games.iter().copied().filter(|&game| self.game.is_none_or(|wanted| wanted == game)).collect();
        ensure!(!games.is_empty(), "{} does not play that game over {}", profile.name, profile.protocol.title());
        Ok((
            Entrant::new(profile.name, Program::Engine(Engine { quirks: profile.quirks, ..bare(profile.protocol) })),
            games,
        ))
    }

    /// Each of `paths`, or the command if there are none. In a folder, what is no player is passed over with a word.
    pub fn identify_all(self, paths: &[PathBuf], runtime: Runtime) -> anyhow::Result<Vec<Found>> {
        let identify = |file: Option<&Path>| {
            Source { file, ..self }.identify(runtime).map(|(entrant, games)| (file.map(Path::to_owned), entrant, games))
        };
        let mut found = if paths.is_empty() { vec![identify(None)?] } else { Vec::new() };
        for path in paths {
            let Ok(entries) = std::fs::read_dir(path) else {
                found.push(identify(Some(path))?);
                continue;
            };
            let is_player = |file: &PathBuf| {
                engine::looks_like_engine(file) || file.extension().is_some_and(|ending| ending == "js")
            };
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
