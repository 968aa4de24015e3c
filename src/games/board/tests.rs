use proptest::prelude::*;
use serde_json::{Value, json};

use crate::games::checkers::Checkers;
use crate::games::chess::Chess;
use crate::games::xiangqi::Xiangqi;
use crate::games::{Game, GameResult, Position, Reason, Setup, Side, Square};

pub fn play(game: &dyn Game, setup: &Setup, moves: &str) -> Box<dyn Position> {
    let mut position = game.start(setup).unwrap();
    for action in moves.split_whitespace() {
        assert_eq!(position.ending(), None, "before {action}");
        position.play(action).unwrap();
    }
    position
}

pub fn from(fen: &str) -> Setup {
    Setup { position: Some(fen.into()), ..Setup::default() }
}

pub fn ruling(game: &dyn Game, setup: &Setup, moves: &str) -> Option<(GameResult, Reason)> {
    play(game, setup, moves).ending().map(|ending| (ending.result, ending.reason))
}

pub fn leaves(game: &dyn Game, setup: &Setup, depth: u32) -> u64 {
    game.start(setup).unwrap().as_board().unwrap().count_leaves(depth)
}

pub fn refusal(game: &dyn Game, setup: &Setup, action: &str) -> String {
    let mut position = game.start(setup).unwrap();
    let before = position.text();
    let error = position.play(action).unwrap_err();
    assert_eq!(position.text(), before);
    error.to_string()
}

#[track_caller]
pub fn assert_fen_fault(game: &dyn Game, fen: &str, wanted: &str) {
    let error = game.start(&from(fen)).err().unwrap_or_else(|| panic!("{fen} was accepted")).0;
    assert!(error.contains(wanted), "{fen}: {error}");
}

fn simulate(game: &dyn Game, caller: Side, state: &Value, action: &str) -> Value {
    let next = game.simulate(caller, &state.to_string(), &json!({ "move": action }).to_string());
    serde_json::from_str(&next.unwrap()).unwrap()
}

fn state(position: &dyn Position) -> Value {
    serde_json::from_str(&position.bot_state(Side::First)).unwrap()
}

fn any_rules() -> impl Strategy<Value = (&'static dyn Game, Setup)> {
    (0..4usize, any::<u64>()).prop_map(|(index, seed)| {
        let (game, rules): (&dyn Game, _) = [
            (&Xiangqi as &dyn Game, "ucci-league"),
            (&Chess, "standard"),
            (&Chess, "chess960"),
            (&Checkers, "english"),
        ][index];
        (game, Setup { seed, rules: Some(rules.into()), ..Setup::default() })
    })
}

#[test]
fn simulate_judges_repetition_for_its_caller() {
    let setup = Setup { settings: [("repetitions".into(), 3)].into(), ..from("4k4/9/5a3/4r4/9/9/9/9/9/5K1R1 w") };
    let mut at = state(play(&Xiangqi, &setup, "h0h9 e9e8 h9h8 e8e9").as_ref());
    for action in ["h8h9", "e9e8", "h9h8", "e8e9"] {
        at = simulate(&Xiangqi, Side::First, &at, action);
        assert_eq!(at.get("result"), Some(&Value::Null));
    }
    assert_eq!(at["bannedMoves"], json!(["h8h9"]));
    assert_eq!(simulate(&Xiangqi, Side::First, &at, "h8h9")["result"], "loss");
    assert_eq!(simulate(&Xiangqi, Side::Second, &at, "h8h9")["result"], "win");
}

#[test]
fn simulate_trusts_a_position_that_the_bot_has_set() {
    let mut at = state(play(&Chess, &Setup::default(), "Nf3 Nf6").as_ref());
    at["position"] = "k7/8/1K6/8/8/8/8/7R w - - 0 1".into();
    for at in [json!({ "position": at["position"] }), at] {
        assert_eq!(simulate(&Chess, Side::First, &at, "h1h8")["result"], "win");
    }
}

