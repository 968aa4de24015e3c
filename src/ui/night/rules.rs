//! A night's rules, as the form and the page "Settings" show them.

use std::path::PathBuf;

use eframe::egui::{self, Label, RichText, TextEdit, Ui};

use super::commands::{NightCommand, RuleChange};
use crate::league::Protection;
use crate::league::night::{self, NightRules};
use crate::store::nights::Night;
use crate::ui::home::fields;
use crate::ui::{Shell, theme, widgets, wording};
use crate::words::night::local_time;

#[derive(Clone, Copy)]
pub struct Switch {
    label: fn() -> &'static str,
    note: fn() -> &'static str,
    value: fn(&mut NightRules) -> &mut bool,
}

const ENTRIES: Switch = Switch {
    label: || say!("night-takes-entries"),
    note: || say!("night-takes-entries-note"),
    value: |rules| &mut rules.takes_entries,
};

pub const APPROVAL: Switch = Switch {
    label: || say!("night-needs-approval"),
    note: || say!("night-needs-approval-note"),
    value: |rules| &mut rules.needs_approval,
};

pub const SUSPENSE: Switch = Switch {
    label: || say!("night-suspense"),
    note: || say!("night-suspense-note"),
    value: |rules| &mut rules.has_suspense,
};

impl Switch {
    /// Returns a new value.
    pub fn show(self, ui: &mut Ui, rules: &mut NightRules) -> Option<bool> {
        let value = (self.value)(rules);
        let has_changed = ui.checkbox(value, (self.label)()).changed();
        fields::note(ui, (self.note)());
        has_changed.then_some(*value)
    }
}

/// The rules that are typed.
#[derive(Clone, Default, PartialEq)]
pub struct RuleTexts {
    deadline: String,
    welcome: String,
    prizes: String,
    folder: String,
}

impl RuleTexts {
    fn of(rules: &NightRules) -> RuleTexts {
        RuleTexts {
            deadline: rules.deadline.map(local_time).unwrap_or_default(),
            welcome: rules.welcome.clone(),
            prizes: rules.prizes.join("\n"),
            folder: rules.folder.as_ref().map(|folder| folder.display().to_string()).unwrap_or_default(),
        }
    }

    /// Only of the texts that differ, so that no other rule is rounded or undone.
    pub fn change_from(&self, old: &RuleTexts) -> anyhow::Result<RuleChange> {
        let edited = |new: &String, old: &String| (new != old).then(|| new.trim().to_owned());
        let deadline = match edited(&self.deadline, &old.deadline).as_deref() {
            None => None,
            Some("") => Some(None),
            Some(text) => Some(Some(night::read_deadline(text)?)),
        };
        let welcome = edited(&self.welcome, &old.welcome);
        let prizes = edited(&self.prizes, &old.prizes);
        let folder = edited(&self.folder, &old.folder);
        Ok(Box::new(move |rules| {
            rules.deadline = deadline.unwrap_or(rules.deadline);
            if let Some(welcome) = welcome {
                rules.welcome = welcome;
            }
            if let Some(prizes) = prizes {
                rules.prizes = prizes.lines().map(str::trim).filter(|line| !line.is_empty()).map(Into::into).collect();
            }
            // Windows copies a path with quotes around it.
            if let Some(folder) = folder.as_deref().map(|folder| folder.trim_matches('"')) {
                rules.folder = (!folder.is_empty()).then(|| PathBuf::from(folder));
            }
        }))
    }

    /// Takes in what was changed elsewhere, into each text that has not been edited.
    fn follow(&mut self, old: &RuleTexts, new: &RuleTexts) {
        for (text, old, new) in [
            (&mut self.deadline, &old.deadline, &new.deadline),
            (&mut self.welcome, &old.welcome, &new.welcome),
            (&mut self.prizes, &old.prizes, &new.prizes),
            (&mut self.folder, &old.folder, &new.folder),
        ] {
            if text == old || old != new {
                text.clone_from(new);
            }
        }
    }

