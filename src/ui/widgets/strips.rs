//! Panels along an edge.

use eframe::egui::{self, Ui, vec2};

use super::panel_sizes;
use crate::system::language::Language;
use crate::ui::theme::{self, GAP};

#[derive(Clone, Copy)]
pub enum Edge {
    Left,
    Right,
    Bottom,
}

/// A strip of this size along one edge, with a gap toward the rest.
pub fn strip<R>(ui: &mut Ui, name: &str, edge: Edge, size: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let id = ui.scope_id().with(name);
    let gap = GAP as i8;
    let mut margin = egui::Margin::ZERO;
    let (panel, inner_side) = match edge {
        Edge::Left => (egui::Panel::left(id), &mut margin.right),
        Edge::Right => (egui::Panel::right(id), &mut margin.left),
        Edge::Bottom => (egui::Panel::bottom(id), &mut margin.top),
    };
    *inner_side = gap;
    let panel = panel.exact_size(size + GAP).resizable(false).show_separator_line(false);
    panel.frame(egui::Frame::new().inner_margin(margin)).show(ui, contents).inner
}

/// A [`strip`] that takes this `share` of the room. The gap beside it can be dragged, or moved with the arrow keys.
pub fn resizable_strip<R>(
    ui: &mut Ui,
    label: fn() -> &'static str,
    edge: Edge,
    share: &mut f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    // The size is kept under one name in every language.
    let name = Language::english().speak(label);
    *share = panel_sizes::chosen(ui.ctx(), name).unwrap_or(*share);
    let room = ui.available_rect_before_wrap();
    let (inward, cursor) = match edge {
        Edge::Left => (vec2(1.0, 0.0), egui::CursorIcon::ResizeHorizontal),
        Edge::Right => (vec2(-1.0, 0.0), egui::CursorIcon::ResizeHorizontal),
        Edge::Bottom => (vec2(0.0, -1.0), egui::CursorIcon::ResizeVertical),
    };
    let whole = room.size().dot(inward.abs()).max(1.0);
    let size = (whole * *share).round();
    let shown = strip(ui, name, edge, size, contents);
    let centre = room.center() + inward * (size + (GAP - whole) / 2.0);
    let gap = egui::Rect::from_center_size(centre, room.size() - inward.abs() * (whole - GAP));
    let handle = ui.interact(gap, ui.scope_id().with((name, "handle")), egui::Sense::drag()).on_hover_cursor(cursor);
    let mut moved = handle.drag_delta();
    if handle.has_focus() {
        let filter = egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(handle.id, filter));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let across = presses(egui::Key::ArrowRight) - presses(egui::Key::ArrowLeft);
        moved += vec2(across, presses(egui::Key::ArrowDown) - presses(egui::Key::ArrowUp)) * theme::ROW_HEIGHT;
    }
    *share = (*share + moved.dot(inward) / whole).clamp(0.2, if inward.x == 0.0 { 0.75 } else { 0.6 });
    if moved != egui::Vec2::ZERO {
        panel_sizes::choose(ui.ctx(), name, *share);
    }
    handle.widget_info(|| egui::WidgetInfo::slider(true, f64::from(*share), label()));
    let palette = theme::palette(ui);
    let colour = if handle.hovered() || handle.dragged() || handle.has_focus() { palette.accent } else { palette.line };
    ui.painter().rect_filled(egui::Rect::from_center_size(centre, vec2(36.0, 36.0) - inward.abs() * 33.0), 2, colour);
    shown
}
