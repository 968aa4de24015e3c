//! From what the user asks for to a stored tune.

use std::path::Path;

use super::Tunable;
use super::error::Result;
use super::playing::match_of;
use crate::competition::spsa::Spsa;
use crate::desk::following;
use crate::formats::bot_source;
use crate::formats::tuning::Choice;
use crate::games::Game;
use crate::league::{Entrant, Settings};
use crate::players::{Program, TimeControl, Waiter};
use crate::store::tunes::{Tune, TuneId};
use crate::store::{Bot, Store};

/// An engine uses all the time that it gets, and a tune needs many games.
const ENGINE_MOVE_MS: u64 = 20;

pub struct TuneRequest {
    /// Without any, all that the bot declares.
    pub choices: Vec<Choice>,
    pub settings: Settings,
    pub steps: u32,
    pub pairs: u32,
    /// Without it, 1 for a bot's first tune, 2 for its second, and so on.
    pub seed: Option<u64>,
    /// Begin anew, even if the same tune is unfinished.
    pub is_fresh: bool,
}

impl TuneRequest {
    pub const MOST_STEPS: u32 = 1_000_000;
    pub const MOST_PAIRS: u32 = 1000;

    pub fn usual(bot: &Bot) -> TuneRequest {
        let time = TimeControl::PerMove { ms: TuneRequest::usual_move_ms(bot) };
        let mut settings = Settings { time, ..Settings::new("Tune", bot.game) };
        settings.use_default_openings();
        TuneRequest {
            choices: Vec::new(),
            settings,
            steps: TuneRequest::usual_steps(bot),
            pairs: if bot.is_engine() { 4 } else { 8 },
            seed: None,
            is_fresh: false,
        }
    }

    pub fn usual_steps(bot: &Bot) -> u32 {
        if bot.is_engine() { 100 } else { 300 }
    }

    pub fn usual_move_ms(bot: &Bot) -> u64 {
        match TimeControl::default() {
            TimeControl::PerMove { ms } if !bot.is_engine() => ms,
            _ => ENGINE_MOVE_MS,
        }
    }

    fn is_met_by(&self, tune: &Tune) -> bool {
        let Spsa { steps, pairs, seed, .. } = tune.spsa;
        (steps, pairs) == (self.steps, self.pairs)
            && self.seed.is_none_or(|wanted| wanted == seed)
            && tune.settings == Settings { seed, ..self.settings.clone() }
    }
}

/// The library's bot for a file, which is added if need be, since a tune ends in a version.
pub fn bot_of_file(
    store: &Store,
    file: &Path,
    game: Option<&'static dyn Game>,
    identify: impl FnOnce() -> anyhow::Result<(Entrant, Vec<&'static dyn Game>)>,
) -> anyhow::Result<Bot> {
    let path = bot_source::absolute(file);
    for bot in store.bots()?.into_iter().filter(|bot| game.is_none_or(|game| bot.game == game)) {
        if store.origin(bot.id)?.is_some_and(|origin| origin.path == path) {
            return Ok(bot);
        }
    }
    let (Entrant { name, program, .. }, games) = identify()?;
    let command = |program: &Program| program.engine().map(|engine| engine.command.clone());
    if let Ok(known) = store.find_bot(Some(games[0]), &name)
        && command(&program).is_some()
        && command(&store.entrant(known.id)?.program) == command(&program)
    {
        // It keeps the options that it has there.
        return Ok(known);
    }
    Ok(store.bot(following::add(store, games[0], &name, &program, Some(file))?.bot)?)
}

/// Of the bot's newest version. If the same tune was left unfinished, it is that one.
pub fn begin(store: &Store, bot: &Bot, request: &TuneRequest, waiter: &Waiter) -> Result<TuneId> {
    let earlier = store.tunes_of(bot.id, u32::MAX)?;
    let open = || earlier.iter().filter(|tune| !request.is_fresh && tune.outcome.is_none() && request.is_met_by(tune));
    // It was killed between saving its version and noting that.
    if let Some(tune) = open().find(|tune| tune.tuned.as_ref() == Some(&bot.hash)) {
        return Ok(tune.id);
    }
    let entrant = store.entrant_at(bot.id, bot.version)?;
    let parameters = Tunable::read(bot.game, &entrant, request.settings.time, waiter)?.choose(&request.choices)?;
    if let Some(tune) = open().find(|tune| tune.version == bot.version && tune.spsa.parameters == parameters) {
        return Ok(tune.id);
    }
    let seed = request.seed.unwrap_or(earlier.len() as u64 + 1);
    let settings = Settings { seed, ..request.settings.clone() };
    // Settings that make no league are refused before anything is stored.
    match_of(settings.clone(), entrant.program.clone(), &entrant, bot.version)?;
    let spsa = Spsa { parameters, steps: request.steps, pairs: request.pairs, seed };
    Ok(store.create_tune(bot.id, bot.version, &spsa, &settings)?)
}
