//! The window's speed, measured with no display.

mod frames;
mod pages;

use eframe::egui::{Context, Pos2, RawInput, Rect, vec2};

use super::app::App;
pub use frames::time_frames;
pub use pages::time_pages;

/// All of a frame but the graphics card's part.
fn draw_frame(context: &Context, app: &mut App) {
    let input =
        RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0))), ..RawInput::default() };
    let mut output = context.run_ui(input, |ui| app.show(ui));
    output.textures_delta.clear();
    context.tessellate(output.shapes, output.pixels_per_point);
}
