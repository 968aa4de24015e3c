//! The generalized sequential probability ratio test, after Michel Van den Bergh's notes for Fishtest.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::duel::{NORMALIZED_SCALE, expected_score};
use super::{Duel, Meeting};

/// Stands in for a score that has not occurred, whose logarithm would be infinite.
const NEARLY_NEVER: f64 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Model {
    Logistic,
    Normalized,
    Bayesian,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString)]
pub enum Hypothesis {
    /// The first player leads by `elo0` at most.
    H0,
    /// It leads by `elo1` at least.
    H1,
}

/// What a test takes as one result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sample {
    Game,
    Pair,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
    pub alpha: f64,
    pub beta: f64,
    pub model: Model,
    /// Without it, pairs if there are any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sample: Option<Sample>,
    /// The results of an earlier match, which this one carries on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Meeting>,
}

impl Sprt {
    pub fn between(elo0: f64, elo1: f64) -> Sprt {
        Sprt { elo0, elo1, alpha: 0.05, beta: 0.05, model: Model::Logistic, sample: None, earlier: None }
    }

    pub fn check(&self) -> Result<(), &'static str> {
        if !(-1000.0 < self.elo0 && self.elo0 < self.elo1 && self.elo1 < 1000.0) {
            return Err(say!("sprt-fault-elo"));
        }
        let are_risks = self.alpha > 0.0 && self.beta > 0.0 && self.alpha + self.beta < 1.0;
        are_risks.then_some(()).ok_or_else(|| say!("sprt-fault-risks"))
    }

    pub fn bounds(&self) -> [f64; 2] {
        [libm::log(self.beta / (1.0 - self.alpha)), libm::log((1.0 - self.beta) / self.alpha)]
    }

    pub fn decision(&self, llr: f64) -> Option<Hypothesis> {
        let [lower, upper] = self.bounds();
        (llr <= lower).then_some(Hypothesis::H0).or((llr >= upper).then_some(Hypothesis::H1))
    }

    /// The logarithm of the likelihood ratio. The Bayesian model knows no pairs.
    pub fn llr(&self, meeting: Meeting) -> f64 {
        let meeting = meeting + self.earlier.unwrap_or_default();
        self.llr_of(match (self.model, self.sample) {
            (Model::Bayesian, _) | (_, Some(Sample::Game)) => Duel::of_games(meeting),
            (_, Some(Sample::Pair)) => Duel::of_pairs(meeting),
            (_, None) => Duel::of(meeting),
        })
    }

    fn llr_of(&self, duel: Duel) -> f64 {
        let lacks_a_side = duel.counts[0] == 0.0 || duel.counts.last() == Some(&0.0);
        if duel.samples() == 0.0 || (self.model == Model::Bayesian && lacks_a_side) {
            return 0.0;
        }
        let seen = Duel { counts: duel.counts.iter().map(|count| count.max(NEARLY_NEVER)).collect() };
        let likeliest = |elo: f64| match self.model {
            Model::Logistic => with_mean(&seen, expected_score(elo)),
            Model::Bayesian => {
                let odds = |count: f64| (seen.samples() - count) / count;
                let draw_elo = 200.0 * libm::log10(odds(seen.counts[0]) * odds(seen.counts[2]));
                with_mean(&seen, (expected_score(elo - draw_elo) + expected_score(elo + draw_elo)) / 2.0)
            }
            Model::Normalized => with_strength(&seen, elo / NORMALIZED_SCALE * seen.games_per_sample().sqrt()),
        };
        let under_h0 = likeliest(self.elo0);
        let under_h1 = likeliest(self.elo1);
        (0..seen.counts.len())
            .map(|score| seen.counts[score] * libm::log(under_h1.counts[score] / under_h0.counts[score]))
            .sum()
    }
}

/// The likeliest distribution among those under which `excess` has a mean of 0.
fn constrained(seen: &Duel, excess: &[f64]) -> Duel {
    let (least, most) =
        excess.iter().fold((-1e-9, 1e-9), |(least, most): (f64, f64), &value| (least.min(value), most.max(value)));
    let tilted = |tilt: f64| seen.counts.iter().zip(excess).map(move |(count, value)| count / (1.0 + tilt * value));
    let mut low = -1.0 / most;
    let mut high = -1.0 / least;
    for _ in 0..60 {
        let middle = low.midpoint(high);
        if tilted(middle).zip(excess).map(|(count, value)| count * value).sum::<f64>() > 0.0 {
            low = middle
        } else {
            high = middle
        }
    }
    Duel { counts: tilted(low.midpoint(high)).collect() }
}

fn with_mean(seen: &Duel, mean: f64) -> Duel {
    constrained(seen, &seen.scores().map(|score| score - mean).collect::<Vec<_>>())
}

/// `strength` is the mean's lead over a half, in standard deviations. The constraint is linearized anew in each round.
fn with_strength(seen: &Duel, strength: f64) -> Duel {
    (0..12).fold(Duel { counts: vec![1.0; seen.counts.len()] }, |guess, _| {
        let mean = guess.mean();
        let deviation = guess.spread(guess.mean()).sqrt();
        let excess =
            |score: f64| score - 0.5 - strength * deviation * (1.0 + ((score - mean) / deviation).powi(2)) / 2.0;
        constrained(seen, &seen.scores().map(excess).collect::<Vec<_>>())
    })
}

#[cfg(test)]
mod tests {
    use super::super::duel::tests::assert_near;
    use super::*;

    /// As fastchess computes them.
    #[test]
    fn the_ratio_has_its_known_values() {
        for (counts, model, [elo0, elo1], known) in [
            (&[36027, 68692, 36433][..], Model::Normalized, [0.0, 2.0], 0.92),
            (&[0, 0, 4250], Model::Normalized, [0.0, 10.0], 120.56),
            (&[21184, 40708, 21404], Model::Logistic, [0.5, 2.5], -1.57),
            (&[68526, 128429, 68965], Model::Bayesian, [0.0, 2.0], -1.26),
            (&[365, 16618, 36229, 16974, 390], Model::Normalized, [0.0, 2.0], 2.25),
            (&[223, 9863, 21279, 10037, 246], Model::Logistic, [0.5, 2.5], -3.07),
        ] {
            let duel = Duel { counts: counts.iter().copied().map(f64::from).collect() };
            assert_near(Sprt { model, ..Sprt::between(elo0, elo1) }.llr_of(duel), known);
        }
    }
}
