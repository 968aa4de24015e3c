//! Tiles for games that are read from the store.

use eframe::egui::Ui;

use super::overview::StoredGame;
use super::tile::Tile;

#[derive(Default)]
pub struct StoredTiles {
    /// Each with the name of its league.
    pub tiles: Vec<(String, Tile)>,
}

impl StoredTiles {
    /// Within a league, a result stays long enough to be read, however fast new ones come.
    pub fn follow(&mut self, ui: &Ui, games: &[StoredGame], is_running: bool) {
        let mut old = std::mem::take(&mut self.tiles);
        for game in games {
            let stays = |(_, tile): &(String, Tile)| {
                let replay = tile.replay();
                let is_same = replay.id == game.id && replay.verdict.as_ref() == Some(&game.record.verdict);
                is_same || (is_running && replay.id.league() == game.id.league() && !tile.may_be_replaced(ui))
            };
            let kept = old.iter().position(stays).map(|place| old.remove(place));
            self.tiles.extend(kept.or_else(|| Some((game.league.clone(), Tile::of_record(game.id, &game.record)?))));
        }
    }
}
