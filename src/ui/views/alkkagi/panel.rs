//! The analysis panel beside the board.

use eframe::egui::Ui;

use super::editor::Draft;
use super::map::Pick;
use super::rest::{Rest, board_of, is_still, stop_before_shot};
use super::view::{AlkkagiView, Page};
use crate::ui::views::{Intent, Moment};
use crate::ui::widgets;

fn pages() -> [(Page, &'static str); 3] {
    [
        (Page::Shots, say!("view-page-shots")),
        (Page::Edit, say!("view-page-edit")),
        (Page::Physics, say!("view-page-physics")),
    ]
}

impl AlkkagiView {
    pub(super) fn panel(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (page, title) in pages() {
                ui.selectable_value(&mut self.page, page, title);
            }
        });
        match self.page {
            Page::Physics => self.physics_page(ui, moment),
            Page::Shots | Page::Edit if !is_still(moment) => {
                ui.weak(say!("view-needs-rest"));
                widgets::primary_button(ui, say!("view-stop-before-shot")).clicked().then(|| stop_before_shot(moment))
            }
            Page::Shots => self.shots_page(ui, moment),
            Page::Edit => self.edit_page(ui, moment),
        }
    }

    fn shots_page(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let Some(rest) = Rest::at(moment) else {
            ui.weak(say!("view-shots-game-over"));
            return None;
        };
        let listed = if moment.replay.forbids_help() {
            ui.weak(say!("view-shots-hidden-in-league"));
            None
        } else if self.advice.is_secret() {
            ui.weak(say!("view-shots-hidden-while-trying"));
            None
        } else {
            self.map.follow(ui.ctx(), Some(rest));
            self.map.list(ui, rest)
        };
        ui.separator();
        let set = self.sling.form(ui, rest, &mut self.map.chosen);
        self.picked = [listed, set].into_iter().flatten().max_by_key(|pick| matches!(pick, Pick::Play(_)));
        None
    }

    fn edit_page(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let position = board_of(moment.position());
        let mut draft = self.draft.take().filter(|draft| draft.is_of(position)).unwrap_or_else(|| Draft::of(position));
        let intent = draft.form(ui);
        if intent.is_some() {
            self.page = Page::Shots;
        } else if !ui.button(say!("view-draft-undo")).clicked() {
            self.draft = Some(draft);
        }
        self.is_editing = true;
        intent
    }

    fn physics_page(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        self.camera.controls(ui);
        let Some((turn, instant)) = self.instant(moment) else {
            ui.weak(say!("view-physics-no-shot"));
            return None;
        };
        instant.show(ui, &board_of(moment.replay.position(turn)).stones)
    }
}
