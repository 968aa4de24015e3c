//! What is on show as PNG, and a turn or a game as GIF, drawn off screen by a copy of the game's own view.

mod canvas;
mod film;
pub(super) mod framebuffer;
mod pacing;
mod raster;
mod studio;
mod subject;
mod unattended;

use std::path::{Path, PathBuf};

use eframe::egui::{Button, ColorImage, Ui};

use super::backend::CommandSender;
use super::views::{GameView, Moment};
use super::{Command, Shell};
use crate::system::language::number;
use studio::{Frame, Studio};
pub use subject::{Picture, Subject};
pub use unattended::save_picture;

const PNG_DENSITY: f32 = 2.0;

/// Offers pictures of what `view` shows at this moment, as entries of a menu.
pub fn offer(ui: &mut Ui, moment: Moment<'_>, view: &dyn GameView, shell: &mut Shell<'_>) {
    if ui.button(say!("picture-copy")).on_hover_text(say!("picture-copy-hint")).clicked() {
        let picture = Picture::new(moment, view, Subject::Position(moment.time()));
        let context = ui.ctx().clone();
        shell.backend.spawn(move |_| {
            let picture = picture?;
            let frame = Frame::Analysed(picture.at);
            context.copy_image(Studio::new(picture, PNG_DENSITY).draw(frame).clone());
            Ok(vec![Command::Inform(say!("picture-copied").into())])
        });
        ui.close();
    }
    let turn = moment.turn.unwrap_or(0);
    let turns = moment.replay.turns();
    for (label, subject, is_possible) in [
        (say!("picture-position"), Subject::Position(moment.time()), true),
        (say!("picture-turn"), Subject::Turns(turn..turn + 1), turns > 0),
        (say!("picture-game"), Subject::Turns(0..turns), turns > 0),
    ] {
        if ui.add_enabled(is_possible, Button::new(label)).clicked() {
            shell.ask(match Picture::new(moment, view, subject) {
                Ok(picture) => Command::ChoosePictureFile(picture.into()),
                Err(error) => Command::Complain(error.to_string()),
            });
            ui.close();
        }
    }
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

    /// Takes seconds, so it belongs on a thread.
    pub fn save(self, path: &Path, command_sender: &CommandSender) -> anyhow::Result<Vec<Command>> {
        crate::store::Store::reopen(&command_sender.home)?.refuse_own_file(path)?;
        let task = say!("picture-drawing", file = path.file_name().unwrap_or_default().display());
        let is_long = matches!(self.subject, Subject::Turns(_));
        let written = self
            .write(path, |percent| command_sender.send(Command::ShowProgress(Some((task.clone(), percent as u32)))));
        if is_long {
            command_sender.send(Command::ShowProgress(None));
        }
        let size = number(indicatif::DecimalBytes(written?));
        Ok(vec![Command::Inform(say!("picture-saved", path = path.display(), size))])
    }

    /// Returns the file's size. It is only touched once the picture is whole. A GIF reports its progress in percent.
    fn write(self, path: &Path, report: impl Fn(usize)) -> anyhow::Result<u64> {
        let bytes = match &self.subject {
            &Subject::Position(at) => png_of(Studio::new(self, PNG_DENSITY).draw(Frame::Analysed(at)))?,
            Subject::Turns(turns) => {
                let turns = turns.clone();
                Studio::new(self, 1.0).film(turns, report)?
            }
        };
        crate::formats::paths::write_whole(path, |mut file| std::io::Write::write_all(&mut file, &bytes))
            .map_err(|error| anyhow::anyhow!(say!("picture-not-saved", path = path.display(), error)))?;
        Ok(bytes.len() as u64)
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
