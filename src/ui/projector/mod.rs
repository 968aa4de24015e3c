//! Projector mode: a league game by game, for a room. It replaces the whole window, so nothing else can tell a result.

mod controls;
mod ending;
mod facts;
mod game_screen;
mod invitation;
mod lobby;
mod pairings;
mod podium;
mod prizes;
mod programme;
mod screening;
mod show;
mod standings;
mod state;
mod wall_screen;
mod writing;

pub use lobby::Lobby;
pub use programme::Seen;
pub use state::{Projector, mark_place, seen};
