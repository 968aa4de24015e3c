//! Log lines that draw on the board, from each kind of player.

use serde_json::json;

use crate::scratch::*;

#[test]
fn a_scripts_marks_are_in_its_turns_json_and_a_wrong_one_is_only_logged() {
    let body = "console.log('@point', 1, 2.5); console.log('@line 1 2 3 4 #FF8000\\n@circle 5 6 7 red');
        console.log('@text 8 9 <b>two</b> words'); console.log('@value lead', -1); console.log('@point', NaN, 2);
        if (input.state.turn > 1) throw new Error('enough');";
    for runtime in RUNTIMES {
        let game = sim(&bot(body), runtime);
        let marks = json!([
            { "kind": "point", "x": 1.0, "y": 2.5 },
            { "kind": "line", "x1": 1.0, "y1": 2.0, "x2": 3.0, "y2": 4.0, "colour": "#ff8000" },
            { "kind": "circle", "x": 5.0, "y": 6.0, "r": 7.0, "colour": "red" },
            { "kind": "text", "x": 8.0, "y": 9.0, "text": "<b>two</b> words" },
            { "kind": "value", "name": "lead", "value": -1.0 },
        ]);
        assert_eq!(game["turns"][0]["marks"], marks);
        assert_eq!(game["turns"][0]["log"][4], "@point NaN 2");
        assert_eq!(game["turns"][1]["marks"], json!([]));
        assert_eq!(game["forfeit"]["marks"], marks);
    }
}

#[cfg(unix)]
#[test]
fn an_engines_comments_and_standard_error_carry_marks_up_to_the_cap() {
    // This mark is written before the turn, so it is not kept.
    let uci = "uci) echo uciok;; isready) echo info string @point h1; echo readyok;;";
    for (game, protocol, cases) in [
        ("chess", "uci", format!("{uci} go*) think 'info string'; echo bestmove e2e4;;")),
        ("chess", "xboard", "protover*) echo feature done=1;; go) think '#'; echo move e2e4;;".into()),
        ("gomoku", "piskvork", "START*) echo OK;; BEGIN*|DONE*) think MESSAGE; echo 7,7;;".into()),
    ] {
        let scratch = Scratch::new();
        let think = r#"think() { echo "$1 chatter"; echo "$1 @point e4 red"; seq -f '@value n %g' 300 >&2; }"#;
        let script = format!("{think}\nwhile read -r line; do case $line in\n{cases}\nquit|END*) exit;;\nesac; done\n");
        scratch.write("engine.sh", script);
        let opponent = if game == "chess" { "Pawn" } else { "Pebble" };
        let settings = format!("game = '{game}'\ngames_per_pair = 1\nmax_turns = 1\nmove_time_ms = 20000");
        let engine = format!("[[players]]\ncommand = 'sh engine.sh'\nprotocol = '{protocol}'");
        scratch.write("league.toml", format!("{settings}\n{engine}\n{}", players(&[opponent])));
        let turn = &scratch.show(&scratch.run_league()["games"][0])["turns"][0];
        let marks = list(&turn["marks"]);
        assert_eq!(marks.len(), 256, "{protocol}: {turn}");
        assert_eq!(marks[0]["square"], "e4");
        assert_eq!(marks[255], json!({ "kind": "value", "name": "n", "value": 255.0 }));
        assert_eq!(list(&turn["log"]).len(), 257);
    }
}
