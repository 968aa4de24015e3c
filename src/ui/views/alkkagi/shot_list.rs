//! The shot map's best shots, as a list in the panel.

use eframe::egui::{self, RichText, Ui, vec2};

use super::heat::signed;
use super::map::{Map, Pick, Survey};
use super::rest::Rest;
use crate::analysis::alkkagi::shot_map::{ANGLES, POWERS, RatedShot};
use crate::games::Position;
use crate::system::language::sentences;
use crate::ui::widgets;

impl Map {
    pub fn list(&mut self, ui: &mut Ui, rest: Rest<'_>) -> Option<Pick> {
        if !self.is_on {
            ui.weak(say!("view-shots-advice"));
            self.is_on = widgets::primary_button(ui, say!("view-shots-find")).clicked();
            return None;
        }
        let shots = rest.movers().count_ones() as usize * ANGLES * POWERS;
        if self.has_failed() {
            ui.weak(say!("view-shots-failed"));
            return None;
        }
        let Some(Survey { best: Some(best), played, .. }) = self.survey() else {
            ui.weak(say!("view-shots-trying", shots));
            return None;
        };
        ui.weak(say!("view-shots-best-of", shots));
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
        let note = played.is_some().then(|| say!("view-shots-legend-played"));
        let key = sentences([say!("view-shots-legend")].into_iter().chain(note));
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
