//! Clubs, and the leagues that play their seasons.

use rusqlite::params;

use super::columns::Json;
use super::{LeagueId, Result, Store, refused};
use crate::competition::season::{self, Application, Carried, Course, Event, Kind, Outcome, Request};
use crate::formats::suggest;
use crate::games::{Reason, to_json_text};
use crate::league::{Club, Entrant, League, named};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClubId(pub i64);

/// One season of a club, as it stands.
pub struct SeasonView {
    pub id: ClubId,
    pub club: Club,
    /// From 0.
    pub index: usize,
    pub course: Course,
    /// For each of the course's events, its league if that has been set up.
    pub leagues: Vec<Option<LeagueId>>,
}

/// One player's line of a ladder. Scripts depend on these names.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LadderLine {
    pub name: String,
    /// After the season, once that is finished.
    pub rating: f64,
    /// By how many divisions it moves up at the season's end; negative if down. Null until then.
    pub moves: Option<i64>,
    /// The same, for how it came here from the season before. Null for a newcomer and in the first season.
    pub came: Option<i64>,
}

impl LadderLine {
    /// In words, and whether it is upwards.
    pub fn movement(&self) -> (&'static str, bool) {
        match (self.moves, self.came) {
            (Some(1..), _) => ("goes up", true),
            (Some(..=-1), _) => ("goes down", false),
            (None, Some(1..)) => ("came up", true),
            (None, Some(..=-1)) => ("came down", false),
            _ => ("", false),
        }
    }
}

impl SeasonView {
    /// Each division that has players, with its name.
    pub fn ladder(&self) -> Vec<(&str, Vec<LadderLine>)> {
        let next = self.course.next.as_ref();
        let before = self.index.checked_sub(1).map(|index| &self.club.seasons[index]);
        let rung = |division: usize, name: &String| {
            let place_in = |other: Option<&season::Season>| Some(season::division_of(&other?.ladder, name)? as i64);
            let rating = next.unwrap_or(&self.club.seasons[self.index]).rating(name).rating;
            LadderLine {
                name: name.clone(),
                rating,
                moves: place_in(next).map(|then| division as i64 - then),
                came: place_in(before).map(|then| then - division as i64),
            }
        };
        let divisions = self
            .club
            .rules
            .divisions
            .iter()
            .zip(&self.course.ladder)
            .enumerate()
            .filter(|(_, (_, players))| !players.is_empty());
        divisions
            .map(|(index, (division, players))| {
                (&*division.name, players.iter().map(|name| rung(index, name)).collect())
            })
            .collect()
    }

    /// `None` for a season that began before there were play-offs.
    pub fn tie_rule(&self) -> Option<&'static str> {
        self.club.seasons[self.index].has_play_offs.then_some(season::TIE_RULE)
    }

    fn has_begun(&self) -> bool {
        self.course
            .events
            .iter()
            .zip(&self.leagues)
            .any(|((event, _), league)| event.kind == Kind::Division && league.is_some())
    }
}

impl Store {
    pub fn create_club(&self, club: &Club) -> Result<ClubId> {
        self.write(|| {
            let name = &club.settings.name;
            if self.find_club(name).is_ok() {
                return Err(refused(format!("there is a club called \"{name}\" already; play on with `ringside season play`, or choose another name")));
            }
            club.members.iter().try_for_each(|member| self.adopt_entrant(club.settings.game, member))?;
            self.execute("INSERT INTO clubs VALUES (NULL, ?, ?)", [name, &to_json_text(club)])?;
            Ok(ClubId(self.connection.last_insert_rowid()))
        })
    }

    /// The newest first.
    pub fn clubs(&self) -> Result<Vec<(ClubId, String)>> {
        self.rows("SELECT id, name FROM clubs ORDER BY id DESC", [], |row| Ok((ClubId(row.get(0)?), row.get(1)?)))
    }

    pub fn find_club(&self, name: &str) -> Result<ClubId> {
        let (ids, names): (Vec<_>, Vec<_>) = self.clubs()?.into_iter().unzip();
        let place = named(names.iter().enumerate(), name, |(_, known)| known).first().map(|(place, _)| *place);
        place
            .map(|place| ids[place])
            .ok_or_else(|| refused(format!("there is no club called \"{name}\"; {}", suggest::advice(name, &names))))
    }

    /// Its leagues stay.
    pub fn delete_club(&self, id: ClubId) -> Result<()> {
        self.execute("DELETE FROM clubs WHERE id = ?", [id.0]).map(drop)
    }

    /// Without an `index`, the present one.
    pub fn season(&self, id: ClubId, index: Option<usize>) -> Result<SeasonView> {
        self.snapshot(|| {
            let club =
                self.rows("SELECT body FROM clubs WHERE id = ?", [id.0], |row| row.get::<_, Json<Club>>(0))?.pop();
            let Json(club) = club.ok_or_else(|| refused("that club has been deleted"))?;
            let index = index.unwrap_or(club.seasons.len().saturating_sub(1));
            let season = club
                .seasons
                .get(index)
                .ok_or_else(|| refused(format!("the club has had {} seasons", club.seasons.len())))?;
            let mut leagues = Vec::new();
            let course = season.course(&club.rules, &mut |event| {
                let found = self.event(id, index, event);
                let outcome = found.as_ref().ok().and_then(|(_, outcome)| outcome.clone());
                leagues.push(found.map(|(league, _)| league));
                outcome
            });
            Ok(SeasonView { id, club, index, course, leagues: leagues.into_iter().collect::<Result<_>>()? })
        })
    }

