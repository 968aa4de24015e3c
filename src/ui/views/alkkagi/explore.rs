//! The board at rest: the map, the dangers, the advice and the shot in hand.

use eframe::egui::Response;

use super::ghost::{Ghost, Style};
use super::map::Pick;
use super::rest::Rest;
use super::table::BoardCanvas;
use super::{AlkkagiView, advice, overlays};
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
        let has_map = self.map.is_on && !self.advice.is_secret();
        let is_aiming = self.picked.is_some() || self.sling.is_held();
        let looks_ahead = has_map || self.dangers.is_on || is_aiming || !advice::is_empty(&self.advice);
        if looks_ahead {
            table.avoid_stones(&stones.field);
        } else {
            self.paint_shot(table, moment);
        }
        let pins = self.map.paint(table, rest);
        advice::paint(table, rest.board, &self.advice, has_map);
        self.dangers.paint(table, response, rest);
        let pulled = self.sling.pull(table, response, rest);
        let pointed = if response.dragged() { None } else { self.map.point(table, response, rest, &pins) };
        let played = self.picked.filter(|pick| matches!(pick, Pick::Play(_)));
        let pick = played.or(pulled).or(pointed).or(self.picked);
        if let Some(Pick::Preview(shot)) = pick {
            // A person in a live game aims by eye, unless they ask for help.
            if has_map || !(moment.person_to_move || moment.replay.forbids_help()) {
                Ghost::new(table, stones, shot, board::AIM, Style::Solid).paint();
            }
            let from = table.at(stones.field.centre(shot.slot()));
            // The arrow would hide the gains that it points at.
            if !has_map {
                overlays::paint_aim(table, from, shot);
            }
            overlays::label_aim(table, from, shot);
        }
        // Last, so that no line strikes out an id.
        if looks_ahead {
            table.paint_stones(stones);
        }
        let Some(Pick::Play(shot)) = pick else { return None };
        Some(Intent::Play(rest.action(shot)))
    }
}
