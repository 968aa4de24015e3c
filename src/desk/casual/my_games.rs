//! What people have played at this machine.

use std::cmp::Reverse;

use crate::competition::{Seat, Tally};
use crate::desk::people;
use crate::games::Game;
use crate::store::casual::Unfinished;
use crate::store::{self, GameRow, LeagueRow, Store};

/// One person's casual games of one kind.
pub struct Career {
    pub name: String,
    pub seat: Seat,
    pub tally: Tally,
}

pub struct MyGames {
    pub unfinished: Vec<Unfinished>,
    /// The newest first.
    pub finished: Vec<(&'static dyn Game, GameRow)>,
    /// Each league of casual games, with its people.
    pub leagues: Vec<(LeagueRow, Vec<Career>)>,
}

/// Those that can be taken up. A league's game is left out while it has a result that was entered by hand.
pub fn unfinished(store: &Store) -> store::Result<Vec<Unfinished>> {
    let mut games = store.unfinished_games()?;
    games.retain(|game| {
        game.league_game.is_none_or(|id| {
            people::awaited(store, id.league())
                .is_ok_and(|awaited| awaited.iter().any(|due| due.id == id && due.names == game.sheet.names))
        })
    });
    Ok(games)
}

/// With no more than `count` finished games.
pub fn my_games(store: &Store, count: u32) -> store::Result<MyGames> {
    store.snapshot(|| {
        let mut found = MyGames { unfinished: unfinished(store)?, finished: Vec::new(), leagues: Vec::new() };
        for seats in store.casual_people()?.chunk_by(|one, other| one.0 == other.0) {
            let id = seats[0].0;
            let outline = store.outline(id)?;
            let career = |&(_, seat): &(_, Seat)| {
                let name = outline.names.get(seat).cloned().unwrap_or_default();
                store.tally(id, seat, None).map(|tally| Career { name, seat, tally })
            };
            let careers = seats.iter().map(career).collect::<store::Result<_>>()?;
            let game = outline.league.settings.game;
            found.finished.extend(store.casual_games(id, count)?.into_iter().map(|row| (game, row)));
            found.leagues.push((outline.league, careers));
        }
        found.finished.sort_by_key(|(_, row)| Reverse(row.ended));
        found.finished.truncate(count as usize);
        Ok(found)
    })
}
