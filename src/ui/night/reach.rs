//! The address that the room's page listens on.

use std::net::{Ipv4Addr, SocketAddr};

use eframe::egui::{DragValue, Ui};

use super::commands::NightCommand;
use crate::store::Store;
use crate::ui::home::fields;
use crate::ui::{Shell, widgets};
use crate::web;

pub const PREFERENCE: &str = "room-address";
const PORT_WIDTH: f32 = 72.0;

pub fn stored(store: &Store) -> SocketAddr {
    let stored = store.preference(PREFERENCE).ok().flatten();
    stored.and_then(|address| address.parse().ok()).unwrap_or(web::USUAL_ADDRESS)
}

fn title(is_local: &bool) -> String {
    if *is_local { say!("night-reach-local") } else { say!("night-reach-network") }.into()
}

pub fn show(ui: &mut Ui, listen: SocketAddr, shell: &mut Shell<'_>) {
    let label = say!("night-reach-label");
    let mut is_local = listen.ip().is_loopback();
    let mut chosen = listen;
    let width = ui.available_width() - PORT_WIDTH - ui.spacing().item_spacing.x;
    fields::field(ui, say!("night-reach-caption"), |ui| {
        if widgets::choose(ui, label, width, &mut is_local, [false, true], title) {
            chosen.set_ip(if is_local { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED }.into());
        }
        let mut port = listen.port();
        // Dragging would move an open room at each step.
        let field = DragValue::new(&mut port).speed(0).update_while_editing(false);
        ui.add(field).accessible_name(say!("night-port")).on_hover_text(say!("night-port-hint"));
        chosen.set_port(port);
    });
    if chosen != listen {
        shell.ask(NightCommand::Listen(chosen).into());
    }
}
