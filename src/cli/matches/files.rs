//! The flags about output, and the files that they ask for.

use std::fs::File;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::cutechess::ranking;
use super::flags::{Flag, Value, or};
use super::log::{LEVELS, Level};
use super::tool::Tool;
use crate::formats::game_files::{FastchessStyle, GameFiles, Kind, Style, Unwritable};
use crate::formats::records::Figure;
use crate::store::Store;

const PGN_KEYS: [&str; 14] = [
    "file",
    "append",
    "notation",
    "min",
    "fi",
    "nodes",
    "nps",
    "seldepth",
    "hashfull",
    "tbhits",
    "timeleft",
    "pv",
    "latency",
    "match_line",
];

#[derive(Clone, Default)]
pub struct Target {
    pub path: PathBuf,
    pub starts_anew: bool,
}

#[derive(Clone, Default)]
pub struct Output {
    pub tool: Tool,
    /// Whose lines it prints.
    pub format: Tool,
    pub pgn: Option<Target>,
    pub epd: Option<Target>,
    pub log: Option<Target>,
    pub log_level: Level,
    pub logs_engines: bool,
    pub compresses_log: bool,
    pub style: Style,
    pub in_long_notation: bool,
    pub has_latency: bool,
    pub kept_lines: Vec<String>,
    pub has_checksum: bool,
    pub is_debugging: bool,
    pub shows_latency: bool,
    pub is_for_framework: bool,
    pub ignores_pairs: bool,
    rating_interval: Option<u32>,
    pub score_interval: u32,
    pub outcome_interval: Option<u32>,
    pub result_format: Option<String>,
}

fn time_for_name() -> String {
    jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y%m%d_%H%M%S").to_string()
}

/// Reads `FILE` or `file=FILE`, and `append=`. Each other word goes to `other`.
fn target<'a>(
    flag: &Flag<'a>,
    tool: Tool,
    ending: &str,
    mut other: impl FnMut(Value<'a>) -> Result<(), String>,
) -> Result<Option<Target>, String> {
    let stem = if tool == Tool::Fastchess { "fastchess" } else { "ringside" };
    let mut target = Target { path: format!("{stem}_{}.{ending}", time_for_name()).into(), starts_anew: false };
    for (index, value) in flag.values().enumerate() {
        match value.key {
            "file" => target.path = value.text.into(),
            "append" => target.starts_anew = !value.truth()?,
            path if index == 0 && !flag.words[0].contains('=') => target.path = path.into(),
            _ => other(value)?,
        }
    }
    Ok(Some(target))
}

impl Output {
    pub fn new(tool: Tool) -> Output {
        Output { tool, format: tool, score_interval: 1, ..Output::default() }
    }

    /// 0 is never.
    pub fn rating_interval(&self) -> u32 {
        self.rating_interval.unwrap_or(if [self.tool, self.format].contains(&Tool::Fastchess) { 10 } else { 0 })
    }

