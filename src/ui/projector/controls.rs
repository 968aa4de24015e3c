//! The projector's keys, and the same as small buttons in a corner.

use eframe::egui::{Align, Button, Id, Key, Layout, Modifiers, RichText, Ui, UiBuilder};

use super::Projector;
use crate::system::language::number;
use crate::ui::night::commands::NightCommand;
use crate::ui::{Command, Shell, theme};

const SPEEDS: [f32; 2] = [0.25, 16.0];

/// Whether the button was clicked or its key pressed.
pub fn control(ui: &mut Ui, label: &str, key: Key) -> bool {
    let is_pressed = ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let button = Button::new(RichText::new(label).small().weak()).frame_when_inactive(false);
    // The screen changes by itself, and a click is lost if its button's id changes meanwhile.
    let own_id = UiBuilder::new().scope_id(Id::unique(("projector", key)));
    let is_used = ui.scope_builder(own_id, |ui| ui.add(button)).inner.on_hover_text(key.name()).clicked() || is_pressed;
    if is_used {
        ui.ctx().request_repaint();
    }
    is_used
}

/// It is filled from right to left.
pub fn row(ui: &mut Ui) -> Ui {
    let row = ui.max_rect().with_min_y(ui.max_rect().bottom() - theme::ROW_HEIGHT);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(row).layout(Layout::right_to_left(Align::Center)));
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = 6.0;
    ui
}

pub fn show(ui: &mut Ui, projector: &mut Projector, shell: &mut Shell<'_>) {
    let ui = &mut row(ui);
    if control(ui, say!("projector-leave"), Key::Escape) {
        shell.ask(Command::LeaveProjector);
    }
    if let Some(night) = projector.night().filter(|night| shell.room.open_for(night.id).is_some())
        && control(ui, say!("projector-join"), Key::J)
    {
        shell.ask(NightCommand::OpenLobby(night.id).into());
    }
    if projector.programme.place().number() > 1 && control(ui, say!("projector-from-start"), Key::Home) {
        shell.ask(Command::MarkPlace(projector.programme.league.game(1)));
        shell.ask(Command::Project(projector.programme.league));
    }
    let other = if projector.shows_whole_table { say!("projector-podium") } else { say!("projector-whole-table") };
    if projector.programme.is_over() && control(ui, other, Key::T) {
        projector.shows_whole_table = !projector.shows_whole_table;
    }
    if projector.screenings.is_empty() {
        return;
    }
    let other = if projector.shows_pairings { say!("projector-games") } else { say!("projector-pairings") };
    if projector.has_pairings() && control(ui, other, Key::P) {
        projector.shows_pairings = !projector.shows_pairings;
    }
    if projector.shows_pairings {
        return;
    }
    if control(ui, say!("projector-to-newest"), Key::End) {
        shell.ask(Command::ProjectNewest(projector.programme.league));
    }
    if control(ui, if projector.is_wall { say!("projector-one-game") } else { say!("projector-wall") }, Key::W) {
        projector.switch_wall();
    }
    let [slowest, fastest] = SPEEDS;
    if control(ui, say!("projector-faster"), Key::ArrowUp) {
        projector.speed = (projector.speed * 2.0).min(fastest);
    }
    ui.label(RichText::new(format!("{}×", number(projector.speed))).small());
    if control(ui, say!("projector-slower"), Key::ArrowDown) {
        projector.speed = (projector.speed / 2.0).max(slowest);
    }
    if control(ui, if projector.is_playing { say!("projector-pause") } else { say!("projector-play") }, Key::Space) {
        projector.is_playing = !projector.is_playing;
    }
    let skip = if projector.shows_results() { say!("projector-next-game") } else { say!("projector-skip") };
    if control(ui, skip, Key::ArrowRight) {
        projector.skip();
    }
}
