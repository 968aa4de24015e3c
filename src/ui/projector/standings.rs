//! The table of the games that have been seen.

use eframe::egui::{Align, Rect, Ui, vec2};

use super::programme::Programme;
use super::writing::{scale, take_row, write};
use crate::competition::{Seat, Standing, Tally};
use crate::ui::theme::{self, projector as sizes};
use crate::ui::wall::text;
use crate::ui::wording;

/// A row's height, in sizes of its text.
const LEADING: f32 = 1.4;
/// Unscaled, the width up to which a table has no room for wins, draws and losses.
const NARROW: f32 = 420.0;

/// The best that fit, though never without those who are playing.
fn rows_that_fit<'a>(standings: &'a [Standing], playing: &[Seat], room: usize) -> Vec<&'a Standing> {
    let mut places: Vec<usize> = (0..standings.len()).collect();
    places.sort_by_key(|&place| !playing.contains(&standings[place].seat));
    places.truncate(room);
    places.sort_unstable();
    places.into_iter().map(|place| &standings[place]).collect()
}

/// With the whole screen to itself, a long table takes two columns.
pub fn show_alone(ui: &mut Ui, space: Rect, programme: &Programme) {
    let all = &programme.standings;
    let room = ((space.height() / scale(ui) / LEADING / sizes::NOTE) as usize).saturating_sub(1);
    if all.len() <= room {
        return show_centred(ui, space.shrink2(vec2(space.width() * 0.14, 0.0)), programme, sizes::NAME);
    }
    let (left, right) = space.split_left_right_at_fraction(0.5);
    let (top, rest) = all.split_at(all.len().div_ceil(2).min(room));
    for (half, rows) in [(left, top), (right, rest)] {
        show(ui, half.shrink2(vec2(theme::GAP, 0.0)), programme, rows, &[], sizes::NOTE);
    }
}

/// Of the whole table, in text of this size.
pub fn height(ui: &Ui, programme: &Programme, size: f32) -> f32 {
    (sizes::NOTE + size * programme.standings.len() as f32) * LEADING * scale(ui)
}

/// A short table stands in the middle of `space`.
pub fn show_centred(ui: &mut Ui, space: Rect, programme: &Programme, largest: f32) {
    let height = height(ui, programme, largest);
    let space = Rect::from_center_size(space.center(), vec2(space.width(), space.height().min(height)));
    show(ui, space, programme, &programme.standings, &[], largest);
}

/// Its text is as large as `space` allows, up to `largest`. A narrow one has only the points.
pub fn show(ui: &mut Ui, mut space: Rect, programme: &Programme, all: &[Standing], playing: &[Seat], largest: f32) {
    let palette = theme::palette(ui);
    let heading = take_row(ui, &mut space, sizes::NOTE * LEADING);
    let lines = space.height() / scale(ui) / LEADING;
    let size = (lines / all.len() as f32).clamp(sizes::NOTE, largest);
    let rows = rows_that_fit(all, playing, (lines / size + 0.01) as usize);
    let em = size * scale(ui);
    let has_tally = space.width() > NARROW * scale(ui);
    let columns = |row: Rect| {
        let mut row = row.shrink2(vec2(em * 0.4, 0.0));
        let rank = text::take_left(&mut row, em * 1.5);
        let points = text::take_right(&mut row, em * if has_tally { 3.5 } else { 2.4 });
        let tally = text::take_right(&mut row, if has_tally { em * 4.2 } else { 0.0 });
        [rank, row, tally, points]
    };

    let [rank, name, tally, points] = columns(heading);
    let title = if rows.len() < all.len() {
        say!("projector-table-part", shown = rows.len(), count = all.len())
    } else {
        say!("projector-table").into()
    };
    let mut title_place = rank.union(name);
    let points = if has_tally { points } else { points.union(text::take_right(&mut title_place, em * 0.5)) };
    write(ui, title_place, Align::Min, title, sizes::NOTE, palette.muted);
    if has_tally {
        write(ui, tally, Align::Max, say!("projector-column-tally"), sizes::NOTE, palette.muted);
    }
    write(ui, points, Align::Max, say!("projector-column-points"), sizes::NOTE, palette.muted);
    let has_results = all.iter().any(|standing| standing.tally.played() > 0);
    for standing in rows {
        let row = take_row(ui, &mut space, size * LEADING);
        let player = &programme.names[standing.seat];
        let is_leader = playing.is_empty() && standing.rank == 1 && !standing.has_withdrawn && has_results;
        let fill = if is_leader || playing.contains(&standing.seat) { palette.selected } else { palette.card };
        ui.painter().rect_filled(row.shrink2(vec2(0.0, em * 0.05)), em * 0.2, fill);
        let [rank, name, tally, points] = columns(row);
        if standing.has_withdrawn {
            let mut line = if has_tally { name.union(points) } else { rank.union(points) };
            let note = text::take_right(&mut line, em * 3.9);
            write(ui, note, Align::Max, say!("projector-withdrawn"), size * 0.8, palette.muted);
            write(ui, line, Align::Min, player, size, palette.muted);
            continue;
        }
        write(ui, rank, Align::Min, standing.rank.to_string(), size, palette.muted);
        write(ui, name, Align::Min, player, size, palette.text);
        if has_tally {
            let Tally { wins, draws, losses } = standing.tally;
            write(ui, tally, Align::Max, format!("{wins}–{draws}–{losses}"), size * 0.8, palette.muted);
        }
        write(ui, points, Align::Max, wording::points(standing.points), size, palette.accent);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::competition::{Crosstable, Points, rank};

    #[test]
    fn a_table_too_long_for_the_screen_keeps_its_top_and_those_who_play() {
        let standings = rank(&Crosstable::new(30), Points::default(), &[]);
        let seats: Vec<Seat> = rows_that_fit(&standings, &[25, 1], 5).iter().map(|row| row.seat).collect();
        assert_eq!(seats, [0, 1, 2, 3, 25]);
    }
}
