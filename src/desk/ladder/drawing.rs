//! Keeping a ladder's league up to its night's field, and drawing its next games.

use super::Result;
use super::seats::{note_seat, note_seats, players, seat_of};
use crate::competition::ladder::next_batch;
use crate::competition::{Block, Format, Plan, Rotation};
use crate::desk::night::{self, Contender};
use crate::games::random::{Random, Stream};
use crate::league::{League, MAX_PLAYERS, Settings};
use crate::runner::default_concurrency;
use crate::store::nights::{Night, NightId};
use crate::store::{LeagueId, LeagueTable, Store};
use crate::words::ladder::ladder_name;

/// In a batch, unless more tables play at once. A new version waits for one batch at most.
const PAIRS: u32 = 8;

/// Brings the ladder's league up to the field, and draws its next few games unless it is frozen.
/// Returns the league if it has games to play.
pub fn advance(store: &Store, id: NightId) -> Result<Option<LeagueId>> {
    store.transaction(|| {
        let night = store.night(id)?;
        if !night.rules.has_ladder {
            return Ok(None);
        }
        let is_frozen = night.league.is_some() || !night::is_open(&night);
        let mut field = night::field(store, id)?;
        field.retain(|contender| !contender.player.program.is_person());
        let Some(ladder) = night.ladder else {
            return (!is_frozen && field.len() > 1).then(|| begin(store, &night, &field)).transpose();
        };
        follow_field(store, ladder, &field, is_frozen)?;
        let table = store.table(ladder)?;
        let unplayed = store.unplayed(&table)?.count() as u32;
        let has_drawn = unplayed == 0 && !is_frozen && draw(store, &table, &table.plan)?;
        // A deadline calls games off, and a later one brings them back.
        if table.league.planned != table.league.played + unplayed {
            store.count_planned(ladder)?;
        }
        Ok((unplayed > 0 || has_drawn).then_some(ladder))
    })
}

/// To the runner it is a Swiss of one round: results outlast a withdrawal, and it draws no further round by itself.
fn settings(night: &Settings) -> Settings {
    Settings {
        name: ladder_name(&night.name),
        is_ladder: true,
        format: Format::Swiss,
        rounds: Some(1),
        games_per_pair: 2,
        rotation: Rotation::default(),
        seeds: 0,
        sprt: None,
        // Or the ladder would give away the openings of the final.
        seed: Random::new(night.seed, Stream::Ladder).word().into(),
        ..night.clone()
    }
}

fn begin(store: &Store, night: &Night, field: &[Contender]) -> Result<LeagueId> {
    let field = &field[..field.len().min(MAX_PLAYERS)];
    let ladder = store.create_league(&League::new(settings(&night.settings), players(field))?, None)?;
    note_seats(store, ladder, field)?;
    store.set_night_ladder(night.id, ladder)?;
    // In the place of the Swiss round that it was created with.
    draw(store, &store.table(ladder)?, &Plan::default())?;
    Ok(ladder)
}

/// The batch that follows `plan`. Returns whether anybody needed one.
fn draw(store: &Store, table: &LeagueTable, plan: &Plan) -> Result<bool> {
    let settings = &table.league.settings;
    let pairs = settings.concurrency.unwrap_or_else(default_concurrency).max(PAIRS) as usize;
    let batch = table.ladder.as_ref().and_then(|ladder| next_batch(&ladder.versions, plan, settings.seed, pairs));
    let Some(batch) = batch else { return Ok(false) };
    store.write_block(table.league.id, plan.blocks.len(), &Block::Round(batch))?;
    store.count_planned(table.league.id)?;
    Ok(true)
}

/// Each player keeps one seat through all its versions. A frozen ladder only loses those who have left.
fn follow_field(store: &Store, ladder: LeagueId, field: &[Contender], is_frozen: bool) -> Result<()> {
    let seated = store.stored_league(ladder)?;
    let outline = store.outline(ladder)?;
    let of_entrants = store.night_seats(ladder)?;
    let seats = Vec::from_iter(field.iter().map(|contender| seat_of(contender, &outline.names, &of_entrants)));
    let active = Vec::from_iter(outline.standings.iter().filter(|row| !row.has_withdrawn).map(|row| row.seat));
    // A run drops the games that a changed seat had begun, and reads the players again.
    let revise = || store.raise_revision(ladder).and_then(|()| store.league_row(ladder));
    for &seat in active.iter().filter(|&&seat| !seats.contains(&Some(seat))) {
        store.mark_withdrawn(&revise()?, seat)?;
    }
    let mut free_seats = MAX_PLAYERS.saturating_sub(outline.names.len());
    for (contender, &seat) in field.iter().zip(&seats).filter(|_| !is_frozen) {
        let new = &contender.player;
        let Some(seat) = seat else {
            if free_seats > 0 {
                free_seats -= 1;
                revise()?;
                note_seat(store, ladder, store.seat(ladder, new)?, contender)?;
            }
            continue;
        };
        if !active.contains(&seat) {
            revise()?;
            store.return_to_ladder(ladder, seat)?;
        }
        if seated.entrants().get(seat).is_some_and(|old| old.program != new.program || old.terms != new.terms) {
            store.replace_version(&revise()?, seat, new)?;
        }
        if of_entrants.iter().any(|own| own.seat == seat && Some(own.version) != contender.version) {
            note_seat(store, ladder, seat, contender)?;
        }
    }
    if store.league_row(ladder)?.revision != outline.league.revision {
        store.count_planned(ladder)?;
    }
    Ok(())
}
