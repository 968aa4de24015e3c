//! The bar with the tabs.

use eframe::egui::{self, Align, Layout, RichText, ThemePreference, Ui, vec2};
use strum::VariantArray;

use super::command::Tab;
use super::night::commands::NightCommand;
use super::views::textures;
use super::{Command, Shell, help, language_menu, theme, widgets};
use crate::runner::Progress;

const BAR_WIDTHS: egui::Rangef = egui::Rangef { min: 40.0, max: 120.0 };

pub fn show(ui: &mut Ui, current: Tab, shell: &mut Shell<'_>) {
    let frame = egui::Frame::new().fill(theme::palette(ui).card).inner_margin(egui::Margin::symmetric(16, 0));
    egui::Panel::top("header").exact_size(50.0).frame(frame).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            let (logo, _) = ui.allocate_exact_size(vec2(28.0, 28.0), egui::Sense::hover());
            textures::paint_logo(ui.painter(), logo);
            ui.label(RichText::new("Ringside").size(21.0));
            ui.add_space(20.0);
            for (number, &tab) in (1..).zip(Tab::VARIANTS) {
                let button = egui::Button::selectable(tab == current, RichText::new(tab.title()).size(16.0));
                if ui.add(button.min_size(vec2(0.0, 32.0))).on_hover_text(format!("Ctrl+{number}")).clicked() {
                    shell.ask(Command::Show(tab));
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                help::menu(ui, shell.backend);
                language_menu::show(ui, shell);
                let (label, other) = match ui.visuals().dark_mode {
                    true => (say!("header-light-theme"), ThemePreference::Light),
                    false => (say!("header-dark-theme"), ThemePreference::Dark),
                };
                if ui.add(egui::Button::selectable(false, label)).clicked() {
                    shell.ask(Command::SetTheme(other));
                }
                show_room(ui, shell);
                show_running(ui, shell);
            });
        });
    });
}

fn show_room(ui: &mut Ui, shell: &mut Shell<'_>) {
    let Some(room) = shell.room.open() else { return };
    let good = theme::palette(ui).good;
    let button = egui::Button::new(RichText::new(say!("header-room-open")).small().color(good)).stroke((1.0, good));
    let hint = say!("header-room-visitors", address = room.short_address(), count = room.visitors);
    if ui.add(button.fill(good.gamma_multiply(0.12))).on_hover_text(hint).clicked() {
        shell.ask(NightCommand::Show(Some(room.night)).into());
    }
}

/// From right to left, as much of it as the tabs leave room for.
fn show_running(ui: &mut Ui, shell: &Shell<'_>) {
    let runs: Vec<Progress> = shell.runs.iter().map(|(_, control)| control.progress()).collect();
    let played: u32 = runs.iter().map(|run| run.played).sum();
    let planned: u32 = runs.iter().map(|run| run.planned).sum();
    if planned == 0 {
        return;
    }
    let is_open_ended = runs.iter().any(|run| run.is_open_ended);
    let text = match is_open_ended {
        true => say!("header-games-so-far", count = played),
        false => say!("header-games-of", played, planned),
    };
    let font = egui::TextStyle::Body.resolve(ui.style());
    let galley = ui.painter().layout_no_wrap(text, font, theme::palette(ui).muted);
    ui.add_space(theme::GAP);
    let spare = ui.available_width() - galley.size().x - 2.0 * theme::GAP;
    if spare >= BAR_WIDTHS.min && !is_open_ended {
        widgets::progress_bar(ui, spare.min(BAR_WIDTHS.max), played, planned);
    }
    if spare >= 0.0 {
        ui.label(galley);
    }
}
