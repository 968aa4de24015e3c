//! A window without a screen: whatever is drawn in its `Ui` comes out as pixels.

use std::collections::{HashMap, HashSet};

use eframe::egui::epaint::{ClippedPrimitive, Primitive, Vertex};
use eframe::egui::{self, Color32, ColorImage, Context, Pos2, Rect, TextureId, Ui, Vec2};

use super::raster::{self, Texture};
use crate::ui::theme;

/// In pixels.
struct Triangle {
    corners: [Vertex; 3],
    texture: TextureId,
    clip: Rect,
}

/// Equal for triangles that look the same.
type Likeness = ([([u32; 4], Color32); 3], TextureId);

impl Triangle {
    fn likeness(&self) -> Likeness {
        (
            self.corners.map(|Vertex { pos, uv, color }| ([pos.x, pos.y, uv.x, uv.y].map(f32::to_bits), color)),
            self.texture,
        )
    }
}

fn bounds((corners, _): &Likeness) -> Rect {
    Rect::from_points(&corners.map(|([x, y, ..], _)| egui::pos2(f32::from_bits(x), f32::from_bits(y))))
}

pub struct Canvas {
    context: Context,
    size: Vec2,
    density: f32,
    textures: HashMap<TextureId, Texture>,
    drawn: HashSet<Likeness>,
    image: ColorImage,
}

impl Canvas {
    /// `size` points, each of `density` pixels.
    pub fn new(size: Vec2, density: f32) -> Canvas {
        let context = Context::default();
        // As in the window, for names in Chinese or Korean.
        context.add_font_provider(std::sync::Arc::new(egui_system_font_provider::SystemFontProvider::new()));
        theme::install(&context, Some(theme::name(egui::ThemePreference::Dark)));
        let image = ColorImage::filled([size.x, size.y].map(|points| (points * density) as usize), Color32::BLACK);
        Canvas { context, size, density, textures: HashMap::new(), drawn: HashSet::new(), image }
    }

    /// `contents` must cover the canvas. Only the part that differs from the last drawing is filled again.
    pub fn draw(&mut self, contents: impl FnMut(&mut Ui)) -> &ColorImage {
        let mut input =
            egui::RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)), ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(self.density);
        let mut output = self.context.run_ui(input, contents);
        for (id, deltas) in output.textures_delta.set.drain() {
            for delta in &deltas {
                match delta.pos.zip(self.textures.get_mut(&id)) {
                    Some((corner, texture)) => texture.patch(corner, delta),
                    None => {
                        self.textures.insert(id, Texture::new(delta));
                        self.drawn.clear();
                    }
                }
            }
        }
        let triangles = self.triangles(self.context.tessellate(std::mem::take(&mut output.shapes), self.density));
        let drawn: HashSet<Likeness> = triangles.iter().map(Triangle::likeness).collect();
        let changed = drawn.symmetric_difference(&self.drawn).map(bounds).fold(Rect::NOTHING, Rect::union);
        let changed = changed.intersect(Rect::from_min_size(Pos2::ZERO, self.size * self.density));
        for Triangle { corners, texture, clip } in triangles.into_iter().filter(|_| changed.is_positive()) {
            if let Some(texture) = self.textures.get(&texture) {
                raster::fill(&mut self.image, corners, texture, clip.intersect(changed));
            }
        }
        self.drawn = drawn;
        output.textures_delta.free.drain().for_each(|id| drop(self.textures.remove(&id)));
        &self.image
    }

    fn triangles(&self, primitives: Vec<ClippedPrimitive>) -> Vec<Triangle> {
        let mut triangles = Vec::new();
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let corner = |index: u32| {
                let vertex = mesh.vertices[index as usize];
                Vertex { pos: vertex.pos * self.density, ..vertex }
            };
            triangles.extend(mesh.indices.as_chunks().0.iter().map(|indices| Triangle {
                corners: indices.map(corner),
                texture: mesh.texture_id,
                clip: clip_rect * self.density,
            }));
        }
        triangles
    }
}

#[cfg(test)]
mod tests {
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
