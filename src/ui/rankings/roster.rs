//! A league's players: late entries, withdrawals and mended versions.

use eframe::egui::{self, RichText, Ui};

use crate::competition::{Format, Seat};
use crate::store::{LeagueId, Outline, Store};
use crate::ui::backend::Query;
use crate::ui::command::Change;
use crate::ui::people::commands::PeopleCommand;
use crate::ui::versions::picker::{self, Choice};
use crate::ui::{Command, Shell, people, theme, widgets};

#[derive(Default)]
pub struct RosterPage {
    /// By seat.
    is_person: Query<LeagueId, Vec<bool>>,
    /// Of a person who enters late, as far as it is typed.
    late_name: String,
}

impl RosterPage {
    pub fn show(&mut self, ui: &mut Ui, table: &Outline, shell: &mut Shell<'_>) {
        let league = table.league.id;
        let read = |store: &Store, id| store.table(id).map(|table| table.is_person);
        let is_person = table.league.has_people.then(|| self.is_person.get(shell.backend, league, read)).flatten();
        let is_person = |seat: Seat| is_person.as_ref().is_some_and(|flags| flags.get(seat) == Some(&true));
        let settings = &table.league.settings;
        let library = shell.bots;
        let bots = || library.iter().filter(|bot| bot.game == settings.game);
        ui.weak(match settings.format {
            Format::Swiss => say!("roster-rules-swiss"),
            Format::Knockout => say!("roster-rules-knockout"),
            _ => say!("roster-rules-other"),
        });
        if settings.format != Format::Knockout {
            ui.horizontal(|ui| {
                let strangers = bots().filter(|bot| !table.names.contains(&bot.name)).map(|bot| Choice::new(bot, None));
                // Any of these can join a version that is playing, since its name has its number.
                let numbered = bots().filter(|bot| bot.version > 1).flat_map(|bot| {
                    let newest = table.names.contains(&bot.name).then_some(Some(bot.version));
                    newest.into_iter().chain(picker::older_numbers(bot)).map(move |number| Choice::new(bot, number))
                });
                let choices = strangers.chain(numbered).filter(|choice| !table.names.contains(&choice.title));
                if let Some(choice) = picker::pick(ui, say!("roster-late-entry"), 220.0, choices) {
                    shell.ask(Command::Compete(Change::Enter(league, choice.version)));
                }
                if ui.button(say!("roster-from-file")).on_hover_text(say!("roster-enter-file-hint")).clicked() {
                    shell.ask(Command::ChoosePlayerFile(league, None));
                }
                if let Some(name) = people::name_field(ui, &mut self.late_name) {
                    shell.ask(PeopleCommand::EnterLate(league, name).into());
                }
            });
        }
        let mut active: Vec<(&String, Seat)> = table
            .standings
            .iter()
            .filter(|row| !row.has_withdrawn)
            .map(|row| (&table.names[row.seat], row.seat))
            .collect();
        active.sort();
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, theme::ROW_HEIGHT, active.len(), |ui, rows| {
            for &(name, seat) in &active[rows] {
                let buttons = |ui: &mut Ui, (): &mut ()| {
                    let withdraw = ui.button(say!("roster-withdraw"));
                    if withdraw.accessible_name(say!("roster-withdraw-player", name)).clicked() {
                        let then = Command::Compete(Change::Withdraw(league, name.clone())).into();
                        shell.ask(Command::Confirm {
                            question: say!("roster-withdraw-question", name),
                            verb: say!("roster-withdraw-verb"),
                            then,
                        });
                    }
                    if is_person(seat) {
                        ui.weak(say!("roster-person"));
                        return;
                    }
                    let from_file =
                        ui.button(say!("roster-from-file")).accessible_name(say!("roster-mend-from-file", name));
                    if from_file.on_hover_text(say!("roster-mend-file-hint")).clicked() {
                        shell.ask(Command::ChoosePlayerFile(league, Some(name.clone())));
                    }
                    if let Some(choice) =
                        picker::pick(ui, say!("roster-mended-version"), 170.0, picker::choices(bots()))
                    {
                        let then = Command::Compete(Change::Mend(league, name.clone(), choice.version)).into();
                        shell.ask(Command::Confirm {
                            question: say!("roster-mend-question", name),
                            verb: say!("roster-mend-verb"),
                            then,
                        });
                    }
                };
                ui.push_id(name, |ui| {
                    widgets::split_row(ui, &mut (), buttons, |ui, ()| {
                        drop(widgets::cut_label(ui, RichText::new(name).size(16.0)))
                    })
                });
            }
        });
    }
}
