//! An engine reads the time from the wall, so it searches less while it waits for a core. Giving that time back
//! keeps it from losing on time, but not from playing worse.

use crate::games::{PerSide, Reason, Side};
use crate::players::{Program, Waiting};
use crate::referee::{Conditions, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StarvedEngine {
    pub side: Side,
    pub share: f64,
    pub lost_on_time: bool,
}

/// The result plays no part, a loss on time aside: to repeat only the games that an engine lost would favour it.
pub fn find(
    conditions: &Conditions,
    programs: PerSide<&Program>,
    waiting: &PerSide<Waiting>,
    verdict: &Verdict,
) -> Option<StarvedEngine> {
    let late_side = verdict.forfeit.as_ref().filter(|_| verdict.reason == Reason::Timeout).map(|forfeit| forfeit.side);
    let starved = Side::BOTH.into_iter().filter_map(|side| {
        let limits = conditions.limits[side];
        let lost_on_time = late_side == Some(side);
        let goes_by_clock = lost_on_time || (limits.depth.is_none() && limits.nodes.is_none());
        (conditions.clock.is_fair() && programs[side].engine().is_some() && goes_by_clock && waiting[side].is_starved())
            .then(|| StarvedEngine { side, share: waiting[side].share(), lost_on_time })
    });
    starved.max_by_key(|engine| engine.lost_on_time)
}
