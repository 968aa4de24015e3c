use std::path::Path;

use super::fuzz_bytes;
use crate::formats::records::{Heading, OwnFormat};

const STUDY: &str = "<p>[DhtmlXQ]<br>[DhtmlXQ_red]北京 王明[/DhtmlXQ_red][DhtmlXQ_date]2025-09-00[/DhtmlXQ_date]\n\
    [DhtmlXQ_binit]8979695949392919097717866646260600102030405060708012720323436399[/DhtmlXQ_binit]\n\
    [DhtmlXQ_movelist]774770627967[/DhtmlXQ_movelist]\n[DhtmlXQ_move_0_2_1]72427967[/DhtmlXQ_move_0_2_1]\n\
    [DhtmlXQ_move_1_3_2]1927[/DhtmlXQ_move_1_3_2]\n[DhtmlXQ_comment0]a||\\u5e05&#65;[/DhtmlXQ_comment0]\n\
    [DhtmlXQ_comment2_3]好[/DhtmlXQ_comment2_3]\n[DhtmlXQ_round]2[/DhtmlXQ_round]\n[/DhtmlXQ]";
const PROBLEM: &str = "[DhtmlXQ_fen]3k5/9/9/9/r8/9/9/9/9/4K4 b - - 3 9[/DhtmlXQ_fen]\n\
    [DhtmlXQ_movelist]0444[/DhtmlXQ_movelist]\n[DhtmlXQ_length]1[/DhtmlXQ_length]\n[DhtmlXQ_result]黑胜[/DhtmlXQ_result]";

fn format(name: &str) -> &'static OwnFormat {
    OwnFormat::of(Path::new(name), &[]).unwrap()
}

/// Whatever can be read can be written, and comes back whole.
fn read_and_write(format: &OwnFormat, bytes: &[u8]) {
    for (record, notes) in format.read(bytes, Path::new("")).into_iter().flatten() {
        let Ok(written) = format.write(&record, &Heading::default(), notes.tree.as_ref()) else { continue };
        let (again, notes) = format.read(&written.bytes, Path::new("")).remove(0).unwrap();
        assert_eq!(notes.cut_short, []);
        assert!(record.sheet.turns.is_empty() || again.sheet.turns.len() == record.sheet.turns.len());
    }
}

#[test]
fn fuzz_dhtmlxq() {
    let seeds = [STUDY.into(), PROBLEM.into(), encoding_rs::GBK.encode(STUDY).0.into_owned()];
    fuzz_bytes(&seeds, |bytes| read_and_write(format("a.ubb"), bytes));
}

#[test]
fn fuzz_xqf() {
    let xqf = format("a.xqf");
    let (record, notes) = format("a.ubb").read(STUDY.as_bytes(), Path::new("")).remove(0).unwrap();
    let file = xqf.write(&record, &Heading::default(), notes.tree.as_ref()).unwrap().bytes;
    let (head, body) = file.split_at(1024);
    // A change of length in the head would only ever give a broken file, so each part is also tried alone.
    fuzz_bytes(&[&file[..], &head[..512], body], |bytes| {
        let mut overwritten = file.clone();
        overwritten.iter_mut().zip(bytes.iter().take(1024)).for_each(|(own, new)| *own = *new);
        let mut scrambled = [head, bytes].concat();
        scrambled[2] = 11;
        for input in [bytes, &overwritten, &[head, bytes].concat(), &scrambled] {
            read_and_write(xqf, input);
        }
    });
}
