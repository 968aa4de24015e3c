//! The opponents, seeds and games that each version of a bot plays.

use eframe::egui::{self, DragValue, Id, Ui};
use strum::VariantArray;

use super::VersionsCommand;
use super::picker::{self, Choice};
use crate::desk::versions::{GAMES, Story};
use crate::store::Bot;
use crate::store::fields::{Automatic, Field};
use crate::ui::home::TimeField;
use crate::ui::widgets::{self, form_row};
use crate::ui::{Command, Shell, theme, wording};

const WIDTH: f32 = 480.0;
const CHOICE_WIDTH: f32 = 260.0;
const LIST_HEIGHT: f32 = 180.0;

pub struct FieldForm {
    field: Field,
    added: Vec<Choice>,
    time: TimeField,
}

fn describe(automatic: &Automatic) -> String {
    match automatic {
        Automatic::Quick => "Plays by itself, if that is quick",
        Automatic::Always => "Always plays by itself",
        Automatic::Never => "Plays only when I ask",
    }
    .into()
}

/// Returns whether it stays.
fn show_opponent(ui: &mut Ui, name: &str) -> bool {
    let mut stays = true;
    let button =
        |ui: &mut Ui, (): &mut ()| stays = !ui.button("Remove").accessible_name(format!("Remove {name}")).clicked();
    widgets::split_row(ui, &mut (), button, |ui, ()| drop(widgets::cut_label(ui, name)));
    stays
}

impl FieldForm {
    pub fn new(field: &Field) -> FieldForm {
        FieldForm { field: field.clone(), added: Vec::new(), time: TimeField::new(field.time) }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, story: &Story, shell: &mut Shell<'_>) -> bool {
        let modal = egui::Modal::new(Id::unique("field")).frame(theme::card(ui)).show(ui.ctx(), |ui| {
            ui.set_width(WIDTH);
            widgets::cut_label(ui, egui::RichText::new(format!("The field of {}", story.bot.name)).heading());
            ui.weak(
                "Other opponents, seed, time or rules begin a new curve. Change them back, and the old one returns.",
            );
            let list = egui::ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
            list.auto_shrink(false).show(ui, |ui| {
                self.field.opponents.retain(|opponent| show_opponent(ui, &opponent.name));
                self.added.retain(|choice| show_opponent(ui, &choice.title));
            });
            egui::Grid::new("settings").spacing([16.0, 8.0]).show(ui, |ui| self.show_settings(ui, &story.bot, shell));
            ui.horizontal(|ui| self.show_footer(ui, &story.bot, shell));
        });
        !modal.should_close()
    }

    fn show_settings(&mut self, ui: &mut Ui, bot: &Bot, shell: &Shell<'_>) {
        let field = &mut self.field;
        form_row(ui, "Opponents", |ui| {
            let choices = picker::choices(shell.bots.iter().filter(|other| other.game == bot.game));
            let picked = picker::pick(ui, "Add an opponent", CHOICE_WIDTH, choices);
            self.added.extend(picked.filter(|choice| !self.added.contains(choice)));
        });
        form_row(ui, "Games", |ui| {
            ui.add(DragValue::new(&mut field.games).range(GAMES).update_while_editing(false));
            ui.weak("against each, half from each side");
        });
        field.games = field.games.next_multiple_of(2);
        form_row(ui, "Seed", |ui| ui.add(DragValue::new(&mut field.seed)));
        form_row(ui, "Time", |ui| self.time.show(ui));
        if let rule_sets @ [default, _, ..] = bot.game.rule_sets() {
            let rules = field.rules.get_or_insert_with(|| (*default).into());
            let choices = rule_sets.iter().map(|&name| name.to_owned());
            form_row(ui, "Rules", |ui| widgets::choose(ui, "Rules", CHOICE_WIDTH, rules, choices, Clone::clone));
        }
        form_row(ui, "A new version", |ui| {
            let choices = Automatic::VARIANTS.iter().copied();
            widgets::choose(ui, "A new version", CHOICE_WIDTH, &mut field.automatic, choices, describe)
        });
    }

    fn show_footer(&self, ui: &mut Ui, bot: &Bot, shell: &mut Shell<'_>) {
        let opponents = self.field.opponents.len() + self.added.len();
        let time = if opponents == 0 { Err(anyhow::anyhow!("add an opponent")) } else { self.time.value() };
        if ui.add_enabled_ui(time.is_ok(), |ui| widgets::primary_button(ui, "Keep this field")).inner.clicked()
            && let Ok(time) = time
        {
            let added = self.added.iter().map(|choice| choice.version).collect();
            let field = Field { time, ..self.field.clone() };
            shell.ask(Command::Versions(VersionsCommand::ChangeField(bot.id, field, added)));
            ui.close();
        }
        if ui.button("Cancel").clicked() {
            ui.close();
        }
        let text = match &time {
            Ok(_) => {
                format!("{} a version", wording::counted(u64::from(self.field.games) * opponents as u64, "game")).into()
            }
            Err(why) => egui::RichText::new(wording::sentence(&why.to_string())).color(theme::palette(ui).warning),
        };
        widgets::cut_label(ui, text);
    }
}
