//! Tuning by simultaneous perturbation (SPSA). Each step pushes all values one way or the other at random, plays the
//! pushed player against its mirror image, and moves toward the winner.

mod outcome;
mod parameter;

use serde::{Deserialize, Serialize};

pub use outcome::{TestScore, TuneOutcome};
pub use parameter::{Parameter, RangeFault};

use super::Meeting;
use crate::games::random::{Random, Stream};

/// Spall's exponents, for how the moves and the pushes shrink.
const ALPHA: f64 = 0.602;
const GAMMA: f64 = 0.101;
/// The share of the steps that holds the first moves back.
const STABILITY: f64 = 0.1;
/// The last push, as a share of a parameter's range.
const LAST_PUSH: f64 = 0.1;

/// After each so many level pairs in a row the push grows by its own size, to find the edge of a plateau.
const LEVEL_PAIRS_TO_WIDEN: u32 = 32;
/// By then the pushes have covered the whole range.
pub const LEVEL_PAIRS_TO_END: u32 = 320;

/// This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spsa {
    /// Each with the value to start from.
    pub parameters: Vec<Parameter>,
    pub steps: u32,
    /// Of games, in each step.
    pub pairs: u32,
    pub seed: u64,
}

/// All that the next step depends on. This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// From 1. The start is 0.
    pub number: u32,
    /// Not rounded.
    pub values: Vec<f64>,
    /// Of the steps just before, in which every pair of games was level.
    pub level_pairs: u32,
    /// In all games so far.
    pub forfeits: u32,
}

/// How one step treats one parameter.
struct Push {
    offset: f64,
    /// For each game that the pushed player leads by.
    gain: f64,
    /// Both players are rounded with the same fraction of a step.
    rounding: f64,
}

impl Spsa {
    pub fn start(&self) -> Step {
        let values = self.parameters.iter().map(|parameter| parameter.value).collect();
        Step { number: 0, values, level_pairs: 0, forfeits: 0 }
    }

    pub fn is_over(&self, last: &Step) -> bool {
        last.number >= self.steps || last.level_pairs >= LEVEL_PAIRS_TO_END
    }

    /// Whether any pair of games so far was not level.
    pub fn has_seen_effect(&self, last: &Step) -> bool {
        last.level_pairs < last.number * self.pairs
    }

    /// Unlike that of any tune's games, since those have 32 bits.
    pub fn test_seed(&self) -> u64 {
        (1 << 32) + u64::from(Random::new(self.seed, Stream::TuningStep(0)).word())
    }

    fn pushes(&self, last: &Step) -> impl Iterator<Item = Push> {
        let mut random = Random::new(self.seed, Stream::TuningStep(last.number + 1));
        let steps = f64::from(self.steps);
        let step = f64::from(last.number + 1);
        // Chance alone then carries a value equally far in a tune of any length: about a fifth of its range.
        let last_rate = 1.0 / (steps * f64::from(self.pairs)).sqrt();
        let widening = f64::from(1 + last.level_pairs / LEVEL_PAIRS_TO_WIDEN);
        self.parameters.iter().map(move |parameter| {
            let last_push = (LAST_PUSH * parameter.width()).max(parameter.step.unwrap_or(0.0) / 2.0);
            let push = last_push * libm::pow(steps / step, GAMMA);
            let slowing = libm::pow((STABILITY * steps + steps) / (STABILITY * steps + step), ALPHA);
            let direction = if random.fraction() < 0.5 { -widening } else { widening };
            let gain = direction * last_rate * last_push * last_push * slowing / push;
            Push { offset: direction * push, gain, rounding: random.fraction() }
        })
    }

    /// The values of the two players of the step after `last`.
    pub fn rivals(&self, last: &Step) -> [Vec<f64>; 2] {
        [1.0, -1.0].map(|side| {
            let pushed = self.pushes(last).zip(&self.parameters).zip(&last.values);
            pushed
                .map(|((push, parameter), value)| parameter.round(value + side * push.offset, push.rounding))
                .collect()
        })
    }

