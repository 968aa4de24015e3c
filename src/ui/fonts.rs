//! The built-in font for Korean and Chinese, which egui's own fonts lack.

use eframe::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use eframe::egui::{Context, FontData, FontFamily};

const FAMILIES: [FontFamily; 2] = [FontFamily::Proportional, FontFamily::Monospace];

/// The font comes after egui's, which set the baseline and the height of a row.
/// It comes before the system's, so that text takes the same room on every machine.
pub fn install(context: &Context) {
    // The crate ignores both arguments. Asking by name would put a second font into the program.
    let font = mupdf_fonts_droid::cjk_font(0, false).expect("the font is built in");
    let families = FAMILIES.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    context.add_font(FontInsert::new(font.name, FontData::from_static(font.data), families.into()));
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use eframe::egui::epaint::FontsView;
    use eframe::egui::{Color32, FontId, RawInput};

    use super::*;
    use crate::system::language::Language;

    /// A new context knows none of the system's fonts.
    fn with_font() -> Context {
        let context = Context::default();
        install(&context);
        context
    }

    fn in_each_family<T>(context: &Context, mut read: impl FnMut(&mut FontsView<'_>, FontId) -> T) -> [T; 2] {
        context.run_ui(RawInput::default(), |_| {}).textures_delta.clear();
        FAMILIES.map(|family| context.fonts_mut(|fonts| read(fonts, FontId::new(15.0, family))))
    }

    fn missing(letters: impl Iterator<Item = char>) -> [String; 2] {
        let letters: BTreeSet<char> = letters.filter(|letter| !letter.is_control()).collect();
        in_each_family(&with_font(), |fonts, font| {
            letters.iter().filter(|&&letter| !fonts.has_glyph(&font, letter)).collect()
        })
    }

    #[test]
    fn every_letter_of_every_language_has_a_glyph() {
        for language in Language::all() {
            assert_eq!(missing(language.files().iter().flat_map(|file| file.chars())), ["", ""], "{language:?}");
        }
    }

    #[test]
    fn any_korean_or_chinese_name_and_any_xiangqi_move_has_its_glyphs() {
        let moves = "帥將帅将仕士相象傌馬马俥車车炮砲兵卒進进退平前中後后１２３４５６７８９";
        assert_eq!(missing(('가'..='힣').chain('一'..='龥').chain(moves.chars())), ["", ""]);
    }

    #[test]
    fn mixed_text_has_the_baseline_and_the_height_of_english() {
        let rows = |context: &Context, text: &str| {
            in_each_family(context, |fonts, font| {
                let galley = fonts.layout_no_wrap(text.into(), font, Color32::WHITE);
                let baselines: Vec<f32> = galley.rows[0].glyphs.iter().map(|glyph| glyph.pos.y).collect();
                (galley.size().y, baselines)
            })
        };
        assert_eq!(rows(&with_font(), "A오목象棋"), rows(&Context::default(), "Agony"));
    }
}
