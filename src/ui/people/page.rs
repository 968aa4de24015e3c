//! One round, board by board.

use std::collections::HashSet;
use std::sync::Arc;

use eframe::egui::{self, Label, RichText, Ui};

use super::board_row;
use super::commands::PeopleCommand;
use crate::desk::DeskError;
use crate::desk::people::{self, Wanted};
use crate::formats::pairings::{Pairings, State};
use crate::store::{self, LeagueId, LeagueRow, Store, StoreError};
use crate::ui::backend::Query;
use crate::ui::{Shell, theme, widgets};
use crate::words::people as words;

#[derive(Default)]
pub struct PairingsPage {
    /// Once the organizer has used a round, it stays on show, so that no click lands in the next.
    chosen: Option<(LeagueId, u32)>,
    pairings: Query<(LeagueId, Wanted), Pairings>,
    /// What the last correction did.
    pub(super) news: Option<(LeagueId, String)>,
    /// The leagues that got a result during their run, and so are looked at again when it ends.
    pub plays_on: HashSet<LeagueId>,
}

fn read(store: &Store, (id, wanted): (LeagueId, Wanted)) -> store::Result<Pairings> {
    people::pairings(store, id, wanted).map_err(|error| match error {
        DeskError::Store(error) => error,
        refusal => StoreError::Refused(refusal.to_string()),
    })
}

impl PairingsPage {
    pub fn show_present_round(&mut self) {
        self.chosen = None;
        self.news = None;
    }

    pub fn show(&mut self, ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
        let id = league.id;
        let chosen = self.chosen.filter(|(chosen, _)| *chosen == id);
        let wanted = chosen.map_or(Wanted::Present, |(_, round)| Wanted::AtMost(round));
        let answer = self.pairings.latest(shell.backend, (id, wanted), read);
        let Some((_, pairings)) = answer.filter(|((answered, _), _)| *answered == id) else { return };
        ui.separator();
        self.show_heading(ui, id, &pairings, shell);
        // The notes stand at the foot, so that no button moves when one appears.
        egui::Panel::bottom("notes on the round")
            .frame(egui::Frame::NONE)
            .show_separator_line(false)
            .resizable(false)
            .show(ui, |ui| {
                self.show_notes(ui, league, &pairings);
            });
        board_row::show_titles(ui, pairings.sides);
        let height = board_row::height(ui, &pairings.boards);
        let asked_before = shell.commands.len();
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = egui::ScrollArea::vertical().id_salt((id, pairings.round.round)).auto_shrink(false);
        list.show_rows(ui, height, pairings.boards.len(), |ui, rows| {
            for board in &pairings.boards[rows] {
                board_row::show(ui, board, height, shell);
            }
        });
        if shell.commands.len() > asked_before {
            self.chosen = Some((id, pairings.round.round));
        }
    }

    fn show_heading(&mut self, ui: &mut Ui, id: LeagueId, pairings: &Arc<Pairings>, shell: &mut Shell<'_>) {
        let round = pairings.round.round;
        let buttons = |ui: &mut Ui, page: &mut PairingsPage| {
            if ui.button(say!("people-save-page")).clicked() {
                shell.ask(PeopleCommand::ChooseFile(id, pairings.clone()).into());
            }
            if ui.button(say!("people-print")).on_hover_text(say!("people-print-hint")).clicked() {
                shell.ask(PeopleCommand::Print(pairings.clone()).into());
            }
            if let Some(other) = &pairings.other_awaited_round {
                let text = say!("people-go-to-round", round = other.title);
                let is_done = pairings.boards.iter().all(|board| board.state != State::Awaited);
                let button = if is_done { widgets::primary_button(ui, &text) } else { ui.button(text) };
                if button.on_hover_text(say!("people-go-to-round-hint")).clicked() {
                    page.turn_to(id, other.round);
                }
            }
        };
        widgets::split_row(ui, self, buttons, |ui, page| {
            let previous = (say!("people-previous"), say!("people-previous-label"), round - 1);
            let next = (say!("people-next"), say!("people-next-label"), round + 1);
            for (text, name, other) in [previous, next] {
                let is_drawn = (1..=pairings.rounds).contains(&other);
                if ui.add_enabled(is_drawn, egui::Button::new(text)).accessible_name(name).clicked() {
                    page.turn_to(id, other);
                }
            }
            widgets::cut_label(ui, RichText::new(&pairings.round.title).heading());
        });
    }

    fn turn_to(&mut self, id: LeagueId, round: u32) {
        self.chosen = Some((id, round));
        self.news = None;
    }

    fn show_notes(&self, ui: &mut Ui, league: &LeagueRow, pairings: &Pairings) {
        ui.add_space(theme::GAP / 2.0);
        if let Some((_, news)) = self.news.as_ref().filter(|(id, _)| *id == league.id) {
            ui.add(Label::new(RichText::new(news).color(theme::palette(ui).warning)).wrap());
        }
        if let Some(byes) = words::byes_sentence(&pairings.byes) {
            ui.add(Label::new(byes).wrap());
        }
        let advice = say!("people-advice");
        ui.add(Label::new(RichText::new(advice).small().weak()).wrap());
    }
}
