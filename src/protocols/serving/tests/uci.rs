use super::*;

fn talk() -> Talk {
    Talk::new(Protocol::Uci, "chess")
}

#[test]
fn the_engines_options_are_offered_checked_and_passed_on() {
    talk()
        .hears(
            "uci",
            "id name Deep; …; option name Ponder type check default false; \
             option name UCI_Chess960 type check default false; option name Hash type spin default 16 min 1 max 64; \
             option name Play Style type combo default calm var calm var wild; option name Clear type button; uciok",
        )
        .hears("setoption name play style value wild; setoption name Clear", "[Play Style=wild]; [Clear=]")
        .hears("setoption name Hash value 65", "info string error: Hash takes a number from 1 to 64")
        .hears("setoption name Ponder value true; ucinewgame; isready", "[ponder true]; [end *]; [ready]; readyok")
        .hears("quit", "[quit]");
}

#[test]
fn every_limit_of_go_reaches_the_search() {
    let mut talk = talk();
    talk.hears("position startpos moves e2e4; go wtime 900 btime -5 winc 10 binc 20 movestogo 7", "[search e2e4]");
    assert_eq!(Side::BOTH.map(|side| talk.clock(side)), [(900, 10, Some(7)), (0, 20, Some(7))]);
    talk.answers(plays("e7e5"), "bestmove e7e5").hears("go searchmoves e7e5 c7c5 movetime 40 mate 2 nodes 9", "[…]");
    let Search { time, depth, nodes, banned, .. } = talk.search();
    assert_eq!((*time, *depth, *nodes), (Allowance::PerMove(Duration::from_millis(40)), Some(4), Some(9)));
    assert!(banned.len() == 18 && !banned.contains(&"c7c5".into()));
}

#[test]
fn an_infinite_search_is_ready_meanwhile_and_keeps_its_move_until_stop() {
    talk()
        .hears("go infinite; isready", "[search ]; [ready]; readyok")
        .thinks(Score::Mate(-2), "info depth 3 score mate -2 time 250 nodes 99 pv a1a2 a7a6")
        .answers(plays("e2e4"), "")
        .hears("stop", "bestmove e2e4")
        .hears("go infinite; stop", "[search ]; [hurry]")
        .answers(plays("d2d4"), "bestmove d2d4")
        .hears("stop", "");
}

#[test]
fn go_ponder_is_held_until_a_hit_or_a_miss() {
    talk()
        .hears("position startpos moves e2e4 e7e5; go ponder wtime 50", "")
        .hears("stop", "bestmove …")
        .hears("go ponder wtime 50; ponderhit", "[search e2e4 e7e5]");
}

#[test]
fn a_bad_position_or_a_fault_gives_the_null_move() {
    talk()
        .hears("position startpos moves e2e5", "info string error: …")
        .hears("go depth 1", "info string error: …; bestmove 0000")
        .hears("position startpos; go depth 1", "[search ]")
        .answers(Answer::Fault("it died".into()), "info string error: it died; bestmove 0000");
}

#[test]
fn free_castling_is_the_king_taking_its_rook() {
    talk()
        .hears("setoption name UCI_Chess960 value true", "")
        .hears("position fen 1k6/p7/8/8/8/8/8/1K4R1 w G - 0 1 moves b1g1; go", "[search b1g1]");
}

#[test]
fn ranks_across_a_river_run_from_0() {
    Talk::new(Protocol::Uci, "xiangqi").hears("position startpos moves h2e2 h9g7; go", "[search h2e2 h9g7]");
}

#[test]
fn each_option_is_announced_once_with_a_default_that_is_one_of_its_values() {
    let spin = |min, max| OptionKind::Spin { min, max };
    let combo = |choices: &[&str]| OptionKind::Combo(choices.iter().map(|&choice| choice.into()).collect());
    for (options, expected) in [
        (vec![option("memory", spin(1, 64), "")], "Hash type spin default 1 min 1 max 64"),
        (vec![option("A", spin(0, 9), "12")], "A type spin default 9 min 0 max 9"),
        (vec![option("A", spin(9, 0), "2.6")], "A type spin default 3 min 0 max 9"),
        (vec![option("A", OptionKind::Check, "")], "A type check default false"),
        (vec![option("A", OptionKind::Check, "on")], "A type check default true"),
        (vec![option("A", OptionKind::Text, " ")], "A type string default <empty>"),
        (vec![option("A", combo(&["x", "", "y"]), "z")], "A type combo default x var x var y"),
        (vec![option("A", combo(&[]), "z")], "A type string default z"),
        (vec![option("A", OptionKind::Button, ""), option("a", OptionKind::Check, "")], "A type button"),
        (
            vec![option("memory", spin(1, 2), "1"), option("Hash", spin(1, 3), "2")],
            "memory type spin default 1 min 1 max 2; option name Hash type spin default 2 min 1 max 3",
        ),
    ] {
        talk().offers(options, &format!("…UCI_Chess960 type check default false; option name {expected}; uciok"));
    }
}

#[test]
fn a_keyword_within_a_name_or_a_choice_does_not_end_it() {
    let choices = OptionKind::Combo(vec!["default".into(), "max risk".into()]);
    talk()
        .offers(
            vec![option("Book type", choices, "default"), option("Pawn value", OptionKind::Text, "")],
            "…option name Book Type type combo default Default var Default var Max risk; \
             option name Pawn Value type string default <empty>; uciok",
        )
        .hears("setoption name Book Type value Max risk", "[Book type=max risk]")
        .hears("setoption\tname  Pawn Value\tvalue\ta value", "[Pawn value=a value]");
}

#[test]
fn unknown_words_before_a_command_are_skipped() {
    talk()
        .hears("joho debug on; joho isready", "[ready]; readyok")
        .hears("well then position startpos moves d2d4; now go quickly depth 2", "[search d2d4]")
        .hears("joho", "info string error: \"joho\" is no UCI command");
}
