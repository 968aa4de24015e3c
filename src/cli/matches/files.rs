//! The flags about output, and the files that they ask for.

use std::fs::File;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::flags::{Flag, Value, or};
use crate::formats::game_files::{GameFiles, Kind, Style, Unwritable};
use crate::formats::records::Figure;
use crate::store::Store;

#[derive(Clone, Default)]
struct Target {
    path: PathBuf,
    starts_anew: bool,
}

#[derive(Clone, Default)]
pub struct Output {
    pgn: Option<Target>,
    epd: Option<Target>,
    log: Option<Target>,
    pub logs_engines: bool,
    style: Style,
    pub is_debugging: bool,
    pub is_like_fastchess: bool,
    pub ignores_pairs: bool,
    pub rating_interval: Option<u32>,
    pub score_interval: Option<u32>,
}

/// Reads `FILE` or `file=FILE`, and `append=`. Each other word goes to `other`.
fn target<'a>(
    flag: &Flag<'a>,
    ending: &str,
    mut other: impl FnMut(Value<'a>) -> Result<(), String>,
) -> Result<Option<Target>, String> {
    let mut target = Target {
        path: format!("ringside_{}.{ending}", jiff::Timestamp::now().strftime("%Y%m%d_%H%M%S")).into(),
        starts_anew: false,
    };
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
    pub fn wants_pgn(&self) -> bool {
        self.pgn.is_some()
    }

    /// Returns whether the flag was one of these.
    pub fn take(&mut self, flag: &Flag<'_>) -> Result<bool, String> {
        match flag.name {
            "-site" => self.style.site = Some(flag.words.join(" ")),
            "-debug" => self.is_debugging = flag.words == ["all"] || flag.alone()?,
            "-ratinginterval" => self.rating_interval = Some(flag.value()?.number(0)?),
            "-scoreinterval" => self.score_interval = Some(flag.value()?.number(1)?),
            "-report" => self.ignores_pairs = !or(flag.keys(["penta"])?[0], true, Value::truth)?,
            "-output" => {
                self.is_like_fastchess = or(flag.keys(["format"])?[0], false, |value| {
                    value.choice(&[("cutechess", false), ("fastchess", true)])
                })?
            }
            "-epdout" => self.epd = target(flag, "epd", |value| Err(flag.lacks(value, &["file", "append"])))?,
            "-log" => {
                self.log = target(flag, "log", |value| match value.key {
                    "engine" => value.truth().map(|is_on| self.logs_engines |= is_on),
                    "level" => value
                        .choice(&[("trace", true), ("info", false), ("warn", false), ("err", false), ("fatal", false)])
                        .map(|is_on| self.logs_engines |= is_on),
                    "realtime" => value.truth().map(drop),
                    _ if value.text == "false" && value.key == "compress" => Ok(()),
                    _ => Err(flag.lacks(value, &["file", "append", "engine", "level", "realtime"])),
                })?;
            }
            "-pgnout" => {
                self.pgn = target(flag, "pgn", |value| {
                    match (value.key, Figure::VARIANTS.iter().find(|figure| figure.to_string() == value.key)) {
                        (_, Some(&figure)) => {
                            value.truth().map(|is_on| self.style.figures.extend(is_on.then_some(figure)))
                        }
                        ("min", _) => value.truth().map(|is_on| self.style.is_minimal = is_on),
                        // Only finished games are ever written.
                        ("fi", _) => Ok(()),
                        ("latency", _) if value.text == "false" => Ok(()),
                        ("notation", _) => value
                            .choice(&[("san", false), ("lan", true), ("uci", true)])
                            .map(|is_on| self.style.in_coordinates = is_on),
                        _ => Err(flag.lacks(
                            value,
                            &[
                                "file", "append", "notation", "min", "fi", "nodes", "nps", "seldepth", "hashfull",
                                "tbhits", "timeleft", "pv",
                            ],
                        )),
                    }
                })?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl Target {
    /// The folder comes first, since the path may lead to the store only once that is there.
    fn prepare(&self, store: &Store) -> anyhow::Result<()> {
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
    pub fn open(&self, store: &Store) -> anyhow::Result<(GameFiles, Option<File>)> {
        for target in [&self.pgn, &self.epd, &self.log].into_iter().flatten() {
            target.prepare(store)?;
        }
        let mut games = GameFiles::new(self.style.clone());
        for (kind, target) in [(Kind::Pgn, &self.pgn), (Kind::Epd, &self.epd)] {
            if let Some(target) = target {
                games.include(kind, &target.path, target.open()?)?;
            }
        }
        Ok((games, self.log.as_ref().map(Target::open).transpose()?))
    }
}
