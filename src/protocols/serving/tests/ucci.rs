use super::*;

const START: &str = "position fen rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

fn talk() -> Talk {
    Talk::new(Protocol::Ucci, "xiangqi")
}

#[test]
fn options_have_no_keywords_and_their_usual_names() {
    talk()
        .hears(
            "ucci",
            "id name Deep; option usemillisec type check default false; …option hashsize type spin min 1 max 64 \
             default 16; option Play_Style type combo var calm var wild default calm; option Clear type button; \
             [ready]; ucciok",
        )
        .hears("setoption hashsize 8; setoption Play_Style wild", "[Hash=8]; [Play Style=wild]")
        .hears("setoption ponder true; setoption newgame", "[ponder true]; [end *]; [ready]")
        .hears("isready; quit", "[ready]; readyok; bye; [quit]");
}

#[test]
fn time_is_in_seconds_until_usemillisec() {
    let mut talk = talk();
    talk.hears(&format!("{START} moves h2e2; go time 9 increment 1 opptime 8 oppmovestogo 5"), "[search h2e2]");
    assert_eq!(Side::BOTH.map(|side| talk.clock(side)), [(8000, 0, Some(5)), (9000, 1000, None)]);
    talk.thinks(Score::Centi(-30), "info depth 3 score -30 time 250 nodes 99 pv a1a2 a7a6")
        .thinks(Score::Mate(1), "info depth 3 score 9999 …")
        .answers(plays("h9g7"), "bestmove h9g7")
        .hears("setoption usemillisec true; go time 9 movestogo 2 opptime 1 oppincrement 3", "[search h2e2]");
    assert_eq!(Side::BOTH.map(|side| talk.clock(side)), [(1, 3, None), (9, 0, Some(2))]);
}

#[test]
fn a_position_clears_the_bans() {
    let mut talk = talk();
    talk.hears(&format!("{START}; banmoves h2e2 b2e2; go depth 4"), "[search ]");
    assert_eq!((talk.search().banned.join(" "), talk.search().depth), ("h2e2 b2e2".into(), Some(4)));
    talk.answers(plays("b0c2"), "bestmove b0c2").hears(&format!("{START}; go nodes 70"), "[search ]");
    assert_eq!((talk.search().banned.len(), talk.search().nodes), (0, Some(70)));
}

#[test]
fn offers_and_resignation_stand_beside_a_move() {
    let mut talk = talk();
    assert!(talk.hears("go draw time 5", "[search ]").search().draw_offered);
    talk.answers(Answer::AcceptDraw, "bestmove … draw").hears("go ponder time 5", "");
    assert!(talk.hears("ponderhit draw", "[search ]").search().draw_offered);
    let offer = Answer::Move { action: "h2e2".into(), expected_reply: Some("h9g7".into()), offers_draw: true };
    talk.answers(offer, "bestmove h2e2 ponder h9g7 draw").hears("go ponder time 5; ponderhit", "[search ]");
    assert!(!talk.search().draw_offered);
    talk.answers(Answer::Resign(Some("b0c2".into())), "bestmove b0c2 resign");
}

#[test]
fn stop_is_always_answered() {
    talk()
        .hears("stop", "nobestmove")
        .hears("go ponder time 5; stop", "bestmove …")
        .hears("go depth infinite; stop", "[search ]; [hurry]")
        .answers(Answer::Fault("it died".into()), "info message error: it died; nobestmove");
}

#[test]
fn a_mated_side_has_no_best_move() {
    talk().hears("position fen 4k3R/R8/9/9/9/9/9/9/9/3K5 b - - 0 1; go time 5", "nobestmove");
}

#[test]
fn the_usual_options_of_a_front_end_are_no_fault() {
    talk()
        .hears("ucci", "…ucciok")
        .hears("setoption randomness none; setoption bookfiles BOOK.DAT; setoption loadbook; setoption threads 0", "")
        .hears("setoption hashsize 0; setoption hashsize 512", "[Hash=16]; [Hash=64]")
        .hears("setoption Play_Style dull", "info message error: Play Style takes one of calm, wild");
}

#[test]
fn probe_is_answered_at_once_even_during_a_search() {
    talk().hears("probe startpos; go depth 9; probe startpos moves h2e2", "pophash; [search ]; pophash");
}

#[test]
fn batch_mode_hears_nothing_during_a_search_that_ends_by_itself() {
    let mut talk = talk();
    assert!(talk.hears("go depth 2", "[search ]").server.listens_while_searching());
    talk.answers(plays("h2e2"), "bestmove h2e2");
    assert!(!talk.hears("setoption batch true; go depth 2", "[search ]").server.listens_while_searching());
    talk.answers(plays("h2e2"), "bestmove h2e2");
    assert!(talk.hears("go depth infinite", "[search ]").server.listens_while_searching());
}
