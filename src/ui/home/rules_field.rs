//! The rules and settings of a single game.

use eframe::egui::{DragValue, Ui};

use crate::games::{Game, Setting, Setup};
use crate::ui::{widgets, wording};

#[derive(Default)]
pub struct RulesField {
    /// What was chosen for one game does not fit another.
    game: &'static str,
    setup: Setup,
}

impl RulesField {
    pub fn has_choice(game: &dyn Game) -> bool {
        game.rule_sets().len() > 1
    }

    pub fn setup_for(&self, game: &dyn Game) -> Setup {
        if self.game == game.id() { self.setup.clone() } else { Setup::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, label: &str, game: &dyn Game) {
        ui.horizontal_wrapped(|ui| {
            self.show_rule_set(ui, label, game);
            game.settings().iter().for_each(|setting| self.show_setting(ui, setting));
        });
    }

    /// One row of a form for each choice, since a grid makes no room for a row that wraps.
    pub fn show_in_form(&mut self, ui: &mut Ui, label: &str, game: &dyn Game) {
        widgets::form_row(ui, "Rules", |ui| self.show_rule_set(ui, label, game));
        for setting in game.settings() {
            ui.label("");
            self.show_setting(ui, setting);
            ui.end_row();
        }
    }

    fn show_rule_set(&mut self, ui: &mut Ui, label: &str, game: &dyn Game) {
        self.setup = self.setup_for(game);
        self.game = game.id();
        let mut rules = game.rule_set(self.setup.rules.as_deref()).unwrap_or_default();
        let name = |rules: &&str| wording::sentence(&rules.replace('-', " "));
        if widgets::choose(ui, label, 110.0, &mut rules, game.rule_sets().iter().copied(), name) {
            self.setup.rules = Some(rules.into());
        }
    }

    fn show_setting(&mut self, ui: &mut Ui, setting: &Setting) {
        let mut value = self.setup.value_of(setting).unwrap_or(setting.default);
        let mut is_on = value == 1;
        let has_changed = if setting.is_switch() {
            ui.checkbox(&mut is_on, setting.label).changed()
        } else {
            let number = DragValue::new(&mut value).range(setting.range.clone());
            ui.add(number.prefix(format!("{}: ", setting.label))).changed()
        };
        if has_changed {
            self.setup.settings.insert(setting.key.into(), if setting.is_switch() { is_on.into() } else { value });
        }
    }
}
