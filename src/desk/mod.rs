//! What an organizer does. The window and the commands both call it; it neither draws nor stores by itself.

mod admission;
pub mod audience;
mod carrying_on;
pub mod casual;
pub mod collections;
mod error;
pub mod estimate;
pub mod export;
pub mod following;
mod friendly;
mod import;
pub mod ladder;
mod league_files;
mod library;
mod match_files;
mod new_leagues;
pub mod night;
mod paths;
pub mod people;
mod playing;
pub mod reviews;
mod roster;
mod rulings;
mod runs;
mod season_view;
mod seasons;
mod sources;
mod starters;
mod summary;
pub mod test_positions;
mod transfer;
pub mod tuning;
pub mod uploads;
pub mod versions;
pub mod workbench;

#[cfg(test)]
mod tests;
pub mod variations;

pub use admission::{Admission, EntryChecker};
pub use carrying_on::{Rerun, enter_league_file};
pub use error::{Departure, DeskError};
pub use export::{Export, export};
pub use friendly::{FriendlyGame, Plan};
pub use import::{ImportFault, Imported, collection_name, import, import_into, import_text_into};
pub use league_files::{LeagueFile, Opened, Question, admit_entries, read_league_file};
pub use library::{EngineFiling, add_engine, add_engine_file, add_player, check_bot};
#[cfg(all(test, unix))]
pub use match_files::with_game_files;
pub use match_files::{StaleFile, begin_game_files};
pub use new_leagues::{compare_versions, create_demo, create_quick_match, league_of_picks, new_seed};
pub use paths::{PathKind, engines_in, kind_of, players_in};
pub use playing::{commands_to_agree_to, is_played_out, play_league};
#[cfg(test)]
pub use roster::extend;
pub use roster::{enter_from_file, enter_late, mend, mend_from_file, withdraw};
pub use rulings::overrule;
pub use runs::{News, RunFailure, Runs};
pub use season_view::{LadderLine, SeasonView};
pub use seasons::{Events, apply_to_skip, begin_next_season, create_club, enter_club, leave_club, play_season, season};
pub use sources::{Claim, Source, SourceError, json_entrant, script_entrant};
pub use starters::write_starter;
pub use transfer::{MergeNews, merge, write_league};
