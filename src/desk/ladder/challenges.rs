//! Single unrated games that an entrant asks for.

use super::seats::note_seats;
use super::{CHALLENGES_AN_HOUR, Challenge, LadderRefusal, Result};
use crate::competition::{Format, Rotation};
use crate::desk::new_seed;
use crate::desk::night::{self, Contender};
use crate::games::PerSide;
use crate::league::{League, Settings, named};
use crate::store::nights::{EntrantId, NightId};
use crate::store::{LeagueId, Store};

const HOUR_SECONDS: i64 = 3600;

/// The oldest first.
pub fn challenges(store: &Store, night: NightId) -> Result<Vec<Challenge>> {
    Ok(store.challenges(night)?)
}

/// Sets up one game in a practice league. Against each opponent, the challenger moves first every other time.
pub fn challenge(store: &Store, night: NightId, by: EntrantId, opponent: &str) -> Result<LeagueId> {
    store.transaction(|| {
        let mut earlier = store.challenges(night)?;
        earlier.retain(|challenge| challenge.by == by);
        check_limits(&earlier, jiff::Timestamp::now().as_second())?;
        let mut pair = find_pair(&night::field(store, night)?, by, opponent)?;
        let meetings = earlier.iter().filter(|challenge| challenge.opponent == pair[1].player.name).count();
        pair.rotate_left(meetings % 2);
        let entrants = PerSide(pair.each_ref().map(|contender| contender.player.clone()));
        let league = League::single_game(settings(store.night(night)?.settings, new_seed()), entrants)?;
        let league = store.create_practice_league(&league, None)?;
        note_seats(store, league, &pair)?;
        store.add_challenge(league, night, by, 1 - meetings % 2)?;
        Ok(league)
    })
}

/// One at a time, and so many in any hour. One that could not be played for an hour no longer stands in the way.
pub(super) fn check_limits(earlier: &[Challenge], now: i64) -> std::result::Result<(), LadderRefusal> {
    let recent = Vec::from_iter(earlier.iter().filter(|challenge| now - challenge.made < HOUR_SECONDS));
    if let Some(oldest) = recent.iter().rev().nth(CHALLENGES_AN_HOUR - 1) {
        return Err(LadderRefusal::TooManyChallenges { minutes: (oldest.made + HOUR_SECONDS - now + 59) / 60 });
    }
    if recent.iter().any(|challenge| !challenge.is_played) { Err(LadderRefusal::ChallengeWaits) } else { Ok(()) }
}

/// The challenger, and its opponent.
fn find_pair(field: &[Contender], by: EntrantId, name: &str) -> std::result::Result<[Contender; 2], LadderRefusal> {
    let is_challenger = |contender: &Contender| contender.entrant == Some(by);
    let challenger = field.iter().find(|contender| is_challenger(contender)).ok_or(LadderRefusal::NoReadyUpload)?;
    match named(field, name, |contender| &contender.player.name).first() {
        Some(own) if is_challenger(own) => Err(LadderRefusal::OwnEntry),
        Some(person) if person.player.program.is_person() => Err(LadderRefusal::Person(person.player.name.clone())),
        Some(&opponent) => Ok([challenger.clone(), opponent.clone()]),
        None => {
            let bots = field.iter().filter(|other| !is_challenger(other) && !other.player.program.is_person());
            let players = bots.map(|other| other.player.name.clone()).collect();
            Err(LadderRefusal::NoSuchOpponent { name: name.into(), players })
        }
    }
}

/// The night's rules and clock, with one of its openings.
fn settings(night: Settings, seed: u64) -> Settings {
    let opening = night.openings.get(seed as usize % night.openings.len().max(1)).cloned();
    Settings {
        format: Format::RoundRobin,
        rounds: None,
        rotation: Rotation::default(),
        seeds: 0,
        sprt: None,
        seed,
        openings: Vec::from_iter(opening),
        ..night
    }
}
