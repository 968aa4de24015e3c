//! What the window shows when its store cannot be opened. One that was started from a menu has no terminal.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use eframe::egui::{self, Context, Ui};

use super::app::App;
use super::{theme, widgets, wording};
use crate::store::{self, Store, StoreError};

/// With what a repair came to.
type Attempt = store::Result<(Store, Option<String>)>;

pub struct Trouble {
    home: PathBuf,
    message: String,
    is_damage: bool,
    attempt: Option<JoinHandle<Attempt>>,
}

impl Trouble {
    pub fn new(context: &Context, home: &Path, error: &StoreError) -> Trouble {
        theme::install(context, None);
        tracing::error!("{error}");
        Trouble {
            home: home.into(),
            message: wording::sentence(&say!("trouble-cause", error)),
            is_damage: error.is_damage(),
            attempt: None,
        }
    }

    /// Returns the app once the store has opened.
    pub fn show(&mut self, ui: &mut Ui) -> Option<App> {
        match self.attempt.take_if(|attempt| attempt.is_finished()).map(JoinHandle::join) {
            Some(Ok(Ok((store, news)))) => {
                let mut app = App::new(ui.ctx(), store);
                news.into_iter().for_each(|news| app.notices.complain(news));
                return Some(app);
            }
            Some(Ok(Err(error))) => *self = Trouble::new(ui.ctx(), &self.home, &error),
            Some(Err(_)) => self.message = crate::system::log::Panic.to_string(),
            None => {}
        }
        egui::CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| {
            widgets::full_card(ui, |ui| {
                let column =
                    egui::Rect::from_center_size(ui.max_rect().center(), egui::vec2(620.0, ui.available_height()));
                let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(column));
                let button = if self.is_damage { say!("trouble-repair") } else { say!("trouble-try-again") };
                if self.attempt.is_some() {
                    widgets::empty_state(ui, say!("trouble-working"), say!("trouble-working-hint"), None);
                    ui.vertical_centered(Ui::spinner);
                } else if widgets::empty_state(ui, say!("trouble-heading"), &self.message, Some(button)) {
                    let home = self.home.clone();
                    let repairs = self.is_damage;
                    self.attempt = Some(std::thread::spawn(move || {
                        let news = repairs.then(|| store::repair(&home, &|_| {})).transpose()?;
                        Ok((Store::open(&home)?, news.map(|repaired| repaired.to_string())))
                    }));
                    ui.ctx().request_repaint();
                }
            })
        });
        None
    }
}
