//! The name of a game's opening. The first question about each game builds its table of names.

use crate::games::{Game, OpeningName};
use crate::referee::Scoresheet;

pub fn name_of(sheet: &Scoresheet) -> Option<OpeningName> {
    name_after(sheet, sheet.turns.len())
}

/// The name that the game had after so many turns.
pub fn name_after(sheet: &Scoresheet, plies: usize) -> Option<OpeningName> {
    let names = sheet.game.opening_names()?;
    let turns = sheet.turns.iter().take(plies.min(names.longest_plies));
    let moves: Vec<&str> = turns.map(|turn| turn.action.as_str()).collect();
    (names.find)(&sheet.setup, &moves)
}

/// In the language of the notation or of the reader, if that has names of its own.
pub fn in_notation(game: &dyn Game, opening: OpeningName, notation: Option<&str>) -> OpeningName {
    OpeningName { name: name_in_notation(game, opening.code, notation).unwrap_or(opening.name), ..opening }
}

/// `None` where the English name serves.
pub fn name_in_notation(game: &dyn Game, code: &str, notation: Option<&str>) -> Option<&'static str> {
    (game.opening_names()?.name_in_notation)(code, notation.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{self, PerSide, Setup};
    use crate::referee::Turn;

    fn sheet(game: &str, moves: &str) -> Scoresheet {
        let game = games::find(game).unwrap();
        let mut position = game.start(&Setup::default()).unwrap();
        let setup = Setup { position: Some(position.text()), ..Setup::default() };
        let turns =
            moves.split_whitespace().map(|text| Turn::new(position.side_to_move(), position.play(text).unwrap()));
        Scoresheet { game, setup, names: PerSide::default(), turns: turns.collect(), time: None }
    }

    #[test]
    fn the_name_follows_the_game_move_by_move() {
        let codes = |sheet: Scoresheet| -> Vec<_> {
            (0..=sheet.turns.len()).map(|plies| name_after(&sheet, plies).map_or("", |name| name.code)).collect()
        };
        assert_eq!(codes(sheet("chess", "e4 e5 Nf3 Nf6")), ["", "B00", "C20", "C40", "C42"]);
        assert_eq!(codes(sheet("xiangqi", "C2.5 H8+7 H2+3 H2+3")), ["", "B00", "B05", "B05", "C00"]);
        assert_eq!(name_of(&sheet("checkers", "11-15")), None);
    }

    #[test]
    fn chinese_notation_has_chinese_names() {
        let sheet = sheet("xiangqi", "C2.5 H8+7 H2+3 H2+3");
        let name = |notation| in_notation(sheet.game, name_of(&sheet).unwrap(), notation).name;
        assert_eq!(name(Some("Chinese")), "中炮对屏风马");
        assert_eq!([name(Some("WXF")), name(None)], ["Central Cannon vs Screen Horses"; 2]);
        assert_eq!(sheet.game.opening_tag(), Some("ECCO"));
    }
}
