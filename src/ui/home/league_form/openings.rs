//! Where the league's games begin.

use eframe::egui::Ui;

use crate::games::Opening;
use crate::league::{OpeningOrder, Settings};
use crate::ui::home::fields;
use crate::ui::{Command, Shell, widgets};

#[derive(Clone, Default, PartialEq)]
pub enum OpeningsField {
    /// The usual start, and then the game's first set.
    #[default]
    Varied,
    UsualStart,
    Set(&'static str),
    File(String),
}

impl OpeningsField {
    /// For settings that were just made, or read from a preset.
    pub fn of(settings: &Settings) -> OpeningsField {
        let set = settings.game.opening_sets().iter().find(|set| (set.list)() == settings.openings);
        set.map_or(OpeningsField::Varied, |set| OpeningsField::Set(set.name))
    }

    pub fn take_file(&mut self, name: String, openings: Vec<Opening>, settings: &mut Settings) {
        *self = OpeningsField::File(name);
        settings.openings = openings;
        settings.opening_order = OpeningOrder::Sequential;
    }

    /// Gives the settings this choice. A file's openings are there already.
    pub fn apply(&self, settings: &mut Settings) {
        match self {
            OpeningsField::Varied => settings.use_default_openings(),
            OpeningsField::UsualStart => settings.openings.clear(),
            OpeningsField::Set(name) => _ = settings.use_opening_set(name),
            OpeningsField::File(_) => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &mut Settings, shell: &mut Shell<'_>) {
        let width = ui.available_width() - 72.0;
        fields::field(ui, say!("home-openings"), |ui| {
            let sets = settings.game.opening_sets().iter().map(|set| OpeningsField::Set(set.name));
            let choices = [OpeningsField::Varied, OpeningsField::UsualStart].into_iter().chain(sets);
            if widgets::choose(ui, say!("home-openings"), width, self, choices, OpeningsField::name) {
                self.apply(settings);
            }
            if ui.button(say!("home-openings-file")).clicked() {
                shell.ask(Command::ChooseOpenings(settings.game, settings.setup()));
            }
        });
        if settings.openings.len() > 1 {
            let mut is_random = settings.opening_order == OpeningOrder::Random;
            ui.checkbox(&mut is_random, say!("home-openings-shuffle", count = settings.openings.len()));
            settings.opening_order = if is_random { OpeningOrder::Random } else { OpeningOrder::Sequential };
        }
    }

    fn name(&self) -> String {
        match self {
            OpeningsField::Varied => say!("home-openings-varied").into(),
            OpeningsField::UsualStart => say!("home-openings-usual-start").into(),
            OpeningsField::Set(name) => set_title(name).unwrap_or(name).into(),
            OpeningsField::File(name) => name.clone(),
        }
    }
}

fn set_title(name: &str) -> Option<&'static str> {
    Some(match name {
        "balanced" => say!("home-openings-balanced"),
        "ballots" => say!("home-openings-ballots"),
        "cross-board" => say!("home-openings-cross-board"),
        "all-ballots" => say!("home-openings-all-ballots"),
        "three-stones" => say!("home-openings-three-stones"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_of_openings_has_a_title() {
        for set in crate::games::ALL.iter().flat_map(|game| game.opening_sets()) {
            assert!(set_title(set.name).is_some(), "{}", set.name);
        }
    }
}
