//! The tab before a night is chosen: what a night is, the earlier ones, and the form for a new one.

use std::net::SocketAddr;

use eframe::egui::{self, Label, RichText, Ui};

use super::commands::NightCommand;
use super::form::NightForm;
use crate::store::nights::Night;
use crate::ui::backend::Query;
use crate::ui::wall::Spotlight;
use crate::ui::widgets::{self, Edge};
use crate::ui::{Command, Shell, theme, wording};

const COLUMN_WIDTHS: egui::Rangef = egui::Rangef { min: 340.0, max: 480.0 };

#[derive(Default)]
pub struct StartPage {
    nights: Query<(), Vec<Night>>,
    form: Option<NightForm>,
    board: Spotlight,
}

impl StartPage {
    pub fn show(&mut self, ui: &mut Ui, listen: SocketAddr, shell: &mut Shell<'_>) {
        let nights = self.nights.get(shell.backend, (), |store, ()| store.nights());
        let width = COLUMN_WIDTHS.clamp(ui.available_width() * 0.31).floor();
        widgets::strip(ui, "nights", Edge::Left, width, |ui| {
            widgets::card(ui, show_steps);
            ui.add_space(theme::GAP - ui.spacing().item_spacing.y);
            widgets::full_card(ui, |ui| nights.iter().for_each(|nights| show_nights(ui, nights, shell)));
        });
        let form = self.form.get_or_insert_with(|| NightForm::new(shell.game));
        widgets::strip(ui, "form", Edge::Left, width, |ui| widgets::full_card(ui, |ui| form.show(ui, listen, shell)));
        self.board.show(ui, ui.available_rect_before_wrap(), shell.game, shell);
    }
}

fn show_steps(ui: &mut Ui) {
    ui.heading(say!("night-steps-title"));
    ui.spacing_mut().item_spacing.y = 2.0;
    let steps = [
        (say!("night-step-open"), say!("night-step-open-note")),
        (say!("night-step-hand-in"), say!("night-step-hand-in-note")),
        (say!("night-step-play"), say!("night-step-play-note")),
    ];
    for (step, explanation) in steps {
        ui.add_space(6.0);
        ui.colored_label(theme::palette(ui).accent, step);
        ui.weak(explanation);
    }
}

fn show_nights(ui: &mut Ui, nights: &[Night], shell: &mut Shell<'_>) {
    if nights.is_empty() {
        let advice = say!("night-none-yet-advice");
        widgets::empty_state(ui, say!("night-none-yet"), advice, None);
        return;
    }
    ui.heading(say!("night-list-title"));
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (place, night) in nights.iter().enumerate() {
            ui.push_id(night.id.0, |ui| {
                let edge = egui::Stroke::new(1.0, theme::palette(ui).line);
                egui::Frame::new().stroke(edge).corner_radius(8).inner_margin(10).show(ui, |ui| {
                    ui.take_available_width();
                    show_night(ui, night, place == 0, shell);
                });
            });
        }
    });
}

fn show_night(ui: &mut Ui, night: &Night, is_last: bool, shell: &mut Shell<'_>) {
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.add(Label::new(RichText::new(&night.settings.name).size(theme::NAME_SIZE)).wrap());
    ui.label(
        RichText::new(format!("{} · {}", night.settings.game.title(), wording::date(night.opened))).small().weak(),
    );
    ui.horizontal(|ui| {
        if ui.button(say!("night-manage")).on_hover_text(say!("night-manage-hint")).clicked() {
            shell.ask(NightCommand::Show(Some(night.id)).into());
        }
        if shell.room.open_for(night.id).is_some() {
            ui.colored_label(theme::palette(ui).good, say!("night-is-open-now"));
            return;
        }
        let label = say!("night-open-again");
        let button = if is_last { widgets::primary_button(ui, label) } else { ui.button(label) };
        if button.clicked() {
            shell.ask(NightCommand::Open(night.id).into());
        }
        if ui.button(say!("night-delete")).clicked() {
            let name = &night.settings.name;
            let question = say!("night-delete-question", name);
            shell.ask(Command::Confirm {
                question,
                verb: say!("button-delete"),
                then: Box::new(NightCommand::Delete(night.id).into()),
            });
        }
    });
}
