//! `--lang`, and the language files of the data folder.

use serde_json::Value;

use crate::scratch::*;

/// A league of one game, which the first player forfeits.
fn with_forfeit(language: &str) -> (Scratch, String) {
    let scratch = Scratch::new();
    scratch.write("bad.js", "export function decide() { return { move: 'a1a2' }; }");
    scratch.write("league.toml", format!("game = 'chess'\ngames_per_pair = 1\n{}", players(&["bad.js", "Pawn"])));
    let id = scratch.json(&["run", "league.toml", "--lang", language])["games"][0]["id"].to_string();
    (scratch, id)
}

fn detail(game: &Value) -> &str {
    game["detail"].as_str().unwrap()
}

fn keys(value: &Value) -> Vec<&String> {
    value.as_object().unwrap().keys().collect()
}

#[test]
fn a_game_played_in_one_language_reads_in_each_with_the_same_keys() {
    let (scratch, id) = with_forfeit("ko");
    let english = scratch.json(&["show", &id]);
    assert_eq!(detail(&english), "bad forfeits on turn 1: a1a2 is illegal: the rook on a1 cannot move there.");
    for (language, rook) in [("ko", "룩"), ("zh", "车"), ("nb", "tårnet")] {
        let game = scratch.json(&["show", &id, "--lang", language]);
        assert_mentions(detail(&game), rook);
        assert_eq!((keys(&game), &game["reason"]), (keys(&english), &english["reason"]));
    }
}

#[test]
fn commands_ignore_the_systems_language_and_follow_the_variable() {
    let (scratch, id) = with_forfeit("en");
    let shown = |variable: &str, value: &str| {
        let mut command = scratch.command(&["show", &id, "--json"]);
        command.env(variable, value);
        detail(&exits(0, command).json()).to_owned()
    };
    assert_mentions(&shown("LANGUAGE", "ko"), "the rook");
    assert_mentions(&shown("RINGSIDE_LANG", ""), "the rook");
    assert_mentions(&shown("RINGSIDE_LANG", "nb_NO.UTF-8"), "tårnet");
    assert_mentions(&scratch.exits(1, &["leagues", "--lang", "tlh"]).stderr, "`tlh`; give --lang en, ko, zh or nb");
}

#[test]
fn a_file_for_other_programs_is_the_same_in_each_language() {
    let (scratch, _) = with_forfeit("zh");
    for format in ["pgn", "csv"] {
        let written = |language: &str| scratch.exits(0, &["export", "league", "--format", format, "--lang", language]);
        assert_eq!(written("ko").stdout, written("en").stdout, "{format}");
    }
}

#[test]
fn one_file_adds_a_language_or_corrects_one_however_it_was_saved() {
    let (scratch, id) = with_forfeit("en");
    let file =
        "# Übersetzt\r\nbroken {\r\nverdict-forfeit-on-turn = { $player } verliert im { $turn }. Zug: { $cause }.\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    scratch.write("home/languages/de.ftl", utf16);
    scratch.write("home/languages/NB.FTL", format!("\u{feff}{file}"));
    for (language, rest) in [("de", "the rook"), ("nb", "tårnet")] {
        let printed = scratch.exits(0, &["show", &id, "--json", "--lang", language]);
        assert_mentions(detail(&printed.json()), "bad verliert im 1. Zug: ");
        assert_mentions(detail(&printed.json()), rest);
        assert_mentions(&printed.stderr, if language == "de" { "de.ftl, line 2" } else { "NB.FTL, linje 2" });
    }
}
