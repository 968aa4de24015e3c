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
        Automatic::Quick => say!("versions-page-automatic-quick"),
        Automatic::Always => say!("versions-page-automatic-always"),
        Automatic::Never => say!("versions-page-automatic-never"),
    }
    .into()
}

/// Returns whether it stays.
fn show_opponent(ui: &mut Ui, name: &str) -> bool {
    let mut stays = true;
    let button = |ui: &mut Ui, (): &mut ()| {
        stays = !ui.button(say!("button-remove")).accessible_name(say!("versions-page-remove-opponent", name)).clicked()
    };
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
            let title = say!("versions-page-field-of", name = story.bot.name);
            widgets::cut_label(ui, egui::RichText::new(title).heading());
            ui.weak(say!("versions-page-field-advice"));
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
        form_row(ui, say!("versions-page-opponents"), |ui| {
            let choices = picker::choices(shell.bots.iter().filter(|other| other.game == bot.game));
            let picked = picker::pick(ui, say!("versions-page-add-opponent"), CHOICE_WIDTH, choices);
            self.added.extend(picked.filter(|choice| !self.added.contains(choice)));
        });
        form_row(ui, say!("versions-page-games"), |ui| {
            ui.add(DragValue::new(&mut field.games).range(GAMES).update_while_editing(false));
            ui.weak(say!("versions-page-games-each"));
        });
        field.games = field.games.next_multiple_of(2);
        form_row(ui, say!("workbench-seed"), |ui| ui.add(DragValue::new(&mut field.seed)));
        form_row(ui, say!("versions-page-time"), |ui| self.time.show(ui));
        if let rule_sets @ [default, _, ..] = bot.game.rule_sets() {
            let rules = field.rules.get_or_insert_with(|| (*default).into());
            let choices = rule_sets.iter().map(|&name| name.to_owned());
            form_row(ui, say!("versions-page-rules"), |ui| {
                widgets::choose(ui, say!("versions-page-rules"), CHOICE_WIDTH, rules, choices, Clone::clone)
            });
        }
        let label = say!("versions-page-new-version");
        form_row(ui, label, |ui| {
            let choices = Automatic::VARIANTS.iter().copied();
            widgets::choose(ui, label, CHOICE_WIDTH, &mut field.automatic, choices, describe)
        });
    }

    fn show_footer(&self, ui: &mut Ui, bot: &Bot, shell: &mut Shell<'_>) {
        let opponents = self.field.opponents.len() + self.added.len();
        let time =
            if opponents == 0 { Err(anyhow::anyhow!(say!("versions-page-no-opponent"))) } else { self.time.value() };
        let keep = ui.add_enabled_ui(time.is_ok(), |ui| widgets::primary_button(ui, say!("versions-page-keep-field")));
        if keep.inner.clicked()
            && let Ok(time) = time
        {
            let added = self.added.iter().map(|choice| choice.version).collect();
            let field = Field { time, ..self.field.clone() };
            shell.ask(Command::Versions(VersionsCommand::ChangeField(bot.id, field, added)));
            ui.close();
        }
        if ui.button(say!("button-cancel")).clicked() {
            ui.close();
        }
        let text = match &time {
            Ok(_) => {
                say!("versions-page-games-a-version", count = u64::from(self.field.games) * opponents as u64).into()
            }
            Err(why) => egui::RichText::new(wording::sentence(&why.to_string())).color(theme::palette(ui).warning),
        };
        widgets::cut_label(ui, text);
    }
}
