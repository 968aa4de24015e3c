//! A bot's check results, versions and record.

use eframe::egui::{self, RichText, Ui};

use super::Library;
use super::messages::show_message;
use crate::analysis::check::{Finding, Severity};
use crate::store::{Bot, Store, Version};
use crate::ui::command::Change;
use crate::ui::versions::verdict_colour;
use crate::ui::widgets::league_controls;
use crate::ui::{Command, Shell, theme, widgets, wording};

impl Library {
    pub(super) fn show_details(
        &mut self,
        ui: &mut Ui,
        bot: &Bot,
        versions: &[Version],
        shown: &Version,
        shell: &mut Shell<'_>,
    ) {
        egui::ScrollArea::vertical().id_salt(bot.id).auto_shrink(false).show(ui, |ui| {
            self.show_check(ui, bot, shown, shell);
            ui.separator();
            ui.heading("Versions");
            if versions.len() > 1 && !bot.house {
                self.show_comparison(ui, bot, shown, shell);
            }
            for version in versions {
                let record = version.record;
                let note = match record.played() {
                    0 => "no games yet".into(),
                    _ => format!("won {}, drew {}, lost {}", record.wins, record.draws, record.losses),
                };
                let row = widgets::list_row(
                    ui,
                    version.number == shown.number,
                    format!("v{}", version.number),
                    RichText::new(note).small(),
                );
                let facts = format!("{}\n{}\n{}", wording::date(version.created), &version.hash[..12], version.note);
                if row.on_hover_text(facts.trim_end()).clicked() {
                    self.older_version = Some(version.number);
                }
            }
            if !bot.house {
                ui.separator();
                self.show_renaming(ui, bot, shell);
                show_origin_and_removal(ui, bot, shell);
            }
        });
    }

    fn show_comparison(&mut self, ui: &mut Ui, bot: &Bot, shown: &Version, shell: &mut Shell<'_>) {
        let comparison = self.comparison.get(shell.backend, bot.id, Store::comparison_of).unwrap_or_default();
        let is_playing = comparison.as_ref().as_ref().is_some_and(|table| shell.runs.get(table.league.id).is_some());
        let is_edited = self.drafts.iter().any(|draft| draft.bot == Some(bot.id));
        let older = Some(shown.number).filter(|&number| number < bot.version).unwrap_or(bot.version - 1);
        let button =
            ui.add_enabled_ui(!is_edited && !is_playing, |ui| widgets::primary_button(ui, "Is my new version better?"));
        if button.inner.on_hover_text(format!("Plays v{} against v{older} until it is clear", bot.version)).clicked() {
            shell.ask(Command::Compete(Change::Compare(bot.id, Some(older))));
        }
        if is_edited {
            ui.colored_label(theme::palette(ui).warning, "Save your edits first. Only a saved version can play.");
        } else if let Some(table) = &*comparison {
            let colour = table.verdict().map_or(theme::palette(ui).text, |verdict| verdict_colour(ui, verdict.change));
            ui.colored_label(colour, table.sprt_news().unwrap_or_default());
            ui.label(RichText::new(league_controls::status(&table.league, shell)).small().weak());
            ui.horizontal_wrapped(|ui| {
                league_controls::buttons(ui, &table.league, shell);
                if ui.button("See the games").clicked() {
                    shell.ask(Command::ShowTable(table.league.id));
                }
            });
        }
    }

    fn show_renaming(&mut self, ui: &mut Ui, bot: &Bot, shell: &mut Shell<'_>) {
        self.new_name.take_if(|(of, _)| *of != bot.id);
        let (_, name) = self.new_name.get_or_insert_with(|| (bot.id, bot.name.clone()));
        let button = |ui: &mut Ui, name: &mut String| {
            if ui.add_enabled(*name != bot.name, egui::Button::new("Rename")).clicked() {
                shell.ask(Command::RenameBot(bot.id, name.clone()));
            }
        };
        widgets::split_row(ui, name, button, |ui, name| {
            drop(widgets::text_field(ui, "Its name", ui.available_width(), name))
        });
    }

    fn show_check(&self, ui: &mut Ui, bot: &Bot, shown: &Version, shell: &mut Shell<'_>) {
        let is_checking = self.checking.contains(&bot.id);
        let button = |ui: &mut Ui, (): &mut ()| {
            if is_checking {
                ui.spinner();
            } else if shown.number == bot.version && ui.button("Check now").clicked() {
                shell.ask(Command::CheckBot(bot.id));
            }
        };
        widgets::split_row(ui, &mut (), button, |ui, ()| drop(ui.heading("Check")));
        match &shown.report {
            _ if is_checking => drop(ui.weak("Playing trial games…")),
            None => drop(ui.weak("This version has not been checked.")),
            Some(report) => report.findings.iter().for_each(|finding| show_finding(ui, finding)),
        }
    }
}

fn show_finding(ui: &mut Ui, finding: &Finding) {
    let palette = theme::palette(ui);
    let (mark, colour) = match finding.severity {
        Severity::Fault => ("Fault", palette.bad),
        Severity::Warning => ("Warning", palette.warning),
        Severity::Passed => ("Passed", palette.good),
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(
            RichText::new(finding.place().map_or(mark.to_owned(), |place| format!("{mark} on {place}")))
                .small()
                .color(colour),
        );
        show_message(ui, &finding.message.to_string());
    });
}

fn show_origin_and_removal(ui: &mut Ui, bot: &Bot, shell: &mut Shell<'_>) {
    if let Some(path) = &bot.path {
        widgets::cut_label(ui, RichText::new(format!("From {}", path.display())).small().weak());
    }
    if ui.button("Remove…").clicked() {
        let question = format!("Remove {} and its versions from the library? The games that it played stay.", bot.name);
        shell.ask(Command::Confirm { question, verb: "Remove", then: Command::RemoveBot(bot.id).into() });
    }
}
