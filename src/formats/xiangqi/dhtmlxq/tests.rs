use encoding_rs::{BIG5, GBK};

use super::read;
use crate::formats::xiangqi::DHTMLXQ;
use crate::formats::xiangqi::tests::{outline, read_one};
use crate::games::GameResult;

/// `fields` has a line for each: its name, a space and its value.
fn text(fields: &str) -> String {
    let field = |line: &str| {
        let (name, value) = line.split_once(' ').unwrap_or((line, ""));
        format!("[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]\n")
    };
    format!("[DhtmlXQ]\n{}[/DhtmlXQ]\n", fields.lines().map(field).collect::<String>())
}

const STUDY: &str = "red 北京 王小明\nblack 李 山\nresult 和棋\ndate 2025-09-00\nopen B20 中炮局\nbinit\n\
    move_1_3_2 1927\nmove_0_2_1 72427967\nmovelist 774770627967\nmove_0_1_3 2625\n\
    comment0 序||言\ncomment1 a[1] \\u5e05\ncomment2_3 左\ncomment1_2 中";
const OUTLINE: &str = "{序\n言} h2e2{a[1] 帅} >c3c4 h9g7 >h7e7{中} >h0g2 >>b0c2{左} h0g2";

fn gists(bytes: &[u8]) -> Vec<String> {
    let gist = |reading: crate::formats::records::Reading| match reading {
        Ok((record, notes)) => {
            let notes_text: String = notes.cut_short.iter().map(|note| format!(" | {note}")).collect();
            format!("{}: {}{notes_text}", record.sheet.names.0.join("/"), outline(&record, notes.tree.as_ref()))
        }
        Err(skipped) => skipped.to_string(),
    };
    read(bytes).into_iter().map(gist).collect()
}

#[test]
fn lines_are_found_by_number_and_count_their_moves_from_the_start() {
    let (record, notes) = read_one(&DHTMLXQ, text(STUDY).as_bytes()).unwrap();
    assert_eq!((outline(&record, notes.tree.as_ref()), notes.cut_short), (OUTLINE.into(), vec![]));
    assert_eq!((record.sheet.names.0.join("/"), record.verdict.result), ("王小明/李 山".into(), GameResult::Draw));
    let tags: Vec<String> = record.tags.iter().map(|(name, value)| format!("{name} {value}")).collect();
    assert_eq!(tags, ["RedTeam 北京", "Date 2025.09.??", "ECCO B20", "Opening 中炮局"]);
}

#[test]
fn a_game_reads_the_same_however_it_was_saved() {
    let clean = text(STUDY);
    let bare = clean.replace("[DhtmlXQ]\n", "").replace("[/DhtmlXQ]\n", "");
    let moves = "[DhtmlXQ_movelist]774770627967[/DhtmlXQ_movelist]";
    let in_page = clean.replace('\n', "<br />\n").replace("||", "<br>\n").replace("a[1] ", "<b>a</b>&#91;1]&nbsp;");
    let in_script =
        format!("<script>a = '{moves}'; b = '[DhtmlXQ_' + c;</script>{}", clean.replace("774770627967", ""));
    for bytes in [
        GBK.encode(&clean.replace('\n', "\r\n")).0.into_owned(),
        BIG5.encode(&clean).0.into_owned(),
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean.replace('\n', "").to_lowercase().replace("b20", "B20").into_bytes(),
        format!("Use [DhtmlXQ] tags:\n{}Thanks", clean.replace("DhtmlXQ]", "DhtmlXQiFrame]")).into_bytes(),
        clean.replace("774770627967", "7747 ７０６２,\n7967").into_bytes(),
        [clean.as_bytes(), &"谢".as_bytes()[..2]].concat(),
        bare.into_bytes(),
        in_page.into_bytes(),
        in_script.into_bytes(),
    ] {
        assert_eq!(gists(&bytes), [format!("王小明/李 山: {OUTLINE}")], "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_text_may_hold_several_games_and_a_bad_one_costs_no_other() {
    let games = [text("movelist 7747"), text("movelist 77"), text("movelist 2625")].concat();
    let wanted = ["?/?: h2e2", "line 5: [DhtmlXQ_movelist] has 2 digits, and each move needs four", "?/?: c3c4"];
    assert_eq!(gists(games.as_bytes()), wanted);
    assert_eq!(gists(games.replace("[DhtmlXQ]", "").replace("[/DhtmlXQ]", "").as_bytes()), wanted);
}

#[test]
fn a_problem_begins_with_the_side_of_its_first_move() {
    let pieces = format!("{}49{}04{}30{}", "99".repeat(4), "99".repeat(11), "99".repeat(3), "99".repeat(11));
    for start in [format!("binit {pieces}"), "fen 3k5/9/9/9/r8/9/9/9/9/4K4 w".into()] {
        let (record, _) = read_one(&DHTMLXQ, text(&format!("{start}\nfirstnum 0\nmovelist 0444")).as_bytes()).unwrap();
        assert_eq!(record.sheet.setup.position.unwrap(), "3k5/9/9/9/r8/9/9/9/9/4K4 b - - 0 1");
    }
}

#[test]
fn nothing_is_left_out_in_silence() {
    for (fields, wanted) in [
        ("move_0_1_1 26255555", "?/?: h2e2 >c3c4 | line 3: a variation ends early: move 1: "),
        ("move_0_1_1 262", "?/?: h2e2 | line 3: a variation is left out: [DhtmlXQ_move_0_1_1] has 3 digits"),
        ("move_0_3_1 2625", "?/?: h2e2 | line 3: a variation is left out: [DhtmlXQ_move_0_3_1] begins after the end"),
        ("move_2_1_1 2625\nmove_1_1_2 2625", "?/?: h2e2 | line 3: [DhtmlXQ_move_2_1_1] is left out, since no moves"),
        ("move_0_0_1 2625", "?/?: h2e2 | line 3: [DhtmlXQ_move_0_0_1] is left out, since its name"),
        ("comment2 x", "?/?: h2e2 | line 3: [DhtmlXQ_comment2] is left out"),
        ("length 2", "?/?: h2e2 | line 3: [DhtmlXQ_length] says 2 single moves"),
        ("result 延期", "?/?: h2e2 | line 3: [DhtmlXQ_result] is left open"),
        ("movelist 2625", "line 3: [DhtmlXQ_movelist] comes twice"),
        ("binit 8979", "line 3: [DhtmlXQ_binit] has 4 digits"),
        ("binit a1", "line 3: [DhtmlXQ_binit] has letters"),
    ] {
        let found = gists(text(&format!("movelist 7747\n{fields}")).as_bytes());
        assert!(found.len() == 1 && found[0].starts_with(wanted), "{fields}: {found:?}");
    }
}

#[test]
fn a_text_that_is_cut_anywhere_gives_no_game() {
    let whole = text(STUDY);
    for size in 0..whole.trim_end().len() {
        assert!(read(&whole.as_bytes()[..size]).iter().all(Result::is_err), "{size}");
    }
}
