//! Games in which a move puts a stone on a point: making that move, and the marks that belong to it.

use eframe::egui::{self, Align2, Color32, FontId, Painter, Response, Stroke, Ui, vec2};

use super::geometry::Geometry;
use super::squares::square_name;
use crate::games::{BoardPosition, Side, Square};
use crate::ui::theme::board;

/// The legal move that places a stone there.
pub fn move_at(position: &dyn BoardPosition, square: Square) -> Option<String> {
    position.read_move(&square_name(position, square)).ok()
}

/// A click on a banned point would lose at once, so a person's is not taken.
pub fn clicked_move(
    response: &Response,
    geometry: &Geometry,
    position: &dyn BoardPosition,
    spares_bans: bool,
) -> Option<String> {
    let point = response.interact_pointer_pos().filter(|_| response.clicked() || response.drag_stopped())?;
    move_at(position, geometry.square_at(point)?)
        .filter(|action| !spares_bans || !position.banned_moves().contains(action))
}

/// A button for each move that places nothing, over the top of the board.
pub fn offer_choices(ui: &Ui, geometry: &Geometry, position: &dyn BoardPosition) -> Option<String> {
    let choices = position.choices();
    if choices.is_empty() {
        return None;
    }
    let area = egui::Area::new(ui.scope_id().with("choices")).order(egui::Order::Foreground);
    let shown = area.pivot(Align2::CENTER_TOP).fixed_pos(geometry.frame.center_top()).show(ui.ctx(), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let row = |ui: &mut Ui| {
            ui.label(say!("view-place-stone-or"));
            choices.into_iter().filter(|(_, label)| ui.button(*label).clicked()).last().map(|(action, _)| action)
        };
        egui::Frame::popup(ui.style()).show(ui, |ui| ui.horizontal(row).inner).inner
    });
    shown.inner
}

pub fn paint_bans(painter: &Painter, geometry: &Geometry, position: &dyn BoardPosition) {
    let arm = geometry.cell * 0.2;
    let stroke = Stroke::new((geometry.cell * 0.09).max(2.0), board::RED_LACQUER);
    for square in position.banned_moves().iter().flat_map(|action| position.path_of(action)) {
        let centre = geometry.centre(square);
        for way in [vec2(arm, arm), vec2(arm, -arm)] {
            painter.line_segment([centre - way, centre + way], stroke);
        }
    }
}

pub fn paint_move_numbers(painter: &Painter, geometry: &Geometry, position: &dyn BoardPosition) {
    for (square, number) in position.move_numbers() {
        let is_dark = position.piece_at(square).is_some_and(|piece| piece.side == Side::First);
        let size = geometry.cell * if number < 100 { 0.44 } else { 0.35 };
        let colour = if is_dark { board::WHITE_STONE } else { board::BLACK_LACQUER };
        painter.text(
            geometry.centre(square),
            Align2::CENTER_CENTER,
            number,
            FontId::proportional(size.round().max(6.0)),
            colour,
        );
    }
}

/// Bands that go under the stones of each row that decided the game.
pub fn paint_deciding_rows(painter: &Painter, geometry: &Geometry, position: &dyn BoardPosition, colour: Color32) {
    let width = geometry.cell * 1.14;
    for ends in position.deciding_rows() {
        let ends = ends.map(|end| geometry.centre(end));
        painter.line_segment(ends, Stroke::new(width, colour));
        for end in ends {
            painter.circle_filled(end, width / 2.0, colour);
        }
    }
}
