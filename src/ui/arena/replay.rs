//! A game on show: its record so far, and the position after each turn.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crate::games::{Position, Remark, Setup, Side};
use crate::players::console::{Activity, Console, ConsoleLine};
use crate::referee::{Record, Ruling, Scoresheet, Turn, Verdict};
use crate::runner::LiveGame;
use crate::store::GameId;

/// How often a live game is looked at while its player thinks.
pub const LIVE_REFRESH: Duration = Duration::from_millis(100);

static NEXT_KEY: AtomicU64 = AtomicU64::new(0);

pub struct Replay {
    /// The stored game that this is, or that it branches from.
    pub id: GameId,
    /// Unique to each replay and branch, for caches.
    pub key: u64,
    /// The `key` of the game that this is a line of, or else its own.
    pub family: u64,
    pub sheet: Scoresheet,
    /// For the move list, one for each turn.
    pub labels: Vec<String>,
    pub verdict: Option<Verdict>,
    pub rulings: Vec<Ruling>,
    /// Those of an imported game.
    pub tags: Vec<(String, String)>,
    /// Says what its scripts ran under.
    pub runtimes: Option<String>,
    /// For the last turns, if they are a cycle that was judged.
    remarks: Vec<Remark>,
    pub console: Vec<ConsoleLine>,
    console_read: Option<Instant>,
    /// One more than there are turns. A branch shares those that it has in common with the game.
    positions: Vec<Arc<dyn Position>>,
    live: Option<Arc<LiveGame>>,
    forbids_help: bool,
}

fn remove_thoughts(turn: &mut Turn) {
    turn.thought = None;
    turn.log.clear();
}

impl Replay {
    /// The `id` of a game that belongs to no league.
    pub const UNSTORED: GameId = GameId(0);

    pub fn new(id: GameId, mut sheet: Scoresheet) -> anyhow::Result<Replay> {
        let turns = std::mem::take(&mut sheet.turns);
        let mut replay = Replay::with_positions(id, vec![sheet.start()?.into()], sheet);
        replay.extend(turns)?;
        Ok(replay)
    }

    fn with_positions(id: GameId, positions: Vec<Arc<dyn Position>>, sheet: Scoresheet) -> Replay {
        let key = NEXT_KEY.fetch_add(1, Ordering::Relaxed);
        Replay {
            id,
            key,
            family: key,
            positions,
            sheet,
            labels: Vec::new(),
            verdict: None,
            rulings: Vec::new(),
            tags: Vec::new(),
            runtimes: None,
            remarks: Vec::new(),
            console: Vec::new(),
            console_read: None,
            live: None,
            forbids_help: false,
        }
    }

    /// As far as the game has been played.
    pub fn colour_of(&self, player: Side) -> Side {
        self.position(self.turns()).colour_of(player).unwrap_or(player)
    }

    pub fn of_record(id: GameId, record: Record) -> anyhow::Result<Replay> {
        let runtimes = record.runtimes_sentence();
        let Record { sheet, verdict, console, rulings, tags, .. } = record;
        Ok(Replay { verdict: Some(verdict), console, rulings, tags, runtimes, ..Replay::new(id, sheet)? })
    }

    pub fn of_live(live: Arc<LiveGame>) -> anyhow::Result<Replay> {
        Ok(Replay { live: Some(live.clone()), ..Replay::new(live.id, live.opening.clone())? })
    }

    /// Until the verdict, it holds nothing of what its players thought or logged.
    pub fn forbid_help(&mut self) {
        self.forbids_help = true;
        self.sheet.turns.iter_mut().for_each(remove_thoughts);
    }

    /// Whether a person is playing it for a league.
    pub fn forbids_help(&self) -> bool {
        self.forbids_help
    }

    /// `live` begins with the turns that this has.
    pub fn go_on_as(&mut self, live: Arc<LiveGame>) {
        self.live = Some(live);
    }

    /// The game as it stood after this many turns.
    pub fn sheet_after(&self, turns: usize) -> Scoresheet {
        let Scoresheet { game, setup, names, time, .. } = &self.sheet;
        Scoresheet {
            game: *game,
            setup: setup.clone(),
            names: names.clone(),
            turns: self.sheet.turns[..turns].to_vec(),
            time: *time,
        }
    }

