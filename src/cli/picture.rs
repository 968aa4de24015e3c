//! `picture`: a stored game as the window draws it.

use std::path::PathBuf;

use clap::Args;

use super::{Globals, arguments, output};
use crate::store::GameId;

#[derive(Args)]
pub struct Picture {
    /// The game's id
    id: i64,
    /// A file that ends in .png or .gif
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// PNG: the position after this turn [default: the last]. GIF: this turn [default: the whole game]
    #[arg(long, value_name = "N")]
    turn: Option<usize>,
    /// Overlays to switch on, such as flip, shot-map or danger
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    show: Vec<String>,
    /// Overlays to switch off, such as coordinates or trails
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    hide: Vec<String>,
    /// Names the files as this notation does. For xiangqi: iccs, wxf or chinese
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
}

impl Picture {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        store.refuse_own_file(&self.out)?;
        let shown = self.show.iter().map(|name| (name.as_str(), true));
        let switches: Vec<_> = shown.chain(self.hide.iter().map(|name| (name.as_str(), false))).collect();
        let record = store.game(GameId(self.id))?.1;
        let notation = arguments::notation(record.sheet.game, self.notation.as_deref())?;
        crate::ui::save_picture(record, self.turn, &switches, notation, &self.out)?;
        let path = self.out.display().to_string();
        output::report(globals, &serde_json::json!({ "path": path }), &format!("Saved {path}"))
    }
}
