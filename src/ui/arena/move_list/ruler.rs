//! The width of each letter, so that a large tree can be broken into rows without laying out its text.

use std::collections::HashMap;

use eframe::egui::{Color32, FontId, Ui};

#[derive(Default)]
pub struct Ruler {
    ascii: Vec<f32>,
    others: HashMap<char, f32>,
}

fn measure(ui: &Ui, letter: char) -> f32 {
    // A text's width is rounded, which matters less among several.
    const COPIES: usize = 8;
    let width = |text: String| {
        ui.painter().layout_no_wrap(text, FontId::proportional(super::FLOW_SIZE), Color32::WHITE).size().x
    };
    // The bars keep letters from joining, and spaces from being dropped.
    (width(format!("|{}", format!("{letter}|").repeat(COPIES))) - width("|".repeat(COPIES + 1))) / COPIES as f32
}

impl Ruler {
    pub fn width(&mut self, ui: &Ui, letter: char) -> f32 {
        if self.ascii.is_empty() {
            self.ascii = (0..128u8).map(|code| measure(ui, char::from(code).clamp(' ', '~'))).collect();
        }
        let known = self.ascii.get(letter as usize).copied();
        known.unwrap_or_else(|| *self.others.entry(letter).or_insert_with(|| measure(ui, letter)))
    }
}
