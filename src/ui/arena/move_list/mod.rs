//! The game's moves in rows, with variations and comments under them. Only the rows in view are drawn.

mod alkkagi;
mod captures;
mod cell;
mod layout;
mod ruler;

use eframe::egui::{self, Align2, FontId, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::study::document::Document;
use super::study::{Wish, tools};
use crate::analysis::review::Review;
use crate::analysis::variations::{NodeId, START, goes_in_pairs, marks};
use crate::games::Position;
use crate::ui::theme;
use captures::Captures;
use layout::{Content, Layout, Piece, Row};
use ruler::Ruler;

/// Of variations and comments.
const FLOW_SIZE: f32 = 13.5;

/// What is to be shown.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub document: &'a Document,
    /// The move on the board.
    pub current: NodeId,
    pub notation: Option<&'static str>,
    pub review: Option<&'a Review>,
}

#[derive(Default)]
pub struct MoveList {
    layout: Layout,
    /// The document's version, the width and the notation.
    laid_out_for: (u64, f32, Option<&'static str>),
    ruler: Ruler,
    /// The game and the row that the list last scrolled to, and its height then.
    scrolled: (u64, NodeId, f32, f32),
}

fn captures_between(before: &dyn Position, after: &dyn Position) -> Captures {
    alkkagi::stones_lost(before, after).unwrap_or_else(|| captures::pieces_taken(before, after))
}

impl MoveList {
    pub fn show(&mut self, ui: &mut Ui, sight: Sight<'_>) -> Option<Wish> {
        let Sight { document, current, notation, .. } = sight;
        // The scroll bar floats over the right edge.
        let width = ui.available_width() - 6.0;
        let wanted = (document.version, width, notation);
        if std::mem::replace(&mut self.laid_out_for, wanted) != wanted {
            self.layout = Layout::of(document, notation, width, &mut |letter| self.ruler.width(ui, letter));
        }
        let layout = &self.layout;
        if layout.rows.is_empty() {
            ui.weak(say!("arena-moves-none"));
            return None;
        }
        // The list keeps the current move in view, but lets the user scroll while that stays the same.
        let current_row = layout.row_of(current);
        let wanted = (document.game.family, current, current_row.top, ui.available_height());
        let has_moved = std::mem::replace(&mut self.scrolled, wanted) != wanted;
        let area = egui::ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0);
        let shown = area.show_viewport(ui, |ui, view| {
            ui.set_height(layout.height());
            let corner = ui.max_rect().min;
            let rect_of = |row: &Row| Rect::from_min_size(corner + vec2(0.0, row.top), vec2(width, row.height));
            if has_moved {
                let room = ((view.height() - current_row.height) / 2.0).clamp(0.0, 2.0 * current_row.height);
                let rect = rect_of(current_row).expand2(vec2(0.0, room));
                ui.scroll_to_rect_animation(rect, None, egui::style::ScrollAnimation::none());
                ui.ctx().request_repaint();
            }
            let first = layout.rows.partition_point(|row| row.top + row.height < view.top());
            let mut wish = None;
            for row in layout.rows[first..].iter().take_while(|row| row.top <= view.bottom()) {
                let rect = rect_of(row);
                paint_margin(ui, rect, row, layout, document);
                for piece in &layout.pieces[row.pieces.clone()] {
                    let place = Rect::from_min_size(rect.min + vec2(piece.left, 0.0), vec2(piece.width, row.height));
                    wish = show_piece(ui, place, piece, sight).or(wish.take());
                }
            }
            wish
        });
        shown.inner
    }
}

/// A pair's number, or a variation's ground and guide lines.
fn paint_margin(ui: &Ui, rect: Rect, row: &Row, layout: &Layout, document: &Document) {
    let palette = theme::palette(ui);
    let painter = ui.painter();
    match layout.pieces[row.pieces.clone()].first() {
        Some(Piece { content: Content::Cell, id, .. }) if goes_in_pairs(document.game.sheet.game) => {
            let place = pos2(rect.left() + layout.number_width - 5.0, rect.center().y);
            let number = document.labels[*id].number;
            painter.text(place, Align2::RIGHT_CENTER, number, FontId::proportional(12.5), palette.muted);
        }
        Some(Piece { content: Content::Cell, .. }) => {}
        _ => {
            painter.rect_filled(rect, 0, palette.sunken);
            let guide = (1.5, palette.muted.gamma_multiply(0.45));
            for depth in 1..=row.depth.min(layout::DEEPEST_INDENT) {
                painter.vline(rect.left() + layout::indent(depth) - 7.0, rect.y_range(), guide);
            }
            if row.opens {
                let end = rect.left() + layout::indent(row.depth);
                painter.hline(end - 7.0..=end - 1.0, rect.center().y, guide);
            }
        }
    }
}

/// The ground of a move that can be clicked.
fn move_button(ui: &Ui, rect: Rect, id: NodeId, is_current: bool, name: &str) -> Response {
    let palette = theme::palette(ui);
    let response = ui.interact(rect, ui.scope_id().with(("move", id)), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, name));
    if is_current || response.hovered() {
        ui.painter().rect_filled(rect, 4, if is_current { palette.selected } else { palette.raised });
    }
    if response.has_focus() {
        ui.painter().rect_stroke(rect, 4, (1.0, palette.accent), egui::StrokeKind::Inside);
    }
    response
}

fn show_piece(ui: &Ui, rect: Rect, piece: &Piece, sight: Sight<'_>) -> Option<Wish> {
    let Sight { document, current, notation, .. } = sight;
    let palette = theme::palette(ui);
    let id = piece.id;
    let notes = &document.tree[id].notes;
    let font = FontId::proportional(FLOW_SIZE);
    let (response, on_click) = match &piece.content {
        Content::Cell => cell::show(ui, rect, id, sight),
        Content::Move { is_numbered } => {
            let signs = marks::signs(&notes.marks);
            let numbered = document.numbered(id, notation) + &signs;
            let is_preview = document.is_preview(id);
            let name = match is_preview {
                true => say!("arena-moves-not-kept", label = numbered),
                false => say!("arena-moves-in-variation", label = numbered),
            };
            let response = move_button(ui, rect, id, id == current, &name);
            let text = if *is_numbered { numbered } else { document.text_of(id, notation) + &signs };
            let colour = if is_preview { palette.keyword } else { palette.text };
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, colour);
            (response, Wish::Go(id))
        }
        Content::Words { is_introduction, range } => {
            let comment = layout::readable(if *is_introduction { &notes.introduction } else { &notes.comment });
            let words = comment.get(range.clone()).unwrap_or_default();
            let key = ui.scope_id().with(("words", id, *is_introduction, range.start));
            let response = ui.interact(rect, key, Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
            ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, words, font, palette.good);
            (response, if *is_introduction { Wish::Introduce(id) } else { Wish::Go(id) })
        }
    };
    let mut wish = response.clicked().then_some(on_click);
    if id != START {
        response.context_menu(|ui| wish = tools::move_menu(ui, document, id, notation));
    }
    wish
}
