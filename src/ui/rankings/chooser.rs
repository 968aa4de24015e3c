//! The list of leagues to choose from, with those for practice folded away.

use eframe::egui::{self, PopupCloseBehavior, Ui, vec2};

use crate::store::{self, LeagueId, LeagueRow, Store};
use crate::ui::{theme, wording};

/// Of each kind.
const LISTED: u32 = 500;
const WIDTH: f32 = 460.0;

/// The newest first, and those for practice after all others.
pub fn read(store: &Store, (): ()) -> store::Result<Vec<LeagueRow>> {
    Ok([store.listed_leagues(LISTED)?, store.practice_leagues(LISTED)?].concat())
}

fn title(league: &LeagueRow) -> String {
    format!("{}  ·  {}", league.settings.name, wording::date(league.created))
}

/// Returns another league, if one was chosen.
pub fn show(ui: &mut Ui, leagues: &[LeagueRow], current: &LeagueRow) -> Option<LeagueId> {
    let (listed, practice) = leagues.split_at(leagues.partition_point(|league| !league.is_practice));
    let offer = |ui: &mut Ui, leagues: &[LeagueRow]| {
        let rows =
            leagues.iter().filter(|league| ui.selectable_label(league.id == current.id, title(league)).clicked());
        rows.map(|league| league.id).max()
    };
    let shown = ui.allocate_ui(vec2(WIDTH, theme::ROW_HEIGHT), |ui| {
        let list = egui::ComboBox::from_id_salt("League").width(WIDTH).truncate().selected_text(title(current));
        // Unfolding the group is a click too.
        let shown = list.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
            let mut chosen = None;
            if !practice.is_empty() {
                let group = egui::CollapsingHeader::new("Practice").default_open(current.is_practice);
                chosen = group.show(ui, |ui| offer(ui, practice)).body_returned.flatten();
            }
            chosen.or(offer(ui, listed)).inspect(|_| ui.close())
        });
        shown.response.accessible_name("League");
        shown.inner.flatten()
    });
    shown.inner.filter(|&chosen| chosen != current.id)
}
