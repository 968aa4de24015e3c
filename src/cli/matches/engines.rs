//! `-engine` and `-each`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::anyhow;
use serde_json::Value as Json;

use super::flags::{Flag, Value};
use crate::cli::arguments::Speech;
use crate::cli::output;
use crate::desk::{json_entrant, script_entrant};
use crate::formats::{bot_source, paths, suggest, text};
use crate::games::Game;
use crate::league::{Entrant, MAX_NAME_LENGTH, Terms};
use crate::players::engine::{self, Engine, Manner};
use crate::players::oneshot::{self, Standalone};
use crate::players::script::Runtime;
use crate::players::{Program, TimeControl, Waiter, json};
use crate::protocols::{EngineOption, Protocol};
use crate::referee::{self, OwnBook, printable};
use crate::store::Store;

const KEYS: [&str; 21] = [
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
];

#[derive(Default)]
pub struct EngineFlags {
    command: String,
    arguments: Vec<String>,
    name: Option<String>,
    folder: Option<PathBuf>,
    /// Without one, UCI.
    speech: Option<Speech>,
    is_script: bool,
    options: Vec<(String, String)>,
    manner: Manner,
    patience_ms: Option<u64>,
    terms: Terms,
    book_depth: Option<u32>,
}

/// One entry of Cute Chess's `engines.json`, as the keys that say the same.
fn configured(name: &str) -> Result<Vec<(String, String)>, String> {
    let own = directories::BaseDirs::new().map(|folders| folders.config_dir().join("cutechess/engines.json"));
    let file = [Some("engines.json".into()), own]
        .into_iter()
        .flatten()
        .find(|file: &PathBuf| file.is_file())
        .ok_or("conf= needs an engines.json in this folder")?;
    let text = text::read(&file, 16 << 20).map_err(|error| error.to_string())?;
    let list: Vec<Json> = serde_json::from_str(&text).map_err(|error| format!("{}: {error}", file.display()))?;
    let names: Vec<&str> = list.iter().filter_map(|entry| entry["name"].as_str()).collect();
    let entry = list
        .iter()
        .find(|entry| entry["name"] == name)
        .ok_or_else(|| format!("{} has no engine \"{name}\"; {}", file.display(), suggest::advice(name, &names)))?;
    let plain = |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let keys = [
        ("name", "name"),
        ("command", "cmd"),
        ("workingDirectory", "dir"),
        ("protocol", "proto"),
        ("stderrFile", "stderr"),
        ("restart", "restart"),
        ("ponder", "ponder"),
        ("whitepov", "whitepov"),
    ];
    let mut pairs: Vec<_> = keys
        .iter()
        .filter_map(|(theirs, ours)| Some(((*ours).to_owned(), plain(entry.get(theirs)?))))
        .filter(|(_, text)| !text.is_empty())
        .collect();
    let items = |key: &str| entry[key].as_array().into_iter().flatten();
    pairs.extend(items("initStrings").map(|line| ("initstr".into(), plain(line))));
    let is_set = |option: &&Json| {
        option.get("value").is_some_and(|value| Some(value) != option.get("default") && !value.is_null())
    };
    pairs.extend(
        items("options")
            .filter(is_set)
            .map(|option| (format!("option.{}", plain(&option["name"])), plain(&option["value"]))),
    );
    pairs.extend((entry["validateClaims"] == false).then(|| ("trust".into(), String::new())));
    Ok(pairs)
}

