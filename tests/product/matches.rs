//! `match`, with the flags and the lines of cutechess-cli and fastchess.

#[cfg(unix)]
mod fastchess;
#[cfg(unix)]
mod flags;
#[cfg(unix)]
mod mock;
#[cfg(unix)]
mod resuming;

use serde_json::json;

use crate::scratch::*;

const POSITIONS: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - id \"e4\";\nrnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq -\n";

fn play(scratch: &Scratch, flags: &str) -> Printed {
    scratch.exits(0, &std::iter::once("match").chain(flags.split_whitespace()).collect::<Vec<_>>())
}

fn count(printed: &Printed, start: &str) -> usize {
    printed.stdout.lines().filter(|line| line.starts_with(start)).count()
}

#[test]
fn the_lines_have_the_shapes_that_other_tools_parse() {
    let scratch = Scratch::new();
    scratch.write("mate.epd", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n");
    scratch.write("mater.js", "export const decide = () => ({ move: 'Ra8' })");
    let flags = "-engine cmd=mater.js name=A -engine cmd=mater.js name=B -each proto=script -rounds 3 -openings file=mate.epd format=epd -sprt elo0=0 elo1=5 alpha=0.05 beta=0.05 -epdout end.epd";
    let wanted = "Started game 1 of 3 (A vs B)\nFinished game 1 (A vs B): 1-0 {White mates}\nScore of A vs B: 1 - 0 - 0  [1.000] 1\n\
        Started game 2 of 3 (B vs A)\nFinished game 2 (B vs A): 1-0 {White mates}\nScore of A vs B: 1 - 1 - 0  [0.500] 2\n\
        Started game 3 of 3 (A vs B)\nFinished game 3 (A vs B): 1-0 {White mates}\nScore of A vs B: 2 - 1 - 0  [0.667] 3\n\
        Elo difference: 120.4 +/- nan, LOS: 73.0 %, DrawRatio: 0.0 %\nSPRT: llr 0.01 (0.5%), lbound -2.94, ubound 2.94\nFinished match\n";
    assert_eq!(play(&scratch, flags).stdout, wanted);
    assert_eq!(
        std::fs::read_to_string(scratch.path("end.epd")).unwrap(),
        "R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1\n".repeat(3)
    );
    assert_eq!(scratch.json(&["resume", "A vs B"])["finished"], true);
    let like_fastchess = play(&scratch, &format!("{flags} -games 2 -repeat -output format=fastchess")).stdout;
    [
        "Elo: 0.00 +/- 0.00, nElo: 0.00 +/- 0.00",
        "Games: 6, Wins: 3, Losses: 3, Draws: 0, Points: 3.0 (50.00 %)",
        "Ptnml(0-2): [0, 0, 3, 0, 0]",
        "LLR: ",
    ]
    .iter()
    .for_each(|part| assert_mentions(&like_fastchess, part));
}

#[test]
fn what_ringside_lacks_is_refused_by_name() {
    let scratch = Scratch::new();
    for (flags, words) in [
        ("-engines", "no flag -engines"),
        ("-each tscale=0", "tscale cannot be \"0\""),
        ("-as cutechess -pgnout file=a latency=true", "latency=true works only with -as fastchess"),
        ("-resultformat Rank,Mood", "-resultformat cannot be"),
        ("-variant crazyhouse", "\"crazyhouse\""),
        ("-rounds ten", "-rounds cannot be \"ten\""),
        ("-draw movecont=3", "did you mean \"movecount\"?"),
        ("-engine cmd=x", "x needs a tc="),
    ] {
        let call = format!("match -engine cmd=a tc=1 -engine cmd=b tc=1 {flags}");
        assert_mentions(&scratch.exits(2, &call.split(' ').collect::<Vec<_>>()).stderr, words);
    }
}

#[test]
fn each_variant_and_tournament_plays() {
    let scratch = Scratch::new();
    for (variant, bot, tournament, games) in [
        ("alkkagi", "Rookie", "roundrobin", 12),
        ("checkers", "Hopper", "gauntlet -seeds 2", 8),
        ("xiangqi", "Soldier", "pyramid -reverse", 12),
        ("fischerandom", "Pawn", "swiss -rounds 2", 8),
        ("standard", "Pawn", "knockout", 18),
    ] {
        let flags = format!(
            "{} -each proto=script cmd={bot} -variant {variant} -tournament {tournament} -games 2 -maxmoves 1",
            "-engine ".repeat(4)
        );
        let printed = play(&scratch, &flags);
        assert_eq!(
            (count(&printed, "Started game"), count(&printed, "Finished game"), count(&printed, "Rank Name")),
            (games, games, 1),
            "{variant}"
        );
    }
}

/// The examples of both manuals, with Debian's engines put in. What is appended only makes them short.
#[test]
fn the_examples_in_both_manuals_run() {
    let (Some(_), Some(_), Some(_)) = (engine("stockfish"), engine("glaurung"), engine("fairymax")) else { return };
    let scratch = Scratch::new();
    scratch.write("book.epd", POSITIONS);
    scratch.write(
        "book.bin",
        [&0x463b96181691fc9c_u64.to_be_bytes()[..], &0o1434_u16.to_be_bytes(), &[0, 1, 0, 0, 0, 0]].concat(),
    );
    let entry = |name: &str, command: &str, protocol: &str| json!({ "name": name, "command": command, "protocol": protocol, "workingDirectory": "" });
    scratch.write(
        "engines.json",
        json!([
            entry("Fruit", "glaurung", "uci"),
            entry("Crafty", "fairymax", "xboard"),
            entry("Stockfish", "stockfish", "uci"),
            entry("Sloppy", "fairymax", "xboard")
        ])
        .to_string(),
    );
    for (flags, games) in [
        ("-engine cmd=fairymax -engine cmd=fairymax -each proto=xboard tc=40/60 -rounds 10", 10),
        (
            "-engine name=Atak cmd=fairymax dir=/usr/games proto=xboard -engine cmd=glaurung proto=uci option.Threads=1 -each tc=40/1:30+1",
            1,
        ),
        (
            "-engine conf=Fruit -engine conf=Crafty -engine conf=Stockfish -engine conf=Sloppy -each tc=4 book=book.bin -games 2 -rounds 10 -repeat -rounds 2",
            24,
        ),
        (
            "-engine cmd=stockfish name=Engine1 -engine cmd=glaurung name=Engine2 -openings file=book.epd format=epd order=random -each tc=60+0.6 option.Hash=64 -rounds 200 -repeat -concurrency 4 -rounds 4",
            4,
        ),
        (
            "-engine cmd=stockfish name=Engine1 option.Threads=1 nodes=2000000 -engine cmd=stockfish name=Engine2 option.Threads=2 nodes=1000000 -openings file=book.epd format=epd order=random \
          -each tc=300+5 -resign movecount=3 score=600 -draw movenumber=34 movecount=8 score=20 -sprt elo0=0 elo1=2 alpha=0.05 beta=0.05 \
          -rounds 100000 -concurrency 3 -pgnout notation=san nodes=true file=./games/sprt.pgn -rounds 2",
            2,
        ),
    ] {
        let printed = play(&scratch, &format!("{flags} -maxmoves 3 -each depth=2"));
        assert_eq!(
            (printed.stdout.matches("{Draw by adjudication}").count(), count(&printed, "Finished match")),
            (games, 1),
            "{}",
            printed.stderr
        );
    }
    let pgn = std::fs::read_to_string(scratch.path("games/sprt.pgn")).unwrap();
    ["[TimeControl \"300+5\"]", "[PlyCount \"6\"]", "[Termination \"adjudication\"]", "/2 0.", "n="]
        .iter()
        .for_each(|part| assert_mentions(&pgn, part));
    let from_book = scratch.json(&["export", "3", "--format", "json", "--turns"]);
    assert!(
        list(&from_book["games"])
            .iter()
            .all(|game| game["turns"][0]["book"] == true && game["turns"][0]["action"]["move"] == "e2e4")
    );
}

#[cfg(unix)]
#[test]
fn an_engines_manner_is_honoured() {
    let scratch = Scratch::new();
    scratch.write(
        "claimer.sh",
        "echo started >&2\nwhile read -r word rest; do case $word in\n\
        protover) echo 'feature done=1';; hello) echo greeted >&2;; quit) exit;;\n\
        go) echo '3 -900 0 10 e7e5'; [ \"$1\" = claim ] && echo '1/2-1/2 {tired}' || echo 'move e7e5';; esac; done\n",
    );
    scratch.write("book.epd", POSITIONS);
    let call = |own: &str| {
        play(
            &scratch,
            &format!(
                "-engine cmd=Pawn proto=script -engine cmd=sh name=E proto=xboard st=5 arg=claimer.sh {own} -noswap -rounds 2 -maxmoves 1 -resign movecount=1 score=500 -openings file=book.epd"
            ),
        )
    };
    assert_eq!(call("arg=claim").stdout.matches("1-0 {Black makes an invalid result claim}").count(), 2);
    assert_eq!(call("arg=claim trust").stdout.matches("1/2-1/2 {Draw by adjudication}").count(), 2);
    assert_eq!(call("").stdout.matches("1-0 {White wins by adjudication}").count(), 2);
    let printed = call("whitepov restart=on initstr=hello stderr=errors.txt -debug");
    assert!(
        printed.stdout.matches("{Draw by adjudication}").count() == 2 && printed.stdout.contains("<E(2): move e7e5")
    );
    assert_eq!(std::fs::read_to_string(scratch.path("errors.txt")).unwrap(), "started\ngreeted\n".repeat(2));
}
