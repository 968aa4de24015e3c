//! The list of what an import left out, and why.

use std::ops::ControlFlow;

use eframe::egui::{self, Label, RichText, Ui};

use crate::desk::{ImportFault, Imported};
use crate::referee::printable;
use crate::ui::{theme, widgets, wording};

pub const WIDTH: f32 = 680.0;
/// Of each kind. The copy has them all.
const MOST_SHOWN: usize = 200;
/// Of the window's height.
const HEIGHT_SHARE: f32 = 0.5;

struct Group {
    title: &'static str,
    /// Each with its place and its cause.
    shown: Vec<(String, String)>,
    others: usize,
}

pub struct SkippedList {
    summary: String,
    groups: Vec<Group>,
    whole_text: String,
}

fn place_of(fault: &ImportFault) -> String {
    match (printable(&fault.file), fault.line) {
        (file, 0) => file,
        (file, line) if file.is_empty() => say!("collections-skipped-line", line),
        (file, line) => say!("collections-skipped-file-line", file, line),
    }
}

impl SkippedList {
    pub fn new(summary: String, imported: &Imported) -> SkippedList {
        let kinds =
            [(say!("collections-skipped"), &imported.skipped), (say!("collections-read-in-part"), &imported.cut_short)];
        let groups = kinds.iter().filter(|(_, faults)| !faults.is_empty()).map(|&(title, faults)| Group {
            title,
            shown: faults
                .iter()
                .take(MOST_SHOWN)
                .map(|fault| (place_of(fault), wording::sentence(&fault.why)))
                .collect(),
            others: faults.len().saturating_sub(MOST_SHOWN),
        });
        let lines = kinds.iter().flat_map(|(_, faults)| faults.iter()).map(|fault| format!("{fault}\n"));
        SkippedList { summary, groups: groups.collect(), whole_text: lines.collect() }
    }

    pub fn show(&self, ui: &mut Ui) -> ControlFlow<()> {
        ui.label(&self.summary);
        let height = ui.ctx().content_rect().height() * HEIGHT_SHARE;
        egui::ScrollArea::vertical().max_height(height).auto_shrink([false, true]).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            self.groups.iter().for_each(|group| group.show(ui));
        });
        ui.add_space(theme::GAP / 2.0);
        let row = ui.horizontal(|ui| {
            let is_closed = widgets::primary_button(ui, say!("button-close")).clicked();
            if ui.button(say!("collections-copy-list")).clicked() {
                ui.ctx().copy_text(self.whole_text.clone());
            }
            is_closed
        });
        if row.inner { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Group {
    fn show(&self, ui: &mut Ui) {
        ui.label(RichText::new(self.title).size(theme::NAME_SIZE));
        for (place, why) in &self.shown {
            ui.separator();
            ui.add(Label::new(RichText::new(place).small().weak()).wrap());
            ui.add(Label::new(why).wrap());
        }
        if self.others > 0 {
            ui.separator();
            ui.weak(say!("collections-skipped-more", count = self.others));
        }
        ui.add_space(theme::GAP);
    }
}
