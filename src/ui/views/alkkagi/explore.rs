//! The board at rest: the map, the dangers, the bots' suggestions and the shot in hand.

use eframe::egui::Response;

use super::map::Pick;
use super::rest::Rest;
use super::table::BoardCanvas;
use super::{AlkkagiView, ghost, overlays};
use crate::ui::theme::board;
use crate::ui::views::{Intent, Moment};

impl AlkkagiView {
    /// The last shot's overlays give way to anything that is about the next one.
    pub(super) fn explore(
        &mut self,
        table: &BoardCanvas,
        response: &Response,
        moment: Moment<'_>,
        rest: Rest<'_>,
    ) -> Option<Intent> {
        let stones = &rest.board.stones;
        let is_aiming = self.picked.is_some() || self.sling.is_held();
        if self.map.is_on || self.dangers.is_on || is_aiming || !self.suggestions.is_empty() {
            self.map.paint_discs(table, stones);
            table.paint_stones(stones);
        } else {
            self.paint_shot(table, moment);
        }
        self.dangers.paint(table, response, rest);
        ghost::paint_suggestions(table, rest.board, &self.suggestions);
        let pulled = self.sling.pull(table, response, rest);
        let pointed = if response.dragged() { None } else { self.map.point(table, response, rest) };
        let played = self.picked.filter(|pick| matches!(pick, Pick::Play(_)));
        let pick = played.or(pulled).or(pointed).or(self.picked);
        if let Some(Pick::Preview(shot)) = pick {
            // A person in a live game aims by eye, unless they ask for help.
            if self.map.is_on || !moment.person_to_move {
                ghost::paint(table, stones, shot, board::AIM);
            }
            overlays::paint_aim(table, table.at(stones.field.centre(shot.slot())), shot);
        }
        self.map.paint_marks(table, stones);
        let Some(Pick::Play(shot)) = pick else { return None };
        Some(Intent::Play(rest.action(shot)))
    }
}
