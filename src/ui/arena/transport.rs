//! Play, step, scrub and speed.

use eframe::egui::{self, Key, Modifiers, Rect, Ui, pos2, vec2};

use super::Replay;
use super::playback::{Playback, SPEEDS};
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::{theme, widgets};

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

pub fn show(ui: &mut Ui, playback: &mut Playback, replay: &Replay, marks: &[usize]) {
    let speed = |ui: &mut Ui, playback: &mut Playback| {
        widgets::choose(ui, "Speed", 78.0, &mut playback.speed, SPEEDS, |speed| format!("{speed}×"));
    };
    widgets::split_row(ui, playback, speed, |ui, playback| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (icon, key) in KEYS {
            let (icon, label) = match icon {
                Icon::Start => (icon, "Go to the start"),
                Icon::Back => (icon, "Previous turn"),
                Icon::Forward => (icon, "Next turn"),
                Icon::End => (icon, "Go to the end"),
                _ if playback.playing => (Icon::Pause, "Pause the replay"),
                _ => (Icon::Play, "Play"),
            };
            if icons::button(ui, icon, label, key.name()).clicked() {
                press(icon, playback, replay);
            }
        }
        timeline(ui, playback, replay, marks);
    });
}

fn timeline(ui: &mut Ui, playback: &mut Playback, replay: &Replay, marks: &[usize]) {
    let palette = theme::palette(ui);
    let turns = replay.turns().max(1) as f64;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), egui::Sense::click_and_drag());
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 24.0, 6.0));
    if let Some(pointer) = response.interact_pointer_pos() {
        playback.seek(f64::from((pointer.x - track.left()) / track.width()) * turns, replay);
    }
    response.widget_info(|| egui::WidgetInfo::slider(true, playback.at, "Timeline"));
    let painter = ui.painter();
    let x_of = |at: f64| track.left() + track.width() * (at / turns) as f32;
    painter.rect_filled(track, 3, palette.line);
    painter.rect_filled(track.with_max_x(x_of(playback.at)), 3, palette.accent);
    if f64::from(track.width()) / turns >= 5.0 {
        for turn in 1..replay.turns() {
            painter.vline(x_of(turn as f64), track.y_range(), (1.5, palette.page));
        }
    }
    for &turn in marks {
        let tip = pos2(x_of(turn as f64 + 0.5), track.top() - 2.0);
        let corners = vec![tip, tip + vec2(-5.0, -8.0), tip + vec2(5.0, -8.0)];
        painter.add(egui::Shape::convex_polygon(corners, palette.bad, egui::Stroke::NONE));
    }
    let radius = if response.hovered() || response.has_focus() { 9.0 } else { 7.5 };
    painter.circle(pos2(x_of(playback.at), track.center().y), radius, palette.accent, (2.0, palette.page));
}
