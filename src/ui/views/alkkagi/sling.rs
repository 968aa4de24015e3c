//! A shot made by hand: pulled back with the pointer, or set in numbers.

use eframe::egui::{self, DragValue, Key, PointerButton, Response, Stroke, Ui};

use super::map::Pick;
use super::rest::Rest;
use super::table::BoardCanvas;
use crate::games::alkkagi::physics::members;
use crate::games::alkkagi::{MAX_POWER, Shot};
use crate::ui::theme::board;
use crate::ui::widgets;

/// How far behind its stone a shot of full power is pulled, in board units.
const FULL_PULL: f32 = 20.0;

pub struct Sling {
    /// The stone that is being pulled.
    held: Option<usize>,
    slot: usize,
    angle: f64,
    power: f64,
}

impl Default for Sling {
    fn default() -> Self {
        Sling { held: None, slot: 0, angle: 0.0, power: 1.0 }
    }
}

impl Sling {
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// Letting go on the stone itself, or pressing Escape, shoots nothing.
    pub fn pull(&mut self, table: &BoardCanvas, response: &Response, rest: Rest<'_>) -> Option<Pick> {
        let (origin, gave_up) =
            response.ctx.input(|input| (input.pointer.press_origin(), input.key_pressed(Key::Escape)));
        let held = self.held.take().filter(|_| !gave_up);
        let stones = &rest.board.stones;
        let stone_at = |point| table.stone_at(stones, rest.movers(), point);
        if response.hover_pos().and_then(stone_at).is_some() {
            response.ctx.set_cursor_icon(egui::CursorIcon::Grab);
        }
        let slot = if response.drag_started_by(PointerButton::Primary) { stone_at(origin?) } else { held }?;
        self.held = response.dragged().then_some(slot);
        let centre = table.at(stones.field.centre(slot));
        let pointer = response.interact_pointer_pos()?;
        let pull = centre - pointer;
        let share = ((pull.length() - table.stone_radius()) / (FULL_PULL * table.scale)).min(1.0);
        if share <= 0.0 {
            return None;
        }
        for edge in [-1.0, 1.0] {
            let anchor = centre + pull.normalized().rot90() * table.stone_radius() * edge;
            table.painter.line_segment([anchor, pointer], Stroke::new(2.0, board::AIM));
        }
        table.painter.circle_filled(pointer, 4.0, board::AIM);
        // Rounded as they are shown, so that the same shot can be typed again.
        let angle = (f64::from(pull.angle()).to_degrees().rem_euclid(360.0) * 10.0).round() / 10.0;
        let power = (f64::from(share) * MAX_POWER * 100.0).round() / 100.0;
        self.slot = slot;
        self.angle = angle;
        self.power = power;
        let shot = Shot::new(stones, slot, angle, power).ok()?;
        Some(if response.drag_stopped() { Pick::Play(shot) } else { Pick::Preview(shot) })
    }

    /// `chosen` follows the form's stone, which is how the keyboard picks the map's large disc.
    pub fn form(&mut self, ui: &mut Ui, rest: Rest<'_>, chosen: &mut Option<usize>) -> Option<Pick> {
        let stones = &rest.board.stones;
        if rest.movers() & (1 << self.slot) == 0 {
            self.slot = members(rest.movers()).next()?;
        }
        ui.weak(say!("view-sling-advice"));
        let fields = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let name = |&slot: &usize| stones.id(slot).to_owned();
            if widgets::choose(ui, say!("view-sling-stone"), 72.0, &mut self.slot, members(rest.movers()), name) {
                *chosen = Some(self.slot);
            }
            let angle = DragValue::new(&mut self.angle).range(0.0..=360.0).speed(0.5).fixed_decimals(1).suffix("°");
            let angle = ui.add(angle).accessible_name(say!("view-sling-angle"));
            let power = DragValue::new(&mut self.power).range(0.0..=MAX_POWER).speed(0.01).fixed_decimals(2);
            [angle, ui.add(power.prefix("× ")).accessible_name(say!("view-sling-power"))]
        });
        let button = ui.button(say!("view-sling-shoot"));
        let shot = Shot::new(stones, self.slot, self.angle, self.power).ok()?;
        let is_in_use = |field: &Response| field.hovered() || field.has_focus() || field.dragged();
        if button.clicked() {
            return Some(Pick::Play(shot));
        }
        fields.inner.iter().chain([&button]).any(is_in_use).then_some(Pick::Preview(shot))
    }
}
