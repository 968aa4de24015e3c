//! The programs that entrants are given to begin from.

use std::path::Path;

use strum::VariantArray;

use super::ONESHOT_STARTERS;
use crate::games::{Game, PlayerKind};
use crate::players::{json, oneshot};

#[derive(Clone, Debug, PartialEq)]
pub struct Starter {
    pub language: &'static str,
    pub file_name: String,
    pub bytes: Vec<u8>,
}

/// Each with its language, the name of its file and its source.
fn all(game: &dyn Game) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let script = ("JavaScript", "starter.js", game.house_bots()[0].source);
    let json = json::Starter::VARIANTS.iter().map(|one| (one.language(), one.file_name(), one.source()));
    let takes_oneshot = game.abilities().takes(PlayerKind::Oneshot);
    [script].into_iter().chain(json).chain(ONESHOT_STARTERS.into_iter().filter(move |_| takes_oneshot))
}

/// One in each language that this computer can run, JavaScript first. Each can be handed in as it is.
pub fn starters(game: &dyn Game) -> Vec<Starter> {
    let mut offered: Vec<Starter> = Vec::new();
    for (language, file_name, source) in all(game) {
        if offered.iter().all(|starter| starter.language != language) && oneshot::is_installed(Path::new(file_name)) {
            offered.push(Starter { language, file_name: file_name.into(), bytes: source.into() });
        }
    }
    offered
}

/// All the code that anyone may take: the starters and the house bots.
pub fn given_sources(game: &dyn Game) -> Vec<String> {
    let house = game.house_bots().iter().map(|house| house.source);
    all(game).map(|(.., source)| source).chain(house).map(str::to_owned).collect()
}
