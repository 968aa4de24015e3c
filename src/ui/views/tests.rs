//! Each view alone, at the sizes that it has in the window.

use eframe::egui::{Color32, Pos2, Rect, Shape, Ui, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::board::Look;
use super::*;
use crate::games::alkkagi::physics::{STONE_RADIUS, members};
use crate::games::alkkagi::{Board, Stones};
use crate::games::{self, Setup, Side};
use crate::referee::Scoresheet;
use crate::ui::arena::Replay;
use crate::ui::theme::{self, board};

/// Fifteen stones in three tight rows, and a shot into them.
fn crowd() -> (String, String) {
    let stone = |id: String, x: u32, y: u32| serde_json::json!({ "owner": &id[..1], "id": id, "x": x, "y": y });
    let targets = (0..15).map(|n| stone(format!("B{}", n + 1), 86 + 5 * (n % 3), 40 + 5 * (n / 3)));
    let shooters = (0..3).map(|n| stone(format!("A{}", n + 1), 70, 44 + 5 * n));
    (serde_json::Value::from_iter(shooters.chain(targets)).to_string(), shot("A2", 8.0))
}

fn shot(stone: &str, angle: f32) -> String {
    format!(r#"{{"stoneId":"{stone}","angle":{angle},"power":1.6}}"#)
}

fn start_of(game: &str, position: Option<String>) -> Replay {
    let game = games::find(game).unwrap();
    let names = PerSide(["Ada".into(), "Bo".into()]);
    let sheet =
        Scoresheet { game, setup: Setup { position, ..Setup::default() }, names, turns: Vec::new(), time: None };
    Replay::new(Replay::UNSTORED, sheet).unwrap()
}

/// Two different legal actions.
fn two_actions(replay: &Replay) -> [String; 2] {
    let position = replay.position(replay.turns());
    let stone = format!("{}1", position.side_to_move().letter());
    let shots = || [shot(&stone, 0.0), shot(&stone, 170.0)];
    position.legal_actions().map_or_else(shots, |legal| [legal[0].clone(), legal[legal.len() - 1].clone()])
}

struct Drawn {
    label: String,
    view: Rect,
    shapes: Vec<Shape>,
}

impl Drawn {
    /// At the end of the replay, on a square board of this size.
    fn of(view: &mut dyn GameView, replay: &Replay, size: f32) -> Drawn {
        Drawn::in_notation(view, replay, size, None)
    }

    fn in_notation(view: &mut dyn GameView, replay: &Replay, size: f32, chosen: Option<&'static str>) -> Drawn {
        let moment = Moment { is_resting: true, ..Moment::at(replay, replay.turns() as f64) };
        let harness = Harness::builder().with_size(Vec2::splat(size)).build_ui(|ui| {
            notation::set(ui.ctx(), replay.sheet.game, chosen);
            view.board(ui, moment);
        });
        let node = harness.get_by_label_contains("Board: ");
        let shapes = harness.output().shapes.iter().map(|clipped| clipped.shape.clone()).collect();
        Drawn { label: node.accesskit_node().label().unwrap(), view: node.rect(), shapes }
    }

    fn texts(&self) -> impl Iterator<Item = (&str, Pos2)> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) => Some((text.galley.text(), text.visual_bounding_rect().center())),
            _ => None,
        })
    }

    fn has_text(&self, part: &str) -> bool {
        self.texts().any(|(text, _)| text.contains(part))
    }

    /// The plates of the labels, with their colours.
    fn plates(&self) -> Vec<(Rect, Color32)> {
        let plates = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Rect(plate) if plate.stroke.color == board::HALO => Some((plate.rect, plate.fill)),
            _ => None,
        });
        plates.collect()
    }

    fn colour_of(&self, label: &str) -> Option<Color32> {
        let (_, place) = self.texts().find(|(text, _)| *text == label)?;
        self.plates().into_iter().find(|(plate, _)| plate.contains(place)).map(|(_, colour)| colour)
    }
}

#[test]
fn a_comparison_names_both_actions_and_takes_the_place_of_the_last_turn() {
    for game in games::ALL {
        let start = start_of(game.id(), None);
        let replay = start.branch(0, &two_actions(&start)[0]).unwrap();
        let [played, better] = two_actions(&replay);
        let [played_label, better_label] = [&played, &better].map(|action| replay.position(1).describe(action));
        let mut view = for_game(*game);
        view.show_comparison(Some(Comparison { played: played.clone(), better: Some(better.clone()) }));
        let drawn = Drawn::of(&mut *view, &replay, 480.0);
        assert!(drawn.label.ends_with(&format!(". Played: {played_label}. Better: {better_label}")), "{}", drawn.label);
        assert_eq!(["Played", "Better"].map(|name| drawn.colour_of(name)), [board::MISTAKE, board::BETTER].map(Some));
        let is_last_move = |shape: &Shape| matches!(shape, Shape::Rect(square) if square.fill == board::LAST_MOVE);
        assert!(!drawn.has_text("° × ") && !drawn.shapes.iter().any(is_last_move), "{game:?}");

        view.show_comparison(Some(Comparison { played, better: None }));
        view.show_best_actions(&[better]);
        let drawn = Drawn::of(&mut *view, &replay, 480.0);
        assert!(drawn.label.ends_with(&played_label) && !drawn.has_text("Be"), "{}", drawn.label);
        view.show_comparison(None);
        assert!(Drawn::of(&mut *view, &replay, 480.0).label.ends_with(&format!(". Best: {better_label}")));
    }
}

