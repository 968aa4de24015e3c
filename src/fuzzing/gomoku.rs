use std::path::Path;

use super::fuzz;
use crate::formats::records::{Heading, OwnFormat};

#[test]
fn fuzz_gomoku() {
    super::positions::fuzz_game(
        "gomoku",
        &["\nh8\ni9\nswap\nZ26", "0,0, 1,-1, -7,7\ng7", "f8g8h6h7/e8 b\nh8", "h8i9g7\na1"],
    );
}

#[test]
fn fuzz_gomoku_records() {
    let seeds = [
        "Piskvorky 15x15, 11:11, 1\n8,2,0\n9,2,0\n8,3,15256\nA.zip\nB.zip\n-1\n2,Renju\n",
        "Ada\nBo\n0,0,5\n19,19,7\n15\n",
        "(;FF[4]GM[4]SZ[15:15]RU[4]PB[A\\]]RE[B+1]AB[aa:bb]AW[cc];W[hh]C[153ms](;B[ii]C[x])(;B[jj]))",
    ];
    fuzz(&seeds, |text| {
        for file in ["1_2_3_1.psq", "a.rec", "a.sgf"].map(Path::new) {
            let format = OwnFormat::of_file(file).unwrap();
            for (record, _) in format.read(text.as_bytes(), file).into_iter().flatten() {
                let end = record.sheet.end().unwrap().text();
                let Ok(written) = format.write(&record, &Heading::default(), None) else { continue };
                let (again, _) = format.read(&written.bytes, file).remove(0).unwrap();
                assert_eq!(
                    again.sheet.end().unwrap().as_board().unwrap().move_numbers().len(),
                    record.sheet.turns.len(),
                    "{end}"
                );
            }
        }
    });
}

#[test]
fn fuzz_gomoku_variations() {
    let seed =
        "(;GM[4]AB[aa]C[Start];W[hh]TE[1]C[9ms](;B[ii]C[x](;)(;W[kk]NAG[140]))(;B[jj]GB[2](;W[hh])(;W[ab]AW[cc])))";
    let file = Path::new("a.sgf");
    let sgf = OwnFormat::of_file(file).unwrap();
    fuzz(&[seed], |text| {
        for (record, annotations) in sgf.read(text.as_bytes(), file).into_iter().flatten() {
            let written = sgf.write(&record, &Heading::default(), annotations.tree.as_ref()).unwrap().bytes;
            let (again, notes) = sgf.read(&written, file).remove(0).unwrap();
            assert_eq!(
                (again.sheet.turns.len(), notes.cut_short),
                (record.sheet.turns.len(), vec![]),
                "{}",
                written.escape_ascii()
            );
        }
    });
}
