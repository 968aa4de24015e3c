//! The rarer flags of the two manuals.

use std::io::{Read, Write};

use super::mock::*;
use crate::scratch::*;

#[test]
fn each_spelling_of_a_clock_reaches_the_engine() {
    for (clock, heard) in [
        ("tc=0/500+0.1", "go wtime 500000 btime 500000 winc 100 binc 100 "),
        ("tc=inf/100+1", "go wtime 100000 btime 100000 winc 1000 binc 1000 "),
        ("tc=0+100", "go wtime 100000 btime 100000 winc 100000 binc 100000 "),
        ("st=100s", "go movetime 100000 "),
        ("debug", "uci\ndebug on\n"),
    ] {
        let scratch = engines(MATES, MATES);
        scratch.exits(0, &line(&format!("-games 1 -rounds 1 -each {clock}")));
        assert_mentions(&read(&scratch, "A.heard"), heard);
    }
}

#[test]
fn fastchesss_switches_do_what_they_say() {
    let scratch = engines(MATES, MATES);
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    packed.write_all(read(&scratch, "book.epd").as_bytes()).unwrap();
    scratch.write("book.epd.gz", packed.finish().unwrap());
    let flags = "-concurrency -1 -scoreinterval 0 -output format=cutechess -randomseed -show-latency -ping-ms 600000 \
        -pgnout file=games.pgn latency=true notation=lan -log file=log compress=true engine=true -openings file=book.epd.gz";
    let printed = scratch.exits(0, &line(flags));
    assert_eq!(printed.stdout.matches("Score of A vs B: ").count(), 1, "{}", printed.stdout);
    assert_eq!(printed.stderr.matches(" latency: ").count(), 4);
    ["1. Ra1a8# {", "s, latency="].iter().for_each(|part| assert_mentions(&read(&scratch, "games.pgn"), part));
    let mut files = std::fs::read_dir(scratch.path("")).unwrap().map(|item| item.unwrap());
    let log = files.find(|file| file.file_name().to_string_lossy().starts_with("log2")).unwrap();
    let mut text = String::new();
    flate2::read::GzDecoder::new(std::fs::File::open(log.path()).unwrap()).read_to_string(&mut text).unwrap();
    assert_mentions(&text, "<B(4): bestmove a1a8");
}

#[test]
fn an_engine_that_never_gets_ready_stalls_after_the_time_that_it_was_given() {
    let scratch = engines(MATES, MATES);
    scratch.write("engine.sh", read(&scratch, "engine.sh").replace("echo readyok", ":"));
    let printed = scratch.exits(1, &line("-ucinewgame-ms 50 -each tscale=2"));
    assert_mentions(&printed.stdout, "0-1 {White's connection stalls}");
    assert_mentions(&printed.stderr, "no readyok within 0.1 s");
}

#[cfg(target_os = "linux")]
#[test]
fn affinity_pins_an_engine_to_one_core() {
    let scratch = engines(&format!("nproc > cores; {MATES}"), MATES);
    let mut command = scratch.command(&line("-use-affinity -rounds 1"));
    command.env_remove("OMP_NUM_THREADS");
    exits(0, command);
    assert_eq!(read(&scratch, "cores"), "1\n");
    assert_mentions(&scratch.exits(1, &line("-use-affinity 99999")).stderr, "the cores that Ringside may use");
}

#[test]
fn cute_chess_prints_outcomes_and_the_chosen_columns() {
    let scratch = engines(MATES, "echo bestmove a1b2");
    let flags =
        "-engine cmd=sh arg=engine.sh arg=A name=C -games 2 -outcomeinterval 6 -resultformat minimal,W,bW,Illegal";
    let printed = scratch.exits(0, &line(flags)).stdout;
    assert_mentions(&printed, "Player: B\n   \"Loss: White makes an illegal move\": 2\n   \"Loss: White mates\": 2\n");
    let rows = Vec::from_iter(printed.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")));
    assert_mentions(&rows.join("\n"), "Rank Name Wins bW Illegal\n1 A 3 1 0\n2 C 3 1 0\n3 B 0 0 2\n");
    assert_mentions(&scratch.exits(0, &["match", "-resultformat", "help"]).stdout, "ordo: Rank,Name,Elo,Points");
}

#[test]
fn an_empty_folder_of_tables_does_no_harm_and_a_name_makes_no_verdict_the_tables() {
    let scratch = engines(WAITS, WAITS);
    scratch.write("tables/KQvK.rtbw", [0; 80]);
    scratch.write("empty/readme.txt", "");
    let flags = "-each name=SF-Syzygy -rounds 1 -games 1 -resign movecount=1 score=500 -tb";
    for more in ["empty:tables:", "empty;tables -tbadjudicate DRAW"] {
        assert_mentions(
            &scratch.exits(0, &line(&format!("{flags} {more}"))).stdout,
            "1-0 {White wins by adjudication}",
        );
    }
    assert_mentions(&scratch.exits(1, &line(&format!("{flags} empty"))).stderr, "holds no Syzygy table");
}