    /// Returns whether the flag was one of these.
    pub fn take(&mut self, flag: &Flag<'_>) -> Result<bool, String> {
        let tool = self.tool;
        match flag.name {
            "-site" => self.style.site = Some(flag.words.join(" ")),
            "-debug" => self.is_debugging = flag.words == ["all"] || flag.alone()?,
            "-show-latency" => self.shows_latency = flag.alone()?,
            "-testEnv" => self.is_for_framework = flag.alone()?,
            "-ratinginterval" => self.rating_interval = Some(flag.value()?.number(0)?),
            "-scoreinterval" => self.score_interval = flag.value()?.number(0)?,
            "-outcomeinterval" => self.outcome_interval = Some(flag.value()?.number(0)?),
            "-resultformat" => self.result_format = Some(ranking::check_format(flag.value()?)?),
            "-report" => self.ignores_pairs = !or(flag.keys(["penta"])?[0], true, Value::truth)?,
            "-crc32" => self.has_checksum = or(flag.keys(["pgn"])?[0], true, Value::truth)?,
            "-output" => self.format = or(flag.keys(["format"])?[0], tool, Tool::read)?,
            "-epdout" => self.epd = target(flag, tool, "epd", |value| Err(flag.lacks(value, &["file", "append"])))?,
            "-log" => self.log = target(flag, tool, "log", |value| self.take_for_log(flag, value))?,
            "-pgnout" => self.pgn = target(flag, tool, "pgn", |value| self.take_for_pgn(flag, value))?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn take_for_log(&mut self, flag: &Flag<'_>, value: Value<'_>) -> Result<(), String> {
        match value.key {
            "engine" => self.logs_engines = value.truth()?,
            "level" => self.log_level = value.choice(&LEVELS)?,
            "compress" => self.compresses_log = value.truth()?,
            // Each line is written as it comes.
            "realtime" => _ = value.truth()?,
            _ => return Err(flag.lacks(value, &["file", "append", "engine", "level", "compress", "realtime"])),
        }
        Ok(())
    }

    fn take_for_pgn(&mut self, flag: &Flag<'_>, value: Value<'_>) -> Result<(), String> {
        match value.key {
            "min" => self.style.is_minimal = value.truth()?,
            // Only finished games are ever written.
            "fi" => {}
            "latency" => self.has_latency = value.truth()?,
            "match_line" => {
                regex_lite::Regex::new(value.text)
                    .map_err(|error| value.wrong(format!("a regular expression: {error}")))?;
                self.kept_lines.push(value.text.into());
            }
            "notation" => {
                self.style.in_coordinates = value.choice(&[("san", false), ("lan", true), ("uci", true)])?;
                self.in_long_notation = value.text.eq_ignore_ascii_case("lan");
            }
            key => {
                let figure = Figure::VARIANTS.iter().find(|figure| figure.to_string() == key);
                let figure = *figure.ok_or_else(|| flag.lacks(value, &PGN_KEYS))?;
                self.style.figures.retain(|known| *known != figure);
                self.style.figures.extend(value.truth()?.then_some(figure));
            }
        }
        Ok(())
    }
}

impl Target {
    /// The folder comes first, since the path may lead to the store only once that is there.
    pub fn prepare(&self, store: &Store) -> anyhow::Result<()> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        std::fs::create_dir_all(folder).map_err(|error| Unwritable(self.path.clone(), error))?;
        Ok(store.refuse_own_file(&self.path)?)
    }

    fn open(&self) -> Result<File, Unwritable> {
        let file = match self.starts_anew {
            true => File::create(&self.path),
            false => File::options().create(true).append(true).open(&self.path),
        };
        file.map_err(|error| Unwritable(self.path.clone(), error))
    }
}

impl Output {
    /// Before the first game, so that a bad path costs none. The file is the log.
    /// A match that `carries_on` another keeps the games that its files hold.
    pub fn open(
        &self,
        store: &Store,
        fastchess: Option<FastchessStyle>,
        carries_on: bool,
    ) -> anyhow::Result<(GameFiles, Option<File>)> {
        let mut log = self.log.clone();
        if let Some(log) = log.as_mut().filter(|_| self.compresses_log) {
            log.path.as_mut_os_string().push(format!("{}.gz", time_for_name()));
        }
        for target in [&self.pgn, &self.epd, &log].into_iter().flatten() {
            target.prepare(store)?;
        }
        let mut games = GameFiles::new(Style { fastchess, ..self.style.clone() });
        for (kind, target) in [(Kind::Pgn, &self.pgn), (Kind::Epd, &self.epd)] {
            if let Some(target) = target {
                let target = Target { starts_anew: target.starts_anew && !carries_on, ..target.clone() };
                games.include(kind, &target.path, target.open()?)?;
            }
        }
        Ok((games, log.as_ref().map(Target::open).transpose()?))
    }
}
