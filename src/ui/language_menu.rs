//! The window's language: the one asked for at the start, or else the user's last choice, or else the system's.

use eframe::egui::{self, Context, Ui};

use super::{Backend, Command, Shell};
use crate::store::Store;
use crate::system::language::Language;

/// Empty while the window follows the system.
const PREFERENCE: &str = "language";
const WIDTH: f32 = 230.0;

pub fn stored(store: &Store) -> Option<Language> {
    Language::find(&store.preference(PREFERENCE).ok()??)
}

/// `None` follows the system.
pub fn choose(choice: Option<Language>, backend: &Backend, context: &Context) {
    choice.unwrap_or_else(Language::of_system).choose();
    context.request_repaint();
    backend.queue(move |store| {
        Ok(store.set_preference(PREFERENCE, choice.map_or("", Language::code)).map(|()| vec![])?)
    });
}

pub fn show(ui: &mut Ui, shell: &mut Shell<'_>) {
    // A sign, since it must be found by someone who cannot read the language on show.
    let button = ui.add(egui::Button::selectable(false, "🌐")).on_hover_text(say!("header-language"));
    button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, say!("header-language")));
    egui::Popup::menu(&button).show(|ui| {
        ui.set_width(WIDTH);
        for language in Language::all() {
            if ui.selectable_label(language == Language::current(), language.name()).clicked() {
                shell.ask(Command::SetLanguage(Some(language)));
            }
        }
        ui.separator();
        if ui.button(say!("header-language-of-system")).clicked() {
            shell.ask(Command::SetLanguage(None));
        }
        ui.label(egui::RichText::new(say!("header-translations-note")).small().weak());
    });
}
