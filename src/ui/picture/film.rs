//! Frames into a GIF: one palette for all, and of each frame only what has changed.

use std::collections::HashMap;

use eframe::egui::{Color32, ColorImage};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

/// The palette's last entry lets the frame before show through.
const UNCHANGED: u8 = 255;

/// From 1 to 30: every how many pixels the palette learns from one.
const SAMPLING: i32 = 10;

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

fn palette_for(samples: &[ColorImage]) -> Vec<[u8; 3]> {
    let mut pixels: Vec<u8> = samples.iter().flat_map(ColorImage::as_raw).copied().collect();
    let (width, height) = (samples[0].width(), samples[0].height() * samples.len());
    let learnt = Frame::from_rgba_speed(width as u16, height as u16, &mut pixels, SAMPLING);
    let mut uses = [0u32; 256];
    learnt.buffer.iter().for_each(|&index| uses[usize::from(index)] += 1);
    let mut colours: Vec<_> = learnt.palette.unwrap_or_default().as_chunks().0.iter().copied().zip(uses).collect();
    colours.sort_by_key(|&(_, uses)| std::cmp::Reverse(uses));
    colours.resize(UNCHANGED.into(), Default::default());
    colours.into_iter().map(|(colour, _)| colour).collect()
}

impl Film {
    /// Takes its size and colours from `samples`, of which there is at least one.
    pub fn new(samples: &[ColorImage]) -> Result<Film, EncodingError> {
        let (palette, [width, height]) = (palette_for(samples), samples[0].resolution());
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, palette.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![Color32::TRANSPARENT; width * height];
        Ok(Film { encoder, palette, nearest: HashMap::new(), width, shown, last: None })
    }

    fn index_of(&mut self, colour: Color32) -> u8 {
        *self.nearest.entry(colour).or_insert_with(|| {
            let distance = |entry: [u8; 3]| (0..3).map(|c| u32::from(entry[c].abs_diff(colour[c])).pow(2)).sum::<u32>();
            (0..UNCHANGED).min_by_key(|&index| distance(self.palette[usize::from(index)])).unwrap_or_default()
        })
    }

    pub fn add(&mut self, image: &ColorImage, hundredths: u16) -> Result<(), EncodingError> {
        let (pixels, width) = (image.pixels(), self.width);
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