    fn event(&self, id: ClubId, season: usize, event: &Event) -> Result<(Option<LeagueId>, Option<Outcome>)> {
        let sql = "SELECT league FROM events WHERE club = ? AND season = ? AND event = ?";
        let Some(league) =
            self.rows(sql, params![id.0, season as u32, to_json_text(event)], |row| row.get(0).map(LeagueId))?.pop()
        else {
            return Ok((None, None));
        };
        let table = self.table(league)?;
        let failures = [self.losses_by(league, 0, Reason::Crash)?, self.losses_by(league, 0, Reason::Timeout)?];
        let order = table.standings.iter().map(|row| row.seat).collect();
        let ranks = table.standings.iter().map(|row| row.rank).collect();
        let outcome = Outcome { order, ranks, seed: table.league.settings.seed, results: table.results, failures };
        Ok((Some(league), table.league.is_finished().then_some(outcome)))
    }

    /// The league of the present season's first unfinished event, which is set up if need be.
    /// With `tests_only`, none once the applications have been dealt with.
    pub fn next_event(&self, id: ClubId, tests_only: bool) -> Result<Option<LeagueId>> {
        self.write(|| {
            let view = self.season(id, None)?;
            let due = view.course.events.iter().zip(&view.leagues).find(|((_, is_finished), _)| !is_finished);
            match due.filter(|((event, _), _)| !tests_only || matches!(event.kind, Kind::Stability | Kind::Test)) {
                Some(((event, _), None)) => {
                    let league =
                        self.create_league(&view.club.league_for(view.index, event).map_err(refused)?, None)?;
                    self.execute(
                        "INSERT INTO events VALUES (?, ?, ?, ?)",
                        params![id.0, view.index as u32, to_json_text(event), league.0],
                    )?;
                    Ok(Some(league))
                }
                due => Ok(due.and_then(|(_, league)| *league)),
            }
        })
    }

    fn change_club<T>(&self, id: ClubId, change: impl FnOnce(&mut SeasonView) -> Result<T>) -> Result<T> {
        self.write(|| {
            let mut view = self.season(id, None)?;
            let value = change(&mut view)?;
            self.execute("UPDATE clubs SET body = ? WHERE id = ?", params![to_json_text(&view.club), id.0])
                .map(|_| value)
        })
    }

    pub fn begin_next_season(&self, id: ClubId) -> Result<()> {
        self.change_club(id, |view| {
            let next = view
                .course
                .next
                .clone()
                .ok_or_else(|| refused(format!("season {} is not finished; play it first", view.index + 1)))?;
            view.club.seasons.push(season::Season { applications: std::mem::take(&mut view.club.waiting), ..next });
            Ok(())
        })
    }

    /// A newcomer, or a member's new version. Returns whether its tests must wait for the next season.
    pub fn enter_club(&self, id: ClubId, mut entrant: Entrant, rating: Option<f64>) -> Result<bool> {
        self.change_club(id, |view| {
            let club = &mut view.club;
            entrant.name = club.member(&entrant.name).map_or(entrant.name.trim().into(), |known| known.name.clone());
            club.members.retain(|member| member.name != entrant.name);
            club.members.push(entrant.clone());
            let playing = |member: &&Entrant| {
                member.name == entrant.name || season::division_of(&view.course.ladder, &member.name).is_some()
            };
            League::new(club.settings.clone(), club.members.iter().filter(playing).cloned().collect())
                .map_err(refused)?;
            self.adopt_entrant(club.settings.game, &entrant)?;
            if let Some(rating) = rating {
                club.seasons[view.index].ratings.entry(entrant.name.clone()).or_insert(Carried { rating, seasons: 0 });
            }
            Ok(apply(view, entrant.name, Request::Enter))
        })
    }

    /// Returns whether it must wait for the next season.
    pub fn leave_club(&self, id: ClubId, name: &str) -> Result<bool> {
        self.change_club(id, |view| Ok(apply(view, member_name(view, name)?, Request::Leave)))
    }

    /// For the highest division whose first examiner it outrates. Returns whether it must wait for the next season.
    pub fn apply_to_skip(&self, id: ClubId, name: &str) -> Result<bool> {
        self.change_club(id, |view| {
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
            let target = target.ok_or_else(|| {
                refused(format!("{name} is not rated above the first player that it would meet in any higher division"))
            })?;
            Ok(apply(view, name, Request::Skip(target)))
        })
    }
}

fn member_name(view: &SeasonView, name: &str) -> Result<String> {
    let names: Vec<&String> = view.club.members.iter().map(|member| &member.name).collect();
    let unknown = || refused(format!("the club has nobody called \"{name}\"; {}", suggest::advice(name, &names)));
    view.club.member(name).map(|member| member.name.clone()).ok_or_else(unknown)
}

fn apply(view: &mut SeasonView, name: String, request: Request) -> bool {
    let must_wait = view.has_begun();
    let queue = if must_wait { &mut view.club.waiting } else { &mut view.club.seasons[view.index].applications };
    queue.push(Application { name, request });
    must_wait
}
