//! Clubs, and the leagues that play their seasons.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::error::{DeskError, Refusal, Result};
use super::playing::is_played_out;
use super::season_view::SeasonView;
use crate::competition::season::{self, Application, Carried, Event, Kind, Outcome, Request};
use crate::league::{Club, Entrant, League};
use crate::store::{self, ClubId, LeagueId, Store, StoreError};

/// Which of a season's events to play.
#[derive(Clone, Copy, PartialEq)]
pub enum Events {
    All,
    /// Those that deal with the applications.
    Tests,
}

pub fn create_club(store: &Store, club: &Club) -> Result<ClubId> {
    store.transaction(|| {
        let name = &club.settings.name;
        if store.club_named(name)?.is_some() {
            return Err(Refusal::ClubExists(name.clone()).into());
        }
        club.members.iter().try_for_each(|member| store.adopt_entrant(club.settings.game, member))?;
        Ok(store.add_club(club)?)
    })
}

/// Without an `index`, the present one.
pub fn season(store: &Store, id: ClubId, index: Option<usize>) -> store::Result<SeasonView> {
    store.snapshot(|| {
        let club = store.club(id)?;
        let index = index.unwrap_or(club.seasons.len().saturating_sub(1));
        let season = club
            .seasons
            .get(index)
            .ok_or_else(|| StoreError::Refused(say!("desk-seasons-so-far", count = club.seasons.len())))?;
        let mut leagues = Vec::new();
        let mut points = BTreeMap::new();
        let mut rules = club.rules.clone();
        let people = club.members.iter().filter(|member| member.program.is_person());
        rules.tests.people = people.map(|person| person.name.clone()).collect();
        let course = season.course(&rules, &mut |event| {
            let found = outcome_of(store, id, index, event, &mut points);
            let outcome = found.as_ref().ok().and_then(|(_, outcome)| outcome.clone());
            leagues.push(found.map(|(league, _)| league));
            outcome
        });
        let leagues: Vec<Option<LeagueId>> = leagues.into_iter().collect::<store::Result<_>>()?;
        let awaited =
            leagues.iter().map(|league| league.map_or(Ok(0), |id| store.league_row(id).map(|row| row.awaited)));
        Ok(SeasonView { id, club, index, course, points, awaited: awaited.collect::<store::Result<_>>()?, leagues })
    })
}

fn outcome_of(
    store: &Store,
    id: ClubId,
    season: usize,
    event: &Event,
    points: &mut BTreeMap<String, f64>,
) -> store::Result<(Option<LeagueId>, Option<Outcome>)> {
    let Some(league) = store.league_of_event(id, season, event)? else { return Ok((None, None)) };
    let table = store.table(league)?;
    if event.kind == Kind::Division {
        points.extend(table.standings.iter().map(|row| (table.names[row.seat].clone(), row.points)));
    }
    let failures = store.failures_of_candidate(league)?;
    let order = table.standings.iter().map(|row| row.seat).collect();
    let ranks = table.standings.iter().map(|row| row.rank).collect();
    let outcome = Outcome { order, ranks, seed: table.league.settings.seed, results: table.results, failures };
    Ok((Some(league), table.league.is_finished().then_some(outcome)))
}

/// The league of the present season's first event that has games for bots, or that is not yet set up.
fn next_event(store: &Store, id: ClubId, events: Events) -> Result<Option<LeagueId>> {
    store.transaction(|| {
        let view = season(store, id, None)?;
        let mut due = None;
        for (event, league) in view.course.events.iter().zip(&view.leagues).filter(|((_, is_finished), _)| !is_finished)
        {
            if !league.map(|id| store.league_row(id)).transpose()?.is_some_and(|row| row.waits_for_people) {
                due = Some((event, league));
                break;
            }
        }
        match due.filter(|((event, _), _)| events == Events::All || matches!(event.kind, Kind::Stability | Kind::Test))
        {
            Some(((event, _), None)) => {
                let league = store.create_league(&view.club.league_for(view.index, event)?, None)?;
                store.add_event(id, view.index, event, league)?;
                Ok(Some(league))
            }
            due => Ok(due.and_then(|(_, league)| *league)),
        }
    })
}

