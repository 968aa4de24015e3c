//! The rules and settings of a game, for a league or for a single game.

use std::collections::BTreeMap;

use eframe::egui::{DragValue, Ui};

use super::fields;
use crate::games::{Game, Setting, Setup};
use crate::words::names;

/// What a form for a single game has chosen.
#[derive(Default)]
pub struct RulesField {
    /// What was chosen for one game does not fit another.
    game: &'static str,
    setup: Setup,
}

impl RulesField {
    pub fn setup_for(&self, game: &dyn Game) -> Setup {
        if self.game == game.id() { self.setup.clone() } else { Setup::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, label: &str, game: &dyn Game) {
        self.setup = self.setup_for(game);
        self.game = game.id();
        show(ui, label, game, &mut self.setup.rules, &mut self.setup.settings);
    }
}

/// Returns whether anything changed.
pub fn show(
    ui: &mut Ui,
    label: &str,
    game: &dyn Game,
    rules: &mut Option<String>,
    values: &mut BTreeMap<String, u32>,
) -> bool {
    let mut has_changed = game.rule_sets().len() > 1 && show_rule_set(ui, label, game, rules);
    if !game.settings().is_empty() {
        ui.horizontal_wrapped(|ui| {
            game.settings().iter().for_each(|setting| has_changed |= show_setting(ui, setting, values));
        });
    }
    has_changed
}

fn show_rule_set(ui: &mut Ui, label: &str, game: &dyn Game, rules: &mut Option<String>) -> bool {
    let words = |name: &'static str| names::rule_set(game.id(), name).unwrap_or((name, ""));
    let mut chosen = game.rule_set(rules.as_deref()).unwrap_or_default();
    let has_changed =
        fields::choice(ui, label, &mut chosen, game.rule_sets().iter().copied(), |&name| words(name).0.into());
    fields::note(ui, words(chosen).1);
    if has_changed {
        *rules = Some(chosen.into());
    }
    has_changed
}

fn show_setting(ui: &mut Ui, setting: &Setting, values: &mut BTreeMap<String, u32>) -> bool {
    let before = values.get(setting.key).copied().unwrap_or(setting.default);
    let mut value = before;
    if setting.is_switch() {
        let mut is_on = value == 1;
        ui.checkbox(&mut is_on, (setting.title)());
        value = is_on.into();
    } else {
        let label = ui.weak((setting.title)()).id;
        ui.add(DragValue::new(&mut value).range(setting.range.clone())).labelled_by(label);
        ui.add_space(8.0);
    }
    if value != before {
        values.insert(setting.key.into(), value);
    }
    value != before
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_set_that_can_be_chosen_has_a_title() {
        for game in crate::games::ALL.iter().filter(|game| game.rule_sets().len() > 1) {
            game.rule_sets().iter().for_each(|name| assert!(names::rule_set(game.id(), name).is_some(), "{name}"));
        }
    }
}
