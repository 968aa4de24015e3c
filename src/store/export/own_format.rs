//! A league in a format that other programs read one game at a time.

use std::io::Write;
use std::path::Path;

use anyhow::anyhow;

use crate::formats::paths;
use crate::formats::records::{Heading, OwnFormat};
use crate::store::{GameRow, LeagueId, Store};

impl Store {
    pub(super) fn write_own(&self, format: &OwnFormat, event: &str, game: &GameRow) -> anyhow::Result<String> {
        let write = format.write.ok_or_else(|| anyhow!("Ringside only reads {}", format.ending))?;
        let heading = Heading { event, round: game.id().number().to_string(), ended: game.ended, ..Heading::default() };
        Ok(write(&self.game(game.id())?.1, &heading)?)
    }

    /// Each file is named after its game's number.
    pub fn export_into_folder(&self, id: LeagueId, format: &OwnFormat, folder: &Path) -> anyhow::Result<()> {
        std::fs::create_dir_all(folder)?;
        let event = self.league_row(id)?.settings.name;
        self.snapshot(|| {
            self.each_game(id, |game| {
                let text = self.write_own(format, &event, &game)?;
                let file = folder.join(format!("game-{}.{}", game.id().number(), format.ending));
                Ok(paths::write_whole(&file, |mut file| file.write_all(text.as_bytes()))?)
            })
        })
    }
}
