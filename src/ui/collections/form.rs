//! The row of fields that narrow a search.

use eframe::egui::Ui;

use crate::desk::collections::Filter;
use crate::games::{Game, Side};
use crate::store::Outcome;
use crate::ui::home::fields;
use crate::ui::widgets;

const NAME_ADVICE: &str = "Any part of a name. A name in double quotes must match as a whole.";
const DATE_ADVICE: &str = "A year, a month or a day, such as 2006 or 2006-08-03. For a span, write 1995..1997.";
const OPENING_ADVICE: &str = "Any part of a name, a code such as B20, or a span such as B20-B99";

fn text(ui: &mut Ui, label: &str, hint: &str, advice: &str, value: &mut String) {
    let width = ui.available_width();
    fields::field(ui, label, |ui| widgets::hinted_field(ui, label, hint, width, value).on_hover_text(advice));
}

fn outcome_title(game: &dyn Game, outcome: Option<Outcome>) -> String {
    match outcome {
        None => "Any result".into(),
        Some(Outcome::Won) => "Player won".into(),
        Some(Outcome::Lost) => "Player lost".into(),
        Some(Outcome::Draw) => "Drawn".into(),
        Some(Outcome::First) => format!("{} won", game.side_name(Side::First)),
        Some(Outcome::Second) => format!("{} won", game.side_name(Side::Second)),
    }
}

pub fn show(ui: &mut Ui, game: &dyn Game, filter: &mut Filter) {
    ui.columns_const(|[player, side, opponent, event, date, opening, result]| {
        text(player, "Player", "Anyone", NAME_ADVICE, &mut filter.player);
        let has_player = !filter.player.trim().is_empty();
        if !has_player {
            filter.side = None;
            filter.outcome.take_if(|outcome| matches!(outcome, Outcome::Won | Outcome::Lost));
        }
        side.add_enabled_ui(has_player, |ui| {
            let sides = [None, Some(Side::First), Some(Side::Second)];
            let title = |side: &Option<Side>| side.map_or("Either side", |side| game.side_name(side)).into();
            fields::choice(ui, "Playing as", &mut filter.side, sides, title);
        });
        text(opponent, "Opponent", "Anyone", NAME_ADVICE, &mut filter.opponent);
        text(event, "Event", "Any event", "Any part of its name", &mut filter.event);
        text(date, "Date", "Such as 2006", DATE_ADVICE, &mut filter.date);
        text(opening, "Opening", "Name or code", OPENING_ADVICE, &mut filter.opening);
        let of_player = [Outcome::Won, Outcome::Lost].into_iter().filter(|_| has_player);
        let outcomes = of_player.chain([Outcome::First, Outcome::Draw, Outcome::Second]).map(Some);
        let choices = std::iter::once(None).chain(outcomes);
        fields::choice(result, "Result", &mut filter.outcome, choices, |outcome| outcome_title(game, *outcome));
    });
}
