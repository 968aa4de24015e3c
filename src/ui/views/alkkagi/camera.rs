//! Which part of the board is in view.

use eframe::egui::{Button, Rect, Response, Ui, Vec2, pos2, vec2};

use super::table::BoardCanvas;
use crate::games::alkkagi::physics::{BOARD_SIZE, Vector};

const MAX_ZOOM: f32 = 12.0;
const ZOOM_STEP: f32 = 1.5;
const HALF: f32 = BOARD_SIZE as f32 / 2.0;

#[derive(Clone, Copy)]
pub struct Camera {
    pub zoom: f32,
    /// From the middle of the board to the middle of the view, in board units.
    pub offset: Vec2,
    /// Whether the view goes with the stone that was shot.
    follows: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Camera { zoom: 1.0, offset: Vec2::ZERO, follows: false }
    }
}

impl Camera {
    /// Zooming out leads back to the whole board.
    fn set(&mut self, zoom: f32, offset: Vec2) {
        self.zoom = zoom.clamp(1.0, MAX_ZOOM);
        let slack = Vec2::splat(HALF * (self.zoom - 1.0).min(1.0));
        self.offset = offset.clamp(-slack, slack);
    }

    pub fn follow(&mut self, stone: Vector) {
        if self.follows {
            self.set(self.zoom, vec2(stone.x as f32 - HALF, stone.y as f32 - HALF));
        }
    }

    /// The wheel zooms around the pointer, and a drag that holds no stone pans. `scale` is in points to a unit.
    pub fn steer(&mut self, response: &Response, scale: f32, can_pan: bool) {
        let factor = response.ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp());
        if let Some(pointer) = response.hover_pos().filter(|_| factor != 1.0) {
            let zoom = (self.zoom * factor).clamp(1.0, MAX_ZOOM);
            self.set(zoom, self.offset + (pointer - response.rect.center()) / scale * (1.0 - self.zoom / zoom));
        }
        if can_pan && response.dragged() {
            self.follows = false;
            self.set(self.zoom, self.offset - response.drag_delta() / scale);
        }
    }

    /// In the view's corner, while it is zoomed.
    pub fn reset_button(&mut self, ui: &mut Ui, table: &BoardCanvas) {
        if self.zoom == 1.0 {
            return;
        }
        let place = Rect::from_min_size(pos2(table.space.right() - 116.0, table.space.top() + 4.0), vec2(112.0, 28.0));
        table.labels.reserve(place);
        if ui.place(place, Button::new(say!("view-whole-board"))).clicked() {
            *self = Camera::default();
        }
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.weak(say!("view-zoom"));
            for (sign, label, factor) in
                [("−", say!("view-zoom-out"), 1.0 / ZOOM_STEP), ("+", say!("view-zoom-in"), ZOOM_STEP)]
            {
                if ui.button(sign).accessible_name(label).clicked() {
                    self.set(self.zoom * factor, self.offset);
                }
            }
            ui.toggle_value(&mut self.follows, say!("view-follow")).on_hover_text(say!("view-follow-hint"));
        });
    }
}
