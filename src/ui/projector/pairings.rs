//! The games of people that await a result, so that everyone finds their board.

use eframe::egui::{Align, Rect, Ui, vec2};

use super::invitation::Invitation;
use super::programme::Programme;
use super::standings;
use super::writing::{above_controls, scale, take_row, write};
use crate::formats::pairings::{Board, Pairings};
use crate::store::GameId;
use crate::ui::theme::{self, GAP, projector as sizes};
use crate::ui::wall::text;

const TABLE_SHARE: f32 = 0.27;
/// A row's height, in sizes of its text.
const LEADING: f32 = 1.6;

/// Those of the present round that the room may know of.
pub fn awaited<'a>(pairings: &'a Pairings, programme: &Programme) -> Vec<&'a Board> {
    let open = programme.open_awaited();
    pairings.boards.iter().filter(|board| open.contains(&GameId(board.id).number())).collect()
}

pub fn show(ui: &mut Ui, programme: &Programme, pairings: &Pairings, invitation: Option<&Invitation<'_>>) {
    let palette = theme::palette(ui);
    let mut space = above_controls(ui, ui.max_rect());
    let mut row = take_row(ui, &mut space, sizes::NAME * 1.5);
    let width = space.width() * TABLE_SHARE;
    write(ui, text::take_right(&mut row, width), Align::Max, &pairings.round.title, sizes::NAME, palette.text);
    write(ui, row, Align::Min, say!("projector-who-plays-whom", league = pairings.league), sizes::NAME, palette.accent);
    let mut side = text::take_right(&mut space, width);
    text::take_right(&mut space, 2.0 * GAP * scale(ui));
    invitation.inspect(|invitation| invitation.show(ui, &mut side));
    standings::show(ui, side, programme, &programme.standings, &[], sizes::TEXT);
    // A knockout's first round can have more byes than a line holds.
    if let [name] = &pairings.byes[..] {
        let row = text::take_bottom(&mut space, sizes::NOTE * LEADING * scale(ui));
        write(ui, row, Align::Min, say!("projector-bye", name), sizes::NOTE, palette.muted);
    }
    show_boards(ui, space, pairings, &awaited(pairings, programme));
}

/// Many take two columns.
fn show_boards(ui: &mut Ui, mut space: Rect, pairings: &Pairings, boards: &[&Board]) {
    let palette = theme::palette(ui);
    let lines = space.height() / scale(ui) / LEADING - sizes::NOTE;
    let room = ((lines / sizes::NOTE) as usize).max(1);
    let columns = if boards.len() > room { 2 } else { 1 };
    let rows = boards.len().div_ceil(columns).clamp(1, room);
    let size = (lines / rows as f32).min(sizes::HEADLINE * 0.9);
    // A few boards spread over the screen.
    let height = (lines / rows as f32).min(2.4 * size) * LEADING;
    let shown = if boards.len() > rows * columns { rows * columns - 1 } else { boards.len() };
    let width = space.width() / columns as f32;
    let em = size * scale(ui);
    let number_width = (2.0 * size).max(3.4 * sizes::NOTE) * scale(ui);
    for part in boards[..shown].chunks(rows) {
        let mut column = text::take_left(&mut space, width).shrink2(vec2(GAP / 4.0, 0.0));
        let titles = [say!("projector-column-board"), pairings.sides.0[0], pairings.sides.0[1]];
        for (cell, title) in
            cells(take_row(ui, &mut column, sizes::NOTE * LEADING), em, number_width).into_iter().zip(titles)
        {
            write(ui, cell, Align::Min, title, sizes::NOTE, palette.muted);
        }
        for board in part {
            let row = take_row(ui, &mut column, height);
            ui.painter().rect_filled(row.shrink2(vec2(0.0, em * 0.07)), em * 0.2, palette.card);
            let [number, first, second] = cells(row, em, number_width);
            write(ui, number, Align::Min, board.number.to_string(), size, palette.accent);
            for (cell, name) in [first, second].into_iter().zip(&board.names.0) {
                write(ui, cell, Align::Min, name, size, palette.text);
            }
        }
        if part.len() < rows && shown < boards.len() {
            let more = say!("projector-and-more", count = boards.len() - shown);
            write(ui, take_row(ui, &mut column, height), Align::Center, more, size, palette.muted);
        }
    }
}

/// For the board's number and its two players.
fn cells(row: Rect, em: f32, number_width: f32) -> [Rect; 3] {
    let mut row = row.with_min_x(row.left() + em * 0.4);
    let number = text::take_left(&mut row, number_width);
    let (first, second) = row.split_left_right_at_fraction(0.5);
    [number, first, second].map(|cell| cell.with_max_x(cell.right() - em * 0.3))
}
