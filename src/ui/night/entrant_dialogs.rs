//! An entrant's new name, and their new link.

use std::ops::ControlFlow;

use eframe::egui::{Key, Label, RichText, Ui};

use super::commands::NightCommand;
use super::qr;
use crate::league;
use crate::store::nights::{EntrantId, NightId};
use crate::ui::home::{dialog, fields};
use crate::ui::{Shell, widgets, wording};

const QR_SIDE: f32 = 280.0;

pub enum Dialog {
    Rename { entrant: EntrantId, name: String, has_focus: bool },
    Link { name: String, token: String },
}

impl Dialog {
    /// Breaks when it is closed.
    pub fn show(&mut self, ui: &Ui, night: NightId, shell: &mut Shell<'_>) -> ControlFlow<()> {
        match self {
            Dialog::Rename { entrant, name, has_focus } => dialog::show(ui, say!("night-rename-title"), |ui| {
                let field = widgets::text_field(ui, say!("night-rename-label"), ui.available_width(), name);
                if !std::mem::replace(has_focus, true) {
                    field.request_focus();
                }
                let valid = league::valid_name(name);
                fields::note(
                    ui,
                    valid.as_ref().err().map(|why| wording::sentence(&why.to_string())).unwrap_or_default(),
                );
                let rename = valid.ok().map(|name| NightCommand::Rename(*entrant, name.into()));
                match rename {
                    Some(rename) if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) => {
                        shell.ask(rename.into());
                        ControlFlow::Break(())
                    }
                    rename => {
                        dialog::buttons(ui, say!("button-rename"), rename.map(|rename| || shell.ask(rename.into())))
                    }
                }
            }),
            Dialog::Link { name, token } => {
                let Some(room) = shell.room.open_for(night) else { return ControlFlow::Break(()) };
                dialog::show(ui, &say!("night-new-link-title", name), |ui| show_link(ui, &room.sign_in_link(token)))
            }
        }
    }
}

fn show_link(ui: &mut Ui, link: &str) -> ControlFlow<()> {
    ui.weak(say!("night-new-link-warning"));
    qr::show(ui, QR_SIDE, link);
    ui.add(Label::new(RichText::new(link).monospace()).wrap().selectable(true));
    let row = ui.horizontal(|ui| {
        let is_done = widgets::primary_button(ui, say!("night-new-link-done")).clicked();
        if ui.button(say!("night-new-link-copy")).clicked() {
            ui.ctx().copy_text(link.into());
        }
        is_done
    });
    if row.inner { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
