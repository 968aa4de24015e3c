//! What decides a tie, and what ends a game or a match early.

use eframe::egui::{DragValue, Ui};
use strum::VariantArray;

use crate::competition::{Sprt, TieBreak};
use crate::referee::{Adjudication, DrawRule, ResignRule};
use crate::ui::home::fields::{self, field, switch};
use crate::ui::wording;

/// One list for each in their order, and one to add another.
pub fn show_tie_breaks(ui: &mut Ui, tie_breaks: &mut Vec<TieBreak>) {
    let mut chosen: Vec<Option<TieBreak>> = tie_breaks.iter().copied().map(Some).chain([None]).collect();
    let name = |choice: &Option<TieBreak>| {
        choice.map_or(say!("home-more-no-tie-break").into(), |rule| wording::sentence(rule.title()))
    };
    for (place, choice) in chosen.iter_mut().enumerate() {
        let unused = TieBreak::VARIANTS.iter().copied().filter(|other| !tie_breaks.contains(other)).map(Some);
        fields::choice(ui, &say!("home-more-tie-break", number = place + 1), choice, unused.chain([None]), name);
        if let Some(rule) = choice {
            fields::note(ui, rule.description());
        }
    }
    *tie_breaks = chosen.into_iter().flatten().collect();
}

/// The rules hold hundredths of a pawn.
fn pawns(ui: &mut Ui, label: &str, score: &mut i32) {
    let mut pawns = f64::from(*score) / 100.0;
    let input =
        DragValue::new(&mut pawns).range(0.0..=1000.0).speed(0.05).max_decimals(2).suffix(say!("home-unit-pawns"));
    if ui.add(input).accessible_name(label).changed() {
        *score = (pawns * 100.0).round() as i32;
    }
}

pub fn show_adjudication(ui: &mut Ui, rules: &mut Adjudication) {
    ui.horizontal_wrapped(|ui| {
        let usual = ResignRule { move_count: 3, score: 600, is_two_sided: true };
        switch(ui, say!("home-more-lead-wins"), &mut rules.resign, usual)
            .map(|rule| pawns(ui, say!("home-more-least-lead"), &mut rule.score))
    });
    fields::note(ui, say!("home-more-lead-note"));
    ui.horizontal_wrapped(|ui| {
        let usual = DrawRule { move_number: 40, move_count: 8, score: 10 };
        switch(ui, say!("home-more-level-draws"), &mut rules.draw, usual)
            .map(|rule| pawns(ui, say!("home-more-most-lead"), &mut rule.score))
    });
    fields::note(ui, say!("home-more-level-note"));
    fields::optional(ui, say!("home-more-long-draws"), &mut rules.max_moves, 200, 100_000, say!("home-unit-moves"));
}

pub fn show_sprt(ui: &mut Ui, sprt: &mut Option<Sprt>) {
    if let Some(Sprt { elo0, elo1, .. }) = switch(ui, say!("home-more-sprt"), sprt, Sprt::between(0.0, 10.0)) {
        field(ui, say!("home-more-sprt-bounds"), |ui| {
            ui.add(DragValue::new(elo0).range(-900.0..=*elo1 - 0.5).max_decimals(1).suffix(" Elo"));
            ui.add(DragValue::new(elo1).range(*elo0 + 0.5..=900.0).max_decimals(1).suffix(" Elo"));
        });
    }
}
