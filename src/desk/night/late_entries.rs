//! Bringing a night's league up to its field, by late entries and mended versions.

use super::field::contender;
use super::{NightError, Result, field, is_open};
use crate::desk::error::Refusal;
use crate::desk::{DeskError, roster};
use crate::league::League;
use crate::league::night::{LeftOut, fewest_players};
use crate::store::nights::{EntrantId, Night, NightId};
use crate::store::{LeagueId, Store, StoreError};

/// Without a ladder, it also begins the league once it can. Each change is a transaction, so none may be open.
pub fn update_league(store: &Store, id: NightId) -> Result<()> {
    let night = store.night(id)?;
    if night.league.is_none() && !night.rules.has_ladder {
        store.transaction(|| begin_league(store, &store.night(id)?))?;
    }
    let Some(league) = night.league else { return Ok(()) };
    let seats = store.night_seats(league)?;
    for entrant in store.night_entrants(id)?.into_iter().filter(|entrant| entrant.is_approved) {
        let Some(upload) = &entrant.playing else { continue };
        let is_seated = seats.iter().any(|own| own.entrant == entrant.id && own.version == upload.version);
        let left_out = match is_seated {
            true => None,
            false => store.transaction(|| seat_newest(store, league, entrant.id)).or_else(refusal)?,
        };
        if left_out != entrant.left_out {
            store.set_left_out(entrant.id, left_out.as_ref())?;
        }
    }
    Ok(())
}

/// A Swiss or a knockout of the first two to come would shut the others out, so it waits for all.
fn begin_league(store: &Store, night: &Night) -> Result<()> {
    let field = field(store, night.id)?;
    let may_grow = is_open(night) || store.waiting_uploads(night.id)? > 0;
    let is_early = may_grow && !night.settings.format.is_fixed();
    if night.league.is_some() || field.len() < fewest_players(&night.settings) || is_early {
        return Ok(());
    }
    let players = field.iter().map(|contender| contender.player.clone()).collect();
    let league = store.create_league(&League::new(night.settings.clone(), players)?, None)?;
    for (seat, contender) in field.iter().enumerate() {
        if let Some((entrant, version)) = contender.entrant.zip(contender.version) {
            store.set_night_seat(league, seat, entrant, version)?;
        }
    }
    Ok(store.set_night_league(night.id, league)?)
}

fn seat_newest(store: &Store, league: LeagueId, id: EntrantId) -> Result<Option<LeftOut>> {
    let newest = store.night_entrant(id)?.map(|entrant| contender(store, &entrant)).transpose()?.flatten();
    let Some((version, player)) = newest.and_then(|newest| Some((newest.version?, newest.player))) else {
        return Ok(None);
    };
    match store.night_seats(league)?.into_iter().rfind(|own| own.entrant == id) {
        None => roster::enter_late(store, league, &player)?,
        Some(own) if store.table(league)?.results.careers[own.seat].has_withdrawn => {
            return Ok(Some(LeftOut::Withdrawn));
        }
        Some(own) if store.stored_league(league)?.entrants()[own.seat].program == player.program => {}
        Some(_) => roster::mend(store, league, &player.name, &player)?,
    }
    // It has been checked here, whoever the league came from.
    store.accept_players(league, |seated| *seated == player)?;
    store.set_night_seat(league, roster::seat_of(&store.table(league)?, &player.name)?, id, version)?;
    Ok(None)
}

/// One entry that the league cannot take must not keep the others out.
fn refusal(error: NightError) -> Result<Option<LeftOut>> {
    let NightError::Desk(cause) = error else { return Err(error) };
    Ok(Some(match cause {
        DeskError::Refused(Refusal::BracketDrawn) => LeftOut::BracketDrawn,
        DeskError::Refused(Refusal::LastRoundDrawn) => LeftOut::LastRoundDrawn,
        DeskError::Refused(_) | DeskError::League(_) | DeskError::Store(StoreError::Refused(_)) => {
            LeftOut::Refused(cause.to_string())
        }
        _ => return Err(cause.into()),
    }))
}
