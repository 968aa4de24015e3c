use std::io::Cursor;

use super::*;
use crate::games::{self, GameResult, PerSide, Reason, Setup, Side};
use crate::referee::{Explanation, Record, Scoresheet, Turn, Verdict};
use crate::store::GameId;
use crate::ui::Command;
use crate::ui::arena::Replay;
use crate::ui::picture::{Picture, Subject, save_picture};
use crate::ui::theme::board;
use crate::ui::views::{self, Comparison, GameView, Moment};

type Pixels = Vec<[u8; 3]>;

impl Window {
    pub(super) fn ask_for_picture(&mut self, id: GameId, subject: Subject, name: &str) {
        let replay = Replay::of_record(id, self.store.game(id).unwrap().1).unwrap();
        let picture = Picture::new(Moment::at(&replay, 0.0), &*views::for_game(replay.sheet.game), subject).unwrap();
        self.ask(Command::SavePicture(picture.into(), self.home.path().join(name)));
    }

    fn picture(&mut self, id: GameId, subject: Subject, name: &str) -> Vec<u8> {
        let path = self.home.path().join(name);
        self.ask_for_picture(id, subject, name);
        self.see(&format!("Saved {}", path.display()));
        std::fs::read(path).unwrap()
    }

    /// At the start of `replay`, with a view that the test has set up.
    fn picture_by(&mut self, view: &dyn GameView, replay: &Replay, subject: Subject, name: &str) -> Vec<u8> {
        let path = self.home.path().join(name);
        let moment = Moment { is_resting: true, ..Moment::at(replay, 0.0) };
        self.ask(Command::SavePicture(Picture::new(moment, view, subject).unwrap().into(), path.clone()));
        self.see(&format!("Saved {}", path.display()));
        std::fs::read(path).unwrap()
    }

    fn copied_picture(&mut self) -> Pixels {
        self.click("Save…");
        self.harness.get_by_label("Copy the picture").click_accesskit();
        let mut copied = None;
        self.until("a picture on the clipboard", |window| {
            for command in &window.harness.output().platform_output.commands {
                if let egui::OutputCommand::CopyImage(image) = command {
                    copied = Some(image.pixels().iter().map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect());
                }
            }
            copied.is_some()
        });
        copied.unwrap()
    }
}

/// Two stones a side, and a first shot that wins one of them.
fn short_game() -> Record {
    let game = games::find("alkkagi").unwrap();
    let stones = r#"[{"id":"A1","owner":"A","x":80,"y":50},{"id":"A2","owner":"A","x":10,"y":20},
        {"id":"B1","owner":"B","x":92,"y":50},{"id":"B2","owner":"B","x":30,"y":85}]"#;
    let setup = Setup { position: Some(stones.into()), ..Setup::default() };
    let played = game.start(&setup).unwrap().play(r#"{"stoneId":"A1","angle":0,"power":0.5}"#).unwrap();
    let names = PerSide(["Ada".into(), "Bo".into()]);
    let sheet = Scoresheet { game, setup, names, turns: vec![Turn::new(Side::First, played)], time: None };
    let detail = Explanation::Sentence("Ada wins: Bo crashed on turn 2.".into());
    Record::new(sheet, Verdict { result: GameResult::First, reason: Reason::Crash, detail, forfeit: None })
}

fn area_of(colour: egui::Color32, pixels: &Pixels) -> usize {
    pixels.iter().filter(|pixel| (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) < 12)).count()
}

/// Averaged down to the size of a GIF.
fn decode_png(bytes: Vec<u8>) -> Pixels {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut colours = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut colours).unwrap();
    assert_eq!((info.width, info.height), (1080, 1152));
    let mean = |x: usize, y: usize, channel: usize| {
        let block = [0, 1, 1080, 1081].map(|offset| u16::from(colours[(y * 2160 + x * 2 + offset) * 3 + channel]));
        (block.iter().sum::<u16>() / 4) as u8
    };
    (0..540 * 576).map(|at| [0, 1, 2].map(|channel| mean(at % 540, at / 540, channel))).collect()
}

/// What a viewer shows after each frame.
fn decode_gif(bytes: Vec<u8>) -> Vec<Pixels> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut screen = vec![[0; 3]; 540 * 576];
    let frames = options.read_info(&bytes[..]).unwrap().into_iter().map(|frame| {
        let frame = frame.unwrap();
        for (shown, &[r, g, b, a]) in screen[usize::from(frame.top) * 540..].iter_mut().zip(frame.buffer.as_chunks().0)
        {
            *shown = if a > 0 { [r, g, b] } else { *shown };
        }
        screen.clone()
    });
    frames.collect()
}

fn unlike_pixels(one: &Pixels, other: &Pixels) -> usize {
    one.iter().zip(other).filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 48)).count()
}

