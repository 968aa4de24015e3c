//! A position as PNG, and a turn or a game as GIF, drawn off screen by the game's own view.

mod canvas;
mod film;
pub(super) mod framebuffer;
mod pacing;
mod raster;
mod subject;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::{Align2, ColorImage, FontId, Rect, Ui, UiBuilder, Vec2, vec2};

use super::arena::Replay;
use super::backend::CommandSender;
use super::views::{self, GameView, Moment};
use super::{Command, Shell, theme};
use crate::games::Side;
use canvas::Canvas;
use film::Film;
pub use subject::{Picture, Subject};

/// In points: the board's square, and the names below it.
const BOARD: f32 = 540.0;
const CAPTION: f32 = 36.0;
const PNG_DENSITY: f32 = 2.0;

/// How long a GIF holds its first and its last frame, in hundredths of a second.
const HOLDS: [u16; 2] = [60, 200];
const PALETTE_SAMPLES: usize = 8;
const REPORT_EVERY: Duration = Duration::from_secs(5);

/// Offers pictures of what `view` shows at this moment.
pub fn show_menu(ui: &mut Ui, moment: Moment<'_>, _view: &dyn GameView, shell: &mut Shell<'_>) {
    let at = moment.turn.map_or(0.0, |turn| turn as f64 + f64::from(moment.progress));
    menu(ui, moment.replay, at, shell);
}

pub fn menu(ui: &mut Ui, replay: &Replay, at: f64, shell: &mut Shell<'_>) {
    ui.menu_button("Save…", |ui| {
        let turn = Moment::at(replay, at).turn.unwrap_or(0);
        for (label, subject, is_possible) in [
            ("This position as PNG", Subject::Position(at), true),
            ("This turn as GIF", Subject::Turns(turn..turn + 1), replay.turns() > 0),
            ("The whole game as GIF", Subject::Turns(0..replay.turns()), replay.turns() > 0),
        ] {
            if ui.add_enabled(is_possible, eframe::egui::Button::new(label)).clicked() {
                shell.ask(match replay.cut(replay.turns()) {
                    Ok(replay) => Command::ChoosePictureFile(Picture { replay, subject }.into()),
                    Err(error) => Command::Complain(error.to_string()),
                });
            }
        }
    });
}

impl Picture {
    /// Asks the user, and waits for the answer.
    pub fn choose_file(&self) -> Option<PathBuf> {
        let (part, ending) = match &self.subject {
            Subject::Position(at) => (format!("-turn-{}", at.ceil()), "png"),
            Subject::Turns(turns) if turns.len() == 1 => (format!("-turn-{}", turns.end), "gif"),
            Subject::Turns(_) => (String::new(), "gif"),
        };
        let name = format!("{}-game-{}{part}.{ending}", self.replay.sheet.game.id(), self.replay.id.number());
        rfd::FileDialog::new().add_filter(ending.to_uppercase(), &[ending]).set_file_name(name).save_file()
    }

    /// Takes seconds, so it belongs on a thread. The file is only touched once the picture is whole.
    pub fn save(self, path: &Path, command_sender: &CommandSender) -> anyhow::Result<Vec<Command>> {
        crate::store::Store::reopen(&command_sender.home)?.refuse_own_file(path)?;
        let view = views::for_audience(self.replay.sheet.game);
        let replay = self.replay;
        let studio = |density| Studio { canvas: Canvas::new(vec2(BOARD, BOARD + CAPTION), density), replay, view };
        let bytes = match self.subject {
            Subject::Position(at) => png_of(studio(PNG_DENSITY).draw(at))?,
            Subject::Turns(turns) => {
                let task = format!("Drawing {}", path.file_name().unwrap_or_default().display());
                let film = studio(1.0).film(turns, |percent| {
                    command_sender.send(Command::ShowProgress(Some((task.clone(), percent as u32))));
                });
                command_sender.send(Command::ShowProgress(None));
                film?
            }
        };
        crate::formats::paths::write_whole(path, |mut file| std::io::Write::write_all(&mut file, &bytes))
            .map_err(|error| anyhow::anyhow!("cannot save {}: {error}", path.display()))?;
        Ok(vec![Command::Inform(format!("Saved {} ({})", path.display(), indicatif::DecimalBytes(bytes.len() as u64)))])
    }
}

pub(super) fn png_of(image: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let colours: Vec<u8> = image.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&colours)?;
    writer.finish()?;
    Ok(bytes)
}

struct Studio {
    canvas: Canvas,
    replay: Replay,
    view: Box<dyn GameView>,
}

impl Studio {
    fn draw(&mut self, at: f64) -> &ColorImage {
        self.canvas.draw(|ui| {
            let whole = ui.max_rect();
            let palette = theme::palette(ui);
            ui.painter().rect_filled(whole.expand(1.0), 0, palette.page);
            let (board, caption) = whole.split_top_bottom_at_y(BOARD);
            let _ = self.view.board(&mut ui.new_child(UiBuilder::new().max_rect(board)), Moment::at(&self.replay, at));
            let halves: [Rect; 2] =
                caption.shrink2(vec2(2.0 * theme::GAP, 0.0)).split_left_right_at_fraction(0.5).into();
            for (side, half) in Side::BOTH.into_iter().zip(halves) {
                let (emblem, name) = half.split_left_right_at_x(half.left() + CAPTION);
                self.view.paint_side(
                    ui.painter(),
                    Rect::from_center_size(emblem.center(), Vec2::splat(CAPTION * 0.6)),
                    self.replay.colour_of(side),
                );
                let text = &self.replay.sheet.names[side];
                let font = FontId::proportional(theme::NAME_SIZE);
                ui.painter_at(name).text(name.left_center(), Align2::LEFT_CENTER, text, font, palette.text);
            }
        })
    }

    fn film(&mut self, turns: Range<usize>, report: impl Fn(usize)) -> Result<Vec<u8>, gif::EncodingError> {
        report(0);
        let seconds: Vec<f32> = turns.clone().map(|turn| self.view.seconds_for(&self.replay, turn)).collect();
        let mut exposures = pacing::exposures(turns.start, &seconds);
        exposures.insert(0, pacing::Exposure { at: turns.start as f64, hundredths: HOLDS[0] });
        exposures.push(pacing::Exposure { at: turns.end as f64, hundredths: HOLDS[1] });
        let sampled = (1..=PALETTE_SAMPLES).map(|sample| &exposures[exposures.len() * sample / (PALETTE_SAMPLES + 1)]);
        let samples: Vec<ColorImage> = sampled.map(|exposure| self.draw(exposure.at).clone()).collect();
        let mut film = Film::new(&samples)?;
        let mut reported = Instant::now();
        for (done, exposure) in exposures.iter().enumerate() {
            film.add(self.draw(exposure.at), exposure.hundredths)?;
            if reported.elapsed() >= REPORT_EVERY {
                reported = Instant::now();
                report(100 * done / exposures.len());
            }
        }
        film.finish()
    }
}
