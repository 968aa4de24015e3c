//! Frames into a GIF: one palette for all, and of each frame only what has changed.

use std::collections::HashMap;

use eframe::egui::{Color32, ColorImage};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

/// The palette's last entry lets the frame before show through.
const UNCHANGED: u8 = 255;

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    palette: Vec<[u8; 3]>,
    nearest: HashMap<Color32, u8>,
    width: usize,
    /// What a viewer shows by now, in true colours.
    shown: Vec<Color32>,
    /// Held back, because frames that change nothing only make it last longer.
    last: Option<Frame<'static>>,
}

fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel])).pow(2)).sum()
}

fn channels(colour: Color32) -> [u8; 3] {
    [colour.r(), colour.g(), colour.b()]
}

/// Takes the worst served colour, again and again. Area counts only by its root, so that a small mark keeps its own.
fn palette_for(samples: &[ColorImage]) -> Vec<[u8; 3]> {
    let mut areas = HashMap::<Color32, u32>::new();
    for run in samples.iter().flat_map(|image| image.pixels().chunk_by(|a, b| a == b)) {
        *areas.entry(run[0]).or_default() += run.len() as u32;
    }
    let mut wanting: Vec<_> =
        areas.into_iter().map(|(colour, area)| (channels(colour), u64::from(area.isqrt()), u32::MAX)).collect();
    let next = |_| {
        let worst = wanting.iter().map(|&(colour, weight, error)| (weight * u64::from(error), colour)).max();
        let (_, chosen) = worst.unwrap_or_default();
        wanting.iter_mut().for_each(|(colour, _, error)| *error = distance(*colour, chosen).min(*error));
        chosen
    };
    (0..UNCHANGED).map(next).collect()
}

impl Film {
    /// Takes its size and colours from `samples`, of which there is at least one.
    pub fn new(samples: &[ColorImage]) -> Result<Film, EncodingError> {
        let palette = palette_for(samples);
        let [width, height] = samples[0].resolution();
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, palette.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![Color32::TRANSPARENT; width * height];
        Ok(Film { encoder, palette, nearest: HashMap::new(), width, shown, last: None })
    }

    fn index_of(&mut self, colour: Color32) -> u8 {
        *self.nearest.entry(colour).or_insert_with(|| {
            let error = |index: &u8| distance(self.palette[usize::from(*index)], channels(colour));
            (0..UNCHANGED).min_by_key(error).unwrap_or_default()
        })
    }

    pub fn add(&mut self, image: &ColorImage, hundredths: u16) -> Result<(), EncodingError> {
        let pixels = image.pixels();
        let width = self.width;
        let differs = |row: &usize| pixels[row * width..][..width] != self.shown[row * width..][..width];
        let Some((top, bottom)) = (0..image.height()).find(differs).zip((0..image.height()).rfind(differs)) else {
            self.last.iter_mut().for_each(|last| last.delay = last.delay.saturating_add(hundredths));
            return Ok(());
        };
        let indices = (top * width..(bottom + 1) * width).map(|at| {
            let is_same = std::mem::replace(&mut self.shown[at], pixels[at]) == pixels[at];
            if is_same { UNCHANGED } else { self.index_of(pixels[at]) }
        });
        let frame = Frame {
            buffer: indices.collect(),
            top: top as u16,
            width: width as u16,
            height: (bottom + 1 - top) as u16,
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            ..Frame::default()
        };
        self.last.replace(frame).map_or(Ok(()), |before| self.encoder.write_frame(&before))
    }

    pub fn finish(mut self) -> Result<Vec<u8>, EncodingError> {
        self.last.iter().try_for_each(|last| self.encoder.write_frame(last))?;
        self.encoder.into_inner()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_mark_keeps_its_colour_among_more_shades_than_a_palette_holds() {
        let shade = |at: usize| Color32::from_rgb(200 + (at % 40) as u8, 150 + (at / 40 % 40) as u8, 100);
        let mut image = ColorImage::new([200, 200], (0..40_000).map(shade).collect());
        image.pixels_mut()[..4].fill(Color32::RED);
        assert!(palette_for(&[image]).contains(&[255, 0, 0]));
    }
}
