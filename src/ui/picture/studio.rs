//! Draws the frames of a picture: the board, the names below it, and at last the result.

use std::ops::Range;
use std::time::{Duration, Instant};

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align, ColorImage, FontId, Rect, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use super::canvas::Canvas;
use super::film::Film;
use super::{Picture, pacing};
use crate::games::Side;
use crate::ui::arena::Replay;
use crate::ui::views::{GameView, Moment};
use crate::ui::{theme, wording};

/// In points: the board's square, and the names below it.
const BOARD: f32 = 540.0;
const CAPTION: f32 = 36.0;
const RESULT_WIDTH: f32 = 400.0;
const RESULT_SIZES: [f32; 2] = [34.0, 19.0];
/// A script's last words may be of any length.
const RESULT_ROWS: usize = 6;

/// How long a GIF holds a frame, in hundredths of a second.
const HOLD_FIRST: u16 = 60;
const HOLD_LAST: u16 = 200;
const HOLD_TO_READ: u16 = 300;
const PALETTE_SAMPLES: usize = 8;
const REPORT_EVERY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub enum Frame {
    /// In turns, as `Moment::at` counts them.
    Plain(f64),
    /// With the analysis that was on show.
    Analysed(f64),
    Result,
}

pub struct Studio {
    canvas: Canvas,
    picture: Picture,
}

/// The score, and a sentence. A branch has no verdict, but its position may have ended the game.
fn result_of(replay: &Replay) -> Option<[String; 2]> {
    let stored = replay.verdict.as_ref().map(|verdict| [verdict.result.score().into(), verdict.detail.to_string()]);
    stored.or_else(|| {
        let ending = replay.position(replay.turns()).ending()?;
        Some([
            ending.result.score().into(),
            say!("picture-ending", cause = wording::sentence(&ending.cause.to_string())),
        ])
    })
}

fn paint_names(ui: &Ui, caption: Rect, replay: &Replay, view: &dyn GameView) {
    let halves: [Rect; 2] = caption.shrink2(vec2(2.0 * theme::GAP, 0.0)).split_left_right_at_fraction(0.5).into();
    let ink = theme::palette(ui).text;
    for (side, half) in Side::BOTH.into_iter().zip(halves) {
        let (emblem, name) = half.split_left_right_at_x(half.left() + CAPTION);
        let emblem = Rect::from_center_size(emblem.center(), Vec2::splat(CAPTION * 0.6));
        view.paint_side(ui.painter(), emblem, replay.colour_of(side));
        let font = FontId::proportional(theme::NAME_SIZE);
        let mut job = LayoutJob::simple_singleline(replay.sheet.names[side].clone(), font, ink);
        job.wrap = TextWrapping::truncate_at_width(name.width());
        let text = ui.painter().layout_job(job);
        ui.painter().galley(name.left_center() - vec2(0.0, text.size().y / 2.0), text, ink);
    }
}

fn paint_result(ui: &Ui, board: Rect, [score, sentence]: [String; 2]) {
    let palette = theme::palette(ui);
    let lay_out = |text, size, colour| {
        let mut job = LayoutJob::simple(text, FontId::proportional(size), colour, RESULT_WIDTH);
        job.halign = Align::Center;
        job.wrap.max_rows = RESULT_ROWS;
        ui.painter().layout_job(job)
    };
    let score = lay_out(score, RESULT_SIZES[0], palette.accent);
    let sentence = lay_out(sentence, RESULT_SIZES[1], palette.text);
    let size = vec2(score.size().x.max(sentence.size().x), score.size().y + sentence.size().y);
    let words = Rect::from_center_size(board.center(), size);
    let plate = words.expand2(vec2(2.0, 1.2) * theme::GAP);
    ui.painter().rect(plate, 10, palette.card, (1.5, palette.accent), StrokeKind::Inside);
    ui.painter().galley(words.center_top() + vec2(0.0, score.size().y), sentence, palette.text);
    ui.painter().galley(words.center_top(), score, palette.text);
}

