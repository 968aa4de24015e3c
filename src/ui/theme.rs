//! Every colour and text size of the window.

use eframe::egui::{self, Color32, Context, FontId, Frame, Stroke, TextStyle, Theme, ThemePreference, Ui, vec2};

use crate::analysis::review::Grade;
use crate::games::Deed;

pub const PREFERENCE: &str = "theme";
pub const GAP: f32 = 12.0;
pub const ROW_HEIGHT: f32 = 28.0;
pub const NAME_SIZE: f32 = 18.0;
pub const CLOCK_SIZE: f32 = 17.0;
pub const LEGEND_SIZE: f32 = 12.0;
pub const SMALL_PLOT_HEIGHT: f32 = 110.0;
const RADIUS: u8 = 6;

pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    /// Text fields and other wells.
    pub sunken: Color32,
    /// Buttons.
    pub raised: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub selected: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub bad: Color32,
    pub keyword: Color32,
    /// For the lines of a plot.
    pub series: [Color32; 8],
}

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const DARK: Palette = Palette {
    page: rgb(0x14171c),
    card: rgb(0x1e232b),
    sunken: rgb(0x12151a),
    raised: rgb(0x2d343f),
    line: rgb(0x333b47),
    text: rgb(0xeceef1),
    muted: rgb(0xa0a9b6),
    accent: rgb(0xf0a93b),
    on_accent: rgb(0x1d1503),
    selected: rgb(0x4b3a1c),
    good: rgb(0x6fcf8e),
    warning: rgb(0xe8c35a),
    bad: rgb(0xff8378),
    keyword: rgb(0x82b7ff),
    series: [
        rgb(0xf0a93b),
        rgb(0x6db3ff),
        rgb(0x6fcf8e),
        rgb(0xff8378),
        rgb(0xc49bff),
        rgb(0x55d3d0),
        rgb(0xf590c8),
        rgb(0xb9c2cf),
    ],
};

const LIGHT: Palette = Palette {
    page: rgb(0xf1eee8),
    card: rgb(0xffffff),
    sunken: rgb(0xf7f5f1),
    raised: rgb(0xeae6de),
    line: rgb(0xd9d3c7),
    text: rgb(0x15181d),
    muted: rgb(0x555c66),
    accent: rgb(0xa85400),
    on_accent: rgb(0xffffff),
    selected: rgb(0xfbe3bd),
    good: rgb(0x17753a),
    warning: rgb(0x8a6300),
    bad: rgb(0xbb2a1e),
    keyword: rgb(0x1a56b8),
    series: [
        rgb(0xc56a00),
        rgb(0x1a66cc),
        rgb(0x1c8a45),
        rgb(0xcc3528),
        rgb(0x7d45c9),
        rgb(0x0b8785),
        rgb(0xc23a8c),
        rgb(0x555c66),
    ],
};

/// What lies on a board looks the same in both themes.
pub mod board {
    use super::{Color32, rgb};

    pub const WOOD_LIGHT: Color32 = rgb(0xe9c383);
    pub const WOOD_DARK: Color32 = rgb(0xcf9d55);
    pub const RIM: Color32 = rgb(0x8a5f2a);
    pub const INK: Color32 = rgb(0x4a3212);
    pub const BLACK_STONE: Color32 = rgb(0x23262b);
    pub const WHITE_STONE: Color32 = rgb(0xf4f1e8);
    pub const AIM: Color32 = rgb(0x1257c4);
    pub const CONTACT: Color32 = rgb(0xd2321f);
    pub const VELOCITY: Color32 = rgb(0x0a7a4b);
    pub const PLAYED: Color32 = rgb(0xffe14d);
    pub const SUGGESTIONS: [Color32; 4] = [rgb(0x7a35c4), rgb(0x00766f), rgb(0xb82270), rgb(0x3d4654)];
    pub const MISTAKE: Color32 = rgb(0xc9211a);
    pub const BETTER: Color32 = rgb(0x0b7a3b);
    pub const THREAT: Color32 = rgb(0xb3380a);
    /// The pale edge that keeps a line or a label apart from what lies under it.
    pub const HALO: Color32 = Color32::from_rgba_unmultiplied_const(255, 250, 238, 200);
    /// From one stone down to three up. Only gains are opaque, and blue on wood shows with any colour vision.
    pub const GAINS: [Color32; 5] = [
        Color32::from_rgba_unmultiplied_const(60, 36, 12, 34),
        Color32::from_rgba_unmultiplied_const(255, 250, 238, 125),
        rgb(0x2f9df4),
        rgb(0x3a22c9),
        rgb(0xf01fb4),
    ];

    // These let the grain show through.
    pub const LIGHT_STAIN: Color32 = Color32::from_rgba_unmultiplied_const(255, 244, 218, 150);
    pub const DARK_STAIN: Color32 = Color32::from_rgba_unmultiplied_const(122, 68, 30, 140);
    pub const LAST_MOVE: Color32 = Color32::from_rgba_unmultiplied_const(190, 205, 40, 120);
    pub const WINNING_ROW: Color32 = rgb(0x3fa55b);
    pub const FOUL_ROW: Color32 = rgb(0xd9483b);
    pub const CHECK: Color32 = Color32::from_rgba_unmultiplied_const(230, 30, 20, 42);
    pub const EXPECTED: Color32 = Color32::from_rgba_unmultiplied_const(10, 122, 75, 175);
    pub const BEST_MOVE: Color32 = Color32::from_rgba_unmultiplied_const(18, 87, 196, 205);
    pub const NEXT_BEST_MOVE: Color32 = Color32::from_rgba_unmultiplied_const(18, 87, 196, 125);

