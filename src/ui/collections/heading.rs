//! The choice of a collection, and what can be done with it as a whole.

use eframe::egui::{RichText, Ui, ViewportCommand};

use super::CollectionsCommand;
use crate::store::{LeagueId, LeagueRow};
use crate::ui::rankings::{self, chooser};
use crate::ui::{Command, Shell, theme, widgets, wording};

const CHOOSER_SHARE: f32 = 0.55;

pub fn show_welcome(ui: &mut Ui, shell: &mut Shell<'_>) {
    let advice = "Drop files of games, a folder or an archive on this window, or paste games with Ctrl+V.\n\
        You can then search them by player, event, date, opening and position.";
    widgets::full_card(ui, |ui| {
        if widgets::empty_state(ui, "No collections yet", advice, Some("Choose files…")) {
            shell.ask(CollectionsCommand::ChooseFiles(None).into());
        }
        ui.add_space(theme::GAP / 2.0);
        if ui.vertical_centered(|ui| ui.button("Choose a folder…")).inner.clicked() {
            shell.ask(CollectionsCommand::ChooseFolder(None).into());
        }
    });
}

fn import_menu(ui: &mut Ui, title: &str, into: Option<LeagueId>, shell: &mut Shell<'_>) {
    ui.menu_button(title, |ui| {
        if ui.button("From files or archives…").clicked() {
            shell.ask(CollectionsCommand::ChooseFiles(into).into());
            ui.close();
        }
        if ui.button("From a folder…").clicked() {
            shell.ask(CollectionsCommand::ChooseFolder(into).into());
            ui.close();
        }
        if into.is_some() && ui.button("From the clipboard").on_hover_text("Ctrl+V").clicked() {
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
    import_menu(ui, "New collection…", None, shell);
    if league.is_collection() {
        if ui.button("Remove…").clicked() {
            let question = format!(
                "Remove the collection {name} and its {}, with your comments and variations? This cannot be undone. \
                The files that you imported stay where they are.",
                wording::counted(league.played, "game")
            );
            let then = Box::new(CollectionsCommand::Remove(league.id).into());
            shell.ask(Command::Confirm { question, verb: "Remove", then });
        }
        if ui.button("Rename…").clicked() {
            shell.ask(CollectionsCommand::AskForName(league.id, name.clone()).into());
        }
    }
    rankings::export_menu(ui, league, shell);
    if league.is_collection() {
        import_menu(ui, "Add games…", Some(league.id), shell);
    }
}

/// Returns another collection or league, if one was chosen.
pub fn show(ui: &mut Ui, leagues: &[LeagueRow], league: &LeagueRow, shell: &mut Shell<'_>) -> Option<LeagueId> {
    let mut chosen = None;
    let choose = |ui: &mut Ui, (): &mut ()| {
        let width = (ui.available_width() * CHOOSER_SHARE).round().min(chooser::WIDTH);
        chosen = chooser::show(ui, "Collection", width, leagues, league, &[("Leagues", |row| !row.is_collection())]);
        let games = wording::counted(league.played, "game");
        let players = wording::counted(league.players, "player");
        widgets::cut_label(ui, RichText::new([league.settings.game.title(), &games, &players].join(" · ")).weak());
    };
    widgets::split_row(ui, &mut (), |ui, ()| show_buttons(ui, league, shell), choose);
    chosen
}
