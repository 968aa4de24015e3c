//! Finds text that is cut off, shortened, drawn over other text, or meant for a file and not for people.

use std::sync::LazyLock;

use eframe::egui::epaint::{ClippedShape, TextShape};
use eframe::egui::{FontFamily, Rect, Shape};
use strum::VariantArray;

use super::*;
use crate::competition::TieBreak;
use crate::games::Reason;
use crate::system::language::Language;

/// In points. A letter's picture is a little larger than its ink.
const TOLERANCE: f32 = 1.5;

/// How near to the edge of its area a scroll bar stands.
const BAR_REACH: f32 = 16.0;

static KEYWORDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let reasons = Reason::VARIANTS.iter().map(ToString::to_string);
    let tie_breaks = TieBreak::VARIANTS.iter().map(ToString::to_string);
    let rules = crate::games::ALL.iter().flat_map(|game| game.rule_sets()).map(ToString::to_string);
    let others = ["round-robin", "ucci-league", "bot-brawl"].map(String::from);
    reasons.chain(tie_breaks).chain(rules).chain(others).filter(|keyword| keyword.contains('-')).collect()
});

struct Line {
    text: String,
    ink: Rect,
    clip: Rect,
    is_shortened: bool,
    is_quoted: bool,
}

impl Line {
    fn visible(&self) -> Rect {
        self.ink.intersect(self.clip)
    }
}

fn lines_of(shape: &TextShape, clip: Rect) -> Vec<Line> {
    let galley = &shape.galley;
    // What a player or its author wrote may be of any length.
    let is_quoted = galley.job.sections.iter().all(|section| section.format.font_id.family == FontFamily::Monospace);
    let rows = galley.rows.iter().filter(|_| shape.angle == 0.0 && shape.opacity_factor > 0.0);
    let lines = rows.map(|row| Line {
        text: galley.text().into(),
        ink: row.visuals.mesh_bounds.translate(shape.pos.to_vec2() + row.pos.to_vec2()),
        clip,
        is_shortened: galley.elided && !is_quoted,
        is_quoted,
    });
    lines.filter(|line| line.visible().is_positive()).collect()
}

#[derive(Default)]
struct Reading {
    /// Those that no menu or dialog has covered so far.
    uncovered: Vec<Line>,
    faults: Vec<String>,
}

impl Reading {
    fn add(&mut self, shape: &Shape, clip: Rect, bars: &[Rect]) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.add(shape, clip, bars)),
            // Only what floats has a shadow.
            Shape::Rect(shadow) if shadow.blur_width > 0.0 => {
                self.uncovered.retain(|line| !shadow.rect.expand(shadow.blur_width).intersects(line.visible()));
            }
            Shape::Rect(veil) if veil.rect.contains_rect(clip) && veil.fill.a() > 0 && !veil.fill.is_opaque() => {
                self.uncovered.retain(|line| !clip.contains_rect(line.visible()));
            }
            Shape::Text(text) => {
                let lines = lines_of(text, clip);
                lines.iter().for_each(|line| self.check(line, bars));
                self.uncovered.extend(lines);
            }
            _ => {}
        }
    }

    fn check(&mut self, line: &Line, bars: &[Rect]) {
        let Line { text, ink, clip, .. } = line;
        if line.is_shortened {
            self.faults.push(format!("{text:?} is shortened"));
        }
        if let Some(keyword) = KEYWORDS.iter().find(|keyword| !line.is_quoted && text.contains(*keyword)) {
            self.faults.push(format!("{text:?} holds the keyword {keyword}"));
        }
        for axis in 0..2 {
            let is_cut = ink.min[axis] < clip.min[axis] - TOLERANCE || ink.max[axis] > clip.max[axis] + TOLERANCE;
            let scrolls =
                |bar: &Rect| bar.size()[axis] > bar.size()[1 - axis] && bar.expand(BAR_REACH).intersects(*clip);
            if is_cut && !bars.iter().any(scrolls) {
                self.faults.push(format!("{text:?} is cut off"));
            }
        }
        let shared = |other: &Line| other.visible().intersect(line.visible()).size();
        // The same text twice is its outline.
        let under =
            self.uncovered.iter().filter(|other| other.text != *text && shared(other).min_elem() > 2.0 * TOLERANCE);
        self.faults.extend(under.map(|other| format!("{text:?} overlaps {:?}", other.text)));
    }
}