/// Hands `play` the league of each event in turn, until the season is over or a league is stopped short.
/// An event that awaits results holds up only those that depend on it.
pub fn play_season<E: From<DeskError>>(
    store: &Store,
    id: ClubId,
    events: Events,
    mut play: impl FnMut(LeagueId) -> std::result::Result<ControlFlow<()>, E>,
) -> std::result::Result<(), E> {
    while let Some(league) = next_event(store, id, events)? {
        if play(league)?.is_break() || !is_played_out(store, league, None).map_err(DeskError::from)? {
            break;
        }
    }
    Ok(())
}

fn change_club<T>(store: &Store, id: ClubId, change: impl FnOnce(&mut SeasonView) -> Result<T>) -> Result<T> {
    store.transaction(|| {
        let mut view = season(store, id, None)?;
        let value = change(&mut view)?;
        store.write_club(id, &view.club)?;
        Ok(value)
    })
}

pub fn begin_next_season(store: &Store, id: ClubId) -> Result<()> {
    change_club(store, id, |view| {
        let next = view.course.next.clone().ok_or(Refusal::SeasonUnfinished(view.index + 1))?;
        view.club.seasons.push(season::Season { applications: std::mem::take(&mut view.club.waiting), ..next });
        Ok(())
    })
}

/// A newcomer, or a member's new version. Returns whether its tests must wait for the next season.
pub fn enter_club(store: &Store, id: ClubId, mut entrant: Entrant, rating: Option<f64>) -> Result<bool> {
    change_club(store, id, |view| {
        let club = &mut view.club;
        entrant.name = club.member(&entrant.name).map_or(entrant.name.trim().into(), |known| known.name.clone());
        if club.member(&entrant.name).is_some_and(|known| known.program.is_person() != entrant.program.is_person()) {
            return Err(Refusal::OtherKindOfPlayer(entrant.name).into());
        }
        club.members.retain(|member| member.name != entrant.name);
        club.members.push(entrant.clone());
        let playing = |member: &&Entrant| {
            member.name == entrant.name || season::division_of(&view.course.ladder, &member.name).is_some()
        };
        League::new(club.settings.clone(), club.members.iter().filter(playing).cloned().collect())?;
        store.adopt_entrant(club.settings.game, &entrant)?;
        if let Some(rating) = rating {
            club.seasons[view.index].ratings.entry(entrant.name.clone()).or_insert(Carried { rating, seasons: 0 });
        }
        Ok(apply(view, entrant.name, Request::Enter))
    })
}

/// Returns whether it must wait for the next season.
pub fn leave_club(store: &Store, id: ClubId, name: &str) -> Result<bool> {
    change_club(store, id, |view| Ok(apply(view, member_name(view, name)?, Request::Leave)))
}

/// For the highest division whose first examiner it outrates. Returns whether it must wait for the next season.
pub fn apply_to_skip(store: &Store, id: ClubId, name: &str) -> Result<bool> {
    change_club(store, id, |view| {
        let name = member_name(view, name)?;
        let season = view.course.next.as_ref().unwrap_or(&view.club.seasons[view.index]);
        let ladder = view.course.next.as_ref().map_or(&view.course.ladder, |next| &next.ladder);
        let outrates = |players: &Vec<String>| {
            view.club
                .rules
                .tests
                .examiners(players)
                .first()
                .is_some_and(|other| season.rating(&name).rating > season.rating(other).rating)
        };
        let target = ladder[..season::division_of(ladder, &name).unwrap_or(0)].iter().position(outrates);
        let target = target.ok_or_else(|| Refusal::RatedTooLow(name.clone()))?;
        Ok(apply(view, name, Request::Skip(target)))
    })
}

fn member_name(view: &SeasonView, name: &str) -> Result<String> {
    let members = || view.club.members.iter().map(|member| member.name.clone()).collect();
    let member =
        view.club.member(name).ok_or_else(|| Refusal::NoSuchMember { name: name.into(), members: members() })?;
    Ok(member.name.clone())
}

fn apply(view: &mut SeasonView, name: String, request: Request) -> bool {
    let must_wait = view.has_begun();
    let queue = if must_wait { &mut view.club.waiting } else { &mut view.club.seasons[view.index].applications };
    queue.push(Application { name, request });
    must_wait
}
