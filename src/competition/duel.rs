//! How much stronger one player is than another, from their games alone.

use std::f64::consts::{LN_10, SQRT_2};

use serde::Serialize;

use super::Meeting;

/// Standard errors to either side of a 95% interval.
pub const CONFIDENCE: f64 = 1.959_963_984_540_054;
/// Normalized Elo for each standard deviation of one game.
pub const NORMALIZED_SCALE: f64 = 800.0 / LN_10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub margin: f64,
}

/// How often each score came about. A sample is one game, or a pair of twins.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// From the worst score to the best.
    pub counts: Vec<f64>,
}

pub fn normal_cdf(deviations: f64) -> f64 {
    0.5 * libm::erfc(-deviations / SQRT_2)
}

pub fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + libm::pow(10.0, -elo / 400.0))
}

impl Duel {
    pub fn of_games(Meeting { tally, .. }: Meeting) -> Duel {
        Duel { counts: [tally.losses, tally.draws, tally.wins].map(f64::from).into() }
    }

    pub fn of_pairs(Meeting { pairs, .. }: Meeting) -> Duel {
        Duel { counts: pairs.map(f64::from).into() }
    }

    /// By pairs if there are any, since twins are not independent.
    pub fn of(meeting: Meeting) -> Duel {
        if meeting.pairs == [0; 5] { Duel::of_games(meeting) } else { Duel::of_pairs(meeting) }
    }

    pub fn games_per_sample(&self) -> f64 {
        (self.counts.len() / 2) as f64
    }

    pub fn samples(&self) -> f64 {
        self.counts.iter().sum()
    }

    /// From 0 to 1.
    pub fn scores(&self) -> impl Iterator<Item = f64> + use<> {
        let steps = self.counts.len() - 1;
        (0..=steps).map(move |step| step as f64 / steps as f64)
    }

    pub fn mean(&self) -> f64 {
        self.scores().zip(&self.counts).map(|(score, count)| score * count).sum::<f64>() / self.samples()
    }

    /// The mean square of a sample's distance from `centre`.
    pub fn spread(&self, centre: f64) -> f64 {
        self.scores().zip(&self.counts).map(|(score, count)| (score - centre).powi(2) * count).sum::<f64>()
            / self.samples()
    }

    fn error(&self) -> f64 {
        (self.spread(self.mean()) / self.samples()).sqrt()
    }

    fn estimate(&self, scale: impl Fn(f64) -> f64) -> Estimate {
        let mean = self.mean();
        let margin = CONFIDENCE * self.error();
        Estimate { value: scale(mean), margin: (scale(mean + margin) - scale(mean - margin)) / 2.0 }
    }

    /// Not finite after a clean sweep.
    pub fn elo(&self) -> Estimate {
        self.estimate(|score| 400.0 * libm::log10(score / (1.0 - score)))
    }

    pub fn normalized_elo(&self) -> Estimate {
        let deviation = (self.spread(self.mean()) * self.games_per_sample()).sqrt();
        self.estimate(|score| (score - 0.5) / deviation * NORMALIZED_SCALE)
    }

    /// The likelihood of superiority, from 0 to 1.
    pub fn superiority(&self) -> f64 {
        if self.mean() == 0.5 { 0.5 } else { normal_cdf((self.mean() - 0.5) / self.error()) }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    #[track_caller]
    pub fn assert_near(found: f64, known: f64) {
        assert!((found / known - 1.0).abs() < 0.01, "{found} is not within 1% of {known}");
    }

    /// As fastchess computes them.
    #[test]
    fn elo_and_superiority_have_their_known_values() {
        for (counts, known) in [
            (vec![96.0, 111.0, 136.0], [40.70, 30.43, 49.77, 36.77, 0.9960]),
            (vec![332.0, 433.0, 498.0, 333.0, 334.0], [-8.64, 10.33, -9.17, 10.96, 0.0505]),
        ] {
            let duel = Duel { counts };
            let elo = duel.elo();
            let normalized = duel.normalized_elo();
            let found = [elo.value, elo.margin, normalized.value, normalized.margin, duel.superiority()];
            found.into_iter().zip(known).for_each(|(found, known)| assert_near(found, known));
        }
    }
}
