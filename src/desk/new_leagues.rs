//! The leagues that need no file: the demo, a single game, a comparison of versions, and one from a form.

use super::error::{Refusal, Result};
use super::people::Pick;
use crate::games::{Game, PerSide};
use crate::league::{Entrant, League, Settings, Terms};
use crate::store::{self, BotId, BotVersion, LeagueId, Store};

/// Short enough to type into `sim --seed`.
pub fn new_seed() -> u64 {
    u64::from(jiff::Timestamp::now().subsec_microsecond().unsigned_abs())
}

/// Of a game's house bots, long enough for the table to settle and short enough to end within a minute.
pub fn create_demo(store: &Store, game: &'static dyn Game, seed: u64) -> Result<LeagueId> {
    let house = store.bots()?.into_iter().filter(|bot| bot.house && bot.game == game);
    let entrants = house.map(|bot| store.entrant(bot.id)).collect::<store::Result<_>>()?;
    // A game with openings has many more turns, and its bots search.
    let games_per_pair = if game.opening_sets().is_empty() { 10 } else { 6 };
    let mut settings = Settings { games_per_pair, seed, ..Settings::new(say!("desk-demo-league-name"), game) };
    settings.use_default_openings();
    Ok(store.create_league(&League::new(settings, entrants)?, None)?)
}

pub fn create_quick_match(store: &Store, settings: Settings, bots: PerSide<BotVersion>) -> Result<LeagueId> {
    let settings = Settings { seed: new_seed(), ..settings };
    let [first, second] = bots.0.map(|bot| store.entrant(bot));
    Ok(store.create_league(&League::single_game(settings, PerSide([first?, second?]))?, None)?)
}

/// Sets up the match of a bot's newest version against an older one, by default the one before.
pub fn compare_versions(store: &Store, id: BotId, older: Option<u32>) -> Result<LeagueId> {
    let bot = store.bot(id)?;
    let versions = store.versions(id)?;
    let old = versions.iter().skip(1).find(|version| older.is_none_or(|number| number == version.number));
    let old = old.ok_or_else(|| Refusal::NoOlderVersion(bot.name.clone()))?;
    let new = (bot.version, versions[0].program.clone());
    let old = (old.number, store.entrant_at(id, old.number)?.program);
    Ok(store.create_practice_league(&League::comparison(bot.game, &bot.name, new, old)?, Some(id))?)
}

/// With any people among them. Nothing is stored yet.
pub fn league_of_picks(store: &Store, settings: Settings, picks: Vec<(Pick, Terms)>) -> Result<League> {
    let entrants = picks.into_iter().map(|(pick, terms)| match pick {
        Pick::Bot(bot) => Ok(Entrant { terms, ..store.entrant(bot)? }),
        Pick::Person(name) => Ok(Entrant { terms, ..Entrant::person(&name) }),
    });
    Ok(League::new(settings, entrants.collect::<Result<_>>()?)?)
}
