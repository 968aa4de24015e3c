use super::*;

fn talk() -> Talk {
    Talk::new(Protocol::XBoard, "chess")
}

#[test]
fn features_carry_the_engines_options() {
    talk()
        .hears(
            "xboard; protover 2; accepted ping",
            "feature done=0; feature myname=\"Deep\" variants=\"normal,fischerandom\"; …; feature memory=1; \
             feature option=\"Play Style -combo *calm /// wild\"; feature option=\"Clear -button\"; feature done=1",
        )
        .hears("memory 8; option Play Style=wild; option Clear", "[Hash=8]; [Play Style=wild]; [Clear=]")
        .hears("hard; easy; quit", "[ponder true]; [ponder false]; [quit]")
        .hears("variant shogi; dance", "Error (unsupported variant): variant shogi; Error (unknown command): dance");
}

#[test]
fn the_engine_moves_only_for_its_own_side() {
    talk()
        .hears("new; e2e4", "[end *]; [ready]; [search e2e4]")
        .answers(plays("e7e5"), "move e7e5")
        .hears("force; usermove Nf3; b8c6; remove; playother", "")
        .hears("usermove e1e3", "Illegal move: e1e3")
        .hears("d2d4", "[search e2e4 e7e5 d2d4]")
        .hears("force; undo; go", "[abandon]; [search e2e4 e7e5]")
        .hears("result 0-1 {White resigns}", "[abandon]; [end second]; [ready]");
}

#[test]
fn a_pong_waits_for_the_move() {
    talk()
        .hears("?; ping 1", "[ready]; pong 1")
        .hears("go; ping 2; ?", "[search ]; [hurry]")
        .answers(plays("e2e4"), "move e2e4; pong 2");
}

#[test]
fn clocks_and_depth_reach_the_search() {
    let mut talk = talk();
    talk.hears("level 40 0:30 0.5; sd 4; force; e4; e5; time 1200; otim 900; go", "[search e2e4 e7e5]");
    assert_eq!(Side::BOTH.map(|side| talk.clock(side)), [(12_000, 500, Some(39)), (9000, 500, Some(39))]);
    assert_eq!(talk.search().depth, Some(4));
    talk.hears("new; st 2; go", "[abandon]; …[search ]");
    assert_eq!((talk.search().time, talk.search().depth), (Allowance::PerMove(Duration::from_secs(2)), None));
}

#[test]
fn version_1_sets_up_by_edit_and_colour_commands() {
    let mut talk = talk();
    talk.hears("force; edit; #; Ke1; Rh1; Qd4; xd4; c; Ke8; .; black; go", "[search ]");
    assert_eq!(talk.search().course.position().text(), "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
    talk.hears("white; h1h2", "[abandon]; [search h1h2]");
    let mut talk = Talk::new(Protocol::XBoard, "xiangqi");
    talk.hears("variant xiangqi; edit; #; Kd0; Hb0; c; Ke9; Ec9; .; go", "[search ]");
    assert_eq!(talk.search().course.position().text(), "2b1k4/9/9/9/9/9/9/9/9/1N1K5 w - - 0 1");
}

#[test]
fn after_a_bad_position_every_move_is_illegal() {
    talk().hears("setboard 8/8 w", "tellusererror Illegal position…").hears("e2e4", "Illegal move: e2e4");
}

#[test]
fn the_end_of_the_game_is_claimed_after_either_sides_move() {
    talk().hears("force; f3; e5; g4; go", "[search …]").answers(plays("d8h4"), "move d8h4; 0-1 {…}");
    talk().hears("force; f3; e5; g4; playother; Qh4", "0-1 {…}");
}

#[test]
fn offers_resignation_and_faults_pass_through() {
    let mut talk = talk();
    assert!(talk.hears("draw; e2e4", "[search e2e4]").search().draw_offered);
    assert!(!talk.answers(Answer::AcceptDraw, "offer draw; [search e2e4]").search().draw_offered);
    let offer = Answer::Move { action: "e7e5".into(), expected_reply: None, offers_draw: true };
    talk.hears("draw", "[offer]")
        .answers(offer, "offer draw; move e7e5")
        .hears("d2d4", "[search …]")
        .answers(Answer::Resign(None), "resign")
        .hears("go", "[search …]")
        .answers(Answer::Fault("it died".into()), "tellusererror it died; resign");
}

#[test]
fn thoughts_are_shown_after_post_and_in_analysis() {
    talk().thinks(Score::Centi(5), "").hears("post", "").thinks(Score::Centi(5), "3 5 25 99 a1a2 a7a6");
    talk()
        .hears("analyze; e2e4; undo", "[search ]; [abandon]; [search e2e4]; [abandon]; [search ]")
        .thinks(Score::Mate(2), "3 100002 25 99 a1a2 a7a6")
        .answers(plays("e2e4"), "")
        .hears("d2d4; exit; d7d5", "[search d2d4]; [abandon]");
}

#[test]
fn free_castling_is_written_in_letters() {
    talk()
        .hears("new; variant fischerandom; setboard 1k6/p7/8/8/8/8/8/1K4R1 w G - 0 1; go", "…[search ]")
        .answers(plays("b1g1"), "move O-O");
}

#[test]
fn what_follows_the_time_of_a_level_is_ignored() {
    for (level, ms) in [("40 25+5 0", 1_500_000), ("40 0:30+1:00 0", 30_000), ("40 25 0 20 10", 1_500_000)] {
        assert_eq!(talk().hears(&format!("level {level}; go"), "[search ]").clock(Side::First), (ms, 0, Some(40)));
    }
    talk().hears("level 40 soon 0", "Error (\"soon\" is not a number…");
}

#[test]
fn tablebases_are_a_feature_and_their_folder_comes_by_egtpath() {
    let folder = |name| option(name, OptionKind::Text, "");
    talk()
        .offers(
            vec![folder("SyzygyPath"), folder("GaviotaTbPath")],
            "…; feature egt=\"syzygy,gaviota\"; feature done=1",
        )
        .hears(r"egtpath syzygy C:\End games; egtpath gaviota /tb", r"[SyzygyPath=C:\End games]; [GaviotaTbPath=/tb]")
        .hears("egtpath scorpio /tb", "Error (unsupported tablebases): egtpath scorpio /tb");
    Talk::new(Protocol::XBoard, "xiangqi")
        .offers(vec![folder("egtbpaths")], "…nps=0; feature option=\"egtpath syzygy -string \"; feature done=1");
}

#[test]
fn more_memory_than_the_engine_takes_gives_it_the_most() {
    talk().hears("protover 2", "…feature done=1").hears("memory 4096", "[Hash=64]");
}
