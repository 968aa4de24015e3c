//! A board with squares, as text.

use crate::formats::artwork::file_names;
use crate::games::{BoardPosition, Game, Input, Side, Square};

pub fn draw(game: &dyn Game, board: &dyn BoardPosition, near: Side, notation: Option<&str>) -> String {
    let (files, ranks) = board.size();
    let has_stones = game.abilities().input == Input::PlaceStone;
    let mut files = Vec::from_iter(0..files);
    let mut ranks = Vec::from_iter(0..ranks);
    if near == Side::Second && !has_stones {
        files.reverse();
    } else {
        ranks.reverse();
    }
    let has_numbers = files.iter().any(|&file| board.number_of(Square { file, rank: 0 }).is_some());
    let file_names = file_names(game.id(), notation);
    let cell = |square: Square| {
        let letter = match board.piece_at(square) {
            Some(piece) if has_stones && piece.side == Side::First => 'X',
            Some(_) if has_stones => 'O',
            Some(piece) => piece.letter(),
            None => '.',
        };
        match board.number_of(square) {
            Some(number) => format!("{number:>2}{letter} "),
            None if has_numbers => "    ".into(),
            None => format!(" {letter}"),
        }
    };
    let row = |&rank: &u8| {
        let cells: String = files.iter().map(|&file| cell(Square { file, rank })).collect();
        if has_numbers || file_names.is_some() {
            cells.trim_end().into()
        } else {
            format!("{:>2} {cells}", board.rank_number(rank))
        }
    };
    let mut lines: Vec<String> = ranks.iter().map(row).collect();
    if let Some(names) = file_names {
        // A Chinese numeral is as wide as two letters.
        let padded = |name: char| if name.is_ascii() { format!(" {name}") } else { name.into() };
        let edge = |side: Side| -> String {
            files.iter().filter_map(|&file| names[side].chars().nth(file.into())).map(padded).collect()
        };
        lines.insert(0, edge(!near));
        lines.push(edge(near));
    } else if !has_numbers {
        lines.push(files.iter().fold("   ".into(), |line: String, file| format!("{line} {}", char::from(b'a' + file))));
    }
    let [first, second] = Side::BOTH.map(|side| game.side_name(side));
    lines.push(match has_stones {
        true => format!("X is {first}, and O is {second}."),
        false => format!("{first} has the capital letters, and {second} the small ones."),
    });
    lines.join("\n")
}
