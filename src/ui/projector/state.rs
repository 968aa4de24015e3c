//! The games on show, and how they move on.

use std::sync::Arc;

use super::facts::Facts;
use super::pairings;
use super::programme::{Programme, Seen};
use super::screening::{self, Screening};
use crate::desk::audience::projector_place_key;
use crate::store::nights::Night;
use crate::store::{self, GameId, LeagueId, LeagueTable, Store};
use crate::ui::Shell;
use crate::ui::backend::Query;
use crate::ui::night::room::OnScreen;

/// More boards could not be read from the back of a room.
const GAMES_ON_WALL: usize = 4;

pub struct Projector {
    pub(super) programme: Programme,
    /// Each keeps its place on the screen.
    pub(super) screenings: Vec<Screening>,
    pub(super) is_wall: bool,
    pub(super) is_playing: bool,
    pub(super) speed: f32,
    /// At the end, in place of the podium.
    pub(super) shows_whole_table: bool,
    /// In place of the games, which wait meanwhile.
    pub(super) shows_pairings: bool,
    facts: Query<LeagueId, Facts>,
    /// The last that the programme took in.
    pub(super) followed: Option<Arc<Facts>>,
    /// The game that the store has as the room's place.
    pub(super) marked: Option<GameId>,
}

pub fn mark_place(store: &Store, game: GameId) -> store::Result<()> {
    store.set_preference(&projector_place_key(game.league()), &game.number().to_string())
}

/// The games before the one that was last on show. None, once the room has seen the whole league.
pub fn seen(store: &Store, league: LeagueId) -> store::Result<Vec<Seen>> {
    let place = store.preference(&projector_place_key(league))?.and_then(|place| place.parse().ok()).unwrap_or(1);
    let mut seen = Vec::new();
    if place > 1 && (place <= store.last_game_number(league)? || !store.league_row(league)?.is_finished()) {
        store.each_result(league, |number, seats, result| {
            seen.extend((number < place).then_some((number, seats, result)))
        })?;
    }
    Ok(seen)
}

impl Projector {
    pub fn new(table: LeagueTable, seen: &[Seen]) -> Projector {
        Projector {
            programme: Programme::new(table.league.id, table.league.settings, seen),
            screenings: Vec::new(),
            is_wall: false,
            is_playing: true,
            speed: 1.0,
            shows_whole_table: false,
            shows_pairings: false,
            facts: Query::default(),
            followed: None,
            marked: None,
        }
    }

    pub(super) fn night(&self) -> Option<&Night> {
        self.followed.as_ref()?.night.as_ref()
    }

    /// Whether people have games to play that the room may know of.
    pub(super) fn has_pairings(&self) -> bool {
        let round = self.followed.as_ref().and_then(|facts| facts.pairings.as_ref());
        round.is_some_and(|round| !pairings::awaited(round, &self.programme).is_empty())
    }

    /// The first game that the room has not seen to its end, if the league is a night's.
    pub fn on_screen(&self) -> OnScreen {
        self.night()?;
        let Some(current) = self.programme.current() else { return Some((self.programme.place(), 0)) };
        let screening = self.screenings.iter().find(|screening| screening.fixture.number == current.number);
        Some((self.programme.league.game(current.number), screening.map_or(0, Screening::turns_shown)))
    }

    pub(super) fn fetch(&mut self, shell: &mut Shell<'_>) {
        // Ranking a large field takes a while, so news waits for a gap between games.
        let has_gap = self.screenings.is_empty() || self.screenings.iter().any(|screening| !screening.is_moving());
        if has_gap || self.shows_pairings {
            let facts = self.facts.get(shell.backend, self.programme.league, Facts::read);
            if let Some(facts) = facts.filter(|facts| self.followed.as_ref().is_none_or(|old| !Arc::ptr_eq(old, facts)))
            {
                self.programme.follow(self.followed.insert(facts));
                let stays = |fixture| self.programme.counts(fixture) && !self.programme.is_awaited(fixture);
                self.screenings.retain(|screening| stays(screening.fixture));
            }
        }
        self.fill_places();
        self.screenings.iter_mut().for_each(|screening| screening.fetch(&mut self.programme, shell));
    }

    fn fill_places(&mut self) {
        if self.screenings.iter().all(|screening| screening.has_passed) {
            self.screenings.clear();
        }
        let places = if self.is_wall { GAMES_ON_WALL } else { 1 };
        for (ordinal, fixture) in self.programme.games_to_show().take(places) {
            if let Some(on_show) =
                self.screenings.iter_mut().find(|screening| screening.fixture.number == fixture.number)
            {
                on_show.ordinal = ordinal;
                continue;
            }
            let new = Screening::new(ordinal, fixture, screening::view_for(self.programme.settings.game, self.is_wall));
            if self.screenings.len() < places {
                self.screenings.push(new);
            } else if let Some(old) = self.screenings.iter_mut().find(|screening| screening.has_passed) {
                *old = new;
            }
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        for screening in self.screenings.iter_mut().filter(|_| self.is_playing && !self.shows_pairings) {
            screening.advance(seconds, self.speed, &mut self.programme);
        }
    }

    /// Whether every game on show has come to its result.
    pub(super) fn shows_results(&self) -> bool {
        let mut moving = self.screenings.iter().filter(|screening| screening.is_moving()).peekable();
        moving.peek().is_some() && moving.all(|screening| screening.verdict().is_some())
    }

    /// To the results, or from there to the next games.
    pub(super) fn skip(&mut self) {
        let shows_results = self.shows_results();
        for screening in self.screenings.iter_mut().filter(|screening| screening.is_moving()) {
            if shows_results {
                screening.pass(&mut self.programme);
            } else {
                screening.skip_to_result(&mut self.programme);
            }
        }
    }

    /// The wall's earliest game goes on alone. The others begin anew when their turn comes, unless they have ended.
    pub(super) fn switch_wall(&mut self) {
        self.is_wall = !self.is_wall;
        self.screenings.retain(|screening| !screening.has_passed);
        self.screenings.sort_by_key(|screening| screening.ordinal);
        for mut other in self.screenings.split_off(self.screenings.len().min(1)) {
            if other.verdict().is_some() {
                other.pass(&mut self.programme);
            }
        }
        for screening in &mut self.screenings {
            screening.view = screening::view_for(self.programme.settings.game, self.is_wall);
        }
    }
}
