//! What changed between two versions.

use eframe::egui::{self, Id, Ui};

use crate::formats::diff;
use crate::store::{self, Bot, BotId, Store};
use crate::ui::backend::Query;
use crate::ui::widgets::diff_view::{self, Row};
use crate::ui::{Shell, theme, widgets};

/// Of the window.
const SHARE: f32 = 0.78;

pub struct Changes {
    /// The older and the newer.
    versions: [u32; 2],
    rows: Query<(BotId, [u32; 2]), Vec<Row>>,
}

fn read(store: &Store, (bot, [old, new]): (BotId, [u32; 2])) -> store::Result<Vec<Row>> {
    Ok(diff_view::rows(diff::between(&store.program_at(bot, old)?, &store.program_at(bot, new)?)))
}

impl Changes {
    /// Against the version before.
    pub fn of(version: u32) -> Changes {
        Changes { versions: [version - 1, version], rows: Query::default() }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, bot: &Bot, shell: &Shell<'_>) -> bool {
        let size = ui.ctx().content_rect().size() * SHARE;
        let rows = self.rows.get(shell.backend, (bot.id, self.versions), read);
        let modal = egui::Modal::new(Id::unique("changes")).frame(theme::card(ui)).show(ui.ctx(), |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            let close = |ui: &mut Ui, _: &mut [u32; 2]| {
                if ui.button(say!("button-close")).clicked() {
                    ui.close();
                }
            };
            widgets::split_row(ui, &mut self.versions, close, |ui, [old, new]| {
                ui.heading(say!("versions-page-changes"));
                for (word, label, version) in [
                    (say!("versions-page-from"), say!("versions-page-older"), old),
                    (say!("versions-page-to"), say!("versions-page-newer"), new),
                ] {
                    ui.weak(word);
                    widgets::choose(ui, label, 80.0, version, (1..=bot.version).rev(), |number| format!("v{number}"));
                }
            });
            match rows.as_deref() {
                Some(rows) if rows.is_empty() => drop(ui.weak(say!("versions-page-no-changes"))),
                Some(rows) => diff_view::show(ui, rows),
                None => {}
            }
        });
        !modal.should_close()
    }
}
