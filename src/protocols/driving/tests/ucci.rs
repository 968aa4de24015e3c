use super::*;
use crate::protocols::{OptionKind, Score, TimeUnit};

fn seated(greeting: &str, quirks: Quirks) -> Talk {
    let mut talk = Talk::greeting(Protocol::Ucci, quirks, greeting);
    talk.new_game(XIANGQI, true);
    talk
}

fn thinking() -> Talk {
    let mut talk = seated("ucciok", Quirks::default());
    talk.ask(search(XIANGQI, ""));
    talk
}

fn pondering() -> Talk {
    let mut talk = thinking();
    talk.hear("bestmove h2e2 ponder h9g7");
    let sent = talk.wait(Search { draw_offered: true, ..search(XIANGQI, "h2e2") });
    assert_eq!(
        sent,
        format!("position fen {XIANGQI} moves h2e2 h9g7|go ponder time 58 increment 2 opptime 61 oppincrement 2")
    );
    talk
}

#[test]
fn options_have_no_keywords_and_a_game_does_not_depend_on_isready() {
    let greeting = "id name Eye|id version 3|option hashsize type spin min 16 max 1024 default 16|option about type label default x\
        |option style type combo var solid var risky default solid|option newgame type button|ucciok";
    let mut talk = Talk::greeting(Protocol::Ucci, Quirks::default(), greeting);
    assert_eq!(talk.sent(), "ucci");
    assert_eq!(
        talk.dialogue.identity().option("style").unwrap().kind,
        OptionKind::Combo(vec!["solid".into(), "risky".into()])
    );
    assert_eq!(talk.set("hashsize", "64"), "setoption hashsize 64");
    assert_eq!(talk.new_game(XIANGQI, false), "setoption newgame");
    assert_eq!((talk.hear("readyok"), talk.dialogue.awaited(), talk.dialogue.farewell()), (Event::Noted, None, "quit"));
}

#[test]
fn time_is_in_seconds_unless_milliseconds_are_offered_or_known() {
    let offer = "option usemillisec type check default false|ucciok";
    let known = Some(TimeUnit::Milliseconds);
    assert_eq!(
        Talk::greeting(Protocol::Ucci, Quirks::default(), offer).new_game(XIANGQI, false),
        "setoption usemillisec true|setoption newgame"
    );
    for (greeting, time_unit, go) in [
        ("ucciok", None, "go time 58 increment 2 opptime 61 oppincrement 2"),
        (offer, None, "go time 58500 increment 2000 opptime 61000 oppincrement 2000"),
        ("ucciok", known, "go time 58500 increment 2000 opptime 61000 oppincrement 2000"),
    ] {
        assert!(seated(greeting, Quirks { time_unit, ..Quirks::default() }).ask(search(XIANGQI, "")).ends_with(go));
    }
}

#[test]
fn each_kind_of_limit_has_its_go() {
    let period = Timer { left: 9000, increment: 0, moves_to_go: Some(7) };
    for (budget, depth, nodes, go) in [
        (
            Budget::Clocks { own: period, other: period, base: 9000, moves: Some(40) },
            None,
            None,
            "|go time 9 movestogo 7 opptime 9 oppmovestogo 7",
        ),
        (Budget::PerMove(3000), None, None, "|go time 3 movestogo 1"),
        (Budget::Unlimited, Some(4), None, "|go depth 4"),
        (Budget::Unlimited, None, Some(500), "|go nodes 500"),
        (Budget::Unlimited, None, None, "|go depth infinite"),
    ] {
        let mut talk = seated("ucciok", Quirks::default());
        assert!(talk.ask(Search { budget, depth, nodes, ..search(XIANGQI, "") }).ends_with(go), "{go}");
        assert_eq!(talk.hurry(), "stop");
    }
}

#[test]
fn the_position_is_the_one_after_the_last_capture_in_the_engines_letters() {
    let mut talk = seated("ucciok", Quirks { piece_letters: Some(PieceLetters::He), ..Quirks::default() });
    let sent = talk.ask(search(XIANGQI, "h2h9 i9h9 b2e2"));
    assert!(
        sent.starts_with(
            "position fen rheakaer1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C7/9/RHEAKAEHR w - - 0 2 moves b2e2|go"
        ),
        "{sent}"
    );
}

#[test]
fn banmoves_is_sent_after_six_rounds_of_checks_and_not_after_two() {
    let rounds = ["h0h9 e9e8", "h9h8 e8e9", "h8h9 e9e8", "h9h8 e8e9", "h8h9 e9e8", "h9h8 e8e9"];
    let sent = |count: usize| seated("ucciok", Quirks::default()).ask(search(CHECKING, &rounds[..count].join(" ")));
    assert!(!sent(2).contains("banmoves"));
    assert!(sent(6).contains("e8e9|banmoves h8h9|go time"));
}

