//! The field for the comment on the move on show.

use eframe::egui::{self, Ui, vec2};

use super::Wish;
use super::document::Document;
use crate::analysis::variations::{Change, LONGEST_COMMENT, NodeId, START, tidy_comment};

/// The tree keeps a comment tidied, which would take the space from someone who has just typed it.
#[derive(Default)]
pub struct CommentField {
    draft: String,
    /// The introduction is edited in place of the comment, for this move.
    pub introducing: Option<NodeId>,
    pub wants_focus: bool,
    pub has_focus: bool,
}

impl CommentField {
    pub fn show(&mut self, ui: &mut Ui, document: &Document, id: NodeId, height: f32) -> Option<Wish> {
        self.introducing.take_if(|own| *own != id);
        let is_introduction = self.introducing.is_some();
        let notes = &document.tree[id].notes;
        let kept = if is_introduction { &notes.introduction } else { &notes.comment };
        if self.draft != *kept && (!self.has_focus || tidy_comment(&self.draft) != *kept) {
            self.draft.clone_from(kept);
        }
        let hint = match id {
            _ if is_introduction => say!("arena-study-introduction-hint"),
            START => say!("arena-study-game-comment-hint"),
            _ => say!("arena-study-move-comment-hint"),
        };
        let is_ready = document.keeping.as_ref().is_none_or(|keeping| keeping.has_read());
        let limit = LONGEST_COMMENT.max(kept.len());
        let area = egui::ScrollArea::vertical().id_salt("comment").max_height(height).min_scrolled_height(0.0);
        let shown = area.auto_shrink(false).show(ui, |ui| {
            let field = egui::TextEdit::multiline(&mut self.draft).id(egui::Id::unique("comment on the move"));
            let field = field.hint_text(hint).char_limit(limit).desired_rows(1).desired_width(f32::INFINITY);
            ui.add_enabled(is_ready, field.margin(vec2(8.0, 4.0)).min_size(vec2(0.0, height - 1.0)))
        });
        let response = shown.inner.accessible_name(say!("arena-study-comment"));
        if std::mem::take(&mut self.wants_focus) {
            response.request_focus();
        }
        self.has_focus = response.has_focus();
        if response.lost_focus() {
            self.introducing = None;
        }
        let change = if is_introduction { Change::Introduction } else { Change::Comment };
        (response.changed() && tidy_comment(&self.draft) != *kept).then(|| Wish::Edit(id, change(self.draft.clone())))
    }
}
