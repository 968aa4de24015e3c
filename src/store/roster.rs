//! Changes to a league that has begun: late entries, withdrawals, mended versions and more games.

use std::path::Path;

use rusqlite::params;

use super::leagues::{file_key, without_openings};
use super::{LeagueId, LeagueTable, Result, Store, StoreError, refused};
use crate::competition::{Block, Format, Seat};
use crate::formats::suggest;
use crate::games::to_json_text;
use crate::league::{Entrant, League, MAX_NAME_LENGTH, Terms, named};
use crate::players::Program;
use crate::players::script::{Runtime, Script};

/// What a player's name has in common with the one that it gets when a mended version takes a new seat.
pub(super) fn name_stem(name: &str) -> String {
    let is_mark = |rest: &str| rest.strip_suffix(')').is_some_and(|number| number.parse::<u32>().is_ok());
    let own = name.rsplit_once(" (old ").filter(|(_, rest)| is_mark(rest)).map_or(name, |(own, _)| own);
    own.chars().take(MAX_NAME_LENGTH - 12).collect()
}

impl LeagueTable {
    fn active_seats(&self) -> Vec<Seat> {
        (0..self.names.len()).filter(|&seat| !self.results.careers[seat].has_withdrawn).collect()
    }

    pub fn seat_of(&self, name: &str) -> Result<Seat> {
        let seat = named(self.active_seats().into_iter().map(|seat| (seat, &self.names[seat])), name, |(_, name)| name)
            .first()
            .map(|(seat, _)| *seat);
        seat.map_or_else(
            || {
                Err(refused(format!(
                    "nobody called \"{name}\" is playing in it; {}",
                    suggest::advice(name, &self.names)
                )))
            },
            Ok,
        )
    }

    /// In a gauntlet its runners, who may have been mended and so have later seats, and the others.
    fn gauntlet_sides(&self) -> (Vec<Seat>, Vec<Seat>) {
        let Some(Block::Cycles(first)) = self.plan.blocks.first() else { return Default::default() };
        let (runners, _) = self.league.settings.split_gauntlet(&first.seats);
        let mut runners = runners.to_vec();
        // A block of one newcomer against players who are not runners is a mended runner's.
        for block in &self.plan.blocks[1..] {
            if let Block::Cycles(cycles) = block
                && cycles.seats.get(1).is_some_and(|opponent| !runners.contains(opponent))
            {
                runners.push(cycles.seats[0]);
            }
        }
        self.active_seats().into_iter().partition(|seat| runners.contains(seat))
    }
}

impl Store {
    /// Makes one change, has any run of the league notice it, and takes it back if the league is no longer valid.
    fn amend(&self, id: LeagueId, change: impl FnOnce(&LeagueTable) -> Result<()>) -> Result<()> {
        self.write(|| {
            let seats_before = self.stored_league(id)?.entrants().len();
            if !self.rows("SELECT 1 FROM events WHERE league = ?", [id.0], |_| Ok(()))?.is_empty() {
                return Err(refused("this league is part of a season; change the club's players instead"));
            }
            self.execute("UPDATE leagues SET revision = revision + 1 WHERE id = ?", [id.0])?;
            change(&self.table(id)?)?;
            let amended = self.stored_league(id).map_err(|error| {
                if let StoreError::Unreadable(why) = error { StoreError::Refused(why) } else { error }
            })?;
            amended.check_newcomers(seats_before).map_err(refused)?;
            self.draw_next(id).map(drop)
        })
    }

    /// In a fixed schedule it gets all its games. In a Swiss it joins the next round, with no points.
    pub fn enter_late(&self, id: LeagueId, entrant: &Entrant) -> Result<()> {
        self.amend(id, |table| match table.league.settings.format {
            Format::Knockout => Err(refused("a knockout's bracket is drawn, and has no place for a late entry")),
            Format::Swiss if table.league.settings.games_beyond(&table.plan, &table.results) == 0 => {
                Err(refused("the last round of this Swiss has been drawn"))
            }
            Format::Swiss => self.seat(id, entrant).map(drop),
            Format::Gauntlet => self.seat_against(table, entrant, table.gauntlet_sides().0),
            _ => self.seat_against(table, entrant, table.active_seats()),
        })
    }

    fn seat_against(&self, table: &LeagueTable, entrant: &Entrant, opponents: Vec<Seat>) -> Result<()> {
        let block = table.league.settings.games_of(self.seat(table.league.id, entrant)?, opponents);
        self.write_block(table.league.id, table.plan.blocks.len(), &block)
    }

    /// In a fixed schedule its results are annulled. Elsewhere they stand, and its opponent gets what was left.
    pub fn withdraw(&self, id: LeagueId, name: &str) -> Result<()> {
        self.amend(id, |table| self.take_out(table, table.seat_of(name)?))
    }

