//! Waiting for a core, worked out from CPU time where the system does not count it.

use std::time::Duration;

use super::Usage;

/// A program that wants a core gets one within this time on any system. One that used none was asleep.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Estimate {
    /// Put down to waiting since the program last ran.
    unconfirmed: Duration,
}

impl Estimate {
    /// For `free_core` of the `span`, it cannot have lacked a core.
    pub fn usage(&mut self, span: Duration, ran: Duration, free_core: Duration) -> Usage {
        let lacking = span.saturating_sub(ran + free_core);
        let mut usage =
            Usage { span, ran, cores_wanted: ran.div_duration_f64(span).round() as usize, ..Usage::default() };
        if ran.is_zero() {
            self.unconfirmed += lacking;
            usage.maybe_queued = self.unconfirmed.min(LONGEST_WAIT);
        } else {
            let earlier = std::mem::take(&mut self.unconfirmed);
            usage.queued = lacking + if earlier <= LONGEST_WAIT { earlier } else { Duration::ZERO };
        }
        usage
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn time_without_a_core_is_waiting_only_while_no_core_is_free() {
        let mut estimate = Estimate::default();
        assert_eq!(estimate.usage(SECOND, SECOND / 10, Duration::ZERO).queued, SECOND * 9 / 10);
        assert_eq!(estimate.usage(SECOND, SECOND / 10, SECOND).queued, Duration::ZERO);
    }

    #[test]
    fn a_long_stretch_without_work_is_sleep_even_on_a_full_machine() {
        let mut estimate = Estimate::default();
        assert_eq!(estimate.usage(SECOND * 2, Duration::ZERO, Duration::ZERO).maybe_queued, SECOND * 2);
        assert_eq!(estimate.usage(SECOND, SECOND, Duration::ZERO).queued, SECOND * 2);
        assert_eq!(estimate.usage(SECOND * 9, Duration::ZERO, Duration::ZERO).maybe_queued, LONGEST_WAIT);
        assert_eq!(estimate.usage(SECOND, SECOND, Duration::ZERO).queued, Duration::ZERO);
    }
}
