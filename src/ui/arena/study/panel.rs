//! The move list with what stands above and below it.

use eframe::egui::Ui;

use super::{Wish, tools};
use crate::analysis::variations::Change;
use crate::analysis::variations::spellings::notations;
use crate::ui::arena::Arena;
use crate::ui::arena::banner::{self, COMPACT_HEIGHT};
use crate::ui::arena::move_list::Sight;
use crate::ui::widgets::{self, Edge};
use crate::ui::{Command, Shell, wording};

const GAP: f32 = 6.0;

impl Arena {
    /// The move list, with its variations and the comment of the move on show. It fills `ui`.
    pub(in crate::ui::arena) fn show_moves(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        self.keep_up_study(ui, shell);
        let Some(current) = self.current_move() else { return };
        let Some((replay, _)) = &self.shown else { return };
        ui.spacing_mut().item_spacing.y = GAP;
        if !notations(replay.sheet.game).is_empty() {
            ui.scope(|ui| {
                banner::make_compact(ui);
                ui.horizontal(|ui| tools::choose_notation(ui, replay.sheet.game, shell.backend));
            });
        }
        if !replay.forbids_help() {
            self.opening.show(ui, self.playback.moment(replay), shell.backend);
        }
        let mut moves = std::mem::take(&mut self.study.moves);
        let mut comment = std::mem::take(&mut self.study.comment);
        let moment = self.playback.moment(replay);
        let game = self.trunk.as_ref().map_or(replay, |trunk| &trunk.0);
        let is_of_game = game.family == replay.family;
        let is_live = replay.is_live() || (is_of_game && game.is_live());
        let mut wishes = Vec::new();
        let mut goes_back = false;
        if let Some(document) = self.study.documents.iter().find(|document| document.game.family == replay.family) {
            // A game that is still being played has nowhere to keep a comment yet.
            let field_height = (!is_live).then_some(if ui.available_height() > 480.0 { 66.0 } else { 28.0 });
            let rows = field_height.into_iter().chain(self.is_branch().then_some(COMPACT_HEIGHT));
            let height = rows.map(|row| row + GAP).sum::<f32>() + COMPACT_HEIGHT;
            widgets::strip(ui, "under the moves", Edge::Bottom, height, |ui| {
                let end = document.line_end();
                let offer = |ui: &mut Ui| match document.is_preview(end) {
                    true => wishes.extend(
                        ui.button(say!("arena-study-keep-line")).clicked().then_some(Wish::Edit(end, Change::Add)),
                    ),
                    false => banner::say_branch(ui),
                };
                goes_back = self.is_branch() && banner::show_with(ui, offer);
                wishes.extend(field_height.and_then(|height| comment.show(ui, document, current, height)));
                ui.push_id("tools", |ui| {
                    banner::make_compact(ui);
                    ui.horizontal(|ui| wishes.extend(tools::show(ui, document, current, moment, is_live)));
                });
            });
            let review = self.review().filter(|_| is_of_game);
            wishes.extend(moves.show(ui, Sight { document, current, notation: moment.notation, review }));
        }
        if comment.has_focus {
            // The move must stay while it is written about.
            self.playback.seek(moment.turns_shown() as f64, replay);
            self.following = None;
        }
        self.study.moves = moves;
        self.study.comment = comment;
        for wish in wishes {
            self.grant(wish, shell)
                .unwrap_or_else(|error| shell.ask(Command::Complain(wording::sentence(&error.to_string()))));
            ui.ctx().request_repaint();
        }
        if goes_back {
            self.leave_branch();
            ui.ctx().request_repaint();
        }
        self.study.keep_up_with_store(shell);
    }

    fn grant(&mut self, wish: Wish, shell: &mut Shell<'_>) -> anyhow::Result<()> {
        match wish {
            Wish::Go(id) => self.go_to(id)?,
            Wish::SeeMistake(turn) => {
                self.leave_branch();
                self.show_mistake(turn);
            }
            Wish::Edit(id, change) => self.edit_move(id, change)?,
            Wish::Introduce(id) => {
                self.go_to(id)?;
                self.study.comment.introducing = Some(id);
                self.study.comment.wants_focus = true;
            }
            Wish::Ask(command) => shell.ask(*command),
        }
        Ok(())
    }
}
