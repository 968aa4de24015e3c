//! The way into the room: its address, code and QR code, and the buttons that open and close it.

use std::net::SocketAddr;

use eframe::egui::{self, CollapsingHeader, Label, RichText, Ui};

use super::commands::NightCommand;
use super::room::{self, OpenRoom, RoomState};
use super::{qr, reach};
use crate::store::nights::Night;
use crate::ui::home::fields;
use crate::ui::{Shell, theme, widgets};

const CODE_SIZE: f32 = 30.0;
/// What all but the QR code needs.
const TEXT_HEIGHT: f32 = 280.0;

pub fn show(ui: &mut Ui, night: &Night, listen: SocketAddr, shell: &mut Shell<'_>) {
    match shell.room {
        RoomState::Open(room) if room.night == night.id => show_open(ui, night, room, listen, shell),
        RoomState::Opening => {
            _ = widgets::empty_state(ui, say!("night-room-opening"), say!("night-room-opening-note"), None)
        }
        RoomState::Closing => {
            _ = widgets::empty_state(ui, say!("night-room-closing"), say!("night-room-closing-note"), None)
        }
        RoomState::Open(_) | RoomState::Closed => show_closed(ui, night, listen, shell),
    }
}

fn small(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).small().weak()).wrap());
}

fn show_hints(ui: &mut Ui) {
    small(ui, say!("night-hint-same-wifi"));
    small(ui, say!("night-hint-firewall"));
    small(ui, say!("night-hint-guest-wifi"));
}

fn show_closed(ui: &mut Ui, night: &Night, listen: SocketAddr, shell: &mut Shell<'_>) {
    ui.heading(say!("night-room-closed"));
    ui.weak(say!("night-room-closed-note"));
    reach::show(ui, listen, shell);
    if widgets::primary_button(ui, say!("night-open-to-room")).clicked() {
        shell.ask(NightCommand::Open(night.id).into());
    }
    ui.separator();
    small(ui, say!("night-plain-http"));
    show_hints(ui);
}

fn show_open(ui: &mut Ui, night: &Night, room: &OpenRoom, listen: SocketAddr, shell: &mut Shell<'_>) {
    let palette = theme::palette(ui);
    let link = room.join_link(&night.code);
    let visitors = |ui: &mut Ui, (): &mut ()| drop(ui.weak(say!("night-visitors", count = room.visitors)));
    widgets::split_row(ui, &mut (), visitors, |ui, ()| drop(ui.heading(say!("night-room-open"))));
    let height = ui.available_height() - theme::ROW_HEIGHT - theme::GAP;
    egui::ScrollArea::vertical().max_height(height).auto_shrink(false).show(ui, |ui| {
        qr::show(ui, (height - TEXT_HEIGHT).clamp(120.0, ui.available_width().max(120.0)), &link);
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(RichText::new(room.short_address()).heading()).selectable(true));
            let code = RichText::new(say!("night-code", code = night.code)).size(CODE_SIZE).color(palette.accent);
            ui.add(Label::new(code).selectable(true));
        });
        if listen.ip().is_loopback() {
            ui.add(Label::new(RichText::new(say!("night-only-this-computer")).color(palette.warning)).wrap());
        }
        if room.addresses.len() > 1 {
            let mut address = room.address.clone();
            let addresses = room.addresses.iter().cloned();
            if fields::choice(ui, say!("night-address-to-show"), &mut address, addresses, |address| {
                room::short(address).into()
            }) {
                shell.ask(NightCommand::Announce(address).into());
            }
        }
        small(ui, say!("night-plain-http"));
        let header = CollapsingHeader::new(say!("night-cannot-connect"))
            .id_salt("hints")
            .default_open(ui.available_height() > 260.0);
        let shown = header.show_unindented(ui, |ui| {
            show_hints(ui);
            reach::show(ui, listen, shell);
        });
        if let Some(body) = shown.body_response.as_ref().filter(|_| !shown.fully_open()) {
            ui.scroll_to_rect(body.rect, None);
        }
    });
    ui.horizontal(|ui| {
        if ui.button(say!("night-copy-link")).clicked() {
            ui.ctx().copy_text(link);
        }
        if ui.button(say!("night-close-room")).on_hover_text(say!("night-close-room-hint")).clicked() {
            shell.ask(NightCommand::Close.into());
        }
    });
}