#[test]
fn only_moves_of_this_game_count_since_a_capture() {
    let count = |moves| {
        let position = play(&Chess, &from("4k3/8/8/3p4/8/8/4P3/4K3 w - - 30 40"), moves);
        position.as_board().unwrap().moves_since_capture()
    };
    assert_eq!(["", "e4 Kd7", "e4 Kd7 exd5", "e4 Kd7 exd5 Kd6"].map(count), [0, 2, 0, 1]);
}

#[test]
fn junk_is_quoted_in_one_short_line() {
    let error = refusal(&Chess, &Setup::default(), &"말\n".repeat(5000));
    assert!(error.chars().count() < 100 && !error.contains('\n'), "{error}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_view_of_a_random_game_agrees((game, setup) in any_rules(), picks in prop::collection::vec(any::<usize>(), 200)) {
        let mut position = game.start(&setup).unwrap();
        for pick in picks {
            let legal = position.legal_actions().unwrap();
            let reread = game.start(&Setup { position: Some(position.text()), ..setup.clone() }).unwrap();
            prop_assert_eq!(reread.text(), position.text());
            prop_assert_eq!(reread.legal_actions(), Some(legal.clone()));

            let board = position.as_board().unwrap();
            for action in &legal {
                prop_assert_eq!(&board.read_move(&position.describe(action)).unwrap(), action);
                prop_assert_eq!(&board.read_move(&action.to_uppercase()).unwrap(), action);
            }
            let action = &legal[pick % legal.len()];
            let mover = board.piece_at(board.path_of(action)[0]).unwrap();
            prop_assert_eq!(mover.side, position.side_to_move());
            prop_assert_eq!(board.piece_at(Square { file: 9, rank: 200 }), None);

            let mut foreseen = simulate(game, Side::First, &state(position.as_ref()), action);
            let result = foreseen.as_object_mut().unwrap().remove("result").unwrap();
            position.play(action).unwrap();
            prop_assert_eq!(&result, &json!(position.ending().map(|ending| ending.result.seen_by(Side::First))));
            if !result.is_null() {
                break;
            }
            prop_assert_eq!(foreseen, state(position.as_ref()));
        }
    }

    #[test]
    fn any_text_is_a_legal_move_or_is_refused(
        (game, setup) in any_rules(),
        texts in prop::collection::vec("[a-iBNKxO0-9=+é-]{0,6}|[a-i][0-9][a-i][0-9]q?|[0-9]{1,2}([x-][0-9]{1,2}){1,2}", 300),
    ) {
        let position = game.start(&setup).unwrap();
        for text in texts {
            match position.as_board().unwrap().read_move(&text) {
                Ok(action) => prop_assert!(position.legal_actions().unwrap().contains(&action)),
                Err(error) => prop_assert!(error.to_string().contains(&text)),
            }
        }
    }

    #[test]
    fn a_damaged_fen_is_playable_or_is_refused(
        (game, setup) in any_rules(),
        edits in prop::collection::vec((any::<usize>(), "[0-9kKpPaAqQ/ é~+-]{0,2}"), 100),
    ) {
        let whole = game.start(&setup).unwrap().text();
        for (place, text) in edits {
            let mut fen = whole.clone();
            fen.replace_range(place % whole.len()..=place % whole.len(), &text);
            match game.start(&from(&fen)) {
                Ok(position) => prop_assert!(position.as_board().unwrap().count_leaves(2) > 0),
                Err(error) => prop_assert!(error.0.contains("FEN")),
            }
        }
    }
}

#[test]
fn every_built_in_opening_is_legal_and_leads_to_a_position_of_its_own() {
    for (game, set) in crate::games::ALL.iter().filter_map(|&game| Some((game, game.opening_sets().first()?))) {
        let lines = (set.list)();
        let end = |line: &crate::games::Opening| {
            play(game, &Setup { position: line.position.clone(), ..Setup::default() }, &line.moves.join(" ")).text()
        };
        let ends: std::collections::HashSet<_> = lines.iter().map(end).collect();
        assert!(lines.len() >= 24 && ends.len() == lines.len(), "{}", game.id());
    }
}
