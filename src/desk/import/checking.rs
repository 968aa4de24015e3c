//! The pool's part of an import: a game's moves are checked, and it is packed for the store and for the index.

use sha2::{Digest, Sha256};

use crate::desk::collections::Trail;
use crate::formats::records::{Annotations, RawGame, Skipped};
use crate::games::{Game, PerSide, Position, Side, to_json_text};
use crate::referee::Record;
use crate::store::{Arrival, GameId, PackedGame};

pub struct Prepared {
    pub game: &'static dyn Game,
    pub arrival: Arrival,
    pub cut_short: Vec<Skipped>,
}

impl Prepared {
    /// `None` for stray text. `format` is the ending of the file.
    pub fn of_raw(raw: &RawGame, format: &str) -> Option<Result<Prepared, Skipped>> {
        let mut hasher = Sha256::new_with_prefix(&raw.text);
        raw.tags.iter().for_each(|(name, value)| [name, "\0", value, "\0"].iter().for_each(|part| hasher.update(part)));
        hasher.update(raw.result.map_or("", |result| result.token()));
        let mut trail = Trail::with_room_for(raw.words.len());
        let read =
            raw.interpret_watching(format, &mut |plies: usize, position: &dyn Position| trail.note(plies, position))?;
        Some(read.map(|(record, annotations)| Prepared::new(&record, annotations, hasher, trail)))
    }

    pub fn of_record(record: &Record, annotations: Annotations) -> Prepared {
        Prepared::new(record, annotations, Sha256::new_with_prefix(to_json_text(record)), Trail::of(&record.sheet))
    }

    /// `hasher` has had all that tells this game from another.
    fn new(record: &Record, Annotations { tree, cut_short }: Annotations, hasher: Sha256, trail: Trail) -> Prepared {
        let sheet = &record.sheet;
        let mut packed = PackedGame::new(GameId(0), PerSide::default(), record);
        packed.digest = hasher.finalize().first_chunk().map(|bytes| i64::from_be_bytes(*bytes));
        // Lines of a book have no players, and one may well be the beginning of another.
        let is_named = |side: Side| !["", "?", sheet.game.side_tag(side)].contains(&sheet.names[side].as_str());
        let arrival = Arrival {
            packed,
            tree: tree.map(|tree| tree.pack()),
            entry: trail.into_entry(record, record.verdict.result),
            may_be_live: Side::BOTH.into_iter().any(is_named),
        };
        Prepared { game: sheet.game, arrival, cut_short }
    }
}
