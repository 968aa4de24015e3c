//! One game: clocks, legality and the verdict. It yields a record, and neither stores nor schedules.

mod adjudication;
mod chess_tables;
mod explanation;
mod game;
pub mod marks;
mod record;
mod shared_cache;
mod tablebases;
mod thinker;

pub use adjudication::{Adjudication, DrawRule, ResignRule};
pub use chess_tables::open_tablebases;
use chess_tables::probe_tablebases;
pub use explanation::{Explanation, Grounds, PackedExplanation};
pub use game::{Conditions, Interruption, OwnBook, Spectator, play, resume};
pub use record::{Forfeit, Record, Ruling, Scoresheet, Turn, Verdict, printable};
pub use shared_cache::open_book;
pub use tablebases::Tablebases;
