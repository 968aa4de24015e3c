use crate::formats::records::tests::{annotated, gists};
use crate::formats::records::{RecordFile, Scanner, tree_of_log};

/// The game's gist, and then what its import says of it.
fn with_doubts(text: &str) -> (String, String) {
    let doubts: Vec<String> = annotated(text).1.cut_short.into_iter().map(|doubt| doubt.why).collect();
    (gists(text).join("\n"), doubts.join("\n"))
}

#[track_caller]
fn assert_read(text: &str, gist: &str, doubt: &str) {
    let read = with_doubts(text);
    assert!(read.0 == gist && read.1.contains(doubt) && read.1.is_empty() == doubt.is_empty(), "{text}: {read:?}");
}

#[track_caller]
fn assert_skipped(text: &str, cause: &str) {
    let read = gists(text);
    assert!(read.len() == 1 && read[0].starts_with("line ") && read[0].contains(cause), "{text}: {read:?}");
}

#[test]
fn move_text_that_yields_no_move_is_never_silent() {
    for (moves, word) in [
        ("1. Königsbauer Damenbauer 1-0", "Königsbauer"),
        ("1. ???? ???? 2. ???? 1-0", "????"),
        ("1. 1115 2319 1-0", "1115"),
        ("1. Zf3 Zf6 2. Yc3", "Zf3"),
        ("1. e4 e5 2. Springer Springer 3. d4 1-0", "Springer"),
        ("1. 炮二平五马８进７马二进四 1-0", "马二进四"),
    ] {
        assert_skipped(moves, word);
        assert_skipped(&format!("[Event \"x\"]\n{moves}"), word);
    }
    assert_read("[White \"A\"]\nwon by default 1-0", "chess A/?  1-0", "without moves: \"won\" is not a move");
    assert_read("[White \"A\"]\n1. 1-0", "chess A/?  1-0", "");
    assert_read("1. e4 e5 2. White resigns 0-1", "chess ?/? e2e4,e7e5 0-1", "");
}

#[test]
fn other_kinds_of_draughts_are_skipped_by_name() {
    for (game_type, kind) in [
        ("20,W,10,10,N2,0", "international draughts"),
        ("23", "pool checkers"),
        ("24", "Spanish draughts"),
        ("21,B,10,10,N1,0", "another size"),
        ("47", "GameType 47"),
    ] {
        assert_skipped(&format!("[GameType \"{game_type}\"]\n1. 11-15 2-0"), kind);
        assert_skipped(&format!("[GameType \"{game_type}\"]\n0-2"), kind);
    }
    let names = "[White \"Wes\"]\n[Black \"Bea\"]\n1. 11-15 1-0";
    assert_read(&format!("[GameType \"21,B,8,8,N1,0\"]\n{names}"), "checkers Bea/Wes 11-15 1-0", "");
    assert_read(&format!("[GameType \"21,W,8,8,N1,0\"]\n{names}"), "checkers Wes/Bea 11-15 1-0", "");
}

#[test]
fn a_null_move_or_a_set_up_ends_the_replay_and_keeps_the_result_and_the_rest() {
    for null in ["--", "Z0", "0000", "@@@@"] {
        let text = format!("1. e4 {null} {{+0.50/9 1s}} 2. d4! (2. c4) e5 0-1");
        assert_read(&text, "chess ?/? e2e4 0-1", "move 1: the replay ends at a null move");
        let (record, annotations) = annotated(&text);
        let rest = format!("{null} +0.50/9 1s d4! (2. c4) e5");
        assert_eq!((&annotations.tree.unwrap()[1].notes.comment, &record.sheet.turns[0].thought), (&rest, &None));
    }
    let sheet = annotated("1. e4 Z0 2. d4 *").0.sheet;
    assert_eq!(tree_of_log(&sheet).unwrap()[1].notes.comment, "Z0 d4");
    assert_read("1. 9-14 /FEN \"W:W18:B9\"/ 18-14 0-1", "checkers ?/? 9-14 0-1", "a new set-up");
    assert_read("/FEN \"W:W18:B9\"/ 1... 18-15 0-1", "checkers ?/? 18-15 0-1", "");
    assert_read("[FEN \"4k3/8/8/8/8/8/4P3/4K3 b\"]\n1. -- Kd7 *", "chess ?/? e8d7 *", "");
    assert_read("1. e4 (1. d4 Z0 2. c4) e5 *", "chess ?/? e2e4,e7e5 *", "\"Z0\" is a null move");
}

