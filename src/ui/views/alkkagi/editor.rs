//! A position being rearranged: drag, add and remove stones, and choose who moves.

use eframe::egui::{Button, DragValue, PointerButton, Response, Ui};

use super::rest::{Layout, layout_of};
use super::table::BoardCanvas;
use crate::games::alkkagi::physics::{BOARD_SIZE, STONE_RADIUS, Vector, members};
use crate::games::alkkagi::{Board, STONE_COUNT, Stones};
use crate::games::{Position, Side};
use crate::ui::theme::board;
use crate::ui::views::Intent;
use crate::ui::widgets;

#[derive(Clone)]
pub struct Draft {
    /// What it was copied from.
    source: Layout,
    pub stones: Stones,
    side: Side,
    chosen: usize,
    is_held: bool,
}

impl Draft {
    pub fn of(position: &Board) -> Draft {
        let stones = position.stones.clone();
        let side = position.side_to_move();
        let chosen = members(stones.field.alive).next().unwrap_or(0);
        Draft { source: layout_of(position), stones, side, chosen, is_held: false }
    }

    pub fn is_of(&self, position: &Board) -> bool {
        self.source == layout_of(position)
    }

    pub fn is_held(&self) -> bool {
        self.is_held
    }

    fn has_room(&self, place: Vector, except: Option<usize>) -> bool {
        members(self.stones.field.alive).filter(|&slot| Some(slot) != except).all(|slot| {
            let other = self.stones.field.centre(slot);
            Vector { x: other.x - place.x, y: other.y - place.y }.length() >= 2.0 * STONE_RADIUS
        })
    }

    /// A stone stays on the board, and off the others.
    fn move_chosen(&mut self, to: Vector) {
        let place = Vector { x: to.x.clamp(0.0, BOARD_SIZE), y: to.y.clamp(0.0, BOARD_SIZE) };
        if self.has_room(place, Some(self.chosen)) {
            self.stones.field.place(self.chosen, place);
        }
    }

    /// Under the first free id, in the first free place along the middle line or beside it.
    fn add(&mut self, side: Side) -> Option<()> {
        let mut ids = (1..).map(|number| format!("{}{number}", side.letter()));
        let id = ids.find(|id| self.stones.find_live(id).is_none())?;
        let spot = |n: u8| Vector { x: 50.0 + 5.0 * f64::from(n / 17), y: 10.0 + 5.0 * f64::from((n + 8) % 17) };
        let Vector { x, y } = (0..170).map(spot).find(|&place| self.has_room(place, None))?;
        let mut list = Board::new(self.stones.clone()).to_json();
        list.as_array_mut()?.push(serde_json::json!({ "id": id, "owner": side.letter(), "x": x, "y": y }));
        self.stones = Stones::parse(&list.to_string()).ok()?;
        self.chosen = self.stones.find_live(&id)?;
        Some(())
    }

    fn can_remove(&self) -> bool {
        self.stones.count(self.stones.owner(self.chosen)) > 1
    }

    fn remove_chosen(&mut self) {
        self.stones.field.alive &= !(1 << self.chosen);
        self.chosen = members(self.stones.field.alive).next().unwrap_or(0);
    }

    pub fn board(&mut self, table: &BoardCanvas, response: &Response) {
        let stone_at = |point| table.stone_at(&self.stones, self.stones.field.alive, point);
        if response.drag_started_by(PointerButton::Primary) {
            let grabbed = response.ctx.input(|input| input.pointer.press_origin()).and_then(stone_at);
            self.chosen = grabbed.unwrap_or(self.chosen);
            self.is_held = grabbed.is_some();
        } else if response.clicked() || response.secondary_clicked() {
            let clicked = response.interact_pointer_pos().and_then(stone_at);
            self.chosen = clicked.unwrap_or(self.chosen);
            if clicked.is_some() && response.secondary_clicked() && self.can_remove() {
                self.remove_chosen();
            }
        }
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| self.is_held) {
            self.move_chosen(table.point_at(pointer));
        }
        self.is_held &= response.dragged();
        table.avoid_stones(&self.stones.field);
        table.paint_stones(&self.stones);
        let centre = table.at(self.stones.field.centre(self.chosen));
        table.painter.circle_stroke(centre, table.stone_radius() + 2.0, (2.5, board::AIM));
        table.paint_notice(say!("view-draft-notice"));
    }

    pub fn form(&mut self, ui: &mut Ui) -> Option<Intent> {
        ui.weak(say!("view-draft-advice"));
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.horizontal(|ui| {
            let stones = members(self.stones.field.alive);
            let name = |&slot: &usize| self.stones.id(slot).to_owned();
            widgets::choose(ui, say!("view-draft-stone"), 72.0, &mut self.chosen, stones, name);
            let mut place = self.stones.field.centre(self.chosen);
            let changes = [("x", &mut place.x), ("y", &mut place.y)].map(|(axis, value)| {
                let field = DragValue::new(value).speed(0.5).fixed_decimals(1).update_while_editing(false);
                ui.add(field).accessible_name(say!("view-draft-coordinate", axis)).changed()
            });
            if changes.contains(&true) {
                self.move_chosen(place);
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            for side in Side::BOTH {
                let has_room = self.stones.count(side) < *STONE_COUNT.range.end();
                if ui.add_enabled(has_room, Button::new(say!("view-draft-add", side = side.letter()))).clicked() {
                    self.add(side);
                }
            }
            let remove = ui.add_enabled(self.can_remove(), Button::new(say!("button-remove")));
            if remove.on_disabled_hover_text(say!("view-draft-last-stone")).clicked() {
                self.remove_chosen();
            }
        });
        ui.horizontal(|ui| {
            for side in Side::BOTH {
                ui.selectable_value(&mut self.side, side, say!("view-side-to-move", side = side.letter()));
            }
        });
        let is_playable = Side::BOTH.iter().all(|&side| self.stones.count(side) > 0);
        let button = ui.add_enabled_ui(is_playable, |ui| widgets::primary_button(ui, say!("view-use-position"))).inner;
        button
            .clicked()
            .then(|| Intent::SetPosition { position: Board::new(self.stones.clone()).text(), side: self.side })
    }
}
