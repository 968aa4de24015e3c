//! Feeds a league's stored games to the files that `match` was asked for.

use std::path::PathBuf;

use crate::competition::Plan;
use crate::formats::game_files::{Entry, GameFiles};
use crate::referee::Record;
use crate::store::{GameRow, LeagueId, Store};

#[derive(Debug, thiserror::Error)]
#[error("{}", say!("desk-stale-match-file", cause, league = league.0))]
pub struct StaleFile {
    pub league: LeagueId,
    pub cause: anyhow::Error,
}

pub struct Feed<'a> {
    store: &'a Store,
    id: LeagueId,
    event: String,
    plan: Plan,
    files: GameFiles,
}

/// The path of a league's ledger, and its owner. A data folder that was copied or received is another owner, so
/// the paths in it are never written to.
fn ledger(store: &Store, id: LeagueId) -> anyhow::Result<(PathBuf, String)> {
    let league = store.league_row(id)?;
    let home = store.home().canonicalize()?;
    let owner = format!("{} {} {}", home.display(), league.created, league.settings.seed);
    Ok((ledger_path(store, id), owner))
}

fn ledger_path(store: &Store, id: LeagueId) -> PathBuf {
    store.home().join("matches").join(format!("league-{}.jsonl", id.0))
}

fn feed(store: &Store, id: LeagueId, files: GameFiles) -> anyhow::Result<Feed<'_>> {
    Ok(Feed { store, id, event: store.league_row(id)?.settings.name, plan: store.plan(id)?, files })
}

/// A league that has files already carries those on.
pub fn begin_game_files(store: &Store, id: LeagueId, mut files: GameFiles) -> anyhow::Result<Feed<'_>> {
    if let Some(feed) = reopen_game_files(store, id)? {
        return Ok(feed);
    }
    let (path, owner) = ledger(store, id)?;
    files.keep_ledger(&path, owner)?;
    feed(store, id, files)
}

/// Brings a match's files up to date. `None` for a league that has none, or whose files another program writes.
fn reopen_game_files(store: &Store, id: LeagueId) -> anyhow::Result<Option<Feed<'_>>> {
    if !ledger_path(store, id).exists() {
        return Ok(None);
    }
    let (path, owner) = ledger(store, id)?;
    let Some(files) = GameFiles::reopen(&path, &owner, |file| Ok(store.refuse_own_file(file)?))? else {
        return Ok(None);
    };
    let mut feed = feed(store, id, files)?;
    for number in feed.files.unfound() {
        for game in store.games_numbered(id, number..number + 1)? {
            feed.pass(&game, &store.game(game.id())?.1, GameFiles::remove_fragment_of)?;
        }
    }
    feed.catch_up()?;
    Ok(Some(feed))
}

/// Runs `play`, which hands over each game that it stores, and keeps the league's files up to date if it has any.
/// A file that cannot be written stops no game: `warn` is told, and a later run makes up for it.
pub fn with_game_files<T>(
    store: &Store,
    id: LeagueId,
    warn: impl Fn(StaleFile),
    play: impl FnOnce(&mut dyn FnMut(&GameRow, &Record)) -> T,
) -> T {
    let warn = |cause| warn(StaleFile { league: id, cause });
    let reopened = reopen_game_files(store, id);
    let was_taken = matches!(reopened, Ok(None));
    let mut feed = reopened.map_err(warn).ok().flatten();
    let outcome = play(&mut |game, record| {
        feed.take_if(|feed| feed.add(game, record).map_err(warn).is_err());
    });
    if was_taken {
        // Another shard may have had the files, and ended first.
        feed = reopen_game_files(store, id).map_err(warn).ok().flatten();
    }
    feed.map_or(Ok(()), Feed::end).unwrap_or_else(warn);
    outcome
}

impl Feed<'_> {
    fn pass(
        &mut self,
        game: &GameRow,
        record: &Record,
        take: fn(&mut GameFiles, &Entry<'_>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let number = game.id().number();
        if u64::from(number) > self.plan.total() {
            self.plan = self.store.plan(self.id)?;
        }
        let round = self.plan.round_of(number);
        take(&mut self.files, &Entry { number, round, event: &self.event, ended: game.ended, record })
    }

    pub fn add(&mut self, game: &GameRow, record: &Record) -> anyhow::Result<()> {
        if self.files.lacks(game.id().number()) { self.pass(game, record, GameFiles::add) } else { Ok(()) }
    }

    fn catch_up(&mut self) -> anyhow::Result<()> {
        let mut missing = Vec::new();
        self.store.each_result(self.id, |number, _, _| missing.extend(self.files.lacks(number).then_some(number)))?;
        missing.into_iter().try_for_each(|number| {
            let (game, record) = self.store.game(self.id.game(number))?;
            self.add(&game, &record)
        })
    }

    /// Adds what other programs have stored meanwhile.
    pub fn end(mut self) -> anyhow::Result<()> {
        let is_finished = self.store.league_row(self.id)?.is_finished();
        self.catch_up()?;
        if is_finished {
            self.files.close();
        }
        Ok(())
    }
}