impl EngineFlags {
    /// What `-each` says comes last, and so wins, as in both tools.
    pub fn read(own: &Flag<'_>, all: &[Flag<'_>]) -> Result<EngineFlags, String> {
        let mut engine = EngineFlags::default();
        for flag in std::iter::once(own).chain(all.iter().filter(|flag| flag.name == "-each")) {
            flag.values().try_for_each(|value| engine.take(value, flag))?;
        }
        engine.patience_ms =
            all.iter().rfind(|flag| flag.name == "-startup-ms").map(|flag| flag.value()?.number(1)).transpose()?;
        let terms = &mut engine.terms;
        terms.book.iter_mut().for_each(|book| book.depth = engine.book_depth.unwrap_or(1000));
        // An engine aims at the very end of a fixed time, and would always be a moment late.
        if !matches!(terms.time, Some(TimeControl::PerMove { .. })) {
            terms.margin_ms.get_or_insert(0);
        }
        if terms.depth.is_some() || terms.nodes.is_some() {
            terms.time.get_or_insert(TimeControl::Unlimited);
        }
        match (
            engine.command.is_empty(),
            terms.time.is_none() && !engine.is_script && !engine.speech.is_some_and(Speech::is_standalone),
        ) {
            (true, _) => Err("each -engine needs a cmd= or a conf=".into()),
            (_, true) => Err(format!("{} needs a tc=, st=, depth= or nodes=", engine.command)),
            _ => Ok(engine),
        }
    }

    fn take(&mut self, value: Value<'_>, flag: &Flag<'_>) -> Result<(), String> {
        let terms = &mut self.terms;
        let text = value.text;
        let absolute = || std::path::absolute(text).map_err(|_| value.wrong("a path"));
        match value.key {
            "conf" => configured(text)?.iter().try_for_each(|(key, text)| self.take(Value { key, text }, flag))?,
            "cmd" => self.command = text.into(),
            "name" => self.name = Some(text.into()),
            "dir" => self.folder = Some(paths::resolve(Path::new(""), text)),
            "arg" => self.arguments.push(text.into()),
            "args" if text.trim().is_empty() => {}
            "args" => self.arguments.extend(engine::split_command(text)?),
            "proto" if text == "script" => self.is_script = true,
            "proto" if text == oneshot::PROTOCOL => self.speech = Some(Speech::Oneshot),
            "proto" if text == json::PROTOCOL => self.speech = Some(Speech::Json),
            "proto" => {
                self.speech = Some(Speech::Engine(value.variant().map_err(|why| why + ", oneshot, json, script")?))
            }
            "tc" => terms.time = Some(text.trim_end_matches('s').parse().map_err(|error| format!("tc: {error}"))?),
            "st" => {
                terms.time =
                    Some(TimeControl::PerMove { ms: (value.number(0.001f64)?.min(86_400.0) * 1000.0).round() as u64 })
            }
            "timemargin" => terms.margin_ms = Some(value.number(0u32)?.into()),
            "depth" | "plies" => terms.depth = Some(value.number(1)?),
            "nodes" => terms.nodes = Some(value.number(1)?),
            "ponder" => terms.ponder = Some(value.truth()?),
            "book" => terms.book = Some(OwnBook { file: absolute()?, depth: 0 }),
            "bookdepth" => self.book_depth = Some(value.number(0)?),
            "initstr" => self.manner.first_lines.extend(text.split("\\n").map(str::to_owned)),
            "stderr" => self.manner.error_file = Some(absolute()?),
            "restart" => self.manner.restarts = value.choice(&[("auto", false), ("on", true), ("off", false)])?,
            "whitepov" => self.manner.scores_for_first = value.truth()?,
            "trust" => self.manner.is_trusted = value.truth()?,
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
        Ok(Entrant::new(name, Program::Engine(engine)))
    }

    /// Starts an engine once if its name or its options must be known. An option that it lacks gets a warning.
    pub fn introduce(&self, mut entrant: Entrant) -> anyhow::Result<Entrant> {
        if let Program::Engine(engine) = &mut entrant.program
            && (self.name.is_none() || engine.options.keys().any(|name| EngineOption::synonyms(name).is_none()))
            // One that cannot start loses its games, and says why there.
            && let Ok((identity, _)) = engine::visit(engine, &Arc::default(), &Waiter::default())
        {
            entrant.name =
                identity.name.as_deref().map(printable).filter(|name| !name.trim().is_empty()).unwrap_or(entrant.name);
            for (name, _) in
                engine.options.extract_if(.., |name, _| EngineOption::find(&identity.options, name).is_none())
            {
                output::tell(&format!(
                    "Warning: {} doesn't have option {name}",
                    self.name.as_ref().unwrap_or(&entrant.name)
                ));
            }
        }
        let name = self.name.as_ref().unwrap_or(&entrant.name).chars().take(MAX_NAME_LENGTH - 6).collect();
        Ok(Entrant { name, terms: self.terms.clone(), ..entrant })
    }
}
