//! The players of two copies of a league, joined seat by seat.

use rusqlite::params;

use super::conflict::{Conflict, Divergence};
use crate::games::to_json_text;
use crate::league::{Entrant, Terms};
use crate::players::Program;
use crate::store::columns::Json;
use crate::store::roster::name_stem;
use crate::store::{LeagueId, Result, Store};

/// A seat, with all that has happened to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: String,
    /// The oldest first. An imported player has none.
    pub versions: Vec<Program>,
    terms: Terms,
    pub has_withdrawn: bool,
}

/// An engine may have another path on another machine, but a script is the same everywhere.
fn is_alike(one: &Program, other: &Program) -> bool {
    match one.script().zip(other.script()) {
        Some((one, other)) => one.source == other.source,
        None => one.kind() == other.kind(),
    }
}

impl Member {
    pub fn entrant(&self) -> Option<Entrant> {
        Some(Entrant { name: self.name.clone(), program: self.versions.last()?.clone(), terms: self.terms.clone() })
    }

    /// Whether this is `earlier` after a mended version has taken its name to a new seat.
    fn is_retired_form_of(&self, earlier: &Member) -> bool {
        self.has_withdrawn
            && !earlier.has_withdrawn
            && self.versions.len() >= earlier.versions.len()
            && name_stem(&self.name) == name_stem(&earlier.name)
    }

    fn join(&self, theirs: &Member) -> Option<Member> {
        let named = if self.name == theirs.name || self.is_retired_form_of(theirs) {
            self
        } else {
            theirs.is_retired_form_of(self).then_some(theirs)?
        };
        if !self.versions.iter().zip(&theirs.versions).all(|(ours, theirs)| is_alike(ours, theirs)) {
            return None;
        }
        let later = if theirs.versions.len() > self.versions.len() { theirs } else { self };
        let has_withdrawn = self.has_withdrawn || theirs.has_withdrawn;
        let terms = Terms { author: later.terms.author.clone().filter(|_| !has_withdrawn), ..later.terms.clone() };
        Some(Member { name: named.name.clone(), versions: later.versions.clone(), terms, has_withdrawn })
    }
}

pub fn join(ours: &[Member], theirs: &[Member]) -> std::result::Result<Vec<Member>, Divergence> {
    let shared =
        ours.iter().zip(theirs).map(|(ours, theirs)| ours.join(theirs).ok_or(Divergence::Player(ours.name.clone())));
    let late_entries = ours.iter().skip(theirs.len()).chain(theirs.iter().skip(ours.len()));
    shared.chain(late_entries.cloned().map(Ok)).collect()
}

pub fn mended_twice(ours: &[Member], theirs: &[Member]) -> Vec<Conflict> {
    let differs = |(ours, theirs): &(&Member, &Member)| {
        ours.versions.len() > 1
            && ours.versions.len() == theirs.versions.len()
            && ours.versions.last() != theirs.versions.last()
    };
    ours.iter().zip(theirs).filter(differs).map(|(ours, _)| Conflict::MendedTwice(ours.name.clone())).collect()
}

impl Store {
    pub(super) fn members(&self, id: LeagueId) -> Result<Vec<Member>> {
        let sql = "SELECT name, body, terms, withdrawn FROM entrants LEFT JOIN programs ON id = program WHERE league = ? ORDER BY seat";
        let mut members = self.rows(sql, [id.0], |row| {
            let (name, program, Json(terms), has_withdrawn): (_, Option<Json<Program>>, _, _) = row.try_into()?;
            Ok(Member { name, versions: program.map(|json| json.0).into_iter().collect(), terms, has_withdrawn })
        })?;
        let sql = "SELECT seat, body FROM replaced_programs JOIN programs ON id = program WHERE league = ? ORDER BY place DESC";
        for (seat, Json(program)) in self.rows::<(u32, Json<Program>)>(sql, [id.0], |row| row.try_into())? {
            if let Some(member) = members.get_mut(seat as usize) {
                member.versions.insert(0, program);
            }
        }
        Ok(members)
    }

    /// A version that was not there `before` is marked as received.
    pub(super) fn write_members(&self, id: LeagueId, before: &[Member], members: &[Member]) -> Result<()> {
        for (seat, member) in members.iter().enumerate().filter(|&(seat, member)| before.get(seat) != Some(member)) {
            let is_received = before.get(seat).is_none_or(|known| known.versions != member.versions);
            let mut programs =
                member.versions.iter().map(|program| self.program_id(program)).collect::<Result<Vec<_>>>()?;
            let sql = "INSERT INTO entrants (league, seat, name, program, terms, withdrawn, received, changed)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, (SELECT revision FROM leagues WHERE id = ?1))
                ON CONFLICT DO UPDATE SET name = ?3, program = ?4, terms = ?5, withdrawn = ?6, received = received OR ?7,
                                          changed = excluded.changed";
            let seat = seat as u32;
            let terms = to_json_text(&member.terms);
            self.execute(
                sql,
                params![id.0, seat, member.name, programs.pop(), terms, member.has_withdrawn, is_received],
            )?;
            for (place, program) in (0u32..).zip(programs) {
                self.execute(
                    "INSERT OR REPLACE INTO replaced_programs VALUES (?, ?, ?, ?)",
                    params![id.0, seat, place, program],
                )?;
            }
        }
        Ok(())
    }
}
