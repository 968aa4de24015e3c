use super::*;
use crate::protocols::{Bound, Score};

const CLOCK_LINES: &str = "time 5850|otim 6100";

fn seated(features: &str, fen: &str) -> Talk {
    let mut talk = Talk::greeting(Protocol::XBoard, Quirks::default(), &format!("feature {features} done=1"));
    talk.new_game(fen, false);
    talk
}

fn after_e4(features: &str) -> Talk {
    let mut talk = seated(features, CHESS);
    assert_eq!(talk.ask(search(CHESS, "")), format!("{CLOCK_LINES}|go"));
    assert_eq!(talk.hear("move e4"), plays("e4"));
    talk
}

#[test]
fn features_come_over_several_lines_and_done_0_asks_for_patience() {
    let mut talk =
        Talk::greeting(Protocol::XBoard, Quirks::default(), "Banner|feature myname=\"Max 4.8\" sjef=1 done=0");
    assert_eq!(talk.sent(), "xboard|protover 2|accepted myname|rejected sjef|accepted done");
    assert_eq!((talk.dialogue.greeting_optional_after(), talk.dialogue.awaited()), (None, Some("feature done=1")));
    talk.hear("feature memory=1 option=\"Resign -check 0\" option=\"Style -combo a /// *b\" ping=1|feature done=1");
    assert_eq!(talk.dialogue.identity().option("Style").unwrap().default, "b");
    assert_eq!((talk.set("Resign", "true"), talk.set("memory", "48")), ("option Resign=1".into(), String::new()));
    assert_eq!(talk.new_game(XIANGQI, true), "memory 48|new|variant xiangqi|force|post|hard|level 0 1 2|ping 1");
    assert_eq!(
        (talk.hear("move a0a1"), talk.hear("pong 1"), talk.dialogue.awaited()),
        (Event::Noted, Event::Noted, None)
    );
}

#[test]
fn version_1_is_known_by_its_error_and_may_move_in_the_old_way() {
    let mut talk = Talk::greeting(Protocol::XBoard, Quirks::default(), "Illegal move: protover 2");
    assert_eq!(talk.new_game(CHESS, false), "new|force|post|easy|level 0 1 2");
    assert_eq!(talk.ask(search(CHESS, "e2e4")), format!("e2e4|{CLOCK_LINES}|go"));
    assert_eq!(talk.hear("1. e2e4|1. ... e7e5"), plays("e7e5"));
    assert_eq!(talk.hear("move e7e5"), Event::Noted);
}

#[test]
fn a_position_goes_by_setboard_or_else_by_edit() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1";
    assert!(seated("setboard=1", CHESS).new_game(fen, false).ends_with(&format!("|setboard {fen}")));
    assert!(seated("setboard=0", CHESS).new_game(fen, false).ends_with("|a2a3|edit|#|Ke1|Pe2|c|Ke8|."));
    assert!(seated("", CHESS).new_game(CHECKING, false).ends_with("|edit|#|Kf0|Rh0|c|Re6|Af7|Ke9|."));
}

#[test]
fn a_playing_engine_gets_only_the_reply_in_the_notation_that_it_asked_for() {
    for (features, reply) in [("", "g8f6"), ("usermove=1", "usermove g8f6"), ("san=1", "Nf6")] {
        assert_eq!(after_e4(features).ask(search(CHESS, "e2e4 g8f6")), format!("{CLOCK_LINES}|{reply}"));
    }
    let free = "1rk4r/8/8/8/8/8/8/1RK3R1 w GBhb - 0 1";
    assert!(seated("setboard=1", free).ask(search(free, "c1g1")).starts_with("O-O|"));
}

#[test]
fn each_kind_of_limit_has_its_command() {
    let period = Timer { left: 90_000, increment: 0, moves_to_go: Some(40) };
    for (budget, depth, ending) in [
        (Budget::Clocks { own: period, other: period, base: 90_000, moves: Some(40) }, None, "level 40 1:30 0"),
        (Budget::PerMove(2000), None, "st 2"),
        (Budget::PerMove(250), Some(3), "level 1 0:01 0|sd 3"),
    ] {
        let mut talk = seated("", CHESS);
        talk.dialogue.new_game(&Search { budget, depth, ..search(CHESS, "") }, false, &mut talk.out);
        assert!(talk.sent().ends_with(ending), "{ending}");
    }
}

#[test]
fn thinking_is_read_and_a_search_can_be_hurried() {
    let mut talk = seated("", CHESS);
    talk.ask(search(CHESS, ""));
    let thought = Thought {
        score: Some(Score::Mate(2)),
        bound: None,
        depth: Some(7),
        nodes: Some(4800),
        line: "e4 e5".into(),
        figures: None,
    };
    assert_eq!((talk.hear(" 7. 100002 12 4800 1. e4 e5"), talk.hurry()), (Event::Thought(thought), "?".into()));
}

