//! A link as a QR code.

use std::sync::Arc;

use eframe::egui::{self, Id, Mesh, Rect, Sense, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::ui::theme;

/// The white margin that a camera needs, in modules.
const QUIET_ZONE: i32 = 4;

/// As large as fits into `rect` with a whole number of pixels to a module, which keeps its edges sharp.
pub fn paint(ui: &Ui, rect: Rect, link: &str) {
    let encode = || QrCode::encode_text(link, QrCodeEcc::Low).ok().map(Arc::new);
    let code = ui.data_mut(|data| data.get_temp_mut_or_insert_with(Id::unique(("qr", link)), encode).clone());
    let Some(code) = code else { return };
    let pixels = ui.pixels_per_point();
    let across = (code.size() + 2 * QUIET_ZONE) as f32;
    let module = (rect.size().min_elem() * pixels / across).floor().max(1.0) / pixels;
    let corner = ((rect.center() - Vec2::splat(module * across / 2.0)) * pixels).round() / pixels;
    let paper = Rect::from_min_size(corner, Vec2::splat(module * across));
    ui.painter().rect_filled(paper, module, theme::qr::PAPER);
    let mut mesh = Mesh::default();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let at = corner + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), theme::qr::INK);
        }
    }
    ui.painter().add(mesh);
    let response = ui.interact(paper, Id::unique(("qr place", link)), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, say!("night-qr-code", link)));
}

/// In the middle of a row of its own.
pub fn show(ui: &mut Ui, side: f32, link: &str) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), side));
    paint(ui, rect, link);
}
