//! Who is in, and who is ready.

use eframe::egui::{self, Color32, RichText, Ui};

use super::commands::NightCommand;
use super::entrant::EntrantPane;
use super::entrant_dialogs::Dialog;
use super::overview::{Overview, Readiness};
use crate::analysis::copies::Likeness;
use crate::desk;
use crate::league::name_contains;
use crate::store::nights::{EntrantId, NightEntrant};
use crate::ui::widgets::{self, Edge};
use crate::ui::{Shell, theme};

const LIST_WIDTHS: egui::Rangef = egui::Rangef { min: 250.0, max: 420.0 };

#[derive(Default)]
pub struct EntrantsPage {
    search: String,
    chosen: Option<EntrantId>,
    pane: EntrantPane,
    pub dialog: Option<Dialog>,
}

fn colour(ui: &Ui, readiness: Readiness) -> Color32 {
    let palette = theme::palette(ui);
    match readiness {
        Readiness::NeedsApproval | Readiness::UploadNeedsApproval | Readiness::ReadyWithOlder => palette.warning,
        Readiness::Broken | Readiness::LeftOut => palette.bad,
        Readiness::Checking | Readiness::NoUpload => palette.muted,
        Readiness::Ready => palette.good,
    }
}

impl EntrantsPage {
    pub fn show(&mut self, ui: &mut Ui, overview: &Overview, copies: &[Likeness], shell: &mut Shell<'_>) {
        let entrants = &overview.entrants;
        let chosen = entrants.iter().find(|entrant| Some(entrant.id) == self.chosen).or(entrants.first());
        let Some(chosen) = chosen else { return show_nobody(ui, overview, shell) };
        self.chosen = Some(chosen.id);
        let width = LIST_WIDTHS.clamp(ui.available_width() * 0.34).floor();
        widgets::strip(ui, "list", Edge::Left, width, |ui| self.show_list(ui, entrants, shell));
        if let Some(dialog) = self.pane.show(ui, &overview.night, chosen, copies, shell) {
            self.dialog = Some(dialog);
        }
    }

    /// In the order that they joined, so that no row moves under the pointer.
    fn show_list(&mut self, ui: &mut Ui, entrants: &[NightEntrant], shell: &mut Shell<'_>) {
        widgets::hinted_field(
            ui,
            say!("night-search-label"),
            say!("night-search-hint"),
            ui.available_width(),
            &mut self.search,
        );
        let waiting: Vec<EntrantId> =
            entrants.iter().filter(|entrant| !entrant.is_approved).map(|one| one.id).collect();
        ui.scope(|ui| {
            if waiting.len() > 1 && ui.button(say!("night-approve-all", count = waiting.len())).clicked() {
                shell.ask(NightCommand::Approve(waiting).into());
            }
        });
        let is_found = |entrant: &&NightEntrant| {
            self.search.is_empty()
                || name_contains(&entrant.name, &self.search)
                || name_contains(Readiness::of(entrant).title(), &self.search)
        };
        let listed: Vec<&NightEntrant> = entrants.iter().filter(is_found).collect();
        if listed.is_empty() {
            ui.weak(say!("night-nobody-matches"));
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, theme::ROW_HEIGHT, listed.len(), |ui, rows| {
            for entrant in &listed[rows] {
                let readiness = Readiness::of(entrant);
                let note = RichText::new(readiness.title()).small().color(colour(ui, readiness));
                let is_chosen = self.chosen == Some(entrant.id);
                if ui.push_id(entrant.id.0, |ui| widgets::list_row(ui, is_chosen, &entrant.name, note)).inner.clicked()
                {
                    self.chosen = Some(entrant.id);
                }
            }
        });
    }
}

fn show_nobody(ui: &mut Ui, overview: &Overview, shell: &mut Shell<'_>) {
    let night = &overview.night;
    if desk::night::is_open(night) {
        let advice = say!("night-waiting-for-entrant-advice");
        if widgets::empty_state(ui, say!("night-waiting-for-entrant"), advice, Some(say!("night-show-how-to-join"))) {
            shell.ask(NightCommand::OpenLobby(night.id).into());
        }
        return;
    }
    let can_open = !(night.rules.has_ladder && night.league.is_some());
    let advice = say!("night-watch-only-advice");
    if widgets::empty_state(ui, say!("night-watch-only"), advice, can_open.then_some(say!("night-open-entries"))) {
        shell.ask(NightCommand::OpenEntries(night.id).into());
    }
}
