use super::*;
use crate::games::{self, Setup};

fn start(game: &str) -> Box<dyn Position> {
    games::find(game).unwrap().start(&Setup::default()).unwrap()
}

fn mark(game: &str, line: &str) -> Result<Mark, WrongMark> {
    read(&[line.to_owned()], &*start(game)).next().unwrap().mark
}

#[test]
fn a_square_stands_for_its_place_in_a_bots_board() {
    for (game, square, x, y) in [
        ("chess", "a8", 0.0, 0.0),
        ("chess", "E2", 4.0, 6.0),
        ("xiangqi", "i0", 8.0, 9.0),
        ("checkers", "32", 1.0, 0.0),
        ("checkers", "1", 6.0, 7.0),
        ("gomoku", "b3", 1.0, 2.0),
    ] {
        let at = Place { x, y, square: Some(square.to_lowercase()) };
        assert_eq!(mark(game, &format!("@point {square}")), Ok(Mark::Point { at, colour: None }), "{game}");
        let at = Place { x, y, square: None };
        assert_eq!(mark(game, &format!("@point {x} {y}")), Ok(Mark::Point { at, colour: None }), "{game}");
    }
}

#[test]
fn a_wrong_mark_says_why() {
    for (game, line, why) in [
        ("alkkagi", "@dot 1 2", WrongMark::UnknownKind("@dot".into())),
        ("alkkagi", "@line 1 2 3", WrongMark::Incomplete(Kind::Line)),
        ("alkkagi", "@text 1 2", WrongMark::Incomplete(Kind::Text)),
        ("alkkagi", "@point NaN 2", WrongMark::NoNumber("NaN".into())),
        ("alkkagi", "@value lead Infinity", WrongMark::NoNumber("Infinity".into())),
        ("alkkagi", "@value lead 1 2", WrongMark::LeftOver { kind: Kind::Value, word: "2".into() }),
        ("alkkagi", "@point 1 1e9", WrongMark::TooFar("1e9".into())),
        ("alkkagi", "@circle 1 2 -3", WrongMark::NoRadius("-3".into())),
        ("alkkagi", "@point 1 2 #12345", WrongMark::NoColour("#12345".into())),
        ("chess", "@point e9", WrongMark::NoSquare("e9".into())),
        ("chess", "@point 30 4", WrongMark::TooFar("30".into())),
        ("checkers", "@line 11 33", WrongMark::NoSquare("33".into())),
    ] {
        assert_eq!(mark(game, line), Err(why), "{line}");
    }
}

#[test]
fn marks_are_found_in_each_line_of_an_entry_and_end_at_the_cap() {
    let log = ["hello @point 1 2".to_owned(), "@@ no mark".into(), "  @point 1 2 Gray\r\n".repeat(MOST_MARKS + 1)];
    let position = start("alkkagi");
    let readings: Vec<_> = read(&log, &*position).collect();
    assert!(readings.iter().all(|reading| reading.entry == 2 && reading.line == "@point 1 2 Gray"));
    assert_eq!(readings[MOST_MARKS].mark, Err(WrongMark::TooMany));
    assert_eq!(of(&log, &*position).count(), MOST_MARKS);
}
