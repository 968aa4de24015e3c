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
             option name UCI_Chess960 type check default false; option name Hash type spin min 1 max 64 default 16; \
             option name Play Style type combo var calm var wild default calm; option name Clear type button; uciok",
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