    fn take_out(&self, table: &LeagueTable, seat: Seat) -> Result<()> {
        let id = table.league.id;
        if let Some(Block::Round(round)) = table.plan.blocks.last() {
            let mut round = round.clone();
            let own = self.unplayed(table)?.filter(|game| game.seats.0.contains(&seat));
            round.walkovers.extend(own.map(|game| game.seats.0[0] + game.seats.0[1] - seat));
            self.write_block(id, table.plan.blocks.len() - 1, &Block::Round(round))?;
        }
        // Its author may enter another.
        let sql = "UPDATE entrants SET withdrawn = 1, changed = ?, terms = json_remove(terms, '$.author') WHERE league = ? AND seat = ?";
        self.execute(sql, params![table.league.revision, id.0, seat as u32]).map(drop)
    }

    /// In a fixed schedule the new version plays all games anew. Elsewhere it carries on with the old one's points.
    pub fn mend(&self, id: LeagueId, name: &str, mended: &Entrant) -> Result<()> {
        self.amend(id, |table| {
            let seat = table.seat_of(name)?;
            let old = self.stored_league(id)?.entrants()[seat].clone();
            let terms = if mended.terms == Terms::default() { old.terms.clone() } else { mended.terms.clone() };
            let new = Entrant { name: old.name.clone(), program: mended.program.clone(), terms };
            if new == old {
                return Err(refused(format!("that is the version of {} which is playing already", old.name)));
            }
            if !table.league.settings.format.is_fixed() || table.results.total(seat).played() == 0 {
                let sql = "INSERT INTO replaced_programs
                    SELECT ?1, ?2, (SELECT count(*) FROM replaced_programs WHERE league = ?1 AND seat = ?2), program
                    FROM entrants WHERE league = ?1 AND seat = ?2";
                self.execute(sql, params![id.0, seat as u32])?;
                let values = params![
                    self.program_id(&new.program)?,
                    to_json_text(&new.terms),
                    table.league.revision,
                    id.0,
                    seat as u32
                ];
                return self
                    .execute(
                        "UPDATE entrants SET program = ?, terms = ?, changed = ? WHERE league = ? AND seat = ?",
                        values,
                    )
                    .map(drop);
            }
            let stem = name_stem(&old.name);
            let former =
                (1..).map(|number| format!("{stem} (old {number})")).find(|former| !table.names.contains(former));
            self.execute(
                "UPDATE entrants SET name = ? WHERE league = ? AND seat = ?",
                params![former, id.0, seat as u32],
            )?;
            self.take_out(table, seat)?;
            let opponents = match (table.league.settings.format, table.gauntlet_sides()) {
                (Format::Gauntlet, (runners, others)) => {
                    if runners.contains(&seat) {
                        others
                    } else {
                        runners
                    }
                }
                _ => table.active_seats().into_iter().filter(|&other| other != seat).collect(),
            };
            self.seat_against(table, &new, opponents)
        })
    }

    /// Also keeps it in the library.
    pub fn enter_from_file(&self, id: LeagueId, entrant: &Entrant, file: &Path) -> Result<()> {
        self.write(|| {
            self.enter_late(id, entrant)?;
            self.add_to_library(id, &[&entrant.name], &entrant.program, file)
        })
    }

    /// Also makes it the player's newest version in the library, so that the next league takes it.
    pub fn mend_from_file(&self, id: LeagueId, name: &str, mended: &Entrant, file: &Path) -> Result<()> {
        self.write(|| {
            let league = self.stored_league(id)?;
            let game = league.settings().game;
            let old = &league.entrants()[self.table(id)?.seat_of(name)?];
            self.mend(id, name, mended)?;
            // A league may call a bot by another name than the library does.
            let old_hash = old.program.hash();
            let holder = self.bots()?.into_iter().find(|bot| bot.game == game && !bot.house && bot.hash == old_hash);
            let bot = self.find_bot(Some(game), &old.name).ok().or(holder);
            let known_as = bot.as_ref().map_or(&old.name, |bot| &bot.name);
            self.add_to_library(id, &[known_as, &mended.name], &mended.program, file)
        })
    }

    /// Under the first of these names that no house bot has.
    fn add_to_library(&self, id: LeagueId, names: &[&str], program: &Program, file: &Path) -> Result<()> {
        let game = self.league_row(id)?.settings.game;
        let is_free = |name: &&&str| !self.find_bot(Some(game), name).is_ok_and(|bot| bot.house);
        let name = names.iter().find(is_free).map_or_else(|| format!("{} (entry)", names[0]), |name| name.to_string());
        self.add_bot(game, &name, program, Some(file)).map(drop)
    }

