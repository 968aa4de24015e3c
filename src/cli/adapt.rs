use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::{self, GameArgument, Speech};
use super::{Globals, output};
use crate::adapter::Adapter;
use crate::desk::{json_entrant, script_entrant};
use crate::players::Program;
use crate::players::engine::Engine;
use crate::players::script::Runtime;
use crate::protocols::Protocol;
use crate::protocols::serving::{self, Course};

/// How a Qianhong front end starts a plugin.
const PLUGIN_FLAGS: [&str; 2] = ["-info", "-plugin"];

#[derive(Args)]
pub struct Adapt {
    /// The protocol that COMMAND speaks
    #[arg(long, value_parser = arguments::speech(), ignore_case = true, value_name = "PROTOCOL")]
    #[arg(required_unless_present = "bot", requires = "command")]
    engine: Option<Speech>,
    /// A JavaScript bot, in place of an engine
    #[arg(long, value_name = "FILE", conflicts_with_all = ["engine", "command", "option"])]
    bot: Option<PathBuf>,
    /// The protocol that the front end speaks
    #[arg(long, value_parser = arguments::variant::<Protocol>(), ignore_case = true, value_name = "PROTOCOL")]
    gui: Protocol,
    #[arg(long, value_parser = arguments::game(), ignore_case = true)]
    game: GameArgument,
    /// The rule set [default: the game's first]
    #[arg(long)]
    rules: Option<String>,
    /// Sets one of the engine's options
    #[arg(long, value_name = "NAME=VALUE", value_parser = read_option)]
    option: Vec<(String, String)>,
    /// What runs the bot
    #[arg(long, value_parser = arguments::variant::<Runtime>(), ignore_case = true, default_value = "auto")]
    runtime: Runtime,
    /// As a Qianhong plugin, describe it and exit; also -info
    #[arg(long, conflicts_with = "plugin")]
    info: bool,
    /// As a Qianhong plugin, play, which is the default; also -plugin
    #[arg(long)]
    plugin: bool,
    /// Where a source is compiled to
    #[arg(from_global)]
    home: Option<PathBuf>,
    /// The engine and its arguments
    #[arg(last = true)]
    command: Vec<String>,
}

fn read_option(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.into(), value.into())).ok_or("write NAME=VALUE")
}

/// The program's arguments, with a second dash for the plugin flags, which clap would read as several letters.
pub fn with_long_plugin_flags(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let own = arguments.iter_mut().skip_while(|word| *word != "adapt").take_while(|word| *word != "--");
    for flag in own.filter(|word| PLUGIN_FLAGS.iter().any(|flag| *word == flag)) {
        *flag = format!("-{}", flag.display()).into();
    }
    arguments
}

impl Adapt {
    pub fn run(mut self) -> anyhow::Result<()> {
        let is_plugin = self.gui == Protocol::Qianhong;
        arguments::refuse_if(!is_plugin && (self.info || self.plugin), "-info and -plugin go with --gui qianhong");
        // Front ends put the flag last, where it looks like the engine's.
        let appended = self.command.pop_if(|last| is_plugin && PLUGIN_FLAGS.contains(&last.as_str()));
        arguments::refuse_if(self.bot.is_none() && self.command.is_empty(), "name the engine's command after --");
        arguments::refuse_if(self.engine == Some(Speech::Oneshot), "no front end plays the game of a one-shot program");
        let usual = self.usual_start();
        arguments::refuse_if(usual.is_err(), usual.as_ref().err().map_or("", String::as_str));
        let (name, program) = self.player()?;
        let adapter = Adapter::new(name, program, usual.map_err(anyhow::Error::msg)?);
        if self.info || appended.is_some_and(|flag| flag == "-info") {
            return output::print(&serving::plugin_info(&adapter.identify()?.name));
        }
        adapter.serve(self.gui, io::stdin(), io::stdout())
    }

    /// Of an engine.
    fn protocol(&self) -> Option<Protocol> {
        if let Some(Speech::Engine(protocol)) = self.engine { Some(protocol) } else { None }
    }

    fn usual_start(&self) -> Result<Course, String> {
        let rules = self.game.rule_set(self.rules.as_deref()).map_err(|error| error.0)?;
        // A rule set may shuffle its start, which no protocol's "start position" means.
        let first = Course::new(self.game, self.game.rule_sets()[0], None)?;
        let usual = Course::new(self.game, rules, Some(&first.position().text()))?;
        match self.protocol().into_iter().chain([self.gui]).find(|protocol| !protocol.can_play(self.game)) {
            Some(protocol) => {
                let known = Vec::from_iter(self.game.abilities().protocols.iter().map(ToString::to_string));
                Err(format!("{} does not play {}; use {}", protocol.title(), self.game.title(), known.join(" or ")))
            }
            None => Ok(usual),
        }
    }

    fn player(&self) -> anyhow::Result<(String, Program)> {
        if let Some(bot) = &self.bot {
            let entrant = script_entrant(bot, self.runtime)?;
            return Ok((entrant.name, entrant.program));
        }
        if self.engine == Some(Speech::Json) {
            let globals = Globals { home: self.home.clone(), json: false };
            let entrant = json_entrant(self.command.clone(), Path::new("."), || globals.home())?;
            return Ok((entrant.name, entrant.program.with_options(&self.option.iter().cloned().collect())));
        }
        let protocol = self.protocol().ok_or_else(|| anyhow::anyhow!("name the engine's protocol with --engine"))?;
        let mut engine = Engine::new(self.command.clone(), None, protocol);
        self.option.iter().for_each(|(name, value)| engine.set_option(name.clone(), value.clone()));
        Ok((self.command[0].clone(), Program::Engine(engine)))
    }
}
