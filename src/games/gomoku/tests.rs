use super::*;
use crate::games::{Game, GameResult, Reason, Side};

fn at(rules: Rules, position: &str) -> Box<dyn Position> {
    Gomoku.start(&Setup { position: Some(position.into()), ..setup(15, rules, false) }).unwrap()
}

fn after(mut position: Box<dyn Position>, moves: &str) -> Box<dyn Position> {
    moves.split_whitespace().for_each(|action| drop(position.play(action).unwrap()));
    position
}

fn outcome(position: &dyn Position) -> Option<(GameResult, Reason)> {
    position.ending().map(|ending| (ending.result, ending.reason))
}

/// The positions and their rulings are model-labelled. Gomocup's judge agrees with each.
#[test]
fn renju_forbids_black_exactly_its_fouls() {
    for (stones, action, ruling) in [
        ("f8g8h6h7/", "h8", "double three"),
        ("e8g8h5h7/", "h8", "double three"),
        ("f8g8h6h7/e8", "h8", "legal"),
        ("f8g8h6h7/d8", "h8", "double three"),
        ("f8g8h6h7/d8j8", "h8", "legal"),
        ("c8f8g8k8h6h7/", "h8", "legal"),
        ("a1b1c2c3/", "c1", "legal"),
        ("e8f8g8h6h7/", "h8", "legal"),
        ("e8f8g8h6h7f6g7/", "h8", "double three"),
        ("e8f8g8h5h6h7/d8h4", "h8", "double four"),
        ("e8g8i8k8/", "h8", "double four"),
        ("e8f8i8k8l8/", "h8", "double four"),
        ("d8e8f8j8k8l8/", "h8", "double four"),
        ("e8f8g8j8h5h6h7/d8", "h8", "legal"),
        ("e8f8g8i8j8/", "h8", "overline"),
        ("d8e8f8g8h5h6h7h9h10/", "h8", "has a row"),
        ("d8e8f8g8h6h7f6g7/", "h8", "has a row"),
        ("e6e7g4g6h4i6/", "g5", "legal"),
        ("k9l5l6l7l9n6n8/", "m7", "legal"),
        ("e6f7g9h7i7i8i9k6/", "j9", "double three"),
    ] {
        let before = at(Rules::Renju, &format!("{stones} b"));
        let is_banned = before.as_board().unwrap().banned_moves().contains(&action.into());
        let ending = after(before, action).ending();
        let said = ending.as_ref().map_or("legal".into(), |ending| ending.cause.to_string());
        assert!(said.contains(ruling), "{stones} {action}: {said}");
        assert_eq!(is_banned, ending.is_some_and(|ending| ending.reason == Reason::ForbiddenMove), "{stones}");
    }
}

/// From Gomocup 2023.
#[test]
fn black_loses_when_its_only_block_is_forbidden() {
    let game =
        "h2i2g2f2i6i5i3h6j4k5g5l5j5h4j6j3k4g3e1h7h5j7m4l4h3k6l3m2f1i4i7i8h9k8g1h1j9l8d1c1j8k9k7m7j10o5n6l6l7o9n8m5";
    let position = at(Rules::Renju, game);
    assert_eq!(position.as_board().unwrap().banned_moves(), ["n5"]);
    let end = after(position, "n5");
    assert_eq!(outcome(&*end), Some((GameResult::Second, Reason::ForbiddenMove)));
    assert_eq!(end.as_board().unwrap().deciding_rows().len(), 2);
}

#[test]
fn each_rule_set_has_its_own_idea_of_a_winning_row() {
    use Rules::*;
    let all = [Freestyle, Standard, Renju, Caro, CaroExact];
    for (position, winning) in [
        ("b1c1d1f1/ b", &all[..]),
        ("b1c1d1f1g1/ b", &[Freestyle, Caro]),
        ("/b1c1d1f1g1 w", &[Freestyle, Renju, Caro]),
        ("b1c1d1f1/a1g1 b", &[Freestyle, Standard, Renju]),
        ("a1b1c1d1/f1 b", &all),
        ("b1c1d1f1/a1h1 b", &all),
        ("b1c1d1f1g1/a1h1 b", &[Freestyle, Caro]),
        ("b1c1d1f1g1e2e3e4e5/ b", &all),
    ] {
        let wins =
            |&rules: &Rules| outcome(&*after(at(rules, position), "e1")).is_some_and(|(_, why)| why == Reason::Five);
        assert_eq!(Vec::from_iter(all.into_iter().filter(wins)), winning, "{position}");
    }
}

