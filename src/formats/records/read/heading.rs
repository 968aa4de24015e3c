//! What the tags say of a game: its kind, its start and its players.

use std::sync::LazyLock;

use crate::formats::openings;
use crate::formats::records::RawGame;
use crate::formats::suggest::bare;
use crate::games::{self, Game, PerSide, Position, Setup, Side};
use crate::league::MAX_NAME_LENGTH;
use crate::referee::printable;

/// The numbers of the PDN 3.0 standard. Those below 20 are not draughts, and the moves tell those games apart.
const PLAYED_GAME_TYPE: u32 = 21;

/// Most games begin here, and writing a position costs as much as several moves.
static USUAL_STARTS: LazyLock<Vec<(&'static str, String)>> = LazyLock::new(|| {
    games::ALL.iter().filter_map(|game| Some((game.id(), game.start(&Setup::default()).ok()?.text()))).collect()
});

/// The fields of `21,B,8,8,N1,0`: the kind, the colour that begins, the width, the height, and the notation.
fn game_type(raw: &RawGame) -> impl Iterator<Item = &str> {
    raw.tag("GameType").unwrap_or_default().split(',').map(str::trim)
}

/// Other kinds of draughts share many moves with ours, so the moves alone would not give them away.
pub fn unplayed_game_type(raw: &RawGame) -> Option<String> {
    let number = game_type(raw).next()?.parse::<u32>().ok().filter(|&number| number >= 20)?;
    let kind = match number {
        20 => say!("files-game-type-international"),
        22 => say!("files-game-type-italian"),
        23 => say!("files-game-type-pool"),
        24 => say!("files-game-type-spanish"),
        25 => say!("files-game-type-russian"),
        26 => say!("files-game-type-brazilian"),
        27 => say!("files-game-type-canadian"),
        28 => say!("files-game-type-portuguese"),
        29 => say!("files-game-type-czech"),
        30 => say!("files-game-type-turkish"),
        31 => say!("files-game-type-thai"),
        40 => say!("files-game-type-frisian"),
        41 => say!("files-game-type-spantsiretti"),
        50 => say!("files-game-type-othello"),
        PLAYED_GAME_TYPE if game_type(raw).skip(2).take(2).all(|length| length == "8") => return None,
        PLAYED_GAME_TYPE => say!("files-game-type-other-size"),
        _ => say!("files-game-type-unknown"),
    };
    Some(say!("files-record-other-game-type", kind, number))
}

/// The set-up always has its position.
pub fn start(raw: &RawGame, game: &dyn Game) -> Result<(Setup, Box<dyn Position>), String> {
    let variants = game.record_style().map_or(&[][..], |style| style.variants);
    let rules = raw.tag("Variant").filter(|name| !name.is_empty()).map(|name| {
        let known = variants.iter().find(|(variant, _)| bare(variant) == bare(name));
        known
            .map(|(_, rules)| (*rules).to_owned())
            .ok_or_else(|| say!("files-record-other-variant", name = printable(name)))
    });
    let mut setup = Setup { rules: rules.transpose()?, ..Setup::default() };
    if let Some(fen) = raw.tag("FEN").filter(|fen| !fen.is_empty()) {
        let position = openings::start_at(fen, game, &setup)?;
        setup.position = Some(position.text());
        return Ok((setup, position));
    }
    let usual = USUAL_STARTS.iter().find(|(id, _)| *id == game.id()).map(|(_, text)| text.clone());
    if setup.rules.as_deref().is_none_or(|rules| rules == game.rule_sets()[0]) {
        let position = game.start(&setup).map_err(|error| error.0)?;
        return Ok((Setup { position: usual, ..setup }, position));
    }
    // Rules that draw their start from a seed would make one up.
    setup.position = usual;
    game.start(&setup).map(|position| (setup, position)).map_err(|error| error.0)
}

pub fn names(raw: &RawGame, game: &dyn Game) -> PerSide<String> {
    // PDN may give the side that begins the other colour, which changes nothing else.
    let is_reversed =
        game_type(raw).nth(1).is_some_and(|colour| colour == "W") && game.side_tag(Side::Second) == "White";
    PerSide::from_fn(|side| {
        let side = if is_reversed { !side } else { side };
        // Western programs call xiangqi's first side White.
        let other_name = || raw.tag("White").filter(|_| game.side_tag(!side) != "White");
        let name = raw.tag(game.side_tag(side)).or_else(other_name).filter(|name| !name.is_empty()).unwrap_or("?");
        printable(name.char_indices().nth(MAX_NAME_LENGTH).map_or(name, |(end, _)| &name[..end]))
    })
}
