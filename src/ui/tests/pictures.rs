use std::io::Cursor;

use super::*;
use crate::games;
use crate::store::GameId;
use crate::ui::Command;
use crate::ui::arena::Replay;
use crate::ui::picture::{Picture, Subject};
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
