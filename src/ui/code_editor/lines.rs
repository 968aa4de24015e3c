//! The lines in view: their layout and painting, and what the pointer does to them.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::text_selection::{accesskit_text, visuals};
use eframe::egui::{self, Align2, Galley, Id, Pos2, Rect, Response, Sense, TextStyle, Ui, emath, pos2, vec2};

use super::document::Selection;
use super::{CodeEditor, Reveal, highlight};
use crate::ui::theme;

const LINE_GAP: f32 = 2.0;
/// Room to the right of the longest line.
const SPARE_WIDTH: f32 = 40.0;

/// Where the lines are on the screen.
#[derive(Clone, Copy)]
struct Grid {
    /// Of the first line, which may be far out of view.
    origin: Pos2,
    line_height: f32,
    view: Rect,
}

impl Grid {
    fn top_of(self, line: usize) -> f32 {
        self.origin.y + line as f32 * self.line_height
    }

    fn line_at(self, y: f32) -> usize {
        ((y - self.origin.y) / self.line_height) as usize
    }

    /// From `left` to `right` within a line.
    fn span(self, line: usize, left: f32, right: f32) -> Rect {
        Rect::from_min_size(pos2(self.origin.x + left, self.top_of(line)), vec2(right - left, self.line_height))
    }
}

fn x_of(galley: &Galley, column: usize) -> f32 {
    galley.pos_from_cursor(CCursor::new(column)).left()
}

impl CodeEditor {
    pub(super) fn show_lines(&mut self, ui: &mut Ui, id: Id, rect: Rect, is_editable: bool, faults: &[u32]) {
        let font = TextStyle::Monospace.resolve(ui.style());
        let line_height = ui.fonts_mut(|fonts| fonts.row_height(&font)).ceil() + LINE_GAP;
        let digits = self.document.line_count().max(100).ilog10() + 1;
        let numbers_width = ui.fonts_mut(|fonts| fonts.glyph_width(&font, '0')) * digits as f32 + 16.0;
        let (numbers, text) = rect.split_left_right_at_x(rect.left() + numbers_width);
        let area = egui::ScrollArea::both().id_salt(self.scroll_id).auto_shrink(false).animated(false);
        let mut text_ui = ui.new_child(egui::UiBuilder::new().max_rect(text));
        text_ui.spacing_mut().scroll.dormant_handle_opacity = 0.3;
        let shown = area.show_viewport(&mut text_ui, |ui, viewport| {
            let corner = ui.max_rect().min;
            let grid =
                Grid { origin: corner + vec2(2.0, 0.0), line_height, view: viewport.translate(corner.to_vec2()) };
            self.lines_in_view = ((viewport.height() / line_height) as usize).max(1);
            let response = ui.interact(grid.view, id, Sense::click_and_drag()).on_hover_cursor(egui::CursorIcon::Text);
            self.read_pointer(ui, &response, grid);
            for line in self.visible_lines(grid) {
                self.paint_line(ui, grid, line, faults.contains(&(line as u32 + 1)), response.has_focus());
            }
            self.show_caret(ui, &response, grid, is_editable);
            ui.allocate_space(vec2(self.widest + SPARE_WIDTH, (self.document.line_count() + 1) as f32 * line_height));
            grid
        });
        let grid = shown.inner;
        let palette = theme::palette(ui);
        let painter = ui.painter_at(numbers);
        let current = self.document.line_of(self.document.selection.caret);
        for line in self.visible_lines(grid) {
            let middle = grid.top_of(line) + line_height / 2.0;
            let colour = if faults.contains(&(line as u32 + 1)) {
                painter.circle_filled(pos2(numbers.left() + 3.0, middle), 3.0, palette.bad);
                palette.bad
            } else if line == current {
                palette.text
            } else {
                palette.muted.gamma_multiply(0.7)
            };
            // Half a number would read as another.
            if numbers.y_range().shrink(font.size / 2.0).contains(middle) {
                painter.text(pos2(numbers.right() - 8.0, middle), Align2::RIGHT_CENTER, line + 1, font.clone(), colour);
            }
        }
    }

    fn visible_lines(&self, grid: Grid) -> Range<usize> {
        grid.line_at(grid.view.top())..(grid.line_at(grid.view.bottom()) + 1).min(self.document.line_count())
    }

    fn lay_out(&mut self, ui: &Ui, line: usize) -> Arc<Galley> {
        if let Some(changed) = self.document.take_first_changed_line() {
            self.line_states.forget_after(changed);
            self.widest = 0.0;
        }
        let unclosed = self.line_states.at(&self.document, line, self.language);
        let mut text = self.document.line(line).to_owned();
        let caret = self.document.selection.caret;
        if self.document.line_of(caret) == line {
            text.insert_str(caret - self.document.line_range(line).start, &self.preedit);
        }
        let font = TextStyle::Monospace.resolve(ui.style());
        let job = highlight::colour(&text, unclosed, self.language, &font, theme::palette(ui));
        let galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
        self.widest = self.widest.max(galley.size().x);
        galley
    }

