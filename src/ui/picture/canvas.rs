//! A window without a screen: whatever is drawn in its `Ui` comes out as pixels.

use eframe::egui::{self, ColorImage, Context, Pos2, Rect, Ui, Vec2};

use super::framebuffer::Framebuffer;
use crate::ui::theme;

pub struct Canvas {
    context: Context,
    size: Vec2,
    density: f32,
    framebuffer: Framebuffer,
}

impl Canvas {
    /// `size` points, each of `density` pixels.
    pub fn new(size: Vec2, density: f32) -> Canvas {
        let context = Context::default();
        // As in the window, for names in letters that the built-in fonts lack.
        context.add_font_provider(std::sync::Arc::new(egui_system_font_provider::SystemFontProvider::new()));
        theme::install(&context, Some(theme::name(egui::ThemePreference::Dark)));
        Canvas { context, size, density, framebuffer: Framebuffer::new(size, density) }
    }

    /// `contents` must cover the canvas.
    pub fn draw(&mut self, contents: impl FnMut(&mut Ui)) -> &ColorImage {
        let mut input =
            egui::RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)), ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(self.density);
        let mut output = self.context.run_ui(input, contents);
        let primitives = self.context.tessellate(std::mem::take(&mut output.shapes), self.density);
        self.framebuffer.draw(&mut output.textures_delta, primitives)
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Color32;

    use super::*;

    fn scene(x: f32) -> impl FnMut(&mut Ui) {
        move |ui| {
            ui.painter().rect_filled(ui.max_rect(), 0, Color32::WHITE);
            ui.painter().rect_filled(ui.max_rect().with_max_y(20.0), 0, Color32::from_black_alpha(128));
            ui.painter().circle_filled(egui::pos2(x, 30.0), 6.0, Color32::RED);
        }
    }

    #[test]
    fn a_translucent_shape_has_no_seam_between_its_triangles() {
        let mut canvas = Canvas::new(Vec2::splat(40.0), 1.0);
        let image = canvas.draw(scene(10.0));
        assert!((2..18).all(|y| (2..38).all(|x| image[(x, y)] == Color32::from_gray(127))));
        assert_eq!(image[(10, 30)], Color32::RED);
    }

    #[test]
    fn a_drawing_over_another_equals_the_same_on_a_new_canvas() {
        let [mut used, mut new] = [(); 2].map(|()| Canvas::new(Vec2::splat(40.0), 2.0));
        used.draw(scene(10.0));
        assert!(used.draw(scene(25.3)).pixels() == new.draw(scene(25.3)).pixels());
    }
}