#[test]
fn offers_go_both_ways_and_resigning_has_two_spellings() {
    let mut talk = after_e4("");
    assert_eq!(
        talk.ask(Search { draw_offered: true, ..search(CHESS, "e2e4 e7e5") }),
        format!("{CLOCK_LINES}|draw|e7e5")
    );
    assert_eq!(talk.hear("offer draw"), Event::AcceptDraw);
    let mut talk = after_e4("");
    talk.ask(search(CHESS, "e2e4 e7e5"));
    assert_eq!(talk.hear("offer draw|move Nf3"), Event::Move { text: "Nf3".into(), offers_draw: true });
    assert_eq!((after_e4("").hear("resign"), after_e4("").hear("0-1 {White resigns}")), (Event::Resign, Event::Resign));
    assert_eq!(after_e4("").end(), "result 1/2-1/2 {The game is over}|force");
}

#[test]
fn a_claim_is_passed_on_for_checking_but_a_refused_command_is_no_claim() {
    assert_eq!(
        after_e4("").hear("1-0 {White mates}"),
        Event::Claim { is_draw: false, quoted: crate::protocols::driving::quote("1-0 {White mates}") }
    );
    assert!(matches!(after_e4("").hear("1/2-1/2 {Stalemate}"), Event::Claim { is_draw: true, .. }));
    assert_eq!(after_e4("").hear("Illegal move: sd 3"), Event::Chatter);
    assert!(matches!(after_e4("").hear("move d4"), Event::Fault(fault) if fault.reason() == Reason::IllegalMove));
}

#[test]
fn an_engine_out_of_step_gets_the_position_again_once() {
    let mut talk = after_e4("setboard=1");
    let asked = search(CHESS, "e2e4 e7e5");
    talk.ask(asked.clone());
    assert_eq!(talk.hear("Illegal move: e7e5"), Event::Noted);
    assert!(talk.sent().ends_with(&format!("|setboard {}|{CLOCK_LINES}|go", asked.position.text())));
    assert!(
        matches!(talk.hear("Illegal move: e7e5"), Event::Fault(fault) if fault.reason() == Reason::FalseClaim && fault.to_string().contains("out of step"))
    );
}

#[test]
fn an_early_claim_of_repetition_in_xiangqi_is_no_fault() {
    let mut talk = seated("setboard=1", CHECKING);
    talk.ask(search(CHECKING, "h0h9 e9e8 h9h8 e8e9 h8h9"));
    assert_eq!(talk.hear("1/2-1/2 {Draw by repetition}"), Event::Noted);
    assert_eq!(talk.sent(), "force|go");
    assert_eq!(talk.hear("1/2-1/2 {Draw by repetition}"), Event::Noted);
    assert!(talk.sent().contains("|setboard "));
}

#[test]
fn memory_and_cores_come_before_each_game_of_an_engine_that_asks_for_them() {
    let mut talk = seated("smp=1 memory=1", CHESS);
    assert!(talk.new_game(CHESS, false).starts_with("memory 64|cores 1|new|"));
    talk.set("cores", "3");
    assert!(talk.new_game(CHESS, false).starts_with("memory 64|cores 3|new|"));
    assert!(seated("memory=0", CHESS).new_game(CHESS, false).starts_with("new|"));
}

#[test]
fn reuse_is_accepted_and_heeded() {
    let mut talk = Talk::greeting(Protocol::XBoard, Quirks::default(), "feature reuse=0 done=1");
    assert!(talk.sent().contains("accepted reuse") && !talk.dialogue.is_reusable());
    assert!(seated("reuse=1", CHESS).dialogue.is_reusable() && seated("", CHESS).dialogue.is_reusable());
}

#[test]
fn a_mark_after_the_line_or_the_depth_makes_a_score_a_bound() {
    let mut talk = seated("", CHESS);
    talk.ask(search(CHESS, ""));
    for (line, bound) in [
        ("5 -800 1 90 e4?", Some(Bound::Upper)),
        ("5 800 1 90 e4 !", Some(Bound::Lower)),
        ("5- -800 1 90 e4", Some(Bound::Upper)),
        ("5 20 1 90 e4", None),
    ] {
        let Event::Thought(thought) = talk.hear(line) else { panic!("{line}") };
        assert_eq!((thought.bound, thought.line.as_str()), (bound, "e4"), "{line}");
    }
}

#[test]
fn a_period_of_moves_begins_at_the_position_that_is_set_up() {
    let timer = Timer { left: 3000, increment: 0, moves_to_go: Some(10) };
    let budget = Budget::Clocks { own: timer, other: timer, base: 3000, moves: Some(10) };
    let mut talk = seated("setboard=1", CHESS);
    talk.dialogue.new_game(&Search { budget, ..search("4k3/8/8/8/8/8/4P3/4K3 w - - 3 27", "") }, false, &mut talk.out);
    assert!(talk.sent().ends_with("level 10 0:03 0|setboard 4k3/8/8/8/8/8/4P3/4K3 w - - 3 1"));
}
