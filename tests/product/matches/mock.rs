//! UCI engines that answer each `go` in one way, in a position where White mates at once.

use crate::scratch::*;

const ENGINE: &str = r#"while read -r line; do echo "$line" >> "$1.heard"; case $line in
uci) printf 'id name Mock %s\nid author Nobody\n' "$1"
  printf 'option name Hash type spin default 16 min 1 max 64\noption name Ponder type check default true\nuciok\n';;
isready) echo readyok;; go*) . "./$1.go";; quit) exit;; esac; done"#;

pub const MATES: &str = "echo info depth 3 seldepth 4 score mate 1 nodes 7 nps 9 time 0 pv a1a8; echo bestmove a1a8";
/// With `-maxmoves 1`, against another of its kind or [`MATES`], Black's answer ends the game in a draw.
pub const WAITS: &str = "echo info depth 1 score cp 0; echo bestmove e1e2";
const AS_BLACK: &str =
    "case $(tail -n 3 $1.heard) in *moves?e*) echo info depth 1 score cp -900; echo bestmove h7h6;; *)";

/// `A` and `B`, and twenty openings that differ in their move number.
pub fn engines(first: &str, second: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("engine.sh", ENGINE);
    for (name, answer) in [("A", first), ("B", second)] {
        scratch.write(&format!("{name}.go"), format!("{AS_BLACK} {answer};; esac\n"));
    }
    scratch.write(
        "book.epd",
        String::from_iter((1..=20).map(|number| format!("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 {number}\n"))),
    );
    scratch
}

/// `flags` are split at spaces.
pub fn line(flags: &str) -> Vec<&str> {
    let engines =
        ["-engine", "name=A", "cmd=sh", "args=engine.sh A", "-engine", "name=B", "cmd=sh", "args=engine.sh B"];
    let usual = "-each nodes=1 -startup-ms 600000 -openings file=book.epd -maxmoves 1 -pgnout file=games.pgn";
    ["match"].into_iter().chain(engines).chain(usual.split(' ')).chain(flags.split_whitespace()).collect()
}

pub fn read(scratch: &Scratch, name: &str) -> String {
    std::fs::read_to_string(scratch.path(name)).unwrap()
}

pub fn tags(scratch: &Scratch, name: &str) -> Vec<String> {
    let start = format!("[{name} \"");
    let value = |line: &str| Some(line.strip_prefix(&start)?.strip_suffix("\"]")?.to_owned());
    read(scratch, "games.pgn").lines().filter_map(value).collect()
}

/// Each game's line of the book, from 1.
pub fn openings(scratch: &Scratch) -> Vec<u32> {
    tags(scratch, "FEN").iter().map(|fen| fen.rsplit(' ').next().unwrap().parse().unwrap()).collect()
}