impl Studio {
    /// With `density` pixels to a point.
    pub fn new(picture: Picture, density: f32) -> Studio {
        Studio { canvas: Canvas::new(vec2(BOARD, BOARD + CAPTION), density), picture }
    }

    pub fn draw(&mut self, frame: Frame) -> &ColorImage {
        let Picture { replay, is_resting, person_to_move, notation, view, plain_view, .. } = &mut self.picture;
        let replay = &*replay;
        let plain = |at| Moment { notation: *notation, ..Moment::at(replay, at) };
        let (view, moment) = match frame {
            Frame::Plain(at) => (plain_view, plain(at)),
            Frame::Analysed(at) => {
                (view, Moment { is_resting: *is_resting, person_to_move: *person_to_move, ..plain(at) })
            }
            Frame::Result => (plain_view, plain(replay.turns() as f64)),
        };
        self.canvas.draw(|ui| {
            let whole = ui.max_rect();
            ui.painter().rect_filled(whole.expand(1.0), 0, theme::palette(ui).page);
            let (board, caption) = whole.split_top_bottom_at_y(BOARD);
            let _ = view.board(&mut ui.new_child(UiBuilder::new().max_rect(board)), moment);
            paint_names(ui, caption, replay, &**view);
            if let Some(result) = matches!(frame, Frame::Result).then(|| result_of(replay)).flatten() {
                paint_result(ui, board, result);
            }
        })
    }

    /// Each frame with how long it lasts. The film stops at the position on show, if that has analysis drawn on it.
    fn frames(&mut self, turns: Range<usize>) -> Vec<(Frame, u16)> {
        let Picture { replay, plain_view, at, .. } = &mut self.picture;
        let at = *at;
        let has_result = turns.end == replay.turns() && result_of(replay).is_some();
        let seconds: Vec<f32> = turns.clone().map(|turn| plain_view.seconds_for(replay, turn)).collect();
        let exposures = pacing::exposures(turns.start, &seconds);
        let mut frames = vec![(Frame::Plain(turns.start as f64), HOLD_FIRST)];
        frames.extend(exposures.iter().map(|exposure| (Frame::Plain(exposure.at), exposure.hundredths)));
        let is_within = (turns.start as f64..=turns.end as f64).contains(&at);
        if is_within && self.has_analysis(at) {
            let earlier = exposures.iter().filter(|exposure| exposure.at <= at).count();
            frames.insert(earlier + 1, (Frame::Analysed(at), HOLD_TO_READ));
        }
        if !matches!(frames.last(), Some((Frame::Analysed(_), _))) {
            frames.push((Frame::Plain(turns.end as f64), HOLD_LAST));
        }
        frames.extend(has_result.then_some((Frame::Result, HOLD_TO_READ)));
        frames
    }

    fn has_analysis(&mut self, at: f64) -> bool {
        let plain = self.draw(Frame::Plain(at)).clone();
        self.draw(Frame::Analysed(at)).pixels() != plain.pixels()
    }

    pub fn film(&mut self, turns: Range<usize>, report: impl Fn(usize)) -> Result<Vec<u8>, gif::EncodingError> {
        report(0);
        let frames = self.frames(turns);
        let spread = (1..=PALETTE_SAMPLES).map(|sample| &frames[frames.len() * sample / (PALETTE_SAMPLES + 1)]);
        let special = frames.iter().filter(|(frame, _)| !matches!(frame, Frame::Plain(_)));
        let samples: Vec<ColorImage> = spread.chain(special).map(|&(frame, _)| self.draw(frame).clone()).collect();
        let mut film = Film::new(&samples)?;
        let mut reported = Instant::now();
        for (done, &(frame, hundredths)) in frames.iter().enumerate() {
            film.add(self.draw(frame), hundredths)?;
            if reported.elapsed() >= REPORT_EVERY {
                reported = Instant::now();
                report(100 * done / frames.len());
            }
        }
        film.finish()
    }
}
