//! Keeps typing and commands in their order, however slow a frame is.
//!
//! egui gives a frame all its input at once, and each widget takes its share when it is drawn. A Save button that is
//! drawn before the editor would miss the last keys. So what follows typing waits for the next frame.

use eframe::egui::{Context, Event, Key, Plugin, RawInput, Ui};

#[derive(Default)]
pub struct InOrder {
    held: Vec<Event>,
    /// Whether the last frame may have changed a text.
    has_just_typed: bool,
}

fn may_change_text(event: &Event) -> bool {
    matches!(event, Event::Text(_) | Event::Paste(_) | Event::Cut | Event::Ime(_) | Event::Key { pressed: true, .. })
}

/// Whether it may act on a text, or take the focus from it.
fn is_command(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            modifiers.command || matches!(key, Key::Enter | Key::Tab | Key::Escape)
        }
        Event::PointerButton { .. } | Event::AccessKitActionRequest(_) => true,
        _ => false,
    }
}

impl InOrder {
    /// How many of the held events can share the next frame.
    fn count_due(&mut self) -> usize {
        let has_just_typed = std::mem::take(&mut self.has_just_typed);
        let mut has_command = false;
        for (place, event) in self.held.iter().enumerate() {
            // A press finds the buttons as they were last drawn, and typing enables some only a frame later.
            let is_too_soon = has_just_typed && matches!(event, Event::PointerButton { pressed: true, .. });
            if is_too_soon || (self.has_just_typed && is_command(event)) || (has_command && may_change_text(event)) {
                return place;
            }
            self.has_just_typed |= may_change_text(event);
            has_command |= is_command(event);
        }
        self.held.len()
    }
}

impl Plugin for InOrder {
    fn debug_name(&self) -> &'static str {
        "typing in order"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.held.append(&mut input.events);
        // A window that closes has no next frame.
        let due = if input.viewport().close_requested() { self.held.len() } else { self.count_due() };
        input.events = self.held.drain(..due).collect();
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.held.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
