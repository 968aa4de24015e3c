//! The pieces that Home's forms are built from. A label stands above its field, so that a form fits any width.

use eframe::egui::{DragValue, Label, RichText, Ui, emath};

use super::commands::HomeCommand;
use crate::games::{self, Game};
use crate::ui::{Command, Shell, widgets};

pub fn field<R>(ui: &mut Ui, label: &str, inputs: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let label = ui.weak(label).id;
        ui.horizontal_wrapped(|ui| ui.label_inputs_by(label, inputs)).inner
    });
    shown.inner
}

/// A drop-down list as wide as the form. Returns whether the choice changed.
pub fn choice<T: PartialEq + Clone>(
    ui: &mut Ui,
    label: &str,
    current: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) -> bool {
    let width = ui.available_width();
    field(ui, label, |ui| widgets::choose(ui, label, width, current, choices, name))
}

/// Explains the field above it.
pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(-4.0);
    ui.add(Label::new(RichText::new(text).small().weak()).wrap());
}

/// A check box that switches a value on.
pub fn switch<'a, T>(ui: &mut Ui, label: &str, value: &'a mut Option<T>, first: T) -> Option<&'a mut T> {
    if ui.checkbox(&mut value.is_some(), label).changed() {
        *value = value.is_none().then_some(first);
    }
    value.as_mut()
}

/// A row with a number from 1 to `most`, which a check box switches on.
pub fn optional<T: emath::Numeric>(ui: &mut Ui, label: &str, value: &mut Option<T>, first: T, most: T, unit: &str) {
    ui.horizontal_wrapped(|ui| {
        if let Some(number) = switch(ui, label, value, first) {
            let speed = (number.to_f64() / 100.0).max(0.05);
            let input = DragValue::new(number).range(T::from_f64(1.0)..=most).speed(speed).suffix(unit);
            ui.add(input).accessible_name(say!("home-field-number-for", label));
        }
    });
}

/// The list that sets the user's game. Returns a new choice.
pub fn user_game(
    ui: &mut Ui,
    label: &str,
    width: f32,
    mut game: &'static dyn Game,
    shell: &mut Shell<'_>,
) -> Option<&'static dyn Game> {
    widgets::choose(ui, label, width, &mut game, games::ALL.iter().copied(), |game| game.title().into()).then(|| {
        shell.ask(Command::Home(HomeCommand::ChooseGame(game)));
        game
    })
}

/// The same, as a form's first field.
pub fn game_field(ui: &mut Ui, game: &'static dyn Game, shell: &mut Shell<'_>) -> Option<&'static dyn Game> {
    let width = ui.available_width();
    field(ui, say!("home-field-game"), |ui| user_game(ui, say!("home-field-game"), width, game, shell))
}