#[test]
fn a_turns_gif_leads_from_the_png_before_it_to_the_png_after_it_in_every_game() {
    for game in games::ALL {
        let mut window = Window::open();
        let id = window.play_league(game.id(), 2, 1).game(1);
        let before = decode_png(window.picture(id, Subject::Position(0.0), "before.png"));
        let after = decode_png(window.picture(id, Subject::Position(1.0), "after.png"));
        let is_wood = |[red, green, blue]: &&[u8; 3]| *red > 150 && red > green && green > blue;
        assert!(before.iter().filter(is_wood).count() > before.len() / 3);

        let frames = decode_gif(window.picture(id, Subject::Turns(0..1), "turn.gif"));
        let [first, _, .., last] = &frames[..] else { panic!("nothing moves in {}", game.id()) };
        assert!(unlike_pixels(first, &before) < unlike_pixels(first, &after));
        // Thin lines fall on other pixels in the two sizes, and gomoku has thirty of them.
        let leeway = last.len() / if game.id() == "gomoku" { 10 } else { 20 };
        let misses = unlike_pixels(last, &after);
        assert!(misses < unlike_pixels(last, &before).min(leeway), "{misses} pixels of {}", game.id());
    }
}

#[test]
fn the_arena_offers_pictures_and_one_that_cannot_be_written_is_reported() {
    let mut window = Window::open();
    let id = window.play_league("chess", 2, 1).game(1);
    window.ask(Command::Replay(id));
    window.click("Save…");
    window.see("The whole game as GIF");
    window.ask_for_picture(id, Subject::Position(0.0), "no folder/start.png");
    window.see("Cannot save ");
}

#[test]
fn a_picture_has_the_what_if_shots_the_comparison_and_the_map_that_are_on_show() {
    let mut window = Window::open();
    let replay = Replay::of_record(Replay::UNSTORED, short_game()).unwrap();
    let shot = |stone: &str, angle: u32| format!(r#"{{"stoneId":"{stone}","angle":{angle},"power":1}}"#);
    let colours = [board::SUGGESTIONS[0], board::MISTAKE, board::BETTER, board::GAINS[2]];
    let mut view = views::for_game(replay.sheet.game);
    let plain = decode_png(window.picture_by(&*view, &replay, Subject::Position(0.0), "plain.png"));
    assert_eq!(colours.map(|colour| area_of(colour, &plain)), [0; 4]);

    view.show_suggestions(&[("Cutter".into(), shot("A2", 45))]);
    view.show_comparison(Some(Comparison { played: shot("A2", 270), better: Some(shot("A2", 0)) }));
    *view.switches().into_iter().find(|switch| switch.label == "Shot map").unwrap().is_on = true;
    let full = decode_png(window.picture_by(&*view, &replay, Subject::Position(0.0), "full.png"));
    assert_eq!(colours.map(|colour| area_of(colour, &full) > 300), [true; 4]);

    let frames = decode_gif(window.picture_by(&*view, &replay, Subject::Turns(0..1), "game.gif"));
    let has_suggestion = |frame: &&Pixels| area_of(colours[0], frame) > 300;
    assert_eq!(frames.iter().filter(has_suggestion).count(), 1);
    let [.., position, result] = &frames[..] else { panic!("too few frames") };
    let dark_middle = |frame: &Pixels| frame[270 * 540..][170..300].iter().filter(|pixel| pixel[0] < 60).count();
    assert!(dark_middle(position) < 20 && dark_middle(result) > 100);
}

#[test]
fn the_copied_picture_is_flipped_with_the_board() {
    let mut window = Window::open();
    let id = window.play_league("xiangqi", 2, 1).game(1);
    window.ask(Command::Replay(id));
    window.click("Go to the start");
    let is_red_below = |pixels: Pixels| {
        let [above, below] = [0..540, 540..1080].map(|rows| pixels[rows.start * 1080..rows.end * 1080].to_vec());
        area_of(board::RED_LACQUER, &below) > area_of(board::RED_LACQUER, &above)
    };
    assert!(is_red_below(window.copied_picture()));
    window.see("The picture is on the clipboard");
    window.click("Flip");
    assert!(!is_red_below(window.copied_picture()));
}

#[test]
fn a_command_names_its_overlays_and_is_told_what_it_got_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let save = |turn, switches: &[(&str, bool)], name: &str| {
        save_picture(short_game(), turn, switches, None, &folder.path().join(name)).map_err(|error| error.to_string())
    };
    save(Some(0), &[("shot-map", true)], "map.PNG").unwrap();
    assert!(area_of(board::GAINS[2], &decode_png(std::fs::read(folder.path().join("map.PNG")).unwrap())) > 300);
    assert_eq!(save(Some(2), &[], "a.png").unwrap_err(), "there is no turn 2: the game's last is 1");
    assert!(save(None, &[], "a.jpg").unwrap_err().ends_with("a.jpg must end in .png or .gif"));
    assert!(
        save(None, &[("flip", true)], "a.png").unwrap_err().starts_with("this board has no flip; it has shot-map, ")
    );
}
