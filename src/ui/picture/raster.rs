//! Fills egui's triangles as a graphics card would: premultiplied colours, blended in gamma space.

use eframe::egui::epaint::{ImageData, ImageDelta, Vertex};
use eframe::egui::{Color32, ColorImage, Pos2, Rect, Vec2, pos2};

/// With its mipmaps, the largest first.
pub struct Texture(Vec<ColorImage>);

type Channels = [f32; 4];

fn channels(colour: Color32) -> Channels {
    let [r, g, b, a] = colour.to_array();
    [r as f32, g as f32, b as f32, a as f32]
}

fn colour([r, g, b, a]: Channels) -> Color32 {
    Color32::from_rgba_premultiplied((r + 0.5) as u8, (g + 0.5) as u8, (b + 0.5) as u8, (a + 0.5) as u8)
}

fn mix(a: Channels, b: Channels, t: f32) -> Channels {
    [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t, a[3] + (b[3] - a[3]) * t]
}

/// Between the four nearest texels.
fn sample(image: &ColorImage, uv: Pos2) -> Channels {
    let [width, height] = image.resolution();
    let pixels = image.pixels();
    let x = (uv.x * width as f32 - 0.5).max(0.0);
    let y = (uv.y * height as f32 - 0.5).max(0.0);
    let left = (x as usize).min(width - 1);
    let top = (y as usize).min(height - 1);
    let right = (left + 1).min(width - 1);
    let row =
        |row: usize| mix(channels(pixels[row * width + left]), channels(pixels[row * width + right]), x - left as f32);
    mix(row(top), row((top + 1).min(height - 1)), y - top as f32)
}

fn halved(image: &ColorImage) -> Option<ColorImage> {
    let [width, height] = image.resolution().map(|length| length / 2);
    let centre = |index: usize| {
        pos2(((index % width) as f32 + 0.5) / width as f32, ((index / width) as f32 + 0.5) / height as f32)
    };
    let pixels = (0..width * height).map(|index| colour(sample(image, centre(index))));
    (width * height > 0).then(|| ColorImage::new([width, height], pixels.collect()))
}

impl Texture {
    pub fn new(delta: &ImageDelta) -> Texture {
        let ImageData::Color(image) = &delta.image;
        let smaller = |image: &ColorImage| delta.options.mipmap_mode.and_then(|_| halved(image));
        Texture(std::iter::successors(Some(ColorImage::clone(image)), smaller).collect())
    }

    pub fn patch(&mut self, [left, top]: [usize; 2], delta: &ImageDelta) {
        let ImageData::Color(patch) = &delta.image;
        let width = self.0[0].width();
        for (y, row) in patch.pixels().chunks(patch.width().max(1)).enumerate() {
            self.0[0].pixels_mut()[(top + y) * width + left..][..row.len()].copy_from_slice(row);
        }
    }

    /// The level for a triangle each of whose pixels covers this share of the texture.
    fn level(&self, share: f32) -> &ColorImage {
        let texels = share * self.0[0].pixels().len() as f32;
        &self.0[((texels.log2() / 2.0) as usize).min(self.0.len() - 1)]
    }
}

fn cross(a: Vec2, b: Vec2) -> f32 {
    a.x * b.y - a.y * b.x
}

/// The pixels whose centres lie from `from` up to `to`, so that neighbouring triangles share none.
pub fn covered(from: f32, to: f32) -> std::ops::Range<usize> {
    (from - 0.5).ceil() as usize..(to - 0.5).ceil() as usize
}

/// The corners and `clip`, which lies inside the image, are in pixels.
pub fn fill(image: &mut ColorImage, mut corners: [Vertex; 3], texture: &Texture, clip: Rect) {
    corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    let [a, b, c] = corners;
    let area = cross(b.pos - a.pos, c.pos - a.pos);
    let width = image.width();
    if area == 0.0 {
        return;
    }
    let level = texture.level((cross(b.uv - a.uv, c.uv - a.uv) / area).abs());
    let plain = (a.uv == b.uv && a.uv == c.uv).then(|| sample(level, a.uv));
    let pixels = image.pixels_mut();
    for y in covered(a.pos.y.max(clip.top()), c.pos.y.min(clip.bottom())) {
        let crossing = |from: Vertex, to: Vertex| {
            let t = (y as f32 + 0.5 - from.pos.y) / (to.pos.y - from.pos.y);
            let x = from.pos.x + (to.pos.x - from.pos.x) * t;
            (x, from.uv.lerp(to.uv, t), mix(channels(from.color), channels(to.color), t))
        };
        let long = crossing(a, c);
        let short = if y as f32 + 0.5 < b.pos.y { crossing(a, b) } else { crossing(b, c) };
        let ((left, left_uv, left_tint), (right, right_uv, right_tint)) =
            if long.0 < short.0 { (long, short) } else { (short, long) };
        for x in covered(left.max(clip.left()), right.min(clip.right())) {
            let t = (x as f32 + 0.5 - left) / (right - left);
            let texel = plain.unwrap_or_else(|| sample(level, left_uv.lerp(right_uv, t)));
            let tint = mix(left_tint, right_tint, t);
            let under = channels(pixels[y * width + x]);
            let clear = 1.0 - texel[3] * tint[3] / (255.0 * 255.0);
            let blend = |channel: usize| texel[channel] * tint[channel] / 255.0 + under[channel] * clear;
            pixels[y * width + x] = colour([blend(0), blend(1), blend(2), blend(3)]);
        }
    }
}
