//! The differences between two sets of files.

use eframe::egui::{self, RichText, TextStyle, Ui};
use similar::ChangeTag;

use crate::formats::diff::{DiffLine, FileDiff};
use crate::ui::theme;

/// A minified script has lines that would take seconds to lay out.
const LONGEST_LINE: usize = 500;

pub enum Row {
    File(String),
    Gap,
    Line(DiffLine),
}

pub fn rows(files: Vec<FileDiff>) -> Vec<Row> {
    let mut rows = Vec::new();
    for file in files {
        let mut heading = Some(Row::File(file.name));
        for hunk in file.hunks {
            rows.push(heading.take().unwrap_or(Row::Gap));
            rows.extend(hunk.lines.into_iter().map(Row::Line));
        }
    }
    rows
}

pub fn show(ui: &mut Ui, rows: &[Row]) {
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
