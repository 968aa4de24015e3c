use std::collections::BTreeSet;

use super::{CHESS960, Chess, fen};
use crate::games::GameResult::{Draw, Second};
use crate::games::board::tests::{assert_fen_fault, from, leaves, play, refusal, ruling};
use crate::games::{Reason, Setup};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const SHUFFLED: &str = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9";

fn chess960(setup: Setup) -> Setup {
    Setup { rules: Some(CHESS960.into()), ..setup }
}

fn read(setup: &Setup, text: &str) -> String {
    play(&Chess, setup, "").as_board().unwrap().read_move(text).unwrap()
}

#[test]
fn leaf_counts_match_the_known_ones() {
    assert_eq!(leaves(&Chess, &Setup::default(), 5), 4_865_609);
    assert_eq!(leaves(&Chess, &from(KIWIPETE), 4), 4_085_603);
    assert_eq!(leaves(&Chess, &from(SHUFFLED), 4), 326_672);
}

#[test]
fn each_ending_has_its_result_and_reason() {
    let start = Setup::default();
    assert_eq!(ruling(&Chess, &start, "f3 e5 g4 Qh4#"), Some((Second, Reason::Checkmate)));
    assert_eq!(ruling(&Chess, &start, &"Nf3 Nf6 Ng1 Ng8 ".repeat(2)), Some((Draw, Reason::Repetition)));
    for (fen, moves, reason) in [
        ("k7/8/8/1Q6/8/8/8/7K w - -", "Qb6", Reason::Stalemate),
        ("k7/8/8/8/8/8/6r1/N6K w - -", "Kxg2", Reason::InsufficientMaterial),
        ("k7/8/8/8/8/8/8/1R5K w - - 98 80", "Kh2 Ka7", Reason::NoProgress),
    ] {
        assert_eq!(ruling(&Chess, &from(fen), moves), Some((Draw, reason)), "{fen}");
    }
}

#[test]
fn a_position_with_other_castling_rights_is_no_repetition() {
    assert_eq!(ruling(&Chess, &from(KIWIPETE), &"Rg1 Rg8 Rh1 Rh8 ".repeat(2)), None);
}

#[test]
fn castling_is_read_in_every_spelling_and_written_by_the_rule_set() {
    for text in ["O-O", "0-0", "o-o+", "e1g1", "e1h1", "E1G1"] {
        assert_eq!(read(&from(KIWIPETE), text), "e1g1");
        assert_eq!(read(&chess960(from(KIWIPETE)), text), "e1h1");
    }
    let beside = from("4k3/8/8/8/8/8/8/5K1R w H - 0 1");
    assert_eq!(["f1g1", "O-O"].map(|text| read(&beside, text)), ["f1g1", "f1h1"]);
}

#[test]
fn loose_san_is_read() {
    let setup = from("7k/P7/8/3pP3/8/2n5/1P1B4/7K w - d6 0 1");
    for (texts, wanted) in [
        (&["a8=Q+", "a8Q", "a8q", "A7A8Q", "a7-a8=Q"][..], "a7a8q"),
        (&["a8=B"], "a7a8b"),
        (&["exd6", "ed6", "exd6 e.p.", "e5xd6"], "e5d6"),
        (&["bxc3", "bc3", "B2C3"], "b2c3"),
        (&["Bxc3", "Bc3+", "BXC3", "Bd2xc3", "B2c3"], "d2c3"),
        (&["Kxg1!", "kg1"], "h1g1"),
        (&["b4", "B4"], "b2b4"),
    ] {
        texts.iter().for_each(|text| assert_eq!(read(&setup, text), wanted, "{text}"));
    }
    assert_eq!(play(&Chess, &setup, "").describe("a7a8q"), "a8=Q+");
}

#[test]
fn an_illegal_move_is_explained() {
    let setup = from("4r2k/P7/8/8/8/1N3N2/4B2P/R3K2R w Q - 0 1");
    for (action, why) in [
        ("c4c5", "there is no piece on c4"),
        ("e8e7", "the rook on e8 is Black's"),
        ("h2h5", "the pawn on h2 cannot move there"),
        ("e2d3", "it leaves the king in check"),
        ("Bd3", "it leaves the king in check"),
        ("Nd4", "more than one knight can move to d4"),
        ("Qd4", "no such queen can move to d4"),
        ("a7a8", "the pawn must become a queen, rook, bishop or knight"),
        ("h2h3q", "only a pawn that reaches the last rank is promoted"),
        ("e1g1", "White has no right to castle on that side"),
    ] {
        assert_eq!(refusal(&Chess, &setup, action), format!("{action} is illegal: {why}"));
    }
}

#[test]
fn chess960_has_960_legal_starts_and_the_seed_picks_one() {
    let starts: BTreeSet<String> =
        (0..960).map(|number| play(&Chess, &from(&fen::chess960(number)), "").text()).collect();
    assert_eq!(starts.len(), 960);
    assert_eq!(fen::chess960(518), play(&Chess, &Setup::default(), "").text());
    let picked = |seed| play(&Chess, &chess960(Setup { seed, ..Setup::default() }), "").text();
    assert!(starts.contains(&picked(1)));
    assert_ne!(picked(1), picked(2));
}

#[test]
fn castling_rights_that_need_chess960_make_it_the_variant() {
    let variant = |fen| play(&Chess, &from(fen), "").as_board().unwrap().variant().xboard;
    assert_eq!([KIWIPETE, SHUFFLED].map(variant), ["normal", "fischerandom"]);
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (fen, fault) in [
        ("k7/8/8/7K w", "board"),
        ("8/8/8/8/8/8/8/7K w", "a king for each side"),
        ("k7/8/8/8/8/8/8/7K x", "side to move"),
        ("k7/8/8/8/8/8/8/R6K w", "could take the other king"),
        ("k7/8/8/8/8/8/8/4K3 w KQ", "castling rights"),
        ("k7/8/8/8/8/8/8/7K w - e6", "en passant"),
        ("k7/8/8/8/8/8/8/7K w - - x 1", "halfmove clock"),
        ("k7/8/8/8/8/8/8/7K w - - 0 x", "move number"),
    ] {
        assert_fen_fault(&Chess, fen, fault);
    }
}
