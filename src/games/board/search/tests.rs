use super::{Estimate, Finding, Work};
use crate::games::board::tests::{from, play};
use crate::games::checkers::Checkers;
use crate::games::chess::Chess;
use crate::games::gomoku::{self, Gomoku, Rules};
use crate::games::random::{Random, Stream};
use crate::games::xiangqi::Xiangqi;
use crate::games::{Game, Position, Setup};

const LITTLE: Work = Work::Nominal { ms: 8 };

fn search(position: &dyn Position, lines: usize, work: Work) -> Vec<Finding> {
    let mut lookahead = position.as_board().unwrap().lookahead(work);
    std::iter::from_fn(|| lookahead.deepen(lines, &|| false)).last().unwrap()
}

fn best(game: &dyn Game, setup: &Setup, moves: &str) -> (String, Estimate) {
    let finding = search(&*play(game, setup, moves), 1, LITTLE).remove(0);
    (finding.actions[0].clone(), finding.estimate)
}

/// The best, and then `action`.
fn weigh(position: &dyn Position, action: &str, work: Work) -> [Estimate; 2] {
    let mut lookahead = position.as_board().unwrap().lookahead(work);
    let best = std::iter::from_fn(|| lookahead.deepen(1, &|| false)).last().unwrap();
    [best[0].estimate, lookahead.weigh(action, &|| false).unwrap().estimate]
}

fn score(estimate: Estimate) -> i32 {
    match estimate {
        Estimate::Hundredths(score) => score,
        Estimate::WinsIn(_) => 10_000,
        Estimate::LosesIn(_) => -10_000,
    }
}

fn stones(rules: Rules, position: &str) -> Setup {
    Setup { position: Some(position.into()), ..gomoku::setup(15, rules, false) }
}

