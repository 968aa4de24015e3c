//! ECO codes and names, from the catalogue that the crate esca ships. The last named position names a game.

use std::sync::{LazyLock, OnceLock};

use esca::{CLASSIC, Move, Position, Role, Square};

use super::settings::{Chess, STANDARD};
use crate::games::{Game, OpeningName, OpeningNames, Setup};

pub const NAMES: OpeningNames = OpeningNames { tag: "ECO", longest_plies: 36, find, name_in_notation: |_, _| None };

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn find(setup: &Setup, moves: &[&str]) -> Option<OpeningName> {
    let mut positions = Vec::with_capacity(moves.len() + 1);
    positions.push(start(setup)?);
    for text in moves {
        let Some(next) = positions.last().and_then(|position| after(position, text)) else { break };
        positions.push(next);
    }
    let opening = positions.iter().rev().find_map(esca::openings::lookup)?;
    Some(OpeningName { code: opening.eco, name: opening.name })
}

fn start(setup: &Setup) -> Option<Position> {
    static USUAL: LazyLock<Option<Position>> = LazyLock::new(|| Position::from_fen(START).ok());
    if Chess.rule_set(setup.rules.as_deref()).ok()? != STANDARD {
        return None;
    }
    match setup.position.as_deref() {
        None | Some(START) => USUAL.clone(),
        Some(fen) => Position::from_fen(fen).ok(),
    }
}

fn after(position: &Position, text: &str) -> Option<Position> {
    let step = read(position, text).filter(|&step| position.is_legal(&CLASSIC, step))?;
    Some(position.play(&CLASSIC, step))
}

/// esca reads a move by listing all legal moves, which would be most of the work. So each pair of squares is read
/// once, except where the squares do not say everything: in a promotion, and for a king, which may be castling.
fn read(position: &Position, text: &str) -> Option<Move> {
    static KNOWN: [OnceLock<Move>; 64 * 64] = [const { OnceLock::new() }; 64 * 64];
    let from: Square = text.get(..2)?.parse().ok()?;
    let to: Square = text.get(2..4)?.parse().ok()?;
    let parse = || position.parse_uci(&CLASSIC, text).ok();
    if text.len() > 4 || position.by_role(Role::King).contains(from) {
        return parse();
    }
    let known = &KNOWN[from.index() * 64 + to.index()];
    known.get().copied().or_else(|| parse().map(|step| *known.get_or_init(|| step)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name_from(setup: &Setup, line: &str) -> Option<(&'static str, &'static str)> {
        let mut position = Chess.start(setup).unwrap();
        let words = line.split_whitespace().filter(|word| !word.ends_with('.'));
        let moves: Vec<String> = words.map(|text| position.play(text).unwrap().action).collect();
        let moves: Vec<&str> = moves.iter().map(String::as_str).take(NAMES.longest_plies).collect();
        find(setup, &moves).map(|opening| (opening.code, opening.name))
    }

    fn name(line: &str) -> Option<(&'static str, &'static str)> {
        name_from(&Setup::default(), line)
    }

    #[test]
    fn the_last_named_position_names_the_game_in_any_order_of_moves() {
        assert_eq!(name(""), None);
        assert_eq!(name("e4 e5 Nf3 Nc6 Bb5"), Some(("C60", "Ruy Lopez")));
        assert_eq!(name("Nf3 Nc6 e4 e5 Bb5 h5 h4 Rh6"), Some(("C60", "Ruy Lopez")));
    }

    #[test]
    fn castling_is_not_taken_for_a_rook_that_went_the_same_way() {
        assert_eq!(name("e4 e5 Nf3 Nc6 Bc4 Bc5 Ke2 d6 Re1 h6 Rg1").unwrap().0, "C50");
        assert_eq!(name("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7"), Some(("C84", "Ruy Lopez: Closed")));
    }

    #[test]
    fn a_game_from_a_set_position_is_named_but_chess960_is_not() {
        let sicilian = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
        let from = |fen: &str| Setup { position: Some(fen.into()), ..Setup::default() };
        assert_eq!(name_from(&from(sicilian), ""), Some(("B20", "Sicilian Defense")));
        assert_eq!(name_from(&from(sicilian), "c3").unwrap().0, "B22");
        assert_eq!(name_from(&from("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"), "e4"), None);
        assert_eq!(name_from(&Setup { rules: Some("chess960".into()), ..from(START) }, "e4"), None);
    }

    #[test]
    #[ignore = "needs ../shared/chess/openings"]
    fn each_line_of_lichess_gets_its_code_and_name() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/chess/openings");
        let volumes = ["a", "b", "c", "d", "e"].map(|volume| std::fs::read_to_string(format!("{folder}/{volume}.tsv")));
        let volumes = volumes.map(Result::unwrap);
        let rows: Vec<&str> = volumes.iter().flat_map(|volume| volume.lines().skip(1)).collect();
        assert!(rows.len() > 3_800);
        for row in rows {
            let [code, wanted, line] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
            assert_eq!(name(line), Some((code, wanted)), "{line}");
        }
    }
}
