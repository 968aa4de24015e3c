//! The list of a game's bots, and the ways to add one.

use eframe::egui::{self, RichText, Ui};

use super::{Library, entries};
use crate::games::{Game, PlayerKind};
use crate::league::name_contains;
use crate::players::script::Script;
use crate::store::Bot;
use crate::ui::widgets::{self, Edge};
use crate::ui::{Command, Shell, theme};

/// A shorter list needs no search.
const SEARCHABLE: usize = 13;

impl Library {
    pub(super) fn show_list(&mut self, ui: &mut Ui, bots: &[&Bot], current: Option<&Bot>, shell: &mut Shell<'_>) {
        widgets::strip(ui, "guide", Edge::Bottom, 80.0, |ui| show_guide(ui, self.game, shell));
        // A new bot that is on show goes along, since the game of a pasted one is only a guess.
        widgets::choose_game(ui, ui.available_width(), &mut self.game);
        ui.columns_const(|[left, right]| {
            if left.vertical_centered_justified(|ui| ui.button(say!("bots-new"))).inner.clicked() {
                self.begin_draft(say!("bots-name-of-new"), Script::new(self.game.house_bots()[0].source), shell.bots);
            }
            let more = right.vertical_centered_justified(|ui| ui.button(say!("bots-add"))).inner;
            egui::Popup::menu(&more).show(|ui| self.show_add_menu(ui, shell));
        });
        ui.separator();
        if bots.len() >= SEARCHABLE || !self.search.is_empty() {
            widgets::text_field(ui, say!("bots-search"), ui.available_width(), &mut self.search);
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        self.show_unsaved(ui);
        let listed: Vec<&Bot> = bots.iter().copied().filter(|bot| name_contains(&bot.name, &self.search)).collect();
        if listed.is_empty() && !bots.is_empty() {
            ui.weak(say!("bots-none-found"));
        }
        let area = egui::ScrollArea::vertical().id_salt(self.game.id()).auto_shrink(false);
        area.show_rows(ui, theme::ROW_HEIGHT, listed.len(), |ui, rows| {
            for bot in &listed[rows] {
                let is_current = current.is_some_and(|current| current.id == bot.id);
                if widgets::list_row(ui, is_current, &bot.name, self.note_on(ui, bot).small()).clicked() {
                    self.select(Some(bot.id));
                }
            }
        });
    }

    fn note_on(&self, ui: &Ui, bot: &Bot) -> RichText {
        if self.is_edited(bot.id) {
            not_saved(ui)
        } else if bot.has_fault() {
            RichText::new(say!("bots-note-fault")).color(theme::palette(ui).bad)
        } else {
            RichText::new(if bot.house { say!("bots-note-house").into() } else { format!("v{}", bot.version) }).weak()
        }
    }

    fn show_add_menu(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        ui.set_min_width(220.0);
        if menu_item(ui, say!("bots-paste")) {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
        }
        if menu_item(ui, say!("bots-add-files")) {
            shell.ask(Command::ChooseBotFiles(self.game));
        }
        if !self.game.abilities().takes(PlayerKind::Oneshot) && menu_item(ui, say!("bots-add-engine")) {
            self.begin_engine(&[]);
        }
        if menu_item(ui, say!("bots-add-entries")) {
            shell.ask(Command::ChooseFolder(self.game));
        }
        ui.separator();
        ui.label(RichText::new(say!("bots-other-language")).small().weak());
        entries::offer_starters(ui, self.game, shell);
    }

    /// Those that the library does not have yet, of any game.
    fn show_unsaved(&mut self, ui: &mut Ui) {
        if self.new_engine.is_some()
            && widgets::list_row(ui, self.shows_new_engine, say!("bots-new-engine"), not_saved(ui).small()).clicked()
        {
            self.shows_new_engine = true;
        }
        let mut chosen = None;
        for draft in self.drafts.iter().filter(|draft| draft.bot.is_none()) {
            let is_on_show = !self.shows_new_engine && self.new_on_show.as_ref() == Some(&draft.key);
            if widgets::list_row(ui, is_on_show, &draft.name, not_saved(ui).small()).clicked() {
                chosen = Some(draft.clone());
            }
        }
        chosen.inspect(|draft| self.select_draft(draft));
    }
}

fn not_saved(ui: &Ui) -> RichText {
    RichText::new(say!("bots-note-not-saved")).color(theme::palette(ui).warning)
}

fn show_guide(ui: &mut Ui, game: &'static dyn Game, shell: &mut Shell<'_>) {
    ui.label(RichText::new(say!("bots-guide-note")).small().weak());
    if ui.add_sized([ui.available_width(), theme::ROW_HEIGHT], egui::Button::new(say!("bots-copy-guide"))).clicked() {
        shell.ask(Command::CopyGuide(game));
    }
}

/// Returns whether it was chosen. A menu closes by itself only for a pointer.
pub(super) fn menu_item(ui: &mut Ui, label: &str) -> bool {
    let is_chosen = ui.button(label).clicked();
    if is_chosen {
        ui.close();
    }
    is_chosen
}
