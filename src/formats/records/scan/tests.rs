use crate::formats::records::tests::{annotated, gists, read_bytes};

fn in_full_width(text: &str) -> String {
    let widen = |letter: char| match letter {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(letter) + 0xfee0).unwrap(),
        other => other,
    };
    text.chars().map(widen).collect()
}

#[test]
fn moves_numbers_and_results_read_the_same_in_full_width() {
    for text in [
        "1. C2=5 H8+7 2. H2+3 R9.8 0-1",
        "1. H2-E2 H9-G7 1/2-1/2",
        "intro 1.e4! e5 2.Nf3 (2.f4 exf4) 2...Nc6 {a2 is weak} 3.Bc4 Bc5 4.O-O 1-0",
        "1. 11 - 15 22-18 2. 15x22 *",
    ] {
        let plain = gists(text);
        assert!(plain.len() == 1 && !plain[0].starts_with("line"), "{plain:?}");
        assert_eq!(gists(in_full_width(text)), plain);
    }
}

#[test]
fn names_and_comments_keep_their_width() {
    let (record, _) = annotated("[White \"Ａｎｎ\"]\n[Result \"０－１\"]\n１．ｅ４ {ｇｏｏｄ！} ｅ５");
    assert_eq!([&record.sheet.names.0[0], &record.sheet.turns[0].log[0]], ["Ａｎｎ", "ｇｏｏｄ！"]);
    assert_eq!(record.verdict.result.token(), "0-1");
}

#[test]
fn spaces_and_line_ends_may_part_a_move_or_a_result() {
    for (text, wanted) in [
        ("1. 9 - 14 22- 18 2. 11 -15 18 x 9 0 - 1", "checkers ?/? 9-14,22-18,11-15,18x9 0-1"),
        ("1. 9 -\n14 22\n- 18 2.\n11 – 15 1\n-\n0", "checkers ?/? 9-14,22-18,11-15 1-0"),
        ("1 - 9-14 - 22-18 2 - 11-15 *", "checkers ?/? 9-14,22-18,11-15 *"),
        ("1. e4 - e5 2. Ng1 - f3 d7 - d5 3. e x d5 ½ - ½", "chess ?/? e2e4,e7e5,g1f3,d7d5,e4d5 1/2-1/2"),
        ("1. e4, ...e5, 0.5 - 0.5", "chess ?/? e2e4,e7e5 1/2-1/2"),
        ("1. e4 e5 1—0.\u{1a}", "chess ?/? e2e4,e7e5 1-0"),
        ("[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w KQkq -\"] 1. O - O 0 - 0 - 0 *", "chess ?/? e1g1,e8c8 *"),
        ("1、炮 二 平 五 马８进７，2.马二进三车９平８好棋 红先和", "xiangqi ?/? h2e2,h9g7,h0g2,i9h9 1/2-1/2"),
    ] {
        assert_eq!(gists(text), [wanted], "{text}");
    }
}

#[test]
fn pdn_has_comments_after_a_percent_sign_and_marks_in_brackets() {
    let (record, annotations) = annotated("1. 9-14(!?) % not 10-14\n22-18 (1... 23 - 19 % nor (24-19\n2. 5-9) *");
    assert_eq!((record.sheet.turns.len(), &*record.sheet.turns[0].log[0]), (2, "not 10-14"));
    let tree = annotations.tree.unwrap();
    assert_eq!(tree[1].notes.marks, [5]);
    assert_eq!(
        [&tree[3].played.action, &tree[3].notes.comment, &tree[4].played.action],
        ["23-19", "nor (24-19", "5-9"]
    );
    assert_eq!(gists("1. e4 55 % e5 *"), ["chess ?/? e2e4,e7e5 *"]);
}

#[test]
fn tags_are_read_as_people_type_them() {
    for (tags, names) in [
        ("[White Ann Lee]\n[Black 'Bo']", "Ann Lee/Bo"),
        ("[White „Ann“]\n［Black＂Bo＂］", "Ann/Bo"),
        ("[White \"Ann\"] new to the club!\n2024.03.01\n[Black \"Bo\"]", "Ann/Bo"),
        ("\u{1b}[1;32m[White \"Ann\"]\u{1b}[0m", "Ann/?"),
        ("[White \"C:\\ann\\\"] [Black \"Bo\"]", "C:\\ann\\/Bo"),
        ("[White \"&#44608; &#38;\"]", "김 &#38;/?"),
    ] {
        assert_eq!(gists(format!("{tags}\n1. e4 [Black resigns]\n1-0")), [format!("chess {names} e2e4 1-0")]);
    }
}

#[test]
fn a_game_without_numbers_or_result_ends_at_the_next_games_tags() {
    let text = "[Event \"x\"] [White \"A\"] absent\n[White \"B\"] e4 e5\n[Site \"y\"] d4 1.2.2024";
    assert_eq!(gists(text), ["chess A/?  *", "chess B/? e2e4,e7e5 *", "chess ?/? d2d4 *"]);
}

#[test]
fn a_line_may_hold_any_number_of_games_and_the_limit_is_for_each() {
    let game = |length: usize| format!("[Event \"x\"] 1. e4 {{{}}} e5 1-0 ", "a".repeat(length));
    let read = read_bytes([game(5000).repeat(1000), game(5 << 20), game(1)].concat().as_bytes());
    assert_eq!((read.len(), read.iter().flatten().count()), (1002, 1001));
    assert!(read[1000].as_ref().unwrap_err().why.contains("limit of 4 MB"));
}

/// So many that comparing each with all before it would take minutes.
#[test]
fn a_game_may_have_very_many_tags() {
    let tags: String = (0..250_000).map(|number| format!("[T{number} \"\"]\n")).collect();
    assert_eq!(annotated(&(tags + "1. e4 *")).0.tags.len(), 250_000);
}
