use super::*;
use crate::protocols::{Bound, OptionKind, Score};

const GREETING: &str = "Banner|id name Some Engine 2|option name Ponder type check default false\
    |option name Skill Level type spin default 20 min 0 max 20|option name Clear Hash type button\
    |option name UCI_Variant type combo default chess var chess var xiangqi|uciok";

fn seated(fen: &str, quirks: Quirks) -> Talk {
    let mut talk = Talk::greeting(Protocol::Uci, quirks, GREETING);
    talk.new_game(fen, true);
    talk.hear("readyok");
    talk
}

fn pondering_on_e5() -> Talk {
    let mut talk = seated(CHESS, Quirks::default());
    talk.ask(search(CHESS, ""));
    assert_eq!(talk.hear("bestmove e2e4 ponder e7e5"), plays("e2e4"));
    assert!(talk.wait(search(CHESS, "e2e4")).starts_with("position startpos moves e2e4 e7e5|go ponder wtime 58500"));
    talk
}

#[test]
fn the_greeting_gives_the_name_and_options_and_a_game_waits_for_readyok() {
    let mut talk = Talk::greeting(Protocol::Uci, Quirks::default(), GREETING);
    assert_eq!((talk.sent().as_str(), talk.dialogue.identity().name.as_deref()), ("uci", Some("Some Engine 2")));
    assert_eq!(talk.dialogue.identity().option("skill level").unwrap().kind, OptionKind::Spin { min: 0, max: 20 });
    assert_eq!(talk.set("Skill Level", "3"), "setoption name Skill Level value 3");
    assert_eq!(talk.set("Clear Hash", ""), "setoption name Clear Hash");
    assert_eq!(
        talk.new_game(XIANGQI, false),
        "setoption name Ponder value false|setoption name UCI_Variant value xiangqi|ucinewgame|isready"
    );
    assert_eq!(talk.dialogue.awaited(), Some("readyok"));
}

#[test]
fn each_kind_of_limit_has_its_go() {
    let period = Timer { left: 9000, increment: 0, moves_to_go: Some(7) };
    for (budget, depth, nodes, go) in [
        (CLOCKS, None, None, "go wtime 61000 btime 58500 winc 2000 binc 2000"),
        (
            Budget::Clocks { own: period, other: period, base: 9000, moves: Some(40) },
            None,
            None,
            "go wtime 9000 btime 9000 movestogo 7",
        ),
        (Budget::PerMove(250), Some(3), None, "go movetime 250 depth 3"),
        (Budget::Unlimited, None, Some(1), "go nodes 1"),
        (Budget::Unlimited, None, None, "go infinite"),
    ] {
        let mut talk = seated(CHESS, Quirks::default());
        assert_eq!(
            talk.ask(Search { budget, depth, nodes, ..search(CHESS, "e2e4") }),
            format!("position startpos moves e2e4|{go}")
        );
        assert_eq!(talk.hurry(), "stop");
    }
}

#[test]
fn ranks_are_shifted_both_ways_and_bans_become_searchmoves() {
    let mut talk = seated(XIANGQI, Quirks { rank_base: Some(1), ..Quirks::default() });
    let mut asked = search(XIANGQI, "h2e2");
    asked.banned = asked.allowed_moves().into_iter().filter(|action| action != "h9g7").collect();
    let sent = talk.ask(asked);
    assert!(sent.starts_with("position startpos moves h3e3|go ") && sent.ends_with(" searchmoves h10g8"), "{sent}");
    let thought = Thought {
        score: Some(Score::Mate(-3)),
        bound: None,
        depth: Some(9),
        nodes: Some(77),
        line: "h9g7 h0g2".into(),
        figures: None,
    };
    assert_eq!(talk.hear("info depth 9 multipv 1 score mate -3 nodes 77 pv h10g8 h1g3"), Event::Thought(thought));
    assert_eq!(talk.hear("info string depth 99 score cp 1"), Event::Chatter);
    assert_eq!(talk.hear("bestmove h10g8"), plays("h9g7"));
}

#[test]
fn a_ponder_hit_needs_one_word() {
    let mut talk = pondering_on_e5();
    assert_eq!(talk.ask(search(CHESS, "e2e4 e7e5")), "ponderhit");
    assert_eq!(talk.hear("bestmove g1f3"), plays("g1f3"));
}

