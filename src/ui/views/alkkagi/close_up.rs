//! One shot under the glass: sub-step by sub-step, with its speeds and its energy.

use eframe::egui::{Button, Key, Modifiers, Ui};
use egui_plot::{Line, VLine};

use super::flight::Flight;
use super::plot::small_plot;
use crate::games::alkkagi::Stones;
use crate::games::alkkagi::physics::{Frame, members};
use crate::ui::theme;
use crate::ui::views::Intent;

/// So far into a turn that its aim is on show.
const BARELY: f64 = 0.001;

/// A sub-step of a turn's shot.
#[derive(Clone, Copy)]
pub struct Instant<'a> {
    flight: &'a Flight,
    turn: usize,
    /// `None` before the flick.
    frame: Option<usize>,
    is_over: bool,
}

fn speed(frame: &Frame, slot: usize) -> f64 {
    if frame.field.is_alive(slot) { frame.velocities.of(slot).length() } else { 0.0 }
}

/// Twice the kinetic energy of the stones on the board, whose masses are equal.
fn energy(frame: &Frame) -> f64 {
    members(frame.field.alive).map(|slot| speed(frame, slot).powi(2)).sum()
}

impl<'a> Instant<'a> {
    pub fn new(flight: &'a Flight, turn: usize, progress: f32) -> Self {
        let time = flight.frame_at(progress);
        let frame = (time >= 0.0).then(|| (time as usize).min(flight.trace.frames.len() - 1));
        Instant { flight, turn, frame, is_over: progress >= 1.0 }
    }

    pub fn frame(self) -> &'a Frame {
        &self.flight.trace.frames[self.frame.unwrap_or(0)]
    }

    /// Past either end of the shot lies the resting position.
    fn seek(self, frame: usize) -> Intent {
        // The middle of a frame survives rounding.
        let progress =
            if frame < self.flight.trace.frames.len() { self.flight.progress_at(frame as f32 + 0.5) } else { 1.0 };
        Intent::Seek(self.turn as f64 + f64::from(progress))
    }

    fn forward(self) -> Intent {
        if self.is_over {
            return Intent::Seek((self.turn + 1) as f64 + BARELY);
        }
        self.seek(self.frame.map_or(0, |frame| frame + 1))
    }

    fn back(self) -> Intent {
        self.frame
            .and_then(|frame| frame.checked_sub(1))
            .map_or(Intent::Seek(self.turn as f64), |frame| self.seek(frame))
    }

    /// A widget that has the focus keeps the keys for itself.
    pub fn read_keys(self, ui: &Ui) -> Option<Intent> {
        let is_free = ui.memory(|memory| memory.focused().is_none());
        let pressed = |key| is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        pressed(Key::Comma).then(|| self.back()).or_else(|| pressed(Key::Period).then(|| self.forward()))
    }

    pub fn show(self, ui: &mut Ui, stones: &Stones) -> Option<Intent> {
        let trace = &self.flight.trace;
        let turn = self.turn + 1;
        ui.weak(match self.frame {
            Some(frame) => say!("view-physics-sub-step", turn, frame, last = trace.frames.len() - 1),
            None => say!("view-physics-before-flick", turn),
        });
        let contact = trace.contacts.iter().find(|contact| Some(contact.frame) > self.frame);
        let mut intent = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (sign, label, key, step) in [
                ("−1", say!("view-physics-previous"), say!("view-key-comma"), self.back()),
                ("+1", say!("view-physics-next"), say!("view-key-full-stop"), self.forward()),
            ] {
                if ui.button(sign).accessible_name(label).on_hover_text(say!("widget-with-key", label, key)).clicked() {
                    intent = Some(step);
                }
            }
            if ui.add_enabled(contact.is_some(), Button::new(say!("view-physics-next-contact"))).clicked() {
                intent = contact.map(|contact| self.seek(contact.frame));
            }
        });
        intent.or(self.plots(ui, stones).map(|frame| self.seek(frame.max(0.0) as usize)))
    }

    /// Returns the frame that was clicked.
    fn plots(self, ui: &mut Ui, stones: &Stones) -> Option<f64> {
        let palette = theme::palette(ui);
        let frames = &self.flight.trace.frames;
        let curve = |value: &dyn Fn(&Frame) -> f64| -> Vec<[f64; 2]> {
            frames.iter().enumerate().map(|(index, frame)| [index as f64, value(frame)]).collect()
        };
        let now = || VLine::new(say!("view-physics-now"), self.frame.unwrap_or(0) as f64).color(palette.muted);
        let moved = members(frames[0].field.alive).filter(|&slot| frames.iter().any(|frame| speed(frame, slot) > 0.0));
        let moved: Vec<_> = moved.zip(palette.series.into_iter().cycle()).collect();
        let bounds = |top: f64| [[0.0, 0.0], [frames.len() as f64, top]];
        let on_speeds = small_plot(ui, say!("view-physics-speed-plot"), bounds(1.0), |plot| {
            plot.vline(now());
            for &(slot, colour) in &moved {
                plot.line(Line::new(stones.id(slot), curve(&|frame| speed(frame, slot))).color(colour).width(1.5));
            }
        });
        ui.horizontal_wrapped(|ui| {
            for &(slot, colour) in &moved {
                ui.colored_label(colour, format!("{}\u{a0}{:.2}", stones.id(slot), speed(self.frame(), slot)));
            }
        });
        let whole = energy(&frames[0]).max(f64::MIN_POSITIVE);
        let on_energy = small_plot(ui, say!("view-physics-energy-plot"), bounds(100.0), |plot| {
            plot.vline(now());
            let left = curve(&|frame| 100.0 * energy(frame) / whole);
            plot.line(Line::new(say!("view-physics-energy"), left).color(palette.text).width(1.5));
        });
        on_speeds.or(on_energy)
    }
}
