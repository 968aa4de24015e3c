//! The dialog in which a person overrules a game.

use eframe::egui::{self, Id, Ui};

use super::Replay;
use crate::games::{GameResult, Side};
use crate::store::GameId;
use crate::ui::{Command, Shell, theme, widgets};

pub struct Arbiter {
    game: GameId,
    choices: Vec<(Option<GameResult>, String)>,
    chosen: Option<GameResult>,
    note: String,
}

impl Arbiter {
    pub fn new(replay: &Replay) -> Arbiter {
        let wins = Side::BOTH.map(|side| {
            (Some(GameResult::win_for(side)), say!("arena-arbiter-win", player = replay.sheet.names[side]))
        });
        let replay_it = replay.sheet.time.map(|_| (None, say!("arena-arbiter-replay").into()));
        let choices = wins
            .into_iter()
            .chain([(Some(GameResult::Draw), say!("arena-arbiter-draw").into())])
            .chain(replay_it)
            .collect();
        Arbiter { game: replay.id, choices, chosen: Some(GameResult::Draw), note: String::new() }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell<'_>) -> bool {
        let modal =
            egui::Modal::new(Id::unique("arbiter")).frame(theme::card(ui).inner_margin(20)).show(ui.ctx(), |ui| {
                ui.set_width(420.0);
                ui.heading(say!("arena-arbiter-title", game = self.game.number()));
                ui.weak(say!("arena-arbiter-advice"));
                for (choice, label) in &self.choices {
                    ui.radio_value(&mut self.chosen, *choice, label);
                }
                widgets::hinted_field(
                    ui,
                    say!("arena-arbiter-note"),
                    say!("arena-arbiter-note-hint"),
                    404.0,
                    &mut self.note,
                );
                let buttons = |ui: &mut Ui| {
                    let ruled = ui
                        .add_enabled_ui(!self.note.trim().is_empty(), |ui| {
                            widgets::primary_button(ui, say!("arena-arbiter-rule"))
                        })
                        .inner;
                    (ruled.clicked(), ui.button(say!("button-cancel")).clicked())
                };
                ui.horizontal(buttons).inner
            });
        let (ruled, cancelled) = modal.inner;
        if ruled {
            shell.ask(Command::Overrule(self.game, self.chosen, self.note.clone()));
        }
        !(ruled || cancelled || modal.should_close())
    }
}
