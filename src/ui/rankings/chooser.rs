//! The list of leagues to choose from, with the less usual kinds folded away.

use eframe::egui::{self, PopupCloseBehavior, Ui, vec2};

use crate::store::{self, LeagueId, LeagueRow, Store};
use crate::ui::{theme, wording};

/// Of each kind.
const LISTED: u32 = 500;
pub const WIDTH: f32 = 460.0;

/// Its title, and which leagues belong to it.
pub type Group = (&'static str, fn(&LeagueRow) -> bool);

/// The newest first, and those for practice and the collections after all others.
pub fn read(store: &Store, (): ()) -> store::Result<Vec<LeagueRow>> {
    Ok([store.played_leagues(LISTED)?, store.practice_leagues(LISTED)?, store.collections(LISTED)?].concat())
}

fn title(league: &LeagueRow) -> String {
    match league.is_collection() {
        true => league.settings.name.clone(),
        false => format!("{}  ·  {}", league.settings.name, wording::date(league.created)),
    }
}

/// Returns another league, if one was chosen.
pub fn show(
    ui: &mut Ui,
    label: &str,
    width: f32,
    leagues: &[LeagueRow],
    current: &LeagueRow,
    folded: &[Group],
) -> Option<LeagueId> {
    let offer = |ui: &mut Ui, belongs: &dyn Fn(&LeagueRow) -> bool| {
        let rows = leagues.iter().filter(|league| belongs(league));
        let clicked = rows.filter(|league| ui.selectable_label(league.id == current.id, title(league)).clicked());
        clicked.map(|league| league.id).max()
    };
    let shown = ui.allocate_ui(vec2(width, theme::ROW_HEIGHT), |ui| {
        let list = egui::ComboBox::from_id_salt(label).width(width).truncate().selected_text(title(current));
        // Unfolding a group is a click too.
        let shown = list.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
            let mut chosen = None;
            for (name, belongs) in folded.iter().filter(|(_, belongs)| leagues.iter().any(belongs)) {
                let group = egui::CollapsingHeader::new(*name).default_open(belongs(current));
                chosen = chosen.or(group.show(ui, |ui| offer(ui, belongs)).body_returned.flatten());
            }
            let is_unfolded = |league: &LeagueRow| folded.iter().all(|(_, belongs)| !belongs(league));
            chosen.or(offer(ui, &is_unfolded)).inspect(|_| ui.close())
        });
        shown.response.accessible_name(label);
        shown.inner.flatten()
    });
    shown.inner.filter(|&chosen| chosen != current.id)
}
