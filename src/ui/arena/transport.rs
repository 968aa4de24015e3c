//! Play, step and speed.

use eframe::egui::{Key, Modifiers, Ui};

use super::Replay;
use super::playback::{Playback, SPEEDS};
use crate::system::language::number;
use crate::ui::widgets;
use crate::ui::widgets::icons::{self, Icon};

pub const HEIGHT: f32 = 30.0;

const KEYS: [(Icon, Key); 5] = [
    (Icon::Start, Key::Home),
    (Icon::Back, Key::ArrowLeft),
    (Icon::Play, Key::Space),
    (Icon::Forward, Key::ArrowRight),
    (Icon::End, Key::End),
];

fn press(icon: Icon, playback: &mut Playback, replay: &Replay) {
    match icon {
        Icon::Start => playback.seek(0.0, replay),
        Icon::Back => playback.seek(playback.at.ceil() - 1.0, replay),
        Icon::Play | Icon::Pause => playback.toggle(replay),
        Icon::Forward => playback.seek(playback.at.floor() + 1.0, replay),
        Icon::End => playback.seek(f64::INFINITY, replay),
    }
}

/// A widget that has the focus keeps the keys for itself.
pub fn read_keys(ui: &Ui, playback: &mut Playback, replay: &Replay) {
    if ui.memory(|memory| memory.focused().is_none()) {
        for (icon, key) in KEYS {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
                press(icon, playback, replay);
            }
        }
    }
}

/// Inside a row.
pub fn show(ui: &mut Ui, playback: &mut Playback, replay: &Replay) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for (icon, key) in KEYS {
        let (icon, label) = match icon {
            Icon::Start => (icon, say!("arena-go-to-start")),
            Icon::Back => (icon, say!("arena-previous-turn")),
            Icon::Forward => (icon, say!("arena-next-turn")),
            Icon::End => (icon, say!("arena-go-to-end")),
            _ if playback.playing => (Icon::Pause, say!("arena-pause")),
            _ => (Icon::Play, say!("arena-play")),
        };
        if icons::button(ui, icon, label, key.name()).clicked() {
            press(icon, playback, replay);
        }
    }
    widgets::choose(ui, say!("arena-speed"), 84.0, &mut playback.speed, SPEEDS, |speed| format!("{}×", number(speed)));
    ui.add_space(4.0);
}
