//! The way into the room: its address, code and QR code, and the buttons that open and close it.

use std::net::SocketAddr;

use eframe::egui::{self, CollapsingHeader, Label, RichText, Ui};

use super::commands::NightCommand;
use super::room::{self, OpenRoom, RoomState};
use super::{qr, reach};
use crate::store::nights::Night;
use crate::ui::home::fields;
use crate::ui::{Shell, theme, widgets, wording};

const CODE_SIZE: f32 = 30.0;
/// What all but the QR code needs.
const TEXT_HEIGHT: f32 = 280.0;
const PLAIN_HTTP: &str =
    "The page is plain HTTP. Others on this network could read what is sent, so use a network that you trust.";
const HINTS: [&str; 3] = [
    "Phones must be on the same Wi-Fi as this computer.",
    "If the firewall asks, allow Ringside on private networks.",
    "Guest Wi-Fi often keeps devices apart. Then use a phone's hotspot for everyone.",
];

pub fn show(ui: &mut Ui, night: &Night, listen: SocketAddr, shell: &mut Shell<'_>) {
    match shell.room {
        RoomState::Open(room) if room.night == night.id => show_open(ui, night, room, listen, shell),
        RoomState::Opening => _ = widgets::empty_state(ui, "Opening the room…", "This takes a moment.", None),
        RoomState::Closing => _ = widgets::empty_state(ui, "Closing the room…", "Every entry is kept.", None),
        RoomState::Open(_) | RoomState::Closed => show_closed(ui, night, listen, shell),
    }
}

fn small(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).small().weak()).wrap());
}

fn show_closed(ui: &mut Ui, night: &Night, listen: SocketAddr, shell: &mut Shell<'_>) {
    ui.heading("The room is closed");
    ui.weak("Nobody can reach the page. New entries are not checked, and the ladder waits. Everything so far is kept.");
    reach::show(ui, listen, shell);
    if widgets::primary_button(ui, "Open to the room").clicked() {
        shell.ask(NightCommand::Open(night.id).into());
    }
    ui.separator();
    small(ui, PLAIN_HTTP);
    HINTS.into_iter().for_each(|hint| small(ui, hint));
}

fn show_open(ui: &mut Ui, night: &Night, room: &OpenRoom, listen: SocketAddr, shell: &mut Shell<'_>) {
    let palette = theme::palette(ui);
    let link = room.join_link(&night.code);
    let visitors = |ui: &mut Ui, (): &mut ()| drop(ui.weak(wording::counted(room.visitors as u64, "visitor")));
    widgets::split_row(ui, &mut (), visitors, |ui, ()| drop(ui.heading("The room is open")));
    let height = ui.available_height() - theme::ROW_HEIGHT - theme::GAP;
    egui::ScrollArea::vertical().max_height(height).auto_shrink(false).show(ui, |ui| {
        qr::show(ui, (height - TEXT_HEIGHT).clamp(120.0, ui.available_width().max(120.0)), &link);
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(RichText::new(room.short_address()).heading()).selectable(true));
            let code = RichText::new(format!("Code {}", night.code)).size(CODE_SIZE).color(palette.accent);
            ui.add(Label::new(code).selectable(true));
        });
        if listen.ip().is_loopback() {
            ui.add(Label::new(RichText::new("Only this computer can open the page.").color(palette.warning)).wrap());
        }
        if room.addresses.len() > 1 {
            let mut address = room.address.clone();
            let addresses = room.addresses.iter().cloned();
            if fields::choice(ui, "Address to show", &mut address, addresses, |address| room::short(address).into()) {
                shell.ask(NightCommand::Announce(address).into());
            }
        }
        small(ui, PLAIN_HTTP);
        let header = CollapsingHeader::new("If phones cannot connect").default_open(ui.available_height() > 260.0);
        let shown = header.show_unindented(ui, |ui| {
            HINTS.into_iter().for_each(|hint| small(ui, hint));
            reach::show(ui, listen, shell);
        });
        if let Some(body) = shown.body_response.as_ref().filter(|_| !shown.fully_open()) {
            ui.scroll_to_rect(body.rect, None);
        }
    });
    ui.horizontal(|ui| {
        if ui.button("Copy the link").clicked() {
            ui.ctx().copy_text(link);
        }
        if ui.button("Close the room").on_hover_text("Entries and games are kept").clicked() {
            shell.ask(NightCommand::Close.into());
        }
    });
}
