//! A version's rating, and the verdict on it.

use std::fmt::{Display, Formatter, Result};

use crate::competition::curve::{Change, Interval, Verdict};

/// A last digit would promise more than the games can tell.
fn roughly(elo: f64) -> String {
    let step = if elo.abs() < 20.0 { 1.0 } else { 10.0 };
    signed((elo / step).round() * step)
}

fn signed(elo: f64) -> String {
    match elo.round() as i64 {
        0 => "0".into(),
        whole => format!("{whole:+}"),
    }
}

impl Display for Interval {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let elo = signed(self.elo);
        match (self.low.map(signed), self.high.map(signed)) {
            (Some(low), Some(high)) => out.write_str(&say!("gain-between", elo, low, high)),
            (Some(low), None) => out.write_str(&say!("gain-at-least", low)),
            (None, Some(high)) => out.write_str(&say!("gain-at-most", high)),
            (None, None) => write!(out, "{elo}"),
        }
    }
}

impl Verdict {
    /// Without `old`, the reader knows which version is meant.
    pub fn sentence(&self, new: &str, old: Option<&str>) -> String {
        let names_old = old.is_some();
        let old = old.unwrap_or_default();
        let about = roughly(self.gain.elo);
        match (self.change, self.gain.low.map(roughly), self.gain.high.map(roughly)) {
            (Change::Stronger, Some(low), None) => say!("gain-far-stronger", new, names_old, old, low),
            (Change::Stronger, ..) => say!("gain-stronger", new, names_old, old, about),
            (Change::Weaker, None, Some(high)) => say!("gain-far-weaker", new, names_old, old, high),
            (Change::Weaker, ..) => say!("gain-weaker", new, names_old, old, about),
            (Change::TooClose, Some(low), Some(high)) => say!("gain-too-close", new, names_old, old, about, low, high),
            (Change::TooClose, ..) => say!("gain-one-sided", new, names_old, old),
            (Change::Same, ..) => say!("gain-same", new, names_old, old),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verdict_is_one_plain_sentence() {
        let say = |change, elo, low, high| Verdict { change, gain: Interval { elo, low, high } }.sentence("v3", None);
        assert_eq!(
            say(Change::Stronger, 57.0, Some(21.0), Some(93.0)),
            "v3 is stronger: about +60, and almost certainly above 0"
        );
        assert_eq!(say(Change::Weaker, -900.0, None, Some(-512.0)), "v3 is weaker: almost certainly -510 or less");
        assert_eq!(
            say(Change::TooClose, -0.2, Some(-14.0), Some(26.0)),
            "v3 and the version before are too close to tell: about 0, but it could be -14 or +30"
        );
    }
}