#[test]
fn a_ponder_miss_stops_the_search_and_discards_its_move() {
    let mut talk = pondering_on_e5();
    assert_eq!(talk.prepare(search(CHESS, "e2e4 c7c5")), "stop");
    assert_eq!(talk.dialogue.awaited(), Some("bestmove after stop"));
    assert_eq!(talk.hear("bestmove g1f3"), Event::Noted);
    assert!(talk.go().starts_with("position startpos moves e2e4 c7c5|go wtime"));
}

#[test]
fn a_second_move_and_no_move_are_faults() {
    let mut idle = seated(CHESS, Quirks::default());
    let mut thinking = seated(CHESS, Quirks::default());
    thinking.ask(search(CHESS, ""));
    for (event, words) in
        [(idle.hear("bestmove e2e4"), "not its turn"), (thinking.hear("bestmove (none)"), "has a legal move")]
    {
        assert!(
            matches!(&event, Event::Fault(fault) if fault.reason() == Reason::IllegalMove && fault.to_string().contains(words)),
            "{event:?}"
        );
    }
}

#[test]
fn chess960_is_announced_and_the_end_of_a_game_stops_the_pondering() {
    let mut talk = Talk::greeting(Protocol::Uci, Quirks::default(), "uciok");
    assert!(
        talk.new_game("1rk3r1/8/8/8/8/8/8/1RK3R1 w GBgb - 0 1", false)
            .starts_with("setoption name UCI_Chess960 value true|")
    );
    assert_eq!(pondering_on_e5().end(), "stop");
}

#[test]
fn a_move_while_pondering_is_a_warning_and_the_move_is_asked_for_anew() {
    for reply in ["e7e5", "c7c5"] {
        let mut talk = pondering_on_e5();
        assert_eq!(talk.hear("bestmove g1f3"), Event::Warning(Warning::MovedWhilePondering));
        let sent = talk.ask(search(CHESS, &format!("e2e4 {reply}")));
        assert!(sent.starts_with(&format!("position startpos moves e2e4 {reply}|go wtime")), "{sent}");
        assert_eq!(talk.hear("bestmove b1c3"), plays("b1c3"));
    }
}

#[test]
fn a_bound_is_marked_until_a_true_score_comes() {
    let mut talk = seated(CHESS, Quirks::default());
    talk.ask(search(CHESS, ""));
    for (line, score, bound) in [
        ("info depth 2 score cp -700 upperbound", Score::Centi(-700), Some(Bound::Upper)),
        ("info nodes 9", Score::Centi(-700), Some(Bound::Upper)),
        ("info score lowerbound mate 4", Score::Mate(4), Some(Bound::Lower)),
        ("info score cp 12", Score::Centi(12), None),
    ] {
        let Event::Thought(thought) = talk.hear(line) else { panic!("{line}") };
        assert_eq!((thought.score, thought.bound), (Some(score), bound), "{line}");
    }
}

#[test]
fn the_users_ponder_option_stands() {
    for (chosen, league_ponders) in [("true", false), ("false", true)] {
        let mut talk = Talk::greeting(Protocol::Uci, Quirks::default(), GREETING);
        assert_eq!(talk.set("Ponder", chosen), format!("setoption name Ponder value {chosen}"));
        assert!(!talk.new_game(CHESS, league_ponders).contains("Ponder"));
        talk.hear("readyok");
        talk.ask(search(CHESS, ""));
        talk.hear("bestmove e2e4 ponder e7e5");
        assert_eq!(talk.wait(search(CHESS, "e2e4")), "");
    }
}

#[test]
fn castling_rights_of_chess960_are_the_files_of_their_rooks() {
    for fen in ["1rk3r1/8/8/8/8/8/8/1RK3R1 w GBgb - 0 1", "rr2k2r/8/8/8/8/8/8/R2K1R1R w FAhb - 0 1"] {
        assert!(seated(fen, Quirks::default()).ask(search(fen, "")).starts_with(&format!("position fen {fen}|")));
    }
    let usual = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    assert!(seated(usual, Quirks::default()).ask(search(usual, "")).starts_with(&format!("position fen {usual}|")));
}

#[test]
fn only_an_error_that_names_the_greeting_refuses_it() {
    let refuses = |line| Talk::greeting(Protocol::Uci, Quirks::default(), line).dialogue.has_refused_greeting();
    assert_eq!(
        ["Error (unknown command): uci", "White (1) : Invalid move: uci", "Unknown command: 'uci'."].map(refuses),
        [true; 3]
    );
    assert_eq!(["Deep 2, a uci engine", "Unknown command: ucinewgame", "Error: no uci.ini"].map(refuses), [false; 3]);
}
