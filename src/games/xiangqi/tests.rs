use super::Xiangqi;
use crate::games::GameResult::{Draw, First, Second};
use crate::games::board::tests::{assert_fen_fault, from, leaves, play, refusal, ruling};
use crate::games::{Reason, Setup};

const CHECKING: &str = "4k4/9/5a3/4r4/9/9/9/9/9/5K1R1 w";

/// Red checks in every round.
fn rounds(count: usize) -> String {
    format!("h0h9 e9e8 h9h8 e8e9 {}", "h8h9 e9e8 h9h8 e8e9 ".repeat(count / 2 - 1))
}

fn banned(setup: &Setup, moves: &str) -> Vec<String> {
    play(&Xiangqi, setup, moves).as_board().unwrap().banned_moves()
}

#[test]
fn leaf_counts_match_the_known_ones() {
    assert_eq!([1, 2, 3, 4].map(|depth| leaves(&Xiangqi, &Setup::default(), depth)), [44, 1920, 79_666, 3_290_240]);
    for (fen, count) in [
        ("1rbaka2R/5r3/6n2/2p1p1p2/4P1bP1/PpC3Bc1/1nPR2P2/2N2AN2/1c2K1p2/2BAC4 w", 4_485_547),
        ("4kcP1N/8n/3rb4/9/9/9/9/3p1A3/4K4/5CB2 w", 92_741),
    ] {
        assert_eq!(leaves(&Xiangqi, &from(fen), 4), count, "{fen}");
    }
}

#[test]
fn a_perpetual_check_is_free_after_two_rounds_and_banned_after_six() {
    assert!(banned(&from(CHECKING), &rounds(2)).is_empty());
    assert!(banned(&from(CHECKING), &rounds(4)).is_empty());
    assert_eq!(banned(&from(CHECKING), &rounds(6)), ["h8h9"]);
    assert_eq!(ruling(&Xiangqi, &from(CHECKING), &(rounds(6) + "h8h9")), Some((Second, Reason::PerpetualCheck)));
}

#[test]
fn a_league_may_judge_cycles_sooner() {
    let setup = Setup { settings: [("repetitions".into(), 2)].into(), ..from(CHECKING) };
    assert_eq!(banned(&setup, &rounds(2)), ["h8h9"]);
}

#[test]
fn the_checked_side_may_close_the_cycle_and_win() {
    let setup = from("4k4/7R1/5a3/4r4/9/9/9/9/9/5K3 w");
    let moves = "h8h9 e9e8 h9h8 e8e9 ".repeat(3);
    assert!(banned(&setup, moves.trim_end_matches("e8e9 ")).is_empty());
    assert_eq!(ruling(&Xiangqi, &setup, &moves), Some((Second, Reason::PerpetualCheck)));
}

#[test]
fn a_cycle_with_a_quiet_move_is_drawn() {
    assert_eq!(
        ruling(&Xiangqi, &Setup::default(), &"h0g2 h9g7 g2h0 g7h9 ".repeat(3)),
        Some((Draw, Reason::Repetition))
    );
    let every_other_checks = "h0h9 e9e8 h9h0 e8e9 ".repeat(3);
    assert_eq!(ruling(&Xiangqi, &from(CHECKING), &every_other_checks), Some((Draw, Reason::Repetition)));
}

#[test]
fn each_ending_has_its_result_and_reason() {
    for (fen, moves, wanted) in [
        ("3k5/R8/9/9/9/9/9/9/9/4K2R1 w", "h0h9", Some((First, Reason::Checkmate))),
        ("3k5/9/R8/9/9/9/9/9/9/4K4 w", "a7a8", Some((First, Reason::NoMoves))),
        ("3k5/9/9/9/9/9/9/9/4p4/4K4 w", "e0e1", Some((Draw, Reason::InsufficientMaterial))),
        ("3k5/9/9/9/9/9/P8/9/9/4K4 w - - 98 70", "a3a4", None),
        ("3k5/9/9/9/9/9/P8/9/9/4K4 w - - 98 70", "a3a4 d9d8", Some((Draw, Reason::NoProgress))),
        ("3k5/R8/9/9/9/9/9/9/9/4K2R1 w - - 99 70", "h0h9", Some((First, Reason::Checkmate))),
    ] {
        assert_eq!(ruling(&Xiangqi, &from(fen), moves), wanted, "{fen}");
    }
}

#[test]
fn other_spellings_are_read_and_one_is_written() {
    let setup = from("rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r");
    let text = play(&Xiangqi, &setup, "H2-E2 h9g7").text();
    assert_eq!(text, "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2");
}

#[test]
fn an_illegal_move_is_explained() {
    let pinned = from("4k4/9/9/9/9/9/9/9/4N4/r1B1K4 w");
    for (action, why) in [
        ("b5b6", "there is no piece on b5"),
        ("a0a1", "the chariot on a0 is Black's"),
        ("e1e2", "the horse on e1 cannot move there"),
        ("e1d3", "it leaves the generals facing each other"),
        ("c0a2", "it leaves the general in check"),
    ] {
        assert_eq!(refusal(&Xiangqi, &pinned, action), format!("{action} is illegal: {why}"));
    }
    assert!(refusal(&Xiangqi, &pinned, "e1e10").starts_with("\"e1e10\" is not a move"));
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (fen, fault) in [
        ("", "10 ranks"),
        ("3k5/99/9/9/9/9/9/9/9/4K4 w", "rank 8"),
        ("3k5/9/9/9/9/9/9/9/9/4KQ3 w", "'Q'"),
        ("9/9/9/9/9/9/9/9/9/4K4 w", "one general for Black"),
        ("k8/9/9/9/9/9/9/9/9/4K4 w", "general on a9"),
        ("4k4/9/9/9/9/9/9/9/9/4K4 w", "facing"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 x", "side to move"),
        ("3k5/9/9/9/9/9/9/9/9/3RK4 w", "could take Black's general"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w - - -1 1", "halfmove clock"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w - - 0 x", "move number"),
    ] {
        assert_fen_fault(&Xiangqi, fen, fault);
    }
}

#[test]
fn a_move_written_as_in_chess_is_read_if_only_one_fits() {
    let start = crate::games::Game::start(&Xiangqi, &crate::games::Setup::default()).unwrap();
    let read = |text: &str| start.as_board().unwrap().read_move(text).ok();
    assert_eq!(["Hg2", "Che2", "Cxh9", "c4"].map(|text| read(text).unwrap()), ["h0g2", "h2e2", "h2h9", "c3c4"]);
    assert_eq!(read("Ce2"), None);
}
