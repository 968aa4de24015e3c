use crate::formats::records::tests::annotated;
use crate::protocols::Score::{Centi, Mate};

#[test]
fn each_programs_comment_gives_the_movers_score_with_depth_and_time() {
    for (comment, score, depth, ms, is_kept) in [
        ("-0.40/11 0.25s", Some(Centi(-40)), Some(11), 250.0, false),
        ("-0.40/11, 0.250s", Some(Centi(-40)), Some(11), 250.0, false),
        ("+M5/30 2s", Some(Mate(3)), Some(30), 2000.0, false),
        ("-M4/30 15ms", Some(Mate(-2)), Some(30), 15.0, false),
        ("/7 0.250s", None, Some(7), 250.0, false),
        ("+1.20/9", Some(Centi(120)), Some(9), 0.0, false),
        ("+1.20/9 0.4", Some(Centi(120)), Some(9), 400.0, false),
        ("-1000.04/9 1:05", Some(Mate(-4)), Some(9), 65_000.0, false),
        ("(Nf3 Nc6) +1.20/9 7s", Some(Centi(120)), Some(9), 7000.0, true),
        ("+1.20/9 says the engine", Some(Centi(120)), Some(9), 0.0, true),
        ("d=21, sd=40, mt=6610, tl=9000, pv=e5 Nf3, wv=0.75, R50=50,", Some(Centi(-75)), Some(21), 6610.0, true),
        ("d=21, mt=00:01:05, wv=-M9,", Some(Mate(5)), Some(21), 65_000.0, true),
        ("[%eval 0.3] [%emt 0:00:04]", Some(Centi(-30)), None, 4000.0, true),
        ("Oops. [%eval #2,18]", Some(Mate(-2)), Some(18), 0.0, true),
        ("[%eval -45,20]", Some(Centi(45)), Some(20), 0.0, true),
        ("4.5/7 so far", None, None, 0.0, true),
        ("1/2", None, None, 0.0, true),
    ] {
        let turn = annotated(&format!("1. e4 e5 {{{comment}}} *")).0.sheet.turns.remove(1);
        let thought = turn.thought.unwrap_or_default();
        assert_eq!((thought.score, thought.depth, turn.ms), (score, depth, ms), "{comment}");
        assert_eq!(turn.log, Vec::from_iter(is_kept.then_some(comment)), "{comment}");
    }
}

#[test]
fn only_a_comment_on_the_move_itself_gives_its_score() {
    let turns = annotated("{[%eval 9.0]} 1. e4 {[%eval 0.3]} e5 (1... c5 {[%eval 0.5]}) *").0.sheet.turns;
    let scores: Vec<_> = turns.iter().map(|turn| turn.thought.as_ref().and_then(|thought| thought.score)).collect();
    assert_eq!(scores, [Some(Centi(30)), None]);
}

#[test]
fn clocks_give_the_time_that_each_move_took() {
    let text = "[TimeControl \"180+2\"]\n1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:01.5]} 2. d4 {[%clk 0:02:52]}\n\
        d5 {[%clk 0:02:00] [%emt 0:00:07]} 3. c4 {+0.10/5 1.000s, tl=9.500s, n=500} *";
    let turns = annotated(text).0.sheet.turns;
    let times: Vec<_> = turns.iter().map(|turn| (turn.ms, turn.ms_left.unwrap())).collect();
    assert_eq!(times, [(0.0, 180_000), (500.0, 181_500), (10_000.0, 172_000), (7000.0, 120_000), (1000.0, 9500)]);
    assert_eq!(turns[4].thought.as_ref().unwrap().nodes, Some(500));
}
