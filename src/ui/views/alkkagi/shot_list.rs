//! The shot map's best shots, as a list in the panel.

use eframe::egui::{self, RichText, Ui, vec2};

use super::heat::signed;
use super::map::{Map, Pick, Survey};
use super::rest::Rest;
use crate::analysis::alkkagi::shot_map::{ANGLES, POWERS, RatedShot};
use crate::games::Position;
use crate::ui::{widgets, wording};

impl Map {
    pub fn list(&mut self, ui: &mut Ui, rest: Rest<'_>) -> Option<Pick> {
        if !self.is_on {
            ui.weak("The map tries every angle and power of every stone.");
            self.is_on = widgets::primary_button(ui, "Find the best shots").clicked();
            return None;
        }
        let shots = wording::thousands(u64::from(rest.movers().count_ones()) * (ANGLES * POWERS) as u64);
        if self.has_failed() {
            ui.weak("The map could not be made.");
            return None;
        }
        let Some(Survey { best: Some(best), played, .. }) = self.survey() else {
            ui.weak(format!("Trying {shots} shots…"));
            return None;
        };
        ui.weak(format!("Best of {shots} shots"));
        let ranked = best.iter().zip(1..).map(|(rated, rank)| (rated, format!("#{rank}")));
        let mut pick = None;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding = vec2(4.0, 3.0);
            for (rated, name) in ranked.chain(played.iter().map(|rated| (rated, "P".into()))) {
                let row = row(ui, rest, rated, &name);
                if row.clicked() {
                    pick = Some(Pick::Play(rated.shot));
                } else if row.hovered() || (row.has_focus() && pick.is_none()) {
                    pick = Some(Pick::Preview(rated.shot));
                }
            }
        });
        let note = if played.is_some() { " P was played." } else { "" };
        let key = format!("Each with its gain in stones, and how often a slightly wrong aim does as well.{note}");
        ui.label(RichText::new(key).small().weak());
        if let Some(Pick::Preview(shot)) = pick {
            self.chosen = Some(shot.slot());
        }
        pick
    }
}

fn row(ui: &mut Ui, rest: Rest<'_>, rated: &RatedShot, name: &str) -> egui::Response {
    let gain = signed(rated.gain());
    let sure = (rated.robustness * 100.0).round();
    let text = format!("{name} {}", rest.board.describe(&rest.action(rated.shot)));
    widgets::list_row(ui, false, text, RichText::new(format!("{gain} · {sure}%")).small().weak())
}