#[test]
fn a_short_win_is_found_with_its_distance_and_its_line_ends_the_game() {
    for (game, setup, first, moves) in [
        (&Chess as &dyn Game, from("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), Some("a1a8"), 1),
        (&Chess, from("5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1"), Some("d5g8"), 2),
        (&Chess, from("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"), Some("a1a6"), 2),
        (&Xiangqi, from("4k4/R8/9/9/9/9/9/9/9/3K3R1 w"), None, 1),
        (&Checkers, from("W:W24,32:B10,19"), Some("24x15x6"), 1),
        (&Gomoku, stones(Rules::Freestyle, "g8h8i8/a1c1e1 b"), None, 2),
        (&Gomoku, stones(Rules::Standard, "e8f8g8h6h7/d8a1c1e1o15 b"), Some("h8"), 3),
    ] {
        let mut position = game.start(&setup).unwrap();
        let winner = position.side_to_move();
        let finding = search(&*position, 1, LITTLE).remove(0);
        assert_eq!(finding.estimate, Estimate::WinsIn(moves), "{setup:?}: {finding:?}");
        assert!(first.is_none_or(|first| finding.actions[0] == first), "{finding:?}");
        finding.actions.iter().for_each(|action| drop(position.play(action).unwrap()));
        assert_eq!(position.ending().unwrap().result.winner(), Some(winner));
    }
}

#[test]
fn a_piece_that_hangs_is_taken_and_a_move_that_hangs_one_is_seen() {
    assert_eq!(best(&Chess, &Setup::default(), "e4 d5 exd5 Qxd5 Nc3 a6").0, "c3d5");
    assert_eq!(best(&Xiangqi, &Setup::default(), "h2e2 h9g7 e2e6").0, "g7e6");
    for (game, setup, moves, blunder) in [
        (&Chess as &dyn Game, Setup::default(), "e4 e5 Nf3", "d8h4"),
        (&Xiangqi, Setup::default(), "h2e2 h9g7", "e2e6"),
        (&Checkers, from("B:W22,25,26,29,30:B1,2,3,4,14"), "", "14-18"),
        (&Gomoku, Setup::default(), "h8 a1 i8 a3 j8", "a5"),
    ] {
        let [best, played] = weigh(&*play(game, &setup, moves), blunder, LITTLE).map(score);
        assert!(best - played > 180, "{blunder}: {best} against {played}");
    }
}

#[test]
fn no_early_move_of_a_built_in_opening_looks_like_a_blunder() {
    for game in [&Chess as &dyn Game, &Xiangqi] {
        let openings = (game.opening_sets()[0].list)();
        let starts = openings.iter().flat_map(|opening| (1..=6).map(|plies| &opening.moves[..plies]));
        for start in starts.collect::<std::collections::BTreeSet<_>>() {
            let (action, earlier) = start.split_last().unwrap();
            let position = play(game, &Setup::default(), &earlier.join(" "));
            let [best, played] = weigh(&*position, action, Work::Nominal { ms: 2 }).map(score);
            // Even with a tenth of a quick look. In a level game, a blunder loses more than 150.
            assert!(best - played < 150 && best.abs() < 150, "{start:?}: {best} against {played}");
        }
    }
}

#[test]
fn repetitions_count_with_the_past_of_the_game() {
    let lost = from("6k1/8/8/8/8/8/q7/6NK w - - 0 1");
    assert!(score(best(&Chess, &lost, "Nf3 Kh8 Ng1 Kg8").1) < -300);
    let drawn = best(&Chess, &lost, "Nf3 Kh8 Ng1 Kg8 Nh3 Kh8 Ng1 Kh7 Nh3 Kh8");
    assert_eq!(drawn, ("h3g1".into(), Estimate::Hundredths(0)));

    let setup = Setup { settings: [("repetitions".into(), 3)].into(), ..from("4k4/9/5a3/4r4/9/9/9/9/9/5K1R1 w") };
    let checking = play(&Xiangqi, &setup, "h0h9 e9e8 h9h8 e8e9 h8h9 e9e8 h9h8 e8e9");
    let [best, once_more] = weigh(&*checking, "h8h9", LITTLE);
    assert_eq!((best, once_more), (Estimate::LosesIn(3), Estimate::LosesIn(1)));
}

#[test]
fn each_rule_set_of_gomoku_has_its_own_wins() {
    let overline = "d8e8f8h8i8/a1c1e1g1i1 b";
    let closed_five = "e8f8g8i8/d8j8a1c1 b";
    for (rules, wins) in [
        (Rules::Freestyle, [true, true]),
        (Rules::Standard, [false, true]),
        (Rules::Renju, [false, true]),
        (Rules::Caro, [true, false]),
        (Rules::CaroExact, [false, false]),
    ] {
        let found = [overline, closed_five].map(|position| best(&Gomoku, &stones(rules, position), "").1);
        assert_eq!(found.map(|estimate| estimate == Estimate::WinsIn(1)), wins, "{rules:?}");
    }
}

#[test]
fn renju_keeps_black_from_a_double_three_and_white_can_use_that() {
    let crossing = "f8g8h6h7/a1a15o1o15 b";
    assert!(matches!(best(&Gomoku, &stones(Rules::Freestyle, crossing), "").1, Estimate::WinsIn(_)));
    let position = Gomoku.start(&stones(Rules::Renju, crossing)).unwrap();
    assert!(search(&*position, 20, Work::Nominal { ms: 1 }).iter().all(|line| line.actions[0] != "h8"));
    assert_eq!(weigh(&*position, "h8", LITTLE)[1], Estimate::LosesIn(1));
    // The only point that stops White's four is forbidden.
    assert_eq!(best(&Gomoku, &stones(Rules::Renju, "f8g8h6h7m13/i9j10k11l12a1 b"), "").1, Estimate::LosesIn(1));
}

#[test]
fn in_swap2_the_chooser_takes_the_colour_that_stands_better() {
    let setup = gomoku::setup(15, Rules::Freestyle, true);
    let (action, estimate) = best(&Gomoku, &setup, "h8 a1 i8 two o15 j9");
    assert!(action == "swap" && score(estimate) > 0, "{action} {estimate:?}");
    let (action, estimate) = best(&Gomoku, &setup, "a1 h8 o15 two i8 a15");
    assert!(action != "swap" && score(estimate) > 0, "{action} {estimate:?}");
}

#[test]
fn lines_are_legal_distinct_and_in_order_throughout_random_games() {
    for &game in crate::games::ALL.iter().filter(|game| game.abilities().has_squares()) {
        for (seed, &rules) in (0..).zip(game.rule_sets()) {
            let small = [("board_size".into(), 7), ("swap2".into(), seed as u32 % 2)].into();
            let mut position =
                game.start(&Setup { seed, rules: Some(rules.into()), settings: small, ..Setup::default() }).unwrap();
            let mut random = Random::new(seed, Stream::Layout);
            for turn in 0..80 {
                if position.ending().is_some() {
                    break;
                }
                if turn % 5 == 3 {
                    check_lines(&*position);
                }
                let legal = position.legal_actions().unwrap();
                position.play(&legal[random.word() as usize % legal.len()]).unwrap();
            }
        }
    }
}

fn check_lines(position: &dyn Position) {
    let lines = search(position, 3, Work::Nominal { ms: 1 });
    assert!(lines.is_sorted_by_key(|line| -score(line.estimate)), "{lines:?}");
    assert!(lines.windows(2).all(|pair| pair[0].actions[0] != pair[1].actions[0]), "{lines:?}");
    for line in &lines {
        let mut after = position.duplicate();
        line.actions.iter().for_each(|action| drop(after.play(action).unwrap()));
        let winner = after.ending().and_then(|ending| ending.result.winner());
        let promised = match line.estimate {
            Estimate::WinsIn(_) => Some(position.side_to_move()),
            Estimate::LosesIn(_) => Some(!position.side_to_move()),
            Estimate::Hundredths(_) => continue,
        };
        assert_eq!(winner, promised, "{}: {line:?}", position.text());
    }
}

#[test]
fn an_endless_search_ends_when_it_is_told_to() {
    let position = Chess.start(&Setup::default()).unwrap();
    let mut lookahead = position.as_board().unwrap().lookahead(Work::Endless);
    let asked = std::cell::Cell::new(0);
    let stop = || asked.replace(asked.get() + 1) >= 20;
    while lookahead.deepen(1, &stop).is_some() {}
    assert!(lookahead.depth() >= 3 && asked.get() == 21, "{} {}", lookahead.depth(), asked.get());
}
