//! Who gets which prize, beside the podium.

use eframe::egui::{Align, Rect, Ui, vec2};

use super::writing::{scale, take_row, write};
use crate::desk::ladder::Prize;
use crate::ui::theme::{self, projector as sizes};
use crate::ui::wall::text;

/// Unscaled, of a winner with the prize under the name.
const ROW: f32 = (sizes::TEXT + sizes::NOTE) * 1.45;

pub fn show(ui: &mut Ui, space: Rect, prizes: &[Prize]) {
    let palette = theme::palette(ui);
    let line = sizes::NOTE * 1.4;
    let room = ((space.height() / scale(ui) - 2.0 * line) / ROW) as usize;
    let shown = &prizes[..prizes.len().min(room)];
    let height = (2.0 * line + ROW * shown.len() as f32) * scale(ui);
    let mut space = Rect::from_center_size(space.center(), vec2(space.width(), height));
    write(ui, take_row(ui, &mut space, line), Align::Min, "Prizes", sizes::NOTE, palette.muted);
    let em = sizes::TEXT * scale(ui);
    for Prize { place, name, prize } in shown {
        let plate = take_row(ui, &mut space, ROW).shrink2(vec2(0.0, em * 0.08));
        ui.painter().rect_filled(plate, em * 0.2, if *place == 1 { palette.selected } else { palette.card });
        let mut row = plate.shrink2(vec2(em * 0.3, em * 0.08));
        write(ui, text::take_left(&mut row, em * 1.8), Align::Center, place.to_string(), sizes::NAME, palette.muted);
        let (winner, what) = row.split_top_bottom_at_fraction(0.54);
        write(ui, winner, Align::Min, name, sizes::TEXT, palette.text);
        write(ui, what, Align::Min, prize, sizes::NOTE, palette.accent);
    }
    if shown.len() < prizes.len() {
        write(ui, space, Align::Min, format!("and {} more", prizes.len() - shown.len()), sizes::NOTE, palette.muted);
    }
}
