//! Wood and stone, computed once when first needed, so that no image file is shipped.

use eframe::egui::{
    self, Color32, ColorImage, Context, Id, Painter, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};

use crate::ui::theme::board;

pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// `shade` gets each pixel's centre, from 0 to 1 both ways.
fn image(size: usize, shade: impl Fn(Vec2) -> Color32) -> ColorImage {
    let pixels = (0..size * size)
        .map(|index| shade((vec2((index % size) as f32, (index / size) as f32) + Vec2::splat(0.5)) / size as f32));
    ColorImage::new([size, size], pixels.collect())
}

fn texture(context: &Context, name: &str, make: impl FnOnce() -> ColorImage) -> egui::TextureId {
    let id = Id::unique(("texture", name));
    let handle = context.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let handle = context.load_texture(
            name,
            make(),
            TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear)),
        );
        context.data_mut(|data| data.insert_temp(id, handle.clone()));
        handle
    });
    handle.id()
}

/// Smooth value noise from 0 to 1.
fn noise(x: f32, y: f32) -> f32 {
    let corner = |dx: u32, dy: u32| {
        let mixed = (x as u32 + dx).wrapping_mul(0x9e37_79b1) ^ (y as u32 + dy).wrapping_mul(0x85eb_ca6b);
        ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65535.0
    };
    let ease = |value: f32| value.fract() * value.fract() * (3.0 - 2.0 * value.fract());
    let across = |dy: u32| egui::lerp(corner(0, dy)..=corner(1, dy), ease(x));
    egui::lerp(across(0)..=across(1), ease(y))
}

fn wood(point: Vec2) -> Color32 {
    let x = point.x + 0.03 * noise(point.x * 4.0, point.y * 2.5);
    let grain = 0.45 * noise(x * 14.0, point.y * 0.8)
        + 0.35 * noise(x * 90.0, point.y * 2.0)
        + 0.2 * noise(x * 260.0, point.y * 14.0);
    board::WOOD_LIGHT.lerp_to_gamma(board::WOOD_DARK, (grain * 1.5 - 0.35).clamp(0.0, 1.0))
}

/// A polished lens lit from the upper left. `offset` is in radii from its centre.
fn stone(offset: Vec2, colour: Color32, pixel: f32) -> Color32 {
    let height = (1.0 - offset.length_sq() * 0.8).max(0.0).sqrt();
    let light = (height * 0.8 - offset.x * 0.32 - offset.y * 0.42).clamp(0.0, 1.0);
    let shine = (1.0 - (offset - vec2(-0.36, -0.44)).length() / 0.75).max(0.0).powi(2);
    let shaded = colour
        .lerp_to_gamma(Color32::BLACK, 0.42 * (1.0 - light).powf(1.4))
        .lerp_to_gamma(Color32::WHITE, 0.42 * shine);
    shaded.gamma_multiply(((1.0 - offset.length()) / pixel).clamp(0.0, 1.0))
}

/// A slab of wood with its shadow.
pub fn paint_wood(painter: &Painter, rect: Rect) {
    painter.add(
        egui::Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(80) }.as_shape(rect, 4),
    );
    painter.rect_filled(rect.translate(vec2(0.0, rect.height() * 0.01)), 4, board::RIM);
    let grain = texture(painter.ctx(), "wood", || image(640, wood));
    painter.add(egui::epaint::RectShape::filled(rect, 4, Color32::WHITE).with_texture(grain, WHOLE));
}

pub fn paint_stone(painter: &Painter, centre: egui::Pos2, radius: f32, colour: Color32, opacity: f32) {
    const SIZE: usize = 128;
    let rect = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
    let from_centre = |point: Vec2| point * 2.0 - Vec2::splat(1.0);
    let blur = |point: Vec2| {
        Color32::from_black_alpha((110.0 * ((1.0 - from_centre(point).length()) * 3.0).clamp(0.0, 1.0).powi(2)) as u8)
    };
    let shadow = texture(painter.ctx(), "shadow", || image(SIZE, blur));
    let body = texture(painter.ctx(), &colour.to_hex(), || {
        image(SIZE, |point| stone(from_centre(point), colour, 4.0 / SIZE as f32))
    });
    let tint = Color32::WHITE.gamma_multiply(opacity);
    painter.image(shadow, rect.expand(radius * 0.28).translate(vec2(0.1, 0.18) * radius), WHOLE, tint);
    painter.image(body, rect, WHOLE, tint);
}

/// Two stones about to meet on a wooden tile.
fn logo(size: usize) -> ColorImage {
    let pixel = 1.0 / size as f32;
    image(size, |point| {
        let beyond_corner = ((point - Vec2::splat(0.5)).abs() - Vec2::splat(0.3)).max(Vec2::ZERO).length();
        let tile = wood(point * 0.3).gamma_multiply(((0.2 - beyond_corner) / pixel).clamp(0.0, 1.0));
        let stones = [(vec2(0.33, 0.65), board::BLACK_STONE), (vec2(0.67, 0.35), board::WHITE_STONE)];
        stones
            .into_iter()
            .fold(tile, |under, (centre, colour)| under.blend(stone((point - centre) / 0.22, colour, pixel / 0.22)))
    })
}

pub fn paint_logo(painter: &Painter, rect: Rect) {
    painter.image(texture(painter.ctx(), "logo", || logo(64)), rect, WHOLE, Color32::WHITE);
}

pub fn window_icon() -> egui::IconData {
    let rgba = logo(128).pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    egui::IconData { rgba, width: 128, height: 128 }
}