#[test]
fn a_move_can_offer_a_draw_or_resign_and_an_offer_is_passed_on() {
    assert_eq!(
        thinking().hear("bestmove h2e2 ponder h9g7 draw"),
        Event::Move { text: "h2e2".into(), offers_draw: true }
    );
    assert_eq!(thinking().hear("bestmove h2e2 resign"), Event::Resign);
    let offered = |moves: &str| Search { draw_offered: true, ..search(XIANGQI, moves) };
    assert!(seated("ucciok", Quirks::default()).ask(offered("h2e2")).contains("|go draw time 58"));
    assert_eq!(pondering().ask(offered("h2e2 h9g7")), "ponderhit draw");
    assert_eq!(pondering().ask(search(XIANGQI, "h2e2 h9g7")), "ponderhit");
}

#[test]
fn nobestmove_ends_a_stopped_search_but_does_not_answer_go() {
    let mut talk = pondering();
    assert_eq!(talk.prepare(search(XIANGQI, "h2e2 b9c7")), "stop");
    assert_eq!((talk.hear("nobestmove"), talk.dialogue.awaited()), (Event::Noted, None));
    assert!(matches!(thinking().hear("nobestmove"), Event::Fault(fault) if fault.reason() == Reason::IllegalMove));
}

#[test]
fn pondering_that_ends_by_itself_is_no_fault_and_the_move_is_asked_for_anew() {
    let mut talk = pondering();
    assert_eq!(talk.hear("bestmove h0g2"), Event::Noted);
    assert!(talk.ask(search(XIANGQI, "h2e2 h9g7")).contains("h9g7|go time"));
}

#[test]
fn a_score_has_no_cp() {
    let thought = Thought {
        score: Some(Score::Centi(-41)),
        bound: None,
        depth: Some(6),
        nodes: Some(900),
        line: "b0c2 b9c7".into(),
        figures: None,
    };
    assert_eq!(
        thinking().hear("info time 5 nodes 900|info currmove b0c2|info depth 6 score -41 pv b0c2 b9c7"),
        Event::Thought(thought)
    );
}

#[test]
fn a_stop_that_crosses_the_answer_may_get_a_nobestmove_which_answers_nothing_else() {
    for crossing in ["bestmove h0g2", "nobestmove"] {
        for late in ["nobestmove", ""] {
            let mut talk = pondering();
            assert_eq!(talk.prepare(search(XIANGQI, "h2e2 b9c7")), "stop");
            talk.hear(crossing);
            talk.go();
            assert!(matches!(talk.hear(late), Event::Noted | Event::Chatter));
            assert_eq!(talk.hear("bestmove b0c2"), plays("b0c2"));
            talk.ask(search(XIANGQI, "h2e2 b9c7 b0c2 a9b9"));
            assert!(matches!(talk.hear("nobestmove"), Event::Fault(fault) if fault.reason() == Reason::IllegalMove));
        }
    }
}

#[test]
fn a_late_nobestmove_is_also_known_after_a_hurried_move_and_in_the_next_game() {
    let mut talk = thinking();
    assert_eq!((talk.hurry(), talk.hear("bestmove h2e2 ponder h9g7")), ("stop".into(), plays("h2e2")));
    assert_eq!(talk.wait(search(XIANGQI, "h2e2")), "");
    talk.ask(search(XIANGQI, "h2e2 h9g7"));
    assert_eq!((talk.hear("nobestmove"), talk.hear("bestmove h0g2")), (Event::Noted, plays("h0g2")));

    let mut talk = pondering();
    assert_eq!(talk.end(), "stop");
    talk.hear("bestmove h0g2");
    talk.new_game(XIANGQI, true);
    talk.ask(search(XIANGQI, ""));
    assert_eq!((talk.hear("nobestmove"), talk.hear("bestmove b2e2")), (Event::Noted, plays("b2e2")));
}

#[test]
fn the_users_usemillisec_stands() {
    let mut talk =
        Talk::greeting(Protocol::Ucci, Quirks::default(), "option usemillisec type check default true|ucciok");
    talk.set("usemillisec", "false");
    assert!(!talk.new_game(XIANGQI, false).contains("true"));
    assert!(talk.ask(search(XIANGQI, "")).contains("go time 58 "));
}

#[test]
fn a_score_just_below_a_round_number_is_a_mate() {
    for (number, score) in [
        (9999, Score::Mate(1)),
        (9995, Score::Mate(3)),
        (-9996, Score::Mate(-2)),
        (31997, Score::Mate(2)),
        (-29998, Score::Mate(-1)),
        (9800, Score::Centi(9800)),
    ] {
        let mut talk = thinking();
        talk.hear(&format!("info depth 6 score {number} pv b0c2"));
        assert_eq!(talk.dialogue.lines()[0].score, Some(score), "{number}");
    }
}
