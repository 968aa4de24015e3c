//! The pixels of a screen, and the textures that are drawn into them.

use std::collections::{HashMap, HashSet};

use eframe::egui::epaint::{ClippedPrimitive, Primitive, Vertex};
use eframe::egui::{self, Color32, ColorImage, Pos2, Rect, TextureId, TexturesDelta, Vec2};

use super::raster::{self, Texture};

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

pub struct Framebuffer {
    size: Vec2,
    density: f32,
    textures: HashMap<TextureId, Texture>,
    drawn: HashSet<Likeness>,
    image: ColorImage,
}

impl Framebuffer {
    /// `size` points, each of `density` pixels.
    pub fn new(size: Vec2, density: f32) -> Framebuffer {
        let image = ColorImage::filled([size.x, size.y].map(|points| (points * density) as usize), Color32::BLACK);
        Framebuffer { size, density, textures: HashMap::new(), drawn: HashSet::new(), image }
    }

    /// `primitives` must cover the screen. Only the part that differs from the last drawing is filled again.
    pub fn draw(&mut self, changes: &mut TexturesDelta, primitives: Vec<ClippedPrimitive>) -> &ColorImage {
        for (id, deltas) in changes.set.drain() {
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
        let triangles = self.triangles(primitives);
        let drawn: HashSet<Likeness> = triangles.iter().map(Triangle::likeness).collect();
        let changed = drawn.symmetric_difference(&self.drawn).map(bounds).fold(Rect::NOTHING, Rect::union);
        let changed = changed.intersect(Rect::from_min_size(Pos2::ZERO, self.size * self.density));
        for Triangle { corners, texture, clip } in triangles.into_iter().filter(|_| changed.is_positive()) {
            if let Some(texture) = self.textures.get(&texture) {
                raster::fill(&mut self.image, corners, texture, clip.intersect(changed));
            }
        }
        self.drawn = drawn;
        changes.free.drain().for_each(|id| drop(self.textures.remove(&id)));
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
