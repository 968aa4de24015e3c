//! `-as fastchess`. The known values are those of fastchess 1.8.2, with the same engines.

use super::mock::*;
use crate::scratch::*;

#[test]
fn a_line_of_fastchess_plays_pairs_under_its_name_and_is_warned_of_otherwise() {
    let scratch = engines(MATES, MATES);
    let flags = "-rounds 2 -games 2 -pgnout file=games.pgn append=false";
    let printed = scratch.exits(0, &line(flags));
    assert_eq!(openings(&scratch), [1, 2, 3, 4]);
    assert_mentions(&printed.stderr, "fastchess would play each opening twice");
    assert_eq!(scratch.exits(0, &line(&format!("{flags} -as cutechess"))).stderr, "");
    for more in ["-as fastchess", "-testEnv"] {
        scratch.exits(0, &line(&format!("{flags} {more}")));
        assert_eq!((openings(&scratch), tags(&scratch, "White").concat()), (vec![1, 1, 2, 2], "ABAB".into()));
    }
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_ringside"), scratch.path("fastchess")).unwrap();
    let linked = |words: &[&str]| {
        let mut command = std::process::Command::new(scratch.path("fastchess"));
        command.current_dir(scratch.path("")).env("RINGSIDE_HOME", scratch.path("home")).args(words);
        exits(0, command).stdout
    };
    assert_mentions(&linked(&line("")[1..]), "Ptnml(0-2): [0, 0, 2, 0, 0]");
    assert_eq!(linked(&["--version"]), concat!("ringside ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn a_seed_gives_fastchesss_order_of_openings() {
    let scratch = engines(MATES, MATES);
    let flags =
        "-as fastchess -games 1 -rounds 6 -srand 18446744073709551557 -openings file=book.epd order=random start=17";
    scratch.exits(0, &line(flags));
    assert_eq!(openings(&scratch), [8, 17, 16, 18, 11, 1]);
}

#[test]
fn a_test_ends_with_the_pair_that_decides_it() {
    let scratch = engines(MATES, WAITS);
    let printed = scratch.exits(0, &line("-as fastchess -rounds 500 -sprt elo0=0 elo1=100 alpha=0.05 beta=0.05"));
    for known in [
        "Elo: 190.85 +/- 0.00, nElo: inf",
        "Games: 30, Wins: 15, Losses: 0, Draws: 15, Points: 22.5 (75.00 %)\nPtnml(0-2): [0, 0, 0, 15, 0]",
        "LLR: 3.15 (106.9%) (-2.94, 2.94) [0.00, 100.00]",
        "SPRT ([0.00, 100.00]) completed - H1 was accepted\nFinished match\n",
    ] {
        assert_mentions(&printed.stdout, known);
    }
    assert_eq!(openings(&scratch).len(), 30);
    assert_eq!(scratch.json(&["resume", "A vs B"])["finished"], true);
}

#[test]
fn fishtests_line_gives_whole_pairs_a_checksum_and_no_nan() {
    let scratch = engines(MATES, MATES);
    scratch.write("games.pgn", "[Event \"Earlier\"]\n\n*\n\n");
    let flags = "-testEnv -recover -repeat -games 2 -rounds 3 -ratinginterval 1 -scoreinterval 1 -autosaveinterval 0 \
        -report penta=true -crc32 pgn=true -variant standard -concurrency 2 -check-mate-pvs -each proto=uci";
    let printed = scratch.exits(0, &line(flags)).stdout;
    let after = |start: &'static str| Vec::from_iter(printed.lines().filter_map(move |line| line.strip_prefix(start)));
    assert_eq!(Vec::from_iter(after("Games: ").iter().map(|rest| &rest[..2])), ["2,", "4,", "6,"]);
    let sum = crc32fast::hash(read(&scratch, "games.pgn").as_bytes());
    assert_eq!(after("File games.pgn has CRC32: ")[5], format!("{sum:#x}"));
    assert_eq!(after("Results of ")[2], "A vs B (1 nodes, NULL, 16MB, book.epd):");
    // OpenBench stops reading at an empty line.
    assert!(!printed.contains("nan") && !printed.trim_end().contains("\n\n"), "{printed}");
    let old = scratch.exits(0, &line("-output format=fastchess -rounds 3 -repeat -ratinginterval 1")).stdout;
    assert!(!old.contains("Games: 1") && !old.contains("Games: 3") && old.contains("Games: 2"), "{old}");
}

#[test]
fn the_pgn_has_the_last_exact_score_and_no_comment_stands_alone() {
    let answer = MATES.replace("; ", "; echo info depth 4 score cp 5 upperbound; echo info string pgncomment {x}; ");
    let scratch = engines(&answer, "echo bestmove a1b2");
    let flags =
        "-rounds 1 -pgnout file=games.pgn seldepth=true nodes=true nps=true match_line=^info.string.pgncomment -epdout";
    let printed = scratch.exits(0, &line(&format!("{flags} file=ends.epd"))).stdout;
    assert_mentions(
        &printed,
        "Warning; Illegal move a1b2 played by B\nFinished game 2 (B vs A): 0-1 {White makes an illegal move}",
    );
    let pgn = read(&scratch, "games.pgn");
    assert_mentions(&pgn, "\n\n1. Ra8# {+M1/3 ");
    assert_mentions(&pgn, "s, n=7, sd=4, nps=9, line=\"info string pgncomment (x)\", White mates}\n1-0\n\n[Event");
    assert!(pgn.ends_with("]\n\n0-1\n\n"), "{pgn}");
    assert_eq!(tags(&scratch, "Termination"), ["normal", "illegal move"]);
    assert_eq!([tags(&scratch, "Round"), tags(&scratch, "EngineWhiteName")], [["1", "1"], ["Mock A", "Mock B"]]);
    assert!(read(&scratch, "ends.epd").starts_with("R5k1/5ppp/8/8/8/8/8/4K3 b - - hmvc 1; fmvn 1;\n"));
}

#[test]
fn warnings_have_fastchesss_words_and_strict_stops_at_the_first() {
    let scratch = engines("echo info depth 1 score mate 2 pv a1a7; echo bestmove a1a8", MATES);
    let printed =
        scratch.exits(0, &line("-testEnv -check-mate-pvs -rounds 1 -each option.Hash=65 option.Mood=1")).stdout;
    for wanted in [
        "Warning; A doesn't have option Mood\n",
        "Warning; Invalid value for option Hash; 65\n",
        "Warning; Incomplete mating PV - from A :: Info; info depth 1 score mate 2 pv a1a7 :: Position; fen 6k1/",
        "Warning; Bestmove does not match beginning of last PV - move a1a8 from A :: ",
    ] {
        assert_mentions(&printed, wanted);
    }
    let printed = scratch.exits(1, &line("-strict")).stdout;
    assert!(printed.contains("Tournament was interrupted") && !printed.contains("game 2"), "{printed}");
}

#[test]
fn an_engine_gets_its_options_for_each_game_and_its_increment_from_the_first_move() {
    let scratch = engines(MATES, MATES);
    scratch.exits(0, &line("-as fastchess -rounds 1 -each option.Hash=2 tc=600+1"));
    let heard = read(&scratch, "A.heard");
    assert_eq!(heard.matches("setoption name Hash value 2\nucinewgame\n").count(), 2, "{heard}");
    assert_mentions(&heard, "go wtime 601000 btime 601000 winc 1000 binc 1000 nodes 1\n");
}

#[test]
fn a_crash_ends_the_match_unless_it_may_recover() {
    let scratch = engines(MATES, "exit 3");
    let printed = scratch.exits(1, &line("-as fastchess")).stdout;
    assert!(printed.contains("0-1 {White disconnects}") && !printed.contains("game 3"), "{printed}");
    let printed = scratch.exits(0, &line("-as fastchess -recover")).stdout;
    assert_mentions(&printed, "\nPlayer: B\n  Timeouts: 0\n  Crashed: 2\n\nFinished match\n");
}

#[test]
fn a_base_that_cannot_start_stops_the_test() {
    let scratch = engines(MATES, MATES);
    for base in
        ["cmd=false", "cmd=false proto=xboard", "cmd=false -as fastchess", "cmd=sh arg=absent.sh -testEnv -recover"]
    {
        let flags = format!(
            "match -engine cmd=Pawn proto=script -engine name=Base {base} -each st=600 -rounds 99 -sprt elo0=0 elo1=500"
        );
        let printed = scratch.exits(1, &flags.split(' ').collect::<Vec<_>>());
        let all = printed.stdout + &printed.stderr;
        assert!(all.contains("Base cannot start") || all.contains("Fatal; Base engine startup failure"), "{all}");
        assert!(!all.contains("accepted") && !all.contains("Finished game"), "{all}");
    }
}