#[test]
fn a_result_is_read_or_its_doubt_is_named() {
    for (tag, end, result, doubt) in [
        ("+/-", "", "1-0", ""),
        ("-:+", "*", "0-1", ""),
        ("½ - ½", "", "1/2-1/2", ""),
        ("?", "", "*", ""),
        ("0-0", "0-0", "*", "both sides forfeit"),
        ("*", "0-0", "*", "both sides forfeit"),
        ("adjourned", "", "*", "\"adjourned\" is not 1-0"),
        ("0-1", "1-0", "1-0", "the Result tag says 0-1"),
    ] {
        assert_read(&format!("[Result \"{tag}\"]\n1. 9-14 {end}"), &format!("checkers ?/? 9-14 {result}"), doubt);
    }
    let castling = "[FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"]\n1. 0-0";
    assert_read(castling, "chess ?/? e1g1 *", "");
    assert_read(&format!("[Result \"0-0\"]\n{castling}"), "chess ?/?  *", "both sides forfeit");
}

#[test]
fn chess_is_read_in_figurines_and_in_the_letters_of_other_languages() {
    for moves in [
        "1. ♙e4 ♟\u{fe0e}d5 2. ♘f3 ♛d6 3. ♗b5+ ♚d8 4. ♖g1",
        "1. e4 d5 2. ♞ f3 ♕d6 3. ♝b5† ♔d8 4. ♜h1–g1±",
        "1. e4 d5 2. Sf3 Dd6 3. Lb5+ Kd8 4. Tg1",
        "1. e4 d5 2. Cf3 Dd6 3. Fb5+ Rd8 4. Tg1",
        "1. e4 d5 2. Cf3 Dd6 3. Ab5+ Rd8 4. Tg1",
        "1. e4 d5 2. Jf3 Dd6 3. Sb5+ Kd8 4. Vg1",
    ] {
        assert_read(moves, "chess ?/? e2e4,d7d5,g1f3,d8d6,f1b5,e8d8,h1g1 *", "");
    }
    for promotion in ["a8=♘", "a8(N)", "a8/N", "a8S"] {
        assert_read(&format!("[FEN \"4k3/P7/8/8/8/8/8/4K3 w\"]\n1. {promotion} *"), "chess ?/? a7a8n *", "");
    }
    assert_read("1. e4 N f6 *", "chess ?/? e2e4,g8f6 *", "\"N f6\" is read as one move");
    assert_eq!(annotated("1. Sf3 (1. Sc3) *").1.tree.unwrap()[2].played.action, "b1c3");
    assert_skipped("1. Sf3 Sf6 2. Se4 *", "(the file has \"Se4\")");
    assert_skipped("1. e4 e5 2. Re2 *", "Re2 is illegal");
}

#[test]
fn xiangqi_may_count_its_ranks_from_one() {
    let wanted = "xiangqi ?/? h2e2,h9g7,h0g2,i9h9 *";
    assert_read("[Variant \"xiangqi\"]\n1. Che3 Hg8 2. Hg3 Rh10 *", wanted, "");
    assert_read("1. h3e3 h10g8 2. h1g3 i10h10 *", wanted, "");
    assert_read("[Variant \"xiangqi\"]\n1. Che2 Hg7 2. Hg2 Rh9 *", wanted, "");
    assert_skipped("[White \"A\"]\n1. e5 *", "e5 is illegal");
}

#[test]
fn a_fen_tag_may_be_written_as_epd() {
    let board = "4k3/8/8/8/8/8/4P3/4K3 w - -";
    for rest in [" 3 9;", " 3 9 ; id x", " bm e4; hmvc 3; fmvn 9;"] {
        let record = annotated(&format!("[FEN \"{board}{rest}\"]\n*")).0;
        assert_eq!(record.sheet.setup.position, Some(format!("{board} 3 9")));
    }
}

#[test]
fn a_watcher_is_left_with_each_position_of_the_reading_that_held() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1. e4 e5 2. Sf3 *").unwrap();
    let raw = Scanner::new(RecordFile::open(file.path()).unwrap()).next_game().unwrap().unwrap();
    let mut seen = Vec::new();
    let read = raw.interpret_watching("", &mut |plies, position| {
        seen.truncate(plies);
        seen.push(position.text());
    });
    let sheet = read.unwrap().unwrap().0.sheet;
    assert_eq!((seen.len(), &seen[0], &seen[3]), (4, &sheet.start().unwrap().text(), &sheet.end().unwrap().text()));
}
