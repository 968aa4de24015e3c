//! The bar with the tabs.

use eframe::egui::{self, Align, Layout, RichText, ThemePreference, Ui, vec2};
use strum::VariantArray;

use super::command::Tab;
use super::views::textures;
use super::{Command, Shell, help, theme, widgets, wording};

pub fn show(ui: &mut Ui, current: Tab, shell: &mut Shell<'_>) {
    let frame = egui::Frame::new().fill(theme::palette(ui).card).inner_margin(egui::Margin::symmetric(16, 0));
    egui::Panel::top("header").exact_size(50.0).frame(frame).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            let (logo, _) = ui.allocate_exact_size(vec2(28.0, 28.0), egui::Sense::hover());
            textures::paint_logo(ui.painter(), logo);
            ui.label(RichText::new("Ringside").size(21.0));
            ui.add_space(20.0);
            for (number, &tab) in (1..).zip(Tab::VARIANTS) {
                let button = egui::Button::selectable(tab == current, RichText::new(tab.to_string()).size(16.0));
                if ui.add(button.min_size(vec2(0.0, 32.0))).on_hover_text(format!("Ctrl+{number}")).clicked() {
                    shell.ask(Command::Show(tab));
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                help::menu(ui, shell.backend);
                let (label, other) = match ui.visuals().dark_mode {
                    true => ("Light theme", ThemePreference::Light),
                    false => ("Dark theme", ThemePreference::Dark),
                };
                if ui.add(egui::Button::selectable(false, label)).clicked() {
                    shell.ask(Command::SetTheme(other));
                }
                show_running(ui, shell);
            });
        });
    });
}

fn show_running(ui: &mut Ui, shell: &Shell<'_>) {
    let (played, planned) = shell.runs.iter().fold((0, 0), |(played, planned), (_, control)| {
        let progress = control.progress();
        (played + progress.played, planned + progress.planned)
    });
    if planned > 0 {
        ui.add_space(theme::GAP);
        widgets::progress_bar(ui, 120.0, played, planned);
        ui.weak(format!("{} of {}", wording::thousands(played), wording::counted(planned, "game")));
    }
}
