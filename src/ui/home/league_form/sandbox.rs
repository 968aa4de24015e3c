//! The sandbox's switches, and what it can do on this system.

use eframe::egui::{Label, RichText, Ui};

use crate::games::PlayerKind;
use crate::league::{Protection, Settings};
use crate::ui::theme;

pub fn show(ui: &mut Ui, settings: &mut Settings) {
    let (label, by_default) = if settings.game.abilities().takes(PlayerKind::Oneshot) {
        ("Keep the programs in the sandbox", true)
    } else {
        ("Keep engines in the sandbox too", false)
    };
    let mut is_on = settings.sandbox.unwrap_or(by_default);
    ui.checkbox(&mut is_on, label);
    settings.sandbox = (is_on != by_default).then_some(is_on);

    let protection = Protection::here();
    let warning = theme::palette(ui).warning;
    let note = match is_on {
        true if protection.is_whole() => RichText::new(protection.sentence()).weak(),
        true => RichText::new(protection.sentence()).color(warning),
        false if by_default => RichText::new("The programs can do all that you can on this computer.").color(warning),
        false => return,
    };
    ui.add(Label::new(note.small()).wrap());
}
