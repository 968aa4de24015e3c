//! The Arena's keys, besides those of the transport.

use eframe::egui::{Key, Modifiers, Ui};

use super::Arena;
use super::side_panel::Page;
use crate::ui::Shell;

/// For the Help menu.
pub fn keys() -> Vec<(&'static str, &'static str)> {
    vec![
        ("Space", say!("arena-key-play")),
        ("Left, Right", say!("arena-key-step")),
        ("Up, Down", say!("arena-key-variation")),
        ("Home, End", say!("arena-key-ends")),
        ("R", say!("arena-review-game")),
        ("N, P", say!("arena-key-mistakes")),
        ("T", say!("arena-key-retry")),
        ("L", say!("arena-key-analyse")),
        ("E", say!("arena-key-explore")),
        ("Ctrl+Left, Right", say!("arena-key-games")),
        ("Ctrl+V", say!("arena-paste-position-or-game")),
    ]
}

impl Arena {
    /// A widget that has the focus keeps the keys for itself.
    pub(super) fn read_keys(&mut self, ui: &Ui, shell: &mut Shell<'_>) {
        if ui.memory(|memory| memory.focused().is_some()) || self.arbiter.is_some() {
            return;
        }
        let is_pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if is_pressed(Modifiers::NONE, Key::R) {
            match self.review() {
                Some(_) => self.side_panel.page = Page::Review,
                None => self.begin_review(ui.ctx(), shell),
            }
        }
        if is_pressed(Modifiers::NONE, Key::E) && self.has_explorer() {
            self.side_panel.page = Page::Explorer;
        }
        if is_pressed(Modifiers::NONE, Key::T) {
            self.try_again();
        }
        for (place, key) in [Key::P, Key::N].into_iter().enumerate() {
            if is_pressed(Modifiers::NONE, key)
                && let Some(turn) = self.neighbouring_mistakes()[place]
            {
                self.show_mistake(turn);
            }
        }
        for (place, key) in [Key::ArrowLeft, Key::ArrowRight].into_iter().enumerate() {
            if is_pressed(Modifiers::COMMAND, key) {
                shell.commands.extend(self.browsing.as_ref().and_then(|browsing| browsing.steps()[place].take()));
            }
        }
        // The page reads the key too, and starts the analysis.
        if ui.input(|input| input.key_pressed(Key::L) && input.modifiers.is_none()) {
            self.side_panel.page = Page::Analysis;
        }
    }
}