    /// The first `turns` turns, with no result.
    pub fn cut(&self, turns: usize) -> anyhow::Result<Replay> {
        anyhow::ensure!(turns <= self.turns(), say!("arena-game-too-short"));
        let mut cut = Replay::with_positions(self.id, self.positions[..=turns].to_vec(), self.sheet_after(turns));
        cut.family = self.family;
        cut.labels = self.labels[..turns].to_vec();
        cut.judge_cycle();
        Ok(cut)
    }

    /// The first `turns` turns, and then `action`.
    pub fn branch(&self, turns: usize, action: &str) -> anyhow::Result<Replay> {
        let mut position = self.position(turns).duplicate();
        anyhow::ensure!(position.ending().is_none(), say!("arena-no-move-after-end"));
        let side = position.side_to_move();
        let played = position.play(action)?;
        let mut branch = self.cut(turns)?;
        branch.extend(vec![Turn::new(side, played)])?;
        Ok(branch)
    }

    /// The same rules and players, from another position.
    pub fn edited(&self, position: String, side: Side) -> anyhow::Result<Replay> {
        let setup = Setup { position: Some(position), to_move: Some(side), ..self.sheet.setup.clone() };
        Replay::new(self.id, Scoresheet { setup, ..self.sheet_after(0) })
    }

    pub fn extend(&mut self, turns: Vec<Turn>) -> anyhow::Result<()> {
        if turns.is_empty() {
            return Ok(());
        }
        let added = turns.into_iter().try_for_each(|turn| self.add(turn));
        self.judge_cycle();
        added
    }

    /// Only for the last position, since this looks back over the whole game.
    fn judge_cycle(&mut self) {
        self.remarks = self.position(self.turns()).as_board().map(|board| board.remarks()).unwrap_or_default();
    }

    fn add(&mut self, turn: Turn) -> anyhow::Result<()> {
        let mut position = self.position(self.turns()).duplicate();
        let label = position.describe(&turn.action);
        position.replay(&turn.action, turn.effect.as_deref())?;
        self.labels.push(label);
        self.positions.push(position.into());
        self.sheet.turns.push(turn);
        Ok(())
    }

    /// Takes in what has been played since the last call.
    pub fn catch_up(&mut self) {
        let Some(live) = self.live.clone() else { return };
        // In this order, so that a verdict never comes without its last turns.
        let verdict = live.verdict().cloned();
        let abandoned = live.is_abandoned();
        let mut turns = live.turns_after(self.turns());
        if self.forbids_help && verdict.is_some() {
            self.forbids_help = false;
            self.sheet.turns.iter_mut().zip(live.turns_after(0)).for_each(|(bare, whole)| *bare = whole);
        } else if self.forbids_help {
            turns.iter_mut().for_each(remove_thoughts);
        }
        let added = self.extend(turns);
        if verdict.is_some() || abandoned || added.is_err() {
            self.verdict = verdict;
            self.live = None;
        }
        if self.forbids_help {
            return;
        }
        // Copying the lines takes the engines' lock, so not in every frame.
        if !self.is_live() || self.console_read.is_none_or(|read| read.elapsed() >= LIVE_REFRESH / 2) {
            self.console = live.console.lines(true);
            self.console_read = Some(Instant::now());
        }
    }

    pub fn remark(&self, turn: usize) -> Option<&Remark> {
        self.remarks.get((turn + self.remarks.len()).checked_sub(self.turns())?)
    }

    pub fn live_console(&self) -> Option<&Console> {
        self.live.as_ref().map(|live| &*live.console)
    }

    pub fn is_engine(&self, side: Side) -> bool {
        self.console.iter().any(|line| line.side == side)
            || self.sheet.turns.iter().any(|turn| turn.side == side && turn.thought.is_some())
    }

    /// What an engine in a live game is doing.
    pub fn activity(&self, side: Side) -> Option<Activity> {
        self.live_console().filter(|_| self.is_engine(side)).map(|console| console.activity(side))
    }

    /// Whether more turns or a verdict may still come.
    pub fn is_live(&self) -> bool {
        self.live.is_some()
    }

    pub fn turns(&self) -> usize {
        self.sheet.turns.len()
    }

    /// For another thread.
    pub fn shared_position(&self, turns: usize) -> Arc<dyn Position> {
        self.positions[turns].clone()
    }

    /// After this many turns.
    pub fn position(&self, turns: usize) -> &dyn Position {
        &*self.positions[turns]
    }
}
