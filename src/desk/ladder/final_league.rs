//! From a ladder's field to the league that decides the night.

use super::seats::{note_seats, players, seat_of};
use super::{LadderRefusal, Result, advance};
use crate::competition::Format;
use crate::desk::night::{self, Contender};
use crate::league::League;
use crate::league::night::fewest_players;
use crate::store::nights::{Night, NightId};
use crate::store::{LeagueId, Store};

/// Closes the entries, and sets up the field as it stands in the night's own format. A refusal changes nothing.
/// If the night has its league already, that is the answer.
pub fn begin_final(store: &Store, id: NightId) -> Result<LeagueId> {
    store.transaction(|| {
        let night = store.night(id)?;
        if let Some(league) = night.league {
            return Ok(league);
        }
        if let waiting @ 1.. = store.waiting_uploads(id)? {
            return Err(LadderRefusal::UploadsWait(waiting).into());
        }
        let (field, rated) = seeded_field(store, &night)?;
        let needed = fewest_players(&night.settings);
        if field.len() < needed {
            return Err(LadderRefusal::TooFewPlayers { ready: field.len(), needed }.into());
        }
        let mut settings = night.settings.clone();
        if settings.format == Format::Knockout && settings.seeds == 0 {
            settings.seeds = rated as u32;
        }
        let league = store.create_league(&League::new(settings, players(&field))?, None)?;
        note_seats(store, league, &field)?;
        night::close(store, id)?;
        store.set_night_league(id, league)?;
        // That calls off the ladder's games that have not begun.
        advance(store, id).map(|_| league)
    })
}

/// The strongest first, and then those who have never played on the ladder. Also says how many have.
fn seeded_field(store: &Store, night: &Night) -> Result<(Vec<Contender>, usize)> {
    let mut field = night::field(store, night.id)?;
    let Some(ladder) = night.ladder else { return Ok((field, 0)) };
    let table = store.table(ladder)?;
    let of_entrants = store.night_seats(ladder)?;
    let elo = |contender: &Contender| {
        table.ladder.as_ref()?.versions.estimate(seat_of(contender, &table.names, &of_entrants)?)
    };
    // The first players run a gauntlet, and the organizer has chosen those.
    let keeps_place = |contender: &Contender| night.settings.format == Format::Gauntlet && contender.entrant.is_none();
    let first_seeded = field.iter().take_while(|contender| keeps_place(contender)).count();
    // Rounded as in the ladder's table, so that equal players keep the order of the field.
    let merit = |contender: &Contender| elo(contender).map(|elo| (elo * 100.0).round() as i64);
    field[first_seeded..].sort_by_cached_key(|contender| std::cmp::Reverse(merit(contender)));
    let rated = field.iter().filter(|contender| elo(contender).is_some()).count();
    Ok((field, rated))
}
