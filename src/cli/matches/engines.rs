//! `-engine` and `-each`.

use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::conf::configured;
use super::flags::{Flag, Value};
use super::tool::Tool;
use crate::cli::arguments::Speech;
use crate::desk::{json_entrant, script_entrant};
use crate::formats::{bot_source, paths};
use crate::games::Game;
use crate::league::{Entrant, Terms};
use crate::players::engine::{self, Engine, Manner};
use crate::players::oneshot::{self, Standalone};
use crate::players::script::Runtime;
use crate::players::{Program, TimeControl, json};
use crate::protocols::Protocol;
use crate::referee::{self, OwnBook};
use crate::store::Store;

/// Those that fastchess's `config.json` has no place for.
const RARER_KEYS: [&str; 10] =
    ["proto", "initstr", "stderr", "ponder", "whitepov", "trust", "book", "bookdepth", "tscale", "debug"];

const KEYS: [&str; 23] = [
    "cmd",
    "name",
    "dir",
    "arg",
    "args",
    "proto",
    "conf",
    "tc",
    "st",
    "timemargin",
    "depth",
    "plies",
    "nodes",
    "initstr",
    "stderr",
    "restart",
    "ponder",
    "whitepov",
    "trust",
    "book",
    "bookdepth",
    "tscale",
    "debug",
];

#[derive(Default)]
pub struct EngineFlags {
    tool: Tool,
    pub command: String,
    pub arguments: Vec<String>,
    pub name: Option<String>,
    pub folder: Option<PathBuf>,
    /// Without one, UCI.
    speech: Option<Speech>,
    is_script: bool,
    pub options: Vec<(String, String)>,
    pub manner: Manner,
    patience_ms: Option<u64>,
    pub terms: Terms,
    book_depth: Option<u32>,
    /// With one of [`RARER_KEYS`], as they were given.
    pub rarer_words: Vec<String>,
}

/// Cute Chess takes `0/` and `inf/` for a clock without periods, and fastchess a clock that is only an increment.
fn time_control(text: &str) -> Result<TimeControl, String> {
    let text = ["0/", "inf/", "infinite/"].iter().find_map(|endless| text.strip_prefix(endless)).unwrap_or(text);
    let text = text.replace("infinite", "inf").replace("s+", "+");
    let parse = |text: &str| text.trim_end_matches('s').parse().map_err(|error| format!("tc: {error}"));
    match text.split_once('+').filter(|(base, _)| base.parse() == Ok(0.0)).map(|(_, increment)| parse(increment)) {
        Some(Ok(TimeControl::Game { moves: None, base_ms, increment_ms: 0 })) => {
            Ok(TimeControl::Game { moves: None, base_ms: 0, increment_ms: base_ms })
        }
        _ => parse(&text),
    }
}