#[test]
fn advice_about_another_position_is_not_drawn() {
    for game in games::ALL {
        let start = start_of(game.id(), None);
        let [played, _] = two_actions(&start);
        let mut view = for_game(*game);
        view.show_comparison(Some(Comparison { played: played.clone(), better: Some("nonsense".into()) }));
        let drawn = Drawn::of(&mut *view, &start.branch(0, &played).unwrap(), 480.0);
        assert!(!drawn.label.contains("Played") && drawn.plates().is_empty(), "{}", drawn.label);
    }
}

#[test]
fn each_side_of_a_xiangqi_board_numbers_the_files_from_its_own_right() {
    let replay = start_of("xiangqi", None);
    let mut view = for_game(replay.sheet.game);
    let chinese = Some("Chinese");
    let edges = |view: &mut dyn GameView, notation| {
        let drawn = Drawn::in_notation(view, &replay, 480.0, notation);
        let mut texts = Vec::from_iter(drawn.texts());
        texts.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
        let row =
            |y: f32| String::from_iter(texts.iter().filter(|text| (text.1.y - y).abs() < 30.0).map(|text| text.0));
        [row(drawn.view.top()), row(drawn.view.bottom())]
    };
    assert_eq!(edges(&mut *view, None), ["", "abcdefghi"]);
    assert_eq!(edges(&mut *view, Some("WXF")), ["123456789", "987654321"]);
    // Red's numerals are drawings, and no text.
    assert_eq!(edges(&mut *view, chinese), ["123456789", ""]);
    let red = crate::formats::artwork::file_names("xiangqi", chinese).unwrap()[Side::First];
    assert!(red.chars().all(|numeral| xiangqi::XiangqiLook.strokes_of(numeral).is_some()));
    assert_eq!([7, 4].map(|file| red.chars().nth(file).unwrap()), ['二', '五']);
    view.show_comparison(Some(Comparison { played: "h2e2".into(), better: None }));
    assert!(Drawn::in_notation(&mut *view, &replay, 480.0, chinese).label.ends_with("Played: 炮二平五"));
    view.face(Side::Second);
    assert_eq!(view.near_side(), Side::Second);
    assert_eq!(edges(&mut *view, chinese), ["", "987654321"]);
}

#[test]
fn the_labels_of_a_shot_into_a_crowd_hide_neither_stones_nor_each_other() {
    let (position, action) = crowd();
    let before = Board::new(Stones::parse(&position).unwrap());
    let after = before.after(before.shot(&action).unwrap()).stones;
    let replay = start_of("alkkagi", Some(position)).branch(0, &action).unwrap();
    for size in [400.0, 800.0] {
        let drawn = Drawn::of(&mut *for_game(replay.sheet.game), &replay, size);
        let scale = drawn.view.width() / 110.0;
        let plates = drawn.plates();
        assert!(drawn.has_text(" out") && plates.len() >= 5, "{plates:?}");
        for (index, (plate, _)) in plates.iter().enumerate() {
            assert!(plates[..index].iter().all(|(other, _)| !other.intersects(*plate)));
            for centre in members(after.field.alive).map(|slot| after.field.centre(slot)) {
                let centre = drawn.view.center() + Vec2::new(centre.x as f32 - 50.0, centre.y as f32 - 50.0) * scale;
                assert!(plate.distance_to_pos(centre) >= STONE_RADIUS as f32 * scale - 0.5);
            }
        }
    }
}

#[test]
fn a_ghost_bears_no_id() {
    let (position, played) = crowd();
    let replay = start_of("alkkagi", Some(position));
    let mut view = for_game(replay.sheet.game);
    view.show_comparison(Some(Comparison { played, better: None }));
    let drawn = Drawn::of(&mut *view, &replay, 480.0);
    assert!(drawn.has_text(" out"));
    assert_eq!(drawn.texts().filter(|(text, _)| text.len() <= 3).count(), 18);
}

#[test]
fn a_tile_has_no_text() {
    for game in games::ALL {
        let start = start_of(game.id(), None);
        let replay = start.branch(0, &two_actions(&start)[1]).unwrap();
        assert_ne!(Drawn::of(&mut *for_game(*game), &replay, 200.0).texts().count(), 0);
        assert_eq!(Drawn::of(&mut *for_tile(*game), &replay, 200.0).texts().count(), 0, "{game:?}");
    }
}

#[test]
fn the_chips_fit_one_row_even_where_both_players_draw() {
    for game in games::ALL {
        let mut replay = start_of(game.id(), None);
        for turn in 0..2 {
            replay = replay.branch(turn, &two_actions(&replay)[0]).unwrap();
        }
        replay.sheet.turns.iter_mut().for_each(|turn| turn.log = vec!["@text 1 1 here".into()]);
        let mut view = for_game(*game);
        let draw = |ui: &mut Ui| {
            theme::install(ui.ctx(), None);
            ui.horizontal(|ui| {
                view.chips(ui);
                _ = ui.button("Save…");
            });
            view.board(ui, Moment::at(&replay, 2.0));
        };
        let mut harness = Harness::builder().with_size([800.0, 400.0]).build_ui(draw);
        harness.run_steps(3);
        assert_eq!(harness.query_all_by_label_contains("'s marks").count(), 2);
        let width =
            harness.get_by_label("Save…").rect().right() - harness.get_by_label_contains("Board: ").rect().left();
        assert!(width <= 560.0, "{game:?} needs {width}");
        harness.get_by_label("Show…").click_accesskit();
        harness.run_steps(3);
        assert!(harness.query_all_by_role(eframe::egui::Role::CheckBox).count() >= 2);
    }
}
