//! Choosing a bot's field, and the league in which one version meets it.

use std::ops::RangeInclusive;

use crate::competition::Format;
use crate::competition::curve::FEWEST_SEEDS;
use crate::desk::error::{Refusal, Result};
use crate::league::{Entrant, League, MAX_NAME_LENGTH, Settings, same_name};
use crate::players::TimeControl;
use crate::store::fields::{Automatic, Field, Opponent};
use crate::store::{self, Bot, BotId, BotVersion, Store, name_ending_in};

/// Against each opponent.
pub const GAMES: RangeInclusive<u32> = 2 * FEWEST_SEEDS as u32..=100_000;
/// House bots come from the simplest, and later ones search for long.
const USUAL_OPPONENTS: usize = 5;
const ENGINE_TIME: TimeControl = TimeControl::Game { moves: None, base_ms: 5000, increment_ms: 50 };

fn opponent(store: &Store, version: BotVersion) -> store::Result<Opponent> {
    let bot = store.bot(version.bot)?;
    // Any other bot may get newer versions, so its name says which one this is.
    let number = version.number.or((!bot.house).then_some(bot.version));
    let entrant = store.entrant(BotVersion { number, ..version })?;
    Ok(Opponent { name: entrant.name, hash: entrant.program.hash() })
}

/// The one that it has kept, or else the usual one.
pub fn field_of(store: &Store, bot: &Bot) -> store::Result<Field> {
    if let Some(kept) = store.field(bot.id)? {
        return Ok(kept);
    }
    let house = store.bots()?.into_iter().filter(|other| other.house && other.game == bot.game);
    Ok(Field {
        opponents: house.take(USUAL_OPPONENTS).map(|house| Opponent { name: house.name, hash: house.hash }).collect(),
        // A game with openings has many more turns, and its bots search.
        games: if bot.game.opening_sets().is_empty() { 100 } else { 40 },
        seed: 1,
        time: if bot.is_engine() { ENGINE_TIME } else { TimeControl::default() },
        rules: None,
        automatic: Automatic::Quick,
    })
}

/// Keeps `field`, with these opponents added to it. Results against an earlier field count again if that comes back.
pub fn change_field(store: &Store, id: BotId, mut field: Field, added: &[BotVersion]) -> Result<()> {
    let bot = store.bot(id)?;
    for &version in added {
        let new = opponent(store, version)?;
        if field.opponents.iter().all(|known| known.hash != new.hash) {
            field.opponents.push(new);
        }
    }
    if field.opponents.is_empty() {
        return Err(Refusal::EmptyField.into());
    }
    if !GAMES.contains(&field.games) || !field.games.is_multiple_of(2) {
        return Err(Refusal::FieldGames(GAMES).into());
    }
    let rules = bot.game.rule_set(field.rules.as_deref()).map_err(|error| Refusal::FieldRules(error.0))?;
    field.rules = (rules != bot.game.rule_sets()[0]).then(|| rules.into());
    // What could not be played is refused now, and not at the next save.
    league(store, &bot, bot.version, &field)?;
    Ok(store.keep_field(id, &field)?)
}

/// A gauntlet. Every version meets the same seeds and openings in it.
pub(super) fn league(store: &Store, bot: &Bot, version: u32, field: &Field) -> Result<League> {
    let mut entrants = vec![store.entrant(BotVersion { bot: bot.id, number: Some(version) })?];
    for opponent in &field.opponents {
        // An opponent may be this very version.
        let is_taken = entrants.iter().any(|entrant| same_name(&entrant.name, &opponent.name));
        let ending = if is_taken { format!(" ({})", entrants.len() + 1) } else { String::new() };
        entrants.push(Entrant::new(name_ending_in(&opponent.name, &ending), store.program_of(opponent)?));
    }
    let short_name: String = bot.name.chars().take(MAX_NAME_LENGTH / 2).collect();
    let mut settings = Settings {
        format: Format::Gauntlet,
        games_per_pair: field.games,
        seed: field.seed,
        time: field.time,
        rules: field.rules.clone(),
        ..Settings::new(say!("desk-field-league-name", short_name, version), bot.game)
    };
    settings.use_default_openings();
    Ok(League::new(settings, entrants)?)
}
