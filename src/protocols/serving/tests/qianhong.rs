use super::*;

fn talk() -> Talk {
    Talk::new(Protocol::Qianhong, "xiangqi")
}

#[test]
fn the_level_bounds_the_search() {
    let mut talk = talk();
    talk.hears("LEVEL 3; LEVEL", "OK; 3").hears("LEVEL 11", "ERROR - the levels are 1 to 10").hears("AI", "[search ]");
    assert_eq!(talk.search().depth, Some(3));
    talk.hears("ABORT; LEVEL 8; AI", "[abandon]; ABORTED; OK; [search ]");
    assert_eq!(talk.search().time, Allowance::PerMove(Duration::from_secs(3)));
}

#[test]
fn the_plugin_keeps_the_game_and_plays_its_own_move() {
    talk()
        .hears("FEN rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR w - - 0 1", "[end *]; [ready]; OK")
        .hears("UNDO", "ERROR …")
        .hears("FEN 9/9", "ERROR …")
        .hears("PLAY A0-A5", "ERROR …")
        .hears("PLAY H2-E2; BGTHINK ON; AI", "OK; [ponder true]; OK; [search h2e2]")
        .answers(plays("h9g7"), "H9-G7")
        .hears("PLAY H0-G2; UNDO; HINTS", "OK; OK; [search h2e2 h9g7]")
        .answers(plays("b0c2"), "B0-C2; ENDHINTS")
        .hears("AI", "[search h2e2 h9g7]")
        .hears("QUIT", "[abandon]; ABORTED; BYE; [quit]");
}

#[test]
fn a_list_is_loaded_whole_or_not_at_all() {
    talk().hears("LOAD 2; H2-E2; H2-E2", "ERROR …").hears("LOAD 2; B2-E2; H9-G7; AI", "OK; [search b2e2 h9g7]");
}

#[test]
fn a_ban_holds_for_one_search() {
    let mut talk = talk();
    assert_eq!(talk.hears("BAN 0; BAN 1; H2-E2; HINTS", "OK; OK; [search ]").search().banned, ["h2e2"]);
    assert!(talk.answers(plays("b0c2"), "B0-C2; ENDHINTS").hears("AI", "[search ]").search().banned.is_empty());
}

#[test]
fn timeout_and_abort_have_no_answer_of_their_own() {
    talk()
        .hears("TIMEOUT; ABORT", "")
        .hears("AI; TIMEOUT", "[search ]; [hurry]")
        .answers(Answer::Fault("it died".into()), "ERROR - it died");
}

#[test]
fn any_command_aborts_a_search_and_is_then_carried_out() {
    talk()
        .hears("AI; ; PLAY H2-E2", "[search ]; [abandon]; ABORTED; OK")
        .hears("HINTS; LOAD 1; H9-G7", "[search h2e2]; [abandon]; ABORTED; OK")
        .hears("AI; AI", "[search h2e2 h9g7]; [abandon]; ABORTED; [search h2e2 h9g7]")
        .hears("DANCE", "[abandon]; ABORTED; ERROR …")
        .hears("QUIT", "BYE; [quit]");
}
