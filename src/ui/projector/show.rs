//! One frame of the projector.

use eframe::egui::{self, Ui};

use super::invitation::Invitation;
use super::{Projector, controls, ending, game_screen, pairings, wall_screen};
use crate::ui::{Command, Shell, theme};

impl Projector {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        self.advance(ui.input(|input| input.stable_dt).min(0.25));
        self.fetch(shell);
        let facts = self.followed.clone();
        let night = facts.as_ref().and_then(|facts| facts.night.as_ref());
        let room = night.and_then(|night| shell.room.open_for(night.id));
        let invitation = night.zip(room).map(|(night, room)| Invitation { room, code: &night.code });
        let invitation = invitation.as_ref();
        let has_pairings = self.has_pairings();
        self.shows_pairings &= has_pairings;
        let are_due = has_pairings && (self.shows_pairings || self.screenings.is_empty());
        let round = facts.as_ref().and_then(|facts| facts.pairings.as_ref()).filter(|_| are_due);
        egui::CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| {
            match (&facts, round) {
                // The league takes a frame or two to read.
                (None, _) => {}
                (_, Some(round)) => pairings::show(ui, &self.programme, round, invitation),
                (Some(facts), _) if self.screenings.is_empty() => ending::show(ui, self, &facts.prizes),
                _ if self.is_wall => wall_screen::show(ui, self, invitation, shell),
                _ => game_screen::show(ui, self, invitation, shell),
            }
            controls::show(ui, self, shell);
        });
        if self.marked.replace(self.programme.place()) != self.marked {
            shell.ask(Command::MarkPlace(self.programme.place()));
        }
        if self.is_playing && !self.shows_pairings && self.screenings.iter().any(|screening| screening.is_moving()) {
            ui.ctx().request_repaint();
        }
    }
}
