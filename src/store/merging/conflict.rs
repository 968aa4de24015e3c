//! What two copies of one league can disagree about.

use crate::games::GameResult;
use crate::store::{GameId, LeagueId};

/// Why two copies cannot be one league.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Divergence {
    #[error("{}", say!("store-merge-settings-differ"))]
    Settings,
    #[error("{}", say!("store-merge-schedules-differ"))]
    Schedule,
    #[error("{}", say!("store-merge-players-differ", name = _0))]
    Player(String),
    #[error("{}", say!("store-merge-played-on", name = _0))]
    PlayedOn(String),
    #[error("{}", say!("store-merge-players-do-not-fit", why = _0))]
    Roster(String),
    #[error("{}", say!("store-merge-games-differ"))]
    Games,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Conflict {
    #[error("{}", say!("store-merge-kept-apart", here = here.0, why, kept_as = kept_as.0))]
    KeptApart { here: LeagueId, kept_as: LeagueId, why: Divergence },
    #[error(
        "{}", say!("store-merge-two-rulings", game = game.0, here = describe(*here), there = describe(*there), stands = describe(*stands)))]
    Rulings { game: GameId, here: Option<GameResult>, there: Option<GameResult>, stands: Option<GameResult> },
    #[error("{}", say!("store-merge-played-twice", game = game.0, attempt))]
    PlayedTwice { game: GameId, attempt: usize },
    #[error("{}", say!("store-merge-mended-twice", name = _0))]
    MendedTwice(String),
}

fn describe(ruling: Option<GameResult>) -> &'static str {
    ruling.map_or(say!("store-merge-replay"), |result| result.score())
}
