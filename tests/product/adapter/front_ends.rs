//! The adapter as other people's front ends use it.

use std::process::Command;

use super::*;

/// python-chess logs what it cannot read, so any warning fails the game.
const PYTHON_GAME: &str = r#"
import chess, chess.engine, json, logging, sys
class Strict(logging.Handler):
    def emit(self, record): warnings.append(record.getMessage())
warnings = []
logging.getLogger("chess.engine").addHandler(Strict(logging.WARNING))
with getattr(chess.engine.SimpleEngine, "popen_" + sys.argv[1])(sys.argv[2:], timeout=None) as engine:
    engine.configure({name: option.default for name, option in engine.options.items()
                      if option.type != "button" and not option.is_managed() and option.default is not None})
    board = chess.Board()
    while not board.is_game_over(claim_draw=True) and board.ply() < 40:
        board.push(engine.play(board, chess.engine.Limit(depth=2)).move)
    defaults = {name: option.default for name, option in engine.options.items() if option.type != "button"}
# python-chess says this to each engine that asks not to be sent the signal.
warnings = [text for text in warnings if not text.endswith("Rejecting feature sigterm=0")]
print(json.dumps({"plies": board.ply(), "warnings": warnings, "defaults": defaults}))
"#;

/// `None` without python-chess.
fn python_plays(gui: &str, rest: &[&str]) -> Option<serde_json::Value> {
    if !Command::new("python3").args(["-c", "import chess.engine"]).status().is_ok_and(|status| status.success()) {
        scratch::needs::skip("python-chess is not installed");
        return None;
    }
    let mut python = Command::new("python3");
    python.args(["-c", PYTHON_GAME, gui]).args(adapt("chess", gui, rest));
    let game = scratch::exits(0, python).json();
    assert!(game["plies"].as_u64().unwrap() > 6 && list(&game["warnings"]).is_empty(), "{game}");
    Some(game)
}

#[test]
fn python_chess_plays_fairy_max_under_uci_and_knows_each_default() {
    let Some(engine) = scratch::engine("fairymax") else { return };
    let rest = ["--engine", "xboard", "--option", "Hash=8", "--", &engine];
    let Some(game) = python_plays("uci", &rest) else { return };
    let defaults = game["defaults"].as_object().unwrap();
    assert!(defaults.values().all(|default| !default.is_null()), "{game}");
    assert_eq!([&defaults["Hash"], &defaults["Resign Threshold"]], [8, 800]);
    assert_eq!(defaults["Makruk rules"], "makruk");
}

#[test]
fn python_chess_plays_stockfish_under_xboard_and_is_offered_its_tablebases() {
    let Some(engine) = scratch::engine("stockfish") else { return };
    let Some(game) = python_plays("xboard", &["--engine", "uci", "--", &engine]) else { return };
    assert!(game["defaults"].get("egtpath syzygy").is_some(), "{game}");
}

#[test]
fn a_ucci_batch_is_worked_through_before_its_quit() {
    let (scratch, Some(engine)) = (Scratch::new(), scratch::engine("fairy-stockfish")) else { return };
    let mut front = FrontEnd::start(&scratch, &adapt_engine("xiangqi", "ucci", "uci", &[engine]));
    let searches = "position startpos\ngo depth 3\nposition startpos moves h2e2\ngo depth 3";
    let printed = front.ask(&format!("ucci\nsetoption batch true\nsetoption pruning large\n{searches}\nquit"), "bye");
    assert_eq!(printed.matches("\nbestmove ").count(), 2, "{printed}");
    assert!(!printed.contains("error"), "{printed}");
}
