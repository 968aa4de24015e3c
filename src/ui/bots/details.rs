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
            ui.heading(say!("bots-versions"));
            if versions.len() > 1 && !bot.house {
                self.show_comparison(ui, bot, shown, shell);
            }
            for version in versions {
                let record = version.record;
                let note = match record.played() {
                    0 => say!("bots-no-games").into(),
                    _ => say!("bots-record", wins = record.wins, draws = record.draws, losses = record.losses),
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
            ui.add_enabled_ui(!is_edited && !is_playing, |ui| widgets::primary_button(ui, say!("bots-compare")));
        if button.inner.on_hover_text(say!("bots-compare-hint", newer = bot.version, older)).clicked() {
            shell.ask(Command::Compete(Change::Compare(bot.id, Some(older))));
        }
        if is_edited {
            ui.colored_label(theme::palette(ui).warning, say!("bots-compare-save-first"));
        } else if let Some(table) = &*comparison {
            let colour = table.verdict().map_or(theme::palette(ui).text, |verdict| verdict_colour(ui, verdict.change));
            ui.colored_label(colour, table.sprt_news().unwrap_or_default());
            ui.label(RichText::new(league_controls::status(&table.league, shell)).small().weak());
            ui.horizontal_wrapped(|ui| {
                league_controls::buttons(ui, &table.league, shell);
                if ui.button(say!("bots-see-games")).clicked() {
                    shell.ask(Command::ShowTable(table.league.id));
                }
            });
        }
    }

    fn show_renaming(&mut self, ui: &mut Ui, bot: &Bot, shell: &mut Shell<'_>) {
        self.new_name.take_if(|(of, _)| *of != bot.id);
        let (_, name) = self.new_name.get_or_insert_with(|| (bot.id, bot.name.clone()));
        let button = |ui: &mut Ui, name: &mut String| {
            if ui.add_enabled(*name != bot.name, egui::Button::new(say!("button-rename"))).clicked() {
                shell.ask(Command::RenameBot(bot.id, name.clone()));
            }
        };
        widgets::split_row(ui, name, button, |ui, name| {
            drop(widgets::text_field(ui, say!("bots-its-name"), ui.available_width(), name))
        });
    }

    fn show_check(&self, ui: &mut Ui, bot: &Bot, shown: &Version, shell: &mut Shell<'_>) {
        let is_checking = self.checking.contains(&bot.id);
        let button = |ui: &mut Ui, (): &mut ()| {
            if is_checking {
                ui.spinner();
            } else if shown.number == bot.version && ui.button(say!("bots-check-now")).clicked() {
                shell.ask(Command::CheckBot(bot.id));
            }
        };
        widgets::split_row(ui, &mut (), button, |ui, ()| drop(ui.heading(say!("bots-check"))));
        match &shown.report {
            _ if is_checking => drop(ui.weak(say!("bots-checking"))),
            None => drop(ui.weak(say!("bots-unchecked"))),
            Some(report) => report.findings.iter().for_each(|finding| show_finding(ui, finding)),
        }
    }
}

fn heading_of(finding: &Finding) -> String {
    match (finding.severity, finding.place()) {
        (Severity::Fault, None) => say!("bots-fault").into(),
        (Severity::Fault, Some(place)) => say!("bots-fault-on", place),
        (Severity::Warning, None) => say!("bots-warning").into(),
        (Severity::Warning, Some(place)) => say!("bots-warning-on", place),
        (Severity::Passed, None) => say!("bots-passed").into(),
        (Severity::Passed, Some(place)) => say!("bots-passed-on", place),
    }
}

fn show_finding(ui: &mut Ui, finding: &Finding) {
    let palette = theme::palette(ui);
    let colour = match finding.severity {
        Severity::Fault => palette.bad,
        Severity::Warning => palette.warning,
        Severity::Passed => palette.good,
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(RichText::new(heading_of(finding)).small().color(colour));
        show_message(ui, &finding.message.to_string());
    });
}

fn show_origin_and_removal(ui: &mut Ui, bot: &Bot, shell: &mut Shell<'_>) {
    if let Some(path) = &bot.path {
        widgets::cut_label(ui, RichText::new(say!("bots-origin", path = path.display())).small().weak());
    }
    if ui.button(say!("bots-remove")).clicked() {
        let question = say!("bots-remove-question", name = bot.name);
        shell.ask(Command::Confirm { question, verb: say!("button-remove"), then: Command::RemoveBot(bot.id).into() });
    }
}
