//! The choice of a collection, and what can be done with it as a whole.

use eframe::egui::{RichText, Ui, ViewportCommand};

use super::CollectionsCommand;
use crate::store::{LeagueId, LeagueRow};
use crate::ui::rankings::{self, chooser};
use crate::ui::{Command, Shell, theme, widgets};

const CHOOSER_SHARE: f32 = 0.55;

pub fn show_welcome(ui: &mut Ui, shell: &mut Shell<'_>) {
    let advice = say!("collections-none-advice");
    widgets::full_card(ui, |ui| {
        if widgets::empty_state(ui, say!("collections-none"), advice, Some(say!("collections-choose-files"))) {
            shell.ask(CollectionsCommand::ChooseFiles(None).into());
        }
        ui.add_space(theme::GAP / 2.0);
        if ui.vertical_centered(|ui| ui.button(say!("collections-choose-folder"))).inner.clicked() {
            shell.ask(CollectionsCommand::ChooseFolder(None).into());
        }
    });
}

fn import_menu(ui: &mut Ui, title: &str, into: Option<LeagueId>, shell: &mut Shell<'_>) {
    ui.menu_button(title, |ui| {
        if ui.button(say!("collections-from-files")).clicked() {
            shell.ask(CollectionsCommand::ChooseFiles(into).into());
            ui.close();
        }
        if ui.button(say!("collections-from-folder")).clicked() {
            shell.ask(CollectionsCommand::ChooseFolder(into).into());
            ui.close();
        }
        if into.is_some() && ui.button(say!("collections-from-clipboard")).on_hover_text("Ctrl+V").clicked() {
            // A field that had the focus would take the text.
            ui.memory_mut(|memory| memory.stop_text_input());
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            ui.close();
        }
    });
}

/// From right to left.
fn show_buttons(ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
    let name = &league.settings.name;
    import_menu(ui, say!("collections-new"), None, shell);
    if league.is_collection() {
        if ui.button(say!("collections-remove")).clicked() {
            let question = say!("collections-remove-question", name, count = league.played);
            let then = Box::new(CollectionsCommand::Remove(league.id).into());
            shell.ask(Command::Confirm { question, verb: say!("button-remove"), then });
        }
        if ui.button(say!("collections-rename")).clicked() {
            shell.ask(CollectionsCommand::AskForName(league.id, name.clone()).into());
        }
    }
    rankings::export_menu(ui, league, shell);
    if league.is_collection() {
        import_menu(ui, say!("collections-add-games"), Some(league.id), shell);
    }
}

/// Returns another collection or league, if one was chosen.
pub fn show(ui: &mut Ui, leagues: &[LeagueRow], league: &LeagueRow, shell: &mut Shell<'_>) -> Option<LeagueId> {
    let mut chosen = None;
    let choose = |ui: &mut Ui, (): &mut ()| {
        let width = (ui.available_width() * CHOOSER_SHARE).round().min(chooser::WIDTH);
        chosen = chooser::show(
            ui,
            say!("collections-chooser"),
            width,
            leagues,
            league,
            &[(say!("collections-chooser-leagues"), |row| !row.is_collection())],
        );
        let games = say!("count-games", count = league.played);
        let players = say!("count-players", count = league.players);
        widgets::cut_label(ui, RichText::new([league.settings.game.title(), &games, &players].join(" · ")).weak());
    };
    widgets::split_row(ui, &mut (), |ui, ()| show_buttons(ui, league, shell), choose);
    chosen
}
