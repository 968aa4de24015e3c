//! A player's own time: the time on the wall, less what it spent waiting for a core that someone else held.

use std::time::Duration;

use super::process::Usage;

/// The wall limit, for a program that hangs in a way that looks like waiting: past the allowance, it is charged
/// at least this fraction of the time. A program that gets a fiftieth of a core is not touched by it.
const WALL_FACTOR: u32 = 50;
const WALL_ALLOWANCE: Duration = Duration::from_secs(10);

/// How much of some thinking went to waiting for a core that someone else held.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Waiting {
    pub wall: Duration,
    pub queued: Duration,
}

impl Waiting {
    pub fn share(&self) -> f64 {
        self.queued.div_duration_f64(self.wall.max(Duration::from_nanos(1))).min(1.0)
    }

    /// Less than this happens on any machine.
    pub fn is_starved(&self) -> bool {
        self.share() > 0.25 && self.queued >= Duration::from_millis(500)
    }
}

impl std::ops::AddAssign for Waiting {
    fn add_assign(&mut self, more: Waiting) {
        self.wall += more.wall;
        self.queued += more.queued;
    }
}

#[derive(Debug, Default)]
pub struct Stopwatch {
    wall: Duration,
    /// `wall` at the last look.
    looked: Option<Duration>,
    queued: Duration,
    maybe_queued: Duration,
    /// What its work would have taken on its table's cores. So waiting for its own threads excuses nothing.
    worked: Duration,
}

impl Stopwatch {
    pub fn advance(&mut self, time: Duration) {
        self.wall += time;
    }

    pub fn wall(&self) -> Duration {
        self.wall
    }

    pub fn since_look(&self) -> Duration {
        self.wall - self.looked.unwrap_or_default()
    }

    /// Nothing is read when a turn begins, so the first `usage` reaches back before it and counts only so far.
    /// `first_look` is when that one was due.
    pub fn note(&mut self, usage: &Usage, cores: usize, first_look: Duration) {
        let worked = usage.least_time_on(cores);
        let reaches_back = self.looked.is_none() && usage.span > self.wall;
        self.worked += if reaches_back { worked.min(first_look).min(self.wall) } else { worked };
        self.excuse(usage.queued);
        self.maybe_queued = usage.maybe_queued;
        self.looked = Some(self.wall);
    }

    pub fn excuse(&mut self, time: Duration) {
        self.queued = (self.queued + time).min(self.wall);
    }

    fn own_after(&self, queued: Duration) -> Duration {
        let by_wall_limit = self.wall.saturating_sub(WALL_ALLOWANCE) / WALL_FACTOR;
        self.wall.saturating_sub(queued).max(self.worked).max(by_wall_limit).min(self.wall)
    }

    /// Exact for a player that has answered, since it has had a core for that.
    pub fn own(&self) -> Duration {
        self.own_after(self.queued)
    }

    /// For one that has not: it may be waiting for a core even now.
    pub fn own_at_least(&self) -> Duration {
        self.own_after(self.queued + self.maybe_queued)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    /// One look, after a second on the wall.
    fn after_a_second(ran: u64, busiest_thread: u64, queued: u64, cores: usize) -> Stopwatch {
        let usage = Usage {
            span: ms(1000),
            ran: ms(ran),
            busiest_thread: ms(busiest_thread),
            queued: ms(queued),
            ..Usage::default()
        };
        let mut stopwatch = Stopwatch::default();
        stopwatch.advance(ms(1000));
        stopwatch.note(&usage, cores, ms(20));
        stopwatch
    }

    #[test]
    fn work_and_sleep_are_charged_and_waiting_is_not() {
        assert_eq!(after_a_second(100, 100, 900, 1).own(), ms(100));
        assert_eq!(after_a_second(0, 0, 0, 1).own(), ms(1000));
        assert_eq!(after_a_second(50, 50, 450, 4).own(), ms(550));
    }

    #[test]
    fn waiting_for_its_own_threads_excuses_nothing() {
        assert_eq!(after_a_second(2000, 70, 30_000, 2).own(), ms(1000));
        assert_eq!(after_a_second(500, 20, 31_000, 1).own(), ms(500));
    }

    #[test]
    fn a_wait_that_has_not_ended_keeps_the_flag_up_but_excuses_no_answer() {
        let mut stopwatch = after_a_second(100, 100, 0, 1);
        stopwatch.note(&Usage { maybe_queued: ms(800), ..Usage::default() }, 1, ms(20));
        assert_eq!((stopwatch.own_at_least(), stopwatch.own()), (ms(200), ms(1000)));
    }

    #[test]
    fn what_happened_before_the_turn_neither_costs_nor_pays_in_it() {
        let pondering = Usage { span: ms(9000), ran: ms(4000), queued: ms(5000), ..Usage::default() };
        let mut stopwatch = Stopwatch::default();
        stopwatch.advance(ms(50));
        stopwatch.note(&pondering, 1, ms(20));
        assert_eq!(stopwatch.own(), ms(20));
        stopwatch.advance(ms(1000));
        assert_eq!(stopwatch.own(), ms(1000));
    }

    #[test]
    fn a_program_that_only_ever_waits_still_runs_out_of_time() {
        let mut stopwatch = Stopwatch::default();
        stopwatch.advance(ms(110_000));
        stopwatch.excuse(ms(110_000));
        assert_eq!(stopwatch.own_at_least(), ms(2000));
    }
}
