//! The transport's buttons, drawn so that they depend on no font.

use eframe::egui::{self, Rect, Response, Shape, Stroke, Ui, vec2};

#[derive(Clone, Copy)]
pub enum Icon {
    Start,
    Back,
    Play,
    Pause,
    Forward,
    End,
}

pub fn button(ui: &mut Ui, icon: Icon, label: &str, key: &str) -> Response {
    let response = ui.add(egui::Button::new("").min_size(vec2(34.0, 30.0)));
    let painter = ui.painter();
    let centre = response.rect.center();
    let colour = ui.visuals().text_color();
    let bar = |x: f32, width: f32| {
        painter.rect_filled(Rect::from_center_size(centre + vec2(x, 0.0), vec2(width, 12.0)), 0, colour);
    };
    let arrow = |x: f32, reach: f32| {
        [vec2(x - reach, -6.0), vec2(x + reach, 0.0), vec2(x - reach, 6.0)].map(|point| centre + point).to_vec()
    };
    let triangle = |x: f32, reach: f32| {
        painter.add(Shape::convex_polygon(arrow(x, reach), colour, Stroke::NONE));
    };
    let chevron = |reach: f32| {
        painter.line(arrow(0.0, reach), Stroke::new(2.0, colour));
    };
    match icon {
        Icon::Start | Icon::End => {
            let way = if matches!(icon, Icon::End) { 1.0 } else { -1.0 };
            triangle(-way, 4.5 * way);
            bar(5.0 * way, 2.0);
        }
        Icon::Back => chevron(-3.0),
        Icon::Forward => chevron(3.0),
        Icon::Play => triangle(1.0, 5.5),
        Icon::Pause => [-3.0, 3.0].into_iter().for_each(|x| bar(x, 3.5)),
    }
    response.accessible_name(label).on_hover_text(say!("widget-with-key", label, key))
}
