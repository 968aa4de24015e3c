//! The sandbox's switches, and what it can do on this system.

use eframe::egui::{Label, RichText, Ui};

use crate::games::PlayerKind;
use crate::league::{Protection, Settings};
use crate::ui::theme;

pub fn show(ui: &mut Ui, settings: &mut Settings) {
    let (label, by_default) = if settings.game.abilities().takes(PlayerKind::Oneshot) {
        (say!("home-more-sandbox-programs"), true)
    } else {
        (say!("home-more-sandbox-engines"), false)
    };
    let mut is_on = settings.sandbox.unwrap_or(by_default);
    ui.checkbox(&mut is_on, label);
    settings.sandbox = (is_on != by_default).then_some(is_on);

    let protection = Protection::here();
    let warning = theme::palette(ui).warning;
    let note = match is_on {
        true if protection.is_whole() => RichText::new(protection.sentence()).weak(),
        true => RichText::new(protection.sentence()).color(warning),
        false if by_default => RichText::new(say!("home-more-sandbox-off")).color(warning),
        false => return,
    };
    ui.add(Label::new(note.small()).wrap());
}