    pub const OUTLINE: Color32 = rgb(0x1c140c);
    pub const RED_LACQUER: Color32 = rgb(0xbd1c14);
    pub const BLACK_LACQUER: Color32 = rgb(0x1b1c20);
}

/// What players draw on the board.
pub mod marks {
    use super::{Color32, rgb};
    use crate::games::PerSide;
    use crate::referee::marks::{Colour, ColourName};

    /// For a mark that names no colour.
    pub const SIDES: PerSide<Color32> = PerSide([rgb(0x00706b), rgb(0xa81d7a)]);
    pub const PAST_LABEL: Color32 = rgb(0x8a8580);
    pub const POINT_RADIUS: f32 = 5.0;
    pub const LINE_WIDTH: f32 = 2.5;
    pub const EDGE: f32 = 1.0;

    pub fn colour(colour: Colour) -> Color32 {
        rgb(match colour {
            Colour::Rgb(value) => value,
            Colour::Named(ColourName::Red) => 0xdc1f1a,
            Colour::Named(ColourName::Orange) => 0xff8c1a,
            Colour::Named(ColourName::Yellow) => 0xffe81f,
            Colour::Named(ColourName::Green) => 0x0f8f32,
            Colour::Named(ColourName::Cyan) => 0x2fe0f0,
            Colour::Named(ColourName::Blue) => 0x1450e0,
            Colour::Named(ColourName::Purple) => 0x7428c8,
            Colour::Named(ColourName::Magenta) => 0xe01ad0,
            Colour::Named(ColourName::Pink) => 0xff9cc8,
            Colour::Named(ColourName::Brown) => 0x6e3c14,
            Colour::Named(ColourName::Black) => 0x101010,
            Colour::Named(ColourName::Grey) => 0x70747c,
            Colour::Named(ColourName::White) => 0xffffff,
        })
    }
}

/// Cameras expect a QR code dark on white, in both themes.
pub mod qr {
    use super::Color32;

    pub const PAPER: Color32 = Color32::WHITE;
    pub const INK: Color32 = Color32::BLACK;
}

/// The projector's text on a screen of the size `SCREEN`. It grows with the screen.
pub mod projector {
    pub const SCREEN: super::egui::Vec2 = super::vec2(1280.0, 720.0);
    pub const HEADLINE: f32 = 54.0;
    pub const NAME: f32 = 38.0;
    pub const TEXT: f32 = 29.0;
    pub const NOTE: f32 = 23.0;
}

/// Legible on both themes and on the board.
pub fn deed(deed: Deed) -> Color32 {
    match deed {
        Deed::Check | Deed::Foul => rgb(0xe5483a),
        Deed::Chase => rgb(0xdd7500),
        Deed::Offer => rgb(0x2f8be6),
        Deed::Idle => rgb(0x7d8794),
    }
}

/// Legible as text on a card. The three are also told apart by their marks.
pub fn grade(ui: &Ui, grade: Grade) -> Color32 {
    let palette = palette(ui);
    match grade {
        Grade::Inaccuracy => palette.keyword,
        Grade::Mistake => palette.warning,
        Grade::Blunder => palette.bad,
    }
}

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn name(choice: ThemePreference) -> &'static str {
    match choice {
        ThemePreference::Dark => "dark",
        ThemePreference::Light => "light",
        ThemePreference::System => "system",
    }
}

pub fn install(context: &Context, stored: Option<&str>) {
    super::fonts::install(context);
    for (theme, palette) in [(Theme::Dark, &DARK), (Theme::Light, &LIGHT)] {
        context.style_mut_of(theme, |style| dress(style, palette));
    }
    let choice =
        [ThemePreference::Dark, ThemePreference::Light].into_iter().find(|&choice| Some(name(choice)) == stored);
    context.set_theme(choice.unwrap_or(ThemePreference::System));
}

fn dress(style: &mut egui::Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Body, FontId::proportional(15.0)),
        (TextStyle::Button, FontId::proportional(15.0)),
        (TextStyle::Heading, FontId::proportional(20.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(11.0, 5.0);
    spacing.interact_size.y = ROW_HEIGHT;
    spacing.icon_width = 17.0;
    spacing.combo_height = 360.0;
    spacing.scroll = egui::style::ScrollStyle { foreground_color: true, ..egui::style::ScrollStyle::thin() };

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.extreme_bg_color = palette.sunken;
    visuals.faint_bg_color = palette.raised.gamma_multiply(0.35);
    visuals.weak_text_color = Some(palette.muted);
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.bad;
    visuals.hyperlink_color = palette.accent;
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    let widgets = &mut visuals.widgets;
    let hovered = palette.raised.lerp_to_gamma(palette.text, 0.1);
    for (look, fill, edge) in [
        (&mut widgets.noninteractive, palette.card, palette.line),
        (&mut widgets.inactive, palette.raised, palette.line),
        (&mut widgets.hovered, hovered, palette.muted),
        (&mut widgets.open, hovered, palette.muted),
        (&mut widgets.active, hovered, palette.accent),
    ] {
        look.bg_fill = fill;
        look.weak_bg_fill = fill;
        look.bg_stroke = Stroke::new(1.0, edge);
        look.fg_stroke = Stroke::new(1.5, palette.text);
        look.corner_radius = RADIUS.into();
        look.expansion = 0.0;
    }
}

pub fn page(ui: &Ui) -> Frame {
    Frame::new().fill(palette(ui).page).inner_margin(GAP)
}

pub fn card(ui: &Ui) -> Frame {
    let palette = palette(ui);
    Frame::new().fill(palette.card).stroke(Stroke::new(1.0, palette.line)).corner_radius(10).inner_margin(14)
}
