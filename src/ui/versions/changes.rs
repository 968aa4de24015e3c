//! What changed between two versions.

use eframe::egui::{self, Id, RichText, TextStyle, Ui};
use similar::ChangeTag;

use crate::formats::diff::{self, DiffLine};
use crate::store::{self, Bot, BotId, Store};
use crate::ui::backend::Query;
use crate::ui::{Shell, theme, widgets};

/// Of the window.
const SHARE: f32 = 0.78;
/// A minified script has lines that would take seconds to lay out.
const LONGEST_LINE: usize = 500;

pub struct Changes {
    /// The older and the newer.
    versions: [u32; 2],
    rows: Query<(BotId, [u32; 2]), Vec<Row>>,
}

enum Row {
    File(String),
    Gap,
    Line(DiffLine),
}

fn read(store: &Store, (bot, [old, new]): (BotId, [u32; 2])) -> store::Result<Vec<Row>> {
    let mut rows = Vec::new();
    for file in diff::between(&store.program_at(bot, old)?, &store.program_at(bot, new)?) {
        let mut heading = Some(Row::File(file.name));
        for hunk in file.hunks {
            rows.push(heading.take().unwrap_or(Row::Gap));
            rows.extend(hunk.lines.into_iter().map(Row::Line));
        }
    }
    Ok(rows)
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
                if ui.button("Close").clicked() {
                    ui.close();
                }
            };
            widgets::split_row(ui, &mut self.versions, close, |ui, [old, new]| {
                ui.heading("Changes");
                for (word, label, version) in [("from", "Older version", old), ("to", "Newer version", new)] {
                    ui.weak(word);
                    widgets::choose(ui, label, 80.0, version, (1..=bot.version).rev(), |number| format!("v{number}"));
                }
            });
            match rows.as_deref() {
                Some(rows) if rows.is_empty() => drop(ui.weak("The two versions are the same.")),
                Some(rows) => show_rows(ui, rows),
                None => {}
            }
        });
        !modal.should_close()
    }
}

fn show_rows(ui: &mut Ui, rows: &[Row]) {
    let palette = theme::palette(ui);
    let height = ui.text_style_height(&TextStyle::Monospace);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    egui::Frame::new().fill(palette.sunken).inner_margin(theme::GAP / 2.0).show(ui, |ui| {
        egui::ScrollArea::both().auto_shrink(false).show_rows(ui, height, rows.len(), |ui, shown| {
            for row in &rows[shown] {
                let (text, colour) = match row {
                    Row::File(name) => (name.clone(), palette.accent),
                    Row::Gap => ("        …".into(), palette.muted),
                    Row::Line(line) => match line.tag() {
                        ChangeTag::Insert => (numbered(line), palette.good),
                        ChangeTag::Delete => (numbered(line), palette.bad),
                        ChangeTag::Equal => (numbered(line), palette.muted),
                    },
                };
                ui.label(RichText::new(text).monospace().color(colour));
            }
        });
    });
}

fn numbered(line: &DiffLine) -> String {
    let [old, new] = [line.old, line.new].map(|number| number.map(|number| number.to_string()).unwrap_or_default());
    let cut = if line.text.chars().nth(LONGEST_LINE).is_some() { "…" } else { "" };
    format!("{old:>4} {new:>4} {} {:.LONGEST_LINE$}{cut}", line.tag(), line.text)
}