    fn read_pointer(&mut self, ui: &Ui, response: &Response, grid: Grid) {
        let Some(pointer) = response.interact_pointer_pos() else { return };
        let is_press = ui.input(|input| input.pointer.any_pressed());
        if is_press {
            self.commit_preedit();
            response.request_focus();
            ui.memory_mut(|memory| memory.interrupt_ime());
        }
        let line = grid.line_at(pointer.y).min(self.document.line_count() - 1);
        let column = self.lay_out(ui, line).cursor_from_pos(vec2(pointer.x - grid.origin.x, LINE_GAP)).index.0;
        let document = &mut self.document;
        let place = document.place_at(line, column);
        if response.triple_clicked() {
            document.selection = Selection::over(document.whole_line(line));
        } else if response.double_clicked() {
            document.selection = Selection::over(document.word_at(place));
        } else if is_press && !ui.input(|input| input.modifiers.shift) {
            document.selection = Selection::at(place);
        } else if is_press || response.dragged() {
            document.selection.caret = place;
            if !grid.view.contains(pointer) {
                self.reveal = Some(Reveal::Barely);
            }
        }
        self.moved_at = ui.input(|input| input.time);
    }

    fn paint_line(&mut self, ui: &Ui, grid: Grid, line: usize, is_at_fault: bool, has_focus: bool) {
        let palette = theme::palette(ui);
        let painter = ui.painter();
        let galley = self.lay_out(ui, line);
        let document = &self.document;
        let range = document.line_range(line);
        let band = Rect::from_x_y_ranges(grid.view.x_range(), grid.span(line, 0.0, 0.0).y_range());
        if is_at_fault {
            painter.rect_filled(band, 0, palette.bad.gamma_multiply(0.18));
        } else if has_focus && document.line_of(document.selection.caret) == line {
            painter.rect_filled(band, 0, palette.raised.gamma_multiply(0.45));
        }
        let rect_of = |part: &Range<usize>| {
            let x = |place: usize| x_of(&galley, document.column_of(place.clamp(range.start, range.end)));
            let line_break = if part.end > range.end { 6.0 } else { 0.0 };
            grid.span(line, x(part.start), x(part.end) + line_break)
        };
        let selected = document.selection.range();
        if !selected.is_empty() && selected.start <= range.end && selected.end > range.start {
            painter.rect_filled(rect_of(&selected), 2, palette.accent.gamma_multiply(0.32));
        }
        let matches = self.search.matches(document);
        let in_line = &matches[matches.partition_point(|found| found.start < range.start)..];
        let marked = in_line.iter().take_while(|found| found.start < range.end).map(rect_of);
        for rect in marked.take_while(|rect| rect.left() < grid.view.right()) {
            painter.rect_stroke(rect, 2, (1.0, palette.accent), egui::StrokeKind::Inside);
        }
        painter.galley(pos2(grid.origin.x, grid.top_of(line) + LINE_GAP / 2.0), galley, palette.text);
    }

    /// To the eye, to the input method and to a screen reader.
    fn show_caret(&mut self, ui: &Ui, response: &Response, grid: Grid, is_editable: bool) {
        let caret = self.document.selection.caret;
        let line = self.document.line_of(caret);
        let column = self.document.column_of(caret);
        let galley = self.lay_out(ui, line);
        let x = x_of(&galley, column + self.preedit.chars().count());
        let rect = grid.span(line, x, x);
        if let Some(reveal) = self.reveal.take() {
            let room = if reveal == Reveal::Barely { 0.0 } else { grid.view.height() / 3.0 };
            ui.scroll_to_rect_animation(
                rect.expand2(vec2(SPARE_WIDTH, room)),
                None,
                egui::style::ScrollAnimation::none(),
            );
            ui.ctx().request_repaint();
        }
        if response.has_focus() {
            visuals::paint_text_cursor(ui, ui.painter(), rect, ui.input(|input| input.time) - self.moved_at);
            if !self.preedit.is_empty() {
                let composed = grid.span(line, x_of(&galley, column), x);
                ui.painter().hline(composed.x_range(), composed.bottom() - 1.0, (1.5, theme::palette(ui).accent));
            }
            let ime = egui::output::IMEOutput {
                purpose: egui::IMEPurpose::Normal,
                rect: rect.expand2(vec2(1.0, 0.0)),
                cursor_rect: rect,
                should_interrupt_composition: false,
            };
            ui.output_mut(|output| output.ime = is_editable.then_some(ime));
        }
        // egui knows a text field by this, and then leaves a paste to it.
        egui::text_edit::TextEditState::default().store(ui.ctx(), response.id);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::MultilineTextInput, true, say!("editor-source")));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_value(self.document.text());
            if !is_editable {
                node.set_read_only();
            }
        });
        let cursor = CCursorRange::one(CCursor::new(column));
        let placing = emath::TSTransform::from_translation(vec2(grid.origin.x, rect.top()));
        accesskit_text::update_accesskit_for_text_widget(ui.ctx(), response.id, Some(cursor), placing, &galley);
    }
}
