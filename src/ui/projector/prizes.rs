//! Who gets which prize, beside the podium.

use std::sync::Arc;

use eframe::egui::{Align, FontId, Galley, Label, Rect, Ui, UiBuilder, vec2};

use super::writing::{scale, take_row, write};
use crate::desk::ladder::Prize;
use crate::ui::theme::{self, projector as sizes};
use crate::ui::wall::text;

// These are unscaled.
const NOTE_ROW: f32 = sizes::NOTE * 1.4;
const NAME_ROW: f32 = sizes::TEXT * 1.35;
const PLACE_WIDTH: f32 = sizes::TEXT * 2.0;
const PADDING: f32 = 10.0;

/// As many as fit. A long prize takes several lines.
pub fn show(ui: &mut Ui, space: Rect, prizes: &[Prize]) {
    let palette = theme::palette(ui);
    let unit = scale(ui);
    let font = FontId::proportional((sizes::NOTE * unit).round());
    let width = space.width() - (PLACE_WIDTH + PADDING) * unit;
    let height_of = |words: &Galley| words.size().y + (NAME_ROW + 2.0 * PADDING) * unit;
    let mut height = 2.0 * NOTE_ROW * unit;
    let mut shown: Vec<(&Prize, Arc<Galley>)> = Vec::new();
    for prize in prizes {
        let words = ui.painter().layout(prize.prize.clone(), font.clone(), palette.accent, width);
        if height + height_of(&words) > space.height() {
            break;
        }
        height += height_of(&words);
        shown.push((prize, words));
    }
    let left_out = prizes.len() - shown.len();
    let mut space = Rect::from_center_size(space.center(), vec2(space.width(), height));
    write(ui, take_row(ui, &mut space, NOTE_ROW), Align::Min, say!("projector-prizes"), sizes::NOTE, palette.muted);
    for (Prize { place, name, .. }, words) in shown {
        let plate = text::take_top(&mut space, height_of(&words)).shrink2(vec2(0.0, PADDING * unit / 4.0));
        ui.painter().rect_filled(plate, 6.0 * unit, if *place == 1 { palette.selected } else { palette.card });
        let mut row = plate.shrink2(vec2(0.0, PADDING * unit / 2.0));
        let number = text::take_left(&mut row, PLACE_WIDTH * unit);
        write(ui, number, Align::Center, place.to_string(), sizes::NAME, palette.muted);
        write(ui, take_row(ui, &mut row, NAME_ROW), Align::Min, name, sizes::TEXT, palette.text);
        ui.new_child(UiBuilder::new().max_rect(row)).add(Label::new(words));
    }
    if left_out > 0 {
        write(ui, space, Align::Min, say!("projector-and-more", count = left_out), sizes::NOTE, palette.muted);
    }
}
