//! A tune's steps, its test, and the version that it may make.

use super::Tunable;
use super::error::{Result, TuneError};
use crate::competition::spsa::{Spsa, TestScore, TuneOutcome};
use crate::competition::{Hypothesis, Sprt};
use crate::desk::{following, is_played_out};
use crate::league::{Entrant, League, MAX_NAME_LENGTH, Settings};
use crate::players::script::parameters::Values;
use crate::players::{Program, Waiter};
use crate::runner::tuning::{Stepper, TuneNews};
use crate::runner::{self, Control, Share};
use crate::store::tunes::{Tune, TuneId};
use crate::store::{Bot, BotId, LeagueId, Store};
use crate::words::tuning as words;

/// The test tells a gain of this much from none.
const WORTHWHILE_ELO: f64 = 30.0;
const MOST_TEST_GAMES: u32 = 4000;

fn named(spsa: &Spsa, values: &[f64]) -> Values {
    spsa.parameters.iter().map(|parameter| parameter.name.clone()).zip(values.iter().copied()).collect()
}

pub(super) fn match_of(settings: Settings, tuned: Program, untuned: &Entrant, version: u32) -> Result<League> {
    let name: String = untuned.name.chars().take(MAX_NAME_LENGTH / 2).collect();
    let entrants = vec![
        Entrant::new(say!("desk-tuned-player-name", name), tuned),
        Entrant::new(format!("{name} v{version}"), untuned.program.clone()),
    ];
    Ok(League::new(Settings { name: say!("desk-tuned-league-name", name, version), ..settings }, entrants)?)
}

/// Plays what is missing of a tune. `None` if `control` stopped it first.
pub fn carry_on(
    store: &Store,
    id: TuneId,
    concurrency: Option<u32>,
    control: &Control,
    announce: &mut dyn FnMut(TuneNews<'_>),
) -> Result<Option<TuneOutcome>> {
    let _lock = store.lock_tune(id)?;
    let tune = &store.tune(id)?;
    if tune.outcome.is_some() {
        return Ok(tune.outcome);
    }
    let spsa = &tune.spsa;
    let untuned = store.entrant_at(tune.bot, tune.version)?;
    let tunable = Tunable::read(tune.settings.game, &untuned, tune.settings.time, &Waiter::default())?;
    let league = &match_of(tune.settings.clone(), untuned.program.clone(), &untuned, tune.version)?;
    let variant = &|values: &[f64]| tunable.variant(&named(spsa, values));
    let tables = concurrency.unwrap_or_else(runner::default_concurrency);
    let last = Stepper { store, tune, league, variant, control }.run(tables, announce)?;
    if !spsa.is_over(&last) {
        return Ok(None);
    }
    let changes = tunable.changes(&named(spsa, &spsa.values_after(&last)));
    let outcome = if changes.is_empty() && spsa.has_seen_effect(&last) {
        TuneOutcome::Unchanged
    } else if changes.is_empty() {
        TuneOutcome::NoEffect
    } else {
        let tuned = tunable.version(&changes)?;
        let test = tune.test.map_or_else(|| create_test(store, tune, &tuned, &untuned), Ok)?;
        let share = Share { concurrency, shard: None };
        runner::run(store, test, share, control, |event| announce(TuneNews::Game(event)))?;
        if !is_played_out(store, test, None)? {
            return Ok(None);
        }
        judge(store, tune, test, &tuned, &changes)?
    };
    store.end_tune(id, outcome)?;
    Ok(Some(outcome))
}

fn create_test(store: &Store, tune: &Tune, tuned: &Program, untuned: &Entrant) -> Result<LeagueId> {
    let settings = Settings {
        games_per_pair: MOST_TEST_GAMES,
        sprt: Some(Sprt::between(0.0, WORTHWHILE_ELO)),
        seed: tune.spsa.test_seed(),
        ..tune.settings.clone()
    };
    let league = match_of(settings, tuned.clone(), untuned, tune.version)?;
    store.transaction(|| {
        let test = store.create_practice_league(&league, Some(tune.bot))?;
        store.set_tune_test(tune.id, &tuned.hash(), test)?;
        Ok(test)
    })
}

fn judge(store: &Store, tune: &Tune, test: LeagueId, tuned: &Program, changes: &Values) -> Result<TuneOutcome> {
    let table = store.table(test)?;
    let score = TestScore::of(table.results.meeting(0, 1));
    match table.league.decision {
        None => Ok(TuneOutcome::Undecided(score)),
        Some(Hypothesis::H0) => Ok(TuneOutcome::NotStronger(score)),
        Some(Hypothesis::H1) => {
            let note = words::tuned_note(tune.version, score, &words::values(changes));
            match save(store, tune.bot, tune.version, tuned, &note) {
                Err(TuneError::Outdated) => Ok(TuneOutcome::Outdated(score)),
                saved => saved.map(|version| TuneOutcome::Saved { score, version }),
            }
        }
    }
}

/// Saves `bot`, as the caller saw it, with these values and no test. Returns the new version.
pub fn save_values(store: &Store, bot: &Bot, tunable: &Tunable, values: &Values) -> Result<u32> {
    let note = words::slider_note(bot.version, &words::values(&tunable.changes(values)));
    save(store, bot.id, bot.version, &tunable.version(values)?, &note)
}

/// `program` was made from version `base`, and must not replace any work that came after that.
fn save(store: &Store, bot: BotId, base: u32, program: &Program, note: &str) -> Result<u32> {
    following::look(store, bot).map_err(TuneError::Library)?;
    let newest = store.bot(bot)?;
    let is_saved = newest.hash == program.hash();
    if !is_saved && newest.hash != store.entrant_at(newest.id, base)?.program.hash() {
        return Err(TuneError::Outdated);
    }
    let version = following::save(store, newest.game, &newest.name, program).map_err(TuneError::Library)?.version;
    store.set_note(newest.id, version, note)?;
    Ok(version)
}
