//! How a night ends: its prize list and its report.

use std::path::Path;

use anyhow::anyhow;
use eframe::egui::{self, Label, RichText, Ui};

use super::commands::NightCommand;
use super::overview::Overview;
use crate::desk::ladder::{self, Prize};
use crate::formats::paths;
use crate::store::Store;
use crate::store::nights::NightId;
use crate::ui::backend::Query;
use crate::ui::{Command, Shell, theme, widgets, wording};

const PLACE_SIZE: f32 = 30.0;

#[derive(Default)]
pub struct PrizesPage {
    /// Or why there is none.
    list: Query<NightId, Result<Vec<Prize>, String>>,
}

impl PrizesPage {
    pub fn show(&mut self, ui: &mut Ui, overview: &Overview, shell: &mut Shell<'_>) {
        let night = &overview.night;
        let is_decided = overview.league.as_ref().is_some_and(|league| league.is_finished());
        let buttons = |ui: &mut Ui, (): &mut ()| {
            ui.add_enabled_ui(night.league.or(night.ladder).is_some(), |ui| {
                if ui.button(say!("night-print-report")).on_hover_text(say!("night-print-report-hint")).clicked() {
                    shell.ask(NightCommand::PrintReport(night.id).into());
                }
                if ui.button(say!("night-save-report")).on_hover_text(say!("night-save-report-hint")).clicked() {
                    shell.ask(NightCommand::ChooseReportFile(night.id).into());
                }
            });
        };
        let state = if is_decided { say!("night-prize-list") } else { say!("night-winners-later") };
        widgets::split_row(ui, &mut (), buttons, |ui, ()| drop(ui.add(Label::new(RichText::new(state).weak()).wrap())));
        if night.rules.prizes.is_empty() && !is_decided {
            widgets::empty_state(ui, say!("night-no-prizes"), say!("night-no-prizes-advice"), None);
            return;
        }
        let read = |store: &Store, id| Ok(ladder::prize_list(store, id).map_err(|error| error.to_string()));
        let list = is_decided.then(|| self.list.get(shell.backend, night.id, read)).flatten();
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match list.as_deref() {
            Some(Ok(list)) if list.is_empty() => {
                _ = widgets::empty_state(ui, say!("night-no-prize-winner"), say!("night-no-prize-winner-advice"), None)
            }
            Some(Ok(list)) => list.iter().for_each(|won| show_prize(ui, won.place, &won.name, &won.prize)),
            Some(Err(why)) => _ = ui.colored_label(theme::palette(ui).bad, wording::sentence(why)),
            None => (1..)
                .zip(&night.rules.prizes)
                .for_each(|(place, prize)| show_prize(ui, place, say!("night-prize-not-decided"), prize)),
        });
    }
}

fn show_prize(ui: &mut Ui, place: usize, winner: &str, prize: &str) {
    let palette = theme::palette(ui);
    egui::Frame::new().fill(palette.sunken).corner_radius(8).inner_margin(12).show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal(|ui| {
            ui.add_sized(
                [48.0, 44.0],
                Label::new(RichText::new(place.to_string()).size(PLACE_SIZE).color(palette.accent)),
            );
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(RichText::new(winner).size(theme::NAME_SIZE));
                ui.weak(prize);
            });
        });
    });
}

/// One that any system allows.
pub fn report_name(store: &Store, night: NightId) -> anyhow::Result<String> {
    let night = store.night(night)?;
    let league = night.league.or(night.ladder).ok_or_else(|| anyhow!(say!("night-no-games-yet")))?;
    Ok(store.league_row(league)?.file_name("html"))
}

pub fn write_report(store: &Store, night: NightId, file: &Path) -> anyhow::Result<()> {
    store.refuse_own_file(file)?;
    paths::write_whole(file, |mut file| anyhow::Ok(ladder::write_report(store, night, &mut file)?))
        .map_err(|error| anyhow!(say!("night-report-not-written", path = file.display(), error)))
}

/// It stays in the data folder, since the browser reads it later.
pub fn open_report(store: &Store, night: NightId) -> anyhow::Result<Vec<Command>> {
    let file = store.home().join("night-report.html");
    write_report(store, night, &file)?;
    open::that_detached(&file).map_err(|_| anyhow!(say!("night-report-no-browser", path = file.display())))?;
    Ok(vec![Command::Inform(say!("night-report-in-browser").into())])
}
