use rayon::prelude::*;

use super::*;
use crate::desk::reviews::tests::sheet;
use crate::games;
use crate::protocols::{Score, Thought};

fn reviewed(sheet: &Scoresheet) -> Review {
    review(sheet, &mut Judge::built_in(), &Waiter::default(), &mut |_| {}).unwrap()
}

#[test]
fn no_move_of_a_built_in_opening_is_a_blunder() {
    for game in ["chess", "xiangqi"] {
        let openings = (games::find(game).unwrap().opening_sets()[0].list)();
        let lines: Vec<&[String]> = openings.iter().map(|opening| &opening.moves[..6]).collect();
        lines.par_iter().enumerate().for_each(|(index, line)| {
            // The moves that an earlier line shares are reviewed there.
            let shared = |other: &&[String]| line.iter().zip(*other).take_while(|(one, other)| one == other).count();
            let (known, new) = line.split_at(lines[..index].iter().map(shared).max().unwrap_or(0));
            let start = sheet(game, None, &known.join(" ")).end().unwrap().text();
            for (turn, action) in reviewed(&sheet(game, Some(&start), &new.join(" "))).turns.iter().zip(new) {
                assert!(turn.loss.is_some(), "{action} of {line:?} was not graded");
                let grade = turn.mistake.as_ref().map(|mistake| mistake.grade);
                assert!(grade < Some(Grade::Blunder), "{action} of {line:?}: {:?}", turn.mistake);
            }
        });
    }
}

#[test]
fn book_moves_and_forced_moves_are_not_blamed() {
    let mut from_book = sheet("chess", None, "f3 e5 g4");
    from_book.turns.iter_mut().for_each(|turn| turn.book = true);
    let forced = sheet("chess", Some("k7/8/8/8/8/8/6r1/r6K w - - 0 1"), "Kxg2");
    for review in [from_book, forced].iter().map(reviewed) {
        assert!(review.turns.iter().all(|turn| turn.mistake.is_none() && turn.loss.is_none()), "{review:?}");
        assert!(review.turns.iter().all(|turn| turn.advantage.is_some()));
        assert_eq!(review.accuracy(Side::First), None);
    }
}

#[test]
fn each_cause_has_its_sentence() {
    let cases = [
        ("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra2", "Ra2 misses a win; Ra8# wins at once."),
        ("chess", "4k3/ppp5/8/3q4/8/2N5/PPP5/4K2R w - - 0 1", "a3", "a3 misses a chance; Nxd5 wins the queen."),
        ("chess", "1n2k3/pp6/8/3p4/8/2N5/PPP5/4K3 w - - 0 1", "Ne4", "Ne4 loses a knight after dxe4; "),
        ("chess", "7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6", "Qg6 ends the game in a draw; "),
        ("gomoku", "g9h9i9j9/f9h8l5h10 b", "a1", "a1 misses a win; k9 makes five in a row."),
        ("gomoku", "f9h8l5h10/g9h9i9j9 b", "a1", "a1 allows five in a row at k9; k9 was better."),
    ];
    for (game, position, action, expected) in cases {
        let sheet = sheet(game, Some(position), action);
        let mistake = reviewed(&sheet).turns.remove(0).mistake.expect(expected);
        let sentence = mistake.sentence(&*sheet.start().unwrap(), None);
        assert!(sentence.starts_with(expected), "{sentence}\n{mistake:?}");
    }
}

#[test]
fn a_line_that_stops_in_an_exchange_is_counted_to_its_end() {
    let before = sheet("chess", None, "e4 e5 Nf3 Nc6 Bb5").end().unwrap();
    let line = |actions: &str| actions.split(' ').map(String::from).collect::<Vec<_>>();
    assert_eq!(chess::TERMS.cause(&*before, &line("a7a6 b5c6"), &line("g8f6")), None);
    let lost = chess::TERMS.cause(&*before, &line("d8h4 f3h4"), &line("g8f6"));
    assert_eq!(lost, Some(Cause::LosesMaterial(Some(PieceKind::Queen))));
}

#[test]
fn the_phase_follows_the_turns_and_the_pieces_left() {
    let start = sheet("chess", None, "").end().unwrap();
    let ending = sheet("chess", Some("r5k1/5ppp/8/8/8/8/5PPP/R3K3 w - - 0 1"), "").end().unwrap();
    let phases =
        [(&start, 19), (&start, 20), (&ending, 0)].map(|(at, turns)| chess::TERMS.phase(&**at, turns, &*start));
    assert_eq!(phases, [Phase::Opening, Phase::Middle, Phase::End]);
}

#[test]
fn an_engine_that_looked_deeper_is_blamed_only_if_its_own_score_falls() {
    let is_blamed = |depth: u32, next_score: i32| {
        let mut sheet = sheet("chess", None, "e4 e5 Ba6 bxa6 Nf3");
        for (turn, score) in [(2, 30), (4, next_score)] {
            let thought = Thought { score: Some(Score::Centi(score)), depth: Some(depth), ..Thought::default() };
            sheet.turns[turn].thought = Some(thought);
        }
        reviewed(&sheet).turns[2].mistake.is_some()
    };
    assert_eq!([is_blamed(30, 30), is_blamed(30, -300), is_blamed(2, 30)], [false, true, true]);
}
