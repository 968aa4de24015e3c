use std::path::Path;

use super::*;
use crate::formats::records::{Heading, Skipped};
use crate::games::GameResult;
use crate::referee::Record;

const FIVE: &str = "8,8,0\n1,1,0\n9,8,0\n1,2,40\n10,8,7\n1,3,9\n11,8,5\n1,4,5\n12,8,3\n";

fn read(format: &OwnFormat, name: &str, text: &str) -> Result<Record, Skipped> {
    format.read(text.as_bytes(), Path::new(name)).remove(0).map(|(record, _)| record)
}

fn gist(record: &Record) -> (String, String, String, GameResult) {
    let sheet = &record.sheet;
    (sheet.names.0.join(" v "), sheet.setup.rules.clone().unwrap(), sheet.end().unwrap().text(), record.verdict.result)
}

#[test]
fn a_psq_without_names_or_a_result_is_replayed() {
    let record = read(&PSQ, "a.psq", &format!("Piskvorky 15x15, 0:0, 0\n{FIVE}0\n")).unwrap();
    assert_eq!(gist(&record), ("? v ?".into(), "freestyle".into(), "h8a1i8a2j8a3k8a4l8".into(), GameResult::First));
    assert_eq!(Vec::from_iter(record.sheet.turns.iter().map(|turn| turn.book).take(4)), [true, true, true, false]);
}

#[test]
fn the_judges_verdict_counts_from_the_first_to_think_and_the_files_name_from_black() {
    let text = "Piskvorky 15x15, 11:11, 0\n8,8,0\n1,1,0\n9,8,0\n1,2,40\nA.zip\nB.zip\n-1\n1,Renju\n";
    let outcome = |name| gist(&read(&PSQ, name, text).unwrap());
    assert_eq!(outcome("a.psq"), ("A.zip v B.zip".into(), "renju".into(), "h8a1i8a2".into(), GameResult::Second));
    assert_eq!(outcome("3_0_1_1.psq").3, GameResult::First);
}

#[test]
fn a_record_that_plays_on_after_six_in_a_row_is_not_freestyle() {
    let moves = "1,8\n1,1\n2,8\n3,1\n3,8\n5,1\n5,8\n7,1\n6,8\n9,1\n4,8\n11,1\n";
    assert_eq!(
        gist(&read(&PSQ, "a.psq", &format!("Piskvorky 15x15, 1:1, 1\n{moves}Ada\nBo\n15")).unwrap()).0,
        "Bo v Ada"
    );
    let record = read(&REC, "a.rec", &format!("Ada\nBo\n{moves}15")).unwrap();
    assert_eq!((gist(&record).1, record.verdict.result), ("standard".into(), GameResult::Second));
}

#[test]
fn a_record_that_cannot_be_replayed_is_skipped_with_its_line() {
    for (format, text, line, cause) in [
        (&PSQ, "Piskvorky 15x15, 1:1, 0\n8,8,0\n\n8,8,0\n", 4, "there is a stone on it"),
        (&PSQ, "Piskvorky 15x15, 1:1, 0\n8,8,0\n16,1,0\n", 3, "off the board"),
        (&PSQ, "Piskvorky 15x15, 1:1, 0\n8,8,0\n8;9,0\n7,7,0\n6,6,0\nA\nB\n0", 3, "no move"),
        (&PSQ, "Piskvorky 15x20, 1:1, 0\n", 1, "square"),
        (&PSQ, "Piskvorky 40x40, 1:1, 0\n", 1, "outside 5 to 26"),
        (&PSQ, "8,8,0\n", 1, "begins with"),
        (&SGF, "(;GM[1]SZ[19];B[dd])", 1, "another game"),
        (&SGF, "(;GM[4]C[two\nlines];B[hh]\n;B[ii])", 3, "White's turn"),
        (&SGF, "(;GM[4];B[hh]\n;W[])", 2, "no pass"),
        (&SGF, "\n(;GM[4];B[hh];W[i", 2, "middle of this game"),
    ] {
        let skipped = read(format, "a", text).err().unwrap();
        assert!(skipped.line == line && skipped.why.contains(cause), "{text}: {skipped:?}");
    }
}

#[test]
fn sgf_gives_its_main_line_set_up_stones_and_comments() {
    let text = r"Sent by mail (sorry) (;GM[4]RU[4]PB[Å \] \\]PW[王]RE[Draw]AB[aa:ba]AW[cc];W[hh]C[why (not)?](;B[ii];W[jj])(;B[kk]))";
    let record = read(&SGF, "a", text).unwrap();
    assert_eq!(gist(&record), (r"Å ] \ v 王".into(), "renju".into(), "a1b1i9/c3h8j10 b".into(), GameResult::Draw));
    assert_eq!(record.sheet.turns[0].log, ["why (not)?"]);
    assert_eq!(read(&SGF, "a", &sgf::write(&record, &Heading::default(), None).unwrap()), Ok(record));
}

#[test]
fn a_choice_of_colour_keeps_its_comment_in_sgf() {
    use crate::analysis::variations::Tree;
    use crate::games::{Game, gomoku};

    let mut record = read(&SGF, "a", "(;GM[4])").unwrap();
    record.sheet.setup = gomoku::setup(15, gomoku::Rules::Freestyle, true);
    let mut position = Gomoku.start(&record.sheet.setup).unwrap();
    for action in ["h8", "i9", "g7", "swap", "a1"] {
        record.sheet.turns.push(crate::referee::Turn::new(position.side_to_move(), position.play(action).unwrap()));
    }
    let mut tree = Tree::of_game(&record.sheet);
    tree.notes_mut(4).comment = "Takes Black".into();
    let written = sgf::write(&record, &Heading::default(), Some(&tree)).unwrap();
    assert!(written.ends_with(";B[gg]\n;C[Takes Black]\n;W[aa])\n"), "{written}");
}

#[test]
fn stray_words_between_the_nodes_of_sgf_hide_no_move() {
    let clean = read(&SGF, "a", "(;GM[4];B[hh];W[ii])").unwrap();
    assert_eq!(read(&SGF, "a", "(;GM[4] Sent by Ada\n;B[hh] OK;W[ii])"), Ok(clean));
}

#[test]
fn what_is_written_reads_back_under_each_rule_set_and_result() {
    for rules in ["freestyle", "standard", "renju", "caro", "caro-exact"] {
        for verdict in ["-1", "0", "1", "2"] {
            let text = format!("Piskvorky 20x20, 11:11, 0\n8,8,0\n20,20,12\nAda\n봇\n-1\n{verdict},{rules}\n");
            let record = read(&PSQ, "a", &text).unwrap();
            assert_eq!(gist(&record).1, rules);
            for format in [&PSQ, &SGF] {
                let written = format.write(&record, &Heading::default(), None).unwrap().bytes;
                let again = format.read(&written.repeat(2), Path::new("a"));
                let again: Vec<_> = again.into_iter().map(|reading| reading.map(|(record, _)| record)).collect();
                assert_eq!(again, [Ok(record.clone()), Ok(record.clone())], "{}", written.escape_ascii());
            }
        }
    }
}
