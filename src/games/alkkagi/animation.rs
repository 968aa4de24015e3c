//! A recorded shot, frame by frame.

use super::Board;
use super::physics::{self, Frame, Trace, Vector, members};
use super::shot::Shot;

/// Plays `shot` from `before` with the plain loop, and bends the result so that it ends exactly on `after`.
///
/// Today the two differ only by rounding. If the physics is ever corrected, the record still wins.
pub fn animate(before: &Board, shot: Shot, after: &Board) -> Trace {
    let start = &before.stones.field;
    let recorded = &after.stones.field;
    let mut trace = physics::trace(start, shot.slot(), shot.velocity());
    let last = trace.frames.len() - 1;
    let computed = trace.frames[last].field.clone();
    trace.exits.retain(|exit| !recorded.is_alive(exit.slot));
    for slot in members(start.alive) {
        let from = computed.centre(slot);
        let to = recorded.centre(slot);
        let error = Vector { x: to.x - from.x, y: to.y - from.y };
        for (index, Frame { field, .. }) in trace.frames.iter_mut().enumerate() {
            let centre = field.centre(slot);
            let share = index as f64 / last as f64;
            field.place(slot, Vector { x: centre.x + error.x * share, y: centre.y + error.y * share });
            field.alive |= recorded.alive & (1 << slot);
        }
        if computed.is_alive(slot) && !recorded.is_alive(slot) {
            trace.exits.push(physics::Exit { frame: last, slot });
        }
    }
    trace.frames[last].field = recorded.clone();
    trace
}

/// For each stone that moved: its id, whether it fell, and `[step, x, y]` in tenths, at every other step while it moved.
pub fn paths(before: &Board, trace: &Trace) -> serde_json::Value {
    let last = trace.frames.len() - 1;
    let path = |slot: usize| {
        let place = |frame: usize| trace.frames[frame].field.centre(slot);
        let tenths = |frame: usize| [place(frame).x, place(frame).y].map(|value| (value * 10.0).round() as i64);
        let frames: Vec<usize> = (0..last).step_by(2 * physics::SUB_STEPS).chain([last]).collect();
        let mut kept: Vec<usize> =
            frames.windows(2).filter(|pair| tenths(pair[0]) != tenths(pair[1])).flatten().copied().collect();
        kept.dedup();
        let points: Vec<_> = kept
            .iter()
            .map(|&frame| [(frame / physics::SUB_STEPS) as i64, tenths(frame)[0], tenths(frame)[1]])
            .collect();
        (!points.is_empty())
            .then(|| serde_json::json!([before.stones.id(slot), !trace.frames[last].field.is_alive(slot), points]))
    };
    members(before.stones.field.alive).filter_map(path).collect()
}
