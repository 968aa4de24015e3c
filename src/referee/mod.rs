//! One game: clocks, legality and the verdict. It yields a record, and neither stores nor schedules.

mod adjudication;
mod chess_lines;
mod chess_tables;
mod conditions;
mod explanation;
mod fastchess;
mod game;
pub mod marks;
mod record;
mod shared_cache;
mod tablebases;
mod thinker;

pub use adjudication::{Adjudication, DrawRule, ResignRule};
pub use chess_lines::LineFlaw;
pub use chess_tables::open_tablebases;
use chess_tables::probe_tablebases;
pub use conditions::{Conditions, OwnBook};
pub use explanation::{Explanation, Grounds, PackedExplanation};
pub use fastchess::{FastchessRules, Flaw, Objection, Reported};
pub use game::{Interruption, Spectator, play, resume};
pub use record::{Forfeit, Record, Ruling, Scoresheet, Turn, Verdict, printable};
pub use shared_cache::open_book;
pub use tablebases::{TableVerdicts, Tablebases};
