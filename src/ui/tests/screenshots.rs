//! Pictures of a test's window, for people to look at. `RINGSIDE_SCREENSHOTS` names the folder that gets them.

use std::sync::{Arc, Mutex};

use eframe::egui::{TexturesDelta, Theme};

use super::*;
use crate::ui::picture::{framebuffer::Framebuffer, png_of};

/// Every texture that the window holds.
#[derive(Clone, Default)]
pub struct Textures(Arc<Mutex<Held>>);

#[derive(Default)]
struct Held(TexturesDelta);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.clear();
    }
}

impl egui_kittest::TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        self.0.lock().unwrap().0.append(std::mem::take(delta));
    }
}

impl Window {
    /// Dark at 1280×720, and light at 1920×1080. `RINGSIDE_ALL_LOOKS` adds the other two.
    pub(super) fn take_screenshots(&mut self, name: &str) {
        let Some(folder) = std::env::var_os("RINGSIDE_SCREENSHOTS").map(std::path::PathBuf::from) else { return };
        std::fs::create_dir_all(&folder).unwrap();
        let theme = self.harness.ctx.theme();
        let looks =
            [(Theme::Dark, SMALL), (Theme::Light, LARGE), (Theme::Dark, LARGE), (Theme::Light, SMALL)].into_iter();
        for (theme, size) in looks.take(if std::env::var_os("RINGSIDE_ALL_LOOKS").is_some() { 4 } else { 2 }) {
            self.look(theme, size);
            let file = format!("{name}-{theme:?}-{}.png", size.x).to_lowercase().replace(' ', "-");
            std::fs::write(folder.join(file), self.as_png(size)).unwrap();
        }
        self.look(theme, SMALL);
    }

    fn look(&mut self, theme: Theme, size: egui::Vec2) {
        self.harness.ctx.set_theme(theme);
        self.harness.set_size(size);
        self.harness.run_steps(4);
    }

    fn as_png(&self, size: egui::Vec2) -> Vec<u8> {
        let mut textures =
            TexturesDelta { set: self.textures.0.lock().unwrap().0.set.clone(), free: Default::default() };
        let primitives = self.harness.ctx.tessellate(self.harness.output().shapes.clone(), 1.0);
        png_of(Framebuffer::new(size, 1.0).draw(&mut textures, primitives)).unwrap()
    }
}