#[test]
fn a_full_board_is_a_draw_and_renju_stops_25_stones_before() {
    for (size, rules, stones) in [(5, Rules::Renju, 25), (15, Rules::Freestyle, 225), (15, Rules::Renju, 200)] {
        let points = (0..size).flat_map(|y| (0..size).map(move |x| Point { x, y })).take(stones);
        // Pairs that shift by two from row to row never make more than two in any line.
        let all =
            Vec::from_iter(points.map(|point| (point, if (point.x / 2 + point.y) % 2 == 0 { BLACK } else { WHITE })));
        let ended = |stones: &[(Point, Colour)]| Board::empty(size, rules, false).set_up(stones, WHITE).finish;
        assert_eq!((ended(&all[1..]), ended(&all)), (None, Some(board::Finish::Full)));
    }
}

#[test]
fn swap2_gives_each_player_the_colour_that_was_chosen() {
    use Side::{First, Second};
    let start = || Gomoku.start(&setup(15, Rules::Standard, true)).unwrap();
    for (moves, to_move, black) in [
        ("h8 i9", First, None),
        ("h8 i9 g7", Second, None),
        ("h8 i9 g7 swap", First, Some(Second)),
        ("h8 i9 g7 a1", First, Some(First)),
        ("h8 i9 g7 two a1", Second, None),
        ("h8 i9 g7 two a1 b3", First, None),
        ("h8 i9 g7 two a1 b3 swap", Second, Some(First)),
        ("h8 i9 g7 two a1 b3 c5", Second, Some(Second)),
    ] {
        let played = after(start(), moves);
        let read_back = Gomoku.start(&Setup { position: Some(played.text()), ..setup(15, Rules::Standard, true) });
        for position in [played, read_back.unwrap()] {
            let has_black = Side::BOTH.into_iter().find(|&side| position.colour_of(side) == Some(BLACK));
            assert_eq!((position.side_to_move(), has_black), (to_move, black), "{moves}");
        }
    }
    let won = after(start(), "h8 a1 h9 swap a3 h10 a5 h11 a7 h12");
    assert_eq!(outcome(&*won), Some((GameResult::Second, Reason::Five)));
    assert!(after(start(), "h8 i9 g7 two a1 b3").play("two").is_err() && start().play("swap").is_err());
}

#[test]
fn positions_read_as_people_and_gomocup_write_them() {
    for text in ["h8i9g7", " H8 I9, g7", "0,0, 1,1, -1,-1", "0,0,1,1,-1,-1,"] {
        assert_eq!(at(Rules::Freestyle, text).text(), "h8i9g7", "{text}");
    }
    for (text, cause) in [
        ("h8h8", "there is a stone on it"),
        ("p1", "off the board of 15 by 15"),
        ("a0", "off the board"),
        ("8,-3", "8,-3 is illegal: it is off the board"),
        ("0,0,1", "second number"),
        ("h8/h8 b", "two stones on h8"),
        ("h8/i9", "b or w"),
        ("a1b1a2b2a3b3a4b4a5b5", "over before b5"),
        ("八", "is not a move"),
    ] {
        let refusal = Gomoku.start(&Setup { position: Some(text.into()), ..Setup::default() }).err().unwrap();
        assert!(refusal.to_string().contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn the_26_openings_fit_the_smallest_board_and_the_largest() {
    for size in [5, 26] {
        let start =
            |opening: crate::games::Opening| Setup { position: opening.position, ..setup(size, Rules::Renju, false) };
        let openings = (openings::THREE_STONES.list)().into_iter();
        let texts = std::collections::HashSet::<String>::from_iter(
            openings.map(|one| Gomoku.start(&start(one)).unwrap().text()),
        );
        assert_eq!(texts.len(), 26);
    }
}

#[test]
fn a_bot_sees_rows_from_the_top_and_can_simulate_a_win() {
    let state = at(Rules::Renju, "a1c2a2c3a3c4a4c5").bot_state(Side::First);
    let seen: serde_json::Value = serde_json::from_str(&state).unwrap();
    assert_eq!(
        [&seen["board"][0][0], &seen["board"][1][2], &seen["myStone"], &seen["rules"]],
        ["S", "s", "S", "renju"]
    );
    let next = Gomoku.simulate(Side::First, &state, r#"{"move":"a5"}"#).unwrap();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&next).unwrap()["result"], "win");
}
