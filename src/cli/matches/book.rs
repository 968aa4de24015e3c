//! `-openings`.

use std::fs::File;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::fastchess::shuffle::shuffle;
use super::flags::{Flag, or};
use super::tool::Tool;
use crate::competition::OpeningPolicy;
use crate::formats::openings;
use crate::formats::records::RecordFile;
use crate::games::random::{Random, Stream};
use crate::games::{Opening, Setup};
use crate::league::Settings;
use crate::players::files::ends_in;
use crate::system::temporary::TemporaryFolder;

/// Of a book that is unpacked.
const MOST_BYTES: u64 = 4 << 30;

pub struct Book {
    pub file: PathBuf,
    /// Whether it has a position on each line.
    pub is_list: bool,
    /// How many single moves of each opening are played. Without it, all.
    pub plies: Option<usize>,
    /// From 1.
    pub start: usize,
    pub is_random: bool,
    pub policy: OpeningPolicy,
}

impl Book {
    pub fn read(flag: &Flag<'_>) -> Result<Book, String> {
        let [file, format, order, plies, start, policy] =
            flag.keys(["file", "format", "order", "plies", "start", "policy"])?;
        let file = file.ok_or("-openings needs a file=")?.text;
        let is_list = or(format, false, |value| value.choice(&[("epd", true), ("pgn", false)]))?;
        let unpacked = Path::new(file.trim_end_matches(".gz"));
        let policies = [
            ("default", OpeningPolicy::Fresh),
            ("encounter", OpeningPolicy::Encounter),
            ("round", OpeningPolicy::Round),
        ];
        Ok(Book {
            file: file.into(),
            is_list: ends_in(unpacked, &["epd"]) || (is_list && !ends_in(unpacked, &["pgn"])),
            plies: or(plies, -1, |value| value.number(-1i64))?.try_into().ok(),
            start: or(start, 1, |value| value.number(1))?,
            is_random: or(order, false, |value| value.choice(&[("sequential", false), ("random", true)]))?,
            policy: or(policy, OpeningPolicy::Fresh, |value| value.choice(&policies))?,
        })
    }

    /// The first `count` in the order of play, after `skipped` more than `start` passes over.
    fn choose<T>(&self, mut all: Vec<T>, seed: u64, tool: Tool, skipped: usize, count: usize) -> Vec<T> {
        match tool {
            _ if !self.is_random => {}
            Tool::Cutechess => Random::new(seed, Stream::OpeningOrder).shuffle(&mut all),
            Tool::Fastchess => shuffle(&mut all, seed),
        }
        let first = (self.start - 1).saturating_add(skipped) % all.len();
        all.rotate_left(first);
        all.truncate(count);
        all
    }

    /// The league keeps its openings, and a book may have millions more than the `count` that are played.
    pub fn openings(
        &self,
        settings: &Settings,
        tool: Tool,
        skipped: usize,
        count: usize,
    ) -> anyhow::Result<Vec<Opening>> {
        let name = self.file.display();
        let unreadable = |error| anyhow!("cannot read {name}: {error}");
        let unpacked = ends_in(&self.file, &["gz"]).then(|| self.unpack()).transpose().map_err(unreadable)?;
        let path = unpacked.as_ref().map_or(&self.file, |(_, path)| path);
        let setup = Setup { seed: settings.seed, ..settings.setup() };
        if !(self.is_list && tool == Tool::Fastchess) {
            let all = openings::read(path, settings.game, &setup, self.plies.unwrap_or(1024))?;
            return Ok(self.choose(all, settings.seed, tool, skipped, count));
        }
        // Test frameworks start a match for every few games, so only the lines that are played are read as positions.
        let (text, lines) = lines_of(path).map_err(unreadable)?;
        ensure!(!lines.is_empty(), "{name}: it holds no opening");
        let read = |(number, place): (u64, Range<usize>)| {
            openings::read_one(&text[place], settings.game, &setup)
                .map_err(|why| anyhow!("{name}, line {number}: {why}"))
        };
        self.choose(lines, settings.seed, tool, skipped, count).into_iter().map(read).collect()
    }

    fn unpack(&self) -> std::io::Result<(TemporaryFolder, PathBuf)> {
        let mut packed = std::io::Read::take(flate2::read::MultiGzDecoder::new(File::open(&self.file)?), MOST_BYTES);
        let folder = TemporaryFolder::new("book")?;
        let path = folder.path().join(self.file.file_stem().unwrap_or_default());
        if std::io::copy(&mut packed, &mut File::create(&path)?)? == MOST_BYTES {
            return Err(std::io::Error::other(format!("it unpacks to more than {} GB", MOST_BYTES >> 30)));
        }
        Ok((folder, path))
    }
}

/// The number of each line that says anything, and its place in the text.
type Places = Vec<(u64, Range<usize>)>;

fn lines_of(path: &Path) -> std::io::Result<(String, Places)> {
    let mut file = RecordFile::open(path)?;
    let mut text = String::new();
    let mut places = Vec::new();
    let mut number = 0;
    while let Some(line) = file.next_line()? {
        number += 1;
        let line = line.trim_end_matches('\u{1a}').trim();
        if !line.is_empty() && !line.starts_with('#') {
            places.push((number, text.len()..text.len() + line.len()));
            text += line;
        }
    }
    Ok((text, places))
}
