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

/// The ruling on three rounds of a cycle, and the first round's remarks.
fn explained(setup: &Setup, cycle: &str) -> (String, Vec<String>) {
    let position = play(&Xiangqi, setup, &format!("{cycle} ").repeat(3));
    let remarks = position.as_board().unwrap().remarks();
    let round =
        crate::games::Remark::one_round(&remarks).iter().map(|remark| format!("{}: {}", remark.deed, remark.why));
    (position.ending().unwrap().cause.to_string(), round.collect())
}

#[test]
fn each_rule_that_makes_or_excuses_a_chase_is_named() {
    const CHASE: &str = "a1b1 b6a6 b1a1 a6b6";
    let lost = "Red perpetually chased the";
    let drawn = "the same position has stood 4 times";
    for (fen, cycle, cause, remark) in [
        (
            "3k5/9/9/1c7/9/9/9/9/R8/4K4 w",
            CHASE,
            lost,
            "chase: the chariot on b1 attacks the cannon on b6, which is unprotected",
        ),
        ("3k5/9/9/1c5r1/9/9/9/9/R8/4K4 w", CHASE, drawn, "but the cannon is protected by the chariot"),
        ("3k5/9/9/1c1r5/9/9/9/9/R8/3RK4 w", CHASE, lost, "which the chariot cannot legally protect"),
        (
            "3k5/9/9/1r7/9/9/9/9/R8/4K4 w",
            CHASE,
            drawn,
            "offer: the chariot on b1 attacks the chariot on b6, which can take it first",
        ),
        ("3k5/9/9/1r5r1/9/9/PP7/9/C8/4K4 w", CHASE, lost, "a chariot never counts as protected"),
        ("3k5/9/9/1c7/P8/9/9/9/9/4K4 w", "a5b5 b6a6 b5a5 a6b6", drawn, "but a soldier may chase"),
        ("3k5/9/9/9/9/9/1p7/9/R8/4K4 w", "a1b1 b3a3 b1a1 a3b3", lost, "the soldier on b3, which is unprotected"),
        ("3k5/9/9/pp7/9/9/9/9/R8/4K4 w", "a1b1 d9d8 b1a1 d8d9", drawn, "but that has not crossed the river"),
        ("3k5/9/9/1c7/9/9/9/9/1R7/4K4 w", "b1b2 d9d8 b2b1 d8d9", drawn, "that attack stood before the move"),
    ] {
        let (ruling, remarks) = explained(&from(fen), cycle);
        assert!(ruling.starts_with(cause) && remarks[0].contains(remark), "{fen}: {ruling} {remarks:?}");
    }
}

#[test]
fn an_elephant_that_is_uncovered_chases_a_chariot_only_if_that_is_unprotected() {
    // The cannon steps from one of the elephant's eyes to the other.
    const CYCLE: &str = "d3f3 c4g4 f3d3 g4c4";
    let (ruling, remarks) = explained(&from("3k5/9/9/9/9/1rr6/3C5/4B4/9/5K3 w"), CYCLE);
    assert_eq!(ruling, "the same position has stood 4 times");
    assert!(remarks[0].ends_with("the chariot on c4, but the chariot is protected by the chariot"), "{remarks:?}");
    let (ruling, _) = explained(&from("3k5/9/9/9/9/2r6/3C5/4B4/9/5K3 w"), CYCLE);
    assert_eq!(ruling, "Red perpetually chased the chariot");
}

#[test]
fn a_chase_is_banned_under_the_asian_rules_and_free_under_the_leagues() {
    let chase = from("3k5/9/9/c8/9/9/9/9/R8/4K4 b");
    let moves = "a6b6 a1b1 b6a6 b1a1 ".repeat(3);
    let all_but_one = moves.trim_end_matches("b1a1 ");
    assert_eq!(banned(&chase, all_but_one), ["b1a1"]);
    assert_eq!(ruling(&Xiangqi, &chase, &moves), Some((Second, Reason::PerpetualChase)));
    let league = Setup { rules: Some("ucci-league".into()), ..chase };
    assert!(banned(&league, all_but_one).is_empty());
    assert_eq!(ruling(&Xiangqi, &league, &moves), Some((Draw, Reason::Repetition)));
}

#[test]
fn pieces_on_one_file_are_told_apart_in_wxf_and_chinese() {
    for (fen, action, spellings) in [
        ("3k5/9/9/9/9/R8/9/R8/9/4K4 w", "a4b4", &["R+.8", "前车平八", "+R=8", "前俥平8"][..]),
        ("3k5/9/n8/9/n8/9/9/9/9/4K4 b", "a7c6", &["H-+3", "后马进３", "-N+3", "後馬進3"]),
        ("3k5/2P6/2P6/2P6/9/9/9/9/9/4K4 w", "c7b7", &["P..8", "中兵平八", "Pb.8", "二兵平八"]),
        ("3k5/9/2P3P2/2P3P2/9/9/9/9/9/4K4 w", "c6b6", &["-7.8", "后七平八", "四兵平八"]),
        ("3k5/2P6/2P6/2P6/2P6/9/9/9/9/4K4 w", "c6b6", &["Pc.8", "三兵平八"]),
        ("3k5/9/9/9/9/2B6/9/9/9/2B1K4 w", "c4e2", &["E7-5", "相七退五", "前相退五"]),
    ] {
        let position = play(&Xiangqi, &from(fen), "");
        let board = position.as_board().unwrap();
        assert_eq!(["WXF", "Chinese"].map(|notation| board.write_move(action, notation)), spellings[..2]);
        spellings.iter().for_each(|text| assert_eq!(board.read_move(text).unwrap(), action, "{text}"));
    }
}

/// Two of the federation's diagrams, as Daniel Tan transcribed them.
#[test]
fn of_two_chases_the_lesser_kind_is_excused() {
    for (fen, cycle, why) in [
        (
            "3akab2/9/4b4/r3p4/p1p6/4P2n1/P1P6/NCr1B2C1/4A4/R2AK1B2 b",
            "h4g2 e2g4 g2h4 g4e2",
            "only takes protection away",
        ),
        ("3ak4/C3arN2/4b1n2/N7p/2p3p2/8P/2P3P2/9/4A4/4KA3 b", "e8f9 a6b8 f9e8 b8a6", "that its horse pins"),
    ] {
        let (ruling, _) = explained(&from(fen), cycle);
        assert!(ruling.starts_with("Red perpetually chased the chariot") && ruling.contains(why), "{ruling}");
    }
}
