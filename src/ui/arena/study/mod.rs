//! The variations and comments of the game on show.

pub mod commands;

use eframe::egui::Ui;

use super::{Arena, move_list};
use crate::ui::Shell;

#[derive(Default)]
pub struct Study {
    moves: move_list::MoveList,
}

impl Arena {
    /// The move list, with its variations and the comment of the move on show. It fills `ui`.
    pub(super) fn show_moves(&mut self, ui: &mut Ui, _shell: &mut Shell<'_>) {
        if let Some((replay, _)) = &self.shown {
            move_list::show(ui, replay, &mut self.playback, &mut self.study.moves);
        }
    }
}