    pub fn show_deadline(&mut self, ui: &mut Ui) {
        let width = ui.available_width();
        let hint = say!("night-deadline-hint");
        fields::field(ui, say!("night-deadline-caption"), |ui| {
            widgets::hinted_field(ui, say!("night-deadline-label"), hint, width, &mut self.deadline)
        });
    }

    pub fn show_welcome(&mut self, ui: &mut Ui) {
        let hint = say!("night-welcome-hint");
        lines(ui, say!("night-welcome-caption"), say!("night-welcome-label"), hint, &mut self.welcome);
    }

    pub fn show_prizes(&mut self, ui: &mut Ui) {
        let hint = say!("night-prizes-hint");
        lines(ui, say!("night-prizes-caption"), say!("night-prizes-label"), hint, &mut self.prizes);
    }
}

fn lines(ui: &mut Ui, caption: &str, label: &str, hint: &str, text: &mut String) {
    let width = ui.available_width();
    let field = TextEdit::multiline(text).hint_text(hint).desired_rows(4).desired_width(width);
    fields::field(ui, caption, |ui| ui.add(field.margin(egui::vec2(8.0, 5.0)).id_salt(label)).accessible_name(label));
}

#[derive(Default)]
pub struct SettingsPage {
    typed: RuleTexts,
    stored: RuleTexts,
}

impl SettingsPage {
    pub fn show(&mut self, ui: &mut Ui, night: &Night, shell: &mut Shell<'_>) {
        let stored = RuleTexts::of(&night.rules);
        self.typed.follow(&self.stored, &stored);
        self.stored = stored;
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0 * theme::GAP;
            ui.columns_const(|[left, right]| {
                for column in [&mut *left, &mut *right] {
                    column.spacing_mut().item_spacing.x = 8.0;
                }
                left.vertical(|ui| show_switches(ui, night, shell));
                right.vertical(|ui| self.show_texts(ui, night, shell));
            });
        });
    }

    fn show_texts(&mut self, ui: &mut Ui, night: &Night, shell: &mut Shell<'_>) {
        self.typed.show_deadline(ui);
        self.typed.show_welcome(ui);
        self.typed.show_prizes(ui);
        let width = ui.available_width() - 110.0;
        fields::field(ui, say!("night-folder-caption"), |ui| {
            let hint = say!("night-folder-none");
            widgets::hinted_field(ui, say!("night-folder-label"), hint, width, &mut self.typed.folder);
            if ui.button(say!("night-folder-choose")).clicked() {
                shell.ask(NightCommand::ChooseFolder(night.id).into());
            }
        });
        fields::note(ui, say!("night-folder-note"));
        let is_edited = self.typed != self.stored;
        let change = self.typed.change_from(&self.stored);
        ui.horizontal(|ui| {
            let button = ui
                .add_enabled_ui(is_edited && change.is_ok(), |ui| widgets::primary_button(ui, say!("button-save")))
                .inner;
            match change {
                Ok(change) if button.clicked() => shell.ask(NightCommand::ChangeRules(night.id, change).into()),
                Ok(_) => _ = ui.weak(if is_edited { say!("night-not-saved") } else { say!("night-all-saved") }),
                Err(why) => {
                    let why = RichText::new(wording::sentence(&why.to_string())).color(theme::palette(ui).warning);
                    ui.add(Label::new(why).wrap());
                }
            }
        });
    }
}

fn show_switches(ui: &mut Ui, night: &Night, shell: &mut Shell<'_>) {
    let mut rules = night.rules.clone();
    for switch in [ENTRIES, APPROVAL, SUSPENSE] {
        if let Some(is_on) = switch.show(ui, &mut rules) {
            shell
                .ask(NightCommand::ChangeRules(night.id, Box::new(move |rules| *(switch.value)(rules) = is_on)).into());
        }
        ui.add_space(theme::GAP / 2.0);
    }
    ui.separator();
    ui.label(say!("night-protection-title"));
    let protection = Protection::here();
    let palette = theme::palette(ui);
    let colour = if protection.is_whole() { palette.muted } else { palette.warning };
    ui.add(Label::new(RichText::new(protection.sentence()).small().color(colour)).wrap());
}
