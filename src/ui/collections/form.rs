//! The row of fields that narrow a search.

use eframe::egui::Ui;

use crate::desk::collections::Filter;
use crate::games::{Game, Side};
use crate::store::Outcome;
use crate::ui::home::fields;
use crate::ui::widgets;

fn text(ui: &mut Ui, label: &str, hint: &str, advice: &str, value: &mut String) {
    let width = ui.available_width();
    fields::field(ui, label, |ui| widgets::hinted_field(ui, label, hint, width, value).on_hover_text(advice));
}

fn outcome_title(game: &dyn Game, outcome: Option<Outcome>) -> String {
    match outcome {
        None => say!("collections-any-result").into(),
        Some(Outcome::Won) => say!("collections-player-won").into(),
        Some(Outcome::Lost) => say!("collections-player-lost").into(),
        Some(Outcome::Draw) => say!("collections-drawn").into(),
        Some(Outcome::First) => say!("collections-side-won", side = game.side_name(Side::First)),
        Some(Outcome::Second) => say!("collections-side-won", side = game.side_name(Side::Second)),
    }
}

pub fn show(ui: &mut Ui, game: &dyn Game, filter: &mut Filter) {
    ui.columns_const(|[player, side, opponent, event, date, opening, result]| {
        text(
            player,
            say!("collections-player"),
            say!("collections-anyone"),
            say!("collections-name-advice"),
            &mut filter.player,
        );
        let has_player = !filter.player.trim().is_empty();
        if !has_player {
            filter.side = None;
            filter.outcome.take_if(|outcome| matches!(outcome, Outcome::Won | Outcome::Lost));
        }
        side.add_enabled_ui(has_player, |ui| {
            let sides = [None, Some(Side::First), Some(Side::Second)];
            let title =
                |side: &Option<Side>| side.map_or(say!("collections-either-side"), |side| game.side_name(side)).into();
            fields::choice(ui, say!("collections-playing-as"), &mut filter.side, sides, title);
        });
        text(
            opponent,
            say!("collections-opponent"),
            say!("collections-anyone"),
            say!("collections-name-advice"),
            &mut filter.opponent,
        );
        text(
            event,
            say!("collections-event"),
            say!("collections-any-event"),
            say!("collections-event-advice"),
            &mut filter.event,
        );
        text(
            date,
            say!("collections-date"),
            say!("collections-date-hint"),
            say!("collections-date-advice"),
            &mut filter.date,
        );
        text(
            opening,
            say!("collections-opening"),
            say!("collections-opening-hint"),
            say!("collections-opening-advice"),
            &mut filter.opening,
        );
        let of_player = [Outcome::Won, Outcome::Lost].into_iter().filter(|_| has_player);
        let outcomes = of_player.chain([Outcome::First, Outcome::Draw, Outcome::Second]).map(Some);
        let choices = std::iter::once(None).chain(outcomes);
        fields::choice(result, say!("collections-result"), &mut filter.outcome, choices, |outcome| {
            outcome_title(game, *outcome)
        });
    });
}
