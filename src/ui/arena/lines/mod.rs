//! Endless analysis of the position on show.

use eframe::egui::Ui;

use crate::ui::Shell;
use crate::ui::views::{Intent, Moment};

#[derive(Default)]
pub struct LinesPanel {}

impl LinesPanel {
    pub fn show(&mut self, _ui: &mut Ui, _moment: Moment<'_>, _shell: &mut Shell<'_>) -> Option<Intent> {
        None
    }
}
