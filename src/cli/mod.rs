//! The command line. With `--json`, standard output holds one JSON document and nothing else.

mod adapt;
mod alkkagi;
mod analyze;
mod arguments;
mod bench;
mod bots;
mod bundle;
mod check;
mod dispatch;
mod entries;
mod export;
mod following;
mod game_settings;
mod games;
mod globals;
mod import;
mod interrupt;
mod judge;
mod leagues;
mod matches;
mod output;
mod perft;
mod picture;
mod play;
mod positions;
mod reviews;
mod season;
mod source;
mod standings;
mod starters;
mod tune;
mod variations;
mod versions;

use alkkagi::Sim;
pub use dispatch::run;
use globals::{FaultFound, Globals};
