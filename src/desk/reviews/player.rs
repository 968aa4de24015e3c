//! Why one player of a league loses.

use std::collections::BTreeSet;

use anyhow::{Context, ensure};

use super::{kept, review_by};
use crate::analysis::review::openings::Openings;
use crate::analysis::review::sums::{ReviewSums, Weakness};
use crate::competition::{Seat, Tally};
use crate::games::{GameResult, PerSide, Side};
use crate::players::Waiter;
use crate::referee::Record;
use crate::store::reviews::{Losses, Reviewer};
use crate::store::{self, GameFilter, GameId, GameRow, LeagueId, Store};

/// How many of a player's games are reviewed, unless the user asks for more.
pub const USUAL_GAMES: u32 = 20;

#[derive(Clone, Copy, PartialEq)]
pub struct Subject {
    pub league: LeagueId,
    pub seat: Seat,
}

/// Which games are to have a review, and whose.
#[derive(Clone, Copy, PartialEq)]
pub struct Scope {
    /// Its losses come first, then its draws.
    pub games: u32,
    pub reviewer: Option<Reviewer>,
    /// Whether their stored reviews are made again.
    pub is_fresh: bool,
}

#[derive(Clone, Default)]
pub struct Timing {
    pub turns: u32,
    pub total_ms: f64,
    pub longest_ms: f64,
}

impl Timing {
    pub fn mean_ms(&self) -> f64 {
        self.total_ms / f64::from(self.turns.max(1))
    }
}

#[derive(Clone, Default)]
pub struct PlayerReport {
    /// Of all its games.
    pub by_side: PerSide<Tally>,
    /// By seat.
    pub by_opponent: Vec<Tally>,
    pub losses: Vec<Losses>,
    /// `timing` and `openings` are from this many.
    pub games_read: u32,
    pub timing: Timing,
    pub openings: Openings,
    /// Of each of its games that has a review.
    pub sums: ReviewSums,
    /// The games of the scope that have none yet, in the order in which they get one.
    pub waiting: Vec<GameId>,
}

/// What is told while games are reviewed.
pub enum Advance<'a> {
    /// So many of the turns of the game at hand are done.
    Turn {
        done: usize,
        of: usize,
    },
    Game(&'a PlayerReport),
}

impl Subject {
    fn side_in(self, row: &GameRow) -> Side {
        if row.seats[Side::First] == self.seat { Side::First } else { Side::Second }
    }

    fn games(self, store: &Store, result: Option<GameResult>, most: u32) -> store::Result<Vec<GameRow>> {
        store.games_matching(self.league, GameFilter { player: Some(self.seat), opponent: None, result }, 0..most)
    }

    fn losses_first(self, store: &Store, most: u32) -> store::Result<Vec<GameId>> {
        let mut chosen = Vec::new();
        for result in [GameResult::Second, GameResult::Draw, GameResult::First, GameResult::Unknown] {
            chosen.extend(self.games(store, Some(result), most - chosen.len() as u32)?.iter().map(GameRow::id));
        }
        Ok(chosen)
    }

    /// All that needs no new review. Its first `most_read` games are read, and each is shown to `visit`.
    pub fn read(
        self,
        store: &Store,
        scope: Scope,
        most_read: u32,
        waiter: &Waiter,
        visit: &mut dyn FnMut(&Record, Side),
    ) -> anyhow::Result<PlayerReport> {
        let Subject { league, seat } = self;
        let everyone = Vec::from_iter(0..store.league_row(league)?.players as Seat);
        let mut report = PlayerReport {
            by_side: store.tally_by_side(league, seat, None)?,
            by_opponent: store.cells(league, &[seat], &everyone)?.concat(),
            losses: store.losses_by_reason(league, seat)?,
            ..PlayerReport::default()
        };
        let record_of = |game| {
            ensure!(!waiter.is_cancelled(), say!("desk-reading-stopped"));
            Ok(store.game(game)?)
        };
        for row in self.games(store, None, most_read)? {
            let (_, record) = record_of(row.id())?;
            report.count_game(row.id(), &record, self.side_in(&row));
            visit(&record, self.side_in(&row));
        }
        for game in self.losses_first(store, scope.games)? {
            if scope.is_fresh || kept(store, game, scope.reviewer)?.is_none() {
                report.waiting.push(game);
            }
        }
        let waiting = BTreeSet::from_iter(report.waiting.iter().copied());
        for game in store.reviewed_games(league, seat)?.into_iter().filter(|game| !waiting.contains(game)) {
            let Some(review) = store.review(game)? else { continue };
            let (row, record) = record_of(game)?;
            report.sums.add(game.0, &record.sheet, self.side_in(&row), &review)?;
        }
        Ok(report)
    }

    /// Each review is stored as soon as it is made, so a stop loses only the game at hand.
    pub fn review_waiting(
        self,
        store: &Store,
        report: &mut PlayerReport,
        reviewer: Option<Reviewer>,
        waiter: &Waiter,
        tell: &mut dyn FnMut(Advance<'_>),
    ) -> anyhow::Result<()> {
        while let Some(&game) = report.waiting.first() {
            let (row, Record { sheet, .. }) = store.game(game)?;
            let of = sheet.turns.len();
            let review = review_by(store, Some(game), &sheet, reviewer, waiter, &mut |review| {
                tell(Advance::Turn { done: review.turns.len(), of })
            });
            let review = review.with_context(|| say!("desk-game-not-reviewed", game = game.0))?;
            report.sums.add(game.0, &sheet, self.side_in(&row), &review)?;
            report.waiting.remove(0);
            tell(Advance::Game(report));
        }
        Ok(())
    }
}

impl PlayerReport {
    fn count_game(&mut self, game: GameId, record: &Record, side: Side) {
        for turn in record.sheet.turns.iter().filter(|turn| turn.side == side && !turn.book) {
            self.timing.turns += 1;
            self.timing.total_ms += turn.ms;
            self.timing.longest_ms = self.timing.longest_ms.max(turn.ms);
        }
        self.openings.add(game.0, record, side);
        self.games_read += 1;
    }

    /// With imported games whose result is unknown, as far as they were read.
    pub fn played(&self) -> u32 {
        self.by_side.0.into_iter().sum::<Tally>().played().max(self.games_read)
    }

    pub fn weakness(&self) -> Weakness {
        self.sums.weakness(&Vec::from_iter(self.losses.iter().map(|losses| (losses.reason, losses.count))))
    }
}
