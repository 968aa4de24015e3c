//! Xiangqi and chess: `perft`, `judge`, and scripts that play them.

use serde_json::{Value, json};

use crate::scratch::{RUNTIMES, Scratch, assert_mentions, list, players, project_file};

const HOUSE_BOTS: [(&str, [&str; 2]); 2] = [("xiangqi", ["Soldier", "Advisor"]), ("chess", ["Pawn", "Knight"])];

fn league(scratch: &Scratch, game: &str, settings: &str, players: &str) -> Value {
    scratch.write("league.toml", format!("game = '{game}'\nseed = 7\n{settings}\n{players}"));
    scratch.run_league()
}

#[test]
fn perft_prints_each_move_and_then_the_leaf_count() {
    let scratch = Scratch::new();
    let printed = scratch.exits(0, &["perft", "xiangqi", "3"]).stdout;
    assert_eq!((printed.lines().count(), printed.lines().last()), (45, Some("79666")));
    assert_eq!(scratch.exits(0, &["perft", "chess", "0"]).stdout, "1\n");
    let counts = scratch.json(&["perft", "chess", "3"]);
    assert_eq!([&counts["leaves"], &counts["moves"]["e2e4"]], [8902, 600]);
    assert_mentions(&scratch.exits(1, &["perft", "alkkagi", "1"]).stderr, "no list of legal moves");
    assert_mentions(&scratch.exits(1, &["perft", "chess", "1", "--position", "8/8"]).stderr, "FEN's board");
}

#[test]
fn judge_rules_on_a_line_and_names_an_illegal_move() {
    let scratch = Scratch::new();
    let mate = scratch.json(&["judge", "chess", "f3", "e7e5", "g4", "Qh4#"]);
    assert_eq!([&mate["result"], &mate["reason"], &mate["legal"]], [&json!("second"), &json!("checkmate"), &json!([])]);
    let open = scratch.json(&["judge", "xiangqi", "H2-E2"]);
    assert_eq!((&open["result"], list(&open["legal"]).len()), (&Value::Null, 45));
    let refused = scratch.exits(1, &["judge", "chess", "e4", "e7e4"]);
    assert_mentions(&refused.stderr, "move 2 is refused: e7e4 is illegal: the pawn on e7 cannot move there");
}

#[test]
fn judge_lists_the_moves_that_would_lose_by_repetition() {
    let moves = format!("h0h9 e9e8 h9h8 e8e9 {}", "h8h9 e9e8 h9h8 e8e9 ".repeat(2));
    let mut arguments = vec!["judge", "xiangqi", "--position", "4k4/9/5a3/4r4/9/9/9/9/9/5K1R1 w"];
    arguments.extend(moves.split_whitespace());
    assert_eq!(Scratch::new().json(&arguments)["banned"], json!(["h8h9"]));
}

#[test]
fn the_searching_house_bot_wins_a_league_without_forfeits() {
    for (game, names) in HOUSE_BOTS {
        let summary = league(&Scratch::new(), game, "games_per_pair = 4", &players(&names));
        assert_eq!(summary["standings"][0]["name"], names[1]);
        assert!(summary["standings"][0]["wins"].as_u64().unwrap() >= 2, "{summary}");
        for played in list(&summary["games"]) {
            assert!(!played["detail"].as_str().unwrap().contains("forfeit"), "{played}");
        }
    }
}

#[test]
fn the_house_bots_and_the_example_of_each_guide_pass_check() {
    let scratch = Scratch::new();
    for (game, names) in HOUSE_BOTS {
        let guide = std::fs::read_to_string(project_file(&format!("docs/bots-{game}.md"))).unwrap();
        scratch.write("example.js", guide.rsplit("```js").next().unwrap().split("```").next().unwrap());
        let files = names.map(|name| project_file(&format!("bots/{game}/{}.js", name.to_lowercase())));
        for file in [&files[0], &files[1], "example.js"] {
            assert_mentions(&scratch.exits(0, &["check", file, "--game", game]).stdout, "legal turns as Black");
        }
    }
}

#[test]
fn a_bot_sees_the_board_and_forfeits_by_an_illegal_move() {
    let source = "export function decide({ state }) {
        const next = arena.simulate(state, { move: state.legalMoves[0] });
        console.log(state.board[0][4], state.board[4][0], next.turn - state.turn, next.result, state.clocks.perMove);
        return { move: state.turn < 2 ? state.legalMoves[0] : 'd4d4' };
    }";
    for runtime in RUNTIMES {
        let scratch = Scratch::new();
        scratch.write("mine.js", source);
        let entrants = format!("{}runtime = '{runtime}'\n{}", players(&["mine.js"]), players(&["Pawn"]));
        let game = scratch.show(&league(&scratch, "chess", "games_per_pair = 1", &entrants)["games"][0]);
        assert_eq!(game["reason"], "illegal-move");
        assert_mentions(game["detail"].as_str().unwrap(), "d4d4 is illegal");
        assert_mentions(&game["turns"].to_string(), "k null 1 null true");
    }
}
