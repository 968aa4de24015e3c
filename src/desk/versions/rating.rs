//! Which versions are to play the field, and the leagues for them.

use std::time::Duration;

use super::field::{self, GAMES};
use super::story::{Entry, Story, story};
use crate::desk::error::{Refusal, Result};
use crate::desk::roster::extend;
use crate::league::{League, Settings};
use crate::store::fields::Automatic;
use crate::store::{self, BotId, LeagueId, Store};

/// For each league that nobody asked for.
const UNASKED_TIME: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    /// This version and the one before it, which its verdict needs.
    Version(u32),
    /// The same two, with twice as many games as this one has.
    MoreGames(u32),
    All,
}

/// Games that a bot's versions are to play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Order {
    /// One after the other, the newest version first.
    pub leagues: Vec<LeagueId>,
    /// The bot's other leagues against a field. Any that is playing gives way.
    pub superseded: Vec<LeagueId>,
    /// For each league.
    pub time_limit: Option<Duration>,
}

/// Sets up what is missing. Nothing is played yet.
pub fn order_games(store: &Store, bot: BotId, wanted: Wanted) -> Result<Order> {
    store.transaction(|| {
        let story = story(store, bot)?;
        store.keep_field(bot, &story.field)?;
        let can_play = |entry: &&Entry| !entry.has_fault && store.entrant_at(bot, entry.number).is_ok();
        let mut games = story.field.games;
        let versions: Vec<&Entry> = match wanted {
            Wanted::All => story.versions.iter().filter(can_play).collect(),
            Wanted::Version(number) | Wanted::MoreGames(number) => {
                // It says why, if there is no such version or its files have changed.
                store.entrant_at(bot, number)?;
                let entry = story.version(number).filter(|entry| !entry.has_fault);
                let entry = entry.ok_or_else(|| Refusal::FaultyVersion(story.bot.name.clone(), number))?;
                let own = entry.results.as_ref().map_or(0, |results| results.league.settings.games_per_pair);
                games = games.max(if wanted == Wanted::MoreGames(number) { 2 * own } else { own }).min(*GAMES.end());
                let before = story.versions.iter().filter(|older| older.number < number).find(can_play);
                [entry].into_iter().chain(before).collect()
            }
        };
        let mut leagues = Vec::new();
        for entry in versions {
            let id = league_with(store, &story, entry, games)?;
            if !store.league_row(id)?.is_finished() && !leagues.contains(&id) {
                leagues.push(id);
            }
        }
        let superseded = store.all_field_leagues(bot)?.into_iter().filter(|id| !leagues.contains(id)).collect();
        Ok(Order { leagues, superseded, time_limit: None })
    })
}

/// The version's league, with at least this many games against each opponent.
fn league_with(store: &Store, story: &Story, entry: &Entry, games: u32) -> Result<LeagueId> {
    let bot = &story.bot;
    // Read anew, since another version with the same program may just have got one.
    let id = match store.field_leagues(bot.id, &story.field)?.get(&entry.hash) {
        Some(&id) => id,
        None => {
            store.create_field_league(bot.id, &story.field, &field::league(store, bot, entry.number, &story.field)?)?
        }
    };
    if store.league_row(id)?.settings.games_per_pair < games {
        let league = store.stored_league(id)?;
        let settings = Settings { games_per_pair: games, ..league.settings().clone() };
        extend(store, id, &League::restore(settings, league.entrants().to_vec())?)?;
        store.raise_revision(id)?;
    }
    Ok(id)
}

/// What the newest version plays by itself, once it has been checked. A first version has nothing to be compared with.
pub fn order_games_of_new_version(store: &Store, id: BotId) -> Result<Order> {
    let bot = store.bot(id)?;
    let has_passed = bot.report.is_some() && !bot.has_fault();
    if bot.house || bot.version == 1 || !has_passed {
        return Ok(Order::default());
    }
    let field = field::field_of(store, &bot)?;
    let opponents = field.opponents.iter().map(|opponent| store.program_of(opponent));
    let opponents = opponents.collect::<store::Result<Vec<_>>>()?;
    let has_engine = bot.is_engine() || opponents.iter().any(|program| program.engine().is_some());
    let time_limit = match field.automatic {
        Automatic::Always => None,
        Automatic::Quick if !has_engine => Some(UNASKED_TIME),
        Automatic::Quick | Automatic::Never => return Ok(Order::default()),
    };
    Ok(Order { time_limit, ..order_games(store, id, Wanted::Version(bot.version))? })
}
