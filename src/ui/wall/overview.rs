//! What the wall reads from the store.

use crate::referee::Record;
use crate::store::{self, GameId, GameRow, LeagueId, LeagueRow, Store};

/// Older leagues are not searched for results, or for a command that plays them.
pub const LEAGUES_SEARCHED: u32 = 100;
const LEAGUES_WITH_RESULTS: usize = 10;
const LATEST_RESULTS: u32 = 6;

pub struct StoredGame {
    pub id: GameId,
    pub league: String,
    pub record: Record,
}

pub struct Overview {
    /// Those that this window plays.
    pub own: Vec<LeagueRow>,
    /// Those that a command or another window plays.
    pub elsewhere: Vec<LeagueRow>,
    /// The newest game of each league that is played elsewhere. If nothing is played, the latest results.
    pub games: Vec<StoredGame>,
}

pub fn read(store: &Store, own: &[LeagueId]) -> store::Result<Overview> {
    let leagues = store.leagues(LEAGUES_SEARCHED)?;
    let is_elsewhere = |row: &&LeagueRow| !row.is_finished() && !own.contains(&row.id) && store.is_being_played(row.id);
    let elsewhere: Vec<LeagueRow> = leagues.iter().rev().filter(is_elsewhere).cloned().collect();
    let mut games = Vec::new();
    for league in &elsewhere {
        games.extend(latest_games(store, [league], 1)?);
    }
    if own.is_empty() && elsewhere.is_empty() {
        games = latest_games(store, &leagues, LATEST_RESULTS)?;
    }
    let own = own.iter().map(|&id| store.league_row(id)).collect::<store::Result<_>>()?;
    Ok(Overview { own, elsewhere, games })
}

/// The last to end comes first. Imported games were not played here, and are left out.
pub fn latest_games<'a>(
    store: &Store,
    leagues: impl IntoIterator<Item = &'a LeagueRow>,
    count: u32,
) -> store::Result<Vec<StoredGame>> {
    let mut rows: Vec<(GameRow, &LeagueRow)> = Vec::new();
    let played = leagues.into_iter().filter(|league| league.played > 0 && !league.is_imported);
    for league in played.take(LEAGUES_WITH_RESULTS) {
        let end = store.last_game_number(league.id)? + 1;
        rows.extend(
            store.games_numbered(league.id, end.saturating_sub(count)..end)?.into_iter().map(|row| (row, league)),
        );
    }
    rows.sort_by_key(|(row, _)| std::cmp::Reverse((row.ended, row.id())));
    let load = |(row, league): &(GameRow, &LeagueRow)| {
        Ok(StoredGame { id: row.id(), league: league.settings.name.clone(), record: store.game(row.id())?.1 })
    };
    rows.iter().take(count as usize).map(load).collect()
}
