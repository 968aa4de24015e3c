//! `config.json`.

use serde_json::Value;

use super::mock::*;
use crate::scratch::*;

fn edit_config(scratch: &Scratch, edit: impl FnOnce(&mut Value)) {
    let mut config = serde_json::from_str(&read(scratch, "config.json")).unwrap();
    edit(&mut config);
    scratch.write("config.json", config.to_string());
}

#[test]
fn a_stopped_match_goes_on_in_its_league_even_from_a_file_that_is_behind() {
    let scratch = engines(MATES, &format!("[ -e once ] || {{ touch once; exit 3; }}; {WAITS}"));
    let flags = "-as fastchess -rounds 3 -each option.Hash=2 tscale=2 tc=40/600+1 -draw movenumber=90 -pgnout file=games.pgn append=false";
    assert_mentions(&scratch.exits(1, &line(flags)).stdout, "run: ringside match -config file=config.json");
    edit_config(&scratch, |config| config["stats"] = Value::Null);
    for _ in 0..2 {
        let printed = scratch.exits(0, &["match", "-config", "file=config.json"]).stdout;
        assert_mentions(&printed, "Games: 6, Wins: 4, Losses: 0, Draws: 2");
        assert_eq!(openings(&scratch), [1, 1, 2, 2, 3, 3]);
    }
    assert_eq!(list(&scratch.json(&["leagues"])).len(), 1);
}

#[test]
fn a_file_from_elsewhere_is_carried_on_from_its_sums() {
    let scratch = engines(MATES, WAITS);
    let test = "-sprt elo0=0 elo1=5 alpha=0.05 beta=0.05";
    let whole = scratch.exits(0, &line(&format!("-as fastchess -rounds 3 {test} -pgnout file=whole.pgn"))).stdout;
    scratch.exits(0, &line(&format!("-as fastchess -rounds 1 {test}")));
    edit_config(&scratch, |config| config["ringside"] = Value::Null);
    let rest = scratch.exits(0, &["match", "-config", "file=config.json", "-rounds", "3"]).stdout;
    let from_third_game =
        |text: &str| text[text.find("Started game 3 of 6").unwrap()..text.find("Total").unwrap()].to_owned();
    assert_eq!(from_third_game(&rest), from_third_game(&whole));
    assert_eq!((openings(&scratch), tags(&scratch, "Round").concat()), (vec![1, 1, 2, 2, 3, 3], "112233".into()));
    let anew = scratch.exits(0, &["match", "-config", "file=config.json", "stats=false", "outname=other.json"]).stdout;
    assert!(anew.starts_with("Started game 1 of 6") && scratch.path("other.json").exists(), "{anew}");
    scratch.write("config.json", "{\"engines\": [");
    assert_mentions(&scratch.exits(1, &["match", "-config", "file=config.json"]).stderr, "config.json: EOF");
}

#[test]
fn numbers_that_another_program_wrote_with_a_point_or_as_text_read_the_same() {
    let scratch = engines(MATES, WAITS);
    scratch.exits(0, &line("-as fastchess -rounds 1"));
    edit_config(&scratch, |config| {
        config["ringside"] = Value::Null;
        config["variant"] = 0.0.into();
        config["rounds"] = 2.0.into();
        config["stats"]["A vs B"]["wins"] = "1".into();
    });
    let printed = scratch.exits(0, &["match", "-config", "file=config.json"]).stdout;
    assert_mentions(&printed, "Games: 4, Wins: 2, Losses: 0, Draws: 2");
}
