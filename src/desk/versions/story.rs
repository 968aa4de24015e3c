//! What a bot's versions have scored against its field.

use super::field::field_of;
use crate::analysis::check::Severity;
use crate::competition::curve::{Interval, SeedScores, Verdict};
use crate::competition::{Seat, Tally};
use crate::games::PerSide;
use crate::store::fields::Field;
use crate::store::{self, Bot, BotId, LeagueId, LeagueRow, Store};

pub struct Story {
    pub bot: Bot,
    pub field: Field,
    /// The newest first.
    pub versions: Vec<Entry>,
}

/// One version.
pub struct Entry {
    pub number: u32,
    pub hash: String,
    /// Seconds since 1970.
    pub created: i64,
    pub note: String,
    pub has_fault: bool,
    /// The first version that had the same program. The two share their games.
    pub same_as: Option<u32>,
    pub results: Option<FieldResults>,
    /// Only once its league is finished, since a verdict that is looked at game after game errs more often.
    pub comparison: Option<Comparison>,
}

pub struct FieldResults {
    pub league: LeagueRow,
    pub rating: Option<Interval>,
    /// Each opponent's seat and name, and the version's results against it.
    pub meetings: Vec<(Seat, String, Tally)>,
    scores: SeedScores,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The nearest older version that has played all its games.
    pub against: u32,
    pub verdict: Verdict,
    pub sentence: String,
}

impl Story {
    pub fn version(&self, number: u32) -> Option<&Entry> {
        self.versions.iter().find(|entry| entry.number == number)
    }

    pub fn lacks_games(&self, entry: &Entry) -> bool {
        !entry.has_fault
            && entry.finished().is_none_or(|results| results.league.settings.games_per_pair < self.field.games)
    }
}

impl Entry {
    /// Its note on one line, or else what can be said without one.
    pub fn summary(&self) -> String {
        match self.same_as {
            Some(number) if self.note.is_empty() => say!("desk-version-same-as", number),
            _ => Vec::from_iter(self.note.split_whitespace()).join(" "),
        }
    }

    pub fn rating(&self) -> Option<Interval> {
        self.results.as_ref()?.rating
    }

    pub fn finished(&self) -> Option<&FieldResults> {
        self.results.as_ref().filter(|results| results.league.is_finished())
    }

    fn compare(&self, older: &[Entry]) -> Option<Comparison> {
        let (against, old) = older.iter().find_map(|entry| Some((entry.number, entry.finished()?)))?;
        let verdict = self.finished()?.scores.verdict_against(&old.scores)?;
        let old_name = (against + 1 != self.number).then(|| format!("v{against}"));
        Some(Comparison {
            against,
            verdict,
            sentence: crate::words::full_stop(verdict.sentence(&format!("v{}", self.number), old_name.as_deref())),
        })
    }
}

/// The version has seat 0.
fn field_results(store: &Store, id: LeagueId) -> store::Result<FieldResults> {
    let table = store.table(id)?;
    let mut games = Vec::new();
    store.each_result(id, |number, PerSide([first, _]), result| {
        let tally = if first == 0 { Tally::of(result) } else { Tally::of(result).reversed() };
        games.extend(table.plan.fixture(number).map(|fixture| (fixture.opening, tally)));
    })?;
    let opponents = table.names.iter().enumerate().skip(1);
    let meetings = Vec::from_iter(opponents.map(|(seat, name)| (seat, name.clone(), table.results.between(0, seat))));
    let scores = SeedScores::new(2 * meetings.len() as u32, games);
    Ok(FieldResults { league: table.league, rating: scores.rating(), meetings, scores })
}

pub fn story(store: &Store, id: BotId) -> store::Result<Story> {
    store.snapshot(|| {
        let bot = store.bot(id)?;
        let field = field_of(store, &bot)?;
        let leagues = store.field_leagues(id, &field)?;
        let stored = store.versions(id)?;
        let mut versions = Vec::new();
        for version in &stored {
            let first_alike = stored.iter().rfind(|other| other.hash == version.hash).map(|other| other.number);
            versions.push(Entry {
                number: version.number,
                hash: version.hash.clone(),
                created: version.created,
                note: version.note.clone(),
                has_fault: version.report.as_ref().is_some_and(|report| report.worst() == Severity::Fault),
                same_as: first_alike.filter(|&number| number != version.number),
                results: leagues.get(&version.hash).map(|&league| field_results(store, league)).transpose()?,
                comparison: None,
            });
        }
        for place in 0..versions.len() {
            versions[place].comparison = versions[place].compare(&versions[place + 1..]);
        }
        Ok(Story { bot, field, versions })
    })
}
