use super::*;
use crate::games::Game;
use crate::games::xiangqi::{Xiangqi, notation};

/// Plays the moves by the rules first.
fn code_from(setup: &Setup, line: &str) -> Option<&'static str> {
    let mut position = Xiangqi.start(setup).unwrap();
    let moves: Vec<String> = line.split_whitespace().map(|text| position.play(text).unwrap().action).collect();
    find(setup, &Vec::from_iter(moves.iter().map(String::as_str))).map(|opening| opening.code)
}

fn code(line: &str) -> &'static str {
    code_from(&Setup::default(), line).unwrap()
}

#[test]
fn each_line_is_legal_and_has_its_own_code_as_written_and_mirrored() {
    for line in LINES.iter() {
        for moves in [line.moves.clone(), line.moves.iter().copied().map(mirrored).collect()] {
            let text = Vec::from_iter(moves.into_iter().map(notation::spell)).join(" ");
            assert_eq!(code(&text), line.opening.code, "{text}");
        }
        assert!(line.needs.iter().all(|need| need.latest_ply < NAMES.longest_plies), "{}", line.opening.code);
    }
}

#[test]
fn the_volumes_hold_all_260_codes_in_order_each_with_a_name_of_its_own() {
    let count = |volume| ENTRIES.iter().filter(|entry| entry.opening.code.starts_with(volume)).count();
    assert_eq!(['A', 'B', 'C', 'D', 'E'].map(count), [53, 39, 85, 39, 44]);
    assert!(ENTRIES.is_sorted_by(|a, b| a.opening.code < b.opening.code));
    assert!(ENTRIES[1..].iter().all(|entry| entry.lines(*USUAL).next().is_some()));
    let names: std::collections::HashSet<_> = ENTRIES.iter().map(|entry| entry.opening.name).collect();
    assert_eq!(names.len(), ENTRIES.len());
}

#[test]
fn moves_may_come_in_another_order() {
    assert_eq!(code("C2.5 H8+7 H2+3 R9.8 R1.2 P7+1 R2+6 H2+3 P7+1 C8.9 R2.3 C9-1 H8+7 A4+5 C8.9"), "C45");
    assert_eq!(code("C2.5 H2+3 H2+3 H8+7 P7+1 P7+1 R1.2 R9.8 R2+6 C8.9 R2.3 C9-1 H8+7 A4+5 C8.9"), "C45");
}

#[test]
fn a_later_move_does_not_change_the_family() {
    assert_eq!(code("C2.5 H2+3 H2+3 C8.6 R1.2 H8+7"), "B31");
    assert_eq!(code("C2.5 H2+3 H2+3 H8+7 P7+1 C8.9"), "C00");
    assert_eq!(code("C2.5 H8+7 H2+3 R9.8 P7+1 C8.9 H8+7 H2+3"), "B20");
    // Only Black's first move chooses among the answers to the elephant.
    assert_eq!(code("E3+5 P9+1 P1+1 H8+7"), "A10");
}

#[test]
fn a_rare_first_move_is_irregular_and_a_set_position_has_no_opening() {
    assert_eq!(code("R1+1 H8+7 C2.5"), "A00");
    assert_eq!(code_from(&Setup::default(), ""), None);
    let from = |fen: &str| Setup { position: Some(fen.into()), ..Setup::default() };
    assert_eq!(code_from(&from(&START.replace("RNBAKABNR", "1NBAKABNR")), "C2.5"), None);
    assert_eq!(code_from(&from(&START.replace("0 1", "0 9")), "C2.5"), Some("B00"));
}