    /// The stored league that a league file carries on, or a new one if there is none or `fresh` is set.
    /// With `amends`, the stored one takes over the file's players.
    pub fn enter_league_file(&self, league: &League, file: &Path, fresh: bool, amends: bool) -> Result<LeagueId> {
        let settings = league.settings();
        self.write(|| {
            league.entrants().iter().try_for_each(|entrant| self.adopt_entrant(settings.game, entrant))?;
            let namesakes = if fresh { Vec::new() } else { self.leagues_named(&settings.name)? };
            for earlier in namesakes.iter().filter(|earlier| earlier.file.is_some()) {
                if earlier.file == Some(file_key(file)) {
                    self.pin_to_quickjs(earlier.id, league)?;
                }
                let id = earlier.id;
                let stored = self.stored_league(earlier.id)?;
                let table = self.table(earlier.id)?;
                let (gone, changed) = differences(league, &stored, &table);
                let of_players = match (gone.first(), changed.first()) {
                    (_, Some(entrant)) if table.seat_of(&entrant.name).is_ok() => {
                        Some(format!("its player \"{}\" has changed", entrant.name))
                    }
                    (None, None) => None,
                    _ => Some("its list of players has changed".to_owned()),
                };
                let of_settings = league.departure_from(stored.settings());
                let is_own = earlier.file == Some(file_key(file));
                let may_amend = of_settings.is_none();
                match of_settings.or(of_players.filter(|_| !amends)) {
                    None => {
                        gone.iter().try_for_each(|name| self.withdraw(id, name))?;
                        for entrant in changed {
                            if table.seat_of(&entrant.name).is_ok() {
                                self.mend(id, &entrant.name, entrant)
                            } else {
                                self.enter_late(id, entrant)
                            }?;
                        }
                        // They are the players of a file that the user has chosen to run.
                        self.accept_players(id, |entrant| league.entrants().contains(entrant))?;
                        return self.extend(id, league).map(|()| id);
                    }
                    Some(change) if earlier.played > 0 && is_own => {
                        let amend = if may_amend { ", take the change into this one with --amend" } else { "" };
                        let finish = if earlier.is_finished() {
                            String::new()
                        } else {
                            format!(", or finish it as it began with `ringside resume {}`", id.0)
                        };
                        let name = &settings.name;
                        let games = earlier.played;
                        let what = format!("the league \"{name}\" already has {games} games, and {change}");
                        return Err(StoreError::Departed { what, flags: format!("{amend}{finish}") });
                    }
                    Some(_) => {}
                }
            }
            let id = self.create_league(league, Some(file))?;
            if fresh {
                self.draw_identity(id)?;
            }
            Ok(id)
        })
    }

    /// Format 1 stored `runtime = "quickjs"` as it stored no choice, so this is no change of player.
    fn pin_to_quickjs(&self, id: LeagueId, league: &League) -> Result<()> {
        for Entrant { name, program, .. } in league.entrants() {
            let Some(script) = program.script().filter(|script| script.runtime == Runtime::QuickJs) else { continue };
            let unpinned = Program::Script(Script::new(script.source.clone())).hash();
            let sql = "UPDATE entrants SET program = ? WHERE league = ? AND name = ? AND program IN (SELECT id FROM programs WHERE hash = ?)";
            self.execute(sql, params![self.program_id(program)?, id.0, name, unpinned])?;
        }
        Ok(())
    }

    /// Takes over the settings that may change while a league runs.
    pub(super) fn extend(&self, id: LeagueId, league: &League) -> Result<()> {
        let table = self.table(id)?;
        let settings = league.settings();
        self.execute("UPDATE leagues SET settings = ? WHERE id = ?", params![without_openings(settings), id.0])?;
        let games = table.league.settings.games_per_pair..settings.games_per_pair;
        if games.is_empty() {
            return Ok(());
        }
        let (runners, others) = table.gauntlet_sides();
        let cycles = |games| {
            let mut block = settings.games_among([&runners[..], &others].concat(), games);
            if let Block::Cycles(cycles) = &mut block
                && settings.format == Format::Gauntlet
            {
                cycles.seeds = runners.len();
            }
            block
        };
        // Where it can, the first block grows, so that an odd last game still gets its twin.
        match settings.format != Format::Pyramid && table.plan.blocks == [cycles(0..games.start)] {
            true => self.write_block(id, 0, &cycles(0..games.end))?,
            false => self.write_block(id, table.plan.blocks.len(), &cycles(games))?,
        }
        self.count_planned(id)
    }
}

/// The stored players whom the file no longer names, and the file's that are new or changed.
fn differences<'a>(file: &'a League, stored: &League, table: &LeagueTable) -> (Vec<String>, Vec<&'a Entrant>) {
    let is_named = |name: &String| file.entrants().iter().any(|entrant| entrant.name == *name);
    // One that was withdrawn by a command may still stand in the file.
    let changed = file.entrants().iter().filter(|entrant| {
        !stored
            .entrants()
            .iter()
            .any(|known| known.name == entrant.name && (known == *entrant || table.seat_of(&known.name).is_err()))
    });
    (
        table.active_seats().into_iter().map(|seat| table.names[seat].clone()).filter(|name| !is_named(name)).collect(),
        changed.collect(),
    )
}
