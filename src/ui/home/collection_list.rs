//! The newest collections, in a card of their own under the leagues.

use eframe::egui::{RichText, Ui};

use crate::store::LeagueRow;
use crate::ui::backend::Query;
use crate::ui::collections::{CollectionsCommand, Finding};
use crate::ui::command::Tab;
use crate::ui::widgets::{self, Edge};
use crate::ui::{Command, Shell, theme};

const MOST_SHOWN: u32 = 6;
/// Of the height that they share with the leagues.
const LARGEST_SHARE: f32 = 0.38;
/// What the card needs beside its rows.
const FRAME_HEIGHT: f32 = 62.0;

#[derive(Default)]
pub struct CollectionList {
    newest: Query<(), Vec<LeagueRow>>,
}

impl CollectionList {
    /// Takes no room while there is no collection.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let newest = self.newest.get(shell.backend, (), |store, ()| store.collections(MOST_SHOWN)).unwrap_or_default();
        if newest.is_empty() {
            return;
        }
        let fitting = ((ui.available_height() * LARGEST_SHARE - FRAME_HEIGHT) / theme::ROW_HEIGHT).max(1.0) as usize;
        let shown = &newest[..newest.len().min(fitting)];
        let height = FRAME_HEIGHT + theme::ROW_HEIGHT * shown.len() as f32;
        widgets::strip(ui, "collections", Edge::Bottom, height, |ui| {
            widgets::full_card(ui, |ui| show_card(ui, shown, shell));
        });
    }
}

fn show_card(ui: &mut Ui, collections: &[LeagueRow], shell: &mut Shell<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let all = |ui: &mut Ui, (): &mut ()| {
        if ui.button(say!("home-all-collections")).clicked() {
            shell.ask(Command::Show(Tab::Collections));
        }
    };
    widgets::split_row(ui, &mut (), all, |ui, ()| drop(ui.heading(say!("home-collections"))));
    ui.add_space(4.0);
    for collection in collections {
        let games = say!("count-games", count = collection.played);
        let facts = format!("{} · {games}", collection.settings.game.title());
        if widgets::list_row(ui, false, &collection.settings.name, RichText::new(facts).small().weak()).clicked() {
            shell.ask(CollectionsCommand::Find(Finding::all(collection.id)).into());
        }
    }
}
