//! What two copies of one league can disagree about.

use crate::games::GameResult;
use crate::store::{GameId, LeagueId};

/// Why two copies cannot be one league.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Divergence {
    #[error("their settings differ")]
    Settings,
    #[error("their schedules differ")]
    Schedule,
    #[error("their players differ, first at \"{0}\"")]
    Player(String),
    #[error("\"{0}\" played on in one after it was withdrawn or mended in the other")]
    PlayedOn(String),
    #[error("their players do not fit together: {0}")]
    Roster(String),
    #[error("they hold different games")]
    Games,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Conflict {
    #[error("it cannot be joined with league {}, since {why}. Both are kept, and this one is league {}", .here.0, .kept_as.0)]
    KeptApart { here: LeagueId, kept_as: LeagueId, why: Divergence },
    #[error(
        "game {} has two rulings: {} here, and {} there. Both are kept, and {} stands. The arbiter can overrule it again",
        .game.0, describe(*.here), describe(*.there), describe(*.stands)
    )]
    Rulings { game: GameId, here: Option<GameResult>, there: Option<GameResult>, stands: Option<GameResult> },
    #[error("game {} was played in both copies, and went differently. One is set aside; `ringside show {} --attempt {attempt}` prints it", .game.0, .game.0)]
    PlayedTwice { game: GameId, attempt: usize },
    #[error("\"{0}\" was mended in both copies, to different commands. The one here stays")]
    MendedTwice(String),
}

fn describe(ruling: Option<GameResult>) -> &'static str {
    ruling.map_or("a replay", |result| result.score())
}
