//! How many games the machine can play at once, judged by how long the players wait for a core.

use std::time::Duration;

use crate::league::{Crowding, FewerGames};
use crate::players::{ClockKind, Waiting};

/// The thinking time, of all tables together, that each judgement rests on.
const SAMPLE: Duration = Duration::from_secs(3);
const CALM_SHARE: f64 = 0.1;
/// After so much calm thinking, one more game at once is tried. Each failed try doubles it.
const FIRST_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, Default)]
pub struct Load {
    wanted: usize,
    clock: ClockKind,
    /// `None` while the machine keeps up.
    allowed: Option<usize>,
    playing: usize,
    sample: Waiting,
    calm_for: Duration,
    cuts: u32,
    is_busy: bool,
    /// Whether the last game that was played again met a busy machine too.
    pub replays_are_futile: bool,
}

impl Load {
    pub fn want(&mut self, tables: usize, clock: ClockKind) {
        self.wanted = tables;
        self.clock = clock;
    }

    fn fewer_games(&self) -> Option<FewerGames> {
        self.allowed.filter(|&allowed| allowed < self.wanted).map(|allowed| FewerGames { allowed, wanted: self.wanted })
    }

    /// `None` while the machine keeps up.
    pub fn crowding(&self) -> Option<Crowding> {
        self.is_busy.then(|| Crowding { clock: self.clock, fewer_games: self.fewer_games(), ..Crowding::default() })
    }

    /// Returns whether a game may begin. If so, [`Load::end_game`] must follow.
    pub fn begin_game(&mut self) -> bool {
        let has_room = self.allowed.is_none_or(|allowed| self.playing < allowed);
        self.playing += usize::from(has_room);
        has_room
    }

    pub fn end_game(&mut self) {
        self.playing -= 1;
    }

    /// Returns whether there is news: the machine has become busy, or fewer games are allowed than before.
    pub fn note(&mut self, waiting: Waiting) -> bool {
        self.sample += waiting;
        // A warning harms nobody and may explain a loss, so it does not wait for a whole sample.
        let is_early_warning = !self.clock.is_fair() && !self.is_busy && self.sample.is_starved();
        if self.sample.wall < SAMPLE && !is_early_warning {
            return false;
        }
        let sample = std::mem::take(&mut self.sample);
        if sample.is_starved() {
            let fitting = ((self.playing as f64 * (1.0 - sample.share())).round() as usize).max(1);
            let is_cut = self.clock.is_fair() && fitting < self.allowed.unwrap_or(self.wanted);
            if is_cut {
                self.allowed = Some(fitting);
                self.cuts += 1;
            }
            self.calm_for = Duration::ZERO;
            return !std::mem::replace(&mut self.is_busy, true) || is_cut;
        }
        self.calm_for = if sample.share() < CALM_SHARE { self.calm_for + sample.wall } else { Duration::ZERO };
        if self.calm_for >= FIRST_PATIENCE * 2_u32.pow(self.cuts.saturating_sub(1).min(8)) {
            self.calm_for = Duration::ZERO;
            self.allowed = self.allowed.map(|allowed| allowed + 1).filter(|&allowed| allowed < self.wanted);
            self.is_busy = self.allowed.is_some();
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waiting(share: f64) -> Waiting {
        Waiting { wall: SAMPLE * 2, queued: (SAMPLE * 2).mul_f64(share) }
    }

    fn eight_tables() -> Load {
        let mut load = Load::default();
        load.want(8, ClockKind::Fair);
        assert!((0..8).all(|_| load.begin_game()));
        load
    }

    #[test]
    fn games_are_cut_to_the_cores_that_they_get_and_only_once() {
        let mut load = eight_tables();
        assert!(!load.note(waiting(0.2)));
        assert!(load.note(waiting(0.75)));
        assert!(!load.note(waiting(0.75)), "the same eight games are still running");
        assert_eq!(load.fewer_games(), Some(FewerGames { allowed: 2, wanted: 8 }));
        (0..7).for_each(|_| load.end_game());
        assert_eq!([load.begin_game(), load.begin_game()], [true, false]);
    }

    #[test]
    fn a_calm_machine_gets_its_games_back() {
        let mut load = eight_tables();
        load.note(waiting(0.3));
        let allowed = [(); 4].map(|()| {
            load.note(waiting(0.0));
            load.fewer_games().map(|games| games.allowed)
        });
        assert_eq!((allowed, load.crowding()), ([Some(6), Some(7), Some(7), None], None));
    }

    #[test]
    fn under_the_wall_clock_there_is_only_a_warning() {
        let mut load = eight_tables();
        load.want(8, ClockKind::Wall);
        assert_eq!((load.note(waiting(0.9)), load.fewer_games()), (true, None));
    }
}