    /// `meeting` is as the first of the rivals sees it.
    pub fn advance(&self, last: &Step, meeting: Meeting, forfeits: u32) -> Step {
        let lead = f64::from(meeting.tally.wins) - f64::from(meeting.tally.losses);
        let moved = self.pushes(last).zip(&self.parameters).zip(&last.values);
        let values =
            moved.map(|((push, parameter), value)| (value + push.gain * lead).clamp(parameter.min, parameter.max));
        let level_pairs = if meeting.pairs[2] == self.pairs { last.level_pairs + self.pairs } else { 0 };
        Step { number: last.number + 1, values: values.collect(), level_pairs, forfeits: last.forfeits + forfeits }
    }

    /// The values that a player would get after this step. One that never moved keeps all its digits.
    pub fn values_after(&self, step: &Step) -> Vec<f64> {
        let values = self.parameters.iter().zip(&step.values);
        values
            .map(|(parameter, &value)| if value == parameter.value { value } else { parameter.nearest(value) })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::duel::expected_score;
    use super::super::{Crosstable, Tally, Twins};
    use super::*;
    use crate::games::{GameResult, PerSide};

    /// Against a model in which `elo` is the strength of some values. Equal players split a pair, as on one seed.
    fn tune(parameters: Vec<Parameter>, elo: impl Fn(&[f64]) -> f64) -> (Spsa, Step) {
        let spsa = Spsa { parameters, steps: 300, pairs: 8, seed: 1 };
        let mut luck = Random::new(7, Stream::Layout);
        let mut last = spsa.start();
        while !spsa.is_over(&last) {
            let rivals = spsa.rivals(&last);
            for (parameter, &value) in rivals.iter().flat_map(|values| spsa.parameters.iter().zip(values)) {
                assert_eq!(parameter.check_value(value), Ok(()));
            }
            let mut results = Crosstable::new(2);
            let mut twins = Twins::default();
            for game in 0..2 * spsa.pairs {
                let seats = if game % 2 == 0 { [0, 1] } else { [1, 0] };
                let lead = elo(&rivals[seats[0]]) - elo(&rivals[seats[1]]);
                let first_wins = lead == 0.0 || luck.fraction() < expected_score(lead);
                let result = if first_wins { GameResult::First } else { GameResult::Second };
                twins.add(&mut results, game, Some(game ^ 1), PerSide(seats), Tally::of(result));
            }
            last = spsa.advance(&last, results.meeting(0, 1), 0);
        }
        (spsa, last)
    }

    fn parameter([value, min, max]: [f64; 3], step: Option<f64>) -> Parameter {
        Parameter { name: "p".into(), value, min, max, step }
    }

    #[test]
    fn values_of_any_scale_end_near_their_best() {
        let parameters = vec![parameter([0.01, 0.0, 0.1], None), parameter([900.0, -1000.0, 1000.0], Some(50.0))];
        let elo = |values: &[f64]| -800.0 * (((values[0] - 0.07) / 0.1).powi(2) + (values[1] / 2000.0).powi(2));
        let (spsa, last) = tune(parameters, elo);
        assert!(elo(&spsa.start().values) < -400.0 && elo(&spsa.values_after(&last)) > -15.0, "{last:?}");
    }

    #[test]
    fn a_start_on_a_plateau_is_left() {
        let (_, last) = tune(vec![parameter([0.0, 0.0, 1.0], None)], |values| (values[0] - 0.6).max(0.0) * 1000.0);
        assert!(last.values[0] > 0.9, "{last:?}");
    }

    #[test]
    fn values_that_do_nothing_stay_and_the_tune_ends_early() {
        let (spsa, last) = tune(vec![parameter([0.123_456_7, 0.0, 1.0], None)], |_| 0.0);
        assert_eq!((last.number, spsa.has_seen_effect(&last)), (40, false));
        assert_eq!(spsa.values_after(&last), [0.123_456_7]);
    }
}
