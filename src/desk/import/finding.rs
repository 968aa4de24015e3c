//! Goes through files, folders and archives, and sends on the games that it finds.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::mpsc::SyncSender;

use rayon::prelude::*;

use super::ImportError;
use super::checking::Prepared;
use super::listing::{self, Listed};
use crate::formats::records::{self, OwnFormat, RecordFile, Scanner, Skipped};
use crate::formats::text::ReadError;
use crate::formats::{archive, bot_source};
use crate::league::same_name;
use crate::system::language::or_list;

/// Bytes of text that the pool checks at once. A few such batches are all that is in memory.
const BATCH_SIZE: u64 = 1 << 20;
const BATCH_GAMES: usize = 2000;

pub struct Job<'a> {
    pub paths: &'a [PathBuf],
    /// Of the collection.
    pub name: &'a str,
    /// The only path's file, if it has been opened. A pipe can be read only once.
    pub opened: Option<RecordFile>,
    pub is_pasted: bool,
}

pub enum Item {
    /// The games and faults that follow are those of this file.
    File(String),
    Game(Box<Prepared>),
    Skipped(Skipped),
    /// A whole file, folder or archive is skipped. The user may have given it by name.
    Refused {
        file: String,
        error: ImportError,
        is_given: bool,
    },
    OtherFiles(usize),
}

/// With the share of the job that is then done.
pub type Batch = (Vec<Item>, f64);

/// The part of the job's progress that something takes up.
type Span = Range<f64>;

fn at(span: &Span, done: u64, size: u64) -> f64 {
    span.start + (span.end - span.start) * done.min(size) as f64 / size.max(1) as f64
}

struct Finder<'a> {
    job: Job<'a>,
    home: &'a Path,
    batches: SyncSender<Batch>,
    /// The receiver has gone, since the store failed or the user has stopped the import.
    is_abandoned: bool,
}

/// An archive is unpacked below `home`.
pub fn find_games(job: Job<'_>, home: &Path, batches: SyncSender<Batch>) {
    let shown = |path: &Path| if job.is_pasted { String::new() } else { path.display().to_string() };
    let given: Vec<Listed> = job.paths.iter().map(|path| Listed::new(path.clone(), shown(path))).collect();
    Finder { job, home, batches, is_abandoned: false }.read_all(&given, &(0.0..1.0), true);
}

impl Finder<'_> {
    fn send(&mut self, items: Vec<Item>, done: f64) {
        self.is_abandoned |= self.batches.send((items, done)).is_err();
    }

    fn read_all(&mut self, files: &[Listed], span: &Span, is_given: bool) {
        let size = files.iter().map(|file| file.size).sum();
        let mut done = 0;
        for file in files {
            if self.is_abandoned {
                return;
            }
            let own_span = at(span, done, size)..at(span, done + file.size, size);
            done += file.size;
            let outcome = if file.path.is_dir() || archive::is_archive(&file.path) {
                self.read_contents(file, &own_span)
            } else {
                self.read_file(file, &own_span, is_given)
            };
            if let Err(error) = outcome {
                self.send(vec![Item::Refused { file: file.shown.clone(), error, is_given }], own_span.end);
            }
        }
    }

    fn read_contents(&mut self, whole: &Listed, span: &Span) -> Result<(), ImportError> {
        let contents =
            if whole.path.is_dir() { listing::of_folder(whole) } else { listing::of_archive(whole, self.home)? };
        let is_empty = contents.files.is_empty();
        let faults = contents.faults.into_iter().map(|(file, error)| Item::Refused { file, error, is_given: false });
        self.send(faults.chain([Item::OtherFiles(contents.other_files)]).collect(), span.start);
        self.read_all(&contents.files, span, false);
        if is_empty {
            Err(ImportError::Empty(whole.shown.clone(), say!("desk-import-any-format").into()))
        } else {
            Ok(())
        }
    }

    fn read_file(
        &mut self,
        Listed { path, shown, .. }: &Listed,
        span: &Span,
        is_given: bool,
    ) -> Result<(), ImportError> {
        let unreadable = |error| ImportError::Read(ReadError::Io(path.clone(), error));
        // Games without players may still grow in the very file that the collection is named after.
        let is_namesake = is_given && !self.job.is_pasted && same_name(&bot_source::name_from(path), self.job.name);
        let item_of = |outcome: Result<Prepared, Skipped>| {
            outcome.map_or_else(Item::Skipped, |mut game| {
                game.arrival.may_be_live |= is_namesake;
                Item::Game(game.into())
            })
        };
        let mut items = vec![Item::File(shown.clone())];
        let mut found = 0;
        let opened = self.job.opened.take();
        let own = OwnFormat::of_file(path);
        if let Some(format) = own {
            let mut bytes = Vec::new();
            let read = |file: File| file.take(OwnFormat::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes);
            if File::open(path).and_then(read).map_err(unreadable)? > OwnFormat::SIZE_LIMIT {
                return Err(ImportError::Read(ReadError::TooLarge(path.clone(), OwnFormat::SIZE_LIMIT)));
            }
            let outcomes = format.read(&bytes, path);
            found = outcomes.len();
            items.par_extend(outcomes.into_par_iter().map(|outcome| {
                item_of(outcome.map(|(record, annotations)| Prepared::of_record(&record, annotations)))
            }));
            self.send(items, span.end);
        } else {
            let mut scanner = Scanner::new(opened.map_or_else(|| RecordFile::open(path), Ok).map_err(unreadable)?);
            let format = path.extension().unwrap_or_default().to_string_lossy();
            while !self.is_abandoned {
                let batch = next_batch(&mut scanner).map_err(unreadable)?;
                if batch.is_empty() {
                    break;
                }
                let before = items.len();
                items.par_extend(batch.into_par_iter().filter_map(|raw| Prepared::of_raw(&raw, &format).map(item_of)));
                found += items.len() - before;
                self.send(std::mem::take(&mut items), at(span, scanner.file.consumed(), scanner.file.size));
            }
        }
        match found {
            0 => Err(ImportError::Empty(
                shown.clone(),
                own.map_or_else(|| or_list(["PGN", "PDN"]), |own| own.title.into()),
            )),
            _ => Ok(()),
        }
    }
}

fn next_batch(scanner: &mut Scanner) -> io::Result<Vec<records::RawGame>> {
    let mut batch = Vec::new();
    let from = scanner.file.consumed();
    while batch.len() < BATCH_GAMES
        && scanner.file.consumed() - from < BATCH_SIZE
        && let Some(raw) = scanner.next_game()?
    {
        batch.push(raw);
    }
    Ok(batch)
}
