use super::*;

/// The ways into Home's forms and the library's menu. A game is named by its title.
impl Window {
    pub(super) fn play_demo(&mut self, game: &str) {
        self.choose("Demo game", game);
        self.click("Play a demo league");
    }

    /// "Play one game" starts it.
    pub(super) fn open_quick_match(&mut self, game: &str) {
        self.choose("Game", game);
    }

    /// "Take your seat" starts it.
    pub(super) fn open_play_yourself(&mut self, game: &str) {
        self.choose("Your game", game);
    }

    /// Of the league form.
    pub(super) fn unfold(&mut self, _section: &str) {
        self.see("Start the league");
    }

    /// On the Bots tab.
    pub(super) fn open_add_menu(&mut self) {
        self.see("New bot");
    }
}