fn faults_of<State>(harness: &Harness<'_, State>) -> Vec<String> {
    let bars: Vec<Rect> = harness.query_all_by_role(egui::Role::ScrollBar).map(|bar| bar.rect()).collect();
    let mut reading = Reading::default();
    for ClippedShape { clip_rect, shape, .. } in &harness.output().shapes {
        reading.add(shape, clip_rect.intersect(harness.ctx.content_rect()), &bars);
    }
    reading.faults.dedup();
    reading.faults
}

impl Window {
    /// Notes what cannot be read on this screen. The test fails at its end, so that one run names every fault.
    pub(super) fn inspect(&mut self, screen: &str) {
        self.harness.run_steps(4);
        self.note_faults(screen);
        if Language::chosen().is_none() {
            self.inspect_in_other_languages(screen);
        }
    }

    /// Text that other threads have made stays in English here. The walks in `screens` cover it.
    fn inspect_in_other_languages(&mut self, screen: &str) {
        // The clock stands still, so that what plays on the screen does not move on.
        self.harness.input_mut().time = Some(self.harness.ctx.input(|input| input.time));
        for language in Language::all().skip(1) {
            language.speak(|| {
                self.harness.run_steps(3);
                self.note_faults(screen);
            });
        }
        self.harness.run_steps(3);
        self.harness.input_mut().time = None;
    }

    fn note_faults(&mut self, screen: &str) {
        let screen = format!("{} {screen}", Language::current().code());
        let faults = faults_of(&self.harness);
        self.illegible.0.extend(faults.into_iter().map(|fault| format!("{screen}: {fault}")));
        self.take_screenshots(&screen);
    }

    /// Under the pseudo-language. `names` are the words that no language translates.
    pub(super) fn note_english(&mut self, screen: &str, names: &[String]) {
        let mut reading = Reading::default();
        self.harness.output().shapes.iter().for_each(|drawn| reading.add(&drawn.shape, drawn.clip_rect, &[]));
        for Line { text, .. } in reading.uncovered.iter().filter(|line| !line.is_quoted) {
            let words = languages::english_words(text, names);
            self.illegible.0.extend((!words.is_empty()).then(|| format!("{screen}: {text:?} has English: {words:?}")));
        }
    }
}

#[derive(Default)]
pub struct Illegible(Vec<String>);

impl Drop for Illegible {
    fn drop(&mut self) {
        assert!(self.0.is_empty() || std::thread::panicking(), "text cannot be read:\n{}", self.0.join("\n"));
    }
}

#[test]
fn each_kind_of_illegible_text_is_found_and_scrolled_text_is_not() {
    let faults = |contents: fn(&mut egui::Ui)| {
        let mut harness = Harness::builder().with_size([120.0, 80.0]).build_ui(contents);
        harness.run_steps(4);
        faults_of(&harness)
    };
    const LONG: &str = "A line that is much too long for its place";
    assert_eq!(faults(|ui| drop(ui.add(egui::Label::new(LONG).truncate()))), [format!("{LONG:?} is shortened")]);
    assert_eq!(faults(|ui| drop(ui.add(egui::Label::new(LONG).extend()))), [format!("{LONG:?} is cut off")]);
    assert_eq!(faults(|ui| drop(ui.label("no-moves"))), [r#""no-moves" holds the keyword no-moves"#]);
    let stacked = |ui: &mut egui::Ui| {
        let place = ui.label("Under").rect;
        ui.put(place, egui::Label::new("Over"));
    };
    assert_eq!(faults(stacked), [r#""Over" overlaps "Under""#]);
    let scrolled = |ui: &mut egui::Ui| {
        egui::ScrollArea::both().show(ui, |ui| (0..9).for_each(|_| drop(ui.add(egui::Label::new(LONG).extend()))));
    };
    assert_eq!(faults(scrolled), [""; 0]);
}
