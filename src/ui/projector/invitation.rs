//! How to follow a league from a phone, in a corner of the screen.

use eframe::egui::{Align, Rect, Ui};

use super::writing::{scale, write};
use crate::ui::night::qr;
use crate::ui::night::room::OpenRoom;
use crate::ui::theme::{self, GAP, projector as sizes};
use crate::ui::wall::text;

/// Unscaled. The usual link then has three pixels to a module.
const SIDE: f32 = 112.0;

pub struct Invitation<'a> {
    pub room: &'a OpenRoom,
    pub code: &'a str,
}

impl Invitation<'_> {
    /// Takes a strip off the bottom of `space` and draws the QR code in it. Returns the rest of the strip.
    fn take_strip(&self, ui: &Ui, space: &mut Rect) -> Rect {
        let side = SIDE * scale(ui);
        let mut strip = text::take_bottom(space, side);
        text::take_bottom(space, GAP / 2.0);
        qr::paint(ui, text::take_right(&mut strip, side), &self.room.join_link(self.code));
        strip.with_max_x(strip.right() - GAP)
    }

    /// For a wide column. Returns the room that is left beside the QR code, above the address.
    pub fn show_in_a_line(&self, ui: &mut Ui, space: &mut Rect) -> Rect {
        let mut strip = self.take_strip(ui, space);
        let row = text::take_bottom(&mut strip, sizes::NOTE * 1.5 * scale(ui));
        let line = format!("{} · {}", self.room.short_address(), say!("night-code", code = self.code));
        write(ui, row, Align::Max, line, sizes::NOTE, theme::palette(ui).muted);
        strip
    }

    /// For a narrow one.
    pub fn show(&self, ui: &mut Ui, space: &mut Rect) {
        let mut strip = self.take_strip(ui, space);
        for line in [say!("night-code", code = self.code), self.room.short_address().into()] {
            let row = text::take_bottom(&mut strip, sizes::NOTE * 1.35 * scale(ui));
            write(ui, row, Align::Max, line, sizes::NOTE * 0.9, theme::palette(ui).muted);
        }
    }
}
