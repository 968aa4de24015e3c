use serde::{Deserialize, Serialize};

/// A tuned value is given to a thousandth of its range, or finer.
const FINEST_SHARE: f64 = 1e-3;

/// Below this, whole numbers are exact and no sum of two values overflows.
const LARGEST: f64 = 1e15;

/// A number of a player's that may be changed. This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    pub value: f64,
    pub min: f64,
    pub max: f64,
    /// With it, a value is `min` and a whole number of steps.
    pub step: Option<f64>,
}

/// Why some numbers make no parameter. This is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RangeFault {
    TooLarge,
    EmptyRange,
    BadStep,
    OutsideRange,
    BetweenSteps,
}

/// Without the dust that binary fractions leave, so that 3 × 0.1 is 0.3.
fn clean(number: f64) -> f64 {
    format!("{number:.14e}").parse().unwrap_or(number) + 0.0
}

impl Parameter {
    pub fn checked(self) -> Result<Parameter, RangeFault> {
        if ![self.value, self.min, self.max].iter().all(|number| number.abs() < LARGEST) {
            Err(RangeFault::TooLarge)
        } else if self.min >= self.max {
            Err(RangeFault::EmptyRange)
        } else if !self.step.is_none_or(|step| step > 0.0 && step <= clean(self.width())) {
            Err(RangeFault::BadStep)
        } else {
            self.check_value(self.value).map(|()| self)
        }
    }

    pub fn check_value(&self, value: f64) -> Result<(), RangeFault> {
        if !(self.min..=self.max).contains(&value) {
            Err(RangeFault::OutsideRange)
        } else if self.step.is_some_and(|step| (self.nearest(value) - value).abs() > step * 1e-9) {
            Err(RangeFault::BetweenSteps)
        } else {
            Ok(())
        }
    }

    pub fn width(&self) -> f64 {
        self.max - self.min
    }

    /// From 0 at `min` to 1 at `max`.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.min) / self.width()
    }

    /// The closest value that it can take, with no more digits than matter.
    pub fn nearest(&self, value: f64) -> f64 {
        self.round(value, 0.5)
    }

    /// Rounds down after adding `fraction` of a step.
    pub(super) fn round(&self, value: f64, fraction: f64) -> f64 {
        let grain = self.step.unwrap_or_else(|| libm::exp10(libm::log10(self.width() * FINEST_SHARE).floor()));
        let origin = if self.step.is_some() { self.min } else { 0.0 };
        let mut grains = ((value - origin) / grain + fraction).floor();
        if self.step.is_some() {
            grains = grains.clamp(0.0, (self.width() / grain + 1e-9).floor());
        }
        let decimals = |number: f64| number.to_string().split_once('.').map_or(0, |(_, digits)| digits.len());
        let decimals = decimals(clean(grain)).max(decimals(origin));
        let rounded = origin + grains * grain;
        (format!("{rounded:.decimals$}").parse().unwrap_or(rounded) + 0.0).clamp(self.min, self.max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parameter([value, min, max]: [f64; 3], step: Option<f64>) -> Parameter {
        Parameter { name: "p".into(), value, min, max, step }
    }

    #[test]
    fn a_value_is_rounded_to_its_steps_or_to_a_few_digits_and_stays_in_its_range() {
        let tenths = parameter([0.0, -0.3, 0.75], Some(0.1));
        let rounded = [0.01, 0.29, 9.0, -9.0].map(|value| tenths.nearest(value).to_string());
        assert_eq!(rounded, ["0", "0.3", "0.7", "-0.3"]);
        let free = parameter([1.0, 0.5, 1.6], None);
        assert_eq!([1.234_567, 2.0].map(|value| free.nearest(value)), [1.235, 1.6]);
    }

    #[test]
    fn numbers_that_make_no_parameter_are_refused() {
        for (numbers, step, fault) in [
            ([f64::NAN, 0.0, 1.0], None, RangeFault::TooLarge),
            ([1.0, 1.0, 1.0], None, RangeFault::EmptyRange),
            ([1.0, 0.0, 1.0], Some(0.0), RangeFault::BadStep),
            ([2.0, 0.0, 1.0], None, RangeFault::OutsideRange),
            ([1.5, 0.0, 3.0], Some(1.0), RangeFault::BetweenSteps),
        ] {
            assert_eq!(parameter(numbers, step).checked(), Err(fault));
        }
        assert!(parameter([0.3, 0.1, 0.3], Some(0.2)).checked().is_ok());
    }
}
