use std::time::Duration;

use super::*;
use crate::protocols::OptionKind;

const INFO: &str = "QHPLUGIN V1.3|Some Plugin|LEVELS 2|0 - Easy|1|2 - One more than it said|UNDO 1|HINTS 1|RULES 1\
    |BGTHINK 1|TIMEOUT 1|Free text|ENDINFO";

fn seated(fen: &str) -> Talk {
    let mut talk = Talk::greeting(Protocol::Qianhong, Quirks::default(), INFO);
    assert_eq!(talk.new_game(fen, true), format!("BGTHINK ON|FEN {fen}"));
    talk.hear("OK|OK - any text");
    talk
}

#[test]
fn info_gives_the_name_and_all_levels_that_it_lists() {
    let mut talk = Talk::greeting(Protocol::Qianhong, Quirks::default(), INFO);
    assert_eq!((talk.dialogue.arguments(), talk.dialogue.farewell()), (Some(["-info", "-plugin"]), "QUIT"));
    assert_eq!(talk.dialogue.identity().name.as_deref(), Some("Some Plugin"));
    assert_eq!(talk.dialogue.identity().options[0].kind, OptionKind::Combo(["0", "1", "2"].map(String::from).into()));
    assert_eq!(talk.set("level", "2"), "LEVEL 2");
    assert_eq!((talk.hear("ERROR - no such level"), talk.dialogue.awaited()), (Event::Noted, None));
}

#[test]
fn version_1_2_is_sent_nothing_that_it_lacks() {
    let mut talk = Talk::greeting(
        Protocol::Qianhong,
        Quirks::default(),
        "QHPLUGIN V1.2|Old|LEVELS 0|UNDO 0|HINTS 0|RULES 0|BGTHINK 0|ENDINFO",
    );
    assert_eq!(talk.new_game(XIANGQI, true), format!("FEN {XIANGQI}"));
    talk.hear("OK");
    assert_eq!((talk.ask(search(XIANGQI, "")), talk.hurry()), ("AI".into(), String::new()));
}

#[test]
fn it_plays_its_own_move_and_is_told_only_the_others() {
    let mut talk = seated(XIANGQI);
    assert_eq!(talk.ask(search(XIANGQI, "")), "AI");
    assert_eq!(talk.dialogue.time_to_hurry(), Some(Duration::from_millis(58_500 / 31 + 1500)));
    assert_eq!((talk.hurry(), talk.hear("H2-E2")), ("TIMEOUT".into(), plays("H2-E2")));
    assert_eq!(talk.prepare(search(XIANGQI, "h2e2 h9g7")), "PLAY H9-G7");
    assert_eq!(talk.dialogue.awaited(), Some("OK"));
}

#[test]
fn a_history_is_loaded_a_move_is_undone_and_bans_come_last() {
    let mut talk = seated(XIANGQI);
    assert_eq!(talk.prepare(search(XIANGQI, "h2e2 h9g7")), "LOAD 2|H2-E2|H9-G7");
    assert_eq!(talk.prepare(Search { banned: vec!["h9g7".into()], ..search(XIANGQI, "h2e2") }), "UNDO|BAN 1|H9-G7");
    talk.hear("OK|OK|OK");
    assert_eq!(talk.go(), "AI");
}

#[test]
fn a_refused_move_sets_the_position_again_and_a_second_refusal_names_the_fault() {
    let mut talk = seated(XIANGQI);
    talk.prepare(search(XIANGQI, "h2e2"));
    assert_eq!(talk.hear("ERROR - not legal"), Event::Noted);
    assert_eq!(talk.sent(), format!("FEN {}", search(XIANGQI, "h2e2").position.text()));
    assert!(
        matches!(talk.hear("ERROR"), Event::Fault(fault) if fault.reason() == Reason::FalseClaim && fault.to_string().contains("out of step"))
    );
}

#[test]
fn a_search_ends_in_a_move_an_error_or_an_abort() {
    let thinking = || {
        let mut talk = seated(XIANGQI);
        talk.ask(search(XIANGQI, ""));
        talk
    };
    assert!(
        matches!(thinking().hear("ERROR - confused"), Event::Fault(fault) if fault.reason() == Reason::IllegalMove)
    );
    assert!(matches!(thinking().hear("H2-E2|B2-E2"), Event::Fault(fault) if fault.reason() == Reason::IllegalMove));
    let mut talk = thinking();
    assert_eq!((talk.end().as_str(), talk.dialogue.awaited()), ("ABORT", Some("ABORTED")));
    assert_eq!((talk.hear("ABORTED"), talk.dialogue.awaited()), (Event::Noted, None));
}

#[test]
fn only_what_a_plugin_declares_is_sent_whatever_its_free_text_says() {
    let info =
        "QHPLUGIN V1.3|Plain|LEVELS 0|UNDO 0|HINTS 0|RULES 0|BGTHINK  1|TIMEOUT 0|RULES 1|UNDO 1|TIMEOUT 1|ENDINFO";
    let mut talk = Talk::greeting(Protocol::Qianhong, Quirks::default(), info);
    assert_eq!(talk.new_game(XIANGQI, false), format!("BGTHINK OFF|FEN {XIANGQI}"));
    assert_eq!(talk.prepare(Search { banned: vec!["h9g7".into()], ..search(XIANGQI, "h2e2") }), "PLAY H2-E2");
    assert_eq!(talk.prepare(search(XIANGQI, "")), format!("FEN {XIANGQI}"));
    talk.hear("OK|OK|OK|OK");
    assert_eq!((talk.go(), talk.hurry()), ("AI".into(), String::new()));
}
