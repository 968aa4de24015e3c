//! The window's language: the one asked for at the start, or else the user's last choice, or else the system's.

use eframe::egui::{self, Context, Ui};

use super::{Backend, Command, Shell, theme};
use crate::store::Store;
use crate::system::language::Language;

/// Empty while the window follows the system.
const PREFERENCE: &str = "language";
const WIDTH: f32 = 230.0;
const GLOBE_RADIUS: f32 = 8.0;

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
    let button = ui
        .add(egui::Button::selectable(false, "").min_size(egui::Vec2::splat(theme::ROW_HEIGHT)))
        .on_hover_text(say!("header-language"));
    paint_globe(ui, button.rect.center());
    button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, say!("header-language")));
    egui::Popup::menu(&button).show(|ui| {
        ui.set_width(WIDTH);
        for language in Language::all() {
            if ui.selectable_label(language == Language::current(), language.name()).clicked() {
                shell.ask(Command::SetLanguage(Some(language)));
                ui.close();
            }
        }
        ui.separator();
        if ui.button(say!("header-language-of-system")).clicked() {
            shell.ask(Command::SetLanguage(None));
            ui.close();
        }
        ui.label(egui::RichText::new(say!("header-translations-note")).small().weak());
    });
}

fn paint_globe(ui: &Ui, centre: egui::Pos2) {
    let stroke = egui::Stroke::new(1.2, theme::palette(ui).text);
    ui.painter().circle_stroke(centre, GLOBE_RADIUS, stroke);
    ui.painter().add(egui::Shape::ellipse_stroke(centre, egui::vec2(0.4, 1.0) * GLOBE_RADIUS, stroke));
    ui.painter().hline(centre.x - GLOBE_RADIUS..=centre.x + GLOBE_RADIUS, centre.y, stroke);
}
