//! The board and its transport, which the workbench lays out in its own way.

use eframe::egui::Ui;

use super::replay::LIVE_REFRESH;
use super::{Arena, Playback, Replay, banner, transport};
use crate::ui::views::{GameView, Intent, Moment, notation};
use crate::ui::widgets::{self, Edge};
use crate::ui::{Command, Shell, wording};

impl Arena {
    pub fn moment(&self) -> Option<Moment<'_>> {
        self.shown.as_ref().map(|(replay, _)| self.playback.moment(replay))
    }

    pub fn parts(&mut self) -> Option<(&Replay, &mut Playback, &mut dyn GameView)> {
        let (replay, view) = self.shown.as_mut()?;
        Some((replay, &mut self.playback, &mut **view))
    }

    pub fn is_branch(&self) -> bool {
        self.trunk.is_some()
    }

    /// Takes in new turns and the transport's keys, and moves the replay on by a frame.
    pub fn advance(&mut self, ui: &Ui) {
        let Some((replay, view)) = &mut self.shown else { return };
        let playback = &mut self.playback;
        playback.notation = notation::chosen(ui.ctx(), replay.sheet.game);
        // Whoever has come back to the end of their own game wants to see the next move.
        playback.playing |= self.sitting.is_some() && replay.is_live() && playback.is_at_end(replay);
        self.sitting.iter_mut().for_each(|sitting| sitting.rejoin(replay));
        replay.catch_up();
        playback.awaits_person = self.sitting.as_ref().is_some_and(|sitting| sitting.awaits_person(replay));
        transport::read_keys(ui, playback, replay);
        if playback.playing {
            playback.advance(ui.input(|input| input.stable_dt).min(0.25), replay, &mut **view);
            playback.playing = !playback.has_seen_all(replay) || self.following.is_some();
        }
        let to_move = replay.position(replay.turns()).side_to_move();
        let is_ticking = self.sitting.as_ref().is_some_and(|sitting| sitting.lineup().is_timed_person(to_move));
        if playback.playing && !playback.is_at_end(replay) {
            ui.ctx().request_repaint();
        } else if replay.is_live() && (is_ticking || !playback.awaits_person) {
            ui.ctx().request_repaint_after(LIVE_REFRESH);
        }
        self.keep_up_sitting();
    }

    /// Along the bottom, with a low timeline. On a branch, the way back stands along the top.
    pub fn show_transport(&mut self, ui: &mut Ui) {
        self.course = self.work_out_course(ui);
        let row = |ui: &mut Ui| {
            let Some((replay, playback, _)) = self.parts() else { return };
            transport::show(ui, playback, replay);
            self.show_timeline(ui, transport::HEIGHT);
        };
        widgets::strip(ui, "transport", Edge::Bottom, transport::HEIGHT, |ui| ui.horizontal(row));
        if self.needs_banner() && banner::show(ui) {
            self.leave_branch();
            ui.ctx().request_repaint();
        }
    }

    /// Obeys what the user does on it, or else `intent`.
    pub fn show_board(&mut self, ui: &mut Ui, intent: Option<Intent>, shell: &mut Shell<'_>) {
        let is_trying = self.reviewed_hidden_turn().is_some();
        let Some((replay, playback, view)) = self.parts() else { return };
        let mut moment = playback.moment(replay);
        // A view gives a person no hints.
        moment.person_to_move |= is_trying && moment.is_resting;
        if let Some(intent) = view.board(ui, moment).or(intent) {
            let outcome = match intent {
                Intent::Play(action) if is_trying => self.attempt(&action, ui.ctx(), shell),
                intent => self.obey(intent),
            };
            outcome.unwrap_or_else(|error| shell.ask(Command::Inform(wording::sentence(&error.to_string()))));
            ui.ctx().request_repaint();
        }
    }
}
