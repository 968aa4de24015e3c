//! Drawings from `assets/pieces`, rasterized at the size that they are shown at.

use eframe::egui::{Color32, ColorImage, Id, Painter, Rect, TextureHandle, TextureOptions, Vec2};
use resvg::{tiny_skia, usvg};

use super::textures::WHOLE;
use crate::formats::artwork::document;

/// Keeps a zoomed window from asking for a texture that the graphics card refuses.
const MOST_PIXELS: f32 = 1024.0;

fn rasterize(contents: &str, pixels: u32) -> ColorImage {
    let svg = document(contents);
    let tree = usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).expect("built-in drawings parse");
    let mut pixmap = tiny_skia::Pixmap::new(pixels, pixels).expect("the size is at least one pixel");
    let scale = pixels as f32 / 100.0;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    ColorImage::from_rgba_premultiplied([pixels as usize; 2], pixmap.data())
}

/// Each `key` keeps one texture, which is made anew from `contents` when the size changes.
pub fn paint(painter: &Painter, rect: Rect, opacity: f32, key: Id, contents: impl FnOnce() -> String) {
    let context = painter.ctx();
    let density = painter.pixels_per_point();
    let pixels = (rect.width() * density).round().clamp(1.0, MOST_PIXELS);
    let cached = context.data(|data| data.get_temp::<TextureHandle>(key));
    let texture = cached.filter(|texture| texture.resolution()[0] == pixels as usize).unwrap_or_else(|| {
        let texture = context.load_texture("drawing", rasterize(&contents(), pixels as u32), TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(key, texture.clone()));
        texture
    });
    // On whole pixels, or the filter would blur it.
    let snapped = Rect::from_min_size(
        (rect.min * density).round() / density,
        Vec2::splat((rect.width() * density).round() / density),
    );
    painter.image(texture.id(), snapped, WHOLE, Color32::WHITE.gamma_multiply(opacity));
}