impl EngineFlags {
    /// What `-each` says comes last, and so wins, as in both tools.
    pub fn read(own: &Flag<'_>, all: &[Flag<'_>], tool: Tool) -> Result<EngineFlags, String> {
        let mut engine = EngineFlags { tool, ..EngineFlags::default() };
        for flag in std::iter::once(own).chain(all.iter().filter(|flag| flag.name == "-each")) {
            flag.values().try_for_each(|value| engine.take(value, flag))?;
        }
        let patience = |name: &str, in_fastchess: u32| {
            let given = all.iter().rfind(|flag| flag.name == name).map(|flag| flag.value()?.number(1u64)).transpose();
            given.map(|ms| ms.or((tool == Tool::Fastchess).then_some(in_fastchess.into())))
        };
        engine.patience_ms = patience("-startup-ms", 10_000)?;
        engine.manner.patience.new_game_ms = patience("-ucinewgame-ms", 60_000)?;
        engine.manner.patience.answer_ms = patience("-ping-ms", 60_000)?;
        let is_engine = !engine.is_script && !engine.speech.is_some_and(Speech::is_standalone);
        let terms = &mut engine.terms;
        terms.book.iter_mut().for_each(|book| book.depth = engine.book_depth.unwrap_or(1000));
        // An engine aims at the very end of a fixed time, and would always be a moment late.
        let has_fixed_time = matches!(terms.time, Some(TimeControl::PerMove { .. }));
        terms.margin_ms.get_or_insert(if has_fixed_time && is_engine { 200 } else { 0 });
        if terms.depth.is_some() || terms.nodes.is_some() {
            terms.time.get_or_insert(TimeControl::Unlimited);
        }
        match (engine.command.is_empty(), terms.time.is_none() && is_engine) {
            (true, _) => Err("each -engine needs a cmd= or a conf=".into()),
            (_, true) => Err(format!("{} needs a tc=, st=, depth= or nodes=", engine.command)),
            _ => Ok(engine),
        }
    }

    fn take(&mut self, value: Value<'_>, flag: &Flag<'_>) -> Result<(), String> {
        let terms = &mut self.terms;
        let text = value.text;
        let absolute = || std::path::absolute(text).map_err(|_| value.wrong("a path"));
        if RARER_KEYS.contains(&value.key) {
            self.rarer_words.push(format!("{}={text}", value.key));
        }
        match value.key {
            "conf" => configured(text)?.iter().try_for_each(|(key, text)| self.take(Value { key, text }, flag))?,
            "cmd" => self.command = text.into(),
            "name" => self.name = Some(text.into()),
            "dir" => self.folder = Some(paths::resolve(Path::new(""), text)),
            "arg" => self.arguments.push(text.into()),
            "args" if text.trim().is_empty() => {}
            "args" if self.tool == Tool::Fastchess => self.arguments = engine::split_command(text)?,
            "args" => self.arguments.extend(engine::split_command(text)?),
            "proto" if text == "script" => self.is_script = true,
            "proto" if text == oneshot::PROTOCOL => self.speech = Some(Speech::Oneshot),
            "proto" if text == json::PROTOCOL => self.speech = Some(Speech::Json),
            "proto" => {
                self.speech = Some(Speech::Engine(value.variant().map_err(|why| why + ", oneshot, json, script")?))
            }
            "tc" => terms.time = Some(time_control(text)?),
            "st" => {
                let seconds = Value { text: text.trim_end_matches('s'), ..value }.number(0.001f64)?;
                terms.time = Some(TimeControl::PerMove { ms: (seconds.min(86_400.0) * 1000.0).round() as u64 });
            }
            "timemargin" => terms.margin_ms = Some(value.number(0u32)?.into()),
            "depth" | "plies" => terms.depth = Some(value.number(0)?).filter(|&depth| depth > 0),
            "nodes" => terms.nodes = Some(value.number(0)?).filter(|&nodes| nodes > 0),
            "ponder" => terms.ponder = Some(value.truth()?),
            "book" => terms.book = Some(OwnBook { file: absolute()?, depth: 0 }),
            "bookdepth" => self.book_depth = Some(value.number(0)?),
            "initstr" => self.manner.first_lines.extend(text.split("\\n").map(str::to_owned)),
            "stderr" => self.manner.error_file = Some(absolute()?),
            "restart" => self.manner.restarts = value.choice(&[("auto", false), ("on", true), ("off", false)])?,
            "whitepov" => self.manner.scores_for_first = value.truth()?,
            "trust" => self.manner.is_trusted = value.truth()?,
            "debug" => self.manner.debugs = value.truth()?,
            "tscale" => {
                let percent = (value.number(0.2f64)?.min(120.0) * 100.0).round() as u32;
                self.manner.patience.percent = Some(percent).filter(|&percent| percent != 100);
            }
            key => self
                .options
                .push((key.strip_prefix("option.").ok_or_else(|| flag.lacks(value, &KEYS))?.into(), text.into())),
        }
        Ok(())
    }

    /// With the name of its file. A script may also be one of the library's.
    pub fn program(&self, game: &'static dyn Game, store: &Store) -> anyhow::Result<Entrant> {
        let folder = self.folder.as_deref().unwrap_or(Path::new("."));
        anyhow::ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        if let Some(OwnBook { file, .. }) = &self.terms.book {
            referee::open_book(file).map_err(|why| anyhow!("{}: {why}", file.display()))?;
        }
        let file = paths::resolve(folder, &self.command);
        if self.is_script {
            let known = store.find_version(game, &self.command).ok().filter(|_| !file.is_file());
            known.iter().try_for_each(|version| crate::cli::following::catch_up(store, version.bot))?;
            return known
                .map_or_else(|| Ok(script_entrant(&file, Runtime::default())?), |version| Ok(store.entrant(version)?));
        }
        let words = if file.is_file() {
            vec![self.command.clone()]
        } else {
            engine::split_command(&self.command).map_err(|why| anyhow!(why))?
        };
        let words = [words, self.arguments.clone()].concat();
        if self.speech == Some(Speech::Json) {
            let entrant = json_entrant(words, folder, || Ok(store.home().into()))?;
            return Ok(Entrant {
                program: entrant.program.with_options(&self.options.iter().cloned().collect()),
                ..entrant
            });
        }
        let Speech::Engine(protocol) = self.speech.unwrap_or(Speech::Engine(Protocol::Uci)) else {
            let program = Standalone::from_command(words, folder).map_err(|why| anyhow!(why))?;
            return Ok(Entrant::new(bot_source::name_from(program.main_file()), Program::Oneshot(program)));
        };
        anyhow::ensure!(engine::locate(&words[0], Some(folder)).is_some(), "the program {} is missing", words[0]);
        let name = bot_source::name_from(Path::new(&words[0]));
        let (command, _) = engine::anchor(words, folder);
        let mut engine = Engine {
            manner: self.manner.clone(),
            ..Engine::new(command, Some(std::path::absolute(folder)?), protocol)
        };
        self.options.iter().for_each(|(name, value)| engine.set_option(name.clone(), value.clone()));
        engine.quirks.patience_ms = self.patience_ms;
        engine.manner.is_as_in_fastchess = self.tool == Tool::Fastchess && protocol == Protocol::Uci;
        Ok(Entrant::new(name, Program::Engine(engine)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_tools_spellings_of_a_clock_are_read() {
        for (text, meant) in [("0/5+0.1", "5+0.1"), ("inf/10+1", "10+1"), ("0+1", "0+1"), ("10s+1s", "10+1")] {
            assert_eq!(time_control(text).unwrap().to_string(), meant);
        }
        assert_eq!(time_control("infinite"), Ok(TimeControl::Unlimited));
        assert!(time_control("0+0").is_err() && time_control("0+inf").is_err());
    }
}
