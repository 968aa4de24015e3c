//! Whether a bot is too heavy for QuickJS.
//!
//! The measure is the work of its heaviest turn, as the worker counts it, so a busy machine finds what a quiet one does.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use sha2::{Digest, Sha256};

use super::{Runtime, Script, why_no_node};
use crate::games::Game;
use crate::players::TimeControl;
use crate::players::files::hexadecimal;

/// How many times longer QuickJS takes than V8: the most that was measured, on bots that simulate physics.
pub const SLOWDOWN: u64 = 35;

/// A tenth of the usual limit. So much work in one turn is heavy under any limit, and a trial stops at it.
pub(super) const HEAVY_MS: u32 = 200;

/// Under any limit, less than this gains nothing from Node, which has to compile first.
const LIGHT_MS: u32 = 2;

/// How many moves a clock for the whole game is taken to be for.
const MOVES_A_GAME: u32 = 40;

/// What each bot has shown in this process, in its trial and in its games.
static KNOWN: LazyLock<Mutex<HashMap<Subject, Weight>>> = LazyLock::new(Mutex::default);

/// The work of a bot's heaviest turn, in milliseconds of QuickJS on an ordinary computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Weight(pub u32);

/// What a move may take on average.
fn allowance_ms(time: TimeControl) -> u64 {
    match time {
        TimeControl::PerMove { ms } => ms,
        TimeControl::Game { moves, base_ms, increment_ms } => {
            base_ms / u64::from(moves.unwrap_or(MOVES_A_GAME).max(1)) + increment_ms
        }
        TimeControl::Unlimited => super::UNTIMED_LIMIT_MS,
    }
}

impl Weight {
    /// From a tenth of the limit on, since other positions and other computers take longer.
    pub fn is_heavy(self, time: TimeControl) -> bool {
        u64::from(self.0) >= (allowance_ms(time) / 10).clamp(LIGHT_MS.into(), HEAVY_MS.into())
    }

    /// The time that makes up for QuickJS in a league with `usual` time, unless the bot can do with its `own`.
    pub fn scaled_time(self, usual: TimeControl, own: TimeControl) -> Option<TimeControl> {
        let site_ms = allowance_ms(TimeControl::default());
        let scaled = match usual {
            TimeControl::Game { moves, base_ms, increment_ms } if allowance_ms(usual) <= site_ms => {
                TimeControl::Game { moves, base_ms: base_ms * SLOWDOWN, increment_ms: increment_ms * SLOWDOWN }
            }
            _ => TimeControl::PerMove { ms: allowance_ms(usual).min(site_ms) * SLOWDOWN },
        };
        let is_short = own != TimeControl::Unlimited && allowance_ms(own) < allowance_ms(scaled);
        (self.is_heavy(own) && is_short).then_some(scaled)
    }
}

/// All that a bot's weight is known by.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Subject {
    pub(super) source: Arc<str>,
    game: &'static str,
    /// Without `arena`, a bot may fall back on physics of its own.
    pub(super) offer_simulate: bool,
}

fn known() -> MutexGuard<'static, HashMap<Subject, Weight>> {
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Subject {
    /// `None` for a house bot. They are light, or spend their time in `arena`, which is quicker to call from QuickJS.
    pub fn new(script: &Script, game: &'static dyn Game, offer_simulate: bool) -> Option<Subject> {
        let is_house = game.house_bots().iter().any(|house| *house.source == *script.source);
        (!is_house).then(|| Subject { source: script.source.clone(), game: game.id(), offer_simulate })
    }

    /// For keeping its weight between runs.
    pub fn key(&self) -> String {
        let hash = hexadecimal(&Sha256::digest(self.source.as_bytes()));
        format!("{hash} {} {}", self.game, self.offer_simulate)
    }

    pub fn known_weight(&self) -> Option<Weight> {
        known().get(self).copied()
    }

    /// Returns the greatest weight that it has shown.
    pub fn note(&self, weight: Weight) -> Weight {
        *known().entry(self.clone()).and_modify(|known| *known = weight.max(*known)).or_insert(weight)
    }
}

/// For a bot whose runtime is left to Ringside. That never chooses Node without the whole sandbox.
pub(super) fn runtime_for(weight: Weight, time: TimeControl) -> Runtime {
    if weight.is_heavy(time) && why_no_node().is_none() { Runtime::Node } else { Runtime::QuickJs }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn per_move(ms: u64) -> TimeControl {
        TimeControl::PerMove { ms }
    }

    #[test]
    fn a_bot_is_heavy_from_a_tenth_of_its_time() {
        let clock = "4+0.1".parse().unwrap();
        for (time, least) in [(per_move(2000), 200), (per_move(600_000), 200), (per_move(1), 2), (clock, 20)] {
            assert!(Weight(least).is_heavy(time) && !Weight(least - 1).is_heavy(time), "{time}");
        }
    }

    #[test]
    fn a_scaled_time_is_offered_until_the_bot_has_it() {
        let clocks = ["10+0.1", "350+3.5"].map(|text| text.parse().unwrap());
        for [usual, scaled] in [[per_move(2000), per_move(70_000)], [per_move(5000), per_move(70_000)], clocks] {
            assert_eq!(Weight(900).scaled_time(usual, usual), Some(scaled));
            assert_eq!(Weight(900).scaled_time(usual, scaled), None);
            assert_eq!(Weight(1).scaled_time(usual, usual), None);
        }
    }
}
